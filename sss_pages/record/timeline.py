"""Which entries count. No other module knows how an entry names the one that it replaces."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile

from .entries import AmendmentEntry, Entry


def replaced_by(entry: Entry) -> int | None:
    """The number of the earlier entry whose result no longer counts because of this one."""
    return entry.get("replaces") if entry["kind"] == "amendment" else None


def mark_as_replacing(entry: AmendmentEntry, replaced: Entry) -> None:
    entry["replaces"] = replaced["number"]


def voided_by(entry: Entry) -> list[int]:
    """The numbers of the entries that this one took back: a step, and what changed the game after it."""
    return entry.get("voids", []) if entry["kind"] == "amendment" else []


def mark_as_voiding(entry: AmendmentEntry, voided: Sequence[Entry]) -> None:
    entry["voids"] = [each["number"] for each in voided]


def plays_a_step(entry: Entry) -> bool:
    return entry["kind"] == "step" or replaced_by(entry) is not None


@dataclass(frozen=True, slots=True)
class Timeline:
    """The first `length` entries of a record, each fetched when it is asked for."""

    entry: Callable[[int], Entry]
    length: int

    @property
    def latest(self) -> Entry:
        return self.entry(self.length - 1)

    def before(self, number: int) -> "Timeline":
        return Timeline(self.entry, number)

    def followed_by(self, entry: Entry) -> "Timeline":
        return Timeline(lambda number: self.entry(number) if number < self.length else entry, self.length + 1)

    def backwards(self) -> Iterator[Entry]:
        return map(self.entry, reversed(range(self.length)))

    def with_seat(self, player: str) -> list[Entry]:
        """Oldest first. A latecomer has no report in the entries before his own."""
        return list(takewhile(lambda entry: player in entry["seats"], self.backwards()))[::-1]

    def counting(self) -> Iterator[Entry]:
        """The entries that count, newest first."""
        replaced: set[int | None] = set()
        for entry in self.backwards():
            if entry["number"] not in replaced:
                yield entry
            replaced.update([replaced_by(entry), *voided_by(entry)])

    def played_from(self, entry: Entry) -> Entry:
        """The entry whose open step this one played."""
        while (earlier := replaced_by(entry)) is not None and earlier < entry["number"]:
            entry = self.entry(earlier)
        return self.entry(entry["number"] - 1)
