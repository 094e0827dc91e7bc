"""A position in words, for its author to check and for the secret history."""

import json
from typing import Any

from ...kernel.positions import Given
from ...kernel.shapes import Either, Flag, Id, Keys, ListOf, Number, Shape, Table, Words
from ...kernel.text import text
from ...kernel.views import Cell


def in_words(shape: Keys, given: Given) -> list[list[Cell]]:
    """Rows of what is described and what is said of it: one for each key, house, land or platoon."""
    rows: list[list[Cell]] = []
    for key, value in given.items():
        member, name = option_for(shape.members[key], value), text(f"{shape.domain(key)}.{key}")
        if isinstance(member, Table) and not isinstance(member.value, Number | Id):
            rows += [
                [text("position.within", key=name, item=_said(member.key, item)), _said(member.value, facts)]
                for item, facts in value.items()
            ]
        elif isinstance(member, ListOf) and isinstance(member.item, Keys):
            rows += [[name, _said(member.item, item)] for item in value]
        else:
            rows.append([name, _said(member, value)])
    return rows


def option_for(shape: Shape, value: Any) -> Shape:
    """Of an `Either`, the option that gave this value."""
    if not isinstance(shape, Either):
        return shape
    sorts = {Number: int, Flag: bool, Words: str, ListOf: list, Table: dict, Keys: dict}
    return next(
        option
        for option in shape.options
        if type(value) is sorts.get(type(option))
        or (isinstance(option, Id) and isinstance(value, str) and value in option.choices)
    )


def _said(shape: Shape, value: Any, nested: bool = False) -> Cell:
    match shape := option_for(shape, value):
        case Flag():
            return text("position.yes" if value else "position.no")
        case Id():
            return text(f"{shape.choices[value]}.{value}")
        case Number() | Words():
            return str(value)
        case ListOf():
            return text("position.list", items=[_said(shape.item, item, True) for item in value])
        case Table():
            pairs = [(_said(shape.key, key), _said(shape.value, item, True)) for key, item in value.items()]
        case Keys():
            pairs = [
                (text(f"{shape.domain(key)}.{key}"), _said(shape.members[key], item, True))
                for key, item in value.items()
            ]
        case _:
            return json.dumps(value, ensure_ascii=False)
    items = [text("position.pair", key=key, value=said) for key, said in pairs]
    return text("position.group" if nested else "position.list", items=items)
