"""What a ruleset writes in the type of its map, so that the map maker can edit it.

With no marks, each table of records that have `at` is one of lands, and their `borders` join them.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, get_origin

from .house_rules import shape_of


@dataclass(frozen=True, slots=True)
class Places:
    """Marks a table of places by id, or a list of places that have an `id`."""

    kind: Literal["land", "sea", "wild"] = "land"
    # The list goes clockwise round the map.
    clockwise: bool = False


@dataclass(frozen=True, slots=True)
class PlaceIn:
    """Marks a string as the id of a place in one of these tables, or in any if none is named.

    A list of them within a place joins it to others.
    """

    tables: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True, eq=False)
class HexRows:
    """Marks a list of rows of symbols with spaces between. Each row lies half a hex to the right of the last.

    A hex's id is its row times 100 plus its column, both from 1. Records with an `at` stand on hexes.
    """

    # Symbol -> terrain.
    terrains: Mapping[str, str]
    no_hex: str
    most_columns: int


def place_tables(map_type: type[Any]) -> dict[str, Places]:
    """The map's keys that hold regions."""
    tables = {}
    for key in shape_of(map_type).fields:
        table = shape_of(map_type).inner(key)
        place = table.inner(0)
        has_ids = table.is_mapping or (table.is_list and "id" in place.fields)
        if has_ids and get_origin(place.inner("at").kind) is tuple:
            tables[key] = table.mark(Places) or Places()
    return tables
