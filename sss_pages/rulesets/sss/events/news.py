"""What the events mean to a lord, and how his orders turned out."""

from collections.abc import Mapping, Sequence
from typing import Any

from sss_pages.api import Cell, Event, Log, News, Order, Outcome, text
from sss_pages.rulesets.shared.news import Stakes, at_stake, battle_news, judge_by_notes
from sss_pages.rulesets.shared.treaties.showing import treaty_news

from ..war.marches import AIMS


def _each(value: Any, kinds: str) -> dict[str, Any]:
    return dict.fromkeys(kinds.split(), value)


# For the side named `house`.
BATTLES: Mapping[str, Outcome] = {
    **_each(
        "won",
        """battle_won landing_forced ambush_broken barbarians_broken blockade_run relief_won walls_stormed
        breakout_won sea_battle_won assault_won tunnel_won fire_put_out ships_gave_way""",
    ),
    **_each(
        "lost",
        """battle_lost battle_fled landing_repelled ambush_held barbarians_held raid_met_at_sea blockade_held
        relief_failed walls_held breakout_failed sea_battle_lost assault_failed tunnel_failed
        rising_failed""",
    ),
    **_each("drawn", "battle_drawn sea_battle_broken_off"),
}
_STAKES: Stakes = {
    **_each(
        ("house", "*"),
        """raid sea_raid deep_raid slave_hunt pirate_raid wild_raid unopposed siege_began siege_reinforced
        conquest annexation revolt surrender surrender_refused walls_burnt arson_started forest_burnt
        cargo_seized ambush_dodged""",
    ),
    **_each(("*", "house"), "siege_lifted siege_melted siege_bogged tunnel_collapsed"),
    **_each(
        ("", "house"),
        "ground_toll fleet_wrecked lord_died kin_died line_ended house_landless land_yielded",
    ),
    **_each(("", "against"), "siege_hunger"),
    **_each(
        ("", "*"),
        """plundered starved famine_deaths people_starved spoilage shipwreck drowned march_melted glory_lost
        lord_dying army_sighted support_turned_back goods_shut_out spies_lost poached elite_slain poisoned""",
    ),
    **_each(("*", ""), "loot mustered skill_gained lord_healed wedding poison_cured spies_caught"),
    **_each(("house", ""), "born heir_born twins auction_won built"),
    "traded": ("partner", ""),
}
_ROUTINE = ("ledger", "initiative")
_BY_NOTE: Mapping[str, Outcome] = {
    **_each(
        "failed",
        """food_failed raw_failed fire_put_out no_tunnel_found tunnel_stands no_spies_found poached_none
        nobody_slain omen_wrath surrender_refused""",
    ),
    **_each("pending", "under_way bid_held"),
}
# The last word of a march that never got to its business.
_FAILURES = ("ground_toll", "march_melted", "support_turned_back", "raid_needless", "army_turned_back")
_ARRIVALS = ("loot", "unopposed", "siege_reinforced", "march_arrived", "ally_joined_siege", "ally_supported")


def news_of(event: Event, player: str) -> News:
    kind, data = event["kind"], event["data"]
    if kind in BATTLES and player in (data["house"], data["against"]):
        return battle_news(BATTLES[kind], attacking=data["house"] == player, rows=_sides(data))
    return (
        {"routine": True}
        if kind in _ROUTINE
        else at_stake(_STAKES, event, player) or treaty_news(event, player)
    )


def _sides(data: Mapping[str, Any]) -> dict[str, list[Cell]]:
    rows: dict[str, list[Cell]] = {
        key: [text("name.troops", troops=data[field]) if data[field] else "—" for field in fields]
        for key, fields in (("troops", ("troops", "foe_troops")), ("lost", ("lost", "foe_lost")))
        if fields[0] in data
    }
    if totals := data.get("totals"):
        rows["totals"] = [", ".join(map(str, side)) for side in zip(*totals, strict=True)]
    return rows


def judge_orders(log: Log, consequences: Mapping[Order, Sequence[Event]]) -> None:
    for order, events in consequences.items():
        if (
            (events or order.kind in AIMS)
            and order in log.fates
            and log.fates[order].status != "lapsed"
            and (outcome := _outcome(order, events))
        ):
            log.turned_out(order, outcome)
    judge_by_notes(log, _BY_NOTE)


def _outcome(order: Order, events: Sequence[Event]) -> Outcome | None:
    outcome: Outcome | None = None
    has_arrived = False
    for event in events:
        if event["kind"] in BATTLES:
            outcome, has_arrived = _battle_outcome(event, order.player), True
        elif event["kind"] in _FAILURES and outcome != "lost":
            outcome, has_arrived = "failed", True
        elif event["kind"] in _ARRIVALS:
            outcome, has_arrived = outcome if outcome == "won" else None, True
    return "pending" if order.kind in AIMS and not has_arrived else outcome


def _battle_outcome(event: Event, player: str) -> Outcome | None:
    data = event["data"]
    if player not in (data["house"], data["against"]):
        return None
    return battle_news(BATTLES[event["kind"]], attacking=data["house"] == player)["outcome"]
