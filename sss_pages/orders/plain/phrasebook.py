"""Loads the phrasebooks, and joins them with a menu's words. docs/rulesets.md describes their format."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import product
from pathlib import Path
from typing import NamedTuple

from ...kernel.endings import is_form_of
from ...kernel.grammar import CASES, decline
from ...kernel.menu import Menu, OrderKind
from ...kernel.nodes import parse_trusted
from ...kernel.text import LANGUAGES
from ...words.catalogue import folder_entries
from ...words.vocabulary import Vocabulary, all_fields
from .lexicon import ANY_FORM, AS_SPELT, WITH_ANY_SLIP, WITH_SLIP, Lexicon, Meaning, words_of

FILE = "phrases.yaml"
_KEY = re.compile(r"[a-z_]+\.[a-z_]+")
_UNNAMED = ("budget", "closed", "section", "gauge")
_ARTICLES = frozenset(("a", "an", "the", "и", "and", "your"))
# In an order's name these belong to the word after them.
_LINKS = frozenset("с со на в во у за из к по через by with from to for of in on".split())  # noqa: SIM905
# A word taken for one of these is dropped, so it has to be nearly certain.
_IDLE = ("light", "sending", "adjective", "noting")


class Pattern(NamedTuple):
    """One way to word an order."""

    terms: frozenset[str]
    # Fields that must be given, each perhaps with `:own`, `:foreign` or `:offered`.
    needs: tuple[str, ...] = ()
    # It may as well be a remark, so it counts only if the order could be carried out in full.
    is_weak: bool = False
    # The catalogue's name, as opposed to a synonym.
    is_name: bool = False


@dataclass(slots=True)
class Wording:
    """How one order or policy may be put."""

    kind: OrderKind
    is_policy: bool
    patterns: list[Pattern] = field(default_factory=list)
    # All of its own words, which say nothing more once it is known.
    terms: set[str] = field(default_factory=set)


@dataclass(slots=True)
class _Book:
    lexicon: Lexicon = field(default_factory=Lexicon)
    # Section -> id -> entries.
    sections: dict[str, dict[str, list[str]]] = field(default_factory=dict)
    twins: dict[str, list[str]] = field(default_factory=dict)
    # Words that can only mean one of a thing: «пехотинца», but not «пехота».
    singulars: set[str] = field(default_factory=set)


class Phrasebook:
    def __init__(self, folders: tuple[Path, ...], menu: Menu, vocabulary: Vocabulary) -> None:
        book = _book(folders)
        self._sections, self._twins, self.singulars = book.sections, book.twins, book.singulars
        self._base, self.lexicon = book.lexicon, Lexicon(book.lexicon)
        self._vocabulary = vocabulary
        self._add_names()
        self.wordings = [self._wording(kind, False) for kind in menu.orders]
        self.wordings += [self._wording(OrderKind(policy.id, [policy]), True) for policy in menu.policies]
        # The terms that can begin an order.
        self.leading = {
            term
            for one in self.wordings
            for pattern in one.patterns
            if not pattern.needs or pattern.is_weak
            for term in pattern.terms
        }

    def listed(self, name: str) -> list[str]:
        return self._sections["lists"].get(name, [])

    def is_form(self, kind: OrderKind) -> bool:
        """Whether the order may be written a field to a line."""
        return kind.id in self.listed("forms") and not kind.closed

    def _spellings(self, key: str) -> list[str]:
        own = [*self._vocabulary.spellings(key), *self._sections.get("names", {}).get(key, ())]
        return [
            one for entry in own for one in (self._spellings(entry) if _KEY.fullmatch(entry) else [entry])
        ]

    def _add_names(self) -> None:
        add = self.lexicon.add
        for key, word in self._vocabulary.words.items():
            domain, _, item = key.partition(".")
            if domain in _UNNAMED:
                continue
            meaning = Meaning(domain, key if domain == "field" else item)
            own = self._vocabulary.spellings(key)
            for spelling in self._spellings(key):
                is_doing = domain in ("order", "field", "tactic")
                add(spelling, meaning, WITH_ANY_SLIP if spelling in own else WITH_SLIP, verbs=is_doing)
            names = [
                one for one in own if one == word["ru"] or not is_form_of(one.lower(), word["ru"].lower())
            ]
            for name in names if domain in ("player", "person", "land", "plot", "province") else ():
                for short in self._short_names(name, domain):
                    add(short, meaning, WITH_SLIP)
                    if domain == "player":
                        add(short, Meaning("@nominative"), AS_SPELT)
                        for case in CASES:
                            add(decline(short, case, "m"), meaning, AS_SPELT)
        for term, entries in self._sections["terms"].items():
            for key in filter(_KEY.fullmatch, entries):
                for spelling in self._spellings(key):
                    add(spelling, Meaning("term", term), WITH_SLIP)

    def _short_names(self, name: str, domain: str) -> list[str]:
        """«Всеволод Рыжий» is also «Всеволод», and «Старая Пуща» «Пуща», unless that means something else."""
        words = name.split()
        parts = words if domain in ("player", "person") else words[-1:]
        return [
            name,
            *(
                word
                for word in parts
                if len(words) > 1 and len(word) > 2 and word.istitle() and not self._base.has(word)
            ),
        ]

    def _wording(self, kind: OrderKind, is_policy: bool) -> Wording:
        wording = Wording(kind, is_policy)
        for written in self._sections.get("policies" if is_policy else "orders", {}).get(kind.id, ()):
            parts = written.split()
            terms = frozenset(part.lstrip("~") for part in parts if part[0] not in "=?")
            wording.terms |= terms
            if not written.startswith("~"):
                needs = tuple(part[1:] for part in parts if part[0] == "=")
                wording.patterns.append(Pattern(terms, needs, "?" in parts))
        if is_policy:
            names = [frozenset([kind.fields[0].word])]
        else:
            names = [frozenset([f"order.{kind.id}"])]
            names += map(self._name_terms, self._vocabulary.spellings(f"order.{kind.id}"))
            wording.terms.update(*names)
        if self.is_form(kind) and not is_policy:
            names += [
                frozenset([name]) for one in all_fields(kind.fields) for name in (one.word, f"cue.{one.id}")
            ]
        wording.patterns += [Pattern(terms, is_name=True) for terms in dict.fromkeys(names) if terms]
        return wording

    def _name_terms(self, name: str) -> frozenset[str]:
        """The words of an order's name, which may then stand in any order."""
        terms, link = [], ""
        for word in words_of(name):
            if word in _LINKS:
                link += f"{word} "
            elif word not in _ARTICLES:
                terms.append(f"={link}{word}")
                for twin in self._twins.get(word, [word]):
                    self.lexicon.add(link + twin, Meaning("term", terms[-1]), WITH_SLIP, verbs=True)
                link = ""
        return frozenset(terms)


@cache
def _book(folders: tuple[Path, ...]) -> _Book:
    book = _Book()
    for path in (Path(__file__).parent / FILE, *(folder / FILE for folder in folders)):
        for section, content in parse_trusted(path).items() if path.exists() else ():
            if section == "twins":
                book.twins |= {verb: group.split() for group in _entries(content) for verb in group.split()}
                continue
            for name, written in content.items():
                book.sections.setdefault(section, {}).setdefault(name, []).extend(_entries(written))
    for section in ("exact", "inflected"):
        for name, entries in book.sections[section].items():
            kind, _, item = name.partition(".")
            for entry in entries:
                reach = ANY_FORM if kind in _IDLE and len(entry) < 7 else WITH_SLIP
                if section == "exact" or len(entry) < 2 + (kind == "mark"):
                    reach = AS_SPELT
                reach = WITH_ANY_SLIP if kind in ("heading", "mark") and reach and len(entry) > 4 else reach
                book.lexicon.add(
                    entry, Meaning(f"@{kind}", item), reach, verbs=kind not in ("adjective", "army", "mark")
                )
    for term, entries in book.sections["terms"].items():
        for entry in entries:
            if not _KEY.fullmatch(entry):
                reach = WITH_SLIP if len(entry) > 2 or entry == "go" else AS_SPELT
                book.lexicon.add(entry, Meaning("term", term), reach, verbs=True)
    _add_counted_nouns(book, folders)
    return book


def _entries(written: str) -> Iterator[str]:
    for entry in written.split(","):
        pieces = [piece.split("|") for piece in re.split("[{}]", entry.strip())]
        yield from filter(None, ("".join(choice).strip() for choice in product(*pieces)))


def _add_counted_nouns(book: _Book, folders: tuple[Path, ...]) -> None:
    """Nouns as reports count them: «2 пехотинца», «5 корабельных сосен»."""
    for lang in LANGUAGES:
        for key, template in folder_entries(folders, lang).items():
            if not key.endswith(".count") or not isinstance(template, str) or key.count(".") != 2:
                continue
            domain, item, _ = key.split(".")
            before, _, rest = template.replace("{n} ", "").partition("{n|")
            options, _, after = rest.partition("}")
            names = [before + form + after for form in options.split("|")]
            for name in names:
                book.lexicon.add(name, Meaning(domain, item), WITH_ANY_SLIP)
            one, several, *_ = [*(name.split()[-1].lower() for name in names if name), "", ""]
            if domain == "unit" and several and one != several and one[-1] not in "аяое":
                book.singulars.add(one)
                if lang == "ru":
                    book.singulars |= {several, decline(one, "ins", "m"), several[:-1] + "ем"}
