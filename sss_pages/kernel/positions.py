"""What a game adds so that a campaign can start from the middle of it. See docs/moving-in.md."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from .dice import Dice
from .shapes import Id, Keys
from .text import Names, text

if TYPE_CHECKING:
    from .ruleset import Seat

State = TypeVar("State")
Given = Mapping[str, Any]
# Keys, and places in lists, from the top of a position.
Where = tuple[str | int, ...]


class PositionFault(Exception):
    """The catalogue entry `position_fault.<code>` says what is wrong with the value at `where`."""

    def __init__(self, where: Where, code: str, /, **args: Any) -> None:
        super().__init__(where, code)
        self.where = where
        self.cause = text(f"position_fault.{code}", **args)


class Positions(ABC, Generic[State]):
    # Dotted paths in a saved state (`*` for any key) in which an exported position may differ from it.
    incidental: ClassVar[Sequence[str]] = ()

    @abstractmethod
    def names(self) -> Names:
        """Of the things that the shapes name and no catalogue does, such as the map's places."""

    @abstractmethod
    def shape(self, players: Id) -> Keys:
        """A position file: the keys of a scenario's `given`, and what a real game needs besides."""

    @abstractmethod
    def columns(self, players: Id) -> Keys:
        """A row of a spreadsheet."""

    @abstractmethod
    def place_row(self, row: Given, given: Given) -> Iterable[tuple[Where, Any]]:
        """Where a row's values go in the position so far. A list is added to the one that is there."""

    @abstractmethod
    def build(self, given: Given, seats: Sequence["Seat"], dice: Dice) -> State:
        """Rolls what is left out; `rolled.<first part of the label>` names it. Raises `PositionFault`."""

    @abstractmethod
    def export(self, state: State) -> dict[str, Any]:
        """The position that comes nearest to the state. The host adds what it misses, under `set`."""
