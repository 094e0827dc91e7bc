"""How a person's or a house's name is kept."""

from collections.abc import Sequence

from sss_pages.api import CASES, Name, decline, family_of, person_cases, romanised

_HOUSE = ("дома", "дому", "дом", "домом", "доме")


def house_name(en: str, ru: str) -> Name:
    """Always "House X", which Russian can decline whatever X is."""
    forms = {case: f"{word} {ru}" for case, word in zip(CASES, _HOUSE, strict=True)}
    return {"en": f"House {en}", "ru": f"дом {ru}", "gender": "m", "forms": forms, "also": [en, ru]}


def chosen_house_name(spelling: str) -> Name:
    first, _, rest = spelling.partition(" ")
    # Whoever writes «дом» has put the rest as he wants it.
    is_whole = rest and first.casefold() in ("house", "дом", "род")
    bare = rest if is_whole else spelling
    name = house_name(romanised(bare), bare if is_whole else family_of(bare))
    name["also"] = list(dict.fromkeys([*name["also"], bare]))
    return name


def players_house_name(player: str) -> Name:
    """The house of a player who gave it no name: «дом Анны»."""
    gender = "f" if player.split(" ")[0].endswith(("а", "я")) else "m"
    name = house_name(
        romanised(player), next(iter(person_cases(player, gender)), decline(player, "gen", gender))
    )
    name["also"] = [player]
    return name


def personal_name(en: str, ru: str, gender: str) -> Name:
    return {"en": en, "ru": ru, "gender": "f" if gender == "f" else "m", "personal": True}


def chosen_name(spelling: str, gender: str, cases: Sequence[str] = ()) -> Name:
    """One that a player has given, with its cases unless they gave those too."""
    name = personal_name(romanised(spelling), spelling, gender)
    if cases := cases or person_cases(spelling, gender):
        name["forms"] = dict(zip(CASES, cases, strict=True))
    return name


def cases_of(name: Name) -> str:
    return ", ".join(name.get("forms", {}).values())


def numbered(name: Name, number: int) -> Name:
    """A namesake: Edmund II."""
    numeral = ""
    for value, letters in (
        (100, "C"),
        (90, "XC"),
        (50, "L"),
        (40, "XL"),
        (10, "X"),
        (9, "IX"),
        (5, "V"),
        (4, "IV"),
        (1, "I"),
    ):
        numeral += letters * (number // value)
        number %= value
    namesake = personal_name(f"{name['en']} {numeral}", f"{name['ru']} {numeral}", name["gender"])
    if "forms" in name:
        namesake["forms"] = {case: f"{form} {numeral}" for case, form in name["forms"].items()}
    return namesake
