"""What is wrong with someone's input. Only the command line turns these into sentences and exit codes."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Literal

from .text import Text, text


@dataclass(slots=True)
class Problem:
    """The catalogue entry `problem.<code>` says the cause and what to do."""

    code: str
    args: dict[str, Any] = field(default_factory=dict)
    line: int = 0
    file: str = ""
    severity: Literal["error", "warning"] = "error"

    @property
    def text(self) -> Text:
        return text(f"problem.{self.code}", **self.args)


class Refused(ValueError):
    """Input that cannot be used, with every reason found."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = list(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "; ".join(f"{item.file}:{item.line}: {item.code} {item.args}" for item in self.problems)

    def in_file(self, file: object) -> "Refused":
        for problem in self.problems:
            problem.file = problem.file or str(file)
        return self


def refusal(code: str, /, *, line: int = 0, file: object = "", **args: Any) -> Refused:
    return Refused([Problem(code, args, line, str(file))])


def errors_in(problems: Iterable[Problem]) -> list[Problem]:
    return [problem for problem in problems if problem.severity == "error"]


def has_errors(problems: Iterable[Problem]) -> bool:
    return any(problem.severity == "error" for problem in problems)


def excerpt(typed: str) -> str:
    """Enough of someone's text to point at it, on one line and with nothing that a terminal would obey."""
    line = " ".join("".join(char if char.isprintable() else " " for char in typed[:200]).split())
    return line if len(line) <= 60 else line[:59] + "…"
