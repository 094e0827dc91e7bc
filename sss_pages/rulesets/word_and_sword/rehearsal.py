"""A bot's scratch pad: its own copy of the position, on which it tries each order with its own dice."""

import random
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from sss_pages.api import Log, Menu, Order, Stream

from .game import Game, Lapse, Turn
from .hexmap import Grid
from .state import Platoon, Policies, State, View, World
from .tables import Tables
from .turns import RULES


def _copy(world: World) -> World:
    return replace(
        world,
        factions={key: replace(each, allies=list(each.allies)) for key, each in world.factions.items()},
        platoons={key: replace(each, hostile=list(each.hostile)) for key, each in world.platoons.items()},
        buildings={key: replace(each) for key, each in world.buildings.items()},
        prisoners={key: replace(each) for key, each in world.prisoners.items()},
        offers=dict(world.offers),
        claims=list(world.claims),
        serials=dict(world.serials),
    )


class Rehearsal(Turn):
    def __init__(self, tables: Tables, grid: Grid, view: View, menu: Menu, rng: random.Random) -> None:
        state = State(_copy(view.world), {player: Policies() for player in view.world.factions})
        super().__init__(Game(tables, grid, state, Stream(rng.randbytes(16)), Log(0)), view.me)
        self.menu = menu
        self.rng = rng
        # Those to whom it means to keep its word.
        self.spared: list[str] = []
        self.written: list[dict[str, Any]] = []

    def give(self, kind: str, /, **args: Any) -> bool:
        """Plays an order here, and writes it down unless the menu or the rules would turn it away."""
        offered = self.menu.kind(kind)
        if offered is None or offered.closed:
            return False
        for earlier in (each[kind] for each in self.written if kind in each and offered.once_per):
            if all(earlier[key] == args[key] for key in offered.once_per):
                return False
        filled = dict(args)
        for field in offered.fields:
            if field.id not in args and field.default is not None:
                filled[field.id] = field.default
            elif (
                field.id in args
                and field.type == "choice"
                and all(each.id != args[field.id] for each in field.choices)
            ):
                return False
        try:
            RULES[kind](self, Order(kind, filled, self.player))
        except Lapse:
            return False
        self.written.append({kind: args})
        return True

    def might(self, platoons: Iterable[Platoon], *, defending: bool = False) -> float:
        """Hit points times damage: in a fight to the end, the greater product usually wins."""
        tables = self.tables
        hp = damage = 0.0
        disordered = None
        for platoon in platoons:
            if disordered is None:
                disordered = self.disordered(platoon.at, defending=defending)
                hp += defending * self.gate(platoon.at) / 2
            unit = self.unit(platoon)
            blow = unit.ranged.mean if unit.shooter and unit.ranged and defending else unit.melee.mean
            blow += platoon.officer * tables.officer.damage
            blow -= (disordered and not unit.unruly) * tables.squads.disorder_damage
            magic = bool(platoon.wizard) * tables.wizard.power.mean / 2
            hp += self.hp(platoon) + magic
            damage += platoon.count * max(0.3, blow) + magic
        return hp * damage

    def is_foe(self, owner: str) -> bool:
        return owner in self.world.factions and owner not in (self.player, *self.faction.allies, *self.spared)

    def threatens(self, platoon: Platoon) -> bool:
        return self.is_foe(platoon.owner) or (not platoon.owner and self.player in platoon.hostile)
