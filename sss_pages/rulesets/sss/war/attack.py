"""An attack, from the moment it reaches its target."""

from functools import partial

from ..core.part import Part, styles
from ..core.rules import tally
from ..core.state import Land
from ..core.turn import Turn
from ..intrigue.api import watched
from .ambush import ambush_is_full
from .clash import Clash, arrow_styles, battle_styles, neutral_force, origin_of, pay_ground_toll
from .encounters import BREACHED, encounters_of
from .force import Force, garrison_force, panic, sea_guard, send_home, settle, ships_of, troops_of
from .siege import annex, begin_siege, besiegers, is_fortified, reinforce, relieve
from .state import Mission

# After these the attacker's ships are gone or going.
_DRIVEN_OFF = ("attacker_destroyed", "routed", "parted")


def attack(turn: Turn, force: Force, mission: Mission) -> None:
    land = turn.lands[mission.target]
    if land.besieger == force.owner:
        reinforce(turn, force, mission, land)
        _tell_march(turn, "siege_reinforced", force, land)
    elif not _arrives(turn, force, mission, land) or not _prevails(turn, force, mission, land):
        send_home(turn, force, land.id, mission.sea)


def _arrives(turn: Turn, force: Force, mission: Mission, land: Land) -> bool:
    if mission.sea and not _lands(turn, force, mission, land):
        return False
    pay_ground_toll(turn, force, land)
    return bool(troops_of(turn, force.units))


def _lands(turn: Turn, force: Force, mission: Mission, land: Land) -> bool:
    guard = _guard(turn, land, mission.sea)
    if not ships_of(turn, guard.units):
        return True
    clash = Clash(turn, force, guard, land.id, at_sea=True)
    landed = clash.fight(encounters_of(turn.rules).landing).outcome not in _DRIVEN_OFF
    landed = landed and bool(troops_of(turn, force.units))
    clash.tell("landing_forced" if landed else "landing_repelled")
    return landed


def _guard(turn: Turn, land: Land, sea: str) -> Force:
    if land.besieger:
        force = besiegers(turn, land)
        return Force(force.owner, sea_guard(turn, force.owner, force.units, sea), force.lord)
    if not land.owner:
        return neutral_force(turn, land)
    guard = sea_guard(turn, land.owner, turn.garrison(land), sea)
    lord_aboard = any(unit.post and unit.post == turn.houses[land.owner].lord_post for unit in guard)
    return Force(land.owner, guard, lord_aboard or turn.lord_at(land))


def _prevails(turn: Turn, force: Force, mission: Mission, land: Land) -> bool:
    """True if the force stays, as besieger or as master."""
    if land.besieger:
        if not relieve(turn, force, land):
            return False
    elif not _wins_battle(turn, force, mission, land):
        return False
    if land.owner == force.owner:
        settle(turn, force, land)
    elif land.owner:
        begin_siege(turn, force, mission, land)
    else:
        annex(turn, force, mission, land)
    return True


def _wins_battle(turn: Turn, force: Force, mission: Mission, land: Land) -> bool:
    encounters = encounters_of(turn.rules)
    defenders = garrison_force(turn, land) if land.owner else neutral_force(turn, land)
    if not troops_of(turn, defenders.units):
        _tell_march(turn, "unopposed", force, land)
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
    events=battle_styles("war", battle_won=50, battle_fled=48, battle_lost=58, battle_drawn=35)
    | battle_styles("war", landing_forced=35, landing_repelled=50)
    | arrow_styles("war", "attack", unopposed=20)
    | arrow_styles("siege", "move", siege_reinforced=15)
    | styles("war", ground_toll=10),
    quiet_dice={"battle": 1, "sea_battle": 1, "tactic": 1},
)
