"""Matches the players' orders: the same terms from every party make a deal, and anything less an offer."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from sss_pages.api import Order, Text, text, treaty_text

from .labels import offer_label
from .menus import ANSWERS
from .model import Lot, Offer, Treaty
from .oaths import Oaths

ORDERS = ("exchange", "treaty", *ANSWERS)
# An exchange that was agreed and then failed is off the table.
FAILED_ATTEMPTS = ("exchange_failed",)


@dataclass(slots=True)
class Agreed:
    """What a step's orders came to."""

    treaties: list[Treaty] = field(default_factory=list)
    # Each with the orders of this step that agreed to it. Pass them to `exchange`.
    exchanges: list[tuple[Offer, list[Order]]] = field(default_factory=list)


def negotiate(oaths: Oaths, orders: Sequence[Order], playing: Collection[str]) -> Agreed:
    """Gives each of the orders, which are of the kinds in `ORDERS`, a fate."""
    talks = _Talks(oaths, playing)
    # An offer that is taken back cannot be accepted, whoever moves first.
    for order in sorted(orders, key=lambda order: order.kind != "retract"):
        talks.hear(order)
    talks.deliver_offers()
    return talks.agreed


def exchange(oaths: Oaths, agreed: Agreed, swap: Callable[[Offer], Text | None]) -> None:
    """`swap` moves both lots, or moves nothing and says why."""
    log, name = oaths.log, oaths.customs.name_lot
    for offer, orders in agreed.exchanges:
        player, partner = offer.agreed
        if why := swap(offer):
            for party in offer.parties:
                log.private(party, "exchange_failed", deal=offer_label(oaths.customs, offer, party), why=why)
            for order in orders:
                log.lapsed(order, "exchange_failed", why=why)
            continue
        gave, got = name(offer.lots[player]), name(offer.lots[partner])
        log.public("exchanged", player=player, partner=partner, gave=gave, got=got, lots=offer.lots)
        for order in orders:
            log.done(order, "exchanged")


def _lot(order: Order, side: str) -> Lot:
    named = (name for name in order.args if name.partition("_")[0] == side)
    return _tidy({name.partition("_")[2] or "goods": order[name] for name in named})


def _tidy(lot: Mapping[str, Any]) -> Lot:
    """Two ways of writing one lot come out equal."""
    parts = {
        name: _tidy(part) if isinstance(part, Mapping) else sorted(part) if isinstance(part, list) else part
        for name, part in sorted(lot.items())
    }
    return {name: part for name, part in parts.items() if part}


class _Talks:
    def __init__(self, oaths: Oaths, playing: Collection[str]) -> None:
        self.oaths, self.playing = oaths, playing
        self.diplomacy, self.log = oaths.diplomacy, oaths.log
        self.agreed = Agreed()
        # By offer: this step's orders that agree to it.
        self._consents: dict[str, list[Order]] = {}
        self._made: list[Offer] = []

    def hear(self, order: Order) -> None:
        if order.signature and order.signature["by"] == "nobody":
            self.log.lapsed(order, "unsigned")
        elif order.kind == "exchange":
            self._propose_exchange(order)
        elif order.kind == "treaty":
            self._propose_treaty(order)
        elif order.kind in ("agree", "retract"):
            self._answer(order)
        else:
            self._invoke(order)

    def deliver_offers(self) -> None:
        for offer in self._made:
            for party in offer.parties if offer in self.diplomacy.offers else ():
                if party not in offer.agreed:
                    deal = offer_label(self.oaths.customs, offer, party)
                    self.log.private(
                        party, "offer_received", player=offer.agreed[0], deal=deal, until=offer.until
                    )

    def _propose_exchange(self, order: Order) -> None:
        lots = {order.player: _lot(order, "give"), order["with"]: _lot(order, "get")}
        if all(lots.values()):
            self._propose(order, Offer("", sorted(lots), [], 0, lots=lots), "x")
        else:
            self.log.lapsed(order, "one_sided")

    def _propose_treaty(self, order: Order) -> None:
        terms = treaty_text(order)
        if not (terms["terms"] or terms["payer"] or terms["words"]):
            self.log.lapsed(order, "no_terms")
        elif terms["payer"] and (len(terms["parties"]) != 2 or terms["payer"] not in terms["parties"]):
            self.log.lapsed(order, "tribute_between_two")
        else:
            self._propose(order, Offer("", terms["parties"], [], 0, terms), "s" if terms["secret"] else "")

    def _propose(self, order: Order, offer: Offer, mark: str) -> None:
        if gone := [party for party in offer.parties if party not in self.playing]:
            self.log.lapsed(order, "party_gone", player=gone[0])
            return
        alike = [old for old in self.diplomacy.offers if (old.treaty, old.lots) == (offer.treaty, offer.lots)]
        if alike:
            self._consent(order, alike[0])
            return
        offer.id = self.diplomacy.new_id(order.player, offer.parties, self.oaths.round, mark)
        offer.until = self.oaths.round + self.oaths.customs.offer_rounds
        self.diplomacy.offers.append(offer)
        self._made.append(offer)
        self._consent(order, offer)

    def _answer(self, order: Order) -> None:
        offer = next((offer for offer in self.diplomacy.offers if offer.id == order["deal"]), None)
        if offer is None:
            self.log.lapsed(order, "offer_gone")
        elif order.kind == "agree":
            self._consent(order, offer)
        else:
            self.diplomacy.offers.remove(offer)
            self.log.done(order)
            for party in offer.others(order.player):
                deal = offer_label(self.oaths.customs, offer, party)
                self.log.private(party, "offer_ended", deal=deal, player=order.player)

    def _consent(self, order: Order, offer: Offer) -> None:
        if order.player in offer.agreed:
            self.log.lapsed(order, "offered_already", until=offer.until)
            return
        offer.agreed.append(order.player)
        if order.signature:
            offer.signatures[order.player] = order.signature
        if "land" in order.args:
            offer.places[order.player] = order["land"]
        orders = self._consents.setdefault(offer.id, [])
        orders.append(order)
        if waiting := [party for party in offer.parties if party not in offer.agreed]:
            self.log.done(order, "offer_open", waiting=waiting, until=offer.until)
            self.log.turned_out(order, "pending")
            return
        self.diplomacy.offers.remove(offer)
        del self._consents[offer.id]
        if offer.treaty is None:
            self.agreed.exchanges.append((offer, orders))
            return
        treaty = Treaty(offer.id, offer.treaty, self.oaths.round, offer.signatures)
        self.diplomacy.treaties.append(treaty)
        self.agreed.treaties.append(treaty)
        self.oaths.announce(treaty)
        for each in orders:
            self.log.done(each, "treaty_sworn", until=treaty.until)

    def _invoke(self, order: Order) -> None:
        player = order.player
        treaty = next((treaty for treaty in self.diplomacy.treaties if treaty.id == order["deal"]), None)
        if treaty and order.kind == "publish_treaty" and treaty.may_publish(player):
            self.oaths.publish(treaty, player)
            self.log.done(order)
        elif treaty and order.kind == "withhold_tribute" and not treaty.over:
            self.oaths.breach(treaty, player, treaty.others(player), text("oath.how.withheld"))
            self.log.done(order)
        else:
            self.log.lapsed(order, "treaty_gone")
