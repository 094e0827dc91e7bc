"""The bot's advisers on lord creation, recruiting and the economy."""

from collections.abc import Mapping
from typing import Any

from ..model.state import Land
from ..realm.briefing import food_bill
from ..realm.economy import worker_yield
from ..realm.upkeep import fauna
from ..war.marches import own_road
from .campaign import ferry_fare
from .plan import Plan

_FAVOURITE_SKILLS = {
    "standard": (
        "strong_seed",
        "strong_seed",
        "long_lived",
        "general",
        "tactician",
        "economist",
        "agronomist",
    ),
    "raider": ("raider", "pirate", "general", "tactician", "admiral", "retinue", "tyrant", "drillmaster"),
    "trader": ("economist", "technologist", "diplomat", "seer", "intriguer", "architect"),
    "dynast": ("strong_seed", "long_lived", "patriarch", "beloved", "paranoid"),
}
_HEARD_OF = {skill for skills in _FAVOURITE_SKILLS.values() for skill in skills}
_USUAL_RECRUITS = ("infantry", "cavalry", "mounted_infantry", "ship")
# Soldiers kept at the lord's seat when no campaign asks for more.
_STANDING_ARMY = {"standard": 6, "raider": 8, "trader": 4, "dynast": 5}
_RAW_KEPT = 8
_RICH = 40
# In these first rounds a land without soldiers is in more danger than one without stores.
_OPENING = 3
_RESTLESS = 2
# More soldiers starve than fall in battle, so the barns should hold so many rounds' rations.
_ROUNDS_STORED = 5
_LEAST_CONVOY = 4
# More gold than this finds nothing to buy.
_HOARD = 30
_PETTY_CASH = 3
_ATTACKS = ("attack", "sea_attack", "assault", "tunnel_assault")


def found_house(plan: Plan) -> None:
    geo = plan.rules.geo
    skills = [skill for skill in _FAVOURITE_SKILLS[plan.temper] if skill in plan.rules.starting_skills]
    # No temper has heard of the organiser's own skills, so each is as likely as all its favourites.
    skills += [skill for skill in plan.rules.starting_skills if skill not in _HEARD_OF] * max(1, len(skills))

    def appeal(land: str) -> float:
        near_crown = land in geo.crown or any(other in geo.crown for other in geo.borders[land])
        return plan.rng.random() * 3 + len(geo.borders[land]) / 2 + near_crown

    lands = sorted(plan.council.open_lands, key=appeal, reverse=True)
    plan.add("found_house", lands=lands, skill=plan.rng.choice(skills or plan.rules.starting_skills))


def feed_first(plan: Plan) -> None:
    for land in plan.view.lands.values():
        if plan.view.round > 1:
            bill = food_bill(plan.council, land)
            spare = max(0, plan.left("food", land.id) - bill)
            omen = plan.council.omen
            lost = land.food * (omen.food_lost or 0) // 100 + (min(land.pm, spare) if omen.famine else 0)
            plan.reserve("food", bill + lost, land.id)
    plan.reserve("gold", _census_money(plan))
    if plan.view.round == 1 and plan.temper == "raider":
        plan.policies["keep_cargo"] = True


def _census_money(plan: Plan) -> int:
    return sum(plan.rules.size(land).census for land in plan.view.lands)


def _eaten(plan: Plan, troops: Mapping[str, int]) -> int:
    return sum(plan.rules.units[kind].upkeep * count for kind, count in troops.items())


def _from(plan: Plan, land: Land, *kinds: str) -> list[dict[str, Any]]:
    return [
        args for kind in kinds for args in plan.given(kind) if args.get("land", plan.council.seat) == land.id
    ]


def _next_bill(plan: Plan, land: Land) -> int:
    """What the stores must give each round, once this round's orders and all training are done."""
    units = plan.rules.units
    outside = plan.council.upkeep(land.id) - sum(units[u.kind].upkeep for u in plan.council.at_home(land.id))
    leaving = sum(
        _eaten(plan, args.get("troops", {})) for args in _from(plan, land, "attack", "sea_attack", "sail")
    )
    inside = (
        plan.council.upkeep(land.id)
        - outside
        - leaving
        + sum(units[new.kind].upkeep for new in land.recruits)
    )
    inside += sum(
        _eaten(plan, args["troops"]) for args in _from(plan, land, "train", "rush_training", "hire")
    )
    for args in plan.given("support"):
        arriving = (args["target"] == land.id) - (args.get("land", plan.council.seat) == land.id)
        inside += arriving * _eaten(plan, args.get("troops", {}))
    # In the editions where armies march for rounds, they eat double on the way.
    marches = {post for post, march in plan.view.war.marches.items() if march.aim == "attack"}
    outside += sum(units[u.kind].upkeep for u in plan.view.units if u.home == land.id and u.post in marches)
    return max(0, inside - fauna(plan.rules, land)) + outside + leaving * (1 + (not plan.is_open("sail")))


def lay_in_provisions(plan: Plan) -> None:
    """A conquered land's barns are bare, so food follows the army; it stays home if the land holds out."""
    view = plan.view
    falling = [
        land for land, face in view.world.items() if face.besieger == view.player and face.approval < 2
    ]
    struck = [args["target"] for kind in _ATTACKS for args in plan.given(kind)]
    struck += [
        m.target for m in view.war.marches.values() if m.aim == "attack" and m.sea_left + m.land_left < 2
    ]
    for target in dict.fromkeys([*struck, *falling]):
        if target in view.lands:
            continue
        plan.add("gather_food", land=target)
        for land in plan.rules.geo.borders[target]:
            if land in view.lands and not view.lands[land].besieger and plan.left("food", land) > 0:
                food = min(plan.left("food", land), 2 * plan.council.upkeep(land))
                if food and plan.add("support", target=target, goods={"food": food}, land=land):
                    plan.reserve("food", -food, land)


def keep_back_food(plan: Plan) -> None:
    """One harvest in six fails, so next round's rations are not for spending."""
    for land in plan.view.lands.values():
        plan.reserve("food", food_bill(plan.council, land), land.id)


def send_convoys(plan: Plan) -> None:
    """A war is fought from ravaged lands, so the rich ones feed them."""
    lands = [land for land in plan.view.lands.values() if not land.besieger]
    own = [land.id for land in lands]
    for land in lands:
        short = _next_bill(plan, land) - plan.left("food", land.id) - land.apm // 2
        for donor in sorted(own, key=lambda donor: -plan.left("food", donor)):
            food = min(short, plan.left("food", donor))
            if donor == land.id or food < _LEAST_CONVOY:
                continue
            by_road = own_road(plan.rules.geo, own, donor, land.id)
            if by_road or (ferry_fare(plan, 1) is not None and plan.left("gold") > _LEAST_CONVOY):
                way = {} if by_road else {"ferry": True}
                short -= food * plan.add("support", target=land.id, goods={"food": food}, land=donor, **way)


def _room(plan: Plan, land: Land) -> int:
    """How many more mouths the land can feed for some rounds to come."""
    unused_fauna = max(0, fauna(plan.rules, land) - plan.council.upkeep(land.id) - len(land.recruits))
    surplus = plan.left("food", land.id)
    # Where armies march for rounds on double rations, they need full barns behind them.
    is_thrifty = plan.rules.tables.war.travel and plan.view.round > _OPENING
    # The workers of a restless land often refuse.
    fifths = 3 if not is_thrifty else 2 if land.approval > _RESTLESS else 1
    harvest = land.pm * worker_yield(plan.rules, land, "food", "") * fifths // 5
    if surplus < (0 if is_thrifty else -harvest // 2):
        return unused_fauna
    return unused_fauna + max(0, harvest + max(0, surplus) // 4 - _next_bill(plan, land))


def _lacking(plan: Plan, land: Land) -> tuple[int, int]:
    """Soldiers and ships short of what is wanted."""
    kinds = [
        unit.kind
        for unit in plan.view.units
        # A rich land does not wait for those who are away.
        if unit.home == land.id and not (unit.post and land.pm > _RICH and unit.kind in plan.rules.soldiers)
    ]
    kinds += [new.kind for new in land.recruits]
    ships = sum(kind in plan.rules.ships for kind in kinds)
    soldiers = sum(kind in plan.rules.soldiers for kind in kinds)
    standing = min(_STANDING_ARMY[plan.temper] + plan.view.round // 3, land.pm // 2)
    wanted = max(plan.wanted_soldiers.get(land.id, 0), standing)
    wanted_ships = max(plan.wanted_ships.get(land.id, 0), land.pine > 0)
    return wanted - soldiers, max(wanted_ships - ships, min(plan.ships_short, land.pine))


def recruit(plan: Plan) -> None:
    if plan.council.bonus("elite_rerolls") and plan.view.policies["drill"] != "infantry":
        plan.policies["drill"] = "infantry"
    for land in plan.view.lands.values():
        for special in plan.rules.of_rank("special"):
            plan.add("upgrade", troops={special: 1}, land=land.id)
        if land.besieger:
            continue
        soldiers, ships = _lacking(plan, land)
        can_count = plan.left("gold") >= 0
        room = min(_room(plan, land), plan.left("apm", land.id) - (2 if can_count else 3 * land.pm // 4))
        for kind in plan.rules.of_rank("regular"):
            is_ship = kind in plan.rules.ships
            is_wanted = kind not in _USUAL_RECRUITS and room > 0 and (ships if is_ship else soldiers) > 0
            if is_wanted and plan.chance(50) and plan.add("train", troops={kind: 1}, land=land.id):
                room, ships, soldiers = room - 1, ships - is_ship, soldiers - (not is_ship)
        for _ in range(ships if plan.ships_short > 0 else min(ships, room)):
            room -= plan.add("train", troops={"ship": 1}, land=land.id)
        if soldiers > 0 and room > 1 and plan.left("raw", land.id) >= _RAW_KEPT and plan.chance(20):
            horse = "cavalry" if plan.chance(60) else "mounted_infantry"
            room -= 2 * plan.add("train", troops={horse: 1}, land=land.id)
        count = min(soldiers, room, plan.left("raw", land.id), plan.left("recruits", land.id))
        if count > 0:
            hurry = plan.left("raw", land.id) >= 2 * count + _RAW_KEPT and plan.left("food", land.id) >= count
            if not (hurry and plan.add("rush_training", troops={"infantry": count}, land=land.id)):
                plan.add("train", troops={"infantry": count}, land=land.id)
        if plan.left("food", land.id) < 0 or room <= count:
            # No mercenaries either.
            plan.wanted_soldiers.pop(land.id, None)


def put_to_work(plan: Plan) -> None:
    plan.reserve("gold", -_census_money(plan))
    for land in plan.view.lands.values():
        plan.reserve("food", -food_bill(plan.council, land), land.id)
        bill, stores = _next_bill(plan, land), max(0, plan.left("food", land.id))
        if land.halite and stores + fauna(plan.rules, land) > 10:
            plan.add("salt", amount=plan.rules.tables.economy.food_per_halite, land=land.id)
        workers = plan.left("apm", land.id)
        broke = plan.left("gold") < plan.rules.size(land.id).census
        well_stocked = stores >= 3 * bill + land.pm // 4 and plan.left("raw", land.id) >= _RAW_KEPT
        must_tax = broke and (workers * 3 <= land.pm or (stores >= bill and land.pm - workers > 3))
        is_idle = well_stocked and plan.left("gold") < _HOARD and not _seeks_pine(plan, land)
        must_tax |= plan.ships_short > 0 and plan.left("gold") < _PETTY_CASH and stores >= 2 * bill
        if (land.besieger or must_tax or is_idle) and plan.add("tax", land=land.id):
            continue
        if land.pm - land.apm + plan.view.workforce[land.id] - workers >= 3 and plan.add(
            "census", land=land.id
        ):
            plan.reserve("apm", workers - land.pm + land.apm - plan.view.workforce[land.id], land.id)
        margin = 10 if plan.left("raw", land.id) > _RAW_KEPT // 2 else 4
        _gather(plan, land, _ROUNDS_STORED * bill + margin - stores, starving=stores < bill)


def _seeks_pine(plan: Plan, land: Land) -> bool:
    """One worker finds it as often as twenty."""
    return plan.ships_short > 0 and plan.rules.unique_good(land.terrain) == "pine"


def _gather(plan: Plan, land: Land, food_wanted: int, starving: bool) -> None:
    workers = max(0, plan.left("apm", land.id))
    each = worker_yield(plan.rules, land, "food", plan.view.event)
    farmers = min(workers, max(0, -(-food_wanted // each)))
    farmers = max(farmers, workers - max(1, 3 * _RAW_KEPT - plan.left("raw", land.id)))
    if not starving and plan.left("raw", land.id) < _RAW_KEPT // 2:
        farmers = min(farmers, workers - workers // 4)
    if workers > 1 and _seeks_pine(plan, land):
        farmers = min(farmers, workers - 1)
    if farmers:
        plan.add("gather_food", workers=farmers, land=land.id)
    if workers > farmers:
        plan.add("gather_raw", workers=workers - farmers, land=land.id)
