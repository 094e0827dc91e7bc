"""The cases of a name such as «Дикое Поле»: its noun and the adjectives change, and the rest stays."""

from collections.abc import Sequence

from ..grammar import CASES
from ..text import Gender
from .words import Word, adjective, is_known, nouns, possessive, readings

# After these a proper name is declined too: «Острова Буяна», but «Долины Ворона».
_KINDS_OF_PLACE = ("остров", "река", "город", "гора", "село", "деревня", "крепость")


def declined_phrase(words: Sequence[str]) -> tuple[Gender, list[str]] | None:
    declined = next(
        filter(None, (_with_noun_at(words, index) for index in reversed(range(len(words))))), None
    )
    if declined is None and len(words) == 1 and (alone := adjective(words[0])):
        declined = [alone]
    if declined is None:
        return None
    rest = words[len(declined) :]
    cases = [" ".join([*(word.cases[case] for word in declined), *rest]) for case in range(len(CASES))]
    return declined[-1].gender, cases


def _with_noun_at(words: Sequence[str], index: int) -> list[Word] | None:
    """The words that change, if all before this one agree with it."""
    head = words[index]
    if not index and _is_surely_adjective(head):
        return None
    for noun in nouns(head):
        before = [adjective(word, noun.gender) or possessive(word, noun.gender) for word in words[:index]]
        if index == len(words) - 1 == 1 and not before[0] and not any(map(is_known, words)):
            before = [Word(noun.gender, [words[0]] * len(CASES))]  # «Каэр Морхен»
        if all(before) and not (index and _is_surely_adjective(head)):
            after = words[index + 1 :]
            follower = _following(head, noun.gender, after[0]) if len(after) == 1 else None
            return [word for word in (*before, noun, follower) if word]
    return None


def _is_surely_adjective(word: str) -> bool:
    if adjective(word) is None:
        return False
    return not word.endswith(("ье", "ья", "ьи")) and (is_known(word) or not word.endswith(("ий", "ой")))


def _following(head: str, gender: Gender, word: str) -> Word | None:
    if _is_surely_adjective(word):
        return adjective(word, gender)
    may_be_whose = (
        bool(readings(word, "NOUN", case="gent")) if is_known(word) else word.endswith(("ов", "ев"))
    )
    if head.lower() in _KINDS_OF_PLACE and not may_be_whose:
        return next((noun for noun in nouns(word) if noun.gender == gender), None)
    return None
