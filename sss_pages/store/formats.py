"""The shapes of the stored files. docs/formats.md describes them for other programs."""

from typing import Any, Literal, NotRequired, TypedDict

from ..kernel.events import Event
from ..kernel.text import Lang, Names, Text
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
    # Digests of waiting envelopes that an amendment set aside, and of those that are no longer final.
    void: NotRequired[list[str]]
    reopened: NotRequired[list[str]]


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
    # The number of the entry that holds the `config` in force: the first, or an amendment that changed it.
    config_from: int
    # The SHA-256 that names the file of words which this entry's reports share.
    shared_words: str
    config: NotRequired[Config]
    # `act`, `reason`, and the act's public particulars.
    amendment: NotRequired[dict[str, Any]]
    # An amendment that played a step again names the entry whose result it replaces.
    replaces: NotRequired[int]
    signature: str


class Vault(TypedDict):
    """`campaign/record/NNNN/state.age`, once opened."""

    format: int
    campaign: str
    number: int
    # In hex.
    seed: str
    config: Config
    state: dict[str, Any]
    repeating: dict[str, list[Any]]
    last_orders: dict[str, list[Any]]
    # Earlier host keys, which open older entries and orders that were sealed before a change of key.
    old_keys: list[str]
    # This entry's events that were not public, closed rolls, and order files as they were understood.
    events: list[Event]
    rolls: list[tuple[str, int, int]]
    orders: dict[str, dict[str, Any]]
    # What a correction set: dotted path -> value.
    changes: NotRequired[dict[str, Any]]
    # What an amendment was asked, so that the same request, run again after a crash, does nothing.
    request: NotRequired[str]


class Secrets(TypedDict):
    """`campaign/revealed/NNNN.json`: what an entry kept hidden. Letters are not in it."""

    format: int
    round: int
    events: list[Event]
    # Names that those events need and the public view lacks.
    names: Names
    # By language and player, each order as in that player's report (`Page.fates`).
    fates: dict[Lang, dict[str, list[dict[str, str]]]]


class Page(TypedDict):
    """A report's sentences in one language. Blocks are as in `kernel.views`, with every cell a string."""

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
    # The words of those menus: see `kernel.vocabulary`. None stands for the same key's entry in the public
    # file `campaign/words/<shared_words>.json`, which spares every report the bulk of them.
    words: dict[str, dict[str, Any] | None]
    shared_words: str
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
