"""Where a campaign stands. The site, `status` and `resolve` all ask here, so they agree."""

from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Literal

from ..record.entries import Entry, NextStep, SeatRecord, not_final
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
    # The awaited who have sent nothing and are not missing, since they have declared an absence.
    away: list[str] = field(default_factory=list)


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
    people = [player for player in step["awaiting"] if _is_a_person(entry["seats"][player])]
    silent = [player for player in people if player not in sent]
    away = [player for player in silent if player in step.get("away", ())]
    missing = [player for player in silent if player not in away]
    if entry["paused"]:
        return Status("paused", entry, deadline, sent, missing, away=away)
    if "review" in step and now < deadline and not stall_files(root, entry["number"]):
        return Status("review", entry, deadline, sent, missing, away=away)
    # A lone player's turn does not wait for "final", unless an amendment asked them to look again.
    alone = len(step["awaiting"]) == 1 and not step.get("reopened")
    alone = alone and not any(item.digest in reopened for item in latest.values())
    are_final = all(sent[player].final for player in people if player in sent)
    answered = not missing and (not people or alone or (early and are_final))
    # With nobody left to wait for, a whole holiday's rounds would be played in one run.
    is_deserted = bool(away) and away == people and not _is_anyone_here(entry, step)
    due = (answered and not is_deserted) or now >= deadline
    if stall_files(root, entry["number"]):
        return Status("stalled", entry, deadline, sent, missing, due, away)
    return Status("overdue" if now >= deadline else "open", entry, deadline, sent, missing, due, away)


def _is_a_person(seat: SeatRecord) -> bool:
    return not seat["bot"] or "by_master" in seat


def _is_anyone_here(entry: Entry, step: NextStep) -> bool:
    """Whether a person who is still in the game is not away."""
    gone = {*step.get("away", ()), *(row["player"] for row in entry["view"]["standings"] if row.get("out"))}
    return any(_is_a_person(seat) and player not in gone for player, seat in entry["seats"].items())
