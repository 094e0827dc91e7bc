"""Typed values from YAML trees and JSON, through pydantic, with every fault tied to its line."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from .grammar import fold, read_flag
from .nodes import Node, refuse_repeats
from .problems import Problem, Refused, excerpt
from .text import text

T = TypeVar("T")
Path = Sequence[str | int]
_UNKNOWN = ("extra_forbidden", "unexpected_keyword_argument")
_EMPTY: dict[str, Any] = {
    "list_type": list,
    "tuple_type": list,
    "dict_type": dict,
    "dataclass_type": dict,
    "string_type": str,
}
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


def save(value: Any, kind: Any) -> Any:
    return _adapter(kind).dump_python(value, mode="json", warnings="error")


def load(data: Any, kind: Any) -> Any:
    """The value that `save` gave `data` for."""
    return _adapter(kind).validate_python(data)


def read_model(tree: Node, kind: type[T], data: Any = None) -> T:
    """Validates what a person typed; `data`, if given, is the tree's content after some merging.

    Keys and fixed words may be in any letter case. Raises `Refused` with every fault.
    """
    refuse_repeats(tree)
    model: Any = kind
    root = [(tree.plain() or {}) if data is None else data]
    renamed: dict[str, str] = {}
    while True:
        try:
            value: T = _adapter(model).validate_python(root[0], extra="forbid")
            return value
        except ValidationError as failure:
            errors = failure.errors(include_url=False)
        if not any([_repair(root, error, renamed) for error in errors]):  # noqa: C419 (every one must run)
            raise Refused(problem for error in errors[:50] for problem in _problems(tree, error, renamed))


def line_of(tree: Node, path: Path) -> int:
    """The line of the value at `path`, or of the nearest one above it."""
    node = tree
    for part in path:
        if isinstance(node.value, dict):
            node = next((item for key, item in node.value.items() if fold(key) == fold(str(part))), node)
        elif isinstance(node.value, list) and isinstance(part, int) and part < len(node.value):
            node = node.value[part]
    return node.line


def _repair(root: list[Any], error: Mapping[str, Any], renamed: dict[str, str]) -> bool:
    """Respells one value as the schema has it, where that cannot change its meaning."""
    holder: Any = root
    last: Any = 0
    for part in error["loc"]:
        inner = holder[last]
        if not (
            part in inner
            if isinstance(inner, dict)
            else isinstance(inner, list) and isinstance(part, int) and part < len(inner)
        ):
            return False
        holder, last = inner, part
    value = holder[last]
    if error["type"] in _UNKNOWN:
        key = fold(str(last)).replace(" ", "_")
        if key in holder:
            return False
        holder[key] = holder.pop(last)
        renamed[key] = last
        return True
    better = value
    if value is None and error["type"] in _EMPTY:
        better = _EMPTY[error["type"]]()
    elif isinstance(value, str) and error["type"] in ("literal_error", "enum"):
        better = value.strip().lower()
    elif isinstance(value, str) and error["type"] == "bool_parsing" and read_flag(value) is not None:
        better = read_flag(value)
    holder[last] = better
    return bool(better != value)


def _problems(tree: Node, error: Mapping[str, Any], renamed: Mapping[str, str]) -> list[Problem]:
    line = line_of(tree, error["loc"])
    where = excerpt(".".join(renamed.get(part, str(part)) for part in error["loc"])) or "…"
    context = error.get("ctx", {})
    if isinstance(inner := context.get("error"), Refused):
        for problem in inner.problems:
            problem.line = problem.line or line
        return inner.problems
    if error["type"] in _UNKNOWN:
        return [Problem("unknown_key", {"key": where}, line)]
    if error["type"].startswith("missing"):
        return [Problem("missing_key", {"key": where}, line)]
    family = error["type"].partition("_")[0]
    if error["type"] in _BOUNDS:
        key, bound = _BOUNDS[error["type"]]
        expected = text(f"expected.{key}", bound=str(context[bound]).replace(" or ", ", "))
    elif family in _EXPECTED and "pattern" not in context:
        expected = text(f"expected.{_EXPECTED[family]}")
    elif family in ("dict", "dataclass", "model"):
        expected = text("expected.mapping")
    else:
        expected = text("expected.other", cause=error["msg"])
    value = excerpt(error["input"]) if isinstance(error["input"], str) else ""
    return [Problem("bad_value", {"key": where, "value": value, "expected": expected}, line)]
