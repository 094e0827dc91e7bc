"""Helps a menu to offer an order: its choices, and why it is closed."""

from collections.abc import Iterable
from functools import lru_cache
from operator import attrgetter
from typing import Any

from sss_pages.api import Budget, Choice, Field, Menu, OrderKind, Text, text

# A menu can have over a thousand choices, so menus share them: give a field new ones, and never change one.
_plain_choice = lru_cache(maxsize=4096)(Choice)
_KIND_MEMBERS = attrgetter(*OrderKind.__match_args__)
_FIELD_MEMBERS = attrgetter(*Field.__match_args__)
_BUDGET_MEMBERS = attrgetter(*Budget.__match_args__)


@lru_cache(maxsize=256)
def plain_choices(*ids: str) -> tuple[Choice, ...]:
    return tuple(map(_plain_choice, ids))


def one_of(field_id: str, domain: str, ids: Iterable[str], **more: Any) -> Field:
    """A choice among ids that cost nothing. Keyword arguments go to `Field`."""
    return Field(field_id, "choice", domain, plain_choices(*ids), **more)


def unless(condition: object, reason: str, /, *, prefix: str = "closed", **args: Any) -> Text | None:
    """For an order's `closed`: nothing if the condition holds, or else the entry `<prefix>.<reason>`."""
    return None if condition else text(f"{prefix}.{reason}", **args)


def own_copy(menu: Menu) -> Menu:
    """Whoever is given a menu may alter all but its choices. `replace` would take several times as long."""
    kinds = [OrderKind(*_KIND_MEMBERS(kind)) for kind in menu.orders]
    for kind in kinds:
        kind.fields = _own_fields(kind.fields)
    budgets = {name: Budget(*_BUDGET_MEMBERS(one)) for name, one in menu.budgets.items()}
    return Menu(kinds, budgets, _own_fields(menu.policies), menu.starter)


def _own_fields(fields: Iterable[Field]) -> list[Field]:
    copies = [Field(*_FIELD_MEMBERS(one)) for one in fields]
    for copy in copies:
        if copy.fields:
            copy.fields = _own_fields(copy.fields)
    return copies
