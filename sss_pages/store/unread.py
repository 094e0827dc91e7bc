"""Which reports a player may not have read. The record knows of no visit but the sealing of orders."""

from datetime import datetime
from itertools import islice
from pathlib import PurePosixPath

from ..record.entries import Entry
from ..record.timeline import Timeline, plays_a_step

MOST_REPORTS = 48


def unread_entries(timeline: Timeline, player: str) -> list[int]:
    """Oldest first: the entry that last took the player's orders, all later ones, and those made while
    these orders waited, as a move that was sent ahead does.
    """
    numbers: list[int] = []
    sealed_at = None
    for entry in islice(timeline.counting(), MOST_REPORTS):
        if player not in entry["seats"]:
            break
        if sealed_at is not None and _was_made_before(entry, sealed_at):
            break
        numbers.append(entry["number"])
        if sealed_at is None and plays_a_step(entry):
            sealed_at = _sealed_at(entry, player)
            # Orders that could not be sent ahead were written with the previous report in hand.
            if sealed_at is not None and not _was_open_ahead(timeline, entry, player):
                break
    return numbers[::-1]


def _was_made_before(entry: Entry, sealed_at: float) -> bool:
    """A review follows the orders, whatever the player's clock says. An entry's time is in whole seconds."""
    is_review = bool(entry["next"] and "review" in entry["next"])
    return not is_review and datetime.fromisoformat(entry["time"]).timestamp() + 1 <= sealed_at


def _was_open_ahead(timeline: Timeline, entry: Entry, player: str) -> bool:
    base = timeline.played_from(entry)
    if base["kind"] != "step":
        return base["kind"] == "amendment"
    before = timeline.entry(base["number"] - 1)["next"]
    return bool(before and before["early"].get(player))


def _sealed_at(entry: Entry, player: str) -> float | None:
    """An envelope's serial is the time on its sender's clock, in milliseconds."""
    for use in entry["envelopes"]:
        if use["player"] == player and use["status"] == "used":
            serial = PurePosixPath(use["path"]).stem.rpartition("-")[2]
            return int(serial) / 1000 if serial.isdecimal() else 0
    return None
