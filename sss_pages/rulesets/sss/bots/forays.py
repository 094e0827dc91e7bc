"""Advice on everything short of conquest: raids, arson, sea fights and pirates."""

from ..intrigue.api import own_level
from ..war.encounters import ARCHER
from .campaign import fit_troops, ships_by_sea
from .plan import Plan
from .race import is_race_for_lands
from .reckoning import berths, party, size

_RAIDING_PARTY = 5
_RAIDING_SEASON = 4


def _prey(plan: Plan, places: list[str], strength: int) -> list[str]:
    """Rivals' lands, and for a strong party the Wild Lands; neutrals always lie in ambush."""
    view, wild = plan.view, plan.rules.tables.war.wild
    return [
        place
        for place in places
        if (place in plan.council.rival_lands and not view.world[place].besieger)
        or (wild and place in plan.rules.geo.wilds and strength >= _RAIDING_PARTY)
    ]


def raid(plan: Plan) -> None:
    view, geo = plan.view, plan.rules.geo
    # Where many lands must be won, an army is worth more than loot.
    if is_race_for_lands(plan) and view.round > _RAIDING_SEASON and not plan.chance(5, raider=40):
        return
    for land in view.lands.values():
        troops = party(plan, fit_troops(plan, land.id), _RAIDING_PARTY + 2)
        if land.besieger or size(troops) < 3 or not plan.chance(25, raider=60, trader=10, dynast=12):
            continue
        lord = view.seat == land.id and plan.left("lord") > 0 and not view.dying
        if near := _prey(plan, geo.borders[land.id], size(troops)):
            target = plan.rng.choice(near)
            kinds = ["raid", "raid"]
            if target in view.world:
                kinds += ["deep_raid", *(["slave_hunt"] if plan.is_open("slave_hunt") else [])]
            lord = lord and bool(plan.council.bonus("raid_dodge"))
            plan.add(plan.rng.choice(kinds), target=target, troops=troops, land=land.id, lord=lord)
        else:
            _sea_raid(plan, land.id, troops, lord and bool(plan.council.bonus("sea_raid_dodge")))


def _sea_raid(plan: Plan, land: str, troops: dict[str, int], lord: bool) -> None:
    geo = plan.rules.geo
    fleets = ships_by_sea(plan)
    on_map = plan.is_open("sail")
    sea = next((sea for sea in geo.coasts[land] if sea in fleets), "")
    ships = fleets.get(sea, {}) if on_map else plan.troops(land, plan.rules.ships)
    seas = [sea] if on_map else geo.coasts[land]
    troops = party(plan, troops, berths(plan, ships))
    coasts = [place for place, coast in geo.coasts.items() if any(sea in coast for sea in seas)]
    if troops and (targets := _prey(plan, coasts, size(troops))):
        where = {"sea": sea} if on_map else {}
        plan.add("sea_raid", target=plan.rng.choice(targets), troops=troops, land=land, lord=lord, **where)


def hunt_fleets(plan: Plan) -> None:
    view = plan.view
    for sea, ships in ships_by_sea(plan).items():
        weaker = [
            house
            for house, theirs in view.war.fleets.get(sea, {}).items()
            if house != view.player and size(theirs) < size(ships)
        ]
        if weaker and plan.ships_short <= 0 and plan.chance(15, raider=40, trader=0):
            tactics = {"sea_tactics": ["cut_line"]}
            plan.add("attack_fleet", house=plan.rng.choice(weaker), target=sea, sea=sea, plan=tactics)


def burn(plan: Plan) -> None:
    view, geo = plan.view, plan.rules.geo
    for target in plan.options("arson", "target"):
        plan.add("arson", target=target)
    for target in plan.options("start_arson", "target"):
        for land in view.lands.values():
            troops = {} if target == land.id else plan.troops(land.id)
            fuel = plan.left("peat", land.id) + troops.get(ARCHER, 0)
            needed = plan.rules.tables.war.arson.fire.get(geo.lands[target].size, 1)
            in_reach = target == land.id or (troops and target in geo.borders[land.id])
            if in_reach and fuel >= needed and target not in view.war.fires and plan.chance(10, raider=50):
                plan.add("start_arson", target=target, land=land.id, **({"troops": troops} if troops else {}))


def use_pirates(plan: Plan) -> None:
    """Comes after the spies' advice, since pirates may want a land scouted first."""
    view, rule = plan.view, plan.rules.tables.war.pirate_raid
    near = any(view.war.pirates in plan.rules.geo.coasts[land] for land in view.lands)
    if near and plan.left("gold") > 6 and plan.chance(30):
        plan.add("steer_fleet")
    if rule is None or not plan.is_open("pirate_raid"):
        return
    targets = [args["target"] for kind, args in plan.orders if kind.startswith("scout")]
    if own_level(plan.council, "sea") >= rule.anywhere_from:
        targets = list(plan.council.rival_lands)
    if targets and plan.chance(50, raider=80):
        plan.add("pirate_raid", target=plan.rng.choice(targets))
