"""A treaty's life: it is sworn and watched, and then kept, broken or published."""

from collections.abc import Callable, Collection, Iterable, Sequence
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

from sss_pages.api import Log, Text, TreatyText, text

from .labels import offer_label, treaty_facts
from .model import PEACEFUL, Breach, Customs, Diplomacy, Lot, Treaty, TreatyRules

# (payer, payee, lot) -> None once it is delivered, `CANNOT_PAY`, or else why it could not get there.
Payment = Callable[[str, str, Lot], Text | None]
CANNOT_PAY = text("oath.how.unpaid")


@dataclass(frozen=True, slots=True)
class Oaths:
    """A game's diplomacy during one step."""

    customs: Customs
    rules: TreatyRules
    diplomacy: Diplomacy
    log: Log
    round: int

    def tell(self, treaty: Treaty, kind: str, /, **data: Any) -> None:
        event = self.log.public(kind, **treaty_facts(self.customs, treaty), secret=treaty.secret, **data)
        if treaty.secret:
            event["to"] = list(treaty.parties)

    def announce(self, treaty: Treaty, *, dowry: bool = False) -> None:
        self.tell(treaty, "treaty_sworn", dowry=dowry, **_evidence(treaty))

    def witness(
        self, one: str, other: str, terms: Sequence[str] = (), words: str = "", *, secret: bool = False
    ) -> Treaty:
        """Records what a game's own orders agreed: it has no term and no signatures. Tells nobody."""
        parties = sorted((one, other))
        agreed: TreatyText = {
            "parties": parties,
            "terms": sorted(terms),
            "payer": "",
            "tribute": {},
            "rounds": 0,
            "secret": secret,
            "words": words,
        }
        name = self.diplomacy.new_id(one, parties, self.round, "ws" if secret else "w")
        self.diplomacy.treaties.append(treaty := Treaty(name, agreed, self.round))
        return treaty

    def dissolve(self, treaties: Iterable[Treaty]) -> None:
        """Ends them with no dishonour. The game tells of it."""
        gone = [treaty for treaty in treaties if not treaty.breaches]
        self.diplomacy.treaties = [treaty for treaty in self.diplomacy.treaties if treaty not in gone]

    def without_term(self, one: str, other: str, terms: Iterable[str] = PEACEFUL) -> list[Treaty]:
        return [treaty for treaty in self.diplomacy.in_force(one, other, terms=terms) if not treaty.until]

    def forbids(self, player: str, other: str = "", terms: Iterable[str] = PEACEFUL) -> bool:
        """Whether the house rule holds him to a treaty with these terms: with `other`, or with anyone."""
        if not self.rules.binding or player == other:
            return False
        bound = self.diplomacy.in_force(player, other or player, terms=terms)
        return any(treaty.until for treaty in bound)

    def offend(self, player: str, other: str, how: Text, terms: Sequence[str] = PEACEFUL) -> None:
        """He has acted against these terms, to the harm of `other` or, for "", of all his partners.

        Whatever he has offered on those terms is off the table.
        """
        if player == other:
            return
        for treaty in self.diplomacy.in_force(player, other or player, terms=terms):
            self.breach(treaty, player, [other] if other else treaty.others(player), how)
        for offer in list(self.diplomacy.offers):
            is_meant = player in offer.agreed and (other or player) in offer.parties
            if is_meant and offer.treaty and any(term in terms for term in offer.treaty["terms"]):
                self.diplomacy.offers.remove(offer)
                for party in offer.parties:
                    deal = offer_label(self.customs, offer, party)
                    self.log.private(party, "offer_spoiled", player=player, deal=deal, how=how)

    def breach(self, treaty: Treaty, player: str, wronged: list[str], how: Text) -> None:
        if not treaty.is_broken_by(player):
            treaty.breaches.append(Breach(player, wronged, self.round, how))
            self.tell(treaty, "treaty_broken", breaker=player, wronged=list(wronged), how=how)

    def publish(self, treaty: Treaty, player: str) -> None:
        breaches = treaty.breaches
        treaty.published = True
        self.tell(
            treaty,
            "treaty_published",
            player=player,
            breakers=[breach.breaker for breach in breaches],
            wronged=list(dict.fromkeys(party for breach in breaches for party in breach.wronged)),
            how=[breach.how for breach in breaches],
            broken=breaches[0].round if breaches else 0,
            **_evidence(treaty),
        )

    def collect_tribute(self, payers: Iterable[str], pay: Payment) -> None:
        for payer in payers:
            for treaty in self.diplomacy.in_force(payer):
                if treaty.text["payer"] == payer and not treaty.breaches:
                    self._pay_tribute(treaty, payer, pay)

    def _pay_tribute(self, treaty: Treaty, payer: str, pay: Payment) -> None:
        (payee,), lot = treaty.others(payer), {"goods": treaty.text["tribute"]}
        facts = {"treaty": treaty.id, "player": payer, "partner": payee, "gave": self.customs.name_lot(lot)}
        obstacle = pay(payer, payee, lot)
        if obstacle == CANNOT_PAY:
            self.breach(treaty, payer, [payee], CANNOT_PAY)
        elif obstacle:
            self.log.private(treaty.parties, "tribute_missed", **facts, why=obstacle)
        elif treaty.secret:
            self.log.private(treaty.parties, "tribute_sent", **facts, lot=lot)
        else:
            self.log.public("tribute_sent", **facts, lot=lot)

    def close_step(self, playing: Collection[str], next_round: int) -> list[Treaty]:
        """Call it last in every step, with the round that is then open. Returns the treaties that ended."""
        diplomacy, ended = self.diplomacy, []
        for offer in list(diplomacy.offers):
            if offer.until < next_round or any(party not in playing for party in offer.parties):
                diplomacy.offers.remove(offer)
                for party in offer.parties:
                    self.log.private(party, "offer_ended", deal=offer_label(self.customs, offer, party))
        for treaty in diplomacy.in_force():
            fallen = [party for party in treaty.parties if party not in playing]
            if treaty.breaches or fallen or 0 < treaty.until < next_round:
                treaty.over = True
                ended.append(treaty)
                if not treaty.breaches and treaty.until:
                    self.tell(treaty, "treaty_expired", fallen=fallen)
        diplomacy.treaties = [
            treaty
            for treaty in diplomacy.treaties
            if not treaty.over or any(map(treaty.may_publish, playing))
        ]
        return ended


def _evidence(treaty: Treaty) -> dict[str, Any]:
    return deepcopy({"words": treaty.text["words"], "text": treaty.text, "signatures": treaty.signatures})
