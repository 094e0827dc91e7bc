"""Orders as text at the desk: how each line is understood, and the draft that the sound ones make."""

from dataclasses import asdict
from typing import Any

from ...kernel.orders import order_file
from ...kernel.problems import Problem, Refused, has_errors
from ...kernel.source import decode
from ...kernel.text import Lang
from ...orders.validator import Checked
from ..understanding import sound_part, understood
from .reports import outlook


def decoded(content: str) -> str:
    """A file's text. `content` has a character for each of its bytes."""
    return decode(content.encode("latin-1"))


def read(brief: str, slot: str, source: str, lang: Lang) -> dict[str, Any]:
    """`TextReading` of templates/desk/text.js."""
    player = outlook(brief)
    try:
        source = decode(source.encode(errors="replace"))
        checked = player.check(source, slot)
    except Refused as failure:
        checked = player.briefed.check(None, slot)
        checked.problems = failure.problems
    words, lines = player.briefed.describer(slot, lang), source.split("\n")
    return {
        "lines": lines,
        "understood": [asdict(item) for item in understood(checked, words)],
        "problems": [
            {
                "line": problem.line,
                "warning": problem.severity != "error",
                "message": words.cause(problem),
                "fixes": _fixes(problem, lines),
            }
            for problem in checked.problems
        ],
        "faulty": has_errors(checked.problems),
        "draft": _sound_part(checked),
    }


def reworded(brief: str, slot: str, source: str, lang: Lang) -> str:
    """The form's YAML as lines of words, to which one can add; or as it is, if they would say less."""
    player = outlook(brief).briefed
    given = player.check(source, slot)
    lines = "".join(f"{player.describer(slot, lang).order(order)}\n" for order in given.read.orders)
    again = player.check(lines, slot)
    is_faulty = has_errors([*given.problems, *again.problems])
    return source if is_faulty or _meaning(again) != _meaning(given) else lines


def _meaning(checked: Checked) -> dict[str, Any]:
    """Words name the values that YAML may leave to their defaults."""
    return _sound_part(checked) | {"orders": [one.canonical(defaults=True) for one in checked.read.orders]}


def _fixes(problem: Problem, lines: list[str]) -> list[str]:
    """What the problem's line might be replaced by."""
    if "fixes" in problem.args:
        return list(problem.args["fixes"])
    typed, hint = problem.args.get("typed"), problem.args.get("hint")
    line = lines[problem.line - 1] if 0 < problem.line <= len(lines) else ""
    return [line.replace(typed, hint)] if typed and hint and line.count(typed) == 1 else []


def _sound_part(checked: Checked) -> dict[str, Any]:
    letters = [
        {"to": letter.to, "sealed": letter.sealed}
        if letter.sealed
        else {"to": letter.to, "text": letter.text}
        for letter in checked.allowed.letters
    ]
    file = order_file(sound_part(checked))
    return {"speech": "", "policies": {}, "cancel": [], **file, "letters": letters}
