"""What an audit found, and what it could not check."""

from dataclasses import dataclass, field
from typing import Any

from ...kernel.problems import Problem
from ...kernel.text import text
from ...record.comparing import difference
from ...record.entries import Entry


@dataclass(slots=True)
class Audit:
    entries: int = 0
    rolls: int = 0
    envelopes: int = 0
    letters: int = 0
    speeches: int = 0
    # Entries that the master signed a command for.
    commanded: int = 0
    # Entries that were made again in full: results, views, reports and all.
    replayed: int = 0
    # The others, by the engine that wrote them; and those of them whose results alone were played again.
    not_replayed: dict[str, list[int]] = field(default_factory=dict)
    results_replayed: int = 0
    unchecked_receipts: int = 0
    has_history: bool = True
    # The first thing that is wrong.
    fault: Problem | None = None


class Mismatch(Exception):
    """The catalogue entry `mismatch.<code>` says what differs."""

    def __init__(self, code: str, **args: Any) -> None:
        self.what = text(f"mismatch.{code}", **args)

    def at(self, entry: Entry | None) -> Problem:
        if entry is None:
            return Problem("record_differs", {"what": self.what})
        named = {"number": str(entry["number"])[:20], "round": str(entry["round"])[:20]}
        return Problem("entry_differs", {"what": self.what, **named})


def entry_difference(stored: Entry, made: Entry) -> str:
    """`files` and `signature` come of sealing, and are checked against the files and the key."""
    return difference(
        {key: value for key, value in stored.items() if key not in ("files", "signature")}, made
    )
