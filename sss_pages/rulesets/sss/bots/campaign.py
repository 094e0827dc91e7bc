"""Advice on conquest: pick the lands that victory needs, gather armies, and strike when the odds are good."""

from bisect import bisect_left
from collections import Counter
from dataclasses import dataclass

from ..core.rules import tally
from ..intrigue.api import own_level
from ..war.fleets import fleet_post
from ..war.force import SHAKEN
from ..war.marches import along_own_roads, own_road
from ..war.siege import siege_post
from .plan import Plan
from .race import counts, is_coveted, is_eager, is_race_for_lands, lands_lacking, leader, worth
from .reckoning import INFANTRY, Counts, berths, edge, likely_garrison, party, power, size

# The lead in mean total that each temper wants before it attacks.
_CAUTION: dict[str, float] = {"standard": 3, "raider": 1, "trader": 5, "dynast": 5}
_LARGEST_ARMY = 64
_LAST_GAMBLE = 8
_HASTE = 6
# An army that is gathered for one land turns to another only if that is so much easier.
_WINDFALL = 2
_SAFE_LEAD = 10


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
    for args in plan.given("open_route"):
        taken.update(plan.rules.geo.coasts[args["land"]])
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


def _caution(plan: Plan, target: str) -> float:
    """For the land that would win the game, any bot takes risks, and more as time runs out."""
    lateness = plan.view.round / plan.rules.tables.round_limit
    usual = _CAUTION[plan.temper]
    if is_race_for_lands(plan):
        usual = min(usual, 1 - _HASTE * lateness)
    if lands_lacking(plan, plan.view.player) > 1 or not counts(plan, target):
        return usual
    return min(usual, _LAST_GAMBLE * (1 - 2 * lateness))


def _soldiers_needed(plan: Plan, target: str) -> int:
    lord = bool(plan.council.bonus("land_dice"))
    sizes = range(2, _LARGEST_ARMY + 1, 2)
    enough = bisect_left(
        sizes[:-1], _caution(plan, target), key=lambda n: edge(plan, {INFANTRY: n}, target, lord)
    )
    return sizes[enough]


def _targets(plan: Plan) -> list[str]:
    view = plan.view
    busy = {march.target for march in view.war.marches.values()} | view.war.bogged.keys()
    busy |= {args["target"] for kind in ("attack", "sea_attack") for args in plan.given(kind)}
    lands = [
        land
        for land in plan.council.foreign_lands
        if not view.world[land].besieger and land not in busy
        if view.world[land].owner not in plan.spared or is_coveted(plan, land)
    ]
    # Of like lands the first is taken. In the map's order, neighbours would all go for the same one.
    plan.rng.shuffle(lands)
    return lands


def _objective(plan: Plan, bases: list[str], targets: list[str]) -> Objective | None:
    view, geo = plan.view, plan.rules.geo
    fleet = berths(plan, tally(unit for unit in view.units if unit.kind in plan.rules.ships))
    armies = Counter(unit.home for unit in view.units if unit.kind in plan.rules.soldiers and not unit.post)
    harvests = {
        base: sum(view.lands[land].pm for land in along_own_roads(geo, bases, base)) for base in bases
    }
    best: tuple[float, Objective] | None = None
    for target in targets if bases else ():
        soldiers, prize = _soldiers_needed(plan, target), worth(plan, target)
        for base in (view.lands[land] for land in bases):
            by_sea = target not in geo.borders[base.id]
            seas = geo.seas_crossed(base.id, target) if by_sea else 0
            if seas is None:
                continue
            cost = soldiers - armies[base.id] / 2 + 3 * seas - prize
            if by_sea:
                # A land that cannot feed the army will never raise it.
                cost += max(0, 2 * soldiers - harvests[base.id]) / 3
            if by_sea and not plan.rules.tables.war.travel:
                cost += max(0, soldiers - fleet - 5 * base.pine) * (0.7 if base.terrain == "forest" else 1.2)
            if best is None or cost < best[0]:
                best = cost, Objective(target, base.id, by_sea, soldiers)
    return best[1] if best else None


def wage_war(plan: Plan) -> None:
    plan.foes += filter(None, [leader(plan)])
    _relieve(plan)
    _leave_hungry_ports(plan)
    _reinforce(plan)
    own = [land.id for land in plan.view.lands.values() if not land.besieger]
    bases, targets = own, _targets(plan)
    goal = _objective(plan, bases, targets)
    _use_embarked(plan, goal)
    while goal:
        _pursue(plan, goal)
        # A fleet on the map serves one war at a time.
        if not is_eager(plan) or not plan.rules.tables.war.travel:
            break
        bases = [land for land in bases if not own_road(plan.rules.geo, own, land, goal.base)]
        targets.remove(goal.target)
        goal = _objective(plan, bases, targets)


def _pursue(plan: Plan, goal: Objective) -> None:
    plan.wanted_soldiers[goal.base] = goal.soldiers + 2
    if is_eager(plan) and not (goal.by_sea and plan.rules.tables.war.travel is None):
        # A rich land raises the next army too.
        plan.wanted_soldiers[goal.base] += plan.view.lands[goal.base].pm // 4
    if goal.by_sea and ferry_fare(plan, goal.soldiers) is None:
        _want_ships(plan, goal)
    army = fit_troops(plan, goal.base)
    owner = plan.view.world[goal.target].owner
    if owner and is_coveted(plan, goal.target):
        plan.foes.append(owner)
    if owner in plan.spared:
        marched = False
    elif not goal.by_sea:
        marched = _attack(plan, "attack", goal.target, goal.base, army)
    elif plan.is_open("sail"):
        marched = _sail_against(plan, goal, army)
    else:
        marched = _voyage_against(plan, goal, army)
    if not marched and not _take_windfall(plan, goal, army):
        _gather(plan, goal)
        if 4 * size(army) >= 3 * goal.soldiers:
            plan.reserve("gold", (goal.by_sea and ferry_fare(plan, goal.soldiers + 2)) or 0)
            # Keeping food back makes the steward lay in more for the campaign.
            plan.reserve(
                "food", 2 * goal.soldiers if plan.rules.tables.war.travel else goal.soldiers, goal.base
            )


def ships_lacking(plan: Plan, soldiers: int, homes: list[str]) -> int:
    """To carry so many, beyond those that these lands have or are building."""
    view, ships = plan.view, plan.rules.ships
    kinds = [unit.kind for unit in view.units if unit.home in homes]
    kinds += [new.kind for land in homes for new in view.lands[land].recruits]
    room = berths(plan, Counter(kind for kind in kinds if kind in ships))
    return -(-(soldiers - room) // max(1, berths(plan, {ships[0]: 1})))


def _want_ships(plan: Plan, goal: Objective) -> None:
    plan.wanted_ships[goal.base] = ships_lacking(plan, goal.soldiers, [])
    # Ships that are not on the map serve their own land alone.
    homes = [goal.base] if plan.rules.tables.war.travel else list(plan.view.lands)
    plan.ships_short = max(plan.ships_short, ships_lacking(plan, goal.soldiers, homes))


def _can_land(plan: Plan, army: Counts, sea: str, target: str) -> bool:
    """Ships are too rare to risk: they must outnumber the guard's, and bring enough to hold the shore."""
    view, rules = plan.view, plan.rules
    fleets, owner = view.war.fleets.get(sea, {}), view.world[target].owner
    neutral = rules.tables.war.neutral.garrison[rules.geo.lands[target].size]
    guard = (
        size(fleets.get(owner, {})) if owner else sum(n for kind, n in neutral.items() if kind in rules.ships)
    )
    ships = -ships_lacking(plan, 0, list(view.lands))
    return ships >= guard and 3 * size(army) >= 2 * size(likely_garrison(plan, target))


def _take_windfall(plan: Plan, goal: Objective, army: Counts) -> bool:
    """An army that waits for ships or recruits takes a weak neighbour meanwhile."""
    if not is_eager(plan) or not army or plan.given("sail"):
        return False
    return any(
        _attack(plan, "attack", target, goal.base, army)
        for target in _targets(plan)
        if target in plan.rules.geo.borders[goal.base]
        and edge(plan, army, target, False) >= _CAUTION[plan.temper] + _WINDFALL
    )


def _attack(plan: Plan, kind: str, target: str, base: str, army: Counts, **more: object) -> bool:
    lord = lord_is_free(plan, base)
    if not army or plan.view.round == 1 or edge(plan, army, target, lord) < _caution(plan, target):
        return False
    units = plan.rules.units
    upkeep = sum(units[unit].upkeep * count for unit, count in army.items())
    travel = plan.rules.tables.war.travel
    terrains = {plan.view.world[target].terrain, plan.view.world[base].terrain}
    delayed = travel is not None and (kind == "sea_attack" or bool(terrains & travel.slow_terrain.keys()))
    # On the way it eats double, and a harvest may fail.
    if delayed and plan.left("food", base) < upkeep + max(upkeep, 2 * upkeep - plan.view.lands[base].pm):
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
    if not _can_land(plan, army, min(shores, key=lambda shore: geo.sea_steps(quay, shore)), goal.target):
        return False
    if quay in shores:
        return _attack(plan, "sea_attack", goal.target, goal.base, army, sea=quay)
    lord = lord_is_free(plan, goal.base)
    ready = bool(army) and edge(plan, army, goal.target, lord) >= _caution(plan, goal.target)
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
            if edge(plan, army, land, lord) >= _caution(plan, land) - 1 and _can_land(plan, army, sea, land)
        ]
        ports = [land.id for land in view.lands.values() if not land.besieger and geo.coasts[land.id]]
        if weak:
            target = max(weak, key=lambda land: (worth(plan, land), goal is not None and land == goal.target))
            plan.add("sea_attack", target=target, sea=sea, lord=lord)
        elif ports:
            course = _towards(plan, sea, [coast for port in ports for coast in geo.coasts[port]])
            port = next((port for port in ports if course in geo.coasts[port]), None)
            plan.add("sail", target=course, sea=sea, lord=lord, **({"ashore": port} if port else {}))


def _leave_hungry_ports(plan: Plan) -> None:
    """Ships are fed by the land that they took, whose barns are bare."""
    view, geo = plan.view, plan.rules.geo
    ports = [land for land in view.lands.values() if not land.besieger and geo.coasts[land.id]]
    for sea in ships_by_sea(plan) if plan.is_open("sail") else ():
        homes = {unit.home for unit in view.units if unit.sea == sea}
        hungry = [land for land in ports if land.id in homes and plan.left("food", land.id) + land.apm < 2]
        havens = [
            (plan.left("food", land.id), land.id, coast)
            for land in ports
            for coast in geo.coasts[land.id]
            if geo.sea_steps(sea, coast) <= 1 and plan.left("food", land.id) > 0
        ]
        if hungry and havens:
            _, haven, coast = max(havens)
            plan.add("sail", target=coast, sea=sea, ashore=haven, land=hungry[0].id)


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


def _reinforce(plan: Plan) -> None:
    """Most sieges are lost to a sally."""
    view = plan.view
    for place in view.war.sieges:
        camp = tally(u for u in view.units if u.post == siege_post(place) and u.kind in plan.rules.soldiers)
        sally = power(plan, likely_garrison(plan, place), "", "attack")
        if power(plan, camp, "", "field") >= sally + _SAFE_LEAD or plan.given("lift_siege"):
            continue
        for base in plan.rules.geo.borders[place]:
            if base in view.lands and not view.lands[base].besieger and (army := fit_troops(plan, base)):
                plan.add("attack", target=place, troops=army, land=base)


def _relieve(plan: Plan) -> None:
    """Marches to the lord's besieged lands, and to one whose fall would win the game for a rival."""
    view, ahead = plan.view, leader(plan)
    for place, seen in view.war.besiegers_seen.items():
        is_decisive = ahead and view.world[place].besieger == ahead and counts(plan, place)
        if place not in view.lands and not is_decisive:
            continue
        terrain = view.world[place].terrain
        for base in plan.rules.geo.borders[place]:
            army = fit_troops(plan, base) if base in view.lands and not view.lands[base].besieger else {}
            if army and power(plan, army, terrain, "attack") > power(plan, seen.troops, terrain, "field"):
                plan.add("attack", target=place, troops=army, land=base)
