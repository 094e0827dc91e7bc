"""Where a campaign stands. The site, `status` and `resolve` all ask here, so they agree."""

from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Literal

from ..record.entries import Entry, not_final
from .inbox import latest_sent
from .stalls import stall_files


@dataclass(frozen=True, slots=True)
class Sent:
    path: str
    serial: int
    final: bool


@dataclass(frozen=True, slots=True)
class Status:
    phase: Literal["enrolling", "open", "review", "overdue", "stalled", "paused", "over"]
    entry: Entry | None = None
    deadline: datetime | None = None
    # Of the awaited players, those who have sent orders and those who have not. A bot's seat is neither.
    sent: dict[str, Sent] = field(default_factory=dict)
    missing: list[str] = field(default_factory=list)
    # Whether `resolve` would play the step now.
    due: bool = False


def read_status(root: Path, entry: Entry | None, early: bool, now: datetime) -> Status:
    """With `early`, a step is due as soon as everyone's orders are final."""
    if entry is None:
        return Status("enrolling")
    step = entry["next"]
    if step is None:
        return Status("over", entry)
    deadline = datetime.fromisoformat(step["deadline"])
    reopened = not_final(entry)
    latest = latest_sent(root, entry, step["awaiting"])
    sent = {
        player: Sent(
            item.path,
            item.envelope.serial,
            item.envelope.final and item.digest not in reopened,
        )
        for player, item in sorted(latest.items())
        if item.envelope
    }
    seats = entry["seats"]
    people = [
        player for player in step["awaiting"] if not seats[player]["bot"] or "by_master" in seats[player]
    ]
    missing = [player for player in people if player not in sent]
    if entry["paused"]:
        return Status("paused", entry, deadline, sent, missing)
    # A lone player's turn does not wait for "final", unless an amendment asked them to look again.
    alone = len(step["awaiting"]) == 1 and not step.get("reopened")
    alone = alone and not any(item.digest in reopened for item in latest.values())
    answered = not missing and (
        not people or alone or (early and all(sent[player].final for player in people))
    )
    if "review" in step and now < deadline and not stall_files(root, entry["number"]):
        return Status("review", entry, deadline, sent, missing)
    due = answered or now >= deadline
    if stall_files(root, entry["number"]):
        return Status("stalled", entry, deadline, sent, missing, due)
    return Status("overdue" if now >= deadline else "open", entry, deadline, sent, missing, due)
