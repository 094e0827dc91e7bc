"""The events of battles, raids, sieges and the sea."""

from sss_pages.api import EventStyle

from .declaring import declare

# `house` attacks and `against` defends; pirates and neutrals are no player. A sea is a `land` too.
_SIDES = {"house": "player?", "against": "player?", "origin": "land", "target": "land"}
_LOSSES = {"lost": "unit{}", "foe_lost": "unit{}", "losses": "sentence"}
_AID = {"house": "player", "ally": "player", "origin": "land", "target": "land", "troops": "unit{}"}
_ASSAULT = {**_SIDES, **_LOSSES, "pitch": "flag"}


def _fight(theme: str, weight: int, arrow: str = "attack", **more: str) -> EventStyle:
    armies = {"who": "sentence", "foe": "sentence", "troops": "unit{}", "foe_troops": "unit{}"}
    fields = {**_SIDES, **armies, **_LOSSES, "totals": "number[][]", **more}
    return EventStyle(theme, weight, (arrow, "origin", "target"), battle=True, fields=fields)


def _raid(weight: int) -> EventStyle:
    return declare("war", weight, ("raid", "origin", "target"), **_SIDES, who="sentence", troops="unit{}")


BOTH = {
    "army_sighted": declare("war", 0, target="land", n="number"),
    "march_arrived": declare("war", 0, target="land"),
    "march_melted": declare("war", 0, target="land"),
    "support_turned_back": declare("war", 0, target="land"),
    "arson_started": declare("war", 36, house="player", origin="land", target="land"),
    "forest_burnt": declare("war", 64, house="player", against="player?", target="land"),
    "fire_put_out": _fight("war", 40),
    "rising_failed": _fight("war", 38),
    "battle_won": _fight("war", 50, surprise="flag"),
    "battle_fled": _fight("war", 48, surprise="flag"),
    "battle_lost": _fight("war", 58, surprise="flag"),
    "battle_drawn": _fight("war", 35, surprise="flag"),
    "landing_forced": _fight("war", 35),
    "landing_repelled": _fight("war", 50),
    "unopposed": declare(
        "war",
        20,
        ("attack", "origin", "target"),
        house="player",
        origin="land",
        target="land",
        troops="unit{}",
    ),
    "siege_reinforced": declare(
        "siege",
        15,
        ("move", "origin", "target"),
        house="player",
        origin="land",
        target="land",
        troops="unit{}",
    ),
    "ally_joined_siege": declare("siege", 40, ("move", "origin", "target"), **_AID),
    "ally_supported": declare("war", 24, ("move", "origin", "target"), **_AID),
    "lent_troops_returned": declare("war", 0, house="player", ally="player", troops="unit{}"),
    "army_turned_back": declare("war", 0, target="land"),
    "ground_toll": declare("war", 10, who="sentence", house="player?", target="land", lost="unit{}"),
    "ambush_broken": _fight("war", 28, "raid"),
    "ambush_held": _fight("war", 34, "raid"),
    "raid_met_at_sea": _fight("war", 32, "raid"),
    "raid": _raid(22),
    "sea_raid": _raid(24),
    "deep_raid": _raid(26),
    "slave_hunt": _raid(30),
    "pirate_raid": _raid(24),
    "barbarians_broken": _fight("war", 14, "raid"),
    "barbarians_held": _fight("war", 24, "raid"),
    "wild_raid": _raid(14),
    "loot": declare("war", 0, target="land", goods="good{}", captives="number", roll="number"),
    "plundered": declare("war", 0, target="land", goods="good{}", people="number"),
    "ambush_dodged": declare("war", 0, house="player?", target="land"),
    "raid_needless": declare("war", 0, target="land"),
    "annexation": declare("war", 65, house="player", target="land"),
    "glory_lost": declare("war", 0, person="person"),
    "siege_began": declare("siege", 55, house="player", against="player", target="land", blockade="flag"),
    "siege_lifted": declare("siege", 35, house="player", against="player", target="land"),
    "siege_melted": declare("siege", 35, house="player", against="player", target="land"),
    "revolt": declare("siege", 45, house="player", against="player", target="land"),
    "walls_burnt": declare("siege", 45, house="player", target="land"),
    "conquest": declare("siege", 85, house="player", against="player", target="land"),
    "genocide": declare("siege", 86, house="player", person="person", target="land"),
    "blockade_run": _fight("siege", 35),
    "blockade_held": _fight("siege", 45),
    "relief_won": _fight("siege", 60),
    "relief_failed": _fight("siege", 35),
    "walls_stormed": _fight("siege", 50),
    "walls_held": _fight("siege", 60),
    "siege_hunger": declare("siege", 30, against="player", target="land", approval="number"),
    "people_starved": declare("siege", 0, target="land", people="number", bill="number", paid="number"),
    "spoilage": declare("siege", 0, target="land", n="number"),
    "terror": declare("siege", 0, target="land", goods="good{}", troops="unit{}"),
    "shipwreck": declare("sea", 0, sea="land", lost="unit{}"),
    "wreck_found": declare("sea", 0, target="land", goods="good{}", refitted="flag"),
    "castaways": declare("sea", 0, target="land", troops="unit{}"),
    "drowned": declare("sea", 0, sea="land", lost="unit{}"),
    "breakout_won": _fight("siege", 62),
    "breakout_failed": _fight("siege", 40),
}

ONLY_2_1 = {
    "fleet_sailed": declare(
        "sea", 12, ("move", "origin", "target"), house="player", origin="land", target="land", ships="unit{}"
    ),
    "sea_battle_won": _fight("sea", 52),
    "sea_battle_lost": _fight("sea", 52),
    "sea_battle_broken_off": _fight("sea", 32),
    "ships_gave_way": _fight("war", 12, "raid"),
    "fleet_wrecked": declare("sea", 40, house="player", sea="land", lost="unit{}"),
    "assault_won": EventStyle("siege", 50, ("attack", "origin", "target"), battle=True, fields=_ASSAULT),
    "assault_failed": EventStyle("siege", 42, ("attack", "origin", "target"), battle=True, fields=_ASSAULT),
    "tunnel_won": _fight("siege", 52),
    "tunnel_failed": _fight("siege", 44),
    "surrender": declare("siege", 55, house="player", against="player", target="land"),
    "surrender_refused": declare("siege", 70, house="player", against="player", target="land"),
    "short_rations": declare("siege", 15, against="player", target="land"),
    "tunnel_collapsed": declare("siege", 46, house="player", target="land", lost="unit{}"),
    "siege_bogged": declare("siege", 38, house="player", against="player", target="land"),
    "pirates_sailed": declare("sea", 5, ("move", "origin", "target"), origin="land", target="land"),
    "pirates_paid_off": declare("sea", 15, house="player"),
}
