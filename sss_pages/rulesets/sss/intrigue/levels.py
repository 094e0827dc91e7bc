"""Reputation in v1.2: a level from 1 to 6 with each faction."""

from collections.abc import Iterator, Mapping
from typing import Any

from sss_pages.api import Budget, Choice, Field, Order, OrderKind, text
from sss_pages.rulesets.shared.offers import unless

from ..core import hooks
from ..core.council import Council
from ..core.part import OrderRule, Part
from ..core.turn import Turn
from ..core.world import World
from ..model.intrigue_tables import IntrigueTables, LevelTables
from ..model.state import Person
from .api import is_slaver, level, own_level, present, ties_of


def _levels(world: World | Council) -> LevelTables:
    return present(world.tables.intrigue.levels)


def spread(tables: IntrigueTables, origin: str, favourites: list[str]) -> dict[str, Any]:
    """A `lineage` order: the least that each faction needs, then a point at a time for the favourites."""
    levels = present(tables.levels)
    points: dict[str, int] = dict.fromkeys(tables.factions, levels.least_at_start)
    points[origin] = max(levels.house_floor, levels.least_at_start)
    for group in (favourites, list(points)):
        for faction in group * levels.highest:
            if sum(points.values()) < levels.points and points[faction] < levels.highest:
                points[faction] += 1
    return {"origin": origin, **points}


def _even(tables: IntrigueTables) -> dict[str, Any]:
    return spread(tables, tables.factions[0], [])


def _offer_lineage(council: Council) -> OrderKind:
    levels, factions = _levels(council), council.tables.intrigue.factions
    origins = [Choice(faction, {f"floor@{faction}": levels.house_floor}) for faction in factions]
    points = [
        Field(
            faction,
            "number",
            least=levels.least_at_start,
            most=levels.highest,
            cost={"points": 1, f"floor@{faction}": -1},
            label=f"level_{faction}",
        )
        for faction in factions
    ]
    return OrderKind("lineage", [Field("origin", "choice", "origin", origins), *points], "founding", limit=1)


def _budgets(council: Council) -> dict[str, Budget]:
    if council.view.round:
        return {}
    levels = _levels(council)
    budgets = {"points": Budget(text("budget.points"), levels.points, "exact")}
    for faction in council.tables.intrigue.factions:
        label = text("budget.house_floor", faction=faction, floor=levels.house_floor)
        budgets[f"floor@{faction}"] = Budget(label, 0, "hard", internal=True)
    return budgets


def begin_evenly(turn: Turn, player: str) -> None:
    _establish(turn, player, _even(turn.tables.intrigue))


def _establish(world: World, player: str, choice: Mapping[str, Any]) -> None:
    ties = ties_of(world, player)
    ties.origin = choice["origin"]
    ties.reputation = {faction: choice[faction] for faction in world.tables.intrigue.factions}


def _floor(world: World, player: str, faction: str) -> int:
    levels = _levels(world)
    return levels.house_floor if ties_of(world, player).origin == faction else levels.lowest


def _ceiling(world: World, player: str, faction: str) -> int:
    levels = _levels(world)
    caps: Mapping[Any, int] = levels.slaver_cap if is_slaver(world, player) else {}
    return max(caps.get(faction, levels.highest), _floor(world, player, faction))


def _shifted(turn: Turn, player: str, faction: str, change: int) -> int:
    """The level after a change. A Diplomat's patience goes only on points that would really be lost."""
    ties, before = ties_of(turn, player), level(turn, player, faction)
    if change >= 0:
        return max(before, min(before + change, _ceiling(turn, player, faction)))
    floor = _floor(turn, player, faction)
    patience = max(0, turn.bonus(player, "losses_ignored") - ties.forgiven)
    if forgiven := min(-change, patience) if before > floor else 0:
        ties.forgiven += forgiven
        turn.log.private(player, "loss_forgiven", faction=faction, left=patience - forgiven)
    return min(before, max(before + change + forgiven, floor))


def _set(turn: Turn, player: str, faction: str, after: int, why: str) -> None:
    reputation = ties_of(turn, player).reputation
    if change := after - reputation[faction]:
        reputation[faction] = after
        turn.log.private(player, "level_changed", faction=faction, change=change, level=after, why=text(why))


def _change(turn: Turn, player: str, faction: str, change: int, why: str) -> None:
    if player in turn.houses and faction in ties_of(turn, player).reputation:
        _set(turn, player, faction, _shifted(turn, player, faction, change), why)


def _brand_slaver(turn: Turn, lord: Person, skill: str) -> None:
    if turn.rules.effect({skill: 1}, "slaver"):
        for faction, change in _levels(turn).slaver_change.items():
            after = min(_shifted(turn, lord.court, faction, change), _ceiling(turn, lord.court, faction))
            _set(turn, lord.court, faction, after, f"skill.{skill}")


def _offer_favour(council: Council) -> OrderKind:
    options = [
        Choice(faction, {"gold": favour.gold})
        for faction, favour in _levels(council).favours.items()
        if own_level(council, faction) <= favour.up_to
    ]
    return OrderKind(
        "raise_reputation",
        [Field("faction", "choice", "faction", options)],
        "factions",
        closed=unless(options, "no_favour"),
        once_per=["faction"],
    )


def _buy_favour(turn: Turn, order: Order) -> None:
    player, faction = order.player, order["faction"]
    favour = _levels(turn).favours[faction]
    if level(turn, player, faction) > min(favour.up_to, _ceiling(turn, player, faction) - 1):
        turn.log.lapsed(order, "level_not_sold", faction=faction)
    elif turn.charge(order, turn.houses[player], {"gold": favour.gold}):
        turn.reputation(player, faction, 1, "order.raise_reputation")


def _faults(world: World) -> Iterator[str]:
    for player, ties in world.state.intrigue.ties.items():
        for faction, value in ties.reputation.items():
            if not _floor(world, player, faction) <= value <= _levels(world).highest:
                yield f"{player} has level {value} with {faction}"


def _given_default(world: World, player: str) -> None:
    """Middling everywhere, and of no house, so that no floor is in a scenario's way."""
    ties_of(world, player).reputation = dict.fromkeys(
        world.tables.intrigue.factions, _levels(world).house_floor
    )


LEVELS = Part(
    tables=["intrigue.levels"],
    orders=[
        OrderRule(
            "lineage",
            _offer_lineage,
            lambda turn, order: _establish(turn, order.player, order.args),
        ),
        OrderRule("raise_reputation", _offer_favour, _buy_favour),
    ],
    hooks=[hooks.REPUTATION(_change), hooks.SKILL_GAINED(_brand_slaver)],
    budgets=_budgets,
    starter=lambda council: [] if council.view.round else [{"lineage": _even(council.tables.intrigue)}],
    faults=_faults,
    given_default=_given_default,
)
