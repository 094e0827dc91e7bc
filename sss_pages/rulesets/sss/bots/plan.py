"""A bot's orders in the making. Advisers add to one plan in turn, each from what the others have left."""

import random
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from sss_pages.api import BotOrders, Menu
from sss_pages.rulesets.shared.treaties.bots import Envoy

from ..core.council import Council
from ..core.paths import reachable

_HOSTILE = ("raid", "deep_raid", "sea_raid", "slave_hunt", "attack", "sea_attack", "start_arson", "arson")


class Plan(BotOrders):
    def __init__(self, council: Council, menu: Menu, temper: str, rng: random.Random) -> None:
        super().__init__(menu)
        self.council = council
        self.view = council.view
        self.rules = council.rules
        self.temper = temper
        self.rng = rng
        # Land -> the soldiers and ships that campaigns would like it to have; recruiting reads these.
        self.wanted_soldiers: dict[str, int] = {}
        self.wanted_ships: dict[str, int] = {}
        # How many more ships an invasion needs than are afloat or being built.
        self.ships_short = 0
        self.envoy: Envoy | None = None
        # The lords to whom it means to keep its word.
        self.spared: list[str] = []
        # Those with whom it signs nothing new: a leader, and whoever holds what it needs to win.
        self.foes: list[str] = []
        world = self.view.world
        # By house: its lands that count towards victory.
        self.held = Counter(world[land].owner for land in set(self.rules.geo.crown or world))
        self._linked: dict[str, set[str]] = {}

    def add(self, kind_id: str, /, **args: Any) -> bool:
        """Gives no order that would break an oath which it means to keep."""
        if self.spared and any(victim in self.spared for victim in self.victims(kind_id, args)):
            return False
        is_sworn = self.view.diplomacy.partners(self.view.player, ["open_borders"])
        if kind_id == "close_borders" and is_sworn and not (self.envoy and self.envoy.is_faithless):
            return False
        return super().add(kind_id, **args)

    def victims(self, kind_id: str, args: Mapping[str, Any]) -> list[str]:
        if kind_id == "attack_fleet":
            return [args["house"]]
        face = self.view.world.get(args["target"]) if kind_id in _HOSTILE else None
        return [face.owner, face.besieger] if face and face.owner != self.view.player else []

    def linked_to(self, land: str) -> set[str]:
        """The places that borders and routes lead to, through any land."""
        if land not in self._linked:
            linked = reachable(self.rules.geo, self.view.routes, land, lambda other: True)
            # Links run both ways, so every land among them leads to the same places.
            self._linked |= dict.fromkeys(linked & self.view.world.keys(), linked)
        return self._linked[land]

    def supplied_from(self, land: str) -> set[str]:
        """The same through lands that have an owner."""
        world = self.view.world
        return reachable(self.rules.geo, self.view.routes, land, lambda other: bool(world[other].owner))

    def left(self, item: str, land: str = "") -> int:
        return self.budgets.get(f"{item}@{land}" if land else item, 0)

    def reserve(self, item: str, amount: int, land: str = "") -> None:
        """Keeps something from later advisers."""
        self.budgets[f"{item}@{land}" if land else item] = self.left(item, land) - amount

    def troops(self, land: str, kinds: Sequence[str] | None = None) -> dict[str, int]:
        """The units of a land that no order has taken yet; by default those that can march."""
        counts = {kind: self.left(kind, land) for kind in (self.rules.soldiers if kinds is None else kinds)}
        return {kind: count for kind, count in counts.items() if count > 0}

    def chance(self, percent: int, **by_temper: int) -> bool:
        return self.rng.randrange(100) < by_temper.get(self.temper, percent)


@dataclass(frozen=True, slots=True)
class Advisers:
    creation: Sequence[Callable[[Plan], None]]
    round: Sequence[Callable[[Plan], None]]
