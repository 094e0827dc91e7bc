"""The contract between the host and a game."""

import random
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from .dice import Dice
from .events import Event, EventStyle, Log
from .menu import Gauge, Menu
from .news import News
from .orders import Order, Orders
from .text import Lang, Name, Text
from .views import Block, Briefing, Lesson, PublicView, Sheet

if TYPE_CHECKING:
    from ..words.vocabulary import Vocabulary
    from .foresight import Foresight
    from .nodes import Node
    from .positions import Positions
    from .powers import MasterPowers
    from .problems import Problem
    from .threads import Storyteller

State = TypeVar("State")
View = TypeVar("View")


@dataclass(frozen=True, slots=True)
class Seat:
    id: str
    name: str


@dataclass(frozen=True, slots=True)
class Step:
    """What the game waits for. Whatever waits on nobody is played within the step before it."""

    # 0 for set-up.
    round: int
    title: Text
    # Player -> slot; never empty. A slot is lower-case ASCII letters, digits and hyphens, and a player
    # is never awaited in the same slot twice.
    awaiting: Mapping[str, str]
    # Player -> slots that will be awaited later and may be answered already.
    early: Mapping[str, Sequence[str]] = field(default_factory=dict)
    # Silence is an answer here, so it is nobody's miss.
    optional: bool = False


@dataclass(frozen=True, slots=True)
class Ending:
    round: int
    winners: Sequence[str]
    # The catalogue entry `ending.<reason>` tells it, given `winners`.
    reason: str


class Ruleset(ABC, Generic[State, View]):
    """A game. An instance holds one campaign's map and rule tables, and never changes.

    The state, a player's view, the map and the tables are dataclasses of plain values (str keys,
    no sets), which the kernel saves, loads and validates. Nothing here may read a clock or `random`.
    """

    id: ClassVar[str]
    # Raised whenever the same orders and dice would give another result.
    version: ClassVar[int] = 1
    # Version -> what plays differently from it on: `sss upgrade` says the entries `change.<id>`.
    changes: ClassVar[Mapping[int, Sequence[str]]] = {}
    players: ClassVar[range]

    state_type: ClassVar[type[Any]]
    view_type: ClassVar[type[Any]]
    map_type: ClassVar[type[Any]]
    tables_type: ClassVar[type[Any]]
    # The default map, which a campaign's map.yaml replaces.
    map_file: ClassVar[Path]
    # The rule tables, merged in order. A campaign's rules.yaml is laid over them; see `house_rules`.
    table_files: ClassVar[Sequence[Path]]
    # A dotted key that rules.yaml had under an earlier version -> the keys that its value now sets.
    moved_rules: ClassVar[Mapping[str, Sequence[str]]] = {}
    # Each holds en/*.yaml and ru/*.yaml; a later folder overrides an earlier one.
    # `ruleset.name`, `ruleset.summary` and `ruleset.credit` describe the game.
    word_folders: ClassVar[Sequence[Path]]

    # Every kind of event, in the order in which the chronicle takes their themes.
    event_styles: ClassVar[Mapping[str, EventStyle]]
    # Kinds of bot, named by `temper.<id>`; the first is the standard one.
    tempers: ClassVar[Sequence[str]]
    # Dice that scenarios roll unless they say otherwise, to keep chance out of their way.
    quiet_dice: ClassVar[Mapping[str, int]] = {}
    # Reasons (`fate.<id>`) for which an order lapses after it was tried, and perhaps paid for. Any other
    # lapse must leave the step as if the order had not been given: the `padded` bot checks that.
    failed_attempts: ClassVar[Sequence[str]] = ()
    # What `alarms_of` may answer. A condition may test each; `gauge.<id>` and `gauge.not_<id>` name it.
    alarms: ClassVar[Sequence[str]] = ()
    # Kinds of order before each of which `resolve` asks `log.goes_ahead`, so that a condition tests the
    # `gauges` of that moment. Any other condition is settled before the step.
    tested_in_turn: ClassVar[Collection[str]] = ()

    def __init__(self, map: Any, tables: Any) -> None:
        self.map = map
        self.tables = tables

    @classmethod
    def completed_map(cls, map: Any) -> Any:
        """An organiser's map with what they may leave out, such as names' cases. A campaign stores this."""
        return map

    def place_names(self) -> Mapping[str, Name]:
        """Those that the map gives, by id, for its author to check."""
        return {}

    def map_faults(self) -> Iterable[tuple[Sequence[str | int], Text]]:
        """What is wrong with the map beyond its types: (path to the value, cause)."""
        return ()

    @classmethod
    def rule_faults(cls, tables: Any, book: Any) -> Iterable[tuple[Sequence[str | int], Text]]:
        """The same for tables that rules.yaml has changed from the `book`'s."""
        return ()

    def describe(self, domain: str, item: str) -> Text | None:
        """What a thing in a `Roster` does, by its numbers: the help for one that is new or changed."""
        return None

    def in_play(self, state: State) -> Iterable[tuple[str, str]]:
        """(domain, id) of the things from a `Roster` that the state holds, and so cannot be removed."""
        return ()

    def seats_allowed(self) -> range:
        """How many may play on this map."""
        return self.players

    def generated_map(self, players: int, rng: random.Random) -> Mapping[str, Any] | None:
        """A connected map that is fair to so many, as map.yaml has it. The default map fills in the rest."""
        return None

    @abstractmethod
    def setup(self, seats: Sequence[Seat], dice: Dice, log: Log) -> State:
        """The state before the first step."""

    @abstractmethod
    def step(self, state: State) -> Step | Ending: ...

    @abstractmethod
    def resolve(self, state: State, orders: Mapping[str, Orders], dice: Dice, log: Log) -> None:
        """Plays the step, changing `state`, which is the ruleset's own copy.

        `orders` has every awaited player. Each order must get a fate in `log`.
        """

    @abstractmethod
    def public(self, state: State) -> PublicView: ...

    @abstractmethod
    def view(self, state: State, player: str) -> View:
        """All that one player may know, as an allow-list. Reports, menus and bots get nothing else."""

    @abstractmethod
    def briefing(self, view: View) -> Briefing: ...

    def news(self, event: Event, player: str) -> News:
        """What an event means to a player whom it is told to, or names, or whose place it names."""
        return {}

    def gauges(self, view: View) -> Mapping[str, Gauge] | None:
        """The player's holdings that a condition may test, by id. With None, they are the menu's budgets."""
        return None

    def alarms_of(self, event: Event, player: str) -> Iterable[str]:
        """Which of `alarms` an event raises for a player who is told of it."""
        return ()

    @abstractmethod
    def menu(self, view: View, slot: str) -> Menu: ...

    @abstractmethod
    def bot(self, view: View, slot: str, menu: Menu, temper: str, rng: random.Random) -> Mapping[str, Any]:
        """An order file as plain data with canonical ids: `{"orders": [...], "policies": {...}}`."""

    @abstractmethod
    def manual(self) -> list[Sheet]:
        """The rules pages, made from the tables."""

    @abstractmethod
    def sample_menus(self) -> list[Menu]:
        """Menus that between them hold every order and policy, for the page of order syntax."""

    @abstractmethod
    def rulings(self, lang: Lang) -> str:
        """Markdown: what this project decided where the rulebook is silent."""

    @abstractmethod
    def position(self, given: Mapping[str, Any]) -> State:
        """The state that a scenario's `given` describes. Raises `ValueError` for a key it does not know."""

    def positions(self) -> "Positions[State] | None":
        """Without it a campaign of this game cannot start from a position, nor be written out as one."""
        return None

    def faults(self, before: State, after: State, events: Sequence[Event]) -> Iterable[str]:
        """The invariants that a step broke. Bot campaigns ask after every step."""
        return ()

    def is_overheard(self, state: State, player: str) -> bool:
        """Others will see his orders for this step as written, so even one that lapses may mislead them."""
        return False

    def traits(self, state: State, player: str) -> Mapping[str, str]:
        """Domain -> id of what the player began with; `sss simulate` gives win rates by each."""
        return {}

    def read_text(
        self, source: str, menu: Menu, vocabulary: "Vocabulary", problems: list["Problem"]
    ) -> "Node | None":
        """Reads orders in a form of the game's own into the tree that their YAML would give.

        Returns None if the text is not in such a form.
        """
        return None

    def foresight(self) -> "Foresight[State, View] | None":
        """Without it the game has no forecast, no rehearsal and no warnings of orders that will lapse."""
        return None

    def master_powers(self) -> "MasterPowers[State] | None":
        """Without them the master can give and take nothing, name no event and seat no latecomer."""
        return None

    def storyteller(self) -> "Storyteller | None":
        """A new one for each telling. Without it the chronicle has no threads, and no memory."""
        return None

    def lessons(self, view: View, slot: str) -> list[Lesson]:
        """What the practice game teaches now, in order. One whose order has a problem is left out."""
        return []

    def odds_menu(self) -> Menu | None:
        """The questions that `sss odds` can answer, written like orders."""
        return None

    def odds(self, question: Order) -> list[Block]:
        """The answer to a question from `odds_menu`."""
        return []

    def migrate(self, state: dict[str, Any], version: int) -> dict[str, Any]:
        """Brings a state saved under an earlier `version` up to this one."""
        return state

    @classmethod
    def migrate_map(cls, map: dict[str, Any], version: int) -> dict[str, Any]:
        """The same for a campaign's stored map. A number or a flag in it may still be text."""
        return map

    @classmethod
    def migrate_tables(cls, tables: dict[str, Any], version: int) -> dict[str, Any]:
        """The same for a campaign's stored tables, which are whole. A number or a flag may still be text."""
        return tables

    @classmethod
    def migrate_event(cls, event: Event, version: int) -> Event:
        """A published event as this version would word it. The stored one never changes."""
        return event


AnyRuleset = Ruleset[Any, Any]
