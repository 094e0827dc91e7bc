"""What the search through a clause's readings is made of."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from ...kernel.menu import Menu
from ...words.vocabulary import Vocabulary
from .phrasebook import Phrasebook
from .slots import Slot
from .surroundings import Surroundings
from .tokens import Unreadable

# What makes one reading less likely than another. Only the likeliest count, and they must agree.
UNCOUNTED, TURNED, APART, NOTED, HOPED, NOT_OFFERED, CLOSED, SKIPPED, UNFINISHED = (
    1,
    2,
    3,
    3,
    4,
    5,
    10,
    200,
    100,
)


class Effort:
    """The work that one text may still cause."""

    def __init__(self, steps: int) -> None:
        self.left = steps

    def spend(self, steps: int = 1) -> None:
        self.left -= steps
        if self.left < 0:
            raise Unreadable("too_long")


@dataclass(slots=True)
class Setting:
    """All that a line is read against."""

    menu: Menu
    vocabulary: Vocabulary
    book: Phrasebook
    around: Surroundings
    effort: Effort
    # Words may be passed over. Such a reading is only ever offered, never taken.
    is_lenient: bool = False


class Value(NamedTuple):
    # None for an amount that stands apart from what it counts.
    slot: Slot | None
    # None stands for an empty list or counts.
    item: str | None
    # In counts; "" while it is not known.
    amount: str = ""
    side: str = ""


class State(NamedTuple):
    at: int = 0
    values: tuple[Value, ...] = ()
    # The slots that the last words pointed to, and whether with a colon.
    pointed: tuple[Slot, ...] = ()
    named: bool = False
    # The domain announced by a word such as «территорию» or «Лорду».
    marked: str = ""
    # The kind of the preposition just read.
    after: str = ""
    # The list or counts that a further item would continue, and the slot filled just before.
    running: Slot | None = None
    last: Slot | None = None
    side: str = ""
    group: str = ""
    brackets: int = 0
    # What has been met so far: see the names below.
    seen: frozenset[str] = frozenset()
    doubt: int = 0

    def having(self, *facts: str) -> "State":
        return self._replace(seen=self.seen.union(facts))

    @property
    def is_waiting(self) -> bool:
        return bool(self.pointed or self.marked or self.after)


# A verb, and one in the third person. Another's name before any verb, and one that can only be its subject.
ACTED, THIRD, NAMED, SUBJECT = "acted", "third", "named", "subject"
# The lord is said to lead. A cost is noted. Something is expected back, which the order cannot demand.
LED, COSTED, EXPECTED, ARMY = "led", "costed", "expected", "army"
# A verb has begun anew after something was counted.
RESUMED = "resumed"


class Reading(NamedTuple):
    # Field id -> value, as YAML would give it, but that an amount may be open.
    args: dict[str, Any]
    doubt: int
    seen: frozenset[str]
