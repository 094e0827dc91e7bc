"""Reads the fields of one order. It decides what was meant; `checking` decides whether that is allowed."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, TypeVar

from ..kernel.grammar import read_flag
from ..kernel.menu import Field, When
from ..kernel.nodes import Node
from ..kernel.orders import Order
from ..kernel.problems import Problem, Refused, excerpt
from ..kernel.source import clean
from ..kernel.text import text
from ..words.vocabulary import Vocabulary

MAX_NUMBER = 1_000_000
MAX_ITEMS = 500
MAX_ITEMS_IN_ALL = 5_000
MAX_TEXT = 200
MAX_PROBLEMS = 100
# One list is read only up to so many faults, so that it cannot use up the whole file's share.
MAX_FAULTS = 5
T = TypeVar("T")
_SMALL = {str(number): number for number in range(100)}
_WHOLE = re.compile(r"\+?([0-9]{1,9})(?:[.,]0)?")
_COUNTED = re.compile(r"([0-9]{1,9})(?:\s*+[x×х*])?\s++(\S.*)")


def holds(when: When, values: Mapping[str, Any]) -> bool:
    return all(values.get(name, False) in allowed for name, allowed in when.items())


def _reading_order(fields: Sequence[Field], given: Mapping[str, Node]) -> Sequence[Field]:
    """A field may depend on a later one, and rows on any of their neighbours."""
    for field in fields:
        if field.when or (field.fields and (field.id in given or not field.optional)):
            return sorted(fields, key=lambda field: (bool(field.fields), bool(field.when)))
    return fields


class ValueReader(ABC):
    """A value that cannot be read adds a problem and is returned as typed, or as None."""

    def __init__(self, vocabulary: Vocabulary, problems: list[Problem]) -> None:
        self._vocabulary = vocabulary
        self._problems = problems
        self._faults = 0
        self._items_left = MAX_ITEMS_IN_ALL
        self._stopped = False

    @abstractmethod
    def nested(self, node: Node) -> list[Order]:
        """The orders in a field that holds some."""

    def complain(self, code: str, node: Node, **args: Any) -> None:
        self._faults += 1
        self._problems.append(Problem(code, args, node.line))

    def gives_up(self, at: Node) -> bool:
        """Whether the file has cost all that it may. The first time, it says where the reading stopped."""
        if not self._stopped and self._faults >= MAX_PROBLEMS:
            self._stopped = True
            self.complain("too_many_problems", at, limit=MAX_PROBLEMS)
        return self._stopped

    def _until_faulty(self, items: Iterable[T]) -> Iterator[T]:
        """One fault loses the order anyway; a few are enough to mend it."""
        last = self._faults + MAX_FAULTS
        for item in items:
            yield item
            if self._faults >= last:
                return

    def sort_keys(self, fields: Sequence[Field], node: Node) -> dict[str, Node]:
        """Field id -> what was given for it. Whatever names no field belongs to the first."""
        if node.value is None:
            return {}
        if not isinstance(node.value, dict):
            if fields:
                return {fields[0].id: node}
            if not (isinstance(node.value, str) and read_flag(node.value)) and node.value != []:
                self.complain("takes_nothing", node)
            return {}
        self.repeats(node)
        by_id = {field.id: field for field in fields}
        if node.value.keys() <= by_id.keys():
            return node.value
        given: dict[str, Node] = {}
        rest: dict[str, Node] = {}
        if not self._affords(len(node.value), node):
            return {}
        for key, value in self._until_faulty(node.value.items()):
            if key not in by_id and fields and any(choice.id == key for choice in fields[0].choices):
                rest[key] = value
                continue
            found = [by_id[key]] if key in by_id else self._vocabulary.find_field(fields, key)
            if not found:
                rest[key] = value
            elif len(found) > 1:
                self.complain("ambiguous", value, typed=excerpt(key), options=[field.id for field in found])
            elif found[0].id in given:
                self.complain("repeated_key", value, key=excerpt(key))
            else:
                given[found[0].id] = value
        if rest and fields and fields[0].type in ("counts", "group") and fields[0].id not in given:
            given[fields[0].id] = Node(rest, node.line)
            return given
        for key, value in self._until_faulty(rest.items()):
            hint = self._vocabulary.suggest((field.word for field in fields), key)
            known = [text(field.word) for field in fields]
            self.complain("unknown_field", value, typed=excerpt(key), hint=hint, known=known)
        return given

    def fields(
        self, fields: Sequence[Field], given: Mapping[str, Node], at: Node, outer: Mapping[str, Any]
    ) -> dict[str, Any]:
        values: dict[str, Any] = {}
        in_order = _reading_order(fields, given)
        for field in in_order:
            node = given.get(field.id)
            if field.when and not holds(field.when, {**outer, **values}):
                if node is not None and node.value is not None:
                    unused = Problem(
                        "field_unused", {"field": text(field.word)}, node.line, severity="warning"
                    )
                    self._problems.append(unused)
            elif node is not None and node.value is not None:
                value = self.value(field, node, {**outer, **values} if field.fields else outer)
                if value is not None:
                    values[field.id] = value
            elif field.default is not None:
                values[field.id] = _copy(field.default)
            elif not field.optional:
                self.complain("missing_field", at, field=text(field.word), key=field.id)
        if in_order is fields:
            return values
        return {field.id: values[field.id] for field in fields if field.id in values}

    def value(self, field: Field, node: Node, outer: Mapping[str, Any]) -> Any:
        match field.type:
            case "choice":
                return self.choice(field, node)
            case "number":
                return self.number(field, node)
            case "counts":
                return self._counts(field, node)
            case "flag":
                flag = read_flag(node.value) if isinstance(node.value, str) else None
                return self._expected(field, node, "flag") if flag is None else flag
            case "text":
                return self.text(field, node)
            case "list":
                return [
                    item
                    for part in self._until_faulty(self._items(field, node))
                    if (item := self.choice(field, part)) is not None
                ]
            case "group":
                return self.fields(field.fields, self.sort_keys(field.fields, node), node, outer)
            case "rows":
                rows = self._items(field, node) if isinstance(node.value, list) else [node]
                return [
                    self.fields(field.fields, self.sort_keys(field.fields, row), row, outer)
                    for row in self._until_faulty(rows)
                ]
            case "orders":
                return self.nested(node)

    def number(self, field: Field, node: Node) -> int | None:
        if isinstance(node.value, str) and node.value in _SMALL:
            return _SMALL[node.value]
        typed = node.value.strip() if isinstance(node.value, str) else ""
        negative = field.least < 0 and typed[:1] in ("-", "−", "–")
        found = _WHOLE.fullmatch(typed[1:] if negative else typed)
        if not found or int(found[1]) > MAX_NUMBER:
            self._expected(field, node, "count")
            return None
        return -int(found[1]) if negative else int(found[1])

    def choice(self, field: Field, node: Node) -> str | None:
        typed = node.value
        if not isinstance(typed, str):
            self._expected(field, node, "name")
            return None
        for choice in field.choices:
            if choice.id == typed:
                return typed
        offered = [choice.id for choice in field.choices]
        found = self._vocabulary.find(field.domain, typed)
        found = [item for item in found if item in offered] or found
        if len(found) == 1:
            return found[0]
        if found:
            self.complain("ambiguous", node, typed=excerpt(typed), options=found)
        else:
            hint = self._vocabulary.suggest((f"{field.domain}.{item}" for item in offered), typed)
            known = [text(f"{field.domain}.{item}") for item in offered[:12]]
            self.complain(
                "unknown_name", node, field=text(field.word), typed=excerpt(typed), hint=hint, known=known
            )
        return excerpt(typed)

    def text(self, field: Field, node: Node) -> str | None:
        if not isinstance(node.value, str):
            self._expected(field, node, "text")
            return None
        if node.cut:
            self._problems.append(
                Problem("cut_by_hash", {"field": text(field.word)}, node.line, severity="warning")
            )
        try:
            typed = clean(node.value)  # An escape in a quoted string can spell any character.
        except Refused as failure:
            self.complain(failure.problems[0].code, node, **failure.problems[0].args)
            return None
        typed = (
            re.sub(r"(?m)(?<![ \t])[ \t]+$", "", typed).strip()
            if field.multiline
            else " ".join(typed.split())
        )
        limit = MAX_TEXT if field.most is None else field.most
        if not field.least <= len(typed) <= limit:
            self.complain(
                "text_length", node, field=text(field.word), least=field.least, most=limit, length=len(typed)
            )
            return None
        return typed

    def repeats(self, node: Node) -> None:
        for key, line in node.repeated[:MAX_FAULTS]:
            self.complain("repeated_key", Node(key, line), key=excerpt(key))

    def _counts(self, field: Field, node: Node) -> dict[str, int]:
        counts: dict[str, int] = {}
        seen = set()
        for name, amount in self._until_faulty(self._pairs(field, node)):
            item, count = self.choice(field, name), self.number(field, amount)
            if item in seen:
                self.complain("repeated_key", name, key=item)
            elif item is not None and count:
                counts[item] = count
            seen.add(item)
        return counts

    def _pairs(self, field: Field, node: Node) -> list[tuple[Node, Node]]:
        """`{infantry: 2}`, `[infantry: 2]`, `2 infantry, 1 cavalry`, or a name alone for one."""
        pairs = []
        if isinstance(node.value, dict):
            self.repeats(node)
            for key, amount in self._limited(field, node, list(node.value.items())):
                pairs.append((Node(key, amount.line), amount))
            return pairs
        for part in self._until_faulty(self._items(field, node)):
            if isinstance(part.value, dict):
                pairs += self._pairs(field, part)
            elif isinstance(part.value, str) and (counted := _COUNTED.fullmatch(part.value)):
                pairs.append((Node(counted[2], part.line), Node(counted[1], part.line)))
            elif isinstance(part.value, str) and part.value.isdigit():
                # A bare number is how many, never which; that is clear only when there is one thing to count.
                if len(field.choices) == 1:
                    pairs.append((Node(field.choices[0].id, part.line), part))
                else:
                    self._expected(field, part, "counts")
            else:
                pairs.append((part, Node("1", part.line)))
        return pairs

    def _items(self, field: Field, node: Node) -> list[Node]:
        if isinstance(node.value, list):
            return self._limited(field, node, node.value)
        if isinstance(node.value, str):
            whole = any(choice.id == node.value for choice in field.choices)
            parts = [node.value] if whole else re.split("[,;]", node.value)
            names = self._limited(field, node, list(filter(None, map(str.strip, parts))))
            return [Node(name, node.line) for name in names]
        self._expected(field, node, "list")
        return []

    def _limited(self, field: Field, node: Node, items: list[Any]) -> list[Any]:
        if len(items) > MAX_ITEMS:
            self.complain("too_many_items", node, field=text(field.word), limit=MAX_ITEMS)
            return []
        return items if self._affords(len(items), node) else []

    def _affords(self, items: int, node: Node) -> bool:
        self._items_left -= items
        if self._items_left < 0:
            self._stopped = True
            self.complain("too_many_listed", node, limit=MAX_ITEMS_IN_ALL)
        return self._items_left >= 0

    def _expected(self, field: Field, node: Node, what: str) -> Any:
        typed = excerpt(node.value) if isinstance(node.value, str) else ""
        self.complain(
            "bad_field", node, field=text(field.word), typed=typed, expected=text(f"expected.{what}")
        )
        return None


def _copy(value: Any) -> Any:
    if isinstance(value, (str, int)):
        return value
    if isinstance(value, Mapping):
        return {key: _copy(item) for key, item in value.items()}
    return [_copy(item) for item in value] if isinstance(value, list | tuple) else value
