"""The grammar that templates cannot spell out: plural forms, and Russian cases of personal names."""

import re
import unicodedata
from functools import lru_cache

from .text import Lang

CASES = ("gen", "dat", "acc", "ins", "pre")
_LONGEST_NAME = 200
_HUSHING = "жчшщц"

# (ending, letters to cut, endings in the order of CASES); the first that fits applies.
_Rule = tuple[str, int, str]
_ANY_GENDER: tuple[_Rule, ...] = (
    ("ия", 1, "и и ю ей и"),
    ("я", 1, "и е ю ей е"),
    ("[жчшщ]а", 1, "и е у ей е"),
    ("[гкх]а", 1, "и е у ой е"),
    ("ца", 1, "ы е у ей е"),
    ("[^аеиоуэюя]а", 1, "ы е у ой е"),
)
_FEMININE: tuple[_Rule, ...] = (
    ("ая", 2, "ой ой ую ой ой"),
    *_ANY_GENDER,
)
# Not for a first word: Ева and Женевьева are given names.
_FEMININE_SURNAME: tuple[_Rule, ...] = (("(ов|ев|ёв)а", 1, "ой ой у ой ой"), *_FEMININE)
_MASCULINE: tuple[_Rule, ...] = (
    ("[гкх](ий|ой)", 2, "ого ому ого им ом"),
    ("[жчшщ]ий", 2, "его ему его им ем"),
    ("ый|[лндт]ой", 2, "ого ому ого ым ом"),
    ("ий", 1, "я ю я ем и"),
    ("[йь]", 1, "я ю я ем е"),
    ("^павел", 2, "ла лу ла лом ле"),
    ("^лев", 2, "ьва ьву ьва ьвом ьве"),
    ("^п[её]тр", 3, "етра етру етра етром етре"),
    ("..(ов|ев|ёв)", 0, "а у а ым е"),
    (f"[{_HUSHING}]", 0, "а у а ем е"),
    ("[бвгдзклмнпрстфх]", 0, "а у а ом е"),
    *_ANY_GENDER,
)


def plural_form(number: int, lang: Lang) -> int:
    """The index among (one, other) in English, or (one, few, many) in Russian."""
    number = abs(number)
    if lang == "en":
        return 0 if number == 1 else 1
    if number % 10 == 1 and number % 100 != 11:
        return 0
    return 1 if 2 <= number % 10 <= 4 and not 12 <= number % 100 <= 14 else 2


@lru_cache(maxsize=4096)
def decline(name: str, case: str, gender: str) -> str:
    """A personal name in a Russian case. What follows a particle («из Леса») or is not Cyrillic stays."""
    if case not in CASES:
        return name
    words = name.split(" ")
    for index, word in enumerate(words):
        if index and word.islower():
            break
        feminine = _FEMININE_SURNAME if index else _FEMININE
        for ending, cut, forms in feminine if gender == "f" else _MASCULINE:
            if len(word) > 1 and re.search(f"(?:{ending})$", word.lower()):
                words[index] = word[: len(word) - cut] + forms.split()[CASES.index(case)]
                break
    return " ".join(words)


def fold(spelling: str) -> str:
    """A word as it is compared: in any letter case, with е for ё and any separator between its parts."""
    # Longer than any name, and normalising can take time by the square of the length.
    return spelling if len(spelling) > _LONGEST_NAME else _folded(spelling)


@lru_cache(maxsize=8192)
def _folded(spelling: str) -> str:
    lowered = unicodedata.normalize("NFKC", spelling).casefold().replace("ё", "е")
    return " ".join(map(_in_one_alphabet, re.split(r"[\s_\-‐-―−]+", lowered))).strip()


# Letters that look alike, as capitals if not otherwise.
_LATIN, _CYRILLIC = "abcehkmoptxy", "авсенкмортху"


def _in_one_alphabet(word: str) -> str:
    """A word with a stray letter from the other keyboard, as it looks."""
    if word.isascii() or not re.search("[a-z]", word) or not re.search("[а-я]", word):
        return word
    russian = word.translate(str.maketrans(_LATIN, _CYRILLIC))
    english = word.translate(str.maketrans(_CYRILLIC, _LATIN))
    is_english = len(re.findall("[a-z]", word)) * 2 > len(word) or re.search("[a-z]", russian)
    return english if is_english and english.isascii() else word if re.search("[a-z]", russian) else russian


_FLAGS = dict.fromkeys(("true", "yes", "y", "on", "1", "да", "д", "вкл"), True) | dict.fromkeys(
    ("false", "no", "n", "off", "0", "нет", "н", "выкл"), False
)


def read_flag(spelling: str) -> bool | None:
    return _FLAGS.get(spelling.strip().lower())


_ROMAN = "a b v g d e yo zh z i y k l m n o p r s t u f kh ts ch sh shch  y  e yu ya i yi ye"
_ROMANISED = dict(zip("абвгдеёжзийклмнопрстуфхцчшщъыьэюяіїє", _ROMAN.split(" "), strict=True))
_ROMANISED |= {letter.upper(): roman.capitalize() for letter, roman in _ROMANISED.items()}
_TO_ROMAN = str.maketrans(_ROMANISED)


def romanised(name: str) -> str:
    """As English spells a Russian name: Belozerye, Dolgoruky."""
    name = re.sub(r"[иы]й\b", "й", re.sub("(?<=[ьъ])е", "йе", name))
    return name.translate(_TO_ROMAN)


def latin_id(name: str) -> str:
    """An id for something that was given only a name."""
    return re.sub(r"[^a-z0-9]+", "_", romanised(name).lower()).strip("_")[:24]
