"""Advice on conquest: pick one land to take, gather an army beside it, and strike when the odds are good."""

from bisect import bisect_left
from collections import Counter
from dataclasses import dataclass

from ..core.rules import tally
from ..intrigue.api import own_level
from ..war.fleets import fleet_post
from ..war.force import SHAKEN
from ..war.marches import own_road
from .plan import Plan
from .reckoning import INFANTRY, Counts, berths, edge, party, power, size

# The lead in mean total that each temper wants before it attacks.
_CAUTION: dict[str, float] = {"standard": 3, "raider": 1, "trader": 5, "dynast": 5}
_CROWN_WORTH = 9
_LARGEST_ARMY = 32


@dataclass(frozen=True, slots=True)
class Objective:
    target: str
    base: str
    by_sea: bool
    soldiers: int


def fit_troops(plan: Plan, land: str) -> dict[str, int]:
    """Free soldiers who did not flee last round."""
    shaken = Counter(unit.kind for unit in plan.council.at_home(land) if SHAKEN in unit.marks)
    return dict(Counter(plan.troops(land)) - shaken)


def lord_is_free(plan: Plan, land: str) -> bool:
    """A lord who is away fathers no children, so he goes only if he helps or has an heir."""
    view = plan.view
    helps = plan.council.bonus("land_dice") or len(view.houses[view.player].sons) > 1
    return (
        bool(helps) and view.seat == land and plan.left("lord") > 0 and not view.lord_post and not view.dying
    )


def ships_by_sea(plan: Plan) -> dict[str, dict[str, int]]:
    """Ships on the map that no siege holds and no order of this plan has taken."""
    taken = {args.get("sea") for kind, args in plan.orders if kind != "ambush"}
    ships = [
        u for u in plan.view.units if u.sea and not u.post and u.sea not in taken and "listed" not in u.marks
    ]
    return {
        sea: tally(unit for unit in ships if unit.sea == sea) for sea in dict.fromkeys(u.sea for u in ships)
    }


def ferry_fare(plan: Plan, troops: int) -> int | None:
    travel = plan.rules.tables.war.travel
    fare = travel.ferry_gold.get(str(own_level(plan.council, "sea"))) if travel else None
    return None if fare is None or travel is None else fare * -(-troops // travel.ferry_load)


def _soldiers_needed(plan: Plan, target: str) -> int:
    lord = bool(plan.council.bonus("land_dice"))
    sizes = range(2, _LARGEST_ARMY + 1, 2)
    enough = bisect_left(
        sizes[:-1], _CAUTION[plan.temper], key=lambda n: edge(plan, {INFANTRY: n}, target, lord)
    )
    return sizes[enough]


def _objective(plan: Plan) -> Objective | None:
    view, geo = plan.view, plan.rules.geo
    fleet = berths(plan, tally(unit for unit in view.units if unit.kind in plan.rules.ships))
    armies = Counter(unit.home for unit in view.units if unit.kind in plan.rules.soldiers)
    busy = {march.target for march in view.war.marches.values()} | view.war.bogged.keys()
    bases = [land for land in view.lands.values() if not land.besieger]
    crowns = sum(land in geo.crown for land in view.lands)
    best: tuple[float, Objective] | None = None
    for target in plan.council.foreign_lands:
        if view.world[target].besieger or target in busy or view.world[target].owner in plan.spared:
            continue
        soldiers = _soldiers_needed(plan, target)
        for base in bases:
            by_sea = target not in geo.borders[base.id]
            seas = geo.seas_crossed(base.id, target) if by_sea else 0
            if seas is None:
                continue
            cost = soldiers - armies[base.id] / 2 + 3 * seas
            if by_sea and ferry_fare(plan, soldiers) is None:
                cost += max(0, soldiers - fleet - 5 * base.pine) * (0.6 if base.terrain == "forest" else 1.5)
            cost -= _CROWN_WORTH * (1 + crowns / 2) * (target in geo.crown)
            if best is None or cost < best[0]:
                best = cost, Objective(target, base.id, by_sea, soldiers)
    return best[1] if best else None


def wage_war(plan: Plan) -> None:
    _relieve(plan)
    goal = _objective(plan)
    _use_embarked(plan, goal)
    if goal is None:
        return
    plan.wanted_soldiers[goal.base] = goal.soldiers + 2
    if goal.by_sea and ferry_fare(plan, goal.soldiers) is None:
        plan.wanted_ships[goal.base] = -(-goal.soldiers // max(1, berths(plan, {plan.rules.ships[0]: 1})))
    army = fit_troops(plan, goal.base)
    if not goal.by_sea:
        marched = _attack(plan, "attack", goal.target, goal.base, army)
    elif plan.is_open("sail"):
        marched = _sail_against(plan, goal, army)
    else:
        marched = _voyage_against(plan, goal, army)
    if not marched:
        _gather(plan, goal)
        if 4 * size(army) >= 3 * goal.soldiers:
            # Keeping food back makes the steward lay in more for the campaign.
            plan.reserve("food", goal.soldiers, goal.base)


def _attack(plan: Plan, kind: str, target: str, base: str, army: Counts, **more: object) -> bool:
    lord = lord_is_free(plan, base)
    if not army or plan.view.round == 1 or edge(plan, army, target, lord) < _CAUTION[plan.temper]:
        return False
    units = plan.rules.units
    upkeep = sum(units[unit].upkeep * count for unit, count in army.items())
    travel = plan.rules.tables.war.travel
    terrains = {plan.view.world[target].terrain, plan.view.world[base].terrain}
    delayed = travel is not None and (kind == "sea_attack" or bool(terrains & travel.slow_terrain.keys()))
    if delayed and plan.left("food", base) < upkeep:
        return False
    if not plan.add(kind, target=target, troops=dict(army), land=base, lord=lord, **more):
        return False
    food = plan.left("food", base)
    if delayed:
        plan.reserve("food", 3 * upkeep, base)
    elif not plan.view.world[target].owner and kind == "attack" and food > 0:
        plan.add("support", target=target, goods={"food": min(food, upkeep)}, land=base)
    return True


def _voyage_against(plan: Plan, goal: Objective, army: Counts) -> bool:
    room = berths(plan, plan.troops(goal.base, plan.rules.ships))
    fare = ferry_fare(plan, size(army))
    if room < size(army) and fare is not None and fare <= plan.left("gold"):
        return _attack(plan, "sea_attack", goal.target, goal.base, army, ferry=True)
    if not _attack(plan, "sea_attack", goal.target, goal.base, party(plan, army, room)):
        return False
    for kind, count in plan.troops(goal.base, plan.rules.ships).items():
        plan.reserve(kind, count, goal.base)
    return True


def _towards(plan: Plan, sea: str, seas: list[str]) -> str:
    """The next sea on the way to any of `seas`."""
    geo = plan.rules.geo
    steps = (sea, geo.next_sea(sea), geo.next_sea(sea, -1))
    return min(steps, key=lambda step: min(geo.sea_steps(step, other) for other in seas))


def _sail_against(plan: Plan, goal: Objective, army: Counts) -> bool:
    geo, fleets = plan.rules.geo, ships_by_sea(plan)
    shores = geo.coasts[goal.target]
    quay = min(
        geo.coasts[goal.base],
        key=lambda sea: (min(geo.sea_steps(sea, shore) for shore in shores), -size(fleets.get(sea, {}))),
    )
    plan.policies["launch_seas"] = [quay]
    for sea in fleets:
        if sea != quay:
            plan.add("sail", target=_towards(plan, sea, [quay]), sea=sea, land=goal.base)
    army = party(plan, army, berths(plan, fleets.get(quay, {})))
    if quay in shores:
        return _attack(plan, "sea_attack", goal.target, goal.base, army, sea=quay)
    lord = lord_is_free(plan, goal.base)
    ready = bool(army) and edge(plan, army, goal.target, lord) >= _CAUTION[plan.temper]
    course = _towards(plan, quay, shores)
    return ready and plan.add("sail", target=course, troops=army, sea=quay, land=goal.base, lord=lord)


def _use_embarked(plan: Plan, goal: Objective | None) -> None:
    """Troops at sea land on the best coast that they can take, or else make for home."""
    view, geo = plan.view, plan.rules.geo
    for sea in ships_by_sea(plan):
        aboard = [unit for unit in view.units if unit.post == fleet_post(sea)]
        lord = view.lord_post == fleet_post(sea)
        if not aboard and not lord:
            continue
        army = tally(unit for unit in aboard if SHAKEN not in unit.marks)
        weak = [
            land
            for land in geo.shores(sea)
            if army and land not in view.lands and not view.world[land].besieger
            if edge(plan, army, land, lord) >= _CAUTION[plan.temper] - 1
        ]
        ports = [land.id for land in view.lands.values() if not land.besieger and geo.coasts[land.id]]
        if weak:
            target = max(weak, key=lambda land: (land in geo.crown, goal is not None and land == goal.target))
            plan.add("sea_attack", target=target, sea=sea, lord=lord)
        elif ports:
            course = _towards(plan, sea, [coast for port in ports for coast in geo.coasts[port]])
            port = next((port for port in ports if course in geo.coasts[port]), None)
            plan.add("sail", target=course, sea=sea, lord=lord, **({"ashore": port} if port else {}))


def _gather(plan: Plan, goal: Objective) -> None:
    """Brings the lord, and troops that the base can feed, from the lands behind it."""
    view, geo = plan.view, plan.rules.geo
    own = [land.id for land in view.lands.values() if not land.besieger]
    base = view.lands[goal.base]
    short = goal.soldiers + 2 - size(plan.troops(goal.base))
    for land in own:
        if land == goal.base or not own_road(geo, own, land, goal.base):
            continue
        troops = party(plan, plan.troops(land), max(0, min(short, 2 * base.pm)))
        food = min(plan.left("food", land), 2 * size(troops) + plan.council.upkeep(goal.base) // 2)
        cargo = {
            good: n
            for good, n in {"food": food, "pine": goal.by_sea * plan.left("pine", land)}.items()
            if n > 0
        }
        lord = bool(plan.council.bonus("land_dice")) and lord_is_free(plan, land)
        load = {
            name: value for name, value in {"troops": troops, "goods": cargo, "lord": lord}.items() if value
        }
        if load and plan.add("support", target=goal.base, land=land, **load):
            short -= size(troops)


def _relieve(plan: Plan) -> None:
    """Marches to the lord's besieged lands."""
    view = plan.view
    for place, seen in view.war.besiegers_seen.items():
        if place not in view.lands:
            continue
        terrain = view.world[place].terrain
        for base in plan.rules.geo.borders[place]:
            army = fit_troops(plan, base) if base in view.lands and not view.lands[base].besieger else {}
            if army and power(plan, army, terrain, "attack") > power(plan, seen.troops, terrain, "field"):
                plan.add("attack", target=place, troops=army, land=base)
