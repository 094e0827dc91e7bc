"""Raising, capturing and destroying buildings (§1.1, §2)."""

from sss_pages.api import Order

from .game import Lapse, Turn
from .hexmap import YIELDS
from .state import Building, Platoon
from .tables import Buildable
from .theatre import headcount


def build(turn: Turn, order: Order) -> None:
    platoon, kind = turn.commanded(order), order["building"]
    if not platoon.officer:
        raise Lapse("no_officer")
    if platoon.id in turn.builders:
        raise Lapse("already_built")
    _check_site(turn, platoon.at, kind)

    price = turn.tables.buildings[kind]
    own_materials = turn.faction.materials_used < turn.estate(turn.player).material_pairs
    if own_materials:
        turn.pay(price)
        turn.faction.materials_used += 1
    else:
        price *= turn.tables.economy.no_materials_factor
        if turn.bought_materials:
            raise Lapse("materials_once")
        if not order["buy_materials"]:
            raise Lapse("no_materials", price=price)
        turn.pay(price)
        turn.bought_materials = True

    turn.builders.add(platoon.id)
    turn.world.buildings[platoon.at] = Building(kind, turn.player, ready=False)
    turn.log.public(
        "fort_built" if kind == "fort" else "built",
        player=turn.player,
        building=turn.building_name(platoon.at),
        at=platoon.at,
        gold=price,
    )
    turn.log.done(order, "paid", gold=price)


def _check_site(turn: Turn, place: str, kind: Buildable) -> None:
    standing = turn.world.buildings.get(place)
    if kind == "fort":
        if standing != Building("barracks", turn.player):
            raise Lapse("needs_barracks", at=place)
        if any(turn.unit(platoon).giant for platoon in turn.at(place)):
            raise Lapse("giant_in_fort")
    elif standing is not None:
        raise Lapse("site_taken", at=place)
    elif kind not in ("barracks", YIELDS[turn.grid.terrain[place]]):
        raise Lapse("wrong_terrain", building=kind, at=place, terrain=turn.grid.terrain[place])


def capture(turn: Turn, order: Order) -> None:
    place, detachment, building = _occupied(turn, order)
    if building.owner == turn.player:
        raise Lapse("already_yours", at=place)
    if not any(platoon.officer for platoon in detachment):
        raise Lapse("no_officer")
    if fort := turn.guard(place):
        raise Lapse("guarded", at=fort)
    if building.kind != "capital":
        _tell(turn, "captured", place)
    turn.seize(place, turn.player)
    _end_move(turn, order, detachment)


def destroy(turn: Turn, order: Order) -> None:
    place, detachment, building = _occupied(turn, order)
    if building.kind == "capital":
        raise Lapse("capital_stands")
    if headcount(detachment) < turn.tables.squads.destroy_size:
        raise Lapse("too_few", least=turn.tables.squads.destroy_size)
    _tell(turn, "demolished" if building.owner == turn.player else "destroyed", place)
    del turn.world.buildings[place]
    _end_move(turn, order, detachment)


def _tell(turn: Turn, kind: str, place: str) -> None:
    owner = turn.world.buildings[place].owner
    turn.log.public(kind, player=turn.player, enemy=owner, building=turn.building_name(place), at=place)


def _occupied(turn: Turn, order: Order) -> tuple[str, list[Platoon], Building]:
    platoon = turn.commanded(order)
    place = platoon.at
    # A march that fell short must not burn whatever it happened to stop on.
    if order.get("at", place) != place:
        raise Lapse("not_there", at=order["at"])
    building = turn.world.buildings.get(place)
    if building is None:
        raise Lapse("no_building", at=place)
    if turn.allied(turn.player, building.owner):
        raise Lapse("ally", player=building.owner)
    turn.aim_at(building.owner, place)
    if building.owner == turn.player and order.kind == "destroy" and "at" not in order.args:
        raise Lapse("own_building", at=place)
    detachment = turn.at(place)
    if any(turn.legs[each.id].fled for each in detachment):
        raise Lapse("halted")
    return place, detachment, building


def _end_move(turn: Turn, order: Order, detachment: list[Platoon]) -> None:
    for platoon in detachment:
        turn.legs[platoon.id].halted = True
    turn.log.done(order)
