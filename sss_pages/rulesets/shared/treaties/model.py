"""Offers on the table and treaties sworn."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from sss_pages.api import Signature, Text, TreatyText

# One side of an exchange: `goods`, and whatever else the game's fields `give_<name>` add.
Lot = dict[str, Any]
# The terms that a hostile act breaks.
PEACEFUL = ("peace", "alliance")


@dataclass(frozen=True, slots=True)
class TreatyRules:
    """House rules. By the books a promise binds nobody."""

    binding: bool = False


@dataclass(frozen=True, slots=True)
class Customs:
    """How one game deals."""

    # The terms that it can watch, besides tribute.
    terms: Sequence[str]
    name_lot: Callable[[Lot], Text]
    # For how many rounds after its own an offer stays open.
    offer_rounds: int = 1


@dataclass(slots=True)
class Offer:
    """A treaty or an exchange that not all have agreed to yet."""

    id: str
    parties: list[str]
    # The proposer first.
    agreed: list[str]
    # The last round in which it can be accepted.
    until: int
    treaty: TreatyText | None = None
    signatures: dict[str, Signature] = field(default_factory=dict)
    # By the player who gives it.
    lots: dict[str, Lot] = field(default_factory=dict)
    # The place that a party would rather trade from.
    places: dict[str, str] = field(default_factory=dict)

    def others(self, player: str) -> list[str]:
        return [party for party in self.parties if party != player]


@dataclass(slots=True)
class Breach:
    breaker: str
    wronged: list[str]
    round: int
    how: Text


@dataclass(slots=True)
class Treaty:
    id: str
    text: TreatyText
    sworn: int
    # Empty for one that a game's own orders made, and in a game with no keys.
    signatures: dict[str, Signature] = field(default_factory=dict)
    breaches: list[Breach] = field(default_factory=list)
    published: bool = False
    # Ended, and kept only because it may yet be published.
    over: bool = False

    @property
    def parties(self) -> list[str]:
        return self.text["parties"]

    @property
    def until(self) -> int:
        """Its last round; 0 if it has no term."""
        return self.text["rounds"] and self.sworn + self.text["rounds"] - 1

    @property
    def secret(self) -> bool:
        return self.text["secret"] and not self.published

    def others(self, player: str) -> list[str]:
        return [party for party in self.parties if party != player]

    def is_broken_by(self, player: str) -> bool:
        return any(breach.breaker == player for breach in self.breaches)

    def may_publish(self, player: str) -> bool:
        """The host cannot tell whether words were kept, so it takes any party's word for being wronged."""
        if not self.secret or player not in self.parties:
            return False
        is_wronged = any(breach.breaker != player for breach in self.breaches)
        return is_wronged or (bool(self.text["words"]) and not self.breaches)


@dataclass(slots=True)
class Diplomacy:
    offers: list[Offer] = field(default_factory=list)
    treaties: list[Treaty] = field(default_factory=list)

    def in_force(self, *parties: str, terms: Iterable[str] | None = None) -> list[Treaty]:
        """One that was broken is still watched to the step's end, since both sides may have broken it."""
        return [
            treaty
            for treaty in self.treaties
            if not treaty.over and all(party in treaty.parties for party in parties)
            if terms is None or any(term in treaty.text["terms"] for term in terms)
        ]

    def partners(self, player: str, terms: Iterable[str] = PEACEFUL) -> list[str]:
        bound = self.in_force(player, terms=terms)
        return list(dict.fromkeys(other for treaty in bound for other in treaty.others(player)))

    def known_to(self, player: str) -> "Diplomacy":
        """A copy with nothing of other players' offers and secrets."""
        offers = [
            replace(
                offer,
                agreed=list(offer.agreed),
                signatures={},
                places={party: place for party, place in offer.places.items() if party == player},
            )
            for offer in self.offers
            if player in offer.parties
        ]
        treaties = [
            replace(treaty, signatures={}, breaches=list(treaty.breaches))
            for treaty in self.treaties
            if player in treaty.parties or not treaty.secret
        ]
        return Diplomacy(offers, treaties)

    def new_id(self, proposer: str, parties: Iterable[str], round: int, mark: str) -> str:
        """A running number would tell how many secret deals the others have made."""
        stem = "-".join([proposer, *(party for party in parties if party != proposer), f"{round}{mark}"])
        taken = {each.id for each in self.offers} | {each.id for each in self.treaties}
        return next(
            name for n in range(1, len(taken) + 2) if (name := stem if n == 1 else f"{stem}-{n}") not in taken
        )
