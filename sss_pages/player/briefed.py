"""A player with their latest report in hand: what they may order, and whether their orders are sound."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from ..kernel.menu import Menu, menu_from_json
from ..kernel.ruleset import AnyRuleset
from ..kernel.text import Lang
from ..orders.describing import Describer
from ..orders.plain.reader import TextReader
from ..orders.plain.surroundings import Surroundings
from ..orders.validator import Checked, Source, check_orders
from ..record.private import Report
from ..words.vocabulary import Vocabulary


@dataclass
class Briefed:
    report: Report
    # Asked only when needed: it is slow to load, and plain YAML orders can do without it.
    ruleset: Callable[[], AnyRuleset]

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self.report["words"])

    @cached_property
    def _menus(self) -> dict[str, Menu]:
        return {slot: menu_from_json(menu) for slot, menu in self.report["menus"].items()}

    def menu(self, slot: str) -> Menu:
        return self._menus[slot]

    def describer(self, slot: str, lang: Lang) -> Describer:
        return Describer(self.menu(slot), self.vocabulary, lang, lambda: self.ruleset().word_folders)

    def check(self, source: Source, slot: str, public: Mapping[str, Any] | None = None) -> Checked:
        """`public` is the entry's view, by which words may name a land or a person by its house."""
        player = self.report["player"]
        reader = TextReader(
            self.ruleset, Surroundings(player, lambda: public or {}, self.report["last_orders"])
        )
        return check_orders(
            source, self.menu(slot), self.vocabulary, player, self.report["repeating"], reader
        )
