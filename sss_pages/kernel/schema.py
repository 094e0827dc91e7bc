"""Typed values from YAML trees and JSON, through pydantic, with every fault tied to its line."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from pydantic import BeforeValidator, TypeAdapter, ValidationError
from typing_extensions import is_typeddict

from .glossary import Glossary
from .grammar import fold, latin_id, read_flag
from .house_rules import IdOf
from .nodes import Node, refuse_repeats
from .problems import Problem, Refused, excerpt
from .spelling import nearest
from .text import text

T = TypeVar("T")
Path = Sequence[str | int]
_Place = tuple[str | int, ...]
# Domain -> the ids in it.
Things = Mapping[str, Iterable[str]]
MAX_PROBLEMS = 50
_UNKNOWN = ("extra_forbidden", "unexpected_keyword_argument")
_EXPECTED = {
    "int": "number",
    "float": "decimal",
    "bool": "flag",
    "list": "list",
    "tuple": "list",
    "string": "text",
    "date": "date",
}
_BOUNDS = {
    "greater_than_equal": ("at_least", "ge"),
    "greater_than": ("above", "gt"),
    "less_than_equal": ("at_most", "le"),
    "less_than": ("below", "lt"),
    "too_short": ("too_short", "min_length"),
    "too_long": ("too_long", "max_length"),
    "string_too_short": ("too_short", "min_length"),
    "string_too_long": ("too_long", "max_length"),
    "literal_error": ("one_of", "expected"),
    "enum": ("one_of", "expected"),
}


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def save(value: Any, kind: Any, *, defaults: bool = True) -> Any:
    return _adapter(kind).dump_python(value, mode="json", warnings="error", exclude_defaults=not defaults)


def load(data: Any, kind: Any) -> Any:
    """The value that `save` gave `data` for."""
    return _adapter(kind).validate_python(data)


def check_json(data: Any, kind: Any) -> None:
    """Raises `ValueError` unless stored JSON is of that type as it stands, with no conversion."""
    _adapter(kind).validate_json(json.dumps(data), strict=True)


def read_model(
    tree: Node,
    kind: type[T],
    data: Any = None,
    glossary: Glossary | None = None,
    things: Things | None = None,
) -> T:
    """Validates what a person typed; `data`, if given, is the tree's content after some merging.

    Keys and fixed words may be in any letter case, and with a `glossary` in Russian, as may the ids of
    `things`. Raises `Refused` with every fault.
    """
    refuse_repeats(tree)
    model: Any = kind
    respelling = _Respelling(glossary or Glossary(), things or {})
    content = respelling.value((tree.plain() or {}) if data is None else data, model, ())
    for place, typed in sorted(respelling.typed.items(), key=lambda item: len(item[0])):
        if len(found := _followed(tree, (*place[:-1], typed))) == len(place):
            found[-1][1].meant = str(place[-1])
    try:
        value: T = _adapter(model).validate_python(content, extra="forbid")
    except ValidationError as failure:
        # A value that fits no member of a union is refused once for each.
        errors = {
            _within(content, error): error for error in failure.errors(include_url=False)[MAX_PROBLEMS::-1]
        }
        raise Refused(
            problem
            for place, error in reversed(errors.items())
            for problem in _problems(tree, place, error, respelling)
        ) from None
    return value


def line_of(tree: Node, path: Path) -> int:
    """The line of the value at `path`, or of the nearest one above it."""
    found = _followed(tree, path)
    return found[-1][1].line if found else tree.line


def as_typed(tree: Node, path: Path) -> list[str | int]:
    """The path with each key that the file has as the file spells it."""
    found = _followed(tree, path)
    return [*(key for key, _ in found), *path[len(found) :]]


def _followed(tree: Node, path: Path) -> list[tuple[str | int, Node]]:
    """The keys as typed and their values, as far along the path as the tree goes."""
    found: list[tuple[str | int, Node]] = []
    for part in path:
        members = found[-1][1].value if found else tree.value
        if isinstance(members, list) and isinstance(part, int) and part < len(members):
            found.append((part, members[part]))
        elif isinstance(members, dict) and (key := _key_for(members, str(part))) is not None:
            found.append((key, members[key]))
        else:
            break
    return found


def _key_for(members: Mapping[str, Node], key: str) -> str | None:
    if key in members:
        return key
    wanted = fold(key)
    return next(
        (
            typed
            for typed, item in members.items()
            if key in (item.meant, latin_id(typed)) or fold(typed) == wanted
        ),
        None,
    )


def _within(content: Any, error: Mapping[str, Any]) -> _Place:
    """Where a fault is, without the names of types and validators that pydantic puts among the keys."""
    place = []
    for part in error["loc"]:
        if (isinstance(content, dict) and part in content) or (
            isinstance(content, list) and isinstance(part, int) and part < len(content)
        ):
            content = content[part]
        else:
            continue
        place.append(part)
    return (*place, error["loc"][-1]) if error["type"].startswith("missing") else tuple(place)


class _Respelling:
    """One pass that spells keys, fixed words, flags and empty values as the type has them.

    It judges nothing: what it does not recognise goes to pydantic as typed.
    """

    def __init__(self, glossary: Glossary, things: Things) -> None:
        self.glossary, self._things = glossary, things
        # By the place that pydantic will name: how a key was typed, and what an unknown word could be.
        self.typed: dict[_Place, str] = {}
        self.options: dict[_Place, Mapping[str, Any]] = {}
        # Keys that say again, in other words, what another has said.
        self.repeated: set[_Place] = set()

    def value(self, value: Any, kind: Any, place: _Place) -> Any:
        shape, inner = _shape(kind)
        if shape == "optional":
            return None if value is None else self.value(value, inner, place)
        if value is None:
            return {"record": {}, "mapping": {}, "list": [], "tuple": [], "text": "", "id": ""}.get(shape)
        if shape == "record" and isinstance(value, str) and inner[2]:
            value = {inner[2]: value}
        if shape == "record" and isinstance(value, dict):
            kinds, keys, _ = inner
            return self._record(value, kinds, keys, place)
        if shape == "mapping" and isinstance(value, dict):
            return self._mapping(value, inner[0], inner[1], place)
        if shape == "list" and isinstance(value, list):
            return [self.value(item, inner, (*place, index)) for index, item in enumerate(value)]
        if shape == "tuple" and isinstance(value, list) and len(value) == len(inner):
            return [self.value(item, inner[index], (*place, index)) for index, item in enumerate(value)]
        if shape == "flag" and isinstance(value, str):
            return value if (flag := read_flag(value)) is None else flag
        if shape == "word" and isinstance(value, str):
            self.options[place] = inner
            return inner.get(value) or self._find(value, inner, place) or value
        if shape == "id" and isinstance(value, str):
            known = inner.among or self._things.get(inner.domain, ())
            return self.glossary.find(value, known, inner.domain) or value
        return value

    def _find(self, typed: str, spellings: Mapping[str, str], place: _Place) -> str | None:
        among = dict.fromkeys(spellings.values())
        return spellings.get(fold(typed)) or self.glossary.find(typed, among, _parent(place))

    def _mapping(self, members: dict[str, Any], keys: Any, items: Any, place: _Place) -> dict[str, Any]:
        mapping = {}
        for typed, item in members.items():
            key = self.value(typed, keys, (*place, typed))
            if key != typed and (key in members or key in mapping):
                key = typed
                self.repeated.add((*place, key))
            elif key != typed:
                self.typed[(*place, key)] = typed
                self.options.pop((*place, typed), None)
            mapping[key] = self.value(item, items, (*place, key))
        return mapping

    def _record(
        self, members: dict[str, Any], kinds: Mapping[str, Any], keys: Mapping[str, str], place: _Place
    ) -> dict[str, Any]:
        record = {}
        for typed, item in members.items():
            key = typed if typed in kinds else self._find(typed, keys, place)
            if key is None or (key != typed and (key in members or key in record)):
                self.options[(*place, typed)] = keys
                record[typed] = item
                if key is not None:
                    self.repeated.add((*place, typed))
                continue
            if key != typed:
                self.typed[(*place, key)] = typed
            record[key] = self.value(item, kinds[key], (*place, key))
        return record


@cache
def _shape(kind: Any) -> tuple[str, Any]:
    """What the pass must know of a type: its shape, and the types or spellings within."""
    origin, args = get_origin(kind) or kind, get_args(kind)
    if origin is Annotated:
        reads_itself = any(isinstance(note, BeforeValidator) for note in args[1:])
        mark = next((note for note in args[1:] if isinstance(note, IdOf)), None)
        return ("other", None) if reads_itself else ("id", mark) if mark else _shape(args[0])
    if hasattr(kind, "__supertype__"):  # A NewType.
        return _shape(kind.__supertype__)
    if origin in (Union, UnionType) and len(args) == 2 and NoneType in args:
        return "optional", args[1] if args[0] is NoneType else args[0]
    if origin is Literal:
        return "word", _spellings(args)
    if isinstance(kind, type) and issubclass(kind, Enum):
        return "word", _spellings([member.value for member in kind])
    if is_dataclass(origin) or is_typeddict(origin):
        kinds = get_type_hints(origin, include_extras=True)
        if is_dataclass(origin):
            kinds = {field.name: kinds[field.name] for field in fields(origin)}
        # A class may name the key that a bare string stands for.
        return "record", (kinds, _spellings(list(kinds)), getattr(origin, "bare_key", ""))
    if origin in (dict, Mapping):
        return "mapping", args or (Any, Any)
    if origin is tuple and args and args[-1] is not ...:
        return "tuple", args
    if origin in (list, tuple, Sequence):
        return "list", args[0] if args else Any
    return {bool: "flag", str: "text"}.get(origin, "other"), None


def _spellings(words: Sequence[Any]) -> dict[str, Any]:
    """Each way to write one of a type's keys or fixed words -> that key or word."""
    exact = {word: word for word in words if isinstance(word, str)}
    return {fold(word): word for word in exact} | exact


def _parent(place: _Place) -> str:
    return next((part for part in reversed(place) if isinstance(part, str) and not part.isdigit()), "")


def _problems(tree: Node, place: _Place, error: Mapping[str, Any], respelling: _Respelling) -> list[Problem]:
    line, typed = line_of(tree, place), as_typed(tree, place)
    context = error.get("ctx", {})
    if isinstance(inner := context.get("error"), Refused):
        for problem in inner.problems:
            problem.line = problem.line or line
        return inner.problems
    glossary, parent = respelling.glossary, _parent(place[:-1])
    if error["type"].startswith("missing"):
        around = "".join([*map(str, typed[:-1]), *(tree.value if isinstance(tree.value, dict) else ())])
        typed[-1:] = glossary.as_for(around, [str(typed[-1])], parent)
    # Lists are counted as people count.
    where = excerpt(".".join(str(part + 1 if isinstance(part, int) else part) for part in typed)) or "…"
    value = excerpt(error["input"]) if isinstance(error["input"], str) else ""
    wrong = str(place[-1]) if error["type"] in _UNKNOWN else value
    options = glossary.as_for(wrong, dict.fromkeys(respelling.options.get(place, {}).values()), parent)
    hint = nearest(wrong, options)
    if place in respelling.repeated:
        return [Problem("repeated_key", {"key": where}, line)]
    if error["type"] in _UNKNOWN:
        return [Problem("unknown_key", {"key": where, "hint": hint}, line)]
    if error["type"].startswith("missing"):
        return [Problem("missing_key", {"key": where}, line)]
    family = error["type"].partition("_")[0]
    if options:
        expected = text("expected.one_of", bound=", ".join(options))
    elif error["type"] in _BOUNDS:
        key, bound = _BOUNDS[error["type"]]
        expected = text(f"expected.{key}", bound=str(context[bound]).replace(" or ", ", "))
    elif family in _EXPECTED and "pattern" not in context:
        expected = text(f"expected.{_EXPECTED[family]}")
    elif family in ("dict", "dataclass", "model"):
        expected = text("expected.mapping")
    elif "pattern" in context:
        expected = text("expected.plain_word")
    else:
        expected = text("expected.other", cause=error["msg"].removeprefix("Value error, "))
    return [Problem("bad_value", {"key": where, "value": value, "expected": expected, "hint": hint}, line)]
