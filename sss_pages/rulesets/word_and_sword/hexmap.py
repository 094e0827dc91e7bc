"""The shape of map.yaml, and the geometry of its hexes."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Annotated

from annotated_types import Len

from sss_pages.api import HexRows, Text, text
from sss_pages.rulesets.shared.paths import steps_from

from .tables import Buildable, Few, Tables, UnitId

TERRAIN = {".": "plains", "f": "forest", "h": "hills", "m": "mountains", "~": "water"}
NO_HEX = "-"
ORE = "mountains"
# The building that each terrain is good for. A barracks can stand on any.
YIELDS: dict[str, Buildable] = {"plains": "farm", "forest": "sawmill", "hills": "mine", ORE: "mine"}
MOST_COLUMNS = 40
_ROW = 100
_AROUND = (-_ROW, -_ROW + 1, -1, 1, _ROW - 1, _ROW)
# To a value in map.yaml.
Path = Sequence[str | int]


@dataclass(frozen=True, slots=True)
class Capital:
    at: str
    en: str = ""
    ru: str = ""


@dataclass(frozen=True, slots=True)
class Band:
    at: str
    unit: UnitId
    count: Few


@dataclass(frozen=True, slots=True)
class HexMap:
    rows: Annotated[list[str], Len(1, 40), HexRows(TERRAIN, NO_HEX, MOST_COLUMNS)]
    capitals: Annotated[list[Capital], Len(2)]
    neutrals: list[Band] = field(default_factory=list)
    # Capitals for a number of players that `capitals` cannot seat evenly. Each list seats as many as it has.
    starts: list[Annotated[list[Capital], Len(2)]] = field(default_factory=list)


def axial(place: str) -> tuple[int, int]:
    row, column = divmod(int(place), _ROW)
    return column, row


def distance(one: str, other: str) -> int:
    (q1, r1), (q2, r2) = axial(one), axial(other)
    return max(abs(q1 - q2), abs(r1 - r2), abs(q1 + r1 - q2 - r2))


class Grid:
    """The hexes of a map, lowest number first. `around` holds only land."""

    def __init__(self, chart: HexMap) -> None:
        self.terrain = {
            str(row * _ROW + column): TERRAIN[symbol]
            for row, line in enumerate(chart.rows, 1)
            for column, symbol in enumerate(line.split()[:MOST_COLUMNS], 1)
            if symbol in TERRAIN
        }
        land = dict.fromkeys(place for place, terrain in self.terrain.items() if terrain in YIELDS)
        self.around = {
            place: [near for step in _AROUND if (near := str(int(place) + step)) in land] for place in land
        }

    def steps_from(
        self, start: str, blocked: Container[str] = (), limit: int | None = None
    ) -> dict[str, int]:
        """The length of the shortest walk to every hex within `limit`, nearest first."""
        return steps_from(
            start, lambda place: (near for near in self.around[place] if near not in blocked), limit=limit
        )


def map_faults(chart: HexMap, grid: Grid, tables: Tables) -> Iterator[tuple[Path, Text]]:
    for index, line in enumerate(chart.rows):
        symbols = line.split()
        if len(symbols) > MOST_COLUMNS:
            yield ("rows", index), text("sword.map.too_wide", most=MOST_COLUMNS)
        for symbol in dict.fromkeys(symbols):
            if symbol not in TERRAIN and symbol != NO_HEX:
                yield ("rows", index), text("sword.map.symbol", symbol=symbol)

    bands = _listed(chart.neutrals, "neutrals")
    yield from _site_faults(grid, [*_listed(chart.capitals, "capitals"), *bands])
    for index, capitals in enumerate(chart.starts):
        faults = _site_faults(grid, [*bands, *_listed(capitals, "starts", index)])
        yield from (fault for fault in faults if fault[0][0] == "starts")
    for index, band in enumerate(chart.neutrals):
        if band.count > (most := tables.platoon_limit(band.unit)):
            yield ("neutrals", index, "count"), text("sword.map.too_many", most=most)


def _listed(sites: Sequence[Capital | Band], *path: str | int) -> list[tuple[Path, Capital | Band]]:
    return [((*path, index, "at"), site) for index, site in enumerate(sites)]


def _site_faults(grid: Grid, sites: Sequence[tuple[Path, Capital | Band]]) -> Iterator[tuple[Path, Text]]:
    first = next(site.at for _, site in sites if isinstance(site, Capital))
    reached = grid.steps_from(first) if first in grid.around else grid.around
    taken: set[str] = set()
    for path, site in sites:
        if site.at not in grid.around:
            yield path, text("sword.map.not_land", at=site.at)
        elif site.at in taken:
            yield path, text("sword.map.taken", at=site.at)
        elif isinstance(site, Capital) and site.at not in reached:
            yield path, text("sword.map.cut_off", at=site.at)
        taken.add(site.at)
