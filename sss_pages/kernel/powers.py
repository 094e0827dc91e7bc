"""What a game lets its master do in the game's own words."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from .text import Text

if TYPE_CHECKING:
    from .ruleset import Seat

State = TypeVar("State")


@dataclass(frozen=True, slots=True)
class Asset:
    """Something that can be given and taken. The catalogue's `amount.<domain>` words so many of it."""

    domain: str
    id: str
    # It is kept in one of the player's places.
    placed: bool = False
    # Everyone can see how much of it a player has.
    public: bool = False
    # Others do not even know that it exists.
    secret_name: bool = False


class MasterPowers(ABC, Generic[State]):
    """A blind master sees every refusal, so one may rest on public facts alone."""

    @abstractmethod
    def assets(self, state: State, player: str) -> Sequence[Asset]:
        """All that the player could be given now, held or not."""

    @abstractmethod
    def holdings(self, state: State, player: str) -> Mapping[tuple[Asset, str], int]:
        """(asset, place or "") -> amount."""

    def places(self, state: State, player: str) -> Sequence[str]:
        """Where on the board the player can keep things, as everyone knows."""
        return ()

    @abstractmethod
    def give(self, state: State, player: str, asset: Asset, amount: int, place: str) -> None:
        """With no `place`, the game chooses one."""

    @abstractmethod
    def take(self, state: State, player: str, asset: Asset, most: int, place: str) -> None:
        """As much as there is, up to `most`; with no `place`, from wherever it is."""

    def events(self) -> Sequence[str]:
        """The random events that can be named, in the domain `omen`."""
        return ()

    def coming_event(self, state: State) -> tuple[int, str]:
        """The first round whose event is not yet announced, and that event or ""."""
        raise NotImplementedError

    def name_event(self, state: State, event: str) -> None:
        raise NotImplementedError

    def stored_event(self, path: str, event: str) -> Any:
        """How the state keeps that event at a dotted path; None if the path holds no event."""
        return None

    def free_places(self, state: State) -> Sequence[str] | None:
        """Where a latecomer could begin. None if the game takes no latecomers."""
        return None

    def seat(self, state: State, seat: "Seat", place: str) -> None:
        """`place` is one of `free_places`, or "" to leave the choice to the latecomer."""
        raise NotImplementedError

    def objections(self, state: State) -> Iterable[Text]:
        """What a correction has made senseless. This may name secrets: no blind master corrects."""
        return ()
