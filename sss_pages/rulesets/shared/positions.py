"""Helps a scenario's `given`, or a position file, to become a state."""

from collections.abc import Iterable, Mapping
from typing import Any

from sss_pages.api import PositionFault, text


def check_keys(given: Mapping[str, Any], known: Iterable[str]) -> None:
    if unknown := sorted(set(given) - set(known)):
        raise ValueError(f"unknown keys: {', '.join(unknown)}")


def unlike(thing: object, usual: object, keys: Iterable[str]) -> dict[str, Any]:
    """Those of a thing's attributes that an exported position has to state."""
    return {key: getattr(thing, key) for key in keys if getattr(thing, key) != getattr(usual, key)}


def filled(**values: Any) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value}


def row_owner(row: Mapping[str, Any], key: str = "player") -> str:
    if key not in row:
        raise PositionFault((), "row_needs", key=text(f"given.{key}"))
    return str(row[key])
