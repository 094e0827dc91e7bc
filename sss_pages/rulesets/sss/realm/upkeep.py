"""Feeding the troops: fauna first, then food, then salted food."""

from collections import Counter
from dataclasses import dataclass, field

from sss_pages.api import Field
from sss_pages.rulesets.shared.offers import plain_choices

from ..core.offers import Home, choice
from ..core.part import Part, Policy
from ..core.rules import Rules
from ..core.turn import Turn
from ..model.state import Land, Unit


@dataclass(slots=True)
class Larder:
    # By land; it is lost at the round's end unless it is salted.
    spare_fauna: Counter[str] = field(default_factory=Counter)


def fauna(rules: Rules, land: Land) -> int:
    return rules.size(land.id).fauna if "fauna" in land.traits and not land.besieger else 0


class Rations:
    """What one land's units are to eat this round."""

    def __init__(self, turn: Turn, land: Land) -> None:
        self.fauna = fauna(turn.rules, land)
        self._halved = land.id in turn.short_rations
        self._at_home = {unit.id for unit in turn.at_home(land)}
        free_militia = turn.bonus(land.owner, "free_militia")
        self.units = [
            unit
            for unit in turn.houses[land.owner].units
            if unit.home == land.id and not (free_militia and turn.rules.units[unit.kind].rank == "militia")
        ]
        self.inside = self.outside = 0
        for unit in self.units:
            self.add(unit, turn.rules.units[unit.kind].upkeep * (2 if unit.id in turn.double_rations else 1))

    def add(self, unit: Unit, food: int) -> None:
        if unit.id in self._at_home:
            self.inside += food
        else:
            self.outside += food

    def eats_stores(self, unit: Unit) -> bool:
        return unit.id not in self._at_home or self.inside > self.fauna

    @property
    def bill(self) -> int:
        """What must come from the stores."""
        return max(0, (self.inside // 2 if self._halved else self.inside) - self.fauna) + self.outside


def feed_troops(turn: Turn, player: str) -> None:
    spare_fauna = turn.notes(Larder).spare_fauna
    for land in turn.lands_of(player):
        if turn.round == 1:
            spare_fauna[land.id] = fauna(turn.rules, land)
            continue
        rations = Rations(turn, land)
        if rations.bill > turn.have(land, "food"):
            _go_hungry(turn, land, rations)
        if bill := rations.bill:
            turn.pay(land, {"food": bill}, "why.upkeep")
        spare_fauna[land.id] = max(0, rations.fauna - rations.inside)


def _go_hungry(turn: Turn, land: Land, rations: Rations) -> None:
    """Second helpings that can be done without go first, and only then does anyone starve."""
    food, queue = turn.have(land, "food"), turn.casualties(land.owner, rations.units)
    for unit in queue:
        if rations.bill > food and turn.double_rations.get(unit.id) is False and rations.eats_stores(unit):
            turn.underfed.add(unit.id)
            rations.add(unit, -turn.rules.units[unit.kind].upkeep)
    starved = []
    for unit in queue:
        doubled = unit.id in turn.double_rations and unit.id not in turn.underfed
        ration = turn.rules.units[unit.kind].upkeep * (2 if doubled else 1)
        if rations.bill > food and ration and rations.eats_stores(unit):
            starved.append(unit)
            rations.add(unit, -ration)
    if starved:
        turn.log.private(land.owner, "starved", land=land.id, troops=turn.kill(starved, "why.starved"))


def _offer_losses(home: Home) -> Field:
    return Field("losses", "list", "unit", plain_choices(*home.rules.units), most=len(home.rules.units))


def _offer_delivery(home: Home) -> Field:
    return choice("delivery", "land", home.lands, optional=True)


UPKEEP = Part(
    policies=[
        Policy("losses", [], _offer_losses, lambda rules: list(rules.units)),
        Policy("delivery", "", _offer_delivery),
    ],
)
