"""Armies in the field: where they go afterwards, and what is noted about them during a round."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from sss_pages.api import Order

from ..core.part import Hook
from ..core.turn import Turn
from ..core.world import World
from ..model.state import Land, Unit
from ..model.war_state import Mission

# Marks of units that fled this round, and in the last: the latter cannot attack.
FLEEING, SHAKEN = "fleeing", "shaken"


@dataclass(slots=True)
class Force:
    """One side's units. Those of neutrals, barbarians and pirates have no owner."""

    owner: str
    units: list[Unit]
    lord: bool = False
    mission: Mission | None = None
    # Who they are, if nobody's: told by `band.<band>`.
    band: str = ""
    # A battle plan of its own, for a force with no mission.
    plan: dict[str, Any] = field(default_factory=dict)


@dataclass(slots=True)
class Dispatches:
    """What warfare remembers within one round."""

    # Lands that a raid or an attack has reached.
    troubled: set[str] = field(default_factory=set)
    # By land.
    ambush_plans: dict[str, dict[str, Any]] = field(default_factory=dict)
    # Ids of militia that rose against arson.
    risen: set[int] = field(default_factory=set)
    # Attacks that will take more than this round -> whether any troops drew marching rations for them.
    long_marches: dict[Order, bool] = field(default_factory=dict)
    # Armies on their way home, who may find it besieged.
    returning: list[Force] = field(default_factory=list)


# (force, the place it leaves, its sea): the force has been sent home, and may have to stay aboard instead.
HOMEWARD: Hook[[Force, str, str], None] = Hook()
# (force, its sea): a blockade has kept it from landing at home.
KEPT_AT_SEA: Hook[[Force, str], None] = Hook()


def is_ship(world: World, unit: Unit) -> bool:
    return world.rules.units[unit.kind].arm == "ship"


def ships_of(world: World, units: Iterable[Unit]) -> list[Unit]:
    return [unit for unit in units if unit.kind in world.rules.ships]


def troops_of(world: World, units: Iterable[Unit]) -> list[Unit]:
    return [unit for unit in units if unit.kind not in world.rules.ships]


def soldiers_of(world: World, units: Iterable[Unit]) -> list[Unit]:
    """Land units other than militia."""
    return [unit for unit in units if unit.kind in world.rules.soldiers]


def capacity(world: World, units: Iterable[Unit]) -> int:
    return sum(world.rules.units[unit.kind].capacity for unit in units)


def garrison_force(turn: Turn, land: Land) -> Force:
    """The land units that defend a lord's land now."""
    return Force(land.owner, troops_of(turn, turn.garrison(land)), turn.lord_at(land))


def station(turn: Turn, force: Force, post: str) -> None:
    """Keeps a force away from home beyond this round."""
    for unit in force.units:
        unit.post = post
    if force.lord:
        turn.houses[force.owner].lord_post = post


def posted_force(world: World, mission: Mission, post: str) -> Force:
    lord = world.houses[mission.owner].lord_post == post
    return Force(mission.owner, world.posted(mission.owner, post), lord, mission)


def send_home(turn: Turn, force: Force, place: str, sea: str = "") -> None:
    """The force is out until the round's end, and then at home."""
    if not force.owner:
        return
    station(turn, force, "")
    turn.assign(force.units, "returning", away=True)
    if force.lord:
        turn.lord_jobs[force.owner] = "returning"
        turn.lords_away.add(force.owner)
        routed = not force.units and not (force.mission and force.mission.aim == "support")
        if routed and (refuge := turn.refuge(force.owner)):
            turn.houses[force.owner].seat = refuge.id
    if sea:
        turn.fire(HOMEWARD, force, place, sea)
    turn.notes(Dispatches).returning.append(force)


def settle(turn: Turn, force: Force, land: Land) -> None:
    """The force stays in a land of its lord's, and defends it from now on."""
    for unit in troops_of(turn, force.units):
        unit.sea = ""
    turn.hand_over(force.units, land, "why.marched")
    if force.lord:
        house = turn.houses[force.owner]
        house.seat, house.lord_post = land.id, ""
        turn.lord_jobs[force.owner] = "marched"
        turn.lords_away.discard(force.owner)
    if force.mission and force.mission.cargo:
        turn.gain(land, force.mission.cargo, "order.support")
        force.mission.cargo = {}


def panic(force: Force) -> None:
    for unit in force.units:
        unit.marks.append(FLEEING)


def sea_guard(world: World, owner: str, ashore: list[Unit], sea: str) -> list[Unit]:
    """Who meets an enemy at sea: the owner's fleet there, or else ships in port and troops beside them."""
    afloat = [unit for unit in world.houses[owner].units if unit.sea == sea]
    in_port = [unit for unit in ashore if not unit.sea]
    guard = afloat or in_port
    return guard if ships_of(world, guard) else []
