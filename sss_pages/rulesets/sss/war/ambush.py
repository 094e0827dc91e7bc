"""What a land does to defend itself: ambushes and militia."""

from sss_pages.api import Field, Order, OrderKind
from sss_pages.rulesets.shared.offers import unless

from ..core.ambushes import AMBUSH, always_in_ambush, ambushers
from ..core.offers import MOST_UNITS, Army, Home, shared
from ..core.part import OrderRule, Part
from ..core.rules import Rules, tally
from ..core.turn import Turn
from ..model.state import Land, Unit
from .encounters import MILITIA
from .force import Dispatches, troops_of
from .plans import plan_fields


def _idle(turn: Turn, land: Land) -> list[Unit]:
    """Those there who have no job. Units for sale are among them, since an ambush is defence."""
    return [unit for unit in turn.garrison(land) if unit.id not in turn.jobs]


def ambush_is_full(turn: Turn, land: Land) -> bool:
    """Asked when the blow falls: an order that has yet to take its units may still lapse."""
    whole = always_in_ambush(turn.rules, land.id) or not troops_of(turn, _idle(turn, land))
    return whole and bool(troops_of(turn, ambushers(turn, land)))


def _spare(turn: Turn, order: Order, land: Land) -> list[Unit]:
    """The idle land units that none of the lord's other orders needs."""
    spare = troops_of(turn, _idle(turn, land))
    for other in (*turn.orders[order.player], *turn.deferred):
        if other is not order and (other.player, other.get("land")) == (order.player, land.id):
            free = [unit for unit in spare if "listed" not in unit.marks]
            needed = turn.pick(free, turn.rules.orders[other.kind].needs(turn, other))
            spare = [unit for unit in spare if unit not in needed]
    return spare


def _chosen(turn: Turn, order: Order, land: Land) -> list[Unit]:
    wanted = order.get("troops")
    # Those for sale go first, since no other order can use them.
    idle = sorted(_idle(turn, land), key=lambda unit: "listed" not in unit.marks)
    return turn.pick(idle, wanted) if wanted else _spare(turn, order, land)


def order_double_rations(turn: Turn) -> None:
    for order in turn.ordered("ambush"):
        land = turn.lands[order["land"]]
        called_off = order in turn.log.fates or always_in_ambush(turn.rules, land.id)
        if land.owner == order.player and not called_off:
            for unit in _chosen(turn, order, land):
                turn.double_rations.setdefault(unit.id, False)


def _ambush(turn: Turn, order: Order) -> None:
    land, notes = turn.lands[order["land"]], turn.notes(Dispatches)
    chosen = _chosen(turn, order, land)
    units = [unit for unit in chosen if unit.id not in turn.underfed]
    if not units:
        turn.log.lapsed(order, "ambush_hungry" if chosen else "no_troops")
        return
    turn.assign(units, AMBUSH)
    notes.ambush_plans[land.id] = order.get("plan", {})
    if len(units) < len(chosen):
        turn.log.reduced(order, "ambush_underfed", troops=tally(units))
    elif len(units) < sum(order.get("troops", {}).values()):
        turn.log.reduced(order, "only_these_went", troops=tally(units))
    else:
        turn.log.done(order, "in_ambush", troops=tally(units))


@shared
def _offer_ambush(home: Home, army: Army) -> OrderKind:
    fields = [
        army.troops(home.rules.units, optional=True, label="ambushers"),
        home.land(),
        *plan_fields(home.tables.war.battle, "plan"),
    ]
    # Militia can be called in the same round, so the order is never closed for want of troops.
    return OrderKind("ambush", fields, "war", once_per=["land"], repeatable=True)


def militia_room(rules: Rules, land: Land, militia: int) -> int:
    """How many more a land may call."""
    percent = rules.tables.war.militia_percent.get(rules.geo.lands[land.id].size, 0)
    return max(0, (land.apm + militia) * percent // 100 - militia)


def _militia(turn: Turn, land: Land) -> list[Unit]:
    return [unit for unit in turn.garrison(land) if unit.kind == MILITIA]


def _call_militia(turn: Turn, order: Order) -> None:
    land = turn.lands[order["land"]]
    room = militia_room(turn.rules, land, len(_militia(turn, land)))
    count = min(order["count"], room, turn.workforce(land))
    if not count:
        turn.log.lapsed(order, "no_workers_to_arm" if room or not land.apm else "militia_full")
    elif turn.workers_obey(order):
        turn.take(land, "apm", count, "order.call_militia")
        turn.muster(land, MILITIA, count, "order.call_militia")
        if count < order["count"]:
            turn.log.reduced(order, "fewer_militia", n=count)


def _dismiss_militia(turn: Turn, order: Order) -> None:
    land = turn.lands[order["land"]]
    units = _militia(turn, land)[: order["count"]]
    if not units:
        turn.log.lapsed(order, "no_militia")
        return
    turn.kill(units, "order.dismiss_militia")
    turn.gain(land, {"apm": len(units)}, "order.dismiss_militia")
    if len(units) < order["count"]:
        turn.log.reduced(order, "fewer_militia", n=len(units))


@shared
def _offer_militia(home: Home, order_id: str, sign: int, is_open: bool) -> OrderKind:
    price = {"apm@{land}": sign, f"{MILITIA}@{{land}}": -sign}
    count = Field("count", "number", least=1, most=MOST_UNITS, cost=price, label="militia_count")
    closed = unless(is_open, "no_militia")
    return OrderKind(order_id, [count, home.land()], "war", closed=closed, claims={"militia@{land}": ""})


DEFENCE = Part(
    orders=[
        OrderRule("ambush", lambda c: _offer_ambush(c.home, c.army), _ambush, combat=True),
        OrderRule(
            "call_militia",
            lambda c: _offer_militia(c.home, "call_militia", 1, True),
            _call_militia,
            combat=True,
        ),
        OrderRule(
            "dismiss_militia",
            lambda c: _offer_militia(c.home, "dismiss_militia", -1, c.has_unit(MILITIA)),
            _dismiss_militia,
            combat=True,
            needs=lambda turn, order: {} if order in turn.log.fates else {MILITIA: order["count"]},
        ),
    ],
)
