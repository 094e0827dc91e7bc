"""The sea in v2.1: ships stand on the map, and either move or strike."""

from collections.abc import Iterator, Mapping, Sequence

from sss_pages.api import Budget, Choice, Field, Order, OrderKind, text
from sss_pages.rulesets.shared.offers import plain_choices, unless

from ..core import hooks
from ..core.council import Council
from ..core.offers import LORD, MOST_UNITS, Army, Home, Ids, budget, choice, house_field, shared
from ..core.part import OrderRule, Part, Policy
from ..core.rules import tally
from ..core.turn import Turn
from ..core.world import World
from ..model.state import Unit
from ..model.war_state import Mission
from .clash import Clash
from .encounters import encounters_of
from .force import (
    HOMEWARD,
    KEPT_AT_SEA,
    SHAKEN,
    Force,
    capacity,
    is_ship,
    send_home,
    settle,
    ships_of,
    troops_of,
)
from .marches import Navy, enough_ships, lapse_for_troops, marchers, marching
from .plans import plan_fields
from .relief import blockaders
from .storm import drown_excess, weather_storm
from .treachery import is_forbidden, strike

# Reaches any sea, and strikes any fleet.
FULL_SPEED = 3


def fleet_post(sea: str) -> str:
    """The post of troops and lords aboard. Ships need none: their `sea` says where they are."""
    return f"fleet:{sea}"


def fleet_in(world: World, player: str, sea: str) -> Force:
    house = world.houses[player]
    units = [unit for unit in house.units if unit.sea == sea]
    return Force(player, units, house.lord_post == fleet_post(sea))


def _launch(turn: Turn, unit: Unit) -> None:
    if not is_ship(turn, unit):
        unit.sea = ""
    elif not unit.sea and (coasts := turn.geo.coasts[unit.home]):
        unit.sea = next((sea for sea in turn.policy(unit.owner, "launch_seas") if sea in coasts), coasts[0])


def _free_afloat(turn: Turn, player: str, sea: str) -> list[Unit]:
    return [
        unit
        for unit in turn.houses[player].units
        if unit.sea == sea and unit.post in ("", fleet_post(sea))
        if unit.id not in turn.jobs and "listed" not in unit.marks
    ]


def _speed(turn: Turn, ships: list[Unit]) -> int:
    return FULL_SPEED if turn.omen.fair_wind else min(turn.rules.units[ship.kind].speed for ship in ships)


def _reaches(turn: Turn, ships: list[Unit], steps: int) -> bool:
    speed = _speed(turn, ships)
    return steps <= speed or speed >= FULL_SPEED


def _nearest_first(turn: Turn, order: Order, seas: Sequence[str], goal: str = "") -> list[str]:
    """Among seas equally near the goal, those where troops wait aboard or can board come first."""
    loaded = {unit.sea for unit in turn.houses[order.player].units if unit.post == fleet_post(unit.sea)}
    manned = turn.geo.coasts[order["land"]] if order.get("troops") else loaded
    return sorted(seas, key=lambda sea: (turn.geo.sea_steps(sea, goal or sea), sea not in manned))


def _squadron(
    turn: Turn, order: Order, seas: Sequence[str], *, whole: bool = False
) -> tuple[Force, str] | None:
    """The ships, troops and lord for an order, from the first of `seas` that has ships for it.

    Troops already aboard go first; then others board from `land`, if it is on that sea. If the order names
    no ships it takes the `whole` fleet, or else as few as it needs.
    """
    if turn.omen.storm:
        turn.log.lapsed(order, "storm")
        return None
    land, wanted = turn.lands[order["land"]], order.get("troops", {})
    for sea in [sea for sea in seas if order.get("sea", sea) == sea]:
        afloat = _free_afloat(turn, order.player, sea)
        at_quay = sea in turn.geo.coasts[land.id] and not land.besieger
        aboard = troops_of(turn, afloat)
        boarding = marchers(turn, order, land) if at_quay else []
        free = ships_of(turn, afloat)
        everyone = whole and not any(kind in turn.rules.ships for kind in wanted)
        ships = free if everyone else enough_ships(turn, free, order, len(aboard) + len(boarding))
        if ships:
            if order.kind not in ("sail", "support"):
                aboard = [unit for unit in aboard if SHAKEN not in unit.marks]
            troops = [*aboard, *turn.casualties(order.player, boarding)[::-1]][: capacity(turn, ships)]
            return Force(order.player, [*troops, *ships]), sea
    turn.log.lapsed(order, "no_ships_in_reach")
    return None


def _take_lord(turn: Turn, order: Order, force: Force, sea: str) -> None:
    """A lord aboard goes if he is told to, or if he would be left with no ship."""
    player, land = order.player, turn.lands[order["land"]]
    if turn.houses[player].lord_post == fleet_post(sea):
        staying = [
            ship for ship in ships_of(turn, fleet_in(turn, player, sea).units) if ship not in force.units
        ]
        force.lord = (order["lord"] or not staying) and player not in turn.lord_jobs
        if force.lord:
            turn.lord_jobs[player] = order.kind
    elif order["lord"] and sea in turn.geo.coasts[land.id] and not land.besieger:
        force.lord = turn.assign_lord(player, land, order.kind)


def _put_aboard(turn: Turn, force: Force, sea: str) -> None:
    for unit in force.units:
        unit.sea, unit.post = sea, "" if is_ship(turn, unit) else fleet_post(sea)
    if force.lord:
        turn.houses[force.owner].lord_post = fleet_post(sea)


def _embark(turn: Turn, order: Order, mission: Mission) -> Force | None:
    geo, supports = turn.geo, mission.aim == "support"
    seas = geo.coasts[mission.origin if supports else mission.target]
    found = _squadron(turn, order, _nearest_first(turn, order, seas))
    if found is None:
        return None
    force, sea = found
    land = turn.lands[mission.origin]
    if land.besieger if supports else not troops_of(turn, force.units):
        lapse_for_troops(turn, order, land)
        return None
    coasts = geo.coasts[mission.target]
    if supports and coasts and (port := turn.lands[mission.target]).besieger:
        # Support is no combat order here, so it cannot give battle at sea.
        coasts = [coast for coast in coasts if not blockaders(turn, port, coast).units]
        if not coasts:
            turn.log.lapsed(order, "support_blockaded", target=port.id)
            return None
    goal = min(coasts, key=lambda other: geo.sea_steps(sea, other), default="")
    if not goal or not _reaches(turn, ships_of(turn, force.units), geo.sea_steps(sea, goal)):
        turn.log.lapsed(order, "too_far")
        return None
    _take_lord(turn, order, force, sea)
    _put_aboard(turn, force, goal)
    force.mission, mission.sea, mission.wind = mission, goal, turn.omen.fair_wind
    return force


def _homeward(turn: Turn, force: Force, place: str, sea: str) -> None:
    """Troops go home if they can walk there or it is on this sea; the rest stay aboard."""

    def near(home: str) -> bool:
        return sea in turn.geo.coasts[home] or home in turn.geo.borders.get(place, ())

    for unit in troops_of(turn, force.units):
        unit.sea, unit.post = ("", "") if near(unit.home) else (sea, fleet_post(sea))
    house = turn.houses[force.owner]
    if force.lord and not near(house.seat):
        house.lord_post = fleet_post(sea)


def _sail(turn: Turn, order: Order) -> None:
    geo, goal = turn.geo, order["target"]
    seas = _nearest_first(turn, order, [sea for sea in geo.seas if sea != goal], goal)
    # Ships already in the target sea can only take on troops or land them, so they are the last choice.
    found = _squadron(turn, order, [*seas, goal], whole=True)
    if found is None:
        return
    force, sea = found
    if not _reaches(turn, ships_of(turn, force.units), geo.sea_steps(sea, goal)):
        turn.log.lapsed(order, "too_far")
        return
    _take_lord(turn, order, force, sea)
    turn.assign(force.units, order.kind)
    _put_aboard(turn, force, goal)
    if sea != goal:
        ships = tally(ships_of(turn, force.units))
        turn.log.public("fleet_sailed", house=order.player, origin=sea, target=goal, ships=ships)
    turn.log.done(order, "sailed", troops=tally(force.units))
    if "ashore" in order.args:
        port = turn.lands[order["ashore"]]
        if port.owner == order.player and not port.besieger:
            settle(turn, force, port)
        else:
            turn.log.reduced(order, "stayed_aboard", target=port.id)


def _attack_fleet(turn: Turn, order: Order) -> None:
    geo, goal = turn.geo, order["target"]
    enemy = fleet_in(turn, order["house"], goal)
    if not ships_of(turn, enemy.units):
        turn.log.lapsed(order, "fleet_gone")
        return
    if is_forbidden(turn, order.player, order["house"]):
        turn.log.lapsed(order, "oath_binds")
        return
    found = _squadron(turn, order, _nearest_first(turn, order, geo.seas, goal), whole=True)
    if found is None:
        return
    force, sea = found
    # A strike takes a point of speed of its own.
    if not _reaches(turn, ships_of(turn, force.units), geo.sea_steps(sea, goal) + 1):
        turn.log.lapsed(order, "too_far")
        return
    _take_lord(turn, order, force, sea)
    turn.assign(force.units, order.kind, away=True)
    _put_aboard(turn, force, sea)
    wind, plan = turn.omen.fair_wind, order.get("plan", {})
    force.mission = Mission(order.player, "attack", sea, goal, sea, wind=wind, plan=plan)
    strike(turn, order.player, order["house"], text("oath.how.fleet", land=goal))
    fight_at_sea(Clash(turn, force, enemy, goal, at_sea=True))
    send_home(turn, force, goal, sea)


def fight_at_sea(clash: Clash) -> None:
    outcome = clash.fight(encounters_of(clash.turn.rules).at_sea).outcome
    told = {"defender_destroyed": "sea_battle_won", "attacker_destroyed": "sea_battle_lost"}
    clash.tell(told.get(outcome, "sea_battle_broken_off"))


def meet_storm(turn: Turn) -> None:
    if not turn.omen.storm:
        return
    for player in turn.state.initiative:
        sheltered = {sea for land in turn.lands_of(player) for sea in turn.geo.coasts[land.id]}
        for sea in turn.geo.seas:
            if sea not in sheltered and (sunk := weather_storm(turn, fleet_in(turn, player, sea), sea, {})):
                turn.log.public("fleet_wrecked", house=player, sea=sea, lost=sunk)


def count_berths(turn: Turn) -> None:
    """Ships may have been sold, spent or starved. Those left without one swim home if they can."""
    for player in turn.state.initiative:
        house = turn.houses[player]
        for sea in dict.fromkeys(unit.sea for unit in house.units if unit.post and unit.sea):
            units = fleet_in(turn, player, sea).units
            troops = troops_of(turn, units)
            excess = len(troops) - capacity(turn, units)
            if excess <= 0:
                continue
            ports = [place for place in turn.geo.shores(sea) if not turn.lands[place].besieger]
            for unit in [unit for unit in troops if unit.home in ports][:excess]:
                unit.sea = unit.post = ""
            drown_excess(turn, player, fleet_in(turn, player, sea).units, sea)
        kind, _, sea = house.lord_post.partition(":")
        if kind == "fleet" and not fleet_in(turn, player, sea).units:
            refuge = turn.refuge(player)
            house.seat, house.lord_post = refuge.id if refuge else house.seat, ""


@shared
def _embarking(army: Army) -> Field:
    units = [_drawn_from(kind, "{land}") for kind in army.present_first()]
    units += [_drawn_from(kind, "fleet") for kind in army.rules.ships]
    return Field("troops", "counts", "unit", units, most=MOST_UNITS, optional=True, label="embarking")


@shared
def _drawn_from(kind: str, place: str) -> Choice:
    return Choice(kind, {f"{{item}}@{place}": 1})


def _fields(home: Home, army: Army, standing: int = 0) -> Sequence[Field]:
    return [_embarking(army), choice("sea", "land", home.geo.seas, optional=True)]


def _hindrance(council: Council) -> str:
    if council.omen.storm:
        return "storm_at_sea"
    return "" if council.army.has_ships or any(unit.sea for unit in council.view.units) else "no_ships"


@shared
def _offer_sail(home: Home, army: Army, hindrance: str) -> OrderKind:
    troops, sea = _fields(home, army)
    ports = [Choice(land, when={"target": home.geo.coasts[land]}) for land in home.lands]
    ashore = Field("ashore", "choice", "land", ports, optional=True)
    target = home.target(home.geo.seas, label="target_sea")
    fields = [target, troops, home.land(), LORD, sea, ashore]
    return OrderKind("sail", fields, "sea", closed=unless(not hindrance, hindrance))


@shared
def _offer_attack_fleet(home: Home, army: Army, rivals: Ids, hindrance: str) -> OrderKind:
    troops, sea = _fields(home, army)
    target = home.target(home.geo.seas, label="target_sea")
    fields = [house_field(rivals), target, troops, home.land(), LORD, sea]
    fields += plan_fields(home.tables.war.battle, "plan")
    return OrderKind("attack_fleet", fields, "sea", closed=unless(not hindrance, hindrance))


def _budgets(council: Council) -> Mapping[str, Budget]:
    view = council.view
    ready = [unit.kind for unit in view.units if not unit.post and "listed" not in unit.marks]
    ready += [new.kind for land in view.lands.values() for new in land.recruits if new.ready <= view.round]
    budgets = {
        f"{kind}@fleet": budget("budget.fleet", ready.count(kind), unit=kind) for kind in council.rules.ships
    }
    if view.lord_post.startswith("fleet:"):
        budgets["lord"] = budget("budget.lord", 1)
    return budgets


def _offer_launch_seas(home: Home) -> Field:
    seas = home.geo.seas
    return Field("launch_seas", "list", "land", plain_choices(*seas), most=len(seas))


def _faults(world: World) -> Iterator[str]:
    for house in world.houses.values():
        for sea in world.geo.seas:
            units = fleet_in(world, house.id, sea).units
            if len(troops_of(world, units)) > capacity(world, units):
                yield f"{house.id} has more troops than berths in {sea}"
        for unit in troops_of(world, house.units):
            if unit.post.startswith("fleet:") != bool(unit.sea) and not unit.post.startswith("siege:"):
                yield f"unit {unit.id} is both aboard and ashore"


MARCHES = marching(Navy(_embark, _fields, _hindrance, support_is_combat=False))
FLEETS = Part(
    orders=[
        OrderRule("sail", lambda c: _offer_sail(c.home, c.army, _hindrance(c)), _sail, combat=True),
        OrderRule(
            "attack_fleet",
            lambda c: _offer_attack_fleet(c.home, c.army, c.rivals, _hindrance(c)),
            _attack_fleet,
            combat=True,
        ),
    ],
    policies=[Policy("launch_seas", [], _offer_launch_seas)],
    hooks=[hooks.UNIT_JOINED(_launch), HOMEWARD(_homeward), KEPT_AT_SEA(_put_aboard)],
    budgets=_budgets,
    faults=_faults,
)
