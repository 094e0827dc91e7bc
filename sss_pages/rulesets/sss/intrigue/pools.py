"""Reputation in v2.1: a pool of dice with each faction, which may be rolled or burnt."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import cycle, islice
from typing import Any

from sss_pages.api import Budget, Choice, Field, Order, OrderKind, choices, text

from ..core import hooks
from ..core.council import Council
from ..core.offers import Home, budget, choice, shared
from ..core.part import OrderRule, Part, Policy
from ..core.turn import Turn
from ..core.world import World
from ..model.intrigue_state import ROOTLESS
from ..model.intrigue_tables import IntrigueTables, PoolTables
from ..model.state import Person
from .api import BEST_FACE, WAIVER, is_slaver, level, own_level, present, ties_of

# The spare die goes to the first pool that is rolled or burnt.
FIRST_NEEDED = "first_needed"
# The orders that each faction sells.
SOLD_BY = {
    "trade": ("guild_trade",),
    "sea": ("steer_fleet", "buy_payoff"),
    "shadow": ("plant_spy", "buy_traitor"),
    "merc": ("hire",),
    "assassin": ("poison", "kill_son"),
    "healer": ("buy_antidote", "examine"),
}
FLAT_PRICED = ("steer_fleet", "buy_payoff", "buy_antidote")


@dataclass(slots=True)
class _Spares:
    # Player -> the pool that his spare dice have joined this round.
    joined: dict[str, str] = field(default_factory=dict)


def pools_of(world: World | Council | Home) -> PoolTables:
    return present(world.tables.intrigue.pools)


def spread(tables: IntrigueTables, origin: str, favourites: Sequence[str]) -> dict[str, Any]:
    """A `lineage` order that fills the favourites' pools first."""
    pools = present(tables.pools)
    ranked = dict.fromkeys([*favourites, *tables.factions])
    places = [faction for faction in ranked for _ in range(pools.most_at_start)]
    return {"origin": origin, "pools": dict(Counter(places[: pools.dice]))}


@shared
def _offer_lineage(home: Home) -> OrderKind:
    pools, factions = pools_of(home), home.tables.intrigue.factions
    options = [Choice(faction, most=pools.most_at_start) for faction in factions]
    fields = [
        choice("origin", "origin", [*factions, ROOTLESS]),
        Field("pools", "counts", "faction", options, least=pools.dice, most=pools.dice),
    ]
    return OrderKind("lineage", fields, "founding", limit=1)


def _plain(tables: IntrigueTables) -> dict[str, Any]:
    return spread(tables, ROOTLESS, ())


def _establish(world: World, player: str, chosen: Mapping[str, Any]) -> None:
    ties, pools = ties_of(world, player), pools_of(world)
    ties.origin = chosen["origin"]
    ties.reputation = {faction: chosen["pools"].get(faction, 0) for faction in world.tables.intrigue.factions}
    ties.spare_dice = pools.spare_dice if ties.origin == ROOTLESS else 0
    if ties.origin != ROOTLESS:
        ties.reputation[ties.origin] += pools.house_dice


def _change(turn: Turn, player: str, faction: str, change: int, why: str) -> None:
    if player not in turn.houses:
        return
    shift: Mapping[Any, str] = pools_of(turn).slaver_shift
    if change > 0 and is_slaver(turn, player):
        faction = shift.get(faction, faction)
    before = level(turn, player, faction)
    if (after := max(0, before + change)) != before:
        ties_of(turn, player).reputation[faction] = after
        turn.log.private(
            player, "pool_changed", faction=faction, change=after - before, dice=after, why=text(why)
        )


def _brand_slaver(turn: Turn, lord: Person, skill: str) -> None:
    if turn.rules.effect({skill: 1}, "slaver"):
        for faction, other in pools_of(turn).slaver_shift.items():
            dice = level(turn, lord.court, faction)
            _change(turn, lord.court, faction, -dice, f"skill.{skill}")
            _change(turn, lord.court, other, dice, f"skill.{skill}")


def _spares_for(turn: Turn, player: str, faction: str) -> int:
    """Spare dice serve one pool in a round, and asking for them settles which."""
    spare = ties_of(turn, player).spare_dice
    if not spare or (faction in pools_of(turn).slaver_shift and is_slaver(turn, player)):
        return 0
    wish = turn.policy(player, "spare_die")
    joined = turn.notes(_Spares).joined.setdefault(player, faction if wish == FIRST_NEEDED else wish)
    return spare if joined == faction else 0


def burn_die(turn: Turn, order: Order, faction: str) -> bool:
    """Burns one of the pool's own dice, or else a spare one. With neither, the order lapses."""
    player, ties = order.player, ties_of(turn, order.player)
    if level(turn, player, faction):
        _change(turn, player, faction, -1, f"order.{order.kind}")
    elif _spares_for(turn, player, faction):
        ties.spare_dice -= 1
    else:
        turn.log.lapsed(order, "no_die", faction=faction)
        return False
    faces = turn.bonus(player, "die_returns")
    if faces and turn.dice.closed.roll(f"diplomat/{player}") > BEST_FACE - faces:
        _change(turn, player, faction, 1, "why.die_returned")
    return True


def _waive(turn: Turn, order: Order, faction: str) -> bool | None:
    if order.get("burn"):
        return burn_die(turn, order, faction)
    player = order.player
    dice = level(turn, player, faction) + _spares_for(turn, player, faction)
    rolls = turn.dice.closed.many(f"pool/{player}/{faction}", dice)
    if not rolls:
        return None
    waived = max(rolls) >= pools_of(turn).waives_from
    turn.log.private(player, "pool_rolled", faction=faction, order=order.kind, rolls=rolls, waived=waived)
    return waived or None


def pay_dice(turn: Turn, player: str) -> None:
    pools, origin = pools_of(turn), ties_of(turn, player).origin
    if turn.round % pools.income_every:
        return
    if origin != ROOTLESS:
        _change(turn, player, origin, pools.house_income, "why.reputation_income")
    wishes = turn.policy(player, "free_dice") or [origin]
    barred = pools.slaver_shift if is_slaver(turn, player) else {}
    for wish in islice(cycle(wishes), pools.rootless_income if origin == ROOTLESS else pools.free_income):
        open_pools = [faction for faction in turn.tables.intrigue.factions if faction not in barred]
        smallest = min(open_pools, key=lambda faction: level(turn, player, faction))
        _change(turn, player, smallest if wish == ROOTLESS else wish, 1, "why.reputation_income")


def burnable(council: Council, faction: str) -> int:
    barred = faction in pools_of(council).slaver_shift and council.bonus("slaver")
    return own_level(council, faction) + (0 if barred else council.view.intrigue.ties.spare_dice)


def has_die(council: Council, faction: str) -> bool:
    """A Slaver with only a spare die is warned by the budget instead."""
    return bool(own_level(council, faction) + council.view.intrigue.ties.spare_dice)


def _budgets(council: Council) -> dict[str, Budget]:
    return {
        f"die@{faction}": budget("budget.dice", burnable(council, faction), faction=faction)
        for faction in (council.tables.intrigue.factions if council.view.round else ())
    }


def _burn_field(faction: str, order: str, council: Council) -> list[Field]:
    """It gives back a flat price. Prices that depend on a field are waived there: see `unless_burnt`."""
    price = council.rules.orders[order].offer(council).cost["gold"] if order in FLAT_PRICED else None
    return [_burning(faction, price)]


@shared
def _burning(faction: str, price: int | None) -> Field:
    refund = {} if price is None else {"gold": -price}
    return Field("burn", "flag", default=False, cost={f"die@{faction}": 1, **refund})


def _offer_spare(home: Home) -> Field:
    return choice("spare_die", "pool", [FIRST_NEEDED, *home.tables.intrigue.factions])


def _offer_free_dice(home: Home) -> Field:
    most = max(pools_of(home).rootless_income, pools_of(home).free_income)
    return Field(
        "free_dice", "list", "faction", choices(*home.tables.intrigue.factions), most=most, repeats=True
    )


def _given_default(world: World, player: str) -> None:
    ties_of(world, player).reputation = dict.fromkeys(world.tables.intrigue.factions, 0)


def _given_spares(world: World, player: str, count: Any) -> None:
    ties_of(world, player).spare_dice = int(count)


def begin_plainly(turn: Turn, player: str) -> None:
    """The lineage of a lord who chooses none."""
    _establish(turn, player, _plain(turn.tables.intrigue))


POOLS = Part(
    tables=["intrigue.pools"],
    orders=[
        OrderRule(
            "lineage",
            lambda c: _offer_lineage(c.home),
            lambda turn, order: _establish(turn, order.player, order.args),
        )
    ],
    policies=[Policy("spare_die", FIRST_NEEDED, _offer_spare), Policy("free_dice", [], _offer_free_dice)],
    hooks=[hooks.REPUTATION(_change), hooks.SKILL_GAINED(_brand_slaver), WAIVER(_waive)],
    extra_fields={
        order: partial(_burn_field, faction, order) for faction, orders in SOLD_BY.items() for order in orders
    },
    budgets=_budgets,
    starter=lambda council: [] if council.view.round else [{"lineage": _plain(council.tables.intrigue)}],
    given_default=_given_default,
    given_house={"spare_dice": _given_spares},
)
