"""Exchanges and treaties between lords. Their goods travel as any trade does."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise

from sss_pages.api import Briefing, Order, OrderKind, PublicView, Text, text
from sss_pages.rulesets.shared.treaties import menus, offers
from sss_pages.rulesets.shared.treaties.model import Lot, Offer
from sss_pages.rulesets.shared.treaties.oaths import CANNOT_PAY
from sss_pages.rulesets.shared.treaties.showing import brief_dealings, publish_bonds

from ..core import hooks
from ..core.council import Council
from ..core.oaths import CUSTOMS, oaths_of
from ..core.offers import Army, Home, Ids, shared
from ..core.part import OrderRule, Part
from ..core.paths import first_closed
from ..core.turn import Turn
from ..core.world import World
from ..model.state import Land, Unit
from ..model.view import View
from .carriage import find_way, unload


@dataclass(slots=True)
class Dawn:
    """The round as it began."""

    agreed: offers.Agreed = field(default_factory=offers.Agreed)
    # By land: its lord and its besieger.
    holders: dict[str, tuple[str, str]] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class _Shipment:
    origin: Land
    target: Land
    goods: dict[str, int]
    units: list[Unit]


def note_holders(turn: Turn) -> None:
    turn.notes(Dawn).holders = {land.id: (land.owner, land.besieger) for land in turn.lands.values()}


def negotiate(turn: Turn) -> None:
    note_holders(turn)
    orders = [order for order in turn.ordered(*offers.ORDERS) if order not in turn.log.fates]
    turn.notes(Dawn).agreed = offers.negotiate(oaths_of(turn), orders, turn.state.initiative)


def deliver(turn: Turn) -> None:
    oaths = oaths_of(turn)
    oaths.collect_tribute(turn.state.initiative, partial(_pay_tribute, turn))
    offers.exchange(oaths, turn.notes(Dawn).agreed, partial(_swap, turn))


def review(turn: Turn) -> None:
    next_round = turn.round + (turn.state.outcome is None)
    oaths_of(turn).close_step(turn.state.initiative, next_round)


def _stocked(turn: Turn, giver: str, lot: Lot, preferred: str = "") -> list[tuple[Land, list[Unit]]]:
    """His lands that hold the whole lot, each with the units that would go."""
    goods, troops, seat = lot.get("goods", {}), lot.get("troops", {}), turn.houses[giver].seat
    lands = sorted(turn.lands_of(giver), key=lambda land: (land.id != preferred, land.id != seat))
    picked = [(land, turn.pick(turn.free(land), troops) if troops else []) for land in lands]
    return [
        (land, units)
        for land, units in picked
        if len(units) == sum(troops.values()) and all(turn.held(land, item) >= n for item, n in goods.items())
    ]


def _shipment(turn: Turn, giver: str, taker: str, lot: Lot, places: Mapping[str, str]) -> _Shipment | Text:
    """From the first land that can send it all by an open way; or why none can."""
    usual = turn.delivery(taker, places.get(taker, ""))
    targets = sorted(turn.lands_of(taker), key=lambda land: land is not usual)
    obstacles = []
    stocked = _stocked(turn, giver, lot, places.get(giver, ""))
    for origin, units in stocked:
        for target in targets:
            way = find_way(turn, origin, [target])
            if way is None:
                continue
            if not (obstacle := _obstacle(turn, way[1])):
                return _Shipment(origin, target, dict(lot.get("goods", {})), units)
            obstacles.append(obstacle)
    if not stocked:
        return text("oath.short", player=giver)
    return obstacles[0] if obstacles else text("oath.no_way")


def _obstacle(turn: Turn, path: list[str]) -> Text | None:
    if closed := first_closed(turn, path):
        return text("oath.way_closed", land=closed)
    by_route = any(end not in turn.geo.borders[start] for start, end in pairwise(path))
    return text("oath.routes_closed") if by_route and turn.fire(hooks.ROUTES_CLOSED) else None


def _send(turn: Turn, shipment: _Shipment, why: str) -> None:
    unload(turn, shipment.origin, shipment.target, shipment.goods, shipment.units, why)


def _swap(turn: Turn, offer: Offer) -> Text | None:
    halves = []
    for giver in offer.agreed:
        half = _shipment(turn, giver, offer.others(giver)[0], offer.lots[giver], offer.places)
        if not isinstance(half, _Shipment):
            return half
        halves.append(half)
    for half in halves:
        _send(turn, half, "order.exchange")
    return None


def _pay_tribute(turn: Turn, payer: str, payee: str, lot: Lot) -> Text | None:
    if not _stocked(turn, payer, lot):
        return CANNOT_PAY
    shipment = _shipment(turn, payer, payee, lot, {})
    if isinstance(shipment, _Shipment):
        _send(turn, shipment, "clause.tribute")
        return None
    # Shutting his own gates is no excuse.
    shut = turn.lands.get(shipment["args"].get("land", ""))
    return CANNOT_PAY if shut and shut.owner == payer and not shut.besieger else shipment


@shared
def _offer_exchange(home: Home, army: Army, rivals: Ids) -> OrderKind:
    units = home.rules.movable
    lots = [
        home.goods(field_id="give"),
        home.goods(field_id="get", paid=False),
        army.troops(units, "give_troops"),
        army.troops(units, "get_troops", paid=False),
    ]
    return menus.exchange_kind(rivals, lots, home.land())


@shared
def _offer_treaty(home: Home, player: str, rivals: Ids) -> OrderKind:
    return menus.treaty_kind(CUSTOMS, player, rivals, home.goods(paid=False))


def _offer_answer(kind: str, council: Council) -> OrderKind:
    return menus.answer_kind(kind, council.tables.treaties, council.view.diplomacy, council.player)


def _settled_already(turn: Turn, order: Order) -> None:
    """`negotiate` takes all of these orders together."""


def _show(world: World, view: View) -> None:
    view.diplomacy = world.state.diplomacy.known_to(view.player)


def _brief(council: Council, briefing: Briefing) -> None:
    brief_dealings(CUSTOMS, council.tables.treaties, council.view.diplomacy, council.player, briefing)


def _publish(world: World, view: PublicView) -> None:
    publish_bonds(CUSTOMS, world.state.diplomacy, view)


TREATIES = Part(
    orders=[
        OrderRule(
            "exchange",
            lambda c: _offer_exchange(c.home, c.army, c.rivals),
            _settled_already,
            needs=lambda turn, order: order.get("give_troops", {}),
        ),
        OrderRule("treaty", lambda c: _offer_treaty(c.home, c.player, c.rivals), _settled_already),
        *(OrderRule(kind, partial(_offer_answer, kind), _settled_already) for kind in menus.ANSWERS),
    ],
    show=_show,
    brief=_brief,
    publish=_publish,
)
