"""The hall on the site: each round's speeches, with their replies beneath them."""

from collections.abc import Sequence
from dataclasses import dataclass
from textwrap import shorten

from markupsafe import Markup

from ..sealing.parcel import MASTER
from ..store.hall import Speech
from .addresses import address
from .prose import players_article

_QUOTED = 60


@dataclass(frozen=True, slots=True)
class Shown:
    id: str
    # Empty for the master.
    player: str
    time: str
    # Empty if it is hidden.
    html: Markup
    # The address and first words of the speech that it answers.
    answers: tuple[str, str] | None
    is_nested: bool


class Hall:
    """Templates know it as `hall`."""

    def __init__(self, speeches: Sequence[Speech], last_told: int) -> None:
        """Rounds after `last_told` have no page of their own yet."""
        self._last_told = last_told
        self._by_id = {speech.id: speech for speech in speeches}
        self._by_round: dict[int, list[Speech]] = {}
        for speech in speeches:
            self._by_round.setdefault(speech.round, []).append(speech)
        latest_first = sorted(self._by_round, reverse=True)
        # The rounds that the hall's own page shows in full, and those that it links to.
        self.recent = [number for at, number in enumerate(latest_first) if at < 2 or number > last_told]
        self.earlier = latest_first[len(self.recent) :]

    def speeches(self, number: int) -> list[Shown]:
        """Of that round. A reply follows the speech that began its exchange."""
        exchanges: dict[str, list[Speech]] = {}
        first_of: dict[str, str] = {}
        for speech in self._by_round.get(number, ()):
            first = first_of[speech.id] = first_of.get(speech.reply_to, speech.id)
            exchanges.setdefault(first, []).append(speech)
        return [
            self._shown(speech, said[:at]) for said in exchanges.values() for at, speech in enumerate(said)
        ]

    def _shown(self, speech: Speech, before: list[Speech]) -> Shown:
        answered, answers = self._by_id.get(speech.reply_to), None
        if answered and before[-1:] != [answered]:
            page = address("round", answered.round) if answered.round <= self._last_told else "hall.html"
            words = shorten(players_article(answered.text).words, _QUOTED, placeholder="…") or "…"
            answers = (f"{'' if answered.round == speech.round else page}#{answered.id}", words)
        player = "" if speech.sender == MASTER else speech.sender
        return Shown(speech.id, player, speech.time, players_article(speech.text).body, answers, bool(before))
