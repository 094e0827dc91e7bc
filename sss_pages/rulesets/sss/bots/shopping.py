"""The bot's advisers on mercenaries, markets, favours and buildings."""

from ..intrigue.api import own_level, present, seen_keeper
from ..intrigue.far import SHIP, far_reached
from ..intrigue.mercenaries import PIRATE, SHIELDED
from ..model.state import Land
from .plan import Plan
from .plots import foe, spare_gold

FOOT = "merc_infantry"
_USUAL_HIRES = (FOOT, "merc_cavalry", "merc_mounted_infantry", PIRATE)
# Food or raw goods beyond this are a surplus.
_PLENTY = 14


def _open_lands(plan: Plan) -> list[Land]:
    closing = {args.get("land", plan.council.seat) for args in plan.given("close_borders")}
    return [land for land in plan.view.lands.values() if not land.besieger and land.id not in closing]


def _soldiers(plan: Plan, land: Land) -> int:
    kinds = [unit.kind for unit in plan.view.units if unit.home == land.id] + [
        new.kind for new in land.recruits
    ]
    return sum(kind in plan.rules.soldiers for kind in kinds)


def _mouths(plan: Plan, land: Land) -> int:
    """How many more soldiers the land's harvest and stores can feed."""
    harvest = land.pm * (2 if "fertile" in land.traits else 1) * 2 // 3 + 10 * ("fauna" in land.traits)
    return harvest + land.food // 4 - plan.council.upkeep(land.id) - len(land.recruits)


def hire_troops(plan: Plan) -> None:
    for land in plan.view.lands.values():
        wanted = plan.wanted_soldiers.get(land.id, 0) - _soldiers(plan, land)
        if plan.left("gold") > 14 or (plan.temper == "raider" and plan.view.round > 1):
            wanted = max(wanted, 2)
        count = min(wanted, _mouths(plan, land), plan.left("hires"), plan.left("gold"))
        if count <= 0 or land.besieger or (plan.view.round > 3 and plan.left("food", land.id) < 0):
            continue
        unusual = [kind for kind in plan.options("hire", "troops") if kind not in _USUAL_HIRES]
        if any(plan.chance(50) and plan.add("hire", troops={kind: 1}, land=land.id) for kind in unusual):
            continue
        if count > 3 and plan.left("die@merc") > 2:
            plan.add("hire", troops={FOOT: count}, land=land.id, burn=True)
        elif not (
            count > 1
            and spare_gold(plan) > 10
            and plan.add("hire", troops={"merc_cavalry": count // 2}, land=land.id)
        ):
            # The infantry may be sold out, which a lord cannot know beforehand.
            is_scarce = FOOT in plan.rules.tables.intrigue.mercenaries.stock and plan.chance(40)
            if not (is_scarce and plan.add("hire", troops={"merc_mounted_infantry": count}, land=land.id)):
                plan.add("hire", troops={FOOT: count}, land=land.id)


def poach_troops(plan: Plan) -> None:
    rival, seat = foe(plan), plan.council.seat
    # Where it burns a die, it is worth trying less often.
    percent = 10 if plan.rules.tables.intrigue.pools else 40
    if rival and seat and plan.view.round > 3 and plan.left("gold") >= 2 and plan.chance(percent):
        wishes = {FOOT: max(1, min(3, _mouths(plan, plan.view.lands[seat])))}
        plan.add("poach_mercs", house=rival, troops=wishes, budget=3, land=seat)


def sell_surplus(plan: Plan) -> None:
    for land in _open_lands(plan):
        for good in ("raw", "food"):
            kept = _PLENTY + (2 * plan.council.upkeep(land.id) if good == "food" else 0)
            if plan.left(good, land.id) > kept and not plan.given("guild_trade"):
                plan.reserve(good, kept // 2, land.id)
                any(plan.add("guild_trade", buy={"gold": n}, pay=good, land=land.id) for n in (3, 2, 1))
                plan.reserve(good, -(kept // 2), land.id)


def market_lands(plan: Plan) -> list[Land]:
    far = plan.rules.geo.far
    near = (land for land in _open_lands(plan) if far in plan.linked_to(land.id))
    return [land for land in near if far in plan.supplied_from(land.id)]


def reach_market(plan: Plan) -> None:
    far = plan.rules.geo.far
    if far and not far_reached(plan.council) and plan.chance(5, trader=40):
        any(plan.add("open_route", target=far, land=land.id) for land in _open_lands(plan))


def shop_afar(plan: Plan) -> None:
    stock = plan.view.intrigue.far_stock
    for land in market_lands(plan)[:1] if stock else ():
        place = land.id
        if stock.get("pine") and not land.pine and spare_gold(plan) > 4 and plan.chance(30):
            plan.add("far_trade", buy={"pine": 1}, land=place)
        if stock.get("food", 0) > 3 and plan.left("food", place) < 4:
            if plan.left("raw", place) >= 8:
                plan.add("far_barter", buy={"food": 3}, give={"raw": 6}, land=place)
            else:
                plan.add("far_trade", buy={"food": 3}, land=place)
        if _mouths(plan, land) > 1 and spare_gold(plan) > 0 and plan.chance(30):
            plan.add("hire", troops={PIRATE: 1}, land=place)
        if stock.get("people", 0) >= 100 and spare_gold(plan) > 9 and plan.chance(5, raider=40):
            plan.add("buy_people", land=place)
        if land.pm > 20 and plan.left("gold") < 2 and plan.chance(5, raider=30):
            plan.add("sell_people", land=place)
        if (
            plan.left(SHIP, place) > plan.wanted_ships.get(place, 0)
            and not plan.wanted_ships
            and plan.ships_short <= 0
            and spare_gold(plan) < 3
            and plan.chance(30)
        ):
            plan.add("sell_ship", land=place)
        elif stock.get(SHIP) and _wants_ship(plan, land):
            plan.add("buy_ship", land=place)


def _wants_ship(plan: Plan, land: Land) -> bool:
    ships = sum(unit.home == land.id and unit.kind in plan.rules.ships for unit in plan.view.units)
    is_short = ships < max(1, plan.wanted_ships.get(land.id, 0))
    return is_short and bool(plan.rules.geo.coasts[land.id]) and spare_gold(plan) > 0


def court_factions(plan: Plan) -> None:
    for land in _open_lands(plan):
        if _wants_ship(plan, land) and plan.add("buy_ship", land=land.id):
            break
    if spare_gold(plan) > 6 and plan.chance(30):
        any(plan.add("raise_reputation", faction=faction) for faction in ("trade", "sea", "merc", "assassin"))
    bare = sum(unit.kind == FOOT and SHIELDED not in unit.marks for unit in plan.view.units)
    if bare and spare_gold(plan) > 2 and plan.chance(20):
        plan.add("merc_immunity", troops={FOOT: min(bare, 2)})


def sacrifice(plan: Plan) -> None:
    for place in plan.options("ritual", "land"):
        land = plan.view.lands[place]
        # Such a sacrifice costs no worker.
        if land.people % 100 >= present(plan.rules.tables.intrigue.wild).victims and plan.chance(50):
            plan.add("ritual", land=place)


def _fits(plan: Plan, land: Land, building: str) -> bool:
    council, view, geo = plan.council, plan.view, plan.rules.geo
    match building:
        case "monastery":
            return (
                any(own in route for own in view.lands for route in view.routes) and plan.temper == "dynast"
            )
        case "merc_base":
            hirelings = sum(plan.troops(land.id, plan.rules.of_rank("mercenary")).values())
            return hirelings >= present(council.tables.intrigue.buildings).base_mercenaries
        case "lighthouse":
            return geo.lands[land.id].island and plan.left(SHIP, land.id) > 0
        case "fair":
            reached = {view.world[place].owner for place in plan.supplied_from(land.id) & view.world.keys()}
            return len(council.rivals) > 1 and reached >= set(council.rivals)
    return spare_gold(plan) > 14 and own_level(council, "assassin") > 0


def put_up_buildings(plan: Plan) -> None:
    if plan.view.round > 3 and plan.chance(25, trader=50):
        for land in _open_lands(plan):
            if plan.left("food", land.id) > plan.council.upkeep(land.id):
                for building in plan.options("build", "building"):
                    if _fits(plan, land, building):
                        plan.add("build", building=building, land=land.id)


def use_buildings(plan: Plan) -> None:
    if len(plan.view.foreseen) < 2 and spare_gold(plan) > 4:
        plan.add("forecast", dice=3)
    if seen_keeper(plan.council, "monastery") == plan.council.player:
        # Beyond the few who keep workers idle, further daughters cost nothing.
        daughters = sum(kin.role == "daughter" for kin in plan.view.family.values())
        is_free = daughters >= plan.rules.tables.family.idle_daughters or plan.council.bonus(
            "daughters_ignored"
        )
        plan.policies["accept_daughters"] = bool(is_free) or plan.temper == "dynast"
    for daughter in plan.options("send_to_monastery", "daughter")[:1]:
        if daughter not in plan.view.betrothals or plan.chance(30):
            plan.add("send_to_monastery", daughter=daughter)
