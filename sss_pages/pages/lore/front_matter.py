"""The block of facts that other tools put at the top of a page."""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ...kernel.grammar import fold, read_flag
from ...kernel.nodes import parse
from ...kernel.problems import Refused

_BLOCK = re.compile(
    r"\A\s*?^(---|\+\+\+) *\n((?:[#\w][^\n]*\n)(?:.*\n){0,200}?)(?:\1|\.\.\.) *$", re.MULTILINE
)
_FIRST_FACT = re.compile(r"^[\w-]+ ?[:=]", re.MULTILINE)
_KEYS = {
    "title": ("title", "заголовок", "название"),
    "order": ("order", "weight", "nav_order", "sidebar_position", "порядок"),
    "draft": ("draft", "черновик"),
    "published": ("published", "publish"),
}


@dataclass(frozen=True, slots=True)
class FrontMatter:
    title: str = ""
    order: int | None = None
    is_draft: bool = False
    # The line at which it could not be read, if any.
    faulty_line: int = 0


def split_front_matter(source: str) -> tuple[FrontMatter, str]:
    """The text keeps its line numbers."""
    found = _BLOCK.match(source)
    if not found or not _FIRST_FACT.search(found[2]):
        return FrontMatter(), source
    text = "\n" * found[0].count("\n") + source[found.end() :]
    first_line = source.count("\n", 0, found.start(2)) + 1
    try:
        facts = tomllib.loads(found[2]) if found[1] == "+++" else parse(found[2], first_line).plain()
    except Refused as failure:
        return FrontMatter(faulty_line=failure.problems[0].line or first_line), text
    except tomllib.TOMLDecodeError:
        return FrontMatter(faulty_line=first_line), text
    return (_understood(facts), text) if isinstance(facts, dict) else (FrontMatter(), source)


def _understood(facts: Mapping[str, Any]) -> FrontMatter:
    typed = {fold(key): str(value) for key, value in facts.items() if isinstance(value, str | int)}
    said = {
        fact: next((typed[fold(key)] for key in keys if fold(key) in typed), "")
        for fact, keys in _KEYS.items()
    }
    return FrontMatter(
        title=" ".join(said["title"].split()),
        order=int(said["order"]) if re.fullmatch(r"-?[0-9]{1,9}", said["order"]) else None,
        is_draft=read_flag(said["draft"]) is True or read_flag(said["published"]) is False,
    )
