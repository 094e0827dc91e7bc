"""What an entry keeps from the public: the hidden state, and what each player is told."""

from typing import Any, NotRequired, TypedDict

from ..kernel.events import Event
from ..kernel.text import Lang, Names, Text

# Of reports in full, receipts and the secret history. The hidden state has its entry's format.
REPORT_FORMAT = 1
Both = dict[Lang, str]


class Petition(TypedDict):
    player: str
    slot: str
    step: Text
    text: str
    # "" until the master gives one.
    answer: str


class Hidden(TypedDict):
    """`campaign/record/NNNN/state.age`, once opened."""

    format: int
    campaign: str
    number: int
    # In hex.
    seed: str
    # Of the `config` in force, so that the latest signature vouches for it.
    config_hash: str
    state: dict[str, Any]
    # As `Game.standing` gives them.
    repeating: dict[str, list[Any]]
    away: NotRequired[dict[str, dict[str, Any]]]
    alarms: NotRequired[dict[str, dict[str, list[str]]]]
    last_orders: dict[str, list[Any]]
    # Earlier host keys, which open older entries and orders that were sealed before a change of key.
    old_keys: list[str]
    # This entry's events that were not public, closed rolls, and order files as they were understood.
    events: list[Event]
    rolls: list[tuple[str, int, int]]
    orders: dict[str, dict[str, Any]]
    # The secret part of the command that made the entry.
    command: dict[str, Any]
    # The latest, oldest first; absent until there is one.
    petitions: NotRequired[list[Petition]]


class MasterReport(TypedDict):
    """`campaign/record/NNNN/master.age`, once opened. Whatever has a name is `{id, name: Both}`."""

    format: int
    campaign: str
    number: int
    # As in the hidden state, with each `step` in both languages.
    petitions: list[dict[str, Any]]
    # By player: name, places, and assets with `placed`, `public` and `held` (place or "" -> amount; None
    # where the master may not know).
    houses: dict[str, dict[str, Any]]
    tempers: list[Any]
    # None if the game takes no latecomers.
    free_places: list[Any] | None
    events: list[Any]
    # round, id ("" if the master may not know it)
    coming_event: dict[str, Any] | None
    # What `reopen` would take back: step, undone. None if it would be refused.
    reopen: dict[str, Any] | None
    replay: bool


class Secrets(TypedDict):
    """`campaign/revealed/NNNN.json`: what an entry kept hidden. Letters are not in it."""

    format: int
    round: int
    events: list[Event]
    # Names that those events need and the public view lacks.
    names: Names
    # By language and player, each order as in that player's report (`Page.fates`).
    fates: dict[Lang, dict[str, list[dict[str, str]]]]


class PlanInWords(TypedDict):
    # One for each of the report's `repeating`.
    orders: list[str]
    # "" unless the player is away.
    away: str


class Page(TypedDict):
    """A report's sentences in one language. Blocks are as in `kernel.views`, with every cell a string."""

    title: str
    notes: list[str]
    # order, status (done, reduced, lapsed or refused), verdict (how it turned out, in words), note,
    # tone (good, bad, mixed or plain), and perhaps outcome (see `kernel.news`)
    fates: list[dict[str, str]]
    # text, details (blocks)
    news: list[dict[str, Any]]
    blocks: list[dict[str, Any]]
    marks: list[dict[str, Any]]
    # Reports of sss-pages 1.0.0 have none of the rest, and no tone in a fate.
    # The news and the public events that concern the player, most pressing first: text, tone, routine,
    # players (others named), summary and details (blocks); for a battle, outcome and verdict; for
    # the master's words, markdown.
    happened: NotRequired[list[dict[str, Any]]]
    # Those of the notes that are for everyone, and hold only until the next step.
    notices: NotRequired[list[str]]
    # As in the `Briefing`.
    stocks: NotRequired[list[dict[str, Any]]]
    # As the report before had them, so that the desk need not fetch it to show what changed.
    stocks_before: NotRequired[list[dict[str, Any]]]
    alerts: NotRequired[list[dict[str, Any]]]
    pieces: NotRequired[list[dict[str, Any]]]
    dealings: NotRequired[list[dict[str, Any]]]
    aims: NotRequired[dict[str, Any]]
    # It is also the last of the blocks, unless it is empty.
    plan: NotRequired[PlanInWords]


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
    # The words of those menus: see `words.vocabulary`.
    words: dict[str, dict[str, Any]]
    # As it is stored, both leave out what `campaign/words/<shared_words>.json` has: see `abridging`.
    shared_words: str
    unused_words: NotRequired[list[str]]
    # In canonical form. `repeating` also has the orders that are planned for later rounds.
    repeating: list[dict[str, Any]]
    # What the player's conditions remember: see `play.conditions.Alarms`.
    alarms: NotRequired[dict[str, list[str]]]
    last_orders: list[dict[str, Any]]
    # from, sealed. Until the report is sealed, a letter that came in plain has `text` instead.
    letters: list[dict[str, str]]
    pages: dict[Lang, Page]


class Receipt(TypedDict):
    """`campaign/receipts/<slot>/<player>-<serial>.age`, once opened: the host's check of that envelope."""

    format: int
    campaign: str
    slot: str
    player: str
    serial: int
    # The entry whose menu the envelope was checked against. Receipts of sss-pages 1.0.0 have none.
    number: NotRequired[int]
    # Each as the host understood it.
    orders: list[Both]
    # The absence that it declares or ends.
    away: NotRequired[Both]
    # line, severity, code, en, ru; order (its place in `orders` from 1, or 0; not in receipts of 1.0.0)
    problems: list[dict[str, Any]]
