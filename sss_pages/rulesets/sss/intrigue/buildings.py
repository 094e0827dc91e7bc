"""The unique buildings of v2.1, with the forecasts and the transfers of daughters that two of them allow."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from sss_pages.api import Choice, Field, Order, OrderKind
from sss_pages.rulesets.shared.offers import unless

from ..core.council import Council
from ..core.offers import Home, Ids, choice, cost, shared
from ..core.part import OrderRule, Part, flag_policy
from ..core.paths import first_closed, shortest_path, trade_path
from ..core.turn import Turn
from ..core.world import World
from ..model.intrigue_tables import BuildingTables
from ..model.state import Land
from ..realm.kin import join_house
from .api import Dealings, foretell, keeper, present, seen_keeper
from .far import SHIP


def _tables(world: World | Home) -> BuildingTables:
    return present(world.tables.intrigue.buildings)


def _offer(council: Council) -> OrderKind:
    built = council.view.intrigue.buildings
    sites = [land for land in council.view.lands if land not in built.values()]
    return _building(council.home, tuple(built), tuple(sites))


@shared
def _building(home: Home, built: Ids, sites: Ids) -> OrderKind:
    tables = _tables(home)
    options = [
        Choice(building, cost({**price, SHIP: tables.ships.get(building, 0)}))
        for building, price in tables.price.items()
        if building not in built
    ]
    return OrderKind(
        "build",
        [Field("building", "choice", "building", options), home.land(sites or None)],
        "economy",
        closed=unless(options, "all_built") or unless(sites, "no_site"),
        once_per=["building"],
        claims={"site/{land}": ""},
    )


def _reaches(world: World, land: Land, player: str) -> bool:
    """By borders and routes, through no neutral land."""
    return any(
        shortest_path(world.geo, world.state.routes, land.id, other.id, lambda p: bool(world.lands[p].owner))
        for other in world.lands_of(player)
    )


def _qualifies(turn: Turn, land: Land, building: str) -> bool:
    match building:
        case "monastery":
            return any(own.id in route for own in turn.lands_of(land.owner) for route in turn.state.routes)
        case "merc_base":
            hirelings = sum(turn.rules.units[unit.kind].rank == "mercenary" for unit in turn.garrison(land))
            return hirelings >= _tables(turn).base_mercenaries
        case "lighthouse":
            return turn.geo.lands[land.id].island
        case "fair":
            return all(
                _reaches(turn, land, player) for player in turn.state.initiative if turn.lands_of(player)
            )
    return True


def _build(turn: Turn, order: Order) -> None:
    land, building, built = turn.lands[order["land"]], order["building"], turn.state.intrigue.buildings
    price, wanted = _tables(turn).price[building], _tables(turn).ships.get(building, 0)
    ships = turn.pick(turn.free(land), {SHIP: wanted})
    if building in built:
        turn.log.lapsed(order, "built_elsewhere", land=built[building])
    elif not _qualifies(turn, land, building):
        turn.log.lapsed(order, f"unfit_for_{building}", count=_tables(turn).base_mercenaries)
    elif len(ships) < wanted:
        turn.log.lapsed(order, "no_ship_free")
    elif turn.charge(order, land, price):
        turn.kill(ships, "order.build")
        built[building] = land.id
        turn.log.public("built", house=order.player, land=land.id, building=building)


@shared
def _offer_forecast(home: Home, has_lighthouse: bool) -> OrderKind:
    tables = _tables(home)
    dice = Field(
        "dice", "number", least=1, most=tables.most_forecast_dice, cost={"gold": tables.forecast_gold}
    )
    closed = unless(has_lighthouse, "no_lighthouse")
    return OrderKind("forecast", [dice], "intrigue", closed=closed, limit=1, repeatable=True)


def rounds_foreseen(tables: BuildingTables, rolls: Sequence[int]) -> int:
    """Ones count for nothing, and a triple is not also a pair."""
    alike = Counter(roll for roll in rolls if roll > 1).values()
    pairs, triples = sum(count == 2 for count in alike), sum(count > 2 for count in alike)
    return bool(alike) * tables.forecast_any + pairs * tables.forecast_pair + triples * tables.forecast_triple


def _forecast(turn: Turn, order: Order) -> None:
    house, tables = turn.houses[order.player], _tables(turn)
    dice = turn.affordable(house, {"gold": tables.forecast_gold}, order["dice"])
    if keeper(turn, "lighthouse") != house.id:
        turn.log.lapsed(order, "building_lost", building="lighthouse")
    elif turn.charge(order, house, {"gold": max(1, dice) * tables.forecast_gold}):
        rolls = turn.dice.closed.many(f"forecast/{house.id}", dice)
        rounds = rounds_foreseen(tables, rolls)
        foretell(turn, house.id, rounds)
        turn.log.private(house.id, "forecast", rolls=rolls, rounds=rounds)
        if dice < order["dice"]:
            turn.log.reduced(order, "short_of_gold", count=dice)


def _offer_daughter(council: Council) -> OrderKind:
    is_open = seen_keeper(council, "monastery") in council.rivals
    return _cloistering(council.home, council.kin("daughter"), is_open)


@shared
def _cloistering(home: Home, daughters: Ids, is_open: bool) -> OrderKind:
    return OrderKind(
        "send_to_monastery",
        [choice("daughter", "person", daughters, label="novice"), home.land()],
        "family",
        closed=unless(is_open, "no_monastery") or unless(daughters, "no_novice"),
        once_per=["daughter"],
    )


def _send_daughter(turn: Turn, order: Order) -> None:
    daughter, owner = turn.state.people[order["daughter"]], keeper(turn, "monastery")
    path = trade_path(turn, order["land"], turn.state.intrigue.buildings["monastery"])
    if daughter.died is not None:
        turn.log.lapsed(order, "already_dead", person=daughter.id)
    elif owner in ("", order.player) or not turn.policy(owner, "accept_daughters"):
        turn.log.lapsed(order, "monastery_refuses")
    elif path is None or first_closed(turn, path):
        turn.log.lapsed(order, "monastery_cut_off")
    elif turn.notes(Dealings).routes_closed_by and any(
        b not in turn.geo.borders[a] for a, b in pairwise(path)
    ):
        turn.log.lapsed(order, "sea_routes_closed")
    else:
        join_house(turn, daughter, owner)
        turn.log.public("cloistered", house=order.player, person=daughter.id, keeper=owner)


def _faults(world: World) -> Iterator[str]:
    sites = Counter(world.state.intrigue.buildings.values())
    return (f"land {land} has {count} buildings" for land, count in sites.items() if count > 1)


def _given(world: World, land: str, building: Any) -> None:
    if building not in _tables(world).price:
        raise ValueError(f"unknown building {building!r}; choose from {', '.join(_tables(world).price)}")
    world.state.intrigue.buildings[building] = land


BUILDINGS = Part(
    tables=["intrigue.buildings"],
    orders=[
        OrderRule("build", _offer, _build),
        OrderRule(
            "forecast", lambda c: _offer_forecast(c.home, seen_keeper(c, "lighthouse") == c.player), _forecast
        ),
        OrderRule("send_to_monastery", _offer_daughter, _send_daughter),
    ],
    policies=[flag_policy("accept_daughters", False)],
    faults=_faults,
    given_land={"building": _given},
)
