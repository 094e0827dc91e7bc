"""Fills in what a map's author may leave out: ids, the other language, and the Russian cases."""

from dataclasses import replace
from typing import TypeVar

from sss_pages.api import fold, latin_id, place_cases, romanised

from .geography import LandSpec, Map, OuterSpec, PlaceName, SeaSpec

_Spec = TypeVar("_Spec", LandSpec, OuterSpec)


def completed(map: Map) -> Map:
    """A place may be keyed by its name, and be referred to by that."""
    specs: dict[str, LandSpec | OuterSpec | SeaSpec] = {**map.lands, **map.outer}
    specs |= {sea.id: sea for sea in map.seas}
    ids = {
        key: key if key.isascii() and key == key.lower() and " " not in key else latin_id(key)
        for key in specs
    }
    names = {
        key: _name(spec.name or (PlaceName(ru=key) if ids[key] != key else None))
        for key, spec in specs.items()
    }
    known = {
        fold(spelling): ids[key] for key, name in names.items() if name for spelling in (name.en, name.ru)
    }
    known |= {fold(key): place for key, place in ids.items()}
    if len(set(ids.values())) < len(ids):  # They stay as typed, and are refused by name.
        return map

    def referred(typed: list[str]) -> list[str]:
        return [known.get(fold(place), place) for place in typed]

    def places(given: dict[str, _Spec]) -> dict[str, _Spec]:
        return {
            ids[key]: replace(
                spec, name=names[key], borders=referred(spec.borders), coasts=referred(spec.coasts)
            )
            for key, spec in given.items()
        }

    seas = [replace(sea, id=ids[sea.id], name=names[sea.id]) for sea in map.seas]
    return Map(places(map.lands), seas, places(map.outer), referred(map.crown), referred(map.starts))


def _name(given: PlaceName | None) -> PlaceName | None:
    if given is None or not (given.en or given.ru):
        return None
    russian = given.ru or given.en
    found = None if given.cases else place_cases(russian)
    return replace(
        given,
        en=given.en or romanised(russian),
        ru=russian,
        gender=found.gender if found and given.gender == "n" else given.gender,
        cases=found.cases if found else given.cases,
    )
