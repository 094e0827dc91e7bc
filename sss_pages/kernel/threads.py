"""What a game adds to its chronicle: threads, and what each event means in the light of earlier ones."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar, TypeVar

from .events import Event
from .text import Text
from .views import Cell, Person, PublicView, Standing

# (domain, id)
Thing = tuple[str, str]


@dataclass(slots=True, eq=False)
class Line:
    """An event as the chronicle will tell it, in no language yet."""

    event: Event
    # The event's data, and whatever else its wordings may use or assert. They are the variants of
    # `told.<kind>` and `event.<kind>`; its headlines are those of `head.<kind>` and `headline.<kind>`.
    args: dict[str, Any]
    weight: int
    # The pages that it appears on.
    about: set[Thing]
    # Leaves out the event's own wordings, which would repeat its notes or name its sides another way.
    retold: bool = False
    # What happened at one place is told together.
    place: str = ""
    # All that it belongs to, and the one under whose name its round tells it.
    threads: list["Thread"] = field(default_factory=list)
    home: "Thread | None" = None
    # Sentences that follow it. An aside is left out rather than be worded as a recent one was.
    notes: list[Text] = field(default_factory=list)
    asides: list[Text] = field(default_factory=list)
    # Routine: it is only listed, and `clause` may sum it up. A round's clauses of one key become one,
    # with their lists joined and their numbers added, and `crowd` set if a list is long.
    routine: bool = False
    clause: Text | None = None

    @property
    def kind(self) -> str:
        return self.event["kind"]

    @property
    def round(self) -> int:
        return self.event["round"]


@dataclass(eq=False)
class Thread(ABC):
    """A story that runs through the rounds. Each kind is a subclass, named by `thread.<kind>.title`."""

    kind: ClassVar[str]

    # It may change as the story goes on. A round uses the name that it had then.
    name: Text
    players: list[str]
    began: int
    id: str = ""
    ended: int | None = None
    lines: list[Line] = field(default_factory=list)
    # Whose story it is, if it is one person's: their page shows its summary.
    person: str = ""

    def add(self, line: Line) -> None:
        if self not in line.threads:
            line.threads.append(self)
            self.lines.append(line)

    @abstractmethod
    def summary(self) -> list[Text]:
        """A few sentences that tell it, as far as it has gone."""

    def toll(self) -> list[tuple[Text, Cell]]:
        return []

    def epithet(self) -> Text | None:
        """What its person has come to be called."""
        return None


_Kind = TypeVar("_Kind", bound=Thread)


@dataclass(slots=True)
class Known:
    """The public record up to the round that is being told, and nothing later."""

    round: int = 0
    # The first round on record: not 0 in a campaign that moved in, of whose past nothing is known.
    first_round: int = 0
    # As the round before left them while a round's lines are heard; as this one did when it is closed.
    standings: Sequence[Standing] = ()
    owners: Mapping[str, str] = field(default_factory=dict)
    # With those who appeared in this round.
    people: dict[str, Person] = field(default_factory=dict)
    threads: list[Thread] = field(default_factory=list)
    opened: Counter[str] = field(default_factory=Counter)

    def open(self, thread: _Kind) -> _Kind:
        self.opened[thread.kind] += 1
        thread.id = f"{thread.kind}-{self.opened[thread.kind]}"
        self.threads.append(thread)
        return thread

    @property
    def leaders(self) -> list[Standing]:
        return leaders(self.standings)


def leaders(standings: Sequence[Standing]) -> list[Standing]:
    """The top of the table, and those whom it shows level with the top. A team stands or falls as one.

    Empty while all who are in the game are level.
    """
    sides: dict[tuple[str, str], list[Standing]] = {}
    for row in standings:
        if not row.get("out"):
            sides.setdefault((row.get("team", ""), "" if "team" in row else row["player"]), []).append(row)
    merits = [
        (sum(row["score"] for row in rows), [row["progress"][0] for row in rows[:1] if "progress" in row])
        for rows in sides.values()
    ]
    level = next((index for index, merit in enumerate(merits) if merit != merits[0]), 0)
    return [row for rows in list(sides.values())[:level] for row in rows]


class Storyteller(ABC):
    """Hears a campaign's rounds once, in order. It reads nothing but what it is given."""

    # Words that only the chronicle needs, laid over the ruleset's.
    word_folders: Sequence[Path] = ()
    # In the order in which the list of stories takes them.
    kinds: Sequence[type[Thread]] = ()

    @abstractmethod
    def hear(self, lines: Sequence[Line], known: Known) -> None:
        """Takes a round's events: puts them in threads, and adds what they mean."""

    def close_round(self, known: Known) -> list[Line]:
        """What else is worth saying once the round is whole, as lines of events of its own making."""
        return []

    def footnote(self, lines: Sequence[Line], known: Known) -> Text | None:
        """A note at the foot of a round, such as a key to its names."""
        return None

    def catch_up(self, known: Known) -> list[Text]:
        """A paragraph for a newcomer."""
        return []

    def epilogue(self, known: Known) -> list[list[Text]]:
        """The paragraphs that close a finished campaign."""
        return []

    def reveal(self, secret: Event, known: Known) -> tuple[Text, list[Thread]] | None:
        """A hidden event of the round just heard, in the third person, and the threads that it bears on."""
        return None

    def rewind(self, view: PublicView, later: Sequence[Event]) -> PublicView:
        """The view as a round ended, from that of a step which ran on through the `later` events."""
        return view
