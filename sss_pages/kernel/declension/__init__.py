"""Russian cases of the names that people give. A game works them out once, and stores them with the name.

Each function gives the forms in the order of `CASES`, or nothing for a name that it cannot be sure of.
A browser has no dictionary, so there none is declined.
"""

import re
import sys
from typing import NamedTuple

from ..text import Gender

_RUSSIAN_NAME = re.compile(r"[А-Яа-яЁё][А-Яа-яЁё'’ -]{0,79}(?: [IVXL]+)?")


class Declined(NamedTuple):
    gender: Gender
    cases: list[str]


def place_cases(name: str) -> Declined | None:
    if not _can_decline(name):
        return None
    from .places import declined_phrase

    found = declined_phrase(name.split())
    return found and Declined(*found)


def person_cases(name: str, gender: str) -> list[str]:
    if not _can_decline(name):
        return []
    from .people import declined_person

    return declined_person(name.split(), gender == "f")


def family_of(name: str) -> str:
    """What follows «дом»: «Половецких» for «Половецкие», and «Старк» for «Старк»."""
    if not _can_decline(name):
        return name
    from .people import family_genitive

    return family_genitive(name.split())


def _can_decline(name: str) -> bool:
    return sys.platform != "emscripten" and bool(_RUSSIAN_NAME.fullmatch(name))
