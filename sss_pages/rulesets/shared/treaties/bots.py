"""A bot's diplomacy: whom it courts, what it signs, and when it goes back on its word."""

import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from .menus import MOST_DEALS, deals_for
from .model import PEACEFUL, Customs, Diplomacy, Lot, Offer, TreatyRules

Written = tuple[str, dict[str, Any]]
_LONGEST_ACCEPTED = 6
_MOST_PARTNERS = 2


@dataclass(frozen=True, slots=True)
class Character:
    """Chances in each round, in percent."""

    proposes: int
    accepts: int
    betrays: int


@dataclass
class Envoy:
    customs: Customs
    rules: TreatyRules
    known: Diplomacy
    player: str
    character: Character
    rng: random.Random

    def __post_init__(self) -> None:
        self.partners = self.known.partners(self.player)
        is_tempted = bool(self.known.in_force(self.player)) and not self.rules.binding
        self.is_faithless = is_tempted and self._chance(self.character.betrays)

    def spared(self) -> list[str]:
        """Those whom it will not strike in this step."""
        courted = [
            other
            for offer in self.known.offers
            if offer.treaty and self.player in offer.agreed and set(PEACEFUL) & set(offer.treaty["terms"])
            for other in offer.others(self.player)
        ]
        return [] if self.is_faithless else [*self.partners, *courted]

    def answers(self, foes: Sequence[str], likes: Callable[[Lot, Lot], bool]) -> Iterator[Written]:
        """`foes` are those whom it means to fight. `likes` is given what it would give, and what get."""
        accepted = 0
        for offer in self.known.offers:
            if self.player not in offer.agreed:
                if accepted < MOST_DEALS and self._accepts(offer, foes, likes):
                    accepted += 1
                    yield "agree", {"deal": offer.id}
            elif any(party in foes for party in offer.others(self.player)) or self._chance(10):
                yield "retract", {"deal": offer.id}
        for treaty in self.known.treaties:
            if treaty.breaches and treaty.may_publish(self.player) and self._chance(60):
                yield "publish_treaty", {"deal": treaty.id}
        for deal in deals_for("withhold_tribute", self.rules, self.known, self.player):
            if self.is_faithless:
                yield "withhold_tribute", {"deal": deal}

    def proposals(self, rivals: Sequence[str], tribute: Mapping[str, int]) -> Iterator[Written]:
        """`tribute` is what it can spare in each round to sweeten a treaty."""
        busy = {*self.partners, *(party for offer in self.known.offers for party in offer.parties)}
        free = [rival for rival in rivals if rival not in busy]
        if not free or len(self.partners) >= _MOST_PARTNERS or not self._chance(self.character.proposes):
            return
        terms = {self.rng.choice(PEACEFUL), self.rng.choice(["peace", *self.customs.terms])}
        terms -= {"peace"} if "alliance" in terms else set()
        treaty = {"with": [self.rng.choice(free)], "terms": sorted(terms), "rounds": self.rng.randint(2, 5)}
        sweetener = {"tribute": dict(tribute)} if tribute and self._chance(25) else {}
        yield "treaty", {**treaty, "secret": self._chance(40), **sweetener}

    def _accepts(self, offer: Offer, foes: Sequence[str], likes: Callable[[Lot, Lot], bool]) -> bool:
        treaty = offer.treaty
        if treaty is None:
            return likes(offer.lots[self.player], offer.lots[offer.agreed[0]])
        # It cannot read words, and pays nobody.
        if treaty["words"] or treaty["payer"] == self.player or treaty["rounds"] > _LONGEST_ACCEPTED:
            return False
        if any(party in foes for party in offer.others(self.player)) or len(self.partners) >= _MOST_PARTNERS:
            return False
        return self._chance(self.character.accepts + 20 * bool(treaty["payer"]))

    def _chance(self, percent: int) -> bool:
        return self.rng.randrange(100) < percent
