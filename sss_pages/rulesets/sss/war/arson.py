"""Burning a forest down to steppe, in two rounds."""

from dataclasses import dataclass, field
from functools import partial

from sss_pages.api import Order, OrderKind, text
from sss_pages.rulesets.shared.offers import unless

from ..core.council import Council
from ..core.offers import Army, Home, Ids, shared
from ..core.part import OrderRule, Part, flag_policy
from ..core.turn import Turn
from ..model.state import Land
from ..model.war_state import Deed
from .clash import Clash
from .encounters import ARCHER, MILITIA, encounters_of
from .force import Dispatches, Force, send_home
from .marches import lapse_for_troops, marchers
from .siege import camp
from .treachery import is_forbidden, strike

FOREST, BURNT = "forest", "steppe"


@dataclass(slots=True)
class _Fires:
    # Started this round, and not yet met by the land's people.
    kindled: list[tuple[Order, Force]] = field(default_factory=list)
    # Last round's, which a new fire in the same forest does not put out.
    burning: dict[str, Deed] = field(default_factory=dict)
    # Lands that the ash makes fertile until the round's end.
    ashes: list[Land] = field(default_factory=list)


def _party(turn: Turn, order: Order, home: Land, forest: Land) -> Force | None:
    if forest.besieger == order.player:
        return camp(turn, forest)
    own = forest.owner == order.player
    if not own and forest.id not in turn.geo.borders[home.id]:
        turn.log.lapsed(order, "forest_too_far", target=forest.id)
        return None
    if forest is not home and (home.besieger or forest.besieger):
        turn.log.lapsed(order, "besieged")
        return None
    units = marchers(turn, order, home)
    if not own and not units:
        lapse_for_troops(turn, order, home)
        return None
    return Force(order.player, units)


def _start(turn: Turn, order: Order) -> None:
    home, forest = turn.lands[order["land"]], turn.lands[order["target"]]
    if any(other["target"] == forest.id for other, _ in turn.notes(_Fires).kindled):
        turn.log.lapsed(order, "already_alight", target=forest.id)
        return
    if is_forbidden(turn, order.player, forest.owner):
        turn.log.lapsed(order, "oath_binds")
        return
    party = _party(turn, order, home, forest)
    if party is None:
        return
    needed = turn.tables.war.arson.fire.get(turn.geo.lands[forest.id].size, 1)
    peat = max(0, needed - sum(unit.kind == ARCHER for unit in party.units))
    if turn.charge(order, home, {"peat": peat}):
        if forest.besieger != order.player:
            turn.assign(party.units, order.kind, away=forest is not home)
        turn.notes(_Fires).kindled.append((order, party))


def meet_fires(turn: Turn) -> None:
    turn.notes(_Fires).burning = dict(turn.state.war.fires)
    for order, party in turn.notes(_Fires).kindled:
        forest = turn.lands[order["target"]]
        party.units = [unit for unit in party.units if unit in turn.houses[party.owner].units]
        turn.log.public("arson_started", house=party.owner, origin=order["land"], target=forest.id)
        strike(turn, party.owner, forest.owner, text("oath.how.arson", land=forest.id))
        hostile = forest.owner not in ("", party.owner)
        if hostile:
            turn.notes(Dispatches).troubled.add(forest.id)
        if hostile and turn.policy(forest.owner, "rise_against_arson") and _put_out(turn, party, forest):
            turn.log.done(order, "fire_put_out")
        else:
            turn.state.war.fires[forest.id] = Deed(party.owner, turn.round)
        if hostile and forest.besieger != party.owner:
            send_home(turn, party, forest.id)


def _put_out(turn: Turn, party: Force, forest: Land) -> bool:
    count = turn.take(forest, "apm", forest.apm, "why.rising")
    if not count:
        return False
    risen = turn.muster(forest, MILITIA, count, "why.rising")
    turn.assign(risen, "rising")
    turn.notes(Dispatches).risen.update(unit.id for unit in risen)
    clash = Clash(turn, Force(forest.owner, risen, turn.lord_at(forest)), party, forest.id)
    setup = partial(encounters_of(turn.rules).skirmish, terrain=forest.terrain)
    outcome = clash.fight(setup, attacker_stays=True, defender_stays=True).outcome
    out = outcome in ("won", "defender_destroyed")
    clash.tell("fire_put_out" if out else "rising_failed")
    return out


def _burn(turn: Turn, order: Order) -> None:
    forest = turn.lands[order["target"]]
    if turn.notes(_Fires).burning.get(forest.id) != Deed(order.player, turn.round - 1):
        turn.log.lapsed(order, "no_fire", target=forest.id)
        return
    if is_forbidden(turn, order.player, forest.owner):
        turn.log.lapsed(order, "oath_binds")
        return
    strike(turn, order.player, forest.owner, text("oath.how.arson", land=forest.id))
    forest.terrain = BURNT
    del turn.state.war.fires[forest.id]
    if "fertile" not in forest.traits:
        forest.traits.append("fertile")
        turn.notes(_Fires).ashes.append(forest)
    if forest.owner:
        turn.take(
            forest, "people", forest.people * turn.tables.war.arson.people_percent // 100, "order.arson"
        )
    turn.log.public("forest_burnt", house=order.player, against=forest.owner, target=forest.id)


def let_fires_die(turn: Turn) -> None:
    war = turn.state.war
    war.fires = {land: deed for land, deed in war.fires.items() if deed.round == turn.round}
    for land in turn.notes(_Fires).ashes:
        land.traits.remove("fertile")


def _offer_start(council: Council) -> OrderKind:
    view = council.view
    forests = [
        land
        for land, face in view.world.items()
        if face.terrain == FOREST
        if council.player in (face.owner, face.besieger) or view.lands.keys() & council.geo.borders[land]
    ]
    fuel = any(land.peat for land in view.lands.values()) or council.has_unit(ARCHER)
    return _kindling(council.home, council.army, tuple(forests), fuel)


@shared
def _kindling(home: Home, army: Army, forests: Ids, fuel: bool) -> OrderKind:
    fields = [home.target(forests or home.world), army.troops(optional=True), home.land()]
    closed = unless(forests, "no_forest") or unless(fuel, "no_fuel")
    return OrderKind("start_arson", fields, "war", closed=closed, once_per=["target"])


def _offer_burn(council: Council) -> OrderKind:
    lit = [land for land, deed in council.view.war.fires.items() if deed.house == council.player]
    return _burning(council.home, tuple(lit))


@shared
def _burning(home: Home, lit: Ids) -> OrderKind:
    target = home.target(lit or home.world, default=next(iter(lit), None))
    return OrderKind("arson", [target], "war", closed=unless(lit, "no_fire"), once_per=["target"])


ARSON = Part(
    orders=[
        OrderRule("start_arson", _offer_start, _start, combat=True),
        OrderRule("arson", _offer_burn, _burn, combat=True),
    ],
    policies=[flag_policy("rise_against_arson", True)],
)
