"""Finds known phrases among a line's words, in any grammatical form and despite a small typo."""

import re
from collections.abc import Container
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from ...kernel.endings import stems
from ...kernel.grammar import fold
from .tokens import Token, Unreadable, opened, tokenise
from .verbs import Mood, forms

# A slip in a shorter word too often makes another word.
_SHORTEST_WITH_TYPO = 4
_SHORTEST_COMMON_WITH_TYPO = 6
_LONGEST_WORD = 24
# Looking for a typo is the slow part, and no honest text has this many unknown words.
_MOST_SEARCHES = 300
_ALPHABETS = ("абвгдежзийклмнопрстуфхцчшщъыьэюя", "abcdefghijklmnopqrstuvwxyz")
# In a phrase, these stand for any number and for any word that means a round.
NUMBER, ROUND = "№", "¤"

# How far a typed word is from a known one. A rough slip is in a short word, or in the first letter.
EXACT, INFLECTED, MISTYPED, ROUGH = 0, 1, 100, 150
# The greatest distance at which a phrase still counts.
AS_SPELT, ANY_FORM, WITH_SLIP, WITH_ANY_SLIP = EXACT, MISTYPED - 1, ROUGH - 1, 2 * MISTYPED - 1


class Meaning(NamedTuple):
    # A domain ("unit", "order", "field"), "term", or with a leading @ a part of the grammar.
    kind: str
    id: str = ""


class Match(NamedTuple):
    """The longest phrase at some place, and all that it may mean."""

    end: int
    meanings: list[Meaning]
    mistyped: bool
    kinds: frozenset[str] = frozenset()

    def ids(self, kind: str) -> list[str]:
        return [meaning.id for meaning in self.meanings if meaning.kind == kind] if kind in self.kinds else []

    def has(self, *kinds: str) -> bool:
        return not self.kinds.isdisjoint(kinds)


@dataclass(slots=True)
class _Branch:
    next: dict[str, "_Branch"] = field(default_factory=dict)
    # Meaning -> its reach.
    meanings: dict[Meaning, int] = field(default_factory=dict)


class Lexicon:
    def __init__(self, base: "Lexicon | None" = None) -> None:
        """`base` has the words that no campaign changes, and is left as it is."""
        self._root = _Branch()
        self._layers: list[Lexicon] = [*(base._layers if base else ()), self]
        self._exact: set[str] = set()
        self._by_stem: dict[str, set[str]] = {}
        self._by_form: dict[str, set[str]] = {}
        self._moods: dict[str, Mood] = {}
        self._verbs: set[str] = set()
        self._near: dict[str, dict[str, int]] = {}
        self._searches = 0

    def add(self, spelling: str, meaning: Meaning, reach: int, *, verbs: bool = False) -> None:
        """With `verbs`, any infinitive in it is conjugated."""
        words = words_of(spelling)
        branch = self._root
        for word in words:
            branch = branch.next.get(word) or branch.next.setdefault(word, _Branch())
            self._exact.add(word)
            if reach == AS_SPELT or (verbs and self._conjugate(word)):
                continue
            for stem in stems(word) if len(word) > 2 else ():
                self._by_stem.setdefault(stem, set()).add(word)
        if words:
            branch.meanings[meaning] = max(reach, branch.meanings.get(meaning, EXACT))

    def _conjugate(self, word: str) -> bool:
        """Whether it is surely a verb, and so has no cases."""
        if word not in self._verbs:
            self._verbs.add(word)
            for form, mood in forms(word).items():
                if mood != "past":
                    self._by_form.setdefault(form, set()).add(word)
                if self._moods.get(form, "past") == "past":
                    self._moods[form] = mood
        return not word.isascii() and len(word) > 4 and bool(forms(word))

    def mood(self, token: Token) -> Mood | None:
        return next((layer._moods[token.text] for layer in self._layers if token.text in layer._moods), None)

    def has(self, word: str) -> bool:
        """Whether this layer has the word, in some form."""
        return any(stem in self._by_stem or stem in self._exact for stem in stems(fold(word)))

    def is_spelt(self, token: Token) -> bool:
        return EXACT in self._words_near(token).values()

    def knows(self, token: Token) -> bool:
        return bool(self._words_near(token))

    def match(self, tokens: list[Token], start: int, wanted: Container[str | Meaning]) -> Match | None:
        """`wanted` holds kinds, or single meanings. Within a kind only the closest spellings are kept."""
        for end, found in reversed(self.matches(tokens, start)):
            if found := [one for one in found if one[1].kind in wanted or one[1] in wanted]:
                kinds = frozenset([meaning.kind for _, meaning in found])
                return Match(end, _closest(found), min(found)[0] >= MISTYPED, kinds)
        return None

    def matches(self, tokens: list[Token], start: int) -> list[tuple[int, list[tuple[int, Meaning]]]]:
        """For each phrase that begins here, shortest first: its end, and its meanings by distance."""
        matches = []
        reached = [(layer._root, 0) for layer in self._layers]
        for index in range(start, len(tokens)):
            near = self._words_near(tokens[index])
            reached = [
                (branch.next[word], distance + more)
                for branch, distance in reached
                for word, more in near.items()
                if word in branch.next
            ]
            if not reached:
                break
            found = [
                (distance, meaning)
                for branch, distance in reached
                for meaning, reach in branch.meanings.items()
                if distance <= reach
            ]
            if found:
                matches.append((index + 1, found))
        return matches

    def _words_near(self, token: Token) -> dict[str, int]:
        if token.kind == "number":
            return {token.text: EXACT, NUMBER: EXACT}
        if token.kind != "word":
            return {token.text: EXACT} if token.kind == "sign" and token.text not in (NUMBER, ROUND) else {}
        if token.text not in self._near:
            self._near[token.text] = self._search(token.text)
        return self._near[token.text]

    def _search(self, word: str) -> dict[str, int]:
        near: dict[str, int] = {}
        for layer in self._layers if len(word) > 2 else ():  # «На» is no form of «наём».
            near |= dict.fromkeys(layer._by_form.get(word, ()), INFLECTED)
            for stem in stems(word):
                near |= dict.fromkeys(layer._by_stem.get(stem, ()), INFLECTED)
        for layer in self._layers:
            if word in layer._exact:
                near[word] = EXACT
            for meaning in layer._root.next[word].meanings if word in layer._root.next else ():
                if meaning.kind in ("@numeral", "@ordinal", "@round"):
                    near[ROUND if meaning.kind == "@round" else NUMBER] = EXACT
        # A word that means something as it stands is never taken for a slip of the pen.
        if near or any(word in layer._moods for layer in self._layers):
            return near
        self._searches += 1
        return self._slips(word) if len(word) <= _LONGEST_WORD and self._searches <= _MOST_SEARCHES else {}

    def _slips(self, word: str) -> dict[str, int]:
        near: dict[str, int] = {}
        for stem in stems(word):
            edits = _edits(stem) if len(stem) >= _SHORTEST_WITH_TYPO else set()
            for layer in self._layers:
                tables = (layer._by_stem, layer._by_form) if stem == word else (layer._by_stem,)
                for table in tables:
                    for close in edits & table.keys():
                        is_fine = close[0] == word[0] and len(word) >= _SHORTEST_COMMON_WITH_TYPO
                        for known in table[close] if len(close) >= _SHORTEST_WITH_TYPO else ():
                            near[known] = min(MISTYPED if is_fine else ROUGH, near.get(known, ROUGH))
        # «атаковл» is as near to the past tense as to any order.
        is_past = word.endswith(("л", "ла", "ли", "ed")) and any(
            layer._moods.get(close) == "past" for close in _edits(word) for layer in self._layers
        )
        return {} if is_past else dict(sorted(near.items()))


def _edits(word: str) -> set[str]:
    """With one letter added, dropped or changed, or two neighbours swapped."""
    letters = _ALPHABETS[word.isascii()]
    halves = [(word[:cut], word[cut:]) for cut in range(len(word) + 1)]
    found = {head + letter + rest for head, tail in halves for rest in (tail, tail[1:]) for letter in letters}
    return found | {
        head + swapped + tail[2:] for head, tail in halves for swapped in (tail[1:2], tail[1::-1])
    }


def _closest(found: list[tuple[int, Meaning]]) -> list[Meaning]:
    least: dict[str, int] = {}
    for distance, meaning in found:
        least[meaning.kind] = min(distance, least.get(meaning.kind, distance))
    return sorted({meaning for distance, meaning in found if distance == least[meaning.kind]})


@lru_cache(maxsize=8192)
def words_of(spelling: str) -> tuple[str, ...]:
    """Nothing for a bare number, which is the reader's to place, or for what a line could not hold."""
    if re.fullmatch("[a-zа-я ]+", spelling):
        return tuple(spelling.split())
    try:
        tokens = opened(tokenise(spelling))
    except Unreadable:
        return ()
    kinds = {token.kind for token in tokens}
    is_phrase = "word" in kinds or ROUND in spelling
    return tuple(token.text for token in tokens) if is_phrase and "quote" not in kinds else ()
