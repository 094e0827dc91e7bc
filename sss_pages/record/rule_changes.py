"""Says which of the rules' numbers an amendment changed."""

import json
from collections.abc import Iterator
from typing import Any

from ..kernel.problems import excerpt
from ..kernel.text import Text, text
from .entries import Config

_MOST_TOLD = 12


def changed_numbers(before: Config, after: Config) -> list[Text]:
    changes = [
        *_changes(before.get("tables"), after.get("tables"), ""),
        *_changes(before["map"], after["map"], "map"),
    ]
    untold = len(changes) - _MOST_TOLD
    return changes[:_MOST_TOLD] + ([text("act.number.more", count=untold)] if untold > 0 else [])


def _changes(before: Any, after: Any, path: str) -> Iterator[Text]:
    if isinstance(before, dict) and isinstance(after, dict):
        for key in sorted({*before, *after}):
            yield from _changes(before.get(key), after.get(key), f"{path}.{key}".lstrip("."))
    elif json.dumps(before) != json.dumps(after):
        if any(isinstance(value, dict | list) for value in (before, after)) or None in (before, after):
            how = "added" if before is None else "removed" if after is None else "changed"
            yield text(f"act.number.{how}", path=path)
        else:
            yield text("act.number.set", path=path, before=excerpt(str(before)), after=excerpt(str(after)))
