"""Asks until an answer is good. A flag, or an earlier run, may have answered already."""

import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

import click

from ..kernel.grammar import read_flag
from ..kernel.problems import Refused, refusal
from ..kernel.source import clean
from .common import Context

T = TypeVar("T")


@dataclass
class Interview:
    """The catalogue has `found.ask.<name>`, and perhaps `found.about.<name>` to say first."""

    context: Context
    # By question, what a flag said; None where there was none.
    flags: dict[str, Any]
    # With --yes: nothing is asked, and the usual answer stands.
    is_silent: bool
    earlier: Mapping[str, Any] = field(default_factory=dict)

    def ask(self, name: str, read: Callable[[str], T], usual: str = "", **words: Any) -> T:
        """`read` raises `Refused` for a bad answer."""
        flag = self.flags.get(name)
        known = flag if flag is not None else self.earlier.get(name, usual if self.is_silent else None)
        if known is None:
            self.explain(name, **words)
        while True:
            typed = self._prompt(name, usual, words) if known is None else str(known)
            try:
                return read(" ".join(clean(typed).split()))
            except Refused as failure:
                if self.is_silent:
                    raise failure.in_file(f"--{name.replace('_', '-')}") from None
                self.complain(failure)
                known = None

    def confirm(self, name: str, usual: bool) -> bool:
        return self.ask(name, _yes_or_no, self.context.say(f"found.{'yes_word' if usual else 'no_word'}"))

    def secret(self, name: str, /, **words: Any) -> str:
        """It is not shown, and no flag gives it: a command line stays in the shell's history."""
        return "" if self.is_silent else self._prompt(name, "", words, hidden=True).strip()

    def explain(self, name: str, **words: Any) -> None:
        if not self.is_silent:
            click.echo()
            if self.context.say.catalogue.get(f"found.about.{name}"):
                self.context.tell(f"found.about.{name}", **words)

    def complain(self, failure: Refused) -> None:
        for problem in failure.problems:
            click.secho(f"  {self.context.say.say(problem.text)}", fg="red", err=True)

    def _prompt(self, name: str, usual: str, words: Mapping[str, Any], hidden: bool = False) -> str:
        question = self.context.say(f"found.ask.{name}", **words)
        try:
            typed: str = click.prompt(
                question, default=usual, show_default=bool(usual), hide_input=hidden and sys.stdin.isatty()
            )
        except click.Abort:
            click.echo()
            raise refusal("found_stopped") from None
        return typed


def _yes_or_no(typed: str) -> bool:
    answer = {"y": True, "д": True, "n": False, "н": False}.get(typed.lower(), read_flag(typed))
    if answer is None:
        raise refusal("found_yes_or_no")
    return answer
