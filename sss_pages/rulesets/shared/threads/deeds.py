"""What an event amounts to, in terms that all the games share."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from sss_pages.api import Known, Line, Text, text

Act = Literal[
    "attack",  # Any blow of a war, fought or not.
    "ordeal",  # What a war brings about that is nobody's blow, such as hunger.
    "raid",  # Once for each raid, when it is known whether it got through.
    "foray",  # What befell raiders on their way.
    "besiege",
    "unbesiege",
    "take",  # `side` gains the place, from `foe` if it had an owner.
    "out",
    "swear",
    "part",  # An oath ends with no shame to anyone.
    "betray",
    "follow",  # It belongs wherever the last deed at its place did, or else the last deed.
]


@dataclass(slots=True)
class Deed:
    act: Act
    # Players, or teams in a game of teams. Empty for those who are no player.
    side: str = ""
    foe: str = ""
    # Empty at sea.
    place: str = ""
    # Who stands in for an empty `side` or `foe`; named by `strangers.<id>`.
    strangers: str = ""
    # For a battle: whether `side` won it, or None for neither; and the dead, by side.
    fought: bool = False
    won: bool | None = None
    dead: dict[str, int] = field(default_factory=dict)
    # For an oath: the treaty, if it is one; whether it forbids fighting; and when it was broken, if earlier.
    treaty: str = ""
    peace: bool = True
    round: int = 0

    @property
    def pair(self) -> frozenset[str]:
        return frozenset((self.side, self.foe))

    @property
    def is_between_players(self) -> bool:
        return bool(self.side and self.foe) and self.side != self.foe


class Watch:
    """Follows one kind of thread, or one kind of thing worth remarking on."""

    def hear(self, deed: Deed, line: Line, known: Known) -> None:
        """Every deed, in order."""

    def close_round(self, known: Known) -> list[Line]:
        return []


def members(side: str, known: Known) -> list[str]:
    return [row["player"] for row in known.standings if row.get("team") == side] or [side]


def players_of(sides: Sequence[str], known: Known) -> list[str]:
    return [player for side in sides if side for player in members(side, known)]


def leading_sides(known: Known) -> list[str]:
    return list(dict.fromkeys(row.get("team", row["player"]) for row in known.leaders))


def is_worth_counting(nth: int) -> bool:
    """A long run is remarked on now and then, not every time."""
    return nth <= 3 or nth % 5 == 0


def note(key: str, /, **args: Any) -> Text:
    return text(f"note.{key}", **args)


def remark(kind: str, weight: int, players: Sequence[str], known: Known, /, **args: Any) -> Line:
    """A line that no event of the record gives."""
    about = {("player", player) for player in players}
    return Line({"kind": kind, "round": known.round, "data": args}, dict(args), weight, about)
