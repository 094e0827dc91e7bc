"""A player's plan in words: the orders that repeat or wait, and the absence."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache

from ..kernel.menu import Menu
from ..kernel.text import Lang
from ..orders.describing import Describer
from ..orders.validator import read_in_force
from ..play.game import Game
from ..words.vocabulary import MenuVocabulary, Narrators, Vocabulary
from .private import PlanInWords


def plan_in_words(
    game: Game, player: str, menus: Sequence[Menu], narrators: Narrators
) -> dict[Lang, PlanInWords]:
    """An order whose kind is on none of the player's `menus` is worded by the game's samples."""
    plans: dict[Lang, PlanInWords] = {lang: {"orders": [], "away": ""} for lang in narrators}

    @cache
    def samples() -> list[Menu]:
        gauges = next((menu.gauges for menu in menus), None) or {}
        return [replace(menu, gauges=gauges) for menu in game.ruleset.sample_menus()]

    vocabularies: dict[int, Vocabulary] = {}
    for canonical in game.repeating.get(player, ()):
        kind = next(iter(canonical))
        menu = next(_offering(kind, menus, samples), Menu())
        vocabulary = vocabularies.setdefault(id(menu), MenuVocabulary(menu, narrators))
        read = read_in_force(canonical, menu, vocabulary, player).orders.orders
        for lang, plan in plans.items():
            words = Describer(menu, vocabulary, lang)
            plan["orders"].append(words.order(read[0]) if read else narrators[lang].noun("order", kind))
    if away := game.away.get(player):
        for lang, plan in plans.items():
            plan["away"] = Describer(Menu(), Vocabulary({}), lang).absence(away)
    return plans


def _offering(kind: str, menus: Sequence[Menu], samples: Callable[[], list[Menu]]) -> Iterator[Menu]:
    yield from (menu for menu in menus if menu.kind(kind))
    yield from (menu for menu in samples() if menu.kind(kind))
