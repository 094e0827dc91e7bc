"""The words of a menu in both languages. It travels in the report, so checking orders needs no ruleset."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from copy import deepcopy
from functools import cache, cached_property, partial
from pathlib import Path
from typing import Any

from ..kernel.endings import is_form_of
from ..kernel.grammar import CASES, fold
from ..kernel.menu import Field, Menu
from ..kernel.spelling import nearest
from ..kernel.text import LANGUAGES, Lang, Name, Names
from .narrator import Narrator

# Key (`order.raid`, `field.target`, `unit.infantry`, `budget.gold`, `closed.raid`, `section.war`) ->
# `en`, `ru`, perhaps `also` (other spellings) and `help` (again `en` and `ru`).
Words = dict[str, dict[str, Any]]
Narrators = Mapping[Lang, Narrator]
_LONGEST_NAME = 80
_DECORATION = "«»“”„\"'‘’№# "


class Vocabulary:
    def __init__(self, words: Words | Callable[[], Words]) -> None:
        """Given a function, it is called only if some order is not written in plain ids."""
        self._source = words
        self._indexes: dict[str, dict[str, list[str]]] = {}

    @cached_property
    def words(self) -> Words:
        return self._source() if callable(self._source) else self._source

    def label(self, key: str, lang: Lang) -> str:
        return str(self.words[key][lang]) if key in self.words else key.partition(".")[2]

    def help(self, key: str, lang: Lang) -> str:
        return str(self.words.get(key, {}).get("help", {}).get(lang, ""))

    def ids(self, domain: str) -> list[str]:
        """Everything that has a name in the domain, open to the player or not."""
        return [key[len(domain) + 1 :] for key in self.words if key.startswith(f"{domain}.")]

    def spellings(self, key: str) -> list[str]:
        word = self.words.get(key, {})
        return [
            key.partition(".")[2],
            *(word[lang] for lang in LANGUAGES if lang in word),
            *word.get("also", ()),
        ]

    def find(self, domain: str, typed: str) -> list[str]:
        """The ids that `typed` spells, in any letter case or grammatical form: several if it is ambiguous."""
        if domain not in self._indexes:
            index: dict[str, list[str]] = {}
            for item in self.ids(domain):
                for spelling in {_bare(spelling) for spelling in self.spellings(f"{domain}.{item}")}:
                    index.setdefault(spelling, []).append(item)
            self._indexes[domain] = index
        bare, index = _bare(typed), self._indexes[domain]
        if found := index.get(bare) or index.get(bare.lstrip("0")):
            return found
        if domain in ("order", "field") or len(bare) > _LONGEST_NAME:
            return []
        forms = [name for name in index if name[:2] == bare[:2] and is_form_of(bare, name)]
        return list(dict.fromkeys(item for name in forms for item in index[name]))

    def find_field(self, fields: Sequence[Field], typed: str) -> list[Field]:
        bare = _bare(typed)
        return [field for field in fields if fold(field.id) == bare] or [
            field for field in fields if bare in map(_bare, self.spellings(field.word))
        ]

    def suggest(self, keys: Iterable[str], typed: str) -> str:
        """The nearest spelling of any of the keys, or ""."""
        return nearest(typed, [spelling for key in keys for spelling in self.spellings(key)])

    def names(self) -> Names:
        """For a narrator that tells of problems with orders."""
        names: Names = {}
        for key, word in self.words.items():
            domain, _, item = key.partition(".")
            names.setdefault(domain, {})[item] = {"en": word["en"], "ru": word["ru"]}
        return names


class MenuVocabulary(Vocabulary):
    """Made where the narrators are at hand, so that saying an order back needs only that order's words."""

    def __init__(self, menu: Menu, narrators: Narrators) -> None:
        super().__init__(partial(menu_words, [menu], narrators))
        self._narrators = narrators

    def label(self, key: str, lang: Lang) -> str:
        domain, _, item = key.partition(".")
        return super().label(key, lang) if domain == "budget" else self._narrators[lang].noun(domain, item)


def menu_words(menus: Iterable[Menu], narrators: Narrators) -> Words:
    """Each word may be shared with other callers, so change none."""
    words: Words = {}
    nouns: dict[str, dict[str, None]] = {"player": {}}
    gauged: dict[str, None] = {}
    for menu in menus:
        gauged |= dict.fromkeys(_gauge_words(menu))
        for kind in menu.orders:
            nouns.setdefault("order", {})[kind.id] = None
            if kind.section:
                nouns.setdefault("section", {})[kind.section] = None
            if kind.closed:
                words[f"closed.{kind.id}"] = {lang: say.say(kind.closed) for lang, say in narrators.items()}
        for budget_id, budget in menu.budgets.items():
            words[f"budget.{budget_id}"] = {lang: say.say(budget.label) for lang, say in narrators.items()}
        for field in all_fields([*(field for kind in menu.orders for field in kind.fields), *menu.policies]):
            nouns.setdefault("field", {})[field.label or field.id] = None
            if field.domain:
                nouns.setdefault(field.domain, {}).update(
                    dict.fromkeys(choice.id for choice in field.choices)
                )
    say = narrators["en"]
    for domain, items in nouns.items():
        if domain not in ("order", "section", "field"):
            # What is not on offer is still known by name: the answer is "not now" rather than "what?".
            items.update(dict.fromkeys([*say.names.get(domain, ()), *say.catalogue.nouns(domain)]))
    keys = [f"{domain}.{item}" for domain, items in nouns.items() for item in items]
    made = _made_from(say.catalogue.folders, say.catalogue.reader)
    for key in [*keys, *(key for key in gauged if key not in words)]:
        domain, _, item = key.partition(".")
        name = say.names.get(domain, {}).get(item)
        if key in made and made[key][0] == name:
            words[key] = made[key][1]
            continue
        words[key] = _word(domain, item, narrators)
        # What a name `says` may quote other names.
        if "says" not in (name or ()) and not any(each.missing for each in narrators.values()):
            made[key] = deepcopy(name), words[key]
    return words


@cache
def _made_from(folders: tuple[Path, ...], reader: str) -> dict[str, tuple[Name | None, dict[str, Any]]]:
    """The last word made for each key with that catalogue, and the name that it was made from, if any."""
    return {}


def _gauge_words(menu: Menu) -> Iterator[str]:
    if menu.gauges is not None:
        yield from ("gauge.affordable", "gauge.not_affordable")
        for gauge in menu.gauges.values():
            yield from filter(None, (gauge.word, gauge.place, (gauge.flag and gauge.denial) or ""))


def all_fields(fields: Iterable[Field]) -> Iterator[Field]:
    for field in fields:
        yield field
        yield from all_fields(field.fields)


def _word(domain: str, item: str, narrators: Narrators) -> dict[str, Any]:
    key = f"{domain}.{item}"
    word: dict[str, Any] = {lang: say.noun(domain, item) for lang, say in narrators.items()}
    also: list[str] = []
    for lang, say in narrators.items():
        spellings = say.catalogue.get(f"{key}.also") or []
        also += [part.strip() for part in spellings.split(",")] if isinstance(spellings, str) else spellings
        if name := say.names.get(domain, {}).get(item):
            also += name.get("also", ())
        if say.has(f"{key}.help"):
            word.setdefault("help", {})[lang] = say(f"{key}.help")
    also += [narrators["ru"].noun(domain, item, case) for case in CASES]
    if also := [spelling for spelling in dict.fromkeys(also) if spelling not in (word["en"], word["ru"])]:
        word["also"] = also
    return word


def _bare(spelling: str) -> str:
    return fold(spelling.strip(_DECORATION).replace("«", "").replace("»", ""))
