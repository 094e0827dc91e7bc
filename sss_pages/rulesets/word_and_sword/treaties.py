"""Private offers and signed treaties (§1.4), on the diplomacy that the games share."""

from functools import partial
from itertools import combinations

from sss_pages.api import Orders, Text, text
from sss_pages.rulesets.shared.treaties import offers
from sss_pages.rulesets.shared.treaties.model import Lot, Offer, Treaty
from sss_pages.rulesets.shared.treaties.oaths import CANNOT_PAY

from .diplomacy import hand_over
from .game import Game, Lapse, Turn
from .rounds import players_in
from .state import goods_of


def negotiate(turn: Turn, orders: Orders) -> None:
    oaths = turn.oaths
    agreed = offers.negotiate(oaths, orders.of_kind(*offers.ORDERS), players_in(turn.world))
    oaths.collect_tribute([turn.player], partial(_pay_tribute, turn))
    offers.exchange(oaths, agreed, partial(_swap, turn))
    for treaty in turn.state.diplomacy.in_force(terms=["alliance"]):
        for one, other in _allies(treaty) if not treaty.breaches else ():
            if not turn.allied(one, other):
                turn.world.factions[one].allies.append(other)
                turn.world.factions[other].allies.append(one)


def review(game: Game) -> None:
    """An alliance that a treaty made ends with it."""
    diplomacy = game.state.diplomacy
    for treaty in game.oaths.close_step(players_in(game.world), game.world.round):
        for one, other in _allies(treaty):
            is_renewed = any(not each.secret for each in diplomacy.in_force(one, other, terms=["alliance"]))
            if game.allied(one, other) and not is_renewed:
                game.world.factions[one].allies.remove(other)
                game.world.factions[other].allies.remove(one)


def _allies(treaty: Treaty) -> list[tuple[str, str]]:
    """The board hides nothing, so a secret alliance is only an oath."""
    is_open_alliance = "alliance" in treaty.text["terms"] and not treaty.secret
    return list(combinations(treaty.parties, 2)) if is_open_alliance else []


def _swap(turn: Turn, offer: Offer) -> Text | None:
    halves = [(giver, offer.others(giver)[0], goods_of(offer.lots[giver]["goods"])) for giver in offer.agreed]
    try:
        hand_over(turn, halves)
    except Lapse as lapse:
        return text("oath.short" if lapse.reason == "cannot_deliver" else "oath.besieged", **lapse.facts)
    return None


def _pay_tribute(turn: Turn, payer: str, payee: str, lot: Lot) -> Text | None:
    try:
        hand_over(turn, [(payer, payee, goods_of(lot["goods"]))])
    except Lapse:
        return CANNOT_PAY
    return None
