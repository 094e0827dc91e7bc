"""The master's commands that the repository holds, their outcomes, and the entries that they made."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Literal, TypedDict

from ..kernel.problems import Refused
from ..record.entries import Entry, entry_hash
from ..record.private import Both
from ..record.timeline import Timeline, plays_a_step
from ..sealing.boxes import open_box, pack, rounded_up, seal_box
from ..sealing.command import ENROLMENT, SealedCommand
from ..sealing.keys import Key, Undecryptable
from ..sealing.parcel import MAX_PARCEL_BYTES, SignedParcel
from .campaign import Campaign
from .files import read_bytes
from .layout import COMMANDS, SIGNED_COMMAND, entry_folder

OUTCOME_FORMAT = 1
_OUTCOME_STEP = 4 * 1024


class Outcome(TypedDict):
    """`campaign/commands/<serial>.age`, once opened."""

    format: int
    campaign: str
    serial: int
    act: str
    verdict: Literal["done", "previewed", "refused"]
    # The entry that it made, if any.
    entry: int | None
    # code, en, ru
    problems: list[dict[str, str]]
    # What it does, in sentences, as far as the master may know.
    told: list[Both]


def command_path(serial: int) -> str:
    return f"{COMMANDS}/{serial}.yaml"


def outcome_path(serial: int) -> str:
    return f"{COMMANDS}/{serial}.age"


def serials(campaign: Campaign) -> list[int]:
    """Oldest first."""
    names = (path.stem for path in (campaign.root / COMMANDS).glob("[1-9]*.yaml"))
    return sorted(int(name) for name in names if name.isascii() and name.isdigit())


def held(campaign: Campaign, wanted: list[int]) -> Iterator[SealedCommand]:
    """A file that is no command, or lies under another's number, is passed over. No signature is checked."""
    for serial in wanted:
        with suppress(Refused):
            if (command := _read(campaign.root / command_path(serial))).serial == serial:
                yield command


def unanswered(campaign: Campaign) -> list[SealedCommand]:
    waiting = [serial for serial in serials(campaign) if not (campaign.root / outcome_path(serial)).exists()]
    return list(held(campaign, waiting))


def command_of(campaign: Campaign, entry: Entry) -> SealedCommand | None:
    """That which made the entry; None if the host key did so unasked."""
    if SIGNED_COMMAND not in entry["files"]:
        return None
    return _read(campaign.root / entry_folder(entry["number"]) / SIGNED_COMMAND)


def seen_by_now(timeline: Timeline) -> str:
    """The `after` of a command that is sealed now."""
    return entry_hash(timeline.latest) if timeline.length else ENROLMENT


def is_stale(campaign: Campaign, timeline: Timeline, command: SealedCommand) -> bool:
    """The master need not wait for one command before the next, so their own earlier acts do not count."""
    while seen_by_now(timeline) != command.after:
        if not timeline.length or plays_a_step(timeline.latest):
            return True
        earlier = command_of(campaign, timeline.latest)
        if earlier is None or earlier.serial >= command.serial:
            return True
        timeline = timeline.before(timeline.length - 1)
    return False


def entry_made_by(campaign: Campaign, command: SealedCommand) -> Entry | None:
    timeline = campaign.timeline()
    while timeline.length and seen_by_now(timeline) != command.after:
        if (own := command_of(campaign, timeline.latest)) and own.parcel.digest() == command.parcel.digest():
            return timeline.latest
        timeline = timeline.before(timeline.length - 1)
    return None


def outcome_file(outcome: Outcome, readers: list[str]) -> dict[str, bytes | None]:
    packed = pack(outcome)
    return {
        outcome_path(outcome["serial"]): seal_box(packed, rounded_up(len(packed), _OUTCOME_STEP), readers)
    }


def read_outcome(campaign: Campaign, serial: int, key: Key) -> Outcome | None:
    """None if there is none yet, or it is another master's."""
    with suppress(FileNotFoundError, Undecryptable):
        outcome: Outcome = open_box((campaign.root / outcome_path(serial)).read_bytes(), [key])
        return outcome
    return None


def _read(path: Path) -> SealedCommand:
    return SealedCommand.of(SignedParcel.parse(read_bytes(path, MAX_PARCEL_BYTES)))
