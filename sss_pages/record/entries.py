"""The public entries of the record. docs/formats.md describes them for other programs."""

import hashlib
import json
from datetime import UTC, datetime
from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict  # Before Python 3.12, pydantic can check no other.

from ..kernel.events import Event
from ..kernel.text import Text
from ..kernel.views import PublicView

RECORD_FORMAT = 2


class PublicKeys(TypedDict):
    age: str
    # Ed25519, in base64.
    sign: str


class MasterRecord(PublicKeys):
    # Nobody holds the host key, and the master is told no player's secret.
    blind: bool


class SeatRecord(TypedDict):
    name: str
    keys: PublicKeys
    login: str
    # SHA-256 of the portrait file, or "".
    portrait: str
    # The temper of the bot that was given the seat, or "".
    bot: str
    misses: int
    # Misses in a row, up to now.
    streak: int
    # The master plays it; the bot only stands in when no orders come.
    by_master: NotRequired[bool]


class ReviewRecord(TypedDict):
    # The digests of the envelopes that had come when the orders closed. No other counts.
    envelopes: list[str]
    outage: bool


class NextStep(TypedDict):
    round: int
    title: Text
    awaiting: dict[str, str]
    early: dict[str, list[str]]
    optional: bool
    # Counts steps, not entries; it selects the dice keys.
    step: int
    # ISO 8601, UTC.
    opened: str
    deadline: str
    # SHA-256 of the step's open dice key.
    commitment: str
    # Digests of waiting envelopes that an amendment set aside, and of those that are no longer final.
    void: NotRequired[list[str]]
    reopened: NotRequired[list[str]]
    # Those that were sent before a step was taken back, and are not final either, in any slot.
    taken_back: NotRequired[list[str]]
    # Those who have declared an absence that covers this step, be they awaited or not.
    away: NotRequired[list[str]]
    # The step waits for the master, until `deadline`.
    review: NotRequired[ReviewRecord]


class EndingRecord(TypedDict):
    round: int
    winners: list[str]
    reason: str


class EnvelopeUse(TypedDict):
    path: str
    # Of the signed message and signature; of the file, if it is not an envelope.
    sha256: str
    player: str
    # "used", "superseded", or why it was set aside: the catalogue has `aside.<status>`.
    status: str


class Config(TypedDict):
    """All that decides results besides the engine, in the shape of its entry's `rules_version`."""

    map: dict[str, Any]
    # What the organiser wrote in rules.yaml, and the whole tables that came of it. Format 1 has no tables.
    rules: dict[str, Any]
    tables: NotRequired[dict[str, Any]]


class Particulars(TypedDict, total=False):
    """What the catalogue entry `act.<act>` tells of an amendment."""

    player: str
    name: str
    before: str
    after: str
    # In figures in format 1.
    deadline: Text | str
    files: list[str]
    step: Text
    winners: list[str]
    handover: str
    speech: str
    picture: bool
    changes: list[str]
    numbers: list[Text]
    undone: int
    # Of a gift: the part that is public, and what is said of the rest.
    what: list[Text]
    more: Text
    publicly: bool
    dice: str
    faces: list[int]
    total: int
    round: int
    omen: str
    place: Text
    by_master: bool


class AmendmentRecord(Particulars):
    act: str
    reason: str


class _AnyEntry(TypedDict):
    format: int
    number: int
    campaign: str
    engine: str
    ruleset: str
    rules_version: int
    time: str
    # The public part of the command that made the entry. Format 1 has none.
    command: NotRequired[dict[str, Any]]
    # The step that was played; for other entries, the one that was open.
    round: int
    title: Text
    view: PublicView
    events: list[Event]
    # The open dice key in hex ("" if the entry rolled nothing) and its rolls: label, sides, value.
    open_key: str
    rolls: list[tuple[str, int, int]]
    # One of these two is None.
    next: NextStep | None
    ending: EndingRecord | None
    paused: bool
    seats: dict[str, SeatRecord]
    host: PublicKeys
    # The key that may command, if the campaign has one.
    master: NotRequired[MasterRecord]
    seed_hash: str
    # SHA-256 of the key of the master's roll, should the next entry be one. Format 1 has none.
    roll_commitment: NotRequired[str]
    envelopes: list[EnvelopeUse]
    # SHA-256 by path: of this entry's sealed files, and of the settings, map, rules and cards in force.
    files: dict[str, str]
    inputs: dict[str, str]
    previous: str
    # The number of the entry that holds the `config` in force, which has it alone.
    config_from: int
    config: NotRequired[Config]
    # The SHA-256 that names the file of words which this entry's reports share.
    shared_words: str
    signature: str


class StartEntry(_AnyEntry):
    kind: Literal["start"]


class StepEntry(_AnyEntry):
    kind: Literal["step"]


class AmendmentEntry(_AnyEntry):
    kind: Literal["amendment"]
    amendment: AmendmentRecord
    # Only the timeline reads these.
    replaces: NotRequired[int]
    voids: NotRequired[list[int]]


Entry = StartEntry | StepEntry | AmendmentEntry
ENTRY_KEYS = StepEntry.__required_keys__


def act_of(entry: Entry) -> str:
    return entry["amendment"]["act"] if entry["kind"] == "amendment" else ""


def is_blind(entry: Entry) -> bool:
    return "master" in entry and entry["master"]["blind"]


def is_closed_for_review(entry: Entry, player: str, slot: str) -> bool:
    step = entry["next"]
    return step is not None and "review" in step and step["awaiting"].get(player) == slot


def not_final(entry: Entry) -> set[str]:
    """The digests of waiting envelopes whose senders were asked to look again."""
    step = entry["next"]
    return {*step.get("reopened", ()), *step.get("taken_back", ())} if step else set()


def open_slots(entry: Entry, player: str) -> list[str]:
    """The slot that the player is awaited in, if any, then those they may answer ahead."""
    step = entry["next"]
    if step is None:
        return []
    awaited = [step["awaiting"][player]] if player in step["awaiting"] else []
    return list(dict.fromkeys([*awaited, *step["early"].get(player, ())]))


def timestamp(moment: datetime) -> str:
    return moment.astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def sha256(raw: bytes) -> str:
    return hashlib.sha256(raw).hexdigest()


def as_json(data: object) -> bytes:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")


def canonical_json(data: Any) -> bytes:
    return json.dumps(data, ensure_ascii=False, sort_keys=True, separators=(",", ":")).encode()


def as_stored(data: Any) -> Any:
    """A copy as JSON would give it back: lists for tuples, and nothing shared."""
    return json.loads(json.dumps(data))


def signed_bytes(entry: Entry) -> bytes:
    unsigned = {key: value for key, value in entry.items() if key != "signature"}
    return b"sss-pages entry\n" + canonical_json(unsigned)


def entry_hash(entry: Entry) -> str:
    return sha256(signed_bytes(entry))


def handover_message(previous: str, host: PublicKeys) -> bytes:
    """What an old host key signs to name its successor."""
    return "\n".join(("sss-pages handover", previous, host["age"], host["sign"])).encode()
