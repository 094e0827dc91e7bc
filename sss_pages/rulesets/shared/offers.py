"""Helps a menu to offer an order: its choices, and why it is closed."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from sss_pages.api import Choice, Field, Text, text

# A menu can have over a thousand choices, so menus share them: give a field new ones, and never change one.
_plain_choice = lru_cache(maxsize=4096)(Choice)


@lru_cache(maxsize=256)
def plain_choices(*ids: str) -> tuple[Choice, ...]:
    return tuple(map(_plain_choice, ids))


def one_of(field_id: str, domain: str, ids: Iterable[str], **more: Any) -> Field:
    """A choice among ids that cost nothing. Keyword arguments go to `Field`."""
    return Field(field_id, "choice", domain, plain_choices(*ids), **more)


def unless(condition: object, reason: str, /, *, prefix: str = "closed", **args: Any) -> Text | None:
    """For an order's `closed`: nothing if the condition holds, or else the entry `<prefix>.<reason>`."""
    return None if condition else text(f"{prefix}.{reason}", **args)
