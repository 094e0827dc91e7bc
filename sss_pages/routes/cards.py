"""Judges joining players' cards and portraits."""

from contextlib import suppress
from dataclasses import replace
from functools import cached_property

from ..kernel.grammar import fold
from ..kernel.problems import Refused
from ..kernel.text import Text, text
from ..record.entries import sha256
from ..sealing.card import MAX_PORTRAIT_BYTES, Card
from ..store.applicants import MOST_APPLICANTS, applicant_path, applicants, was_refused
from ..store.campaign import Campaign
from ..store.layout import PLAYERS, card_path
from ..store.master import master_of
from .contents import Contents
from .route import Message, Verdict

_FOR_A_TERMINAL = ("admit.card_to_organiser", "admit.how_to_approve")


class Registrar:
    """Remembers whom it has enrolled, so that a run's messages are judged against one another too."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign

    @cached_property
    def _cards(self) -> dict[str, Card]:
        latest = self.campaign.latest()
        if latest is None:
            return self.campaign.cards()
        return {
            player: Card(
                latest["campaign"],
                player,
                seat["name"],
                **seat["keys"],
                login=seat["login"],
                portrait=seat["portrait"],
            )
            for player, seat in latest["seats"].items()
        }

    def logins(self) -> set[str]:
        """The players' accounts on the forge, in lower case."""
        # This only sets an order, so a damaged card is left for those who need it to report.
        with suppress(Refused):
            return {card.login.casefold() for card in self._cards.values() if card.login}
        return set()

    def judge(self, contents: Contents, verdict: Verdict) -> None:
        if contents.envelopes and self.campaign.numbers():
            # A player's fork keeps their card, so it may come along with their orders.
            return
        for card, raw in contents.cards:
            known = self._cards.get(card.id)
            if known and replace(known, signature=card.signature) == card:
                verdict.accept(text("admit.joined", player=card.name))
            elif objection := self._objection(card):
                verdict.lines.append(objection)
            elif was_refused(self.campaign, card) and not verdict.message.is_approved:
                verdict.lines.append(text("admit.card_refused"))
            elif notes := self._reasons_to_wait(card, verdict.message):
                is_listed = self._list_for_master(card, verdict)
                verdict.lines += [n for n in notes if not (is_listed and n["key"] in _FOR_A_TERMINAL)]
                verdict.waits = True
            else:
                self._cards[card.id] = card
                verdict.files[card_path(card.id)] = raw
                verdict.accept(text("admit.joined", player=card.name))
                if card.portrait and all(
                    sha256(picture) != card.portrait for _, picture in contents.pictures
                ):
                    verdict.lines.append(text("admit.portrait_missing"))
        for suffix, picture in contents.pictures:
            self._judge_portrait(contents, verdict, suffix, picture)

    def _list_for_master(self, card: Card, verdict: Verdict) -> bool:
        """False if there is no master's desk to show it, or no room."""
        path = applicant_path(card)
        if not (self.campaign.root / path).exists():
            if (
                not master_of(self.campaign)
                or len(applicants(self.campaign)) + len(verdict.files) >= MOST_APPLICANTS
            ):
                return False
            verdict.files[path] = card.text().encode()
        return True

    def _judge_portrait(self, contents: Contents, verdict: Verdict, suffix: str, picture: bytes) -> None:
        digest = sha256(picture)
        owners = [card for card in self._cards.values() if card.portrait == digest]
        for card in owners:
            if self.campaign.portrait(card.id, digest) is None:
                verdict.files[f"{PLAYERS}/{card.id}{suffix}"] = picture
            if not contents.cards:
                verdict.accept(text("admit.portrait_taken", player=card.name))
        if not owners and all(card.portrait != digest for card, _ in contents.cards):
            verdict.lines.append(text("admit.portrait_bad", limit=MAX_PORTRAIT_BYTES // 1024))

    def _objection(self, card: Card) -> Text | None:
        if card.campaign != self.campaign.settings.id:
            return text("admit.other_campaign")
        if self.campaign.numbers():
            return None
        # A card signed with the same key replaces its earlier self.
        others = [other for other in self._cards.values() if (other.id, other.sign) != (card.id, card.sign)]
        reserved = [keys["age"] for keys in (self.campaign.host(), master_of(self.campaign)) if keys]
        if card.age in reserved or any(_marks(card) & _marks(other) for other in others):
            return text("admit.card_taken")
        seats = self.campaign.ruleset().seats_allowed()[-1]
        return text("admit.card_full", limit=seats) if len(others) >= seats else None

    def _reasons_to_wait(self, card: Card, message: Message) -> list[Text]:
        # Announcements mention the card's login, so nobody may name another's unseen.
        is_own_login = card.login.casefold() in ("", message.login.casefold())
        doubts = [] if is_own_login or not message.number else [text("admit.card_login")]
        # Only a pull request or an issue stays open for the organiser to find.
        elsewhere = [] if message.number or message.is_approved else [text("admit.card_to_organiser")]
        if self.campaign.numbers():
            return [text("admit.card_after_start", player=card.name), *doubts, *elsewhere]
        if message.is_approved or (self.campaign.settings.enrolment == "open" and is_own_login):
            return []
        how = elsewhere or [text("admit.how_to_approve", number=message.number)]
        return [text("admit.card_waits", player=card.name), *doubts, *how]


def _marks(card: Card) -> set[tuple[str, str]]:
    """What no two players may share."""
    return {("id", card.id), ("name", fold(card.name)), ("key", card.age), ("key", card.sign)}
