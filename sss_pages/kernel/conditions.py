"""What an order's `if:` asks, and how it was answered."""

import operator
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from .text import Text

# The one thing that any game's condition may test: whether the order's own cost can be met.
AFFORDABLE = "affordable"
SIGNS: Mapping[str, Callable[[int, int], bool]] = {
    ">=": operator.ge,
    "<=": operator.le,
    ">": operator.gt,
    "<": operator.lt,
    "=": operator.eq,
    "!=": operator.ne,
}
_OPPOSITES = {">=": "<", "<": ">=", "<=": ">", ">": "<=", "=": "!=", "!=": "=", "": "not", "not": ""}


@dataclass(frozen=True, slots=True)
class Clause:
    # An id among the menu's gauges, or `AFFORDABLE`.
    gauge: str
    # One of `SIGNS`; for a yes-or-no gauge, "" or "not".
    sign: str = ""
    number: int = 0

    def holds(self, amount: int) -> bool:
        return (
            SIGNS[self.sign](amount, self.number) if self.sign in SIGNS else bool(amount) != bool(self.sign)
        )

    def negated(self) -> "Clause":
        return Clause(self.gauge, _OPPOSITES[self.sign], self.number)

    def __str__(self) -> str:
        if self.sign in SIGNS:
            return f"{self.gauge} {self.sign} {self.number}"
        return f"{self.sign} {self.gauge}".lstrip()


@dataclass(frozen=True, slots=True)
class Condition:
    """Holds if all the clauses of any one group do. As a string it reads back as itself."""

    groups: tuple[tuple[Clause, ...], ...]

    @property
    def gauges(self) -> list[str]:
        return list(dict.fromkeys(clause.gauge for group in self.groups for clause in group))

    def holds(self, amounts: Mapping[str, int]) -> bool:
        return any(all(clause.holds(amounts[clause.gauge]) for clause in group) for group in self.groups)

    def __str__(self) -> str:
        return " or ".join(" and ".join(map(str, group)) for group in self.groups)


@dataclass(frozen=True, slots=True)
class Decision:
    met: bool
    # What the gauges showed.
    why: Text
