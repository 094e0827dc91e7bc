"""What a step gives back: facts with an audience, and the fate of every order."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict  # Before Python 3.12, pydantic can save no other.

from .conditions import Decision
from .news import Outcome
from .orders import Order
from .text import Text
from .views import Block

# The master's words: `text` is Markdown.
IN_MARKDOWN = ("master_post", "master_secret")


class Event(TypedDict):
    """A fact in ids and numbers. The catalogue entry `event.<kind>` tells it."""

    kind: str
    round: int
    data: dict[str, Any]
    # Absent: everyone. A list: only those players. Empty: nobody, until the campaign is revealed.
    to: NotRequired[list[str]]
    # What the sentence unfolds to, such as a battle's dice and modifiers.
    details: NotRequired[list[Block]]


@dataclass(frozen=True, slots=True)
class EventStyle:
    """Declares a kind of event: what it holds, and how the chronicle treats it."""

    # The section it goes in; the catalogue entry `theme.<id>` is the heading.
    theme: str
    # 0 to 100. The round's heaviest events that have a `headline.<kind>` entry make its headlines.
    weight: int = 10
    # Draws an arrow on the map: (kind of arrow, data key of the origin, data key of the target).
    arrow: tuple[str, str, str] | None = None
    # Counts in the plot of battles.
    battle: bool = False
    # Its data, as key -> type; see `event_fields`. Scenarios and bot campaigns hold every event to this.
    fields: Mapping[str, str] | None = None


Status = Literal["done", "reduced", "lapsed"]


@dataclass(frozen=True, slots=True)
class Fate:
    status: Status
    note: Text | None
    outcome: Outcome | None = None
    # For an order with a condition. If it was not met, the rest is the fate of the alternative.
    decision: Decision | None = None

    @property
    def reason(self) -> str:
        """The id in the note's `fate.<id>`, or ""."""
        return self.note["key"].removeprefix("fate.") if self.note else ""


_DONE = Fate("done", None)


class Log:
    """Where a ruleset writes down a step. Data must be plain JSON that the ruleset will not change again."""

    def __init__(self, round: int) -> None:
        # A step that runs on into the next round sets this, and later events go to that round's page.
        self.round = round
        self.events: list[Event] = []
        self.fates: dict[Order, Fate] = {}
        self.gates: dict[Order, Callable[[], bool]] = {}

    def goes_ahead(self, order: Order) -> bool:
        """Tests the condition of an order whose turn has come. If it says no, the order has its fate."""
        if order in self.gates and not self.gates[order]():
            self.fates[order] = Fate("lapsed", None)
            return False
        return True

    def public(self, kind: str, /, **data: Any) -> Event:
        """Tells everyone. Set `details` on the result to let the event unfold."""
        event: Event = {"kind": kind, "round": self.round, "data": data}
        self.events.append(event)
        return event

    def private(self, to: str | Iterable[str], kind: str, /, **data: Any) -> Event:
        """Tells one player, or several."""
        event = self.public(kind, **data)
        event["to"] = [to] if isinstance(to, str) else sorted(set(to))
        return event

    def hidden(self, kind: str, /, **data: Any) -> Event:
        """Tells nobody; the secret history shows it once the campaign is revealed."""
        return self.private((), kind, **data)

    def done(self, order: Order, note: str | None = None, /, **args: Any) -> None:
        """The order was carried out. `note` names a catalogue entry `fate.<note>` that says how it went."""
        self.fates[order] = Fate("done", {"key": f"fate.{note}", "args": args}) if note else _DONE

    def reduced(self, order: Order, reason: str, /, **args: Any) -> None:
        """The order was carried out in part, for the reason in `fate.<reason>`."""
        self.fates[order] = Fate("reduced", {"key": f"fate.{reason}", "args": args})

    def lapsed(self, order: Order, reason: str, /, **args: Any) -> None:
        """The order could not be carried out, for the reason in `fate.<reason>`."""
        self.fates[order] = Fate("lapsed", {"key": f"fate.{reason}", "args": args})

    def turned_out(self, order: Order, outcome: Outcome) -> None:
        """Adds to an order's fate how it went, where "done" would mislead: a raid may be made, and lost."""
        fate = self.fates[order]
        self.fates[order] = Fate(fate.status, fate.note, outcome, fate.decision)
