"""A map whose places are pinned on the master's picture. The key `picture` is in no game's type."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import dist
from typing import Any

from .grammar import fold
from .house_rules import shape_of
from .map_marks import place_tables
from .nodes import Node
from .text import Text, text

PICTURE = "picture"
PICTURE_KEYS = {"en": PICTURE, "ru": "картинка"}
_SPELLINGS = (*PICTURE_KEYS.values(), "image", "изображение", "рисунок")
# In percent of the picture, as pins are.
_NEAREST = 3


def split_picture(tree: Node, map_type: type[Any]) -> tuple[Node, Node | None]:
    """The map as its game reads it, and the value that names its picture."""
    if isinstance(tree.value, dict) and PICTURE not in shape_of(map_type).fields:
        for key, named in tree.value.items():
            if fold(key) in _SPELLINGS:
                rest = {other: item for other, item in tree.value.items() if other != key}
                return replace(tree, value=rest), named if named.value else None
    return tree, None


def names_picture(tree: Node | None) -> bool:
    """Perhaps; it spares loading the game for a map that surely does not."""
    return bool(tree and isinstance(tree.value, dict) and any(fold(key) in _SPELLINGS for key in tree.value))


def pin_faults(chart: Any, map_type: type[Any]) -> Iterator[tuple[Sequence[str | int], Text]]:
    if not (tables := place_tables(map_type)):
        yield (), text("map.no_regions")
    pinned: dict[str, tuple[float, float]] = {}
    for key in tables:
        table = getattr(chart, key)
        for index, place in table.items() if isinstance(table, dict) else enumerate(table):
            here = index if isinstance(index, str) else place.id
            if place.at is None or not all(0 <= share <= 100 for share in place.at):
                yield (key, index, "at"), text("map.not_pinned", id=here)
                continue
            if other := next((each for each, at in pinned.items() if dist(at, place.at) < _NEAREST), None):
                yield (key, index, "at"), text("map.crowded", id=here, other=other)
            pinned[here] = place.at
