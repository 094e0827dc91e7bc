"""The shapes of the stored files. docs/formats.md describes them for other programs."""

from typing import Any, Literal, NotRequired, TypedDict

from ..kernel.events import Event
from ..kernel.text import Lang, Text
from ..kernel.views import PublicView

RECORD_FORMAT = 1
Both = dict[Lang, str]


class PublicKeys(TypedDict):
    age: str
    # Ed25519, in base64.
    sign: str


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


class EndingRecord(TypedDict):
    round: int
    winners: list[str]
    reason: str


class EnvelopeUse(TypedDict):
    path: str
    sha256: str
    player: str
    # "used", "superseded", or why it was set aside: the catalogue has `aside.<status>`.
    status: str


class Config(TypedDict):
    """What decides results besides the engine: the whole map, and the rule numbers that were overridden."""

    map: dict[str, Any]
    rules: dict[str, Any]


class Entry(TypedDict):
    """`campaign/record/NNNN/public.json`."""

    format: int
    number: int
    kind: Literal["start", "step", "amendment"]
    campaign: str
    engine: str
    ruleset: str
    rules_version: int
    time: str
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
    seed_hash: str
    envelopes: list[EnvelopeUse]
    # SHA-256 by path: of this entry's sealed files, and of the settings, map, rules and cards in force.
    files: dict[str, str]
    inputs: dict[str, str]
    previous: str
    # In the first entry, and in an amendment that changes it.
    config: NotRequired[Config]
    # `act`, `reason`, and the act's public particulars.
    amendment: NotRequired[dict[str, Any]]
    # An amendment that played a step again names the entry whose result it replaces.
    replaces: NotRequired[int]
    signature: str


class Page(TypedDict):
    """A private report's sentences in one language. Blocks are as in `kernel.views`, with every cell a string."""

    title: str
    notes: list[str]
    # order, status (done, reduced, lapsed or refused), verdict (the status in words), note
    fates: list[dict[str, str]]
    # text, details (blocks)
    news: list[dict[str, Any]]
    blocks: list[dict[str, Any]]
    marks: list[dict[str, Any]]


class Report(TypedDict):
    """`campaign/record/NNNN/reports/<player>.age`, once opened."""

    format: int
    campaign: str
    number: int
    player: str
    round: int
    # The ruleset's own view, and the events that only some players were told.
    view: dict[str, Any]
    events: list[Event]
    # Open slot -> menu, the awaited slot first.
    menus: dict[str, dict[str, Any]]
    # The words of those menus: see `kernel.vocabulary`.
    words: dict[str, dict[str, Any]]
    # In canonical form.
    repeating: list[dict[str, Any]]
    last_orders: list[dict[str, Any]]
    # from, sealed
    letters: list[dict[str, str]]
    pages: dict[Lang, Page]


class Receipt(TypedDict):
    """`campaign/receipts/<slot>/<player>-<serial>.age`, once opened: the host's check of that envelope."""

    format: int
    campaign: str
    slot: str
    player: str
    serial: int
    # Each as the host understood it.
    orders: list[Both]
    # line, severity, code, en, ru
    problems: list[dict[str, Any]]
