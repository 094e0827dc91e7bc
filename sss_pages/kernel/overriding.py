"""Lays rules.yaml over the book's tables, led by their types, and finds what is misspelt or left dangling."""

import copy
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any

from .glossary import Glossary, is_russian
from .grammar import fold, latin_id
from .house_rules import (
    ByRoll,
    IdOf,
    Mention,
    Named,
    Roster,
    RulePath,
    Shape,
    Telling,
    Wording,
    shape_of,
)
from .nodes import Node
from .problems import Problem, excerpt
from .schema import MAX_PROBLEMS
from .spelling import nearest
from .text import LANGUAGES

MOST_IN_ROSTER = 60
_REMOVE = ("remove", "removed", "delete", "убрать", "удалить")
_LIKE = "like"
_NEW_ID = re.compile(r"[a-z][a-z0-9_]{1,29}")
_COUNT_FORMS = {"en": 2, "ru": 3}
_MOST_LISTED = 40
_EMOJI_JOINER = "\u200d"


def dotted(path: Iterable[str | int]) -> str:
    return ".".join(part for part in path if isinstance(part, str)) or "…"


def as_id(typed: str) -> str:
    return fold(typed).replace(" ", "_")


class Overrider:
    """A key with no value changes nothing. A list is replaced whole, and a table key by key."""

    def __init__(self, glossary: Glossary, things: Mapping[str, Iterable[str]]) -> None:
        """`things` has the book's ids by domain."""
        self._glossary = glossary
        self._things = {domain: dict.fromkeys(ids) for domain, ids in things.items()}
        self.begin()

    def begin(self) -> None:
        """Forgets all but the things that have been added, which another reading can then name anywhere."""
        # How each key was typed, where that was in Russian.
        self._typed: dict[RulePath, str] = {}
        self.problems: list[Problem] = []
        # (domain, id) -> the line that removes it.
        self.removed: dict[tuple[str, str], int] = {}
        # Where each value was typed.
        self.lines: dict[RulePath, int] = {}
        # The domains of the rosters, by path: what lies below one may be taken away as well as changed.
        self._rosters: dict[RulePath, str] = {}

    def line(self, path: Sequence[str | int]) -> int:
        """Of the value, or of the nearest one above it."""
        above = (tuple(path[:length]) for length in range(len(path), 0, -1))
        return next((self.lines[part] for part in above if part in self.lines), 0)

    def _where(self, path: RulePath) -> str:
        return excerpt(dotted(self._typed.get(path[: end + 1], part) for end, part in enumerate(path)))

    def _id(self, typed: str, mark: IdOf) -> str:
        known = mark.among or self._things.get(mark.domain, ())
        return self._glossary.find(typed, known, mark.domain) or as_id(typed)

    def merged(self, shape: Shape, book: Any, node: Node, path: RulePath = ()) -> Any:
        """`book` is None where the book has nothing, and is not changed."""
        if node.value is None:
            return book
        self.lines[path] = node.line
        if shape.derives_from(Wording):
            return self._wording(shape, node, path)
        if shape.is_record or shape.is_mapping or (isinstance(book, dict) and book):
            if isinstance(node.value, dict):
                return self._table(shape, book, node.value, path)
            if known := list(book or shape.fields)[:12]:
                self._complain("rule_is_table", node, key=self._where(path), known=self._offered(path, known))
                return book
        elif shape.is_list and isinstance(node.value, list):
            item = shape_of(shape.item)
            return [self.merged(item, None, row, (*path, index)) for index, row in enumerate(node.value)]
        elif isinstance(node.value, dict) and book and (dice := shape.mark(ByRoll)):
            return self._rows(shape, book, node.value, path, dice.lowest)
        elif isinstance(node.value, str) and shape.options:
            return self._option(shape.options, node.value, node, path)
        elif isinstance(node.value, str) and (mark := shape.mark(IdOf)):
            return self._id(node.value, mark)
        return node.plain()

    def _offered(self, path: RulePath, keys: Iterable[str]) -> list[str]:
        return self._glossary.as_for(self._where(path), keys, str(path[-1]) if path else "")

    def _table(self, shape: Shape, book: Any, typed: Mapping[str, Node], path: RulePath) -> dict[str, Any]:
        result = dict(book or {})
        if roster := shape.mark(Roster):
            self._rosters[path] = roster.domain
        seen = set()
        for spelling, node in typed.items():
            if len(self.problems) >= MAX_PROBLEMS:
                break
            key = self._key(shape, book, spelling, node, path)
            if key is None:
                continue
            where, inner = (*path, key), shape.inner(key)
            node.meant = key
            if is_russian(spelling):
                self._typed[where] = spelling
            if key in seen:
                self._complain("repeated_key", node, key=self._where(where))
            elif _asks_removal(inner, node):
                self._remove(shape, result, key, node, path)
            elif roster and key not in (book or {}):
                result[key] = self._newcomer(inner, book or {}, node, where)
                self._learn(roster.domain, key, spelling, result[key])
            elif self._is_foreign(shape, book, key, path) and node.value is not None:
                self._complain("rule_not_in_game", node, key=self._where(where))
            elif node.value is not None or book is None:
                result[key] = self.merged(inner, result.get(key), node, where)
            seen.add(key)
        if roster and len(result) > max(MOST_IN_ROSTER, len(book or ())):
            self.problems.append(
                Problem(
                    "roster_too_long", {"key": self._where(path), "limit": MOST_IN_ROSTER}, self.line(path)
                )
            )
        return result

    def _key(self, shape: Shape, book: Any, typed: str, node: Node, path: RulePath) -> str | None:
        """The key as the tables spell it; None, with a complaint, if there can be no such key."""
        keys = shape_of(shape.key)
        known = list(shape.fields or keys.options or book or ())
        roster, mark = shape.mark(Roster), keys.mark(IdOf)
        parent = roster.domain if roster else self._parent(path)
        key = typed if typed in known else self._glossary.find(typed, known, parent) or as_id(typed)
        if key in known:
            return key
        if mark:
            return self._id(typed, mark)
        if roster:
            return key if key.isascii() else latin_id(key)
        if not known or keys.kind is int:
            return typed
        if shape.derives_from(Named) and self._meaning(typed, shape.inner("en").fields):
            self._complain("words_need_language", node, key=key)
        else:
            offered = self._glossary.as_for(typed, known, parent)
            hint = nearest(key, offered)
            listed = "" if hint else ", ".join(offered[:_MOST_LISTED])
            self._complain("unknown_rule", node, key=self._where((*path, typed)), hint=hint, known=listed)
        return None

    def _parent(self, path: RulePath) -> str:
        """Within one of a roster's things, its domain."""
        return self._rosters.get(path[:-1]) or next((key for key in path[::-1] if isinstance(key, str)), "")

    def _meaning(self, typed: str, keys: Iterable[str]) -> str | None:
        return as_id(typed) if as_id(typed) in keys else self._glossary.find(typed, keys)

    def _learn(self, domain: str, item: str, spelling: str, thing: Mapping[str, Any]) -> None:
        if item not in self._things.setdefault(domain, {}):
            words = thing.get("ru") or {}
            self._things[domain][item] = None
            spellings = [spelling, words.get("name"), *words.get("also", ()), *words.get("count", ())]
            self._glossary.learn(item, [each for each in spellings if isinstance(each, str)])

    def _is_foreign(self, shape: Shape, book: Any, key: str, path: RulePath) -> bool:
        """A whole table that the book leaves out belongs to another edition, whose code is not here."""
        absent = shape.is_record and book is not None and book.get(key) is None
        return absent and shape.inner(key).is_record and not self._within_thing(path)

    def _within_thing(self, path: RulePath) -> bool:
        return any(path[:length] in self._rosters for length in range(len(path)))

    def _remove(self, shape: Shape, table: dict[str, Any], key: str, node: Node, path: RulePath) -> None:
        roster, ids = shape.mark(Roster), shape_of(shape.key).mark(IdOf)
        where = self._where((*path, key))
        if key not in table:
            self._complain("unknown_rule", node, key=where, hint=nearest(key, table))
        elif roster and key in roster.needed:
            self._complain("cannot_remove", node, key=where)
        elif roster or self._within_thing(path) or (ids and not ids.among):
            del table[key]
            if roster:
                self.removed[roster.domain, key] = node.line
        else:
            self._complain("cannot_remove", node, key=where)

    def _newcomer(self, shape: Shape, book: Mapping[str, Any], node: Node, path: RulePath) -> Any:
        typed = dict(node.value) if isinstance(node.value, dict) else {}
        naming = [*LANGUAGES, *shape.inner("en").fields]
        keys = {self._meaning(key, [_LIKE, *naming]): key for key in typed}
        item, where = str(path[-1]), self._where(path)
        if not keys.keys() & naming:
            spelling = self._typed.get(path, item)
            hint = nearest(spelling, self._glossary.as_for(spelling, book, self._rosters[path[:-1]]))
            self._complain("unnamed_newcomer", node, key=where, hint=hint)
            return {}
        if not _NEW_ID.fullmatch(item):
            self._complain("bad_new_id", node, key=excerpt(item))
            return {}
        model = {}
        if _LIKE in keys:
            like = typed.pop(keys[_LIKE])
            model = book.get(self._option(list(book), str(like.plain()), like, (*path, _LIKE)), {})
        before = len(self.problems)
        thing = self.merged(shape, model, Node(typed, node.line), path)
        for part in ("name", "chronicle") if shape.inner("en").derives_from(Telling) else ("name",):
            said = any((thing.get(lang) or {}).get(part) for lang in LANGUAGES)
            if not said and len(self.problems) == before:
                self._complain("newcomer_lacks", node, key=where, part=part)
        return thing

    def _rows(
        self, shape: Shape, book: list[Any], typed: Mapping[str, Node], path: RulePath, lowest: int
    ) -> list[Any]:
        rows = list(book)
        places = {str(lowest + index): index for index in range(len(rows))}
        for roll, node in typed.items():
            if (index := places.get(roll.strip())) is None:
                self._complain(
                    "no_such_roll", node, typed=excerpt(roll), least=lowest, most=lowest + len(rows) - 1
                )
            elif node.value is not None:
                rows[index] = self.merged(shape.inner(index), None, node, (*path, index))
        return rows

    def _option(self, options: Sequence[str], typed: str, node: Node, path: RulePath) -> str:
        found = (
            typed if typed in options else next((one for one in options if fold(one) == fold(typed)), None)
        )
        found = found or self._glossary.find(typed, options, self._rosters.get(path[:-2], ""))
        if found is None and len(self.problems) < MAX_PROBLEMS:
            self.problems.append(self._unknown_id(path, typed, options, node.line))
        return typed if found is None else found

    def _wording(self, shape: Shape, node: Node, path: RulePath) -> dict[str, Any]:
        """A bare string is the name, and a list may be written with commas."""
        typed = node.value if isinstance(node.value, dict) else {"name": node}
        words = self._table(shape, {}, typed, path)
        for part in node.walk():
            if part.cut:
                self._complain("cut_by_hash", part, field=self._where(path))
        for key, value in words.items():
            if isinstance(value, str):
                words[key] = value.split(",") if shape.inner(key).is_list else value
            words[key] = _tidy(words[key])
            forms = _COUNT_FORMS[str(path[-1])]
            if key.startswith("count") and len(words[key]) not in (0, forms):
                self.problems.append(Problem("count_forms", {"key": key}, self.line((*path, key))))
        return words

    def _complain(self, code: str, node: Node, /, **args: Any) -> None:
        self.problems.append(Problem(code, args, node.line))

    def _unknown_id(self, path: RulePath, typed: str, known: Sequence[str], line: int) -> Problem:
        offered = self._glossary.as_for(typed, filter(None, known))
        hint = nearest(typed, offered)
        args = {"key": self._where(path[:-1] if path[-1:] == (typed,) else path), "typed": excerpt(typed)}
        listed = "" if hint else ", ".join(offered[:_MOST_LISTED])
        return Problem("unknown_id", {**args, "hint": hint, "known": listed}, line)

    def dangling(
        self, found: Iterable[Mention], things: Mapping[str, Mapping[str, Any]], *, on_map: bool = False
    ) -> Iterator[tuple[Mention, Problem]]:
        """A problem for each id that names nothing. One that a removal causes has that line and file."""
        told = set()
        lost = (one for one in found if one.id not in (one.mark.among or things.get(one.mark.domain, ())))
        for mention in islice(lost, MAX_PROBLEMS):
            path, mark, item = mention
            known = mark.among or list(things.get(mark.domain, ()))
            line = self.removed.get((mark.domain, item))
            if line is None:
                yield mention, self._unknown_id(path, item, known, self.line(path))
            elif (place := (item, "" if on_map else dotted(path))) not in told:
                told.add(place)
                args = {"item": item, "key": self._where(path)}
                yield mention, Problem("map_needs" if on_map else "rule_needs", args, line, "rules.yaml")


def with_moved_rules(typed: Node, moved: Mapping[str, Sequence[str]]) -> list[Node]:
    """The overrides to apply in turn: what was typed under an earlier release's keys, then the rest."""
    rest, layers = copy.deepcopy(typed), []
    for old, new_paths in moved.items():
        if (value := _taken(rest, old.split("."))) is not None:
            for new in new_paths:
                layer = value
                for key in reversed(new.split(".")):
                    layer = Node({key: layer}, value.line)
                layers.append(layer)
    return [*layers, rest]


def _taken(node: Node, path: Sequence[str]) -> Node | None:
    if isinstance(node.value, dict):
        for key in node.value:
            if as_id(key) == path[0]:
                return _taken(node.value[key], path[1:]) if path[1:] else node.value.pop(key)
    return None


def _asks_removal(shape: Shape, node: Node) -> bool:
    is_free_text = (shape.kind in (str, Any) and shape.mark(IdOf) is None) or shape.derives_from(Wording)
    return isinstance(node.value, str) and not is_free_text and fold(node.value) in _REMOVE


def _tidy(words: Any) -> Any:
    """On one line, and with nothing that a terminal would obey."""
    if isinstance(words, list):
        return [tidy for word in words if (tidy := _tidy(word))]
    if isinstance(words, str):
        return " ".join(
            "".join(char if char.isprintable() or char == _EMOJI_JOINER else " " for char in words).split()
        )
    return words
