"""Tables or a map with their keys and fixed words in Russian, as an organiser may write them."""

from typing import Any

from .glossary import Glossary
from .house_rules import IdOf, Roster, Shape, shape_of


def in_russian(data: Any, shape: Shape, glossary: Glossary, parent: str = "") -> Any:
    if isinstance(data, dict):
        roster, keys = shape.mark(Roster), shape_of(shape.key)
        translated = {}
        for key, item in data.items():
            if roster or shape.is_record:
                word = glossary.russian(key, roster.domain if roster else parent)
            else:
                word = in_russian(key, keys, glossary)
            translated[word] = in_russian(item, shape.inner(key), glossary, roster.domain if roster else key)
        return translated
    if isinstance(data, list):
        return [in_russian(item, shape.inner(0), glossary, parent) for item in data]
    if isinstance(data, bool):
        return "да" if data else "нет"
    mark = shape.mark(IdOf)
    is_word = isinstance(data, str) and (mark or shape.options)
    return glossary.russian(data, mark.domain if mark else "") if is_word else data
