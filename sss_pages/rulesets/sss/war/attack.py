"""An attack, from the moment it reaches its target."""

from functools import partial

from ..core.part import Part
from ..core.rules import tally
from ..core.turn import Turn
from ..intrigue.api import watched
from ..model.state import Land
from ..model.war_state import Mission, Sighting
from .allies import fight_together
from .ambush import ambush_is_full
from .clash import Clash, neutral_force, origin_of, pay_ground_toll
from .encounters import BREACHED, encounters_of
from .force import Force, garrison_force, panic, sea_guard, send_home, settle, troops_of
from .relief import force_landing, relieve
from .siege import annex, begin_siege, is_fortified, join_siege
from .treachery import is_forbidden, strike_land


def attack(turn: Turn, force: Force, mission: Mission) -> None:
    land = turn.lands[mission.target]
    if land.besieger == force.owner:
        stays = _reinforces(turn, force, mission, land)
    elif stays := (relieve if land.besieger else _invades)(turn, force, mission, land):
        _take_post(turn, force, mission, land)
    if not stays:
        send_home(turn, force, land.id, mission.sea)


def _reinforces(turn: Turn, force: Force, mission: Mission, land: Land) -> bool:
    arrived = pay_ground_toll(turn, force, land)
    if arrived:
        _tell_march(turn, "siege_reinforced", force, land)
        join_siege(turn, force, mission, land)
    return arrived


def _invades(turn: Turn, force: Force, mission: Mission, land: Land) -> bool:
    # One force for both fights, so that neutrals lost at sea are not there on land.
    neutrals = None if land.owner else neutral_force(turn, land)
    if mission.sea and not force_landing(turn, force, neutrals or _guard(turn, land, mission.sea), land):
        return False
    return pay_ground_toll(turn, force, land) and _wins_battle(
        turn, force, mission, land, neutrals or garrison_force(turn, land)
    )


def _guard(turn: Turn, land: Land, sea: str) -> Force:
    guard = sea_guard(turn, land.owner, turn.garrison(land), sea)
    lord_aboard = any(unit.post and unit.post == turn.houses[land.owner].lord_post for unit in guard)
    return Force(land.owner, guard, lord_aboard or turn.lord_at(land))


def _take_post(turn: Turn, force: Force, mission: Mission, land: Land) -> None:
    """The force has won, and stays as besieger or as master."""
    if land.owner == force.owner:
        settle(turn, force, land)
    elif land.owner and (is_forbidden(turn, force.owner, land.owner) or _rescues(turn, force, land)):
        send_home(turn, force, land.id, mission.sea)
    elif land.owner:
        strike_land(turn, force.owner, land, mission.aim)
        begin_siege(turn, force, mission, land)
    else:
        annex(turn, force, mission, land)


def _rescues(turn: Turn, force: Force, land: Land) -> bool:
    """Only the breaking of a siege can have brought an ally this far with his alliance whole."""
    return fight_together(turn, force.owner, land.owner)


def _wins_battle(turn: Turn, force: Force, mission: Mission, land: Land, defenders: Force) -> bool:
    encounters = encounters_of(turn.rules)
    if not troops_of(turn, defenders.units):
        _tell_march(turn, "unopposed", force, land)
        turn.state.war.garrisons_seen[land.id] = Sighting(turn.round, {})
        return True
    surprised = _surprises(turn, mission, land)
    make = encounters.attack if land.owner else encounters.to_the_end
    clash = Clash(turn, force, defenders, land.id)
    outcome = clash.fight(
        partial(make, terrain=land.terrain, fortified=is_fortified(turn, force.owner, land)),
        opening=(encounters.surprise(),) if surprised else (),
    ).outcome
    if outcome == "routed":
        panic(force)
    if outcome in BREACHED:
        clash.tell("battle_won", surprise=surprised)
    else:
        told = {"routed": "battle_fled", "attacker_destroyed": "battle_lost"}
        clash.tell(told.get(outcome, "battle_drawn"), surprise=surprised)
    return outcome in BREACHED


def _surprises(turn: Turn, mission: Mission, land: Land) -> bool:
    if not land.owner or (mission.sea and turn.geo.lands[land.id].island):
        return False
    return not watched(turn, land.owner, mission.origin) and not ambush_is_full(turn, land)


def _tell_march(turn: Turn, kind: str, force: Force, land: Land) -> None:
    origin, troops = origin_of(turn, force, land.id), tally(troops_of(turn, force.units))
    turn.log.public(kind, house=force.owner, origin=origin, target=land.id, troops=troops)


ATTACKS = Part(
    quiet_dice={"battle": 1, "sea_battle": 1, "tactic": 1},
)
