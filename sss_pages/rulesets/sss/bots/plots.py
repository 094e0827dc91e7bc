"""The bot's advisers on lineage, spies, assassins and guards."""

from ..intrigue import levels, pools
from ..intrigue.watches import MOST_NESTED_ORDERS
from ..model.intrigue_state import CIVIL, COMBAT, ROOTLESS
from .plan import Plan
from .race import lands_lacking, leader, rival_in_the_way

_FAVOURITES = {
    "standard": (["assassin", "merc"], ["merc", "assassin"], ["merc", "trade"]),
    "raider": (["merc"], ["sea"], ["sea", "shadow"]),
    "trader": (["trade", "sea"], ["trade", "shadow"], ["sea", "trade"]),
    "dynast": (["assassin", "shadow"], ["shadow", "assassin"], ["assassin"]),
}
# Gold that is not spent on luxuries, so that soldiers can still be hired.
CUSHION = 3
# With more than this to spare, a bot can pay assassins round after round.
_WAR_CHEST = 8


def lineage_by_levels(plan: Plan) -> None:
    favourites = plan.rng.choice(_FAVOURITES[plan.temper])
    plan.add("lineage", **levels.spread(plan.rules.tables.intrigue, favourites[0], favourites))


def lineage_by_dice(plan: Plan) -> None:
    favourites = [*plan.rng.choice(_FAVOURITES[plan.temper]), "healer"]
    origin = ROOTLESS if plan.chance(15) else "healer" if plan.chance(10, dynast=40) else favourites[0]
    plan.add("lineage", **pools.spread(plan.rules.tables.intrigue, origin, favourites))


def spare_gold(plan: Plan) -> int:
    return plan.left("gold") - CUSHION


def foe(plan: Plan) -> str:
    """Whoever besieges the bot; else the leader, or the rival with most lands, a neighbour first."""
    world, own = plan.view.world, plan.view.lands
    besiegers = {land.besieger for land in own.values()}
    neighbours = {
        world[other].owner for land in own for other in plan.rules.geo.borders[land] if other in world
    }

    ahead = leader(plan)

    def danger(rival: str) -> tuple[bool, bool, int]:
        lands = sum(face.owner == rival for face in world.values())
        return rival in besiegers, rival == ahead, lands + (rival in neighbours)

    return max(plan.council.rivals, key=danger, default="")


def foe_land(plan: Plan) -> str:
    rival, own = foe(plan), plan.view.lands
    lands = [land for land in plan.council.rival_lands if plan.view.world[land].owner == rival]
    return max(
        lands, key=lambda land: any(other in own for other in plan.rules.geo.borders[land]), default=""
    )


def hire_guards(plan: Plan) -> None:
    seat, family = plan.council.seat, plan.view.family
    heirs = [person for person, kin in family.items() if kin.role == "son"]
    is_exposed = len(heirs) == 1 and not family[heirs[0]].guards
    if seat and is_exposed and plan.left("infantry", seat) > 4 and plan.chance(10, dynast=40):
        plan.add("guard", troops={"infantry": 1}, ward=heirs[0], land=seat)


def assassinate(plan: Plan) -> None:
    """A house with no heir can be poisoned out of the game; one with a single heir can be left so."""
    if (rival := rival_in_the_way(plan)) and spare_gold(plan) > _WAR_CHEST:
        sons = plan.view.houses[rival].sons
        for son in sons[:2]:
            plan.add("kill_son", son=son)
        if len(sons) < 2:
            plan.add("poison", house=rival)
        return
    rival = foe(plan)
    if not rival or spare_gold(plan) < 2 or not plan.chance(10, dynast=25, trader=5):
        return
    sons = plan.view.houses[rival].sons
    burn = {"burn": True} if plan.left("die@assassin") > 2 else {}
    if len(sons) == 1:
        plan.add("kill_son", son=sons[0], **burn)
    elif not sons:
        plan.add("poison", house=rival, **burn)


def send_spies(plan: Plan) -> None:
    target, planted = foe_land(plan), plan.view.intrigue.ties.planted
    wanted = 3 if plan.left("gold") > 15 else 2
    if target and planted.get(target, 0) < wanted and spare_gold(plan) >= 3 and plan.chance(25, dynast=45):
        plan.add("plant_spy", target=target)
    for land in planted:
        if land not in plan.view.lands and plan.chance(70):
            kind = plan.rng.choice(
                ("scout_orders", "scout_orders", "scout_troops", "scout_terrain", "scout_resources")
            )
            lists = {"list": COMBAT if plan.chance(65) else CIVIL} if kind == "scout_orders" else {}
            plan.add(kind, target=land, **lists)


def hunt_spies(plan: Plan) -> None:
    seat = plan.council.seat
    hunters = plan.left("infantry", seat) if seat else 0
    if hunters > 2 and plan.view.round > 4 and spare_gold(plan) > 8 and plan.chance(10):
        plan.add("spy_hunt", troops={"infantry": hunters}, land=seat)


def make_feints(plan: Plan) -> None:
    """It is free in a round with no other combat orders."""
    is_quiet = not any(plan.rules.orders[kind].combat for kind, _ in plan.orders)
    if is_quiet and plan.chance(15):
        plan.add("feint", troops={"infantry": 1})


def prepare_answers(plan: Plan) -> None:
    """Idle troops lie in wait if the watched land raids, and raid it if its army marches elsewhere."""
    kept = [{kind: args} for kind, args in plan.orders if kind != "feint"]
    ambushing = {args.get("land", plan.council.seat) for args in plan.given("ambush")}
    idle = [land for land in plan.view.lands if plan.troops(land) and land not in ambushing]
    for watched in plan.options("alternative", "target") if len(kept) < MOST_NESTED_ORDERS else ():
        near = [land for land in idle if land in plan.rules.geo.borders[watched]]
        for land in (near or idle)[:1] if plan.is_open("ambush") else ():
            ambush = [*kept, {"ambush": {"troops": plan.troops(land), "land": land}}]
            for seen in ("raid", "deep_raid", "sea_raid"):
                plan.add("alternative", target=watched, seen=seen, aimed=land, instead=ambush)
        aimed_there = [
            order for order in kept if any(args.get("target") == watched for args in order.values())
        ]
        if raids := [order for order in aimed_there if order.keys() & {"raid", "deep_raid", "sea_raid"}]:
            plan.add(
                "alternative", target=watched, seen="ambush", instead=[o for o in kept if o not in raids]
            )
        elif near and watched in plan.options("raid", "target") and not aimed_there:
            raid = [*kept, {"raid": {"target": watched, "troops": plan.troops(near[0]), "land": near[0]}}]
            for seen in ("attack", "sea_attack", "support"):
                plan.add("alternative", target=watched, seen=seen, instead=raid)


def match_levies(plan: Plan) -> None:
    """If a watched rival raises troops, a hireling is taken on too."""
    kept = [{kind: args} for kind, args in plan.orders if kind not in ("feint", "alternative")]
    can_hire = "merc_infantry" in plan.options("hire", "troops") and plan.left("hires") > 0
    for watched in (
        plan.options("alternative", "target") if can_hire and len(kept) < MOST_NESTED_ORDERS else ()
    ):
        if CIVIL in plan.view.intrigue.ties.watches[watched]:
            instead = [*kept, {"hire": {"troops": {"merc_infantry": 1}}}]
            for seen in ("train", "rush_training", "hire"):
                plan.add("alternative", target=watched, seen=seen, instead=instead)


def use_powers(plan: Plan) -> None:
    view, rival = plan.view, foe(plan)
    is_heirless = not any(kin.role == "son" for kin in view.family.values())
    if view.dying or (is_heirless and view.round > 8):
        plan.add("prolong_life")
    if plan.left("gold") < CUSHION and view.round > 1:
        plan.add("guild_gift")
    is_hunted = lands_lacking(plan, view.player) <= 1 and spare_gold(plan) > _WAR_CHEST
    is_bare = not view.purse.get("antidote")
    if is_bare and (is_hunted or (is_heirless and spare_gold(plan) > 0 and plan.chance(20))):
        plan.add("buy_antidote")
    if view.lord not in view.intrigue.ties.examined and spare_gold(plan) > 8 and plan.chance(10, dynast=30):
        plan.add("examine", dice=2)
    if not view.purse.get("payoff") and spare_gold(plan) > 6 and plan.chance(10, trader=30):
        plan.add("buy_payoff")
    if not rival or view.round < 4:
        return
    if not view.intrigue.ties.traitors and spare_gold(plan) > 7 and plan.chance(15, raider=30):
        plan.add("buy_traitor", house=rival)
    if plan.chance(8):
        plan.add("shadow_watch", target=foe_land(plan))
    if view.round > 8 and plan.chance(8):
        plan.add("slay_elite", house=rival)
    if view.routes and not plan.given("trade") and plan.chance(3, raider=10):
        plan.add("close_sea_routes")
