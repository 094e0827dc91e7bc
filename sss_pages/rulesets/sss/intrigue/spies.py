"""Planting spies, sending them to scout, and hunting them."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from sss_pages.api import Choice, Field, Order, OrderKind, choices
from sss_pages.rulesets.shared.offers import unless

from ..core import hooks
from ..core.council import Council
from ..core.offers import Army, Home, Ids, choice, shared
from ..core.part import OrderRule, Part, flag_policy
from ..core.turn import Turn
from ..core.world import World
from ..model.intrigue_state import CIVIL, COMBAT
from ..model.intrigue_tables import on_ladder
from ..model.state import Land, Unit
from .api import Dealings, level, order_die, own_level, purchase, ties_of, unless_burnt


def spies_in(world: World, land: str) -> dict[str, int]:
    return world.state.intrigue.spies.get(land, {})


def add_spies(world: World, player: str, land: str, count: int) -> None:
    there, planted = world.state.intrigue.spies.setdefault(land, {}), ties_of(world, player).planted
    there[player] = there.get(player, 0) + count
    planted[land] = planted.get(land, 0) + count


def _lose_spies(turn: Turn, player: str, land: str, count: int) -> None:
    """Their master goes on counting them unless the Shadow Guild tells him."""
    _subtract(turn.state.intrigue.spies[land], player, count)
    told_from = turn.tables.intrigue.spies.deaths_told_from
    is_told = told_from is not None and level(turn, player, "shadow") >= told_from
    if is_told:
        _subtract(ties_of(turn, player).planted, land, count)
    turn.log.private([player] if is_told else [], "spies_lost", house=player, land=land, count=count)


def _subtract(counts: dict[str, int], key: str, amount: int) -> None:
    counts[key] -= amount
    if not counts[key]:
        del counts[key]


def _planting_gold(world: World | Home, shadow: int, land: str) -> int | None:
    tables = world.tables.intrigue.spies
    gold = on_ladder(tables.gold, shadow)
    return None if gold is None else gold + tables.surcharge.get(world.geo.lands[land].size, 0)


@shared
def _offer_planting(home: Home, shadow: int) -> OrderKind:
    prices = {land: {"gold": _planting_gold(home, shadow, land) or 0} for land in home.foreign_lands}
    is_served = on_ladder(home.tables.intrigue.spies.gold, shadow) is not None
    return OrderKind(
        "plant_spy",
        [Field("target", "choice", "land", unless_burnt(home, prices))],
        "intrigue",
        closed=unless(is_served, "level_too_low", faction="shadow"),
    )


def _plant(turn: Turn, order: Order) -> None:
    player, land = order.player, turn.lands[order["target"]]
    gold = _planting_gold(turn, level(turn, player, "shadow"), land.id)
    if gold is None:
        turn.log.lapsed(order, "level_too_low", faction="shadow")
    elif land.owner == player:
        turn.log.lapsed(order, "land_now_yours", land=land.id)
    elif purchase(turn, order, "shadow", {"gold": gold}):
        difficulty = turn.tables.intrigue.spies.difficulty[turn.geo.lands[land.id].size]
        if turn.lord_at(land):
            difficulty += turn.bonus(land.owner, "spy_difficulty")
        if order_die(turn, order, f"plant/{player}/{land.id}") > difficulty:
            add_spies(turn, player, land.id, 1)
            turn.log.private(player, "spy_planted", house=player, land=land.id)
        else:
            turn.log.lapsed(order, "spy_turned_back", land=land.id)


def _spied_on(council: Council) -> Ids:
    return tuple(land for land in council.rival_lands if land in council.view.intrigue.ties.planted)


def _scouting(kind: str, *fields: Field) -> Callable[[Council], OrderKind]:
    @shared
    def offer(lands: Ids) -> OrderKind:
        return OrderKind(
            kind,
            [choice("target", "land", lands), *fields],
            "intrigue",
            closed=unless(lands, "no_spies"),
            claims={"scouting/{target}": ""},
            repeatable=True,
        )

    return lambda council: offer(_spied_on(council))


def _spies_succeed(turn: Turn, order: Order) -> bool:
    player, land, tables = order.player, turn.lands[order["target"]], turn.tables.intrigue.spies
    dice = on_ladder(tables.dice, level(turn, player, "shadow")) or 1
    rolls = [
        max(turn.dice.closed.many(f"spy/{player}/{land.id}", dice))
        for _ in range(spies_in(turn, land.id).get(player, 0))
    ]
    if caught := sum(roll <= tables.killed_up_to for roll in rolls):
        _lose_spies(turn, player, land.id, caught)
        if land.owner:
            turn.log.private(land.owner, "spies_caught", land=land.id, count=caught)
    if land.owner and any(tables.killed_up_to < roll <= tables.noticed_up_to for roll in rolls):
        turn.log.private(land.owner, "spy_noticed", house=player, land=land.id, order=order.kind)
    return any(roll >= tables.succeeds_from for roll in rolls)


def _scout(turn: Turn, order: Order) -> None:
    """A failure reads the same whatever became of the spies."""
    if turn.lands[order["target"]].owner == order.player:
        turn.log.lapsed(order, "land_now_yours", land=order["target"])
    elif _spies_succeed(turn, order) or _bought_off(turn, order):
        turn.notes(Dealings).scouting.append(order)
    elif order not in turn.log.fates:
        turn.log.lapsed(order, "no_word", land=order["target"])


@shared
def _offer_terrain(home: Home, army: Army) -> OrderKind:
    fields = [home.target(), army.troops(optional=True, label="scouts"), home.land()]
    return OrderKind("scout_terrain", fields, "intrigue", claims={"scouting/{target}": ""})


def _bought_off(turn: Turn, order: Order) -> bool:
    """Gives up no more of the named units than it takes."""
    if not order.get("troops"):
        return False
    if turn.lands[order["land"]].besieger:
        turn.log.lapsed(order, "scouts_besieged")
        return False
    needed = turn.tables.intrigue.spies.ground_strength[turn.geo.lands[order["target"]].size]
    named = turn.pick(turn.free(turn.lands[order["land"]]), order["troops"])

    def strength(unit: Unit) -> int:
        return turn.rules.units[unit.kind].strength + turn.rules.units[unit.kind].strength_dice

    spare = sum(map(strength, named)) - needed
    if spare < 0:
        turn.log.lapsed(order, "scouts_too_weak", needed=needed)
        return False
    for unit in reversed(turn.casualties(order.player, named)):
        if strength(unit) <= spare:
            spare -= strength(unit)
            named.remove(unit)
    turn.log.done(order, "scouts_lost", troops=turn.kill(named, "order.scout_terrain"))
    return True


@shared
def _offer_hunt(home: Home, army: Army) -> OrderKind:
    kinds = [kind for kind in home.rules.units if kind not in home.rules.ships]
    fees = home.tables.intrigue.spies.hunt_gold
    lands = [Choice(own, {"gold": fees[home.geo.lands[own].size]}) for own in home.lands]
    land = replace(home.land(), choices=lands)
    return OrderKind("spy_hunt", [army.troops(kinds), land], "intrigue", repeatable=True)


def _hunt(turn: Turn, order: Order) -> None:
    land, house, tables = turn.lands[order["land"]], turn.houses[order.player], turn.tables.intrigue.spies
    hunters = turn.pick(turn.free(land), order["troops"])
    if not hunters:
        turn.log.lapsed(order, "no_troops")
    elif turn.charge(order, house, {"gold": tables.hunt_gold[turn.geo.lands[land.id].size]}):
        turn.assign(hunters, "spy_hunt")
        killed = _search(turn, land, len(hunters))
        turn.log.done(order, "spies_killed" if killed else "no_spies_found", count=killed)
        hush = {"gold": killed * tables.hush_gold}
        if killed and not (turn.policy(house.id, "pay_shadow") and turn.pay(house, hush, "why.hush_money")):
            turn.reputation(house.id, "shadow", -1, "order.spy_hunt")


def _search(turn: Turn, land: Land, dice: int) -> int:
    """Each die is tried against the easiest spy still alive."""
    ladder = turn.tables.intrigue.spies.hunt_difficulty
    quarry = sorted(
        (on_ladder(ladder, level(turn, master, "shadow")) or 0, place, master)
        for place, master in enumerate(turn.state.initiative)
        if master != land.owner
        for _ in range(spies_in(turn, land.id).get(master, 0))
    )
    dead: list[str] = []
    for roll in turn.dice.closed.many(f"hunt/{land.owner}/{land.id}", dice):
        if len(dead) < len(quarry) and roll > quarry[len(dead)][0]:
            dead.append(quarry[len(dead)][2])
    for master in dict.fromkeys(dead):
        _lose_spies(turn, master, land.id, dead.count(master))
    return len(dead)


def _disband(turn: Turn, player: str) -> None:
    for there in turn.state.intrigue.spies.values():
        there.pop(player, None)
    ties = ties_of(turn, player)
    ties.planted, ties.watches, ties.scouted, ties.traitors = {}, {}, [], {}


def _faults(world: World) -> Iterator[str]:
    for land, there in world.state.intrigue.spies.items():
        for player, count in there.items():
            if not 0 < count <= ties_of(world, player).planted.get(land, 0):
                yield f"{player} has {count} spies in land {land}, which is not what was planted"


_LIST = Field("list", "choice", "order_list", choices(COMBAT, CIVIL), default=COMBAT)

SPIES = Part(
    orders=[
        OrderRule("plant_spy", lambda c: _offer_planting(c.home, own_level(c, "shadow")), _plant),
        OrderRule("scout_resources", _scouting("scout_resources"), _scout, combat=True),
        OrderRule("scout_troops", _scouting("scout_troops"), _scout, combat=True),
        OrderRule("scout_orders", _scouting("scout_orders", _LIST), _scout, combat=True),
        OrderRule("scout_terrain", lambda c: _offer_terrain(c.home, c.army), _scout, combat=True),
        OrderRule("spy_hunt", lambda c: _offer_hunt(c.home, c.army), _hunt, combat=True),
    ],
    policies=[flag_policy("pay_shadow", True)],
    hooks=[hooks.HOUSE_FALLS(_disband)],
    faults=_faults,
)
