"""What scouting shows: reports, watches on next round's orders, alternative orders, and the feint."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from sss_pages.api import Field, Order, OrderKind, Text, text
from sss_pages.rulesets.shared.offers import unless
from sss_pages.rulesets.shared.treaties.offers import ORDERS as DIPLOMACY

from ..core.ambushes import ambushers
from ..core.council import Council
from ..core.offers import Army, Home, Ids, choice, shared
from ..core.part import OrderRule, Part
from ..core.phases import PLANS
from ..core.round import carry_out
from ..core.rules import Rules, tally
from ..core.turn import Turn
from ..model.intrigue_state import CIVIL, COMBAT
from ..model.state import LAND_GOODS, Land
from .api import Dealings, level, ties_of

MOST_NESTED_ORDERS = 40
# What a spy overhears of an order. Battle plans and the like stay in the lord's head.
_OVERHEARD = ("target", "house", "troops", "goods", "buy", "workers", "building", "son", "faction", "lord")


@dataclass(slots=True)
class Vigil:
    """This round's feints by their lords, and the watches won for the next round other than by spies."""

    feints: dict[str, Order] = field(default_factory=dict)
    granted: list[tuple[str, str]] = field(default_factory=list)
    # The orders of the alternatives that came into force.
    substitutes: list[Order] = field(default_factory=list)


def _offer_alternative(council: Council) -> OrderKind:
    watched = [land for land in council.view.intrigue.ties.watches if land in council.rival_lands]
    return _alternative(council.rules, tuple(watched))


@shared
def _alternative(rules: Rules, watched: Ids) -> OrderKind:
    kinds = [
        rule.id
        for rule in rules.round_orders
        if rule.id not in DIPLOMACY and rules.calendar.phase_of(rule.id) != PLANS
    ]
    fields = [
        choice("target", "land", watched, label="watched"),
        choice("seen", "order", kinds),
        choice("aimed", "land", rules.geo.specs, optional=True),
        Field("instead", "orders", most=MOST_NESTED_ORDERS),
    ]
    return OrderKind("alternative", fields, "intrigue", closed=unless(watched, "no_watch"))


@shared
def _offer_feint(home: Home, army: Army) -> OrderKind:
    goods = home.goods(LAND_GOODS, optional=True, label="shown_goods", paid=False)
    fields = [
        Field("shown", "orders", most=MOST_NESTED_ORDERS, optional=True),
        army.troops(home.rules.units, optional=True, paid=False, label="shown_troops"),
        goods,
    ]
    return OrderKind("feint", fields, "intrigue", limit=1)


def _feint_among(orders: Sequence[Order]) -> Order | None:
    return next((order for order in orders if order.kind == "feint"), None)


def keep_watch(turn: Turn) -> None:
    """Every watch reads the base orders, so that two lords who watch each other cannot go round in a loop."""
    base = dict(turn.orders)
    for player in turn.state.initiative:
        seen = {
            land: _overhear(turn, player, turn.lands[land], lists, base)
            for land, lists in ties_of(turn, player).watches.items()
            if turn.lands[land].owner not in ("", player)
        }
        if any(order.kind == "alternative" for order in base[player]):
            turn.orders[player] = _chosen(turn, base[player], seen)
    for player, orders in turn.orders.items():
        if feint := _feint_among(orders):
            turn.notes(Vigil).feints[player] = feint
            blocked = [
                order for order in orders if turn.rules.orders[order.kind].combat and order is not feint
            ]
            for order in blocked:
                turn.log.lapsed(order, "feinting")
            turn.orders[player] = [order for order in orders if order not in blocked]


def _overhear(
    turn: Turn, watcher: str, land: Land, lists: Sequence[str], base: Mapping[str, Sequence[Order]]
) -> list[Order]:
    """An order that names no land of its own is given where the lord is."""
    orders = base[land.owner]
    if feint := _feint_among(orders):
        turn.notes(Dealings).fooled.add((watcher, land.id))
        orders = feint.get("shown", ())
    seat = turn.houses[land.owner].seat
    seen = [
        order
        for order in orders
        if order.kind not in ("alternative", *DIPLOMACY)
        and order.get("land", seat) == land.id
        and (COMBAT if turn.rules.orders[order.kind].combat else CIVIL) in lists
    ]
    _report(turn, watcher, land, "orders_seen", lists=list(lists), orders=[_told(order) for order in seen])
    return seen


def _told(order: Order) -> Text:
    return text("overheard", order=order.kind, **{key: order[key] for key in _OVERHEARD if order.get(key)})


def _chosen(turn: Turn, orders: Sequence[Order], seen: Mapping[str, Sequence[Order]]) -> list[Order]:
    """The set of the first alternative whose condition is met, or else the base orders."""
    alternatives = [order for order in orders if order.kind == "alternative"]
    met = [
        order for order in alternatives if any(_fits(order, other) for other in seen.get(order["target"], ()))
    ]
    for order in alternatives:
        turn.log.lapsed(order, "earlier_alternative" if order in met else "not_seen")
    if not met:
        return [order for order in orders if order not in alternatives]
    for order in orders:
        if order not in alternatives:
            turn.log.lapsed(order, "replaced")
    turn.log.done(met[0])
    instead: list[Order] = met[0]["instead"]
    turn.notes(Vigil).substitutes += instead
    for order in instead:
        if turn.rules.calendar.phase_of(order.kind) == PLANS:
            carry_out(turn, order)
    return list(instead)


def tell_fates(turn: Turn) -> None:
    """A report gives the fates of the main list only."""
    for order in turn.notes(Vigil).substitutes:
        if fate := turn.log.fates.get(order):
            turn.log.private(order.player, f"substitute_{fate.status}", order=_told(order), note=fate.note)


def _fits(alternative: Order, order: Order) -> bool:
    return order.kind == alternative["seen"] and alternative.get("aimed") in (None, order.get("target"))


def _report(turn: Turn, player: str, land: Land, kind: str, **facts: Any) -> None:
    """What is learnt of a lord whom the Shadow Guild despises is told to all, but not who learnt it."""
    exposed_up_to = turn.tables.intrigue.spies.exposed_up_to
    if land.owner and exposed_up_to is not None and level(turn, land.owner, "shadow") <= exposed_up_to:
        data = {"land": land.id, **facts}
        if not any(event["kind"] == kind and event["data"] == data for event in turn.log.events):
            turn.log.public(kind, **data)
    else:
        turn.log.private(player, kind, land=land.id, **facts)


def _as_shown(turn: Turn, land: Land, field_id: str, truth: Mapping[str, int]) -> dict[str, int]:
    feint = turn.notes(Vigil).feints.get(land.owner)
    shown = feint.get(field_id, {}) if feint else truth
    return {item: n for item, true in truth.items() if (n := min(true, shown.get(item, 0)))}


def file_reports(turn: Turn) -> None:
    for ties in turn.state.intrigue.ties.values():
        ties.watches, ties.scouted = {}, []
    for player, place in turn.notes(Vigil).granted:
        ties_of(turn, player).watches[place] = [COMBAT, CIVIL]
    for order in turn.notes(Dealings).scouting:
        land, ties = turn.lands[order["target"]], ties_of(turn, order.player)
        if order.kind == "scout_terrain":
            ties.scouted.append(land.id)
            turn.log.private(order.player, "ground_scouted", land=land.id)
        elif order.kind == "scout_orders":
            ties.watches.setdefault(land.id, [order["list"]])
            turn.log.private(order.player, "watch_set", land=land.id, list=order["list"])
        elif order.kind == "scout_resources":
            stocks = {good: getattr(land, good) for good in LAND_GOODS}
            _report(turn, order.player, land, "stocks_seen", goods=_as_shown(turn, land, "goods", stocks))
        else:
            hidden = ambushers(turn, land)
            free = tally(unit for unit in turn.at_home(land) if unit not in hidden)
            _report(turn, order.player, land, "troops_seen", troops=_as_shown(turn, land, "troops", free))


def _settled_already(turn: Turn, order: Order) -> None:
    """Alternatives and feints take effect in `keep_watch`, before any other order runs."""


WATCHES = Part(
    orders=[
        OrderRule("alternative", _offer_alternative, _settled_already),
        OrderRule("feint", lambda c: _offer_feint(c.home, c.army), _settled_already, combat=True),
    ],
)
