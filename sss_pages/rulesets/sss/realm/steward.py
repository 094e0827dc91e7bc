"""The bot's advisers on lord creation, recruiting and the economy."""

from ..core.part import Part
from ..core.plan import Plan
from ..core.state import Land
from .briefing import food_bill
from .economy import worker_yield
from .upkeep import fauna

_FAVOURITE_SKILLS = {
    "standard": ("general", "tactician", "economist", "retinue", "long_lived", "agronomist", "drillmaster"),
    "raider": ("raider", "pirate", "general", "tactician", "admiral", "retinue", "tyrant"),
    "trader": ("economist", "technologist", "diplomat", "seer", "intriguer", "architect"),
    "dynast": ("strong_seed", "long_lived", "patriarch", "beloved", "paranoid"),
}
# Soldiers kept in a land when no campaign asks for more.
_STANDING_ARMY = {"standard": 8, "raider": 10, "trader": 5, "dynast": 6}
_RAW_KEPT = 8


def _found(plan: Plan) -> None:
    geo = plan.rules.geo
    skills = [skill for skill in _FAVOURITE_SKILLS[plan.temper] if skill in plan.rules.starting_skills]

    def appeal(land: str) -> float:
        near_crown = land in geo.crown or any(other in geo.crown for other in geo.borders[land])
        return plan.rng.random() * 3 + len(geo.borders[land]) / 2 + near_crown

    lands = sorted(geo.lands, key=appeal, reverse=True)
    plan.add("found_house", lands=lands, skill=plan.rng.choice(skills or plan.rules.starting_skills))


def _feed_first(plan: Plan) -> None:
    for land in plan.view.lands.values():
        if plan.view.round > 1:
            plan.reserve("food", food_bill(plan.council, land), land.id)
    if plan.view.round == 1 and plan.temper == "raider":
        plan.policies["keep_cargo"] = True


def _future_bill(plan: Plan, land: Land) -> int:
    """What the land's stores must give each round once everyone in training has arrived."""
    units = plan.rules.units
    ordered = [
        (kind, count)
        for order in ("train", "rush_training", "hire")
        for args in plan.given(order)
        if args.get("land", plan.council.seat) == land.id
        for kind, count in args.get("troops", {}).items()
    ]
    coming = sum(units[new.kind].upkeep for new in land.recruits) + sum(
        units[k].upkeep * n for k, n in ordered
    )
    away = any(unit.post for unit in plan.view.units if unit.home == land.id)
    eaten = plan.council.upkeep(land.id) + coming
    return max(food_bill(plan.council, land), eaten - (0 if away else fauna(plan.rules, land)))


def _spare_food(plan: Plan, land: Land) -> int:
    """How many more mouths the land can feed for some rounds to come."""
    harvest = land.pm * worker_yield(plan.rules, land, "food", "") * 3 // 4
    eaten = plan.council.upkeep(land.id) + len(land.recruits)
    return harvest + fauna(plan.rules, land) + (land.food + land.salted) // 4 - eaten


def _lacking(plan: Plan, land: Land) -> tuple[int, int]:
    """Soldiers and ships short of what is wanted."""
    kinds = [unit.kind for unit in plan.view.units if unit.home == land.id] + [
        new.kind for new in land.recruits
    ]
    ships = sum(kind in plan.rules.ships for kind in kinds)
    soldiers = sum(kind in plan.rules.soldiers for kind in kinds)
    wanted = max(plan.wanted_soldiers.get(land.id, 0), _STANDING_ARMY[plan.temper] + plan.view.round // 2)
    wanted_ships = max(plan.wanted_ships.get(land.id, 0), land.pine > 0)
    return wanted - soldiers, wanted_ships - ships


def _recruit(plan: Plan) -> None:
    for land in plan.view.lands.values():
        for special in plan.rules.of_rank("special"):
            plan.add("upgrade", troops={special: 1}, land=land.id)
        if land.besieger:
            continue
        soldiers, ships = _lacking(plan, land)
        can_count = plan.left("gold") >= plan.rules.size(land.id).census
        room = min(_spare_food(plan, land), plan.left("apm", land.id) - (2 if can_count else land.pm // 2))
        for _ in range(min(ships, room)):
            room -= plan.add("train", troops={"ship": 1}, land=land.id)
        raw = plan.left("raw", land.id)
        if soldiers > 0 and room > 1 and raw >= _RAW_KEPT and plan.chance(20):
            horse = "cavalry" if plan.chance(60) else "mounted_infantry"
            room -= 2 * plan.add("train", troops={horse: 1}, land=land.id)
        count = min(soldiers, room, plan.left("raw", land.id), plan.left("recruits", land.id))
        if count > 0:
            hurry = plan.left("raw", land.id) >= 2 * count + _RAW_KEPT // 2
            if not (hurry and plan.add("rush_training", troops={"infantry": count}, land=land.id)):
                plan.add("train", troops={"infantry": count}, land=land.id)


def _keep_census_money(plan: Plan) -> None:
    plan.reserve("gold", _census_money(plan))


def _census_money(plan: Plan) -> int:
    return sum(plan.rules.size(land).census for land in plan.view.lands)


def _work(plan: Plan) -> None:
    plan.reserve("gold", -_census_money(plan))
    for land in plan.view.lands.values():
        if land.halite and plan.left("food", land.id) + fauna(plan.rules, land) > 10:
            plan.add("salt", amount=plan.rules.tables.economy.food_per_halite, land=land.id)
        bill, stores = _future_bill(plan, land), plan.left("food", land.id)
        census = plan.rules.size(land.id).census
        workers = plan.left("apm", land.id)
        broke = plan.left("gold") < census
        rich_in_goods = stores >= 2 * bill + 4 and plan.left("raw", land.id) >= _RAW_KEPT
        must_tax = broke and (workers * 2 <= land.pm or (stores >= bill and land.pm - workers > 2))
        if (land.besieger or must_tax or rich_in_goods) and plan.add("tax", land=land.id):
            continue
        if land.pm - workers >= 3 and plan.add("census", land=land.id):
            plan.reserve("apm", workers - land.pm, land.id)
        _gather(plan, land, 2 * bill + 3 - stores)


def _gather(plan: Plan, land: Land, food_wanted: int) -> None:
    workers = plan.left("apm", land.id)
    each = worker_yield(plan.rules, land, "food", plan.view.event)
    farmers = min(workers, max(0, -(-food_wanted // each)))
    if plan.left("raw", land.id) >= 2 * _RAW_KEPT:
        farmers = workers - 1
    elif farmers == workers > 4 and plan.left("food", land.id) > 0:
        farmers -= 2
    if farmers > 0:
        plan.add("gather_food", workers=farmers, land=land.id)
    if workers > max(0, farmers):
        plan.add("gather_raw", workers=workers - max(0, farmers), land=land.id)


STEWARD = Part(
    advisers=[(1, _found), (10, _feed_first), (11, _keep_census_money), (40, _recruit), (70, _work)]
)
