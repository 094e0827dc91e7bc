"""Armies that reach a besieged land: they meet the blockade if they come by sea, and then the besiegers."""

from functools import partial

from ..core.turn import Turn
from ..model.state import Land
from ..model.war_state import Mission
from .clash import Clash, pay_ground_toll
from .encounters import encounters_of
from .force import KEPT_AT_SEA, Dispatches, Force, sea_guard, ships_of, troops_of
from .siege import besiegers, camp, end_siege

# After these the attacker's ships are gone or going.
_DRIVEN_OFF = ("attacker_destroyed", "routed", "parted")


def force_landing(turn: Turn, force: Force, guard: Force, land: Land) -> bool:
    """True if any troops get past the guard's ships."""
    if not ships_of(turn, guard.units):
        return True
    clash = Clash(turn, force, guard, land.id, at_sea=True)
    landed = clash.fight(encounters_of(turn.rules).landing).outcome not in _DRIVEN_OFF
    landed = landed and bool(troops_of(turn, force.units))
    if land.besieger:
        clash.tell("blockade_run" if landed else "blockade_held")
    else:
        clash.tell("landing_forced" if landed else "landing_repelled")
    return landed


def blockaders(turn: Turn, land: Land, sea: str) -> Force:
    """Those who bar a besieged land's coast on this sea; nobody, if they have no ship there."""
    enemy = besiegers(turn, land)
    return Force(enemy.owner, sea_guard(turn, enemy.owner, enemy.units, sea), enemy.lord)


def _runs_blockade(turn: Turn, force: Force, land: Land, sea: str) -> bool:
    landed = force_landing(turn, force, blockaders(turn, land, sea), land)
    land.blockade = bool(ships_of(turn, besiegers(turn, land).units))
    return landed


def relieve(turn: Turn, force: Force, mission: Mission, land: Land) -> bool:
    """Whatever an army came for, it fights the besieger. True if it has ended the siege."""
    if mission.sea and not mission.castaways and not _runs_blockade(turn, force, land, mission.sea):
        return False
    return pay_ground_toll(turn, force, land) and _fight_camp(turn, force, land)


def _fight_camp(turn: Turn, force: Force, land: Land) -> bool:
    encounters = encounters_of(turn.rules)
    fights_on = bool(force.owner) and turn.policy(force.owner, "fight_on")
    setup = partial(encounters.to_the_end if fights_on else encounters.skirmish, terrain=land.terrain)
    clash = Clash(turn, force, camp(turn, land), land.id)
    broken = clash.fight(setup, defender_stays=True).outcome == "defender_destroyed"
    clash.tell("relief_won" if broken else "relief_failed")
    if broken:
        end_siege(turn, land)
    return broken


def come_home(turn: Turn) -> None:
    """Armies that find their home besieged fight their way in."""
    for force in list(turn.notes(Dispatches).returning):
        if not any(turn.lands[unit.home].besieger for unit in force.units if unit.home):
            continue
        alive = [unit for unit in force.units if unit in turn.houses[force.owner].units and not unit.post]
        for home in dict.fromkeys(unit.home for unit in troops_of(turn, alive)):
            land = turn.lands[home]
            if land.besieger and land.owner == force.owner:
                troops = [unit for unit in troops_of(turn, alive) if unit.home == home]
                ships = [ship for ship in ships_of(turn, alive) if ship in turn.houses[force.owner].units]
                lord = force.lord and turn.houses[force.owner].seat == home
                _fight_way_in(turn, Force(force.owner, [*troops, *ships], lord), force.mission, land)


def _fight_way_in(turn: Turn, force: Force, mission: Mission | None, land: Land) -> None:
    """Those whose home borders the place that they left walk there."""
    if mission and mission.sea and land.id not in turn.geo.borders.get(mission.target, ()):
        carried = not ships_of(turn, force.units)
        force.mission = Mission(force.owner, "support", mission.target, land.id, mission.sea, carried)
        if not mission.castaways and not _runs_blockade(turn, force, land, mission.sea):
            turn.fire(KEPT_AT_SEA, force, mission.sea)
            return
    _fight_camp(turn, force, land)
