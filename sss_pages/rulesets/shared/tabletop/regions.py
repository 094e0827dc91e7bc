"""A map of named regions that border one another."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated, TypeVar

from sss_pages.api import IdOf, Link, Name, Place, Text, place_cases, romanised, text
from sss_pages.rulesets.shared.paths import neighbours, steps_from

MapFault = tuple[Sequence[str | int], Text]

TERRAINS = ("plains", "forest", "hills", "mountains", "swamp", "steppe", "desert", "city", "ruins")
_Region = TypeVar("_Region", bound="Region")


@dataclass(kw_only=True)
class Region:
    en: str = ""
    ru: str = ""
    # The Russian genitive and accusative.
    gen: str = ""
    acc: str = ""
    at: tuple[float, float] | None = None
    terrain: Annotated[str, IdOf("terrain", TERRAINS, optional=True)] = ""
    # A border need be listed on one side only.
    borders: list[str] = field(default_factory=list)

    def name(self, genitive: str, accusative: str) -> Name:
        """A name whose cases the map does not give is put after a common noun, which takes them instead."""
        russian = self.ru or self.en
        forms = {
            "gen": self.gen or f"{genitive} «{russian}»",
            "acc": self.acc or (russian if self.gen else f"{accusative} «{russian}»"),
        }
        return {"en": self.en, "ru": russian, "forms": forms}

    def place(self, region_id: str) -> Place:
        place: Place = {"id": region_id, "kind": "land"}
        if self.at:
            place["at"] = self.at
        if self.terrain:
            place["terrain"] = self.terrain
        return place


def completed_regions(regions: Mapping[str, _Region]) -> dict[str, _Region]:
    """With what a map's author may leave out. One with no name is called by its key."""
    completed = {}
    for key, region in regions.items():
        russian = region.ru or region.en or key
        found = None if region.gen else place_cases(russian)
        cases = {"gen": found.cases[0], "acc": region.acc or found.cases[2]} if found else {}
        completed[key] = replace(region, en=region.en or romanised(russian), ru=russian, **cases)  # type: ignore[arg-type]
    return completed


class Atlas:
    """Neighbours and distances. Every list keeps the order of the map file, which breaks ties."""

    def __init__(self, regions: Mapping[str, Region]) -> None:
        self.regions = regions
        self.neighbours = neighbours({one: region.borders for one, region in regions.items()})

    @cached_property
    def distance(self) -> dict[str, dict[str, int]]:
        return {start: self.steps_from(start, lambda _: True) for start in self.regions}

    def steps_from(self, start: str, passable: Callable[[str], bool]) -> dict[str, int]:
        """Steps to all that can be reached through passable regions, nearest first."""
        return steps_from(start, self.neighbours.__getitem__, passable)

    def links(self) -> list[Link]:
        rank = {region: index for index, region in enumerate(self.regions)}
        return [
            {"a": one, "b": other, "kind": "border"}
            for one, others in self.neighbours.items()
            for other in others
            if rank[one] < rank[other]
        ]

    def faults(self, key: str) -> Iterator[MapFault]:
        """`key` is where the map file lists the regions."""
        first = next(iter(self.regions), "")
        reached = self.steps_from(first, lambda _: True) if self.regions else {}
        for region_id, region in self.regions.items():
            yield from self.unknown([key, region_id, "borders"], region.borders)
            if region_id not in reached:
                yield [key, region_id], text("tabletop.cut_off", id=region_id, first=first)
            if region.terrain and region.terrain not in TERRAINS:
                known = ", ".join(TERRAINS)
                yield [key, region_id, "terrain"], text("tabletop.no_terrain", id=region.terrain, known=known)

    def unknown(self, path: Sequence[str | int], ids: Iterable[str]) -> Iterator[MapFault]:
        for region_id in ids:
            if region_id not in self.regions:
                yield path, text("tabletop.no_region", id=region_id)
