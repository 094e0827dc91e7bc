"""What the offers of a menu are made of.

Fields mean the same in every order: `land` is the lord's own land that acts and pays, `target` another
place, `house` another player, `troops` units by kind, `goods` wares by kind, `lord` whether he goes along.
Budgets are `<good, apm or kind of unit>@<land>`, `gold`, each token, and `lord`.

Little of a menu changes from round to round. So most offers see no view: they are `shared` functions of the
few facts that they depend on, such as a `Home` and an `Army`. Never change what they give; `replace` it.
"""

from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import lru_cache
from typing import Any, Literal, TypeVar, cast

from sss_pages.api import Budget, Choice, Field, text
from sss_pages.rulesets.shared.offers import one_of, plain_choices

from ..model.state import HOUSE_ITEMS
from .rules import Rules

Maker = TypeVar("Maker", bound=Callable[..., Any])
Ids = tuple[str, ...]
# Each land that a lord besieges, with the one that the army came from.
Sieges = tuple[tuple[str, str], ...]
MOST_UNITS = 500
MOST_GOODS = 10_000
LORD = Field("lord", "flag", default=False, cost={"lord": 1})


def shared(make: Maker) -> Maker:
    """The same facts give the same part of a menu. There is room for several for each lord."""
    return cast(Maker, lru_cache(maxsize=64)(make))


def cost(price: Mapping[Any, int], land: str = "{land}") -> dict[str, int]:
    """A price as a menu's cost."""
    return {item if item in HOUSE_ITEMS else f"{item}@{land}": amount for item, amount in price.items()}


@lru_cache(maxsize=1024)
def budget(label: str, amount: int, kind: Literal["soft", "hard"] = "soft", /, **args: Hashable) -> Budget:
    return Budget(text(label, **args), amount, kind)


def choice(field_id: str, domain: str, options: Iterable[str], **more: Hashable) -> Field:
    """Here and below, keyword arguments go to `Field`."""
    return _choice(field_id, domain, tuple(options), **more)


def house_field(rivals: Ids) -> Field:
    return _choice("house", "player", rivals)


@lru_cache(maxsize=256)
def _choice(field_id: str, domain: str, options: Ids, **more: Hashable) -> Field:
    return one_of(field_id, domain, options, **more)


@lru_cache(maxsize=256)
def _counts(field_id: str, domain: str, options: Ids, optional: bool, label: str, paid: bool) -> Field:
    if domain == "unit":
        choices, most, price = plain_choices(*options), MOST_UNITS, {"{item}@{land}": 1} if paid else {}
    else:
        choices = tuple(Choice(ware, cost({ware: 1}) if paid else {}) for ware in options)
        most, price = MOST_GOODS, {}
    least = int(not optional)
    return Field(
        field_id,
        "counts",
        domain,
        choices,
        least=least,
        most=most,
        optional=optional,
        cost=price,
        label=label,
    )


class Home:
    """Which lands of the `world` are a lord's, and where he is. Get one from `home_of`."""

    def __init__(self, rules: Rules, world: Ids, lands: Ids, seat: str | None) -> None:
        self.rules = rules
        self.tables = rules.tables
        self.geo = rules.geo
        self.world = world
        self.lands = lands
        self.seat = seat
        # Neutral ones included.
        self.foreign_lands = tuple(land for land in world if land not in lands)

    def land(self, options: Iterable[str] | None = None, **more: Hashable) -> Field:
        """One of the lord's lands, or of `options`; by default where he is."""
        lands = self.lands if options is None else tuple(options)
        default = self.seat if self.seat in lands else next(iter(lands), None)
        return _choice("land", "land", lands, default=default, **more)

    def target(self, options: Iterable[str] | None = None, **more: Hashable) -> Field:
        return choice("target", "land", self.foreign_lands if options is None else options, **more)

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

    def told_apart(self, land: str) -> str:
        """The land for a budget's label; "" when the lord has no other."""
        return land if len(self.lands) > 1 else ""


class Army:
    """The kinds of unit that a lord has ready. Get one from `army_of`."""

    def __init__(self, rules: Rules, ready: frozenset[str], is_first_round: bool) -> None:
        self.rules = rules
        self._ready = ready
        self._is_first_round = is_first_round
        self.has_soldiers = self.has_any(rules.soldiers)
        self.has_ships = self.has_any(rules.ships)

    def has_any(self, kinds: Iterable[str]) -> bool:
        """Whether such a unit is ready somewhere, or may be: round 1's recruits act at once."""
        return self._is_first_round or not self._ready.isdisjoint(kinds)

    def present_first(self, kinds: Iterable[str] | None = None) -> Ids:
        """Kinds of unit, by default those that can march, beginning with those that are ready."""
        listed = self.rules.soldiers if kinds is None else kinds
        return tuple(sorted(listed, key=self._ready.__contains__, reverse=True))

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


home_of = shared(Home)
army_of = shared(Army)
