"""A storyteller for a game that can say what its events amount to."""

from abc import abstractmethod
from collections.abc import Sequence
from pathlib import Path

from sss_pages.api import Event, Known, Line, Storyteller, Text, Thread, text

from . import overview
from .deeds import Deed, Watch
from .fortunes import Racing
from .oaths import treaty_deeds
from .places import Ground

WORDS = Path(__file__).parent / "words"
_MOST_ASIDES = 2


class DeedTeller(Storyteller):
    """`watches` hear each deed in turn, so the earlier have the first say in what it means."""

    def __init__(self, *watches: Watch) -> None:
        self.racing = Racing()
        self.watches = (*watches, self.racing)
        self._running: list[Thread] = []
        self._seen = 0

    @abstractmethod
    def deeds(self, line: Line, lines: Sequence[Line], known: Known) -> list[Deed]:
        """What one of the round's `lines` amounts to. It may also add values to it, or make it routine."""

    def hear(self, lines: Sequence[Line], known: Known) -> None:
        known.owners = owners = dict(known.owners)
        # The last line that joined a thread: at each place, and under "" anywhere.
        last: dict[str, Line] = {}
        for line in lines:
            if line.kind == "ended":
                self.racing.finish(line, known)
            deeds = treaty_deeds(line)
            for deed in self.deeds(line, lines, known) if deeds is None else deeds:
                if deed.act == "follow":
                    _follow(line, last.get(deed.place))
                for watch in self.watches:
                    watch.hear(deed, line, known)
                if deed.act == "take":
                    owners[deed.place] = line.args.get("player") or deed.side
            del line.asides[_MOST_ASIDES:]
            if line.home:
                last[line.place] = last[""] = line
        _gather_contested_ground(lines)

    def close_round(self, known: Known) -> list[Line]:
        return [line for watch in self.watches for line in watch.close_round(known)]

    def catch_up(self, known: Known) -> list[Text]:
        return overview.catch_up(known)

    def epilogue(self, known: Known) -> list[list[Text]]:
        return overview.epilogue(known)

    def reveal(self, secret: Event, known: Known) -> tuple[Text, list[Thread]] | None:
        data, kind = secret["data"], secret["kind"]
        if kind in ("treaty_sworn", "treaty_broken"):
            return text(f"revealed.{kind}", **data), self.between(known, *data["parties"])
        return None

    def running(self, known: Known) -> list[Thread]:
        """Those that had not ended before this round."""
        threads, self._seen = (*self._running, *known.threads[self._seen :]), len(known.threads)
        self._running = [one for one in threads if one.ended is None or one.ended >= known.round]
        return self._running

    def between(self, known: Known, *players: str) -> list[Thread]:
        """The running threads that have two of the players as their sides."""
        return [
            one for one in self.running(known) if len(one.players) == 2 and set(one.players) <= set(players)
        ]


def _gather_contested_ground(lines: Sequence[Line]) -> None:
    """Battles of several wars at one place are told as one story, in the order in which they were fought."""
    by_place: dict[str, list[Line]] = {}
    for line in lines:
        if line.place and line.home and not line.routine:
            by_place.setdefault(line.place, []).append(line)
    for here in by_place.values():
        ground = next((one for line in here for one in line.threads if isinstance(one, Ground)), None)
        for line in here if ground and len({line.home for line in here}) > 1 else ():
            line.home = ground


def _follow(line: Line, cause: Line | None) -> None:
    if cause and cause.home:
        line.home, line.place = cause.home, cause.place
        cause.home.add(line)
