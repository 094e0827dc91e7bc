"""Advice on defending lands, and on sieges from either side of the wall."""

from ..core.ambushes import always_in_ambush
from ..core.rules import tally
from ..model.state import Land
from ..model.war_state import Siege
from ..war.ambush import militia_room
from ..war.encounters import ARCHER, MILITIA
from ..war.siege import siege_post
from .plan import Plan
from .reckoning import INFANTRY, leadership, likely_garrison, party, power, size

_BOLD_MIX = {"outflank": 3, "breakthrough": 3, "envelop": 1}
_AMBUSH_SIZE = 3
# After so many rounds a siege is worth a costly assault.
_PATIENCE = 3
# A siege that began without a fight is not a siege by nobody.
_UNSEEN_BESIEGERS = {INFANTRY: 10}


def set_policies(plan: Plan) -> None:
    if plan.view.round != 1:
        return
    if plan.rules.tables.war.battle.land_tactics:
        plan.policies["attack_plan"] = {"mix": _BOLD_MIX, "sea_tactics": ["board"], "withdraw_after": 3}
        if plan.temper != "raider":
            # A small fleet is worth more afloat than lost to boarders.
            plan.policies["defence_plan"] = {"sea_tactics": ["withdraw"]}
        plan.policies["admit_garrisons"] = True
        plan.policies["accept_surrender"] = plan.temper != "raider" or plan.chance(70)
    plan.policies["fight_on"] = plan.temper == "raider"
    plan.policies["keep_captives"] = plan.temper == "raider"


def hold_out(plan: Plan) -> None:
    for land in plan.view.lands.values():
        if land.besieger:
            _under_siege(plan, land)
        elif militia := plan.left(MILITIA, land.id):
            plan.add("dismiss_militia", count=militia, land=land.id)


def _under_siege(plan: Plan, land: Land) -> None:
    view, place = plan.view, land.id
    garrison = plan.troops(place)
    seen = view.war.besiegers_seen.get(place)
    enemy = seen.troops if seen else _UNSEEN_BESIEGERS
    lord = leadership(plan) if view.seat == place and not view.lord_post else 0
    # A sally has surprise on its side.
    lead = power(plan, garrison, "", "attack") + lord + 4 - power(plan, enemy, "", "field")
    food = plan.left("food", place)
    doomed = land.approval <= 1 and food < 0
    ships = any(view.player in view.war.fleets.get(sea, ()) for sea in plan.rules.geo.coasts[place])
    if land.blockade and ships and not doomed and plan.chance(50):
        plan.add("sea_sally", land=place, **({"troops": garrison} if garrison else {}))
    elif garrison and lead >= (-6 if doomed else 0):
        plan.add("breakout", land=place)
    elif food < 0 and land.approval == 2 and len(view.lands) > 1 and plan.chance(60):
        plan.add("surrender", land=place)
    elif food < 0 and land.approval > 1 and plan.chance(50):
        plan.add("rations", land=place)
    else:
        guesses = ["collapse_tunnel", "pitch"] if plan.chance(50) else ["pitch"]
        if not any(plan.add(guess, land=place) for guess in guesses):
            plan.add("wait")
    spare = min(food, militia_room(plan.rules, land, plan.left(MILITIA, place)), plan.left("apm", place))
    if spare > 0:
        plan.add("call_militia", count=spare, land=place)
    for kind, count in plan.troops(place).items():
        plan.reserve(kind, count, place)


def press_sieges(plan: Plan) -> None:
    for place, siege in plan.view.war.sieges.items():
        _besiege(plan, place, siege)


def _besiege(plan: Plan, place: str, siege: Siege) -> None:
    view, rules = plan.view, plan.rules
    units = [unit for unit in view.units if unit.post == siege_post(place)]
    army = tally(unit for unit in units if unit.kind in rules.soldiers)
    garrison = likely_garrison(plan, place)
    terrain = view.world[place].terrain
    lead = power(plan, army, terrain, "attack") - power(plan, garrison, terrain, "field")
    needed_at_home = all(land.besieger for land in view.lands.values()) and view.world[place].approval > 1
    if lead < -6 or needed_at_home:
        plan.add("lift_siege", target=place)
        return
    if view.world[place].approval <= 1 and plan.chance(0, raider=10):
        plan.add("genocide", target=place)
    options = rules.tables.war.siege.options
    if options is None:
        return
    # A land that looked empty and has not fallen to the first assault has somebody left.
    price = options.assault_units_per_loss * max(size(garrison), view.round > siege.began + 1)
    hurried = terrain in rules.tables.war.siege.longest
    is_stale = view.round >= siege.began + _PATIENCE
    if siege.tunnel:
        plan.add("tunnel_assault", target=place)
    elif price + (1 if hurried else 4) <= size(army) and (hurried or price <= 6 or is_stale):
        stormers = party(plan, {ARCHER: army[ARCHER]} if ARCHER in army else {}, price)
        for kind in sorted(army, key=lambda kind: rules.units[kind].strength):
            if kind != ARCHER and (count := min(army[kind], price - size(stormers))):
                stormers[kind] = count
        plan.add("assault", target=place, **({"troops": stormers} if stormers else {}))
    elif not (lead > 0 and plan.add("sap", target=place)):
        plan.add("wait")
    if size(army) < len(units) and lead > 6 and plan.chance(30):
        plan.add("deploy", target=place, aboard=party(plan, army, 2))


def lay_ambushes(plan: Plan) -> None:
    """With troops that nothing else needs, where there is food for it."""
    view = plan.view
    for land in view.lands.values():
        neighbours = [place for place in plan.rules.geo.borders[land.id] if place not in view.lands]
        threatened = any(place not in view.world or view.world[place].owner for place in neighbours)
        pirates = view.war.pirates in plan.rules.geo.coasts[land.id]
        if (
            land.besieger
            or always_in_ambush(plan.rules, land.id)
            or not plan.chance(35 + 25 * (threatened or pirates))
        ):
            continue
        troops = party(plan, plan.troops(land.id), _AMBUSH_SIZE * (1 + pirates))
        extra = sum(plan.rules.units[kind].upkeep * count for kind, count in troops.items())
        if troops and plan.left("food", land.id) >= extra:
            if plan.chance(50):
                troops |= party(plan, plan.troops(land.id, plan.rules.ships), 1)
            if plan.add("ambush", troops=troops, land=land.id):
                plan.reserve("food", extra, land.id)
