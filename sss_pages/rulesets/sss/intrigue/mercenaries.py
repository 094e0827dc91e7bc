"""Hiring mercenaries and pirates, shielding the mercenaries, and poaching other lords'."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from sss_pages.api import Budget, Choice, Field, Order, OrderKind, text
from sss_pages.rulesets.shared.offers import unless

from ..core import hooks
from ..core.council import Council
from ..core.offers import MOST_GOODS, Army, Home, Ids, budget, house_field, shared
from ..core.part import OrderRule, Part, flag_policy, no_troops
from ..core.rules import Rules, tally
from ..core.turn import Turn
from ..core.world import World
from ..model.intrigue_tables import on_ladder
from ..model.state import Land, Unit
from .api import Dealings, add_far_stock, level, own_level, present, purchase, unless_burnt
from .far import far_obstacle, far_reached, hires_left, in_far_stock
from .pools import burn_die, has_die

SHIELDED = "shielded"
PIRATE = "pirate"


def wage(rules: Rules, kind: str) -> int:
    return rules.units[kind].price.get("gold", 0)


def _in_service(world: World, kind: str, player: str = "") -> int:
    """Serving or on their way, to one lord or to any."""
    houses = [world.houses[player]] if player else world.houses.values()
    lands = world.lands_of(player) if player else world.lands.values()
    serving = [unit.kind for house in houses for unit in house.units]
    coming = [recruit.kind for land in lands for recruit in land.recruits]
    return serving.count(kind) + coming.count(kind)


def _offer_hire(council: Council) -> OrderKind:
    return _hiring(council.home, own_level(council, "merc"), council.view.round == 1, far_reached(council))


@shared
def _hiring(home: Home, merc: int, is_first_round: bool, has_pirates: bool) -> OrderKind:
    tables = home.tables.intrigue.mercenaries
    # Round 1's hirelings act at once.
    gain = {"{item}@{land}": -1} if is_first_round else {}
    prices = {
        kind: {"gold": wage(home.rules, kind)} for kind, least in tables.hire_from.items() if merc >= least
    }
    options = unless_burnt(home, prices)
    if has_pirates:
        options.append(
            Choice(PIRATE, {"gold": wage(home.rules, PIRATE)}, home.tables.intrigue.far.pirates_a_round)
        )
    troops = Field(
        "troops", "counts", "unit", options, least=1, most=tables.hire_limit, cost={"hires": 1, **gain}
    )
    return OrderKind(
        "hire", [troops, home.land()], "troops", closed=unless(options, "level_too_low", faction="merc")
    )


def _limits(turn: Turn, land: Land, kind: str) -> Iterator[tuple[int, str]]:
    """Each bound on how many of a kind may be hired, with the `fate.<reason>` that tells of it."""
    player, tables = land.owner, turn.tables.intrigue
    if kind == PIRATE:
        if obstacle := far_obstacle(turn, land):
            yield 0, obstacle
        yield in_far_stock(turn, kind), "sold_out"
        if tables.far.pirates_a_round is not None:
            yield tables.far.pirates_a_round - turn.notes(Dealings).used[player, kind], "pirate_limit"
        if (most := on_ladder(tables.far.pirates_in_army, level(turn, player, "sea"))) is not None:
            yield most - _in_service(turn, kind, player), "pirate_limit"
    elif level(turn, player, "merc") < tables.mercenaries.hire_from[kind]:
        yield 0, "level_too_low"
    elif kind in tables.mercenaries.stock:
        yield tables.mercenaries.stock[kind] - _in_service(turn, kind), "sold_out"


def _hire(turn: Turn, order: Order) -> None:
    land, house = turn.lands[order["land"]], turn.houses[order.player]
    hired: dict[str, int] = {}
    reason, gold = "", house.gold
    for kind, wanted in order["troops"].items():
        price = 0 if order.get("burn") and kind != PIRATE else wage(turn.rules, kind)
        limits = [(wanted, reason), *_limits(turn, land, kind)]
        limits.append((hires_left(turn, house.id) - sum(hired.values()), "hire_limit"))
        limits.append((gold // price if price else wanted, "short_of_gold"))
        count, reason = min(limits, key=lambda limit: limit[0])
        if count > 0:
            hired[kind] = count
            gold -= count * price
    if not hired:
        turn.log.lapsed(order, reason, faction="merc")
        return
    bill = sum(wage(turn.rules, kind) * count for kind, count in hired.items() if kind != PIRATE)
    if hired.keys() - {PIRATE} and not purchase(turn, order, "merc", {"gold": bill}):
        return
    if pirates := hired.get(PIRATE, 0):
        fee = pirates * wage(turn.rules, PIRATE)
        turn.pay(house, {"gold": fee}, "order.hire")
        add_far_stock(turn, {PIRATE: -pirates, "gold": fee})
        turn.notes(Dealings).used[house.id, PIRATE] += pirates
    has_base = turn.state.intrigue.buildings.get("merc_base") == land.id
    for kind, count in hired.items():
        turn.enlist(land, kind, count, 0 if has_base else turn.rules.units[kind].rounds, "order.hire")
    turn.notes(Dealings).used[house.id, "hire"] += sum(hired.values())
    if reason:
        turn.log.reduced(order, reason, faction="merc", troops=hired)


def _unit_lost(turn: Turn, unit: Unit, why: str) -> None:
    if unit.kind == PIRATE:
        add_far_stock(turn, {PIRATE: 1})
    elif why == "why.starved" and turn.rules.units[unit.kind].rank == "mercenary":
        turn.reputation(unit.owner, "merc", -1, why)


def _shield_price(world: World | Council, merc: int, kind: str) -> int | None:
    percent = on_ladder(present(world.tables.intrigue.levels).shield_percent, merc)
    return None if percent is None else max(1, wage(world.rules, kind) * percent // 100)


def _offer_shield(council: Council) -> OrderKind:
    merc, kinds = own_level(council, "merc"), council.rules.of_rank("mercenary")
    prices = [Choice(kind, {"gold": _shield_price(council, merc, kind) or 0}) for kind in kinds]
    troops = replace(council.army.troops(kinds, paid=False), choices=prices)
    closed = unless(kinds and _shield_price(council, merc, kinds[0]), "level_too_low", faction="merc")
    if _is_immune(council, merc):
        closed = text("closed.immune_already")
    return OrderKind("merc_immunity", [troops], "factions", closed=closed)


def _shield(turn: Turn, order: Order) -> None:
    house, merc = turn.houses[order.player], level(turn, order.player, "merc")
    units = turn.pick((unit for unit in house.units if SHIELDED not in unit.marks), order["troops"])
    paid = []
    reason = "no_troops" if len(units) < sum(order["troops"].values()) else ""
    for unit in units:
        price = _shield_price(turn, merc, unit.kind)
        if price is not None and turn.pay(house, {"gold": price}, "order.merc_immunity"):
            unit.marks.append(SHIELDED)
            paid.append(unit)
        else:
            reason = "level_too_low" if price is None else "short_of_gold"
    if not paid:
        turn.log.lapsed(order, reason, faction="merc")
    elif reason:
        turn.log.reduced(order, "only_shielded", troops=tally(paid))


def _is_immune(world: World | Council, merc: int) -> bool:
    immune_from = world.tables.intrigue.mercenaries.immune_from
    return immune_from is not None and merc >= immune_from


def _poaching(
    may_poach: Callable[[Council], bool], reason: str, cost: dict[str, int]
) -> Callable[[Council], OrderKind]:
    @shared
    def offer(home: Home, army: Army, rivals: Ids, is_open: bool) -> OrderKind:
        fields = [
            house_field(rivals),
            army.troops(home.rules.of_rank("mercenary"), optional=True, paid=False, label="wish_list"),
            Field("budget", "number", most=MOST_GOODS, optional=True, cost={"gold": 1}),
            home.land(),
        ]
        closed = unless(is_open, reason, faction="merc")
        return OrderKind("poach_mercs", fields, "factions", cost, closed, once_per=["house"])

    return lambda council: offer(council.home, council.army, council.rivals, may_poach(council))


def _poach_fee(turn: Turn, player: str) -> dict[Any, int]:
    return {
        "gold": turn.notes(Dealings).used[player, "poach"] * turn.tables.intrigue.mercenaries.poach_fee_step
    }


def _poach_by_level(turn: Turn, order: Order) -> None:
    if level(turn, order.player, "merc") < turn.tables.intrigue.mercenaries.poach_from:
        turn.log.lapsed(order, "level_too_low", faction="merc")
    elif turn.lands[order["land"]].besieger:
        turn.log.lapsed(order, "besieged")
    else:
        _poach(turn, order)


def _poach_by_die(turn: Turn, order: Order) -> None:
    if turn.lands[order["land"]].besieger:
        turn.log.lapsed(order, "besieged")
    elif turn.lacking(turn.houses[order.player], _poach_fee(turn, order.player)) or burn_die(
        turn, order, "merc"
    ):
        _poach(turn, order)


def _poach(turn: Turn, order: Order) -> None:
    house, victim, tables = turn.houses[order.player], order["house"], turn.tables.intrigue.mercenaries
    if not turn.charge(order, house, _poach_fee(turn, house.id)):
        return
    turn.notes(Dealings).used[house.id, "poach"] += 1
    if _is_immune(turn, level(turn, victim, "merc")):
        turn.log.lapsed(order, "mercenaries_loyal", house=victim)
        return
    kinds = turn.rules.of_rank("mercenary")
    seen = [unit for land in turn.lands_of(victim) for unit in turn.garrison(land) if unit.kind in kinds]
    turn.log.private(house.id, "mercenaries_seen", house=victim, troops=tally(seen))
    for_sale = [unit for unit in seen if SHIELDED not in unit.marks and "listed" not in unit.marks]
    bought, budget = [], order.get("budget", house.gold)
    for kind, count in order.get("troops", {}).items():
        price = wage(turn.rules, kind)
        for unit in turn.pick(for_sale, {kind: count}):
            if price <= budget and turn.pay(house, {"gold": price}, "order.poach_mercs"):
                budget -= price
                bought.append(unit)
    turn.hand_over(bought, turn.lands[order["land"]], "order.poach_mercs")
    hush = {"gold": tables.hush_gold}
    if bought or not (turn.policy(house.id, "hide_poaching") and turn.pay(house, hush, "why.hush_money")):
        turn.log.private(victim, "poached", house=house.id, troops=tally(bought))
    turn.log.done(order, "poached" if bought else "poached_none", troops=tally(bought))


def _is_master(council: Council) -> bool:
    return own_level(council, "merc") >= council.tables.intrigue.mercenaries.poach_from


def _budgets(council: Council) -> dict[str, Budget]:
    limit = council.tables.intrigue.mercenaries.hire_limit
    return {"hires": budget("budget.hires", limit)} if council.view.round else {}


def _faults(before: World, world: World) -> Iterator[str]:
    """The master may give more than there are to hire."""
    for kind, stock in world.tables.intrigue.mercenaries.stock.items():
        if _in_service(world, kind) > max(stock, _in_service(before, kind)):
            yield f"more than {stock} of {kind} are in service"


HIRING = Part(
    orders=[OrderRule("hire", _offer_hire, _hire, needs=no_troops)],
    policies=[flag_policy("hide_poaching", True)],
    hooks=[hooks.UNIT_LOST(_unit_lost)],
    budgets=_budgets,
    step_faults=_faults,
)
POACHING_BY_LEVEL = Part(
    tables=["intrigue.levels"],
    orders=[
        OrderRule(
            "poach_mercs",
            _poaching(_is_master, "level_too_low", {}),
            _poach_by_level,
            combat=True,
            needs=no_troops,
        ),
        OrderRule("merc_immunity", _offer_shield, _shield),
    ],
)
_OFFER_FOR_A_DIE = _poaching(lambda council: has_die(council, "merc"), "no_die", {"die@merc": 1})
POACHING_BY_DIE = Part(
    tables=["intrigue.pools"],
    orders=[OrderRule("poach_mercs", _OFFER_FOR_A_DIE, _poach_by_die, combat=True, needs=no_troops)],
)
