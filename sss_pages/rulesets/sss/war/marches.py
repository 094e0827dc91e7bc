"""The orders that send an army out, and armies under way."""

from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial

from sss_pages.api import Choice, Field, Order, OrderKind
from sss_pages.rulesets.shared.offers import unless

from ..core import hooks
from ..core.council import Council
from ..core.geography import Geography
from ..core.offers import LORD, Army, Home, Ids
from ..core.part import OrderRule, Part
from ..core.rules import tally
from ..core.turn import Turn
from ..core.world import World
from ..intrigue.api import own_level
from ..model.state import LAND_GOODS, Land, Unit
from ..model.war_state import Aim, Mission
from .allies import fight_together, meets_ally, turn_back
from .attack import attack
from .force import (
    FLEEING,
    SHAKEN,
    Dispatches,
    Force,
    capacity,
    posted_force,
    send_home,
    settle,
    soldiers_of,
    station,
    troops_of,
)
from .plans import plan_fields
from .raid import raid
from .relief import relieve
from .treachery import defender, is_forbidden, strike_land

AIMS: dict[str, Aim] = {
    "raid": "raid",
    "deep_raid": "deep_raid",
    "sea_raid": "raid",
    "slave_hunt": "slave_hunt",
    "attack": "attack",
    "sea_attack": "attack",
    "support": "support",
}
OVERLAND = ("raid", "deep_raid", "attack")
BY_SEA = ("sea_raid", "sea_attack")
_GENOCIDE = Field("genocide", "flag", default=False)


@dataclass(frozen=True, slots=True, eq=False)
class Navy:
    """How an edition takes armies across the sea."""

    # Finds ships and troops and fills in the mission's sea; or lapses the order.
    embark: Callable[[Turn, Order, Mission], Force | None]
    # The fields of an order by sea, beginning with `troops`, given a lord's standing with the Brotherhood.
    fields: Callable[[Home, Army, int], Sequence[Field]]
    # The `closed.<reason>` why he cannot put to sea, or "".
    hindrance: Callable[[Council], str]
    # Support marches among the combat orders, and so can follow a conquest of the same round.
    support_is_combat: bool


@dataclass(slots=True)
class _Waiting:
    """Support for lands that have yet to be taken."""

    orders: list[Order] = field(default_factory=list)


def marchers(turn: Turn, order: Order, land: Land, taken: Container[int] = ()) -> list[Unit]:
    """The land units that an order can have, other than those whose ids are `taken`."""
    free = [unit for unit in soldiers_of(turn, turn.free(land)) if unit.id not in taken]
    if AIMS.get(order.kind, "support") != "support":
        free = [unit for unit in free if SHAKEN not in unit.marks]
    if order in turn.notes(Dispatches).long_marches:
        # Or an ambush that lapses for hunger would spare them the marching ration.
        free = [unit for unit in free if unit.id not in turn.underfed]
    return turn.pick(free, order.get("troops", {}))


def enough_ships(turn: Turn, free: list[Unit], order: Order, troops: int) -> list[Unit]:
    """The ships that an order names; if it names none, as few as will carry its troops."""
    if any(kind in turn.rules.ships for kind in order.get("troops", {})):
        return turn.pick(free, order["troops"])
    ships: list[Unit] = []
    for ship in reversed(turn.rules.weakest_first(free)):
        if not ships or capacity(turn, ships) < troops:
            ships.append(ship)
    return ships


def lapse_for_troops(turn: Turn, order: Order, land: Land) -> None:
    shaken = turn.pick([unit for unit in turn.free(land) if SHAKEN in unit.marks], order.get("troops", {}))
    turn.log.lapsed(order, "besieged" if land.besieger else "shaken" if shaken else "no_troops", land=land.id)


def land_rounds(world: World, mission: Mission, by_sea: bool) -> int:
    """The rounds that slow ground adds: every land on the way counts, ends included."""
    slow = world.tables.war.travel.slow_terrain if world.tables.war.travel else {}
    if not slow:
        return 0
    delays = {land.id: slow.get(land.terrain, 0) for land in world.lands.values()}
    if by_sea:
        return delays.get(mission.target, 0)
    passable = _roads(world, mission.owner) if mission.aim == "support" else []
    best = {mission.origin: delays[mission.origin]}
    queue = [mission.origin]
    for place in queue:
        for land in world.geo.borders[place]:
            rounds = best[place] + delays.get(land, 0)
            if land in (*passable, mission.target) and rounds < best.get(land, rounds + 1):
                best[land] = rounds
                queue.append(land)
    return best[mission.target]


def _roads(world: World, player: str) -> list[str]:
    """The lands through which his support may pass."""
    return [land.id for land in world.lands_of(player) if not land.besieger]


def along_own_roads(geo: Geography, own: Sequence[str], origin: str) -> list[str]:
    """The lands that a chain of borders joins to one through a lord's own."""
    reached = [origin]
    for place in reached:
        reached += [land for land in geo.borders[place] if land in own and land not in reached]
    return reached


def own_road(geo: Geography, own: Sequence[str], origin: str, target: str) -> bool:
    return target in along_own_roads(geo, own, origin)


def goes_by_sea(turn: Turn, order: Order) -> bool:
    if order.kind in OVERLAND or order.kind in BY_SEA:
        return order.kind in BY_SEA
    if (
        order.get("ferry")
        or order.get("sea")
        or any(kind in turn.rules.ships for kind in order.get("troops", {}))
    ):
        return True
    origin, target = order["land"], order["target"]
    if order.kind != "support":
        return target not in turn.geo.borders[origin]
    return not own_road(turn.geo, [*_roads(turn, order.player), target], origin, target)


def mission_of(order: Order) -> Mission:
    return Mission(
        order.player,
        AIMS[order.kind],
        order["land"],
        order["target"],
        genocide=order.get("genocide", False),
        plan=order.get("plan", {}),
    )


def _obstacle(turn: Turn, order: Order) -> str | None:
    target, aim = turn.lands.get(order["target"]), AIMS[order.kind]
    if aim == "slave_hunt" and not turn.bonus(order.player, "slaver"):
        return "not_a_slaver"
    if target is None:
        return None
    if target.id == order["land"]:
        return "already_there"
    if aim == "support":
        if not order.get("troops") and not order.get("goods") and not order["lord"]:
            return "nothing_to_move"
        is_welcome = target.owner == order.player or fight_together(turn, order.player, target.owner)
        return None if is_welcome else "support_not_yours"
    joins_ally = aim == "attack" and fight_together(turn, order.player, target.besieger)
    if is_forbidden(turn, order.player, defender(target, order.player)) and not joins_ally:
        return "oath_binds"
    if aim != "attack":
        return "own_target" if order.player in (target.owner, target.besieger) else None
    bogged = turn.state.war.bogged.get(target.id)
    return "bogged" if bogged and bogged.house == order.player else None


def _march(navy: Navy, turn: Turn, order: Order) -> None:
    if reason := _obstacle(turn, order):
        turn.log.lapsed(order, reason, target=order["target"])
        return
    origin, mission = turn.lands[order["land"]], mission_of(order)
    by_sea = goes_by_sea(turn, order)
    force = navy.embark(turn, order, mission) if by_sea else _overland(turn, order, mission)
    if force is None:
        return
    turn.assign(force.units, order.kind, away=True)
    for good, amount in order.get("goods", {}).items():
        if taken := turn.take(origin, good, amount, "order.support"):
            mission.cargo[good] = taken
    mission.land_left = land_rounds(turn, mission, by_sea)
    _report(turn, order, force, mission)
    if mission.sea_left or mission.land_left:
        set_out(turn, force, mission)
    else:
        _arrive(turn, force, mission)


def _overland(turn: Turn, order: Order, mission: Mission) -> Force | None:
    origin = turn.lands[mission.origin]
    units = marchers(turn, order, origin)
    if origin.besieger or (not units and order.get("troops")):
        lapse_for_troops(turn, order, origin)
        return None
    return Force(
        order.player, units, order["lord"] and turn.assign_lord(order.player, origin, order.kind), mission
    )


def _report(turn: Turn, order: Order, force: Force, mission: Mission) -> None:
    named = sum(count for kind, count in order.get("troops", {}).items() if kind not in turn.rules.ships)
    if len(troops_of(turn, force.units)) < named:
        turn.log.reduced(order, "only_these_went", troops=tally(force.units))
    elif mission.cargo != order.get("goods", {}):
        turn.log.reduced(order, "only_this_cargo", goods=dict(mission.cargo))
    elif order["lord"] and not force.lord:
        turn.log.reduced(order, "lord_stayed")
    elif rounds := mission.sea_left + mission.land_left:
        turn.log.done(order, "under_way", round=turn.round + rounds)
    else:
        turn.log.done(order)


def set_out(turn: Turn, force: Force, mission: Mission) -> None:
    war = turn.state.war
    war.last_march += 1
    post = f"march:{war.last_march}"
    war.marches[post] = mission
    station(turn, force, post)
    target = turn.lands.get(mission.target)
    travel = turn.tables.war.travel
    watchful = target and travel and target.terrain in travel.slow_terrain and not mission.castaways
    if target and watchful and target.owner not in ("", force.owner):
        turn.log.private(target.owner, "army_sighted", target=target.id, n=len(troops_of(turn, force.units)))


@dataclass(slots=True)
class _UnderWay:
    """The marches that were under way when the fighting began; later ones have had their first round."""

    posts: list[str] = field(default_factory=list)


def note_marches(turn: Turn) -> None:
    turn.notes(_UnderWay).posts = list(turn.state.war.marches)


def advance_marches(turn: Turn, player: str) -> None:
    marches = turn.state.war.marches
    for post in turn.notes(_UnderWay).posts:
        mission = marches.get(post)
        if mission is None or mission.owner != player:
            continue
        if not mission.sea_left:
            mission.land_left -= 1
        elif turn.omen.fair_wind:
            mission.sea_left, mission.wind = 0, True
        elif not turn.omen.storm:
            mission.sea_left -= 1
        if not mission.sea_left and not mission.land_left:
            _arrive(turn, posted_force(turn, marches.pop(post), post), mission)


def _arrive(turn: Turn, force: Force, mission: Mission) -> None:
    land = turn.lands.get(mission.target)
    is_ordered = not mission.castaways and (mission.aim == "support" or troops_of(turn, force.units))
    if land and is_ordered and meets_ally(turn, force, mission, land):
        return
    if mission.aim == "support":
        _deliver(turn, force, mission)
    elif not troops_of(turn, force.units):
        turn.log.private(force.owner, "march_melted", target=mission.target)
        send_home(turn, force, mission.target, mission.sea)
    elif is_ordered and is_forbidden(turn, force.owner, defender(land, force.owner)):
        turn_back(turn, force, mission)
    else:
        if land and land.owner == force.owner and not land.besieger:
            settle(turn, force, land)
            turn.log.private(force.owner, "march_arrived", target=land.id)
            return
        turn.notes(Dispatches).troubled.add(mission.target)
        if land and is_ordered:
            strike_land(turn, force.owner, land, mission.aim)
        (attack if mission.aim == "attack" else raid)(turn, force, mission)


def _deliver(turn: Turn, force: Force, mission: Mission) -> None:
    land = turn.lands[mission.target]
    if land.owner == force.owner and land.besieger and troops_of(turn, force.units):
        relieve(turn, force, mission, land)
    if land.owner == force.owner and not land.besieger:
        settle(turn, force, land)
        turn.log.private(force.owner, "march_arrived", target=land.id)
        return
    turn.log.private(force.owner, "support_turned_back", target=land.id)
    turn.deliver(force.owner, mission.cargo, "order.support", mission.origin)
    send_home(turn, force, land.id, mission.sea)


def _support(navy: Navy, turn: Turn, order: Order) -> None:
    if navy.support_is_combat and turn.lands[order["target"]].owner != order.player:
        turn.notes(_Waiting).orders.append(order)
    else:
        _march(navy, turn, order)


def support_conquests(navy: Navy, turn: Turn) -> None:
    for order in turn.notes(_Waiting).orders:
        if turn.lands[order["land"]].owner == order.player:
            logged = len(turn.log.events)
            _march(navy, turn, order)
            turn.credit(order, logged)
        else:
            turn.log.lapsed(order, "not_your_land", land=order["land"])


def calm_down(turn: Turn) -> None:
    for house in turn.houses.values():
        for unit in house.units:
            if unit.marks:
                unit.marks = [SHAKEN if mark == FLEEING else mark for mark in unit.marks if mark != SHAKEN]


def _house_falls(turn: Turn, player: str) -> None:
    war = turn.state.war
    war.marches = {post: mission for post, mission in war.marches.items() if mission.owner != player}


@lru_cache(maxsize=256)
def _targets(order_id: str, home: Home, besieged: Ids) -> Field:
    geo, aim = home.geo, AIMS[order_id]
    places = list(home.world)
    if aim == "attack":
        places = [land for land in places if land not in home.lands or land in besieged]
    elif aim != "support":
        wild = geo.wilds if home.tables.war.wild and order_id in ("raid", "sea_raid") else []
        places = [*home.foreign_lands, *wild]
    if order_id not in OVERLAND:
        return home.target(place for place in places if geo.coasts[place] or order_id not in BY_SEA)
    near: dict[str, list[str]] = {}
    for land in home.lands:
        for place in geo.borders[land]:
            near.setdefault(place, []).append(land)
    targets = [Choice(place, when={"land": near[place]}) for place in places if place in near]
    return Field("target", "choice", "land", targets)


def _hindrance(navy: Navy, order_id: str, council: Council) -> str:
    """The `closed.<reason>` why no such army can set out, or ""."""
    if order_id == "slave_hunt" and not council.bonus("slaver"):
        return "not_a_slaver"
    if not _targets(order_id, council.home, council.besieged).choices:
        return "no_neighbours"
    if not council.army.has_soldiers and (
        order_id in OVERLAND or not any(unit.sea and unit.post for unit in council.view.units)
    ):
        return "no_troops"
    return navy.hindrance(council) if order_id in BY_SEA else ""


def _offer(navy: Navy, order_id: str, council: Council) -> OrderKind:
    hindrance = "" if order_id == "support" else _hindrance(navy, order_id, council)
    standing = 0 if order_id in OVERLAND else own_level(council, "sea")
    return _sending(navy, order_id, council.home, council.army, council.besieged, standing, hindrance)


@lru_cache(maxsize=256)
def _sending(
    navy: Navy, order_id: str, home: Home, army: Army, besieged: Ids, standing: int, hindrance: str
) -> OrderKind:
    aim = AIMS[order_id]
    troops, *more = [army.troops()] if order_id in OVERLAND else navy.fields(home, army, standing)
    fields = [_targets(order_id, home, besieged), troops, home.land(), LORD, *more]
    kind = OrderKind(order_id, fields, "sea" if order_id in BY_SEA else "war")
    if aim == "support":
        fields[1] = replace(troops, optional=True, least=0)
        fields.insert(2, home.goods(LAND_GOODS, optional=True))
        kind.repeatable = True
        return kind
    if aim == "attack":
        fields.append(_GENOCIDE)
    else:
        kind.claims, kind.repeatable = {"raid@{target}": ""}, True
    fields += plan_fields(home.tables.war.battle, "plan")
    kind.closed = unless(not hindrance, hindrance)
    return kind


def marching(navy: Navy, tables: Sequence[str] = ()) -> Part:
    orders = [
        OrderRule(order_id, partial(_offer, navy, order_id), partial(_march, navy), combat=True)
        for order_id in AIMS
        if order_id != "support"
    ]
    offer, combat = partial(_offer, navy, "support"), navy.support_is_combat
    return Part(
        tables=tables,
        orders=[*orders, OrderRule("support", offer, partial(_support, navy), combat)],
        hooks=[hooks.HOUSE_FALLS(_house_falls)],
    )
