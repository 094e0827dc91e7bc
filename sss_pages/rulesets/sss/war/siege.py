"""How sieges begin and end, and how lands change hands."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from sss_pages.api import Order, OrderKind
from sss_pages.rulesets.shared.offers import unless

from ..core import hooks
from ..core.council import Council
from ..core.offers import Home, shared
from ..core.part import OrderRule, Part, flag_policy
from ..core.rules import tally
from ..core.turn import Turn
from ..core.world import World
from ..intrigue.api import terrain_scouted
from ..model.state import Land
from ..model.war_state import Mission, Siege
from .chance import Term
from .clash import Clash, Setup, amend_sighting
from .encounters import ARCHER, MILITIA, encounters_of
from .force import (
    Dispatches,
    Force,
    garrison_force,
    posted_force,
    send_home,
    settle,
    ships_of,
    station,
    troops_of,
)


def siege_post(land: str) -> str:
    return f"siege:{land}"


def besiegers(world: World, land: Land) -> Force:
    """All of them, ships included."""
    return posted_force(world, world.state.war.sieges[land.id].mission, siege_post(land.id))


def camp(world: World, land: Land) -> Force:
    """The besiegers who are ashore. They fight by their lord's standing plans."""
    force = besiegers(world, land)
    return Force(force.owner, [unit for unit in troops_of(world, force.units) if not unit.sea], force.lord)


def sieges_of(turn: Turn, player: str) -> list[Land]:
    return [land for land in turn.lands.values() if land.besieger == player]


def begin_siege(turn: Turn, force: Force, mission: Mission, land: Land) -> None:
    turn.state.war.sieges[land.id] = Siege(replace(mission, wind=False), turn.round, land.people)
    land.besieger = force.owner
    _encamp(turn, force, mission, land)
    turn.log.public(
        "siege_began", house=force.owner, against=land.owner, target=land.id, blockade=land.blockade
    )
    _burn_walls(turn, land)


def join_siege(turn: Turn, force: Force, mission: Mission, land: Land) -> None:
    _encamp(turn, force, mission, land)
    _burn_walls(turn, land)


def _encamp(turn: Turn, force: Force, mission: Mission, land: Land) -> None:
    for unit in troops_of(turn, force.units):
        unit.sea = ""
    station(turn, force, siege_post(land.id))
    standing = turn.state.war.sieges[land.id].mission
    standing.sea = standing.sea or mission.sea
    standing.genocide = standing.genocide or mission.genocide
    land.blockade = bool(ships_of(turn, besiegers(turn, land).units))
    amend_sighting(turn, turn.state.war.besiegers_seen, land.id, tally(troops_of(turn, force.units)), 1)


def end_siege(turn: Turn, land: Land) -> None:
    """Sends home whoever is left of the besiegers."""
    force = besiegers(turn, land)
    siege = turn.state.war.sieges.pop(land.id)
    turn.state.war.besiegers_seen.pop(land.id, None)
    land.besieger, land.blockade, land.approval = "", False, max(1, land.approval)
    turn.notes(Dispatches).troubled.add(land.id)
    send_home(turn, force, land.id, siege.mission.sea)


def lift(turn: Turn, land: Land, kind: str = "siege_lifted") -> None:
    turn.log.public(kind, house=land.besieger, against=land.owner, target=land.id)
    end_siege(turn, land)


def capture(turn: Turn, land: Land) -> None:
    """The besieger takes the land."""
    turn.log.public("conquest", house=land.besieger, against=land.owner, target=land.id)
    turn.transfer(land, land.besieger, "why.conquest")


def annex(turn: Turn, force: Force, mission: Mission, land: Land) -> None:
    """The force takes a neutral land."""
    rule, spec = turn.tables.war.neutral, turn.geo.lands[land.id]
    turn.transfer(land, force.owner, "why.conquest")
    turn.log.public("annexation", house=force.owner, target=land.id)
    land.approval = turn.max_approval(land)
    if not rule.counted:
        turn.take(land, "apm", land.apm, "why.conquest")
    if rule.gives_gold_and_troops:
        turn.gain(land, {"gold": spec.stock.get("gold", 0)}, "why.conquest")
        for kind, count in spec.units.items():
            turn.assign(turn.muster(land, kind, count, "why.conquest"), "why.conquest")
    _occupy(turn, force, mission, land)


class _Genocides(dict[tuple[str, str], Order]):
    """This round's orders, by (player, land)."""


def _order_genocide(turn: Turn, order: Order) -> None:
    turn.log.lapsed(order, "not_taken", target=order["target"])
    turn.notes(_Genocides)[order.player, order["target"]] = order


def _offer_genocide(council: Council) -> OrderKind:
    war = council.view.war
    return _genocide(council.home, bool(war.sieges or war.marches or council.army.has_soldiers))


@shared
def _genocide(home: Home, has_troops: bool) -> OrderKind:
    closed = unless(has_troops, "no_troops")
    return OrderKind("genocide", [home.target()], "war", closed=closed, once_per=["target"], repeatable=True)


def _occupy(turn: Turn, force: Force, mission: Mission, land: Land) -> None:
    settle(turn, force, land)
    ordered = turn.notes(_Genocides).get((force.owner, land.id))
    if ordered:
        turn.log.done(ordered)
    if ordered or mission.genocide or turn.bonus(force.owner, "genocide"):
        goods = land.pm * turn.tables.war.attack.genocide_goods
        turn.take(land, "people", land.people, "why.genocide")
        turn.gain(land, {"food": goods - goods // 2, "raw": goods // 2}, "why.genocide")
        turn.log.public("genocide", house=force.owner, person=turn.lord(force.owner).id, target=land.id)
        turn.grant_skill(force.owner, "death_lord")


def _change_hands(turn: Turn, land: Land, former: str) -> None:
    war = turn.state.war
    war.garrisons_seen.pop(land.id, None)
    war.besiegers_seen.pop(land.id, None)
    if land.id not in war.sieges:
        return
    force = besiegers(turn, land)
    mission = war.sieges.pop(land.id).mission
    if mission.owner != land.owner:
        send_home(turn, force, land.id, mission.sea)
        return
    land.approval = 1
    turn.notes(Dispatches).troubled.add(land.id)
    turn.take(land, "apm", land.apm, "why.conquest")
    _occupy(turn, force, mission, land)


def storm_walls(turn: Turn, land: Land, setup: Setup, opening: tuple[Term, ...] = ()) -> None:
    """A fight for the land itself, with no retreat: the besieger takes it or leaves."""
    clash = Clash(turn, camp(turn, land), garrison_force(turn, land), land.id)
    taken = bool(clash.attackers.units)
    if clash.defenders.units:
        result = clash.fight(setup, opening=opening, attacker_stays=True, defender_stays=True)
        taken = result.outcome == "defender_destroyed"
        clash.tell("walls_stormed" if taken else "walls_held")
    if taken:
        capture(turn, land)
    else:
        lift(turn, land)


def is_fortified(turn: Turn, attacker: str, land: Land) -> bool:
    return not terrain_scouted(turn, attacker, land.id)


def _revolt(turn: Turn, land: Land) -> None:
    encounters = encounters_of(turn.rules)
    turn.kill([unit for unit in turn.garrison(land) if unit.kind == MILITIA], "why.revolt")
    turn.log.public("revolt", house=land.besieger, against=land.owner, target=land.id)
    leaves = turn.policy(land.besieger, "leave_last_fight")
    setup = partial(encounters.skirmish if leaves else encounters.to_the_end, terrain=land.terrain)
    storm_walls(turn, land, setup)


def _burn_walls(turn: Turn, land: Land) -> None:
    rounds = turn.tables.war.siege.fire_archer_rounds
    archers = sum(unit.kind == ARCHER for unit in camp(turn, land).units)
    if not rounds or not archers or turn.round - turn.state.war.sieges[land.id].began < rounds - archers:
        return
    turn.log.public("walls_burnt", house=land.besieger, target=land.id)
    fortified = is_fortified(turn, land.besieger, land)
    setup = partial(encounters_of(turn.rules).to_the_end, terrain=land.terrain, fortified=fortified)
    storm_walls(turn, land, setup)


def press_sieges(turn: Turn, player: str) -> None:
    for land in sieges_of(turn, player):
        if not _still_held(turn, land):
            continue
        if land.approval == 0:
            _revolt(turn, land)
        else:
            _burn_walls(turn, land)


def _still_held(turn: Turn, land: Land) -> bool:
    """Hunger, poaching or a fight at sea may have thinned the besiegers."""
    units = besiegers(turn, land).units
    land.blockade = bool(ships_of(turn, units))
    if not troops_of(turn, units):
        lift(turn, land, "siege_melted")
    return bool(land.besieger)


def review_sieges(turn: Turn) -> None:
    for place in list(turn.state.war.sieges):
        _still_held(turn, turn.lands[place])


def _house_falls(turn: Turn, player: str) -> None:
    for land in sieges_of(turn, player):
        end_siege(turn, land)


def _faults(world: World) -> Iterator[str]:
    war = world.state.war
    for land in world.lands.values():
        siege = war.sieges.get(land.id)
        if land.besieger != (siege.mission.owner if siege else ""):
            yield f"land {land.id} and the list of sieges disagree"
        elif siege and (land.owner in ("", land.besieger) or not besiegers(world, land).units):
            yield f"land {land.id} is besieged by nobody, or by its owner"
        if land.approval < 0 or (land.owner and not land.besieger and not land.approval):
            yield f"land {land.id} has approval {land.approval}"
    posts = {"", *war.marches, *map(siege_post, war.sieges)}
    for house in world.houses.values():
        for post in {house.lord_post, *(unit.post for unit in house.units)} - posts:
            if not post.startswith("fleet:"):
                yield f"{house.id} has somebody at the unknown post {post}"


SIEGES = Part(
    orders=[OrderRule("genocide", _offer_genocide, _order_genocide, combat=True)],
    policies=[flag_policy("fight_on", False), flag_policy("leave_last_fight", False)],
    hooks=[hooks.LAND_CHANGED(_change_hands), hooks.HOUSE_FALLS(_house_falls)],
    faults=_faults,
)
