"""Slash, Sell, Sail, version 2.1: its round from top to bottom, and what else it is made of.

Its rulebook has no turn sequence, so that of 1.2 applies: see `v1_2`. Each section names its book.
"""

from typing import Any

from . import versions
from .common_parts import INTRIGUE, REALM, WAR
from .core.phases import Calendar, Phase
from .events import editions as events
from .game import SlashSellSail
from .intrigue import buildings, far, guild, mercenaries, pools, powers, wares, watches
from .realm import (
    auctions,
    briefing,
    economy,
    family,
    founding,
    omens,
    trade,
    training,
    treaties,
    upkeep,
    victory,
)
from .war import (
    allies,
    ambush,
    arson,
    fleets,
    hunger,
    marches,
    pirates,
    plans,
    relief,
    siege,
    siege_options,
    siege_orders,
    treachery,
)

CREATION = (
    Phase(
        "founding",
        "2.1 §1.2",
        first=[founding.share_lands],
        each_lord=[founding.found_house],
        orders=["found_house"],
    ),
    Phase("lineage", "2.1 §5", each_lord=[pools.begin_plainly], orders=["lineage"]),
)

ROUND = (
    Phase("plans", "1.2 §11", first=[watches.keep_watch], orders=["rename", "name_children", "alternative"]),
    Phase(
        "oaths",
        "1.2 §9",
        first=[treaties.negotiate],
        orders=["exchange", "treaty", "agree", "retract", "publish_treaty", "withhold_tribute"],
    ),
    Phase("event", "1.2 §9.1", first=[omens.apply_event]),
    # The Guild's gift comes before trade, so that its gold can be spent in the same round.
    Phase(
        "dawn",
        "1.2 §6, §8; 2.1 §2.3",
        first=[fleets.meet_storm, hunger.rot_food, pirates.move_fleet],
        each_lord=[auctions.settle_sales, economy.pay_stipend],
        orders=["sell_units", "rations", "guild_gift"],
    ),
    Phase("rations", "1.2 §9.2", first=[ambush.order_double_rations, hunger.feed_besieged_first]),
    Phase("upkeep", "1.2 §9.2", each_lord=[upkeep.feed_troops]),
    Phase("hunger", "1.2 §9.2", first=[fleets.count_berths, siege.review_sieges, hunger.feed_besieged_last]),
    Phase("muster", "1.2 §9.3", each_lord=[training.muster_recruits], first_round_orders=["train", "hire"]),
    Phase("feint", "1.2 §9.4", orders=["feint"]),
    Phase("militia", "1.2 §9.4", orders=["call_militia", "dismiss_militia"]),
    Phase(
        "ambush",
        "1.2 §9.4",
        orders=[
            "ambush",
            "genocide",
            "breakout",
            "sea_sally",
            "surrender",
            "pitch",
            "collapse_tunnel",
            "assault",
            "sap",
            "tunnel_assault",
            "lift_siege",
            "deploy",
            "wait",
        ],
    ),
    Phase("assassins", "1.2 §9.4, §11", orders=["start_arson", "poison", "kill_son", "slay_elite"]),
    Phase(
        "combat",
        "1.2 §9.4",
        first=[treachery.watch_sieges, marches.note_marches, arson.meet_fires, pirates.make_landfall],
        each_lord=[marches.advance_marches, siege.press_sieges, siege_options.play_sieges],
        orders=[
            "raid",
            "deep_raid",
            "sea_raid",
            "slave_hunt",
            "attack",
            "sea_attack",
            "sail",
            "attack_fleet",
            "arson",
            "scout_resources",
            "scout_troops",
            "scout_orders",
            "scout_terrain",
            "spy_hunt",
            "poach_mercs",
        ],
    ),
    Phase("aftermath", "1.2 §9.4", first=[siege.review_sieges]),
    Phase("borders", "1.2 §9.5", first=[trade.reopen_borders], orders=["close_borders", "open_borders"]),
    Phase("sea_lanes", "1.2 §9.6, §10", orders=["sea_trade", "close_sea_routes"]),
    Phase("exchanges", "1.2 §9.6, §10", first=[treaties.deliver]),
    Phase(
        "trade",
        "1.2 §9.6",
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
            "buy_ship",
            "sell_ship",
            "buy_payoff",
            "buy_antidote",
            "send_to_monastery",
        ],
    ),
    Phase("betrothals", "1.2 §9.7, §12", orders=["offer_daughter", "withdraw_offer"]),
    Phase(
        "other_orders",
        "1.2 §9.7",
        orders=[
            "tax",
            "census",
            "salt",
            "upgrade",
            "open_route",
            "offer_units",
            "heal",
            "wedding",
            "support",
            "steer_fleet",
            "plant_spy",
            "guard",
            "buy_traitor",
            "examine",
            "shadow_watch",
            "prolong_life",
            "build",
            "forecast",
        ],
    ),
    Phase("gathering", "1.2 §9.7", orders=["gather_food", "gather_raw"]),
    Phase("homecoming", "1.2 §8", first=[relief.come_home, allies.return_troops]),
    Phase("rushed_muster", "1.2 §4", each_lord=[training.muster_rushed]),
    Phase("auction", "1.2 §6", first=[auctions.hold_auction], orders=["bid"]),
    Phase(
        "approval",
        "1.2 §8",
        first=[arson.let_fires_die, siege.review_sieges, hunger.recover_approval, siege_options.forget_bogs],
    ),
    Phase("reports", "1.2 §11", first=[auctions.drop_unbid_sales, marches.calm_down, watches.file_reports]),
    Phase("births", "1.2 §12", each_lord=[family.bear_children]),
    Phase("ageing", "1.2 §12", each_lord=[family.age_lord]),
    Phase("accounts", "1.2 §11; 2.1 §5", first=[watches.tell_fates], each_lord=[pools.pay_dice]),
    Phase("victory", "1.2 §12", first=[victory.judge_houses, treaties.review, fleets.count_berths]),
)

# After lord creation and every round but the last. `state.round` is already the next round.
DAYBREAK = Phase(
    "daybreak",
    "1.2 §9.1",
    first=[omens.announce_event],
    each_lord=[omens.foresee_event, training.replace_retinue],
)


class SlashSellSail21(SlashSellSail):
    id = "sss-2.1"
    players = range(2, 11)
    edition = "v2_1"
    changes = versions.V2_1
    calendar = Calendar(CREATION, ROUND, DAYBREAK)
    # In the order of the menu, the briefing and a hook's handlers.
    parts = (
        *REALM,
        economy.STIPEND,
        founding.RUMOURS,
        briefing.BRIEFING,
        fleets.MARCHES,
        fleets.FLEETS,
        *WAR,
        siege_orders.SIEGE_OPTIONS,
        pirates.BROTHERHOOD_FLEET,
        plans.STANDING_PLANS,
        pools.POOLS,
        *INTRIGUE,
        mercenaries.POACHING_BY_DIE,
        far.SHIPS_AT_MARKET,
        wares.WARES,
        powers.POWERS,
        buildings.BUILDINGS,
        guild.FAIR,
    )
    event_styles = events.V2_1

    @classmethod
    def migrate_tables(cls, tables: dict[str, Any], version: int) -> dict[str, Any]:
        tables = super().migrate_tables(tables, version)
        return versions.with_pirates_at_sea(tables) if version < 2 else tables
