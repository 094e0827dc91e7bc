"""The words in which a position may be written."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from ...kernel.menu import Field, Menu, choices
from ...kernel.positions import Positions
from ...kernel.problems import refusal
from ...kernel.ruleset import AnyRuleset, Seat
from ...kernel.shapes import Anything, Id, Keys, Table, Words, ids
from ...kernel.text import LANGUAGES, Lang
from ...words.narrator import narrator_for
from ...words.vocabulary import Vocabulary, menu_words
from ..game import seat_names

# The key for values that go straight into the state, by path, as in a scenario.
SET = "set"


def positions_of(ruleset: AnyRuleset) -> Positions[Any]:
    positions = ruleset.positions()
    if positions is None:
        raise refusal("no_positions")
    return positions


class Lexicon:
    def __init__(self, ruleset: AnyRuleset, seats: Sequence[Seat]) -> None:
        self.positions = positions_of(ruleset)
        self.players = ids("player", (seat.id for seat in seats))
        own = self.positions.shape(self.players)
        self.shape = replace(
            own,
            members={**own.members, SET: Table(Words(200), Anything())},
            named={**own.named, SET: "position"},
        )
        names = seat_names(seats, self.positions.names())
        self.narrators = {lang: narrator_for(ruleset, lang, names) for lang in LANGUAGES}
        self._vocabularies: dict[Id | Keys, Vocabulary] = {}

    def find(self, among: Id | Keys, typed: str) -> list[str]:
        """The ids or keys that the word spells: several if it is ambiguous."""
        return [typed] if typed in domains_of(among) else self._vocabulary(among).find("one", typed)

    def suggest(self, among: Id | Keys, typed: str) -> str:
        vocabulary = self._vocabulary(among)
        return vocabulary.suggest(vocabulary.words, typed)

    def spell(self, among: Id | Keys, item: str, lang: Lang) -> str:
        """For a file: the name, unless the id is a number or a player's, or the name would not read back."""
        if lang == "en" or item.isdigit() or domains_of(among)[item] == "player":
            return item
        name = self._vocabulary(among).label(f"one.{item}", lang)
        return name if self.find(among, name) == [item] else item

    def _vocabulary(self, among: Id | Keys) -> Vocabulary:
        """Holds these things alone, so that a word is never taken for something that cannot stand here."""
        if among not in self._vocabularies:
            domains = domains_of(among)
            fields = [
                Field("name", "choice", domain, choices(*(one for one in domains if domains[one] == domain)))
                for domain in dict.fromkeys(domains.values())
            ]
            words = menu_words([Menu(policies=fields)], self.narrators)
            self._vocabularies[among] = Vocabulary(
                {f"one.{item}": words[f"{domain}.{item}"] for item, domain in domains.items()}
            )
        return self._vocabularies[among]


def domains_of(among: Id | Keys) -> Mapping[str, str]:
    return among.choices if isinstance(among, Id) else {key: among.domain(key) for key in among.members}
