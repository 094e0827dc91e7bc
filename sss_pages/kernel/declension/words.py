"""One word's cases: from the dictionary where it knows the word, and otherwise by its ending."""

import re
from functools import cache
from itertools import takewhile
from typing import Any, NamedTuple

from pymorphy3 import MorphAnalyzer

from ..grammar import CASES, decline
from ..text import Gender

_GRAMMEMES = ("gent", "datv", "accs", "ablt", "loct")
_GENDERS: dict[str, Gender] = {"masc": "m", "femn": "f", "neut": "n"}
_FULL_ADJECTIVE = re.compile(r"..([ыио]й|[ая]я|[оеыи]е|ь[яеи])$")
# «Калинов Мост», «Цаплина Топь»: the dictionary takes these for surnames.
_POSSESSIVE = re.compile(r"(.{2,}(?:[оеё]в|[иы]н))([аоы]?)")
_POSSESSIVES: dict[str, tuple[Gender, str]] = {
    "": ("m", "а у  ым ом"),
    "а": ("f", "ой ой у ой ой"),
    "о": ("n", "а у о ым ом"),
    "ы": ("pl", "ых ым ы ыми ых"),
}
# (ending, the endings that replace its last letter)
_NEUTER = (
    ("ие", "я ю е ем и"),
    ("ье", "я ю е ем е"),
    ("[щц]е", "а у е ем е"),
    ("(.[оеё]в|.[иы]н|ств)о", "а у о ом е"),
)


class Word(NamedTuple):
    gender: Gender
    # As for a thing: the accusative of a man or of several living beings is their genitive.
    cases: list[str]


@cache
def _dictionary() -> MorphAnalyzer:
    return MorphAnalyzer()


def readings(word: str, *parts: str, case: str = "nomn") -> list[Any]:
    """The likeliest first."""
    return [one for one in _dictionary().parse(word) if one.tag.POS in parts and one.tag.case == case]


def is_known(word: str) -> bool:
    return bool(_dictionary().word_is_known(word.lower()))


def is_common(reading: Any) -> bool:
    """Not somebody's name."""
    return not reading.tag.grammemes & {"Name", "Surn", "Patr", "Orgn"}


def adjective(word: str, gender: Gender | None = None) -> Word | None:
    """`gender` is that of the noun, where there is one."""
    if _FULL_ADJECTIVE.search(word.lower()):
        for reading in readings(word, "ADJF", "PRTF"):
            if gender in (None, _gender(reading)) and (
                reading.normal_form != "больший" or word.endswith("ий")
            ):
                return inflected(word, reading)
    return None


def possessive(word: str, gender: Gender) -> Word | None:
    if is_known(word) and any(map(is_common, readings(word, "NOUN"))):  # «Остров»
        return None
    if (found := _POSSESSIVE.fullmatch(word)) and _POSSESSIVES[found[2]][0] == gender:
        return Word(gender, [found[1] + ending for ending in _POSSESSIVES[found[2]][1].split(" ")])
    return None


def nouns(word: str) -> list[Word]:
    """The word as a place, in each way that it can be read; nothing if it is no noun in the nominative."""
    first, hyphens, last = (
        re.split(r"(-[а-я]{1,3}-|-(?=[^-]*$))", word, maxsplit=1) if "-" in word else ("", "", word)
    )
    if len(hyphens) > 1:  # «Ростов-на-Дону»
        return [Word(one.gender, [case + hyphens + last for case in one.cases]) for one in nouns(first)]
    return [Word(one.gender, [first + hyphens + case for case in one.cases]) for one in _plain_nouns(last)]


def _plain_nouns(word: str) -> list[Word]:
    lowered = word.lower()
    for ending, endings in _NEUTER:
        if re.search(f"{ending}$", lowered) and not (lowered.endswith("ие") and adjective(word)):
            return [Word("n", [word[:-1] + each for each in endings.split()])]
    found = readings(word, "NOUN")
    known = [one for one in found if is_common(one)] if is_known(word) else []
    # The dictionary's guess beats a rule where a vowel may drop out, or the gender does not show.
    guessed = [one for one in found if is_common(one) and re.search("(ец|ок|ь|[ыи])$", lowered)]
    if known or guessed:
        return [
            inflected(word, one) for one in sorted(known or guessed, key=lambda one: "inan" not in one.tag)
        ]
    if is_known(word) and not found:
        return []
    gender: Gender = "f" if lowered[-1] in "ая" else "n" if lowered[-1] in "еиоуыэюё" else "m"
    cases = [decline(word, case, gender) for case in CASES]
    if gender == "m":
        cases[2:4] = word, re.sub("ым$", "ом", cases[3])
    return [Word(gender, cases)]


def inflected(word: str, reading: Any) -> Word:
    gender = _gender(reading)
    forms = [reading.inflect({case}) for case in _GRAMMEMES]
    cases = [_as_typed(word, form.word) if form else word for form in forms]
    if gender != "f":
        cases[2] = word
    return Word(gender, cases)


def _gender(reading: Any) -> Gender:
    return "pl" if reading.tag.number == "plur" else _GENDERS.get(reading.tag.gender, "m")


def _as_typed(word: str, form: str) -> str:
    """With the word's own capitals, and its е where the dictionary has ё."""
    pairs = zip(word.lower().replace("ё", "е"), form.replace("ё", "е"), strict=False)
    shared = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
    stem = [
        "е" if typed == "ё" and letter == "е" else typed
        for typed, letter in zip(word[:shared], form, strict=False)
    ]
    ending = form[shared:]
    return "".join(stem) + (ending.upper() if word.isupper() else ending)
