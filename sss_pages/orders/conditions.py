"""Reads the text of an `if:`. Its words are in the catalogue, under `condition.words`."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, cached_property
from itertools import pairwise

from ..kernel.conditions import AFFORDABLE, SIGNS, Clause, Condition
from ..kernel.endings import is_form_of
from ..kernel.grammar import fold
from ..kernel.menu import Gauge
from ..kernel.problems import excerpt, refusal
from ..kernel.text import LANGUAGES
from ..words.catalogue import core_entries
from ..words.vocabulary import Vocabulary

MAX_CLAUSES = 6
_LONGEST = 300
_TOKEN = re.compile(r"[<>=!]+|[^\s<>=!,.«»\"“”()≥≤≠]+|[≥≤≠]")
# Brackets may hold a place, but never group clauses: "and" always binds tighter than "or".
_GROUPING = re.compile(r"\(([^)]*)")
_MINUS = re.compile(r"(?<!\w)[-‐-―−] *[0-9]")
_LONGEST_NAME = 10
_NUMBER = re.compile(r"[0-9]{1,7}")
_ROLES = {"at_least": ">=", "at_most": "<=", "more": ">", "less": "<", "exactly": "=", "other": "!="}
Tokens = tuple[str, ...]


def _split(typed: str) -> Tokens:
    return tuple(_TOKEN.findall(fold(typed.replace("’", "'"))))


@cache
def _phrases() -> dict[Tokens, str]:
    """A phrase -> its sign, "and", "or", "not" or "filler"."""
    return {
        _split(phrase): _ROLES.get(role := key.rpartition(".")[2], role)
        for lang in LANGUAGES
        for key, phrases in core_entries("condition", lang).items()
        if key.startswith("condition.words.")
        for phrase in phrases
    }


def _tokens(typed: str) -> Iterator[str]:
    """With each fixed phrase as its meaning, the longest first, and no fillers."""
    words, phrases, start = _split(typed), _phrases(), 0
    while start < len(words):
        size = next((size for size in (4, 3, 2, 1) if words[start : start + size] in phrases), 0)
        token = phrases[words[start : start + size]] if size else words[start]
        start += size or 1
        if token != "filler":
            yield token


def _parts(tokens: Sequence[str], separator: str) -> list[list[str]]:
    parts: list[list[str]] = [[]]
    for token in tokens:
        if token == separator:
            parts.append([])
        else:
            parts[-1].append(token)
    return parts


class ConditionReader:
    def __init__(self, gauges: Mapping[str, Gauge], vocabulary: Vocabulary) -> None:
        self._gauges = {**gauges, AFFORDABLE: Gauge(f"gauge.{AFFORDABLE}", 0, flag=True)}
        self._vocabulary = vocabulary

    def read(self, typed: str) -> Condition:
        """Raises `Refused`."""
        written = [group.split(" and ") for group in typed.split(" or ")]
        if len(typed) > _LONGEST or sum(map(len, written)) > MAX_CLAUSES:
            raise refusal("condition_too_long", limit=MAX_CLAUSES)
        if any({"and", "or"} & set(_tokens(inner)) for inner in _GROUPING.findall(typed)):
            raise refusal("condition_brackets")
        if _MINUS.search(typed):
            raise refusal("not_a_condition", typed=excerpt(typed))
        groups = [_parts(group, "and") for group in _parts(list(_tokens(typed)), "or")]
        if sum(map(len, groups)) > MAX_CLAUSES:
            raise refusal("condition_too_long", limit=MAX_CLAUSES)
        # "Not attacked or raided" may mean neither, or else either.
        for one, other in pairwise(groups):
            if "not" in one[-1] and not {"not", *SIGNS} & set(other[0]):
                raise refusal("condition_not_or", typed=excerpt(typed))
        exact = [[self._exact(part) for part in group] for group in written]
        if all(map(all, exact)):  # Ids need no vocabulary, which is slow to make.
            return Condition(tuple(tuple(filter(None, group)) for group in exact))
        return Condition(tuple(tuple(self._clause(part, typed) for part in group) for group in groups))

    def _exact(self, part: str) -> Clause | None:
        name, *rest = part.rsplit(" ", 2)
        gauge = self._gauges.get(name)
        if gauge and not gauge.flag and len(rest) == 2 and rest[0] in SIGNS and _NUMBER.fullmatch(rest[1]):
            return Clause(name, rest[0], int(rest[1]))
        name = part.removeprefix("not ")
        gauge = self._gauges.get(name)
        return Clause(name, "" if name == part else "not") if gauge and gauge.flag else None

    def _clause(self, tokens: list[str], typed: str) -> Clause:
        words = [token for token in tokens if token != "not"]
        if len(tokens) - len(words) > 1 or not (readings := list(self._readings(words))):
            raise self._not_understood(words, typed)
        if len(options := list(dict.fromkeys(readings))) > 1:
            raise refusal("ambiguous", typed=excerpt(typed), options=list(map(str, options)))
        return options[0].negated() if "not" in tokens else options[0]

    def _readings(self, words: list[str]) -> Iterator[Clause]:
        for gauge in self._named(words):
            yield Clause(gauge) if self._gauges[gauge].flag else Clause(gauge, ">", 0)
        signs = [word for word in words if word in SIGNS]
        for index, word in enumerate(words if len(signs) < 2 else ()):
            if not _NUMBER.fullmatch(word):
                continue
            before, after = words[:index], words[index + 1 :]
            sign = signs[0] if signs else ">=" if int(word) else "="
            if after[:1] == signs and signs and not before and len(after) > 1:
                continue  # "3 < gold" and "3 or more gold" would be read the same way.
            is_beside = bool(signs) and sign in (*before[-1:], *after[:1], *after[-1:])
            if is_beside or not (signs or before):
                names = self._named([other for other in (*before, *after) if other not in SIGNS])
                yield from (Clause(name, sign, int(word)) for name in names if not self._gauges[name].flag)

    def _named(self, words: Sequence[str]) -> list[str]:
        if by_id := self._ids.get(tuple(words)):
            return by_id
        cuts = range(1, len(words) + 1 if len(words) <= _LONGEST_NAME else 0)
        pairs = {
            (word, place)
            for cut in cuts
            for word in self._spelling(words[:cut])
            for place in (self._spelling(words[cut:]) if words[cut:] else [""])
        }
        return [name for name, gauge in self._gauges.items() if (gauge.word, gauge.place) in pairs]

    @cached_property
    def _ids(self) -> dict[Tokens, list[str]]:
        return {_split(name): [name] for name in self._gauges}

    def _spelling(self, words: Sequence[str]) -> list[str]:
        """The keys that these words spell; failing that, those that they spell in another case."""
        typed, known = " ".join(words), self._spellings.get(len(words), [])
        return [key for key, one in known if one == typed] or [
            key for key, one in known if is_form_of(typed, one)
        ]

    @cached_property
    def _spellings(self) -> dict[int, list[tuple[str, str]]]:
        """By their number of words."""
        found: dict[int, list[tuple[str, str]]] = {}
        for key in {key for gauge in self._gauges.values() for key in (gauge.word, gauge.place) if key}:
            for words in {tuple(_tokens(one)) for one in self._vocabulary.spellings(key)}:
                found.setdefault(len(words), []).append((key, " ".join(words)))
        return found

    def _not_understood(self, words: list[str], typed: str) -> Exception:
        name = " ".join(word for word in words if word not in SIGNS and not word.isdigit())
        keys = list(dict.fromkeys(gauge.word for gauge in self._gauges.values()))
        if not name or self._named(name.split()):
            return refusal("not_a_condition", typed=excerpt(typed))
        known = [{"key": key, "args": {}} for key in keys if not key.startswith("unit.")]
        return refusal(
            "unknown_gauge", typed=excerpt(name), hint=self._vocabulary.suggest(keys, name), known=known
        )
