"""What a ruleset writes in the types of its tables, so that rules.yaml can add to them and remove from them.

    units: Annotated[dict[str, Unit], Roster("unit")]      `Unit` derives from `Named`
    garrison: dict[Annotated[str, IdOf("unit")], int]      checked, and holds back a removal

The marks are read only when rules.yaml is: tables that a campaign has stored always open.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, TypeVar, Union, get_args, get_origin, get_type_hints

from annotated_types import MaxLen

from .text import LANGUAGES

RulePath = tuple[str | int, ...]
Mark = TypeVar("Mark")
_Word = Annotated[str, MaxLen(60)]
_Sentence = Annotated[str, MaxLen(500)]


@dataclass(frozen=True, slots=True)
class Roster:
    """Marks a table of `Named` things by id, which a campaign may add to and remove from."""

    domain: str
    # What the game's code asks for by id.
    needed: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class IdOf:
    """Marks a string as an id from the roster of that domain, or from `among`."""

    domain: str
    among: tuple[str, ...] = ()
    # It may be empty, for none.
    optional: bool = False


@dataclass(frozen=True, slots=True)
class ByRoll:
    """Marks a list that dice index, so that rules.yaml can change one row: `{7: comet}`."""

    lowest: int = 1


@dataclass(frozen=True, slots=True)
class Wording:
    """The organiser's words in one language. They are text, never templates."""

    name: _Word = ""
    help: _Sentence = ""
    # Other spellings that orders may use.
    also: Annotated[list[_Word], MaxLen(20)] = field(default_factory=list)
    # After a number: 1 and 2 in English; 1, 2 and 5 in Russian, which may add two more cases.
    count: list[_Word] = field(default_factory=list)
    count_gen: list[_Word] = field(default_factory=list)
    count_acc: list[_Word] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Telling(Wording):
    """For what happens, and so has a sentence of its own."""

    chronicle: _Sentence = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Named:
    """A thing in a roster. The book's own are named by the catalogue, and leave these out."""

    en: Wording | None = None
    ru: Wording | None = None


class Shape:
    """A type, as far as house rules look into it. What it cannot look into holds `Any`."""

    def __init__(self, kind: Any) -> None:
        self.marks: list[object] = []
        while True:
            origin, args = get_origin(kind), get_args(kind)
            if origin is Annotated:
                self.marks += args[1:]
                kind = args[0]
            elif origin in (Union, UnionType) and len(args) == 2 and NoneType in args:
                kind = next(arg for arg in args if arg is not NoneType)
            else:
                break
        self.kind = kind
        self.is_record = is_dataclass(kind)
        self.is_mapping = origin in (dict, Mapping)
        self.is_list = origin in (list, Sequence)
        self.fields: dict[str, Any] = _field_types(kind) if self.is_record else {}
        self.key = args[0] if self.is_mapping else Any
        self.item = args[-1] if self.is_mapping or self.is_list else Any
        self.options = args if origin is Literal and all(isinstance(arg, str) for arg in args) else ()

    def mark(self, kind: type[Mark]) -> Mark | None:
        return next((mark for mark in self.marks if isinstance(mark, kind)), None)

    def derives_from(self, base: type) -> bool:
        return self.is_record and issubclass(self.kind, base)

    def inner(self, key: str | int) -> "Shape":
        return shape_of(self.fields.get(str(key), self.item))


def _field_types(kind: Any) -> dict[str, Any]:
    hints = get_type_hints(kind, include_extras=True)
    return {each.name: hints[each.name] for each in fields(kind)}


_shapes: dict[int, tuple[Any, Shape]] = {}


def shape_of(kind: Any) -> Shape:
    # By identity: a type's annotations need not be hashable.
    if id(kind) not in _shapes:
        _shapes[id(kind)] = (kind, Shape(kind))
    return _shapes[id(kind)][1]


class Mention(NamedTuple):
    path: RulePath
    mark: IdOf
    id: str


def mentions(shape: Shape, data: Any, path: RulePath = ()) -> Iterator[Mention]:
    """Every marked id in plain data."""
    if isinstance(data, dict):
        for key, item in data.items():
            yield from mentions(shape_of(shape.key), key, (*path, key))
            yield from mentions(shape.inner(key), item, (*path, key))
    elif isinstance(data, list):
        for index, item in enumerate(data):
            yield from mentions(shape.inner(index), item, (*path, index))
    elif (mark := shape.mark(IdOf)) and (data or not mark.optional):
        yield Mention(path, mark, data or "")


@cache
def rosters(tables_type: Any) -> dict[tuple[str, ...], Roster]:
    """The rosters of a ruleset's tables, by path."""
    found: dict[tuple[str, ...], Roster] = {}
    for name, kind in shape_of(tables_type).fields.items():
        shape = shape_of(kind)
        if roster := shape.mark(Roster):
            found[name,] = roster
        elif shape.is_record:
            found |= {(name, *path): inner for path, inner in rosters(shape.kind).items()}
    return found


def roster_items(tables: Any, kind: Any) -> dict[str, Mapping[str, Any]]:
    """Domain -> id -> thing, from typed tables or plain ones."""
    found = {}
    for path, roster in rosters(kind).items():
        table = tables
        for name in path:
            table = table.get(name) if isinstance(table, dict) else getattr(table, name, None)
        found[roster.domain] = table or {}
    return found


def without_blanks(tables: dict[str, Any], tables_type: type[Any]) -> dict[str, Any]:
    """Plain tables, in place, less what their rosters' things leave unsaid."""

    def drop(table: dict[str, Any]) -> None:
        for key, value in list(table.items()):
            if value is None:
                del table[key]
            elif key in LANGUAGES:
                table[key] = {part: words for part, words in value.items() if words}
            elif isinstance(value, dict):
                drop(value)

    for things in roster_items(tables, tables_type).values():
        for thing in things.values():
            drop(thing)
    return tables
