"""A lord's view with the rules at hand: what menus, briefings and bots are made from.

Fields mean the same in every order: `land` is the lord's own land that acts and pays, `target` another
place, `house` another player, `troops` units by kind, `goods` wares by kind, `lord` whether he goes along.
Budgets are `<good, apm or kind of unit>@<land>`, `gold`, each token, and `lord`.

Most fields are the same from order to order and round to round, so menus share them: `replace` one, and
never change it.
"""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Any

from sss_pages.api import Budget, Choice, Field, text
from sss_pages.rulesets.shared.offers import one_of, plain_choices

from ..model.state import HOUSE_ITEMS, LAND_GOODS, Unit
from ..model.view import View
from .rules import Rules

MOST_UNITS = 500
MOST_GOODS = 10_000
_LORD = Field("lord", "flag", default=False, cost={"lord": 1})


def cost(price: Mapping[Any, int], land: str = "{land}") -> dict[str, int]:
    """A price as a menu's cost."""
    return {item if item in HOUSE_ITEMS else f"{item}@{land}": amount for item, amount in price.items()}


@lru_cache(maxsize=4096)
def _choice(field_id: str, domain: str, options: tuple[str, ...], **more: Hashable) -> Field:
    return one_of(field_id, domain, options, **more)


@lru_cache(maxsize=1024)
def _counts(
    field_id: str, domain: str, options: tuple[str, ...], optional: bool, label: str, paid: bool
) -> Field:
    counted = Field(field_id, "counts", domain, least=int(not optional), optional=optional, label=label)
    if domain == "unit":
        price = {"{item}@{land}": 1} if paid else {}
        return replace(counted, choices=plain_choices(*options), most=MOST_UNITS, cost=price)
    wares = tuple(Choice(ware, cost({ware: 1}) if paid else {}) for ware in options)
    return replace(counted, choices=wares, most=MOST_GOODS)


@lru_cache(maxsize=4096)
def _budget(domain: str, item: str, land: str, amount: int) -> Budget:
    return Budget(text(f"budget.{domain}", **{domain: item}, land=land), amount)


class Council:
    def __init__(self, rules: Rules, view: View) -> None:
        self.rules = rules
        self.view = view
        self.tables = rules.tables
        self.geo = rules.geo
        self.player = view.player
        self.omen = rules.omen(view.event)
        self.rivals = [house for house in view.houses if house != view.player]
        # Neutral ones included.
        self.foreign_lands = [land for land in view.world if land not in view.lands]
        self.rival_lands = [land for land in self.foreign_lands if view.world[land].owner]
        # Where a house may be founded.
        self.open_lands = view.open_lands or self.geo.starting_lands(len(view.initiative))
        self.seat = view.seat if view.seat in view.lands else next(iter(view.lands), None)

    def bonus(self, effect: str) -> int:
        return self.view.effects.get(effect, 0)

    def at_home(self, land: str) -> list[Unit]:
        coasts = self.geo.coasts[land]
        return [
            u for u in self.view.units if u.home == land and not u.post and (not u.sea or u.sea in coasts)
        ]

    @cached_property
    def ready(self) -> dict[str, Counter[str]]:
        """By own land: the units that can take a job this round, with those about to finish training."""
        view = self.view
        return {
            land.id: Counter(unit.kind for unit in self.at_home(land.id) if "listed" not in unit.marks)
            + Counter(new.kind for new in land.recruits if new.ready <= view.round)
            for land in view.lands.values()
        }

    def has_any(self, kinds: Iterable[str]) -> bool:
        """Whether such a unit is ready somewhere, or may be: round 1's recruits act at once."""
        return self.view.round == 1 or not self._absent.issuperset(kinds)

    def present_first(self, kinds: Iterable[str] | None = None) -> tuple[str, ...]:
        """Kinds of unit, by default those that can march, beginning with those that the lord has ready."""
        return tuple(sorted(self.rules.soldiers if kinds is None else kinds, key=self._absent.__contains__))

    def upkeep(self, land: str) -> int:
        """What the land's units eat in a round, at single rations."""
        return sum(self.rules.units[unit.kind].upkeep for unit in self.view.units if unit.home == land)

    def told_apart(self, land: str) -> str:
        """The land for a budget's label; "" when the lord has no other."""
        return land if len(self.view.lands) > 1 else ""

    def budgets(self) -> dict[str, Budget]:
        view = self.view
        budgets = {item: Budget(text(f"good.{item}"), amount) for item, amount in view.purse.items()}
        budgets["lord"] = Budget(text("budget.lord"), 0 if view.lord_post else 1)
        for place, land in view.lands.items():
            named = self.told_apart(place)
            stock = {good: getattr(land, good) for good in (*LAND_GOODS, "people")}
            stock |= {"food": land.food + land.salted, "apm": view.workforce[place]}
            for good, amount in stock.items():
                budgets[f"{good}@{place}"] = _budget("good", good, named, amount)
            ready = self.ready[place]
            for kind in self.rules.units:
                budgets[f"{kind}@{place}"] = _budget("unit", kind, named, ready.get(kind, 0))
        return budgets

    # Fields. Keyword arguments go to `Field`.

    def choice(self, field_id: str, domain: str, options: Iterable[str], **more: Hashable) -> Field:
        return _choice(field_id, domain, tuple(options), **more)

    def land(self, options: Iterable[str] | None = None, **more: Hashable) -> Field:
        """One of the lord's lands, or of `options`; by default where he is."""
        lands = tuple(self.view.lands if options is None else options)
        default = self.seat if self.seat in lands else next(iter(lands), None)
        return _choice("land", "land", lands, default=default, **more)

    def target(self, options: Iterable[str] | None = None, **more: Hashable) -> Field:
        return self.choice("target", "land", self.foreign_lands if options is None else options, **more)

    def house(self, **more: Hashable) -> Field:
        return self.choice("house", "player", self.rivals, **more)

    def troops(
        self,
        kinds: Iterable[str] | None = None,
        field_id: str = "troops",
        *,
        optional: bool = False,
        label: str = "",
        paid: bool = True,
    ) -> Field:
        """Units, by default any that can march; at least one unless `optional`. `paid` ones leave `land`."""
        return _counts(field_id, "unit", self.present_first(kinds), optional, label, paid)

    def goods(
        self,
        wares: Iterable[str] | None = None,
        field_id: str = "goods",
        *,
        optional: bool = False,
        label: str = "",
        paid: bool = True,
    ) -> Field:
        """Wares, at least one unless `optional`. `paid` ones leave `land`."""
        options = tuple(self.rules.wares if wares is None else wares)
        return _counts(field_id, "good", options, optional, label, paid)

    def lord(self) -> Field:
        return _LORD

    @cached_property
    def _absent(self) -> set[str]:
        return set(self.rules.units).difference(*self.ready.values())
