"""The sea in v1.2: voyages that take rounds, and the Brotherhood's ferry."""

from collections.abc import Container, Sequence

from sss_pages.api import Field, Order

from ..core.council import Council
from ..core.offers import Army, Home
from ..core.turn import Turn
from ..intrigue.api import level, own_level, present
from ..model.state import Land, Unit
from ..model.war_state import Mission
from .force import Dispatches, Force, capacity, posted_force, send_home, ships_of
from .marches import (
    Navy,
    enough_ships,
    goes_by_sea,
    land_rounds,
    lapse_for_troops,
    marchers,
    marching,
    mission_of,
)
from .storm import drown_excess, weather_storm


def _passengers(
    turn: Turn, order: Order, land: Land, taken: Container[int] = ()
) -> tuple[list[Unit], list[Unit]]:
    troops = marchers(turn, order, land, taken)
    if order["ferry"]:
        return troops, []
    free = [ship for ship in ships_of(turn, turn.free(land)) if ship.id not in taken]
    ships = enough_ships(turn, free, order, len(troops))
    return turn.casualties(order.player, troops)[::-1][: capacity(turn, ships)], ships


def _sea_rounds(turn: Turn, mission: Mission, ships: list[Unit]) -> int:
    travel = present(turn.tables.war.travel)
    if turn.omen.fair_wind:
        return 0
    swift = bool(ships) and all(ship.kind in travel.swift_ships for ship in ships)
    return max(
        0, (turn.geo.seas_crossed(mission.origin, mission.target) or 0) * travel.rounds_per_sea - swift
    )


def _embark(turn: Turn, order: Order, mission: Mission) -> Force | None:
    geo, land = turn.geo, turn.lands[mission.origin]
    troops, ships = _passengers(turn, order, land)
    needs_troops = mission.aim != "support" or (order.get("troops") and not ships)
    if geo.seas_crossed(mission.origin, mission.target) is None:
        turn.log.lapsed(order, "no_sea_way", target=mission.target)
    elif turn.omen.storm:
        turn.log.lapsed(order, "storm")
    elif not ships and not order["ferry"] and not land.besieger:
        turn.log.lapsed(order, "no_free_ships")
    elif land.besieger or (needs_troops and not troops):
        lapse_for_troops(turn, order, land)
    elif ships or _pay_ferry(turn, order, land, len(troops)):
        mission.sea = min(
            geo.coasts[mission.target],
            key=lambda sea: min(geo.sea_steps(sea, own) for own in geo.coasts[land.id]),
        )
        mission.carried = not ships
        mission.wind = turn.omen.fair_wind
        mission.sea_left = _sea_rounds(turn, mission, ships)
        lord = order["lord"] and turn.assign_lord(order.player, land, order.kind)
        return Force(order.player, [*troops, *ships], lord, mission)
    return None


def _ferry_price(turn: Turn, player: str, troops: int) -> dict[str, int] | None:
    """None if the Brotherhood does not carry this lord's troops."""
    travel = present(turn.tables.war.travel)
    fare = travel.ferry_gold.get(str(level(turn, player, "sea")))
    return None if fare is None else {"gold": fare * max(1, -(-troops // travel.ferry_load))}


def _pay_ferry(turn: Turn, order: Order, land: Land, troops: int) -> bool:
    price = _ferry_price(turn, order.player, troops)
    if price is None:
        turn.log.lapsed(order, "no_ferry")
        return False
    return turn.charge(order, land, price)


def _fare(home: Home, standing: int) -> int | None:
    return present(home.tables.war.travel).ferry_gold.get(str(standing))


def _fields(home: Home, army: Army, standing: int) -> Sequence[Field]:
    # The fare shown is for the first load; a larger army pays it again for each further one.
    ferry = Field("ferry", "flag", default=False, cost={"gold": _fare(home, standing) or 0})
    return [army.troops(home.rules.movable), ferry]


def _hindrance(council: Council) -> str:
    if council.omen.storm:
        return "storm_at_sea"
    has_ferry = _fare(council.home, own_level(council, "sea")) is not None
    return "" if has_ferry or council.army.has_ships else "no_ships"


def order_march_rations(turn: Turn) -> None:
    """An attack that spans rounds eats double, from the round in which it is ordered."""
    for post, mission in turn.state.war.marches.items():
        if mission.aim == "attack":
            turn.double_rations |= {unit.id: True for unit in turn.posted(mission.owner, post)}
    for order in turn.ordered("attack", "sea_attack"):
        land, mission, by_sea = turn.lands[order["land"]], mission_of(order), goes_by_sea(turn, order)
        if order in turn.log.fates or land.owner != order.player or land.besieger:
            continue
        taken = turn.double_rations
        troops, ships = (
            _passengers(turn, order, land, taken) if by_sea else (marchers(turn, order, land, taken), [])
        )
        if order.get("ferry"):
            price = _ferry_price(turn, order.player, len(troops))
            if price is None or turn.lacking(land, price):
                continue
        if land_rounds(turn, mission, by_sea) or (by_sea and _sea_rounds(turn, mission, ships)):
            turn.notes(Dispatches).long_marches[order] = bool(troops)
            turn.double_rations |= {unit.id: True for unit in (*troops, *ships) if troops}


def note_wasted_rations(turn: Turn) -> None:
    """Such an attack has not lapsed for free, and its fate says so."""
    for order, is_fed in turn.notes(Dispatches).long_marches.items():
        if is_fed and (fate := turn.log.fates[order]).status == "lapsed":
            turn.log.lapsed(order, "rations_eaten", why=fate.note)


def meet_storm(turn: Turn) -> None:
    if not turn.omen.storm:
        return
    marches = turn.state.war.marches
    for post, mission in list(marches.items()):
        if mission.sea_left and not mission.carried:
            force = posted_force(turn, mission, post)
            weather_storm(turn, force, mission.sea, mission.cargo)
            if not ships_of(turn, force.units):
                del marches[post]
                send_home(turn, force, mission.target)


def drown_the_shipless(turn: Turn) -> None:
    """Ships that starve at sea take their passengers with them."""
    for post, mission in turn.state.war.marches.items():
        if mission.sea_left and not mission.carried:
            drown_excess(turn, mission.owner, turn.posted(mission.owner, post), mission.sea)


NAVY = Navy(_embark, _fields, _hindrance, support_is_combat=True)
VOYAGES = marching(NAVY, tables=["war.travel"])
