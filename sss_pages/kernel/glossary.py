"""The Russian for the keys and fixed words of the files that an organiser writes.

A game's are those of its Russian catalogue: `rule.<parent>_<key>` or `rule.<key>` for a key, and a thing's
own name for its id. So a rule is written as the site's page of house rules calls it.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path

from .endings import is_form_of
from .grammar import fold
from .nodes import parse_trusted

# What every game's names and maps share. The first spelling is the one that messages use.
_COMMON = {
    "en": "англ | по-английски | английский",
    "ru": "рус | по-русски | русский | название",
    "name": "название | имя",
    "help": "описание",
    "also": "также | другие названия",
    "count": "счёт | число | количество | численность",
    "count_gen": "счёт в родительном",
    "count_acc": "счёт в винительном",
    "chronicle": "летопись",
    "like": "как | по образцу",
    "gender": "род",
    "m": "мужской | м | муж",
    "f": "женский | ж | жен",
    "n": "средний | ср",
    "pl": "множественный | мн",
    "cases": "падежи",
    "gen": "родительный",
    "acc": "винительный",
    "id": "код",
    "at": "место | координаты | клетка",
    "terrain": "местность | тип местности",
    "plains": "равнина",
    "forest": "лес",
    "hills": "холмы",
    "mountains": "горы",
    "swamp": "болота",
    "steppe": "степь",
    "desert": "пустыня",
    "city": "город",
    "ruins": "руины",
    "borders": "соседи | границы | граничит с",
}
_LONGEST_SPELLING = 70


def is_russian(typed: str) -> bool:
    return bool(re.search("[а-яё]", typed, re.IGNORECASE))


class Glossary:
    """Reads nothing until it is asked about a Russian word."""

    def __init__(self, word_folders: Sequence[Path] = (), own: Mapping[str, str] | None = None) -> None:
        """`own` gives spellings as `_COMMON` does."""
        self._folders = word_folders
        self._own = {key: words.split(" | ") for key, words in (own or {}).items()}
        self._indexes: dict[tuple[str, ...], dict[str, list[str]]] = {}

    def find(self, typed: str, among: Iterable[str], parent: str = "") -> str | None:
        """The one of `among` that `typed` names. `parent` is the key above, or the domain of an id."""
        if len(typed) > _LONGEST_SPELLING or not is_russian(typed):
            return None
        asked, bare = (parent, *among), _bare(typed)
        if asked not in self._indexes:
            self._indexes[asked] = {key: list(map(_bare, self._spellings(key, parent))) for key in asked[1:]}
        index = self._indexes[asked].items()
        found = (
            [key for key, spellings in index if bare == spellings[0]]
            or [key for key, spellings in index if bare in spellings]
            or [key for key, spellings in index if any(is_form_of(bare, each) for each in spellings)]
        )
        return found[0] if len(found) == 1 else None

    def russian(self, key: str, parent: str = "") -> str:
        """The key itself if it has no Russian."""
        return self._spellings(key, parent)[0]

    def as_for(self, typed: str, keys: Iterable[str], parent: str = "") -> list[str]:
        """The keys in the language of `typed`, to offer in its place."""
        return [self.russian(key, parent) if is_russian(typed) else key for key in keys]

    def learn(self, key: str, spellings: Iterable[str]) -> None:
        """The names of something that house rules add."""
        self._own[key] = [*self._own.get(key, ()), *filter(None, spellings)]
        self._indexes.clear()

    def _spellings(self, key: str, parent: str) -> list[str]:
        named = self._catalogue.get(key, {})
        return [
            *self._own.get(f"{parent}.{key}", ()),
            *self._own.get(key, ()),
            *self._catalogue.get(f"{parent}_{key}", {}).get("rule", ()),
            *named.get(parent, ()),
            *named.get("rule", ()),
            *filter(None, _COMMON.get(key, "").split(" | ")),
            *(spelling for spellings in named.values() for spelling in spellings),
            key,
        ]

    @cached_property
    def _catalogue(self) -> dict[str, dict[str, list[str]]]:
        """Id -> domain -> spellings."""
        found: dict[str, dict[str, list[str]]] = {}
        for folder in self._folders:
            for path in sorted((folder / "ru").glob("*.yaml")):
                for domain, entries in (parse_trusted(path) or {}).items():
                    for key, entry in entries.items() if isinstance(entries, dict) else ():
                        if spellings := list(_names_in(entry)):
                            found.setdefault(key, {})[domain] = spellings
        return found


def _names_in(entry: object) -> Iterator[str]:
    """Sentences are not names."""
    spellings = [entry.get("name"), *(entry.get("also") or ())] if isinstance(entry, dict) else [entry]
    for spelling in spellings:
        if (
            isinstance(spelling, str)
            and len(spelling) <= _LONGEST_SPELLING
            and not re.search(r"[{.]", spelling)
        ):
            yield spelling


def _bare(spelling: str) -> str:
    return fold(re.sub(r"[^\w-]+", " ", spelling).strip())
