"""Slash, Sell, Sail, version 1.2: its round from top to bottom, and what else it is made of.

§9.1 to §9.7 are the seven steps of the rulebook's turn sequence. It does not say when the rest happens:
those phases cite the chapter that has their rule, and their place is a ruling.
"""

from functools import partial

from . import versions
from .common_parts import INTRIGUE, REALM, WAR
from .core.phases import Calendar, Phase
from .events import editions as events
from .game import SlashSellSail
from .intrigue import far, guarantee, levels, mercenaries, watches, wild
from .realm import auctions, briefing, family, founding, omens, trade, training, treaties, upkeep, victory
from .war import allies, ambush, arson, breakout, hunger, marches, pirates, relief, siege, treachery, voyages

CREATION = (
    Phase(
        "founding",
        "§7",
        first=[founding.share_lands],
        each_lord=[founding.found_house],
        orders=["found_house"],
    ),
    Phase("lineage", "§5", each_lord=[levels.begin_evenly], orders=["lineage"]),
)

ROUND = (
    Phase(
        "plans",
        "§11",
        first=[watches.keep_watch, guarantee.set_cargo_aside],
        orders=["rename", "name_children", "alternative"],
    ),
    Phase(
        "oaths",
        "§9",
        first=[treaties.negotiate],
        orders=["exchange", "treaty", "agree", "retract", "publish_treaty", "withhold_tribute"],
    ),
    Phase("event", "§9.1", first=[omens.apply_event]),
    Phase(
        "dawn",
        "§6, §8",
        first=[voyages.meet_storm, hunger.rot_food],
        each_lord=[auctions.settle_sales],
        orders=["sell_units"],
    ),
    Phase(
        "rations",
        "§9.2",
        first=[ambush.order_double_rations, hunger.feed_besieged_first, voyages.order_march_rations],
    ),
    Phase("upkeep", "§9.2", each_lord=[upkeep.feed_troops]),
    Phase(
        "hunger", "§9.2", first=[voyages.drown_the_shipless, siege.review_sieges, hunger.feed_besieged_last]
    ),
    Phase(
        "muster",
        "§9.3",
        each_lord=[training.muster_recruits],
        first_round_orders=["train", "hire", "buy_ship"],
    ),
    Phase("feint", "§9.4", orders=["feint"]),
    Phase("militia", "§9.4", orders=["call_militia", "dismiss_militia"]),
    Phase("ambush", "§9.4", orders=["ambush", "genocide"]),
    Phase("assassins", "§9.4, §11", orders=["start_arson", "poison", "kill_son"]),
    Phase(
        "combat",
        "§9.4",
        first=[treachery.watch_sieges, marches.note_marches, arson.meet_fires],
        each_lord=[marches.advance_marches, siege.press_sieges],
        orders=[
            "raid",
            "deep_raid",
            "sea_raid",
            "slave_hunt",
            "attack",
            "sea_attack",
            "support",
            "arson",
            "breakout",
            "lift_siege",
            "pirate_raid",
            "scout_resources",
            "scout_troops",
            "scout_orders",
            "scout_terrain",
            "spy_hunt",
            "poach_mercs",
        ],
    ),
    Phase(
        "aftermath",
        "§9.4",
        first=[
            partial(marches.support_conquests, voyages.NAVY),
            voyages.note_wasted_rations,
            siege.review_sieges,
        ],
    ),
    Phase("borders", "§9.5", first=[trade.reopen_borders], orders=["close_borders", "open_borders"]),
    Phase("sea_lanes", "§9.6, §10", orders=["sea_trade"]),
    Phase("exchanges", "§9.6, §10", first=[treaties.deliver]),
    Phase(
        "trade",
        "§9.6",
        orders=[
            "train",
            "rush_training",
            "trade",
            "hire",
            "guild_trade",
            "far_trade",
            "far_barter",
            "buy_people",
            "sell_people",
            "merc_immunity",
            "buy_ship",
        ],
    ),
    Phase(
        "betrothals",
        "§9.7, §12",
        first=[guarantee.release_cargo],
        orders=["offer_daughter", "withdraw_offer"],
    ),
    Phase(
        "other_orders",
        "§9.7",
        orders=[
            "tax",
            "census",
            "salt",
            "upgrade",
            "open_route",
            "offer_units",
            "heal",
            "wedding",
            "raise_reputation",
            "plant_spy",
            "guard",
            "ritual",
        ],
    ),
    Phase("gathering", "§9.7", orders=["gather_food", "gather_raw"]),
    Phase("homecoming", "§8", first=[relief.come_home, allies.return_troops]),
    Phase("rushed_muster", "§4", each_lord=[training.muster_rushed]),
    Phase("auction", "§6", first=[auctions.hold_auction], orders=["bid"]),
    Phase("tribute", "§13", first=[wild.take_tribute]),
    Phase("approval", "§8", first=[arson.let_fires_die, siege.review_sieges, hunger.recover_approval]),
    Phase("reports", "§11", first=[auctions.drop_unbid_sales, marches.calm_down, watches.file_reports]),
    Phase("births", "§12", each_lord=[family.bear_children]),
    Phase("ageing", "§12", each_lord=[family.age_lord]),
    Phase("accounts", "§11", first=[watches.tell_fates]),
    Phase("victory", "§12", first=[victory.judge_houses, treaties.review]),
)

# After lord creation and every round but the last. `state.round` is already the next round.
DAYBREAK = Phase(
    "daybreak",
    "§9.1",
    first=[omens.announce_event],
    each_lord=[omens.foresee_event, training.replace_retinue, family.mark_unhappy_father],
)


class SlashSellSail12(SlashSellSail):
    id = "sss-1.2"
    players = range(2, 10)
    edition = "v1_2"
    changes = versions.V1_2
    calendar = Calendar(CREATION, ROUND, DAYBREAK)
    # In the order of the menu, the briefing and a hook's handlers.
    parts = (
        *REALM,
        family.UNHAPPY_FATHER,
        briefing.BRIEFING,
        voyages.VOYAGES,
        *WAR,
        breakout.PLAIN_SIEGES,
        pirates.PIRATE_RAIDS,
        levels.LEVELS,
        *INTRIGUE,
        mercenaries.POACHING_BY_LEVEL,
        far.SHIPS_BY_LEVEL,
        wild.WILD,
        guarantee.GUARANTEE,
    )
    event_styles = events.V1_2
