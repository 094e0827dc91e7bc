"""The cases of a person's name, and a family's name after «дом»."""

import re
from collections.abc import Sequence
from functools import cache

from pytrovich.enums import Case, Gender, NamePart
from pytrovich.maker import PetrovichDeclinationMaker

from ..grammar import CASES
from .places import declined_phrase
from .words import adjective, inflected, is_known, readings

_CASES = (Case.GENITIVE, Case.DATIVE, Case.ACCUSATIVE, Case.INSTRUMENTAL, Case.PREPOSITIONAL)
# A surname follows these, and is declined. After any other small word comes a place, which is not.
_PARTICLES = ("фон", "де", "ван", "дер", "ди", "да", "дю", "ла", "ле", "ибн", "аль")
_FAMILIES = (("([оеё]в|[иы]н)ы", r"\1ых"), ("([ыи])е", r"\1х"), ("ичи", "ичей"))
_FOREIGN_FAMILIES = (("ы", "ов"), ("([гкх])и", r"\1ов"), ("([аео])и", r"\1ев"))


@cache
def _rules() -> PetrovichDeclinationMaker:
    return PetrovichDeclinationMaker()


def declined_person(words: Sequence[str], is_woman: bool) -> list[str]:
    declined: list[list[str]] = []
    has_given_name = False
    for index, word in enumerate(words):
        epithet = adjective(word) if index or (is_known(word) and len(words) > 1) else None
        if not index and any("Name" in one.tag for one in readings(word, "NOUN")):
            epithet = None
        if word in _PARTICLES or word.isascii():
            declined.append([word] * len(CASES))
        elif epithet and epithet.gender == ("f" if is_woman else "m"):
            genitive, dative, accusative, *others = epithet.cases
            declined.append([genitive, dative, accusative if is_woman else genitive, *others])
        elif index and (word[0].islower() or (epithet and index < len(words) - 1)):  # «Львиное Сердце»
            break
        else:
            declined.append(_part_of_name(word, has_given_name, is_woman))
            has_given_name = has_given_name or not word.islower()
    rest = words[len(declined) :]
    return [" ".join([*(forms[case] for forms in declined), *rest]) for case in range(len(CASES))]


def _part_of_name(word: str, follows_given_name: bool, is_woman: bool) -> list[str]:
    part = NamePart.FIRSTNAME
    if follows_given_name:
        part = NamePart.MIDDLENAME if re.search("(ич|[вч]на)$", word) else NamePart.LASTNAME
    gender = Gender.FEMALE if is_woman else Gender.MALE
    return [_rules().make(part, gender, case, word) for case in _CASES]


def family_genitive(words: Sequence[str]) -> str:
    name = " ".join(words)
    if len(words) > 1:  # «Белый Волк», but «фон Штерн» and «Белого Волка».
        found = adjective(words[0]) and declined_phrase(words)
        return found[1][0] if found else name
    for ending, genitive in _FAMILIES:
        if re.search(f"...{ending}$", name) and not any(
            "Fixd" in one.tag for one in readings(name, "NOUN")[:1]
        ):
            return re.sub(f"{ending}$", genitive, name)
    if is_known(name):
        plural = next((one for one in readings(name, "NOUN") if one.tag.number == "plur"), None)
        return inflected(name, plural).cases[0] if plural else name
    for ending, genitive in _FOREIGN_FAMILIES:
        if re.search(f"{ending}$", name):
            return re.sub(f"{ending}$", genitive, name)
    return name
