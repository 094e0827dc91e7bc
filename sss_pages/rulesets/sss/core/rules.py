"""One campaign's edition, map and tables, indexed for play."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from operator import attrgetter
from typing import Any

from sss_pages.api import refusal

from ..model.state import LAND_GOODS, Unit
from ..model.tables import OmenEffects, SizeType, Tables
from .geography import Geography, Map
from .part import Hook, Part
from .phases import Calendar

_CALM = OmenEffects()


class Rules:
    def __init__(self, calendar: Calendar, parts: Sequence[Part], map: Map, tables: Tables) -> None:
        calendar.require(rule.id for part in parts for rule in part.orders)
        for key in (key for part in parts for key in part.tables):
            if attrgetter(key)(tables) is None:
                raise refusal("table_needed", file="rules.yaml", key=key)
        self.calendar = calendar
        self.parts = parts
        self.tables = tables
        self.geo = Geography(map)
        self.units = tables.units
        self.orders = {rule.id: rule for part in parts for rule in part.orders}
        self.round_orders = [rule for rule in self.orders.values() if calendar.phase_of(rule.id)]
        self.policies = {policy.id: policy for part in parts for policy in part.policies}
        self.handlers: dict[Hook[..., Any], list[Callable[..., Any]]] = defaultdict(list)
        for part in parts:
            for hook, handler in part.hooks:
                self.handlers[hook].append(handler)

        self.ships = [kind for kind, unit in self.units.items() if unit.arm == "ship"]
        # Land units that may leave their land.
        self.soldiers = [k for k, unit in self.units.items() if unit.arm != "ship" and unit.rank != "militia"]
        # Those and ships.
        self.movable = [*self.soldiers, *self.ships]
        self.starting_skills = [skill for skill, spec in tables.skills.items() if not spec.earned]
        # What may change hands.
        self.wares = [*LAND_GOODS, "gold", *tables.tokens, "people"]
        self._givers: dict[str, list[tuple[str, int]]] = {}
        for skill, spec in tables.skills.items():
            for effect, amount in spec.effects.items():
                self._givers.setdefault(effect, []).append((skill, amount))
        self._policy_units = {
            key: policy.units(self) for key, policy in self.policies.items() if policy.units
        }
        self._worth = {kind: self._unit_worth(kind) for kind in self.units}

    def of_rank(self, *ranks: str) -> list[str]:
        return [kind for kind, unit in self.units.items() if unit.rank in ranks]

    def size(self, land: str) -> SizeType:
        return self.tables.sizes[self.geo.lands[land].size]

    def unique_good(self, terrain: str) -> str:
        return next(good for kind, good in self.tables.unique_goods.items() if kind == terrain)

    def event_kind(self, roll: int) -> str:
        return self.tables.events.rolls[roll - 2] if roll else ""

    def omen(self, kind: str) -> OmenEffects:
        """What an event does; for "", nothing."""
        return self.tables.events.kinds[kind].effects if kind else _CALM

    def policy(self, chosen: Mapping[str, Any], policy_id: str) -> Any:
        """A house's standing order, less any unit that house rules have since taken out of the game."""
        policy = self.policies[policy_id]
        value = chosen.get(policy_id, policy.default)
        if policy.units is None:
            return value
        kinds = self._policy_units[policy_id]
        if value is None:
            return list(kinds)
        if isinstance(value, str):
            return value if value in kinds else next(iter(kinds), "")
        return [kind for kind in value if kind in kinds]

    def effect(self, skills: Mapping[str, int], effect: str) -> int:
        """What some skills add up to, whether or not their owner can use them now."""
        total = 0
        for skill, amount in self._givers.get(effect, ()):
            if skill in skills:
                total += amount * skills[skill]
        return total

    def weakest_first(self, units: Iterable[Unit], first: Sequence[str] = ()) -> list[Unit]:
        """The order of losses: the kinds in `first`; then weakest, cheapest, oldest; ships last."""
        listed = {kind: index for index, kind in enumerate(first)}
        return sorted(
            units, key=lambda unit: (listed.get(unit.kind, len(listed)), self._worth[unit.kind], unit.id)
        )

    def _unit_worth(self, kind: str) -> tuple[bool, int, int]:
        unit = self.units[kind]
        # Doubled, so that a die's mean of 3.5 stays whole.
        strength = 2 * max(unit.strength, unit.sea_strength) + 7 * unit.strength_dice
        return (unit.arm == "ship", strength, sum(unit.price.values()))


def tally(units: Iterable[Unit]) -> dict[str, int]:
    """Kind -> count."""
    counts: dict[str, int] = {}
    for unit in units:
        counts[unit.kind] = counts.get(unit.kind, 0) + 1
    return counts


def strays(kinds: Mapping[str, int]) -> list[Unit]:
    """Units that belong to no house, for one fight."""
    return [Unit(kind) for kind, count in kinds.items() for _ in range(count)]
