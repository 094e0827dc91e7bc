"""A lord's view with the rules at hand: what menus, briefings and bots are made from."""

from functools import cached_property

from sss_pages.api import Budget

from ..model.state import LAND_GOODS, Unit
from ..model.view import View
from .offers import Army, Home, Ids, Sieges, army_of, budget, home_of, shared
from .rules import Rules, tally


class Council:
    def __init__(self, rules: Rules, view: View) -> None:
        self.rules = rules
        self.view = view
        self.tables = rules.tables
        self.geo = rules.geo
        self.player = view.player
        self.omen = rules.omen(view.event)
        self.seat = view.seat if view.seat in view.lands else next(iter(view.lands), None)
        self.home = home_of(rules, tuple(view.world), tuple(view.lands), self.seat)
        self.rivals = tuple(house for house in view.houses if house != view.player)
        self.foreign_lands = self.home.foreign_lands
        self.rival_lands = tuple(land for land in self.foreign_lands if view.world[land].owner)
        # Where a house may be founded.
        self.open_lands = view.open_lands or self.geo.starting_lands(len(view.initiative))

    def bonus(self, effect: str) -> int:
        return self.view.effects.get(effect, 0)

    def kin(self, *roles: str) -> Ids:
        return tuple(person for person, relative in self.view.family.items() if relative.role in roles)

    def has_unit(self, kind: str) -> bool:
        """Anywhere, ready or not."""
        return any(kind in counts for counts in self.view.army.values())

    def at_home(self, land: str) -> list[Unit]:
        coasts = self.geo.coasts[land]
        return [
            u for u in self.view.units if u.home == land and not u.post and (not u.sea or u.sea in coasts)
        ]

    @cached_property
    def ready(self) -> dict[str, dict[str, int]]:
        """By own land: the units that can take a job this round, with those about to finish training."""
        ready = {}
        for place, land in self.view.lands.items():
            ready[place] = counts = tally(unit for unit in self.at_home(place) if "listed" not in unit.marks)
            for new in land.recruits:
                if new.ready <= self.view.round:
                    counts[new.kind] = counts.get(new.kind, 0) + 1
        return ready

    @cached_property
    def army(self) -> Army:
        return army_of(self.rules, frozenset().union(*self.ready.values()), self.view.round == 1)

    @cached_property
    def besieged(self) -> Ids:
        """Of the lord's own lands."""
        return tuple(land.id for land in self.view.lands.values() if land.besieger)

    @cached_property
    def sieges(self) -> Sieges:
        return tuple((land, siege.mission.origin) for land, siege in self.view.war.sieges.items())

    def upkeep(self, land: str) -> int:
        """What the land's units eat in a round, at single rations."""
        return sum(self.rules.units[unit.kind].upkeep for unit in self.view.units if unit.home == land)

    def budgets(self) -> dict[str, Budget]:
        view = self.view
        budgets = {item: budget(f"good.{item}", amount) for item, amount in view.purse.items()}
        budgets["lord"] = budget("budget.lord", 0 if view.lord_post else 1)
        for place, land in view.lands.items():
            named = self.home.told_apart(place)
            stock = {good: getattr(land, good) for good in (*LAND_GOODS, "people")}
            stock |= {"food": land.food + land.salted, "apm": view.workforce[place]}
            for good, amount in stock.items():
                budgets[f"{good}@{place}"] = budget("budget.good", amount, good=good, land=named)
            budgets |= _no_units(self.home, place)
            for kind, count in self.ready[place].items():
                budgets[f"{kind}@{place}"] = budget("budget.unit", count, unit=kind, land=named)
        return budgets


@shared
def _no_units(home: Home, place: str) -> dict[str, Budget]:
    named = home.told_apart(place)
    return {f"{kind}@{place}": budget("budget.unit", 0, unit=kind, land=named) for kind in home.rules.units}
