"""Reads a tree of someone's words into plain data with ids, by its shape, noting where each value stood."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Any

from ...kernel.grammar import fold, read_flag
from ...kernel.nodes import Node, dump_inline, node_of
from ...kernel.positions import PositionFault, Where
from ...kernel.problems import Problem, Refused, excerpt, refusal
from ...kernel.shapes import Anything, Either, Flag, Id, Keys, ListOf, Number, Shape, Table, Words
from ...kernel.text import text
from ...words.amounts import read_amounts
from .lexicon import Lexicon, domains_of

MAX_FAULTS = 30
_MOST_LISTED = 24
_LONGEST_LINE = 300
# Digits, perhaps grouped in threes as spreadsheets print them, and a fraction of one or two zeros.
_WHOLE = re.compile(r"([+\-−]?)([1-9]\d{0,2}(?:[ '’,]\d{3}){1,3}|\d{1,12})(?:[.,]0{1,2})?", re.ASCII)
_TICKS = {"истина": True, "x": True, "х": True, "+": True, "1": True, "ложь": False, "0": False}


@dataclass
class Position:
    """A position as it was understood."""

    given: dict[str, Any] = field(default_factory=dict)
    # The file and line of each value.
    places: dict[Where, tuple[str, int]] = field(default_factory=dict)
    warnings: list[Problem] = field(default_factory=list)

    def problem(self, fault: PositionFault) -> Problem:
        """At the value's line, or that of the nearest thing around it that was written."""
        around = (fault.where[:length] for length in range(len(fault.where), -1, -1))
        file, line = next((self.places[where] for where in around if where in self.places), ("", 0))
        return Problem("position", {"cause": fault.cause}, line, file)


class Reader:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.problems: list[Problem] = []
        self.lines: dict[Where, int] = {}

    def read(self, node: Node, shape: Shape, where: Where = ()) -> Any:
        """None for a value that is faulty, and then `problems` says why."""
        if len(self.problems) >= MAX_FAULTS:
            return None
        self.lines[where] = node.line
        try:
            return self._value(node, shape, where)
        except Refused as failure:
            self._note(failure)
            return None

    def one_of(self, among: Id | Keys, typed: str, line: int) -> str:
        found = self.lexicon.find(among, typed)
        if len(found) == 1:
            return found[0]
        domains = domains_of(among)
        known = [text(f"{domains[item]}.{item}") for item in found or domains]
        if found:
            raise refusal("position_ambiguous", line=line, typed=excerpt(typed), known=known)
        raise refusal(
            "position_player" if among is self.lexicon.players else "position_word",
            line=line,
            typed=excerpt(typed),
            hint=self.lexicon.suggest(among, typed),
            known=known if len(known) <= _MOST_LISTED else [],
        )

    def _note(self, failure: Refused) -> None:
        self.problems += failure.problems

    def _value(self, node: Node, shape: Shape, where: Where) -> Any:
        value = node.value
        match shape:
            case Anything():
                return _typed(node)
            case Either():
                return self._value(node, self._option(node, shape), where)
            case Keys() if isinstance(value, str) and shape.in_a_line and len(value) < _LONGEST_LINE:
                return self._keys(self._from_line(value, node.line, shape), shape, where)
            case Keys() if isinstance(value, dict | None):
                return self._keys(node, shape, where)
            case Table(key=Id() as things, value=Number()) if isinstance(value, str | list):
                return self._table(self._from_amounts(node, things), shape, where)
            case Table() if isinstance(value, dict | None):
                return self._table(node, shape, where)
            case ListOf():
                return self._list(node, shape, where)
            case Id() if isinstance(value, str):
                return self.one_of(shape, value, node.line)
            case Number() if isinstance(value, str) and (whole := _WHOLE.fullmatch(value.strip())):
                number = int(re.sub(r"\D", "", whole[2])) * (1 if whole[1] in ("", "+") else -1)
                if shape.least <= number <= shape.most:
                    return number
            case Flag() if isinstance(value, str):
                if (flag := _TICKS.get(value.strip().lower(), read_flag(value))) is not None:
                    return flag
            case Words() if isinstance(value, str):
                words = value.strip() if shape.multiline else " ".join(value.split())
                if 0 < len(words) <= shape.most:
                    return words
        raise _misshapen(node, shape)

    def _option(self, node: Node, shape: Either) -> Shape:
        """The first that reads the value; else the last that is for its sort, to say what is wrong."""
        sort: Any = (
            (Keys, Table) if isinstance(node.value, dict) else ListOf if isinstance(node.value, list) else ()
        )
        alike: list[Shape] = [option for option in shape.options if isinstance(option, sort)] or [
            option for option in shape.options if not isinstance(option, Keys | Table)
        ]
        for option in alike[:-1]:
            trial = Reader(self.lexicon)
            trial.read(node, option)
            if not trial.problems:
                return option
        is_number = isinstance(node.value, str) and _WHOLE.fullmatch(node.value)
        return (alike or shape.options)[0 if is_number else -1]

    def _members(self, node: Node, among: Id | Keys | Words) -> dict[str, Node]:
        """By id. A key given twice is a fault, however each is spelt."""
        members: dict[str, Node] = {}
        written = node.value if isinstance(node.value, dict) else {}
        taken = set()
        for typed, item in [*written.items(), *((key, Node(None, line)) for key, line in node.repeated)]:
            if len(self.problems) >= MAX_FAULTS:
                break
            try:
                if isinstance(among, Words):
                    key = self._value(Node(typed, item.line), among, ())
                else:
                    key = self.one_of(among, typed, item.line)
                if fold(key) in taken:
                    raise refusal("repeated_key", line=item.line, key=excerpt(typed))
                taken.add(fold(key))
                members[key] = item
            except Refused as failure:
                self._note(failure)
        return members

    def _rejoined(self, node: Node, shape: Keys) -> Node:
        """In `{units: 6 infantry, 2 cavalry}`, YAML takes what follows the comma for a key with no value."""
        members: dict[str, Node] = {}
        last = None
        for typed, item in node.value.items() if isinstance(node.value, dict) else ():
            found = self.lexicon.find(shape, typed)
            if last and last.line == item.line and item.value is None and not found:
                last.value = f"{last.value}, {typed}"
                continue
            members[typed] = last = replace(item)
            member = shape.members[found[0]] if found else None
            if not isinstance(item.value, str) or not isinstance(member, Table | ListOf):
                last = None
        return replace(node, value=members)

    def _keys(self, node: Node, shape: Keys, where: Where) -> dict[str, Any]:
        faults = len(self.problems)
        members = self._members(self._rejoined(node, shape), shape)
        missing = [text(f"{shape.domain(key)}.{key}") for key in shape.required if key not in members]
        if missing and len(self.problems) == faults:
            raise refusal("position_missing", line=node.line, keys=missing)
        return {key: self.read(item, shape.members[key], (*where, key)) for key, item in members.items()}

    def _table(self, node: Node, shape: Table, where: Where) -> dict[str, Any]:
        members = self._members(node, shape.key)
        return {key: self.read(item, shape.value, (*where, key)) for key, item in members.items()}

    def _list(self, node: Node, shape: ListOf, where: Where) -> list[Any]:
        if isinstance(node.value, str) and not isinstance(shape.item, Keys | ListOf):
            items = [Node(part.strip(), node.line) for part in node.value.split(",") if part.strip()]
        elif isinstance(node.value, list | None):
            items = node.value or []
        else:
            items = [node]
        if not shape.least <= len(items) <= shape.most:
            raise _misshapen(node, shape)
        return [self.read(item, shape.item, (*where, index)) for index, item in enumerate(items)]

    def _from_amounts(self, node: Node, things: Id) -> Node:
        """`5 infantry, 2 cavalry`, or a list of such, as the mapping that it stands for."""
        counts: Counter[str] = Counter()
        known = [(domain, item) for item, domain in things.choices.items()]
        for item in node.value if isinstance(node.value, list) else [node]:
            said = item.value if isinstance(item.value, str) else dump_inline(item.plain())
            try:
                amounts = read_amounts(said, known, self.lexicon.narrators)
            except Refused as failure:
                raise Refused(replace(problem, line=item.line) for problem in failure.problems) from None
            counts.update({thing: count for (_, thing), count in amounts.items()})
        return node_of(dict(counts), node.line)

    def _from_line(self, line: str, number: int, shape: Keys) -> Node:
        """`anna 208 6 levy officer wounds=2`, where a name may be of several words."""
        words, members = line.replace(",", " ").split(), {}

        def take(among: Shape) -> str:
            runs = range(len(words), 0, -1) if isinstance(among, Id | Keys) else ()
            for length in runs:
                if isinstance(among, Id | Keys) and self.lexicon.find(among, " ".join(words[:length])):
                    return " ".join(words.pop(0) for _ in range(length))
            return ""

        for key in shape.required:
            if words:
                members[key] = Node(take(shape.members[key]) or words.pop(0), number)
        while words:
            key, equals, value = words[0].partition("=")
            for name, member in () if equals else shape.members.items():
                if name not in shape.required and isinstance(member, Id) and (value := take(member)):
                    key = name
                    break
            else:
                words.pop(0)
            if key in members:
                raise refusal("repeated_key", line=number, key=excerpt(key))
            members[key] = Node(value if equals or value else "yes", number)
        return Node(members, number)


def _typed(node: Node) -> Any:
    if isinstance(node.value, dict):
        return {name: _typed(item) for name, item in node.value.items()}
    if isinstance(node.value, list):
        return [_typed(item) for item in node.value]
    if node.value is None or node.quoted:
        return node.value
    if re.fullmatch(r"-?(0|[1-9][0-9]{0,17})", node.value):
        return int(node.value)
    return {"true": True, "false": False}.get(node.value, node.value)


def _misshapen(node: Node, shape: Shape) -> Refused:
    limits = {name: getattr(shape, name) for name in ("least", "most") if hasattr(shape, name)}
    wanted = text(f"position.wanted.{type(shape).__name__.lower()}", **limits)
    typed = excerpt(node.value) if isinstance(node.value, str) else ""
    return refusal("position_value", line=node.line, typed=typed, wanted=wanted)
