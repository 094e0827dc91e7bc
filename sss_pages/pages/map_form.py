"""A map's type as a form that the map maker can draw. See templates/mapmaker/maker.d.ts."""

import json
from collections import Counter
from dataclasses import MISSING, fields
from typing import Any, get_origin

from annotated_types import Ge, Le

from ..kernel.glossary import Glossary
from ..kernel.house_names import house_names
from ..kernel.house_rules import IdOf, Shape, roster_items, shape_of
from ..kernel.map_marks import HexRows, PlaceIn, place_tables
from ..kernel.registry import book_of
from ..kernel.ruleset import AnyRuleset
from ..kernel.schema import save
from ..kernel.text import LANGUAGES
from ..words.narrator import capitalised, narrator_for

_DEEPEST = 8


class MapForm:
    def __init__(self, ruleset: AnyRuleset) -> None:
        self._ruleset, self._shape = ruleset, shape_of(ruleset.map_type)
        self._glossary = Glossary(ruleset.word_folders)
        self._says = {lang: narrator_for(ruleset, lang, house_names(ruleset)) for lang in LANGUAGES}
        self._things = roster_items(ruleset.tables, ruleset.tables_type)

    def described(self) -> dict[str, Any]:
        book = book_of(type(self._ruleset))
        usual = save(book.map, book.map_type, defaults=False)
        tables = {
            key: {"kind": mark.kind, "clockwise": mark.clockwise, "usual": _commonest(usual.get(key, ()))}
            for key, mark in place_tables(book.map_type).items()
        }
        return {"form": self._form(self._shape, "", 0), "tables": tables, "hexes": self._hexes()}

    def _hexes(self) -> dict[str, Any] | None:
        for key in self._shape.fields:
            if mark := self._shape.inner(key).mark(HexRows):
                terrains = [
                    {"symbol": symbol, **self._option(terrain, "terrain")}
                    for symbol, terrain in mark.terrains.items()
                ]
                return {"key": key, "terrains": terrains, "none": mark.no_hex, "widest": mark.most_columns}
        return None

    def _form(self, shape: Shape, key: str, depth: int) -> dict[str, Any]:
        if depth > _DEEPEST:  # A type may contain itself.
            return {"type": "other"}
        if shape.is_record:
            members = [
                {
                    "key": field.name,
                    "label": self._label(field.name, key),
                    "required": field.default is MISSING and field.default_factory is MISSING,
                    "form": self._form(shape.inner(field.name), field.name, depth + 1),
                }
                for field in fields(shape.kind)
            ]
            return {"type": "record", "fields": members}
        if shape.is_list or shape.is_mapping:
            item = self._form(shape.inner(0), key, depth + 1)
            if shape.is_list:
                return {"type": "list", "item": item}
            return {"type": "mapping", "key": self._form(shape_of(shape.key), key, depth + 1), "item": item}
        return self._single(shape, key)

    def _single(self, shape: Shape, key: str) -> dict[str, Any]:
        place, thing = shape.mark(PlaceIn), shape.mark(IdOf)
        if place or (key == "borders" and shape.kind is str):
            return {"type": "place", "tables": list(place.tables if place else ())}
        if thing:
            ids = thing.among or self._things.get(thing.domain, ())
            return {"type": "choice", "options": [self._option(item, thing.domain) for item in ids]}
        if shape.options:
            return {"type": "choice", "options": [self._option(item, key) for item in shape.options]}
        if shape.kind in (int, float):
            least, most = shape.mark(Ge), shape.mark(Le)
            bounds = {"least": least and least.ge, "most": most and most.le}
            return {"type": "number", "whole": shape.kind is int, **bounds}
        kinds: dict[Any, str] = {bool: "flag", str: "text", tuple: "point"}
        return {"type": kinds.get(get_origin(shape.kind) or shape.kind, "other")}

    def _option(self, item: str, domain: str) -> dict[str, Any]:
        named = {lang: say.noun(domain, item) for lang, say in self._says.items()}
        return {"id": item, "label": self._label(item, domain) if named["ru"] == item else _both(named)}

    def _label(self, key: str, parent: str) -> dict[str, str]:
        if self._says["en"].has(f"map.key.{key}"):
            return _both({lang: say(f"map.key.{key}") for lang, say in self._says.items()})
        english = self._says["en"].catalogue.string(f"rule.{key}") or key.replace("_", " ")
        return _both({"en": english, "ru": self._glossary.russian(key, parent)})


def _both(words: dict[Any, str]) -> dict[str, str]:
    return {lang: capitalised(word) for lang, word in words.items()}


def _commonest(table: Any) -> dict[str, Any]:
    """For each key that all of the book's places have, the value that most of them give it."""
    places = list(table.values() if isinstance(table, dict) else table)
    keys = [key for key in (places[0] if places else ()) if all(key in place for place in places)]
    return {
        key: json.loads(Counter(json.dumps(place[key]) for place in places).most_common(1)[0][0])
        for key in keys
    }
