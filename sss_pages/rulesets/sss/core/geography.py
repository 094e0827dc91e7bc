"""The map: what never changes about lands, seas and the places beyond them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Annotated, ClassVar, Literal

from sss_pages.api import CASES, Gender, Name, PlaceIn, Places, Text, text
from sss_pages.rulesets.shared.numbers import Count
from sss_pages.rulesets.shared.paths import neighbours

from ..model.ids import UnitId
from ..model.tables import Good, Size, Terrain, Trait

# Ids end up in addresses, budgets and dice labels.
_ID = re.compile(r"[a-z0-9_]{1,24}")
_LAND = ("земли", "земле", "землю", "землёй", "земле")
_SEA = ("моря", "морю", "море", "морем", "море")
_Land = Annotated[str, PlaceIn(("lands",))]
_Ground = Annotated[str, PlaceIn(("lands", "outer"))]
_Sea = Annotated[str, PlaceIn(("seas",))]


@dataclass(frozen=True, slots=True)
class PlaceName:
    bare_key: ClassVar[str] = "ru"
    en: str = ""
    ru: str = ""
    gender: Gender = "n"
    # Russian genitive, dative, accusative, instrumental and prepositional.
    cases: list[str] = field(default_factory=list)
    also: list[str] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class LandSpec:
    size: Size
    terrain: Terrain
    people: Count
    stock: dict[Good, Count] = field(default_factory=dict)
    units: dict[UnitId, Count] = field(default_factory=dict)
    # A land with a trait of its own gets no bonus one.
    traits: list[Trait] = field(default_factory=list)
    island: bool = False
    borders: list[_Ground] = field(default_factory=list)
    coasts: list[_Sea] = field(default_factory=list)
    name: PlaceName | None = None
    at: tuple[float, float] | None = None


@dataclass(frozen=True, slots=True)
class SeaSpec:
    id: str
    name: PlaceName | None = None
    at: tuple[float, float] | None = None


@dataclass(frozen=True, slots=True)
class OuterSpec:
    """A place that nobody can own."""

    kind: Literal["mainland", "island", "far"]
    borders: list[_Ground] = field(default_factory=list)
    coasts: list[_Sea] = field(default_factory=list)
    name: PlaceName | None = None
    at: tuple[float, float] | None = None


@dataclass(frozen=True, slots=True)
class Map:
    lands: dict[str, LandSpec]
    # A ring.
    seas: Annotated[list[SeaSpec], Places("sea", clockwise=True)] = field(default_factory=list)
    outer: Annotated[dict[str, OuterSpec], Places("wild")] = field(default_factory=dict)
    # Holding all of these unbesieged wins.
    crown: list[_Land] = field(default_factory=list)
    # Lords begin only in these, if there are enough for all.
    starts: list[_Land] = field(default_factory=list)


class Geography:
    """Questions about a map. A border may be written on either side."""

    def __init__(self, map: Map) -> None:
        self.lands = map.lands
        self.outer = map.outer
        self.crown = map.crown
        self._starts = [land for land in map.lands if land in map.starts]
        self.seas = [sea.id for sea in map.seas]
        places: dict[str, LandSpec | OuterSpec] = {**map.lands, **map.outer}
        self.coasts = {place: spec.coasts for place, spec in places.items()}
        # Outer places included.
        self.borders = neighbours({place: spec.borders for place, spec in places.items()})
        self.wilds = [place for place, spec in map.outer.items() if spec.kind != "far"]
        # "" if the map has no Far Lands.
        self.far = next((place for place, spec in map.outer.items() if spec.kind == "far"), "")
        self.specs: dict[str, LandSpec | OuterSpec | SeaSpec] = {**places, **{s.id: s for s in map.seas}}
        self.rank = {place: index for index, place in enumerate(self.specs)}

    def starting_lands(self, lords: int) -> list[str]:
        return self._starts if lords <= len(self._starts) else list(self.lands)

    def sea_steps(self, one: str, other: str) -> int:
        gap = abs(self.seas.index(one) - self.seas.index(other))
        return min(gap, len(self.seas) - gap)

    def next_sea(self, sea: str, steps: int = 1) -> str:
        """Clockwise, or anticlockwise for negative steps."""
        return self.seas[(self.seas.index(sea) + steps) % len(self.seas)]

    def seas_crossed(self, one: str, other: str) -> int | None:
        """1 for places on a shared sea, 2 on adjacent seas, and so on; None if either has no coast."""
        steps = [self.sea_steps(a, b) for a in self.coasts[one] for b in self.coasts[other]]
        return min(steps) + 1 if steps else None

    def shores(self, sea: str) -> list[str]:
        """The lands on a sea, without outer places."""
        return [land for land in self.lands if sea in self.coasts[land]]

    def names(self) -> dict[str, Name]:
        return {place: self._name(place, spec.name) for place, spec in self.specs.items()}

    def _name(self, place: str, given: PlaceName | None) -> Name:
        noun = _SEA if place in self.seas else _LAND
        if given is None and place in self.lands:
            given = PlaceName(f"Land {place}", f"земля {place}", "f", [f"{word} {place}" for word in noun])
        given = given or PlaceName(place)
        russian = given.ru or given.en
        # A name with no cases is put after a common noun, which takes them instead.
        cases = given.cases or [f"{word} «{russian}»" for word in noun]
        return {
            "en": given.en,
            "ru": russian,
            "gender": given.gender,
            "forms": dict(zip(CASES, cases, strict=False)),
            "also": given.also,
        }


def map_faults(map: Map) -> Iterator[tuple[Sequence[str | int], Text]]:
    seas = [sea.id for sea in map.seas]
    if len(map.lands) < 2:
        yield ("lands",), text("map_fault.few_lands")
    paths: list[tuple[Sequence[str | int], str]] = [(("lands", place), place) for place in map.lands]
    paths += [(("outer", place), place) for place in map.outer]
    paths += [(("seas", index, "id"), sea) for index, sea in enumerate(seas)]
    yield from ((path, text("map_fault.id", id=place)) for path, place in paths if not _ID.fullmatch(place))
    known_seas: set[str] = set()
    for index, sea in enumerate(seas):
        if sea in map.lands or sea in map.outer or sea in known_seas:
            yield ("seas", index, "id"), text("map_fault.twice", id=sea)
        known_seas.add(sea)
    for place in map.outer:
        if place in map.lands:
            yield ("outer", place), text("map_fault.twice", id=place)
    for key, lands in (("crown", map.crown), ("starts", map.starts)):
        for index, land in enumerate(lands):
            if land not in map.lands:
                yield (key, index), text("map_fault.no_land", id=land)
    groups: dict[str, dict[str, LandSpec] | dict[str, OuterSpec]] = {"lands": map.lands, "outer": map.outer}
    for group, specs in groups.items():
        for place, spec in specs.items():
            for index, other in enumerate(spec.borders):
                if other == place or (other not in map.lands and other not in map.outer):
                    yield (group, place, "borders", index), text("map_fault.no_neighbour", id=other)
            for index, sea in enumerate(spec.coasts):
                if sea not in known_seas:
                    yield (group, place, "coasts", index), text("map_fault.no_sea", id=sea)
            if spec.name and (len(spec.name.cases) not in (0, 5) or not all(spec.name.cases)):
                yield (group, place, "name", "cases"), text("map_fault.cases")
