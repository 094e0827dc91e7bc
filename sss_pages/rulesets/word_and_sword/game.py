"""A step in play: the position, its dice and its log, and what one player has used up this turn."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sss_pages.api import Log, Order, Stream, Text, text
from sss_pages.rulesets.shared.treaties.oaths import Oaths

from .hexmap import Grid
from .labels import CUSTOMS
from .state import NEUTRAL, Platoon, State
from .tables import Tables
from .theatre import Theatre, troops


class Lapse(Exception):
    """An order is illegal by the time it is reached. Raised before anything has changed."""

    def __init__(self, reason: str, /, **facts: Any) -> None:
        super().__init__(reason)
        self.reason = reason
        self.facts = facts


def force(platoons: Sequence[Platoon]) -> Text:
    """A detachment as the chronicle names it."""
    first = platoons[0]
    if first.owner != NEUTRAL:
        return text("sword.force.player", player=first.owner, troops=troops(platoons))
    return text("sword.force.raiders" if first.raiding else "sword.force.neutral", troops=troops(platoons))


def turn_hostile(platoons: Sequence[Platoon], player: str) -> None:
    for platoon in platoons:
        if player not in platoon.hostile:
            platoon.hostile.append(player)


class Game(Theatre):
    def __init__(self, tables: Tables, grid: Grid, state: State, dice: Stream, log: Log) -> None:
        super().__init__(tables, grid, state.world)
        self.state = state
        self.dice = dice
        self.log = log

    @property
    def oaths(self) -> Oaths:
        return Oaths(CUSTOMS, self.tables.treaties, self.state.diplomacy, self.log, self.world.round)

    def seize(self, place: str, captor: str) -> None:
        """Hands a building to its captor, and with a capital the whole treasury."""
        building = self.world.buildings[place]
        loser, building.owner = building.owner, captor
        if building.kind == "capital":
            factions = self.world.factions
            gold, factions[loser].gold = factions[loser].gold, 0
            factions[captor].gold += gold
            self.log.public("capital_fell", player=captor, enemy=loser, at=place, gold=gold)


@dataclass(slots=True)
class Legs:
    """What a platoon can still do in the movement phase."""

    points: int
    bonus: int
    attacked: bool = False
    halted: bool = False
    fled: bool = False


class Turn(Game):
    def __init__(self, game: Game, player: str) -> None:
        super().__init__(game.tables, game.grid, game.state, game.dice, game.log)
        self.player = player
        self.faction = self.world.factions[player]
        self.bonus_pool = self.faction.initiative
        self.builders: set[str] = set()
        self.bought_materials = False
        self.legs: dict[str, Legs] = {}
        # A platoon that merged this turn -> the one that took it in, so that later orders follow it.
        self.merged: dict[str, str] = {}
        self.iron_used = 0
        self.places_used: dict[str, int] = {}
        # Whom the order in hand strikes, and where.
        self.blow: tuple[str, str] | None = None
        self._sieges = [place for place in self.holdings(player) if self.besieged(place)]

    def cut_off(self, place: str) -> bool:
        """Whether a siege keeps recruits from a hex. Losing the garrison in a sally does not lift it."""
        lingers = place in self._sieges and any(
            self.is_enemy(each, self.player) for each in self.beside(place)
        )
        return (lingers and self.has_fort(place)) or self.besieged(place)

    def commanded(self, order: Order) -> Platoon:
        """The platoon that an order names, if it still takes the player's orders."""
        number = order["platoon"]
        while number in self.merged:
            number = self.merged[number]
        platoon = self.world.platoons.get(number)
        if platoon is None or platoon.owner != self.player:
            raise Lapse("no_platoon", platoon=order["platoon"])
        if platoon.hungry:
            raise Lapse("hungry", platoon=number)
        return platoon

    def pay(self, price: int) -> None:
        if price > self.faction.gold:
            raise Lapse("no_gold", price=price, gold=self.faction.gold)
        self.faction.gold -= price

    def foreigners(self, order: Order, origin: str) -> list[Platoon]:
        """The detachment on the order's `target`, which must be next door and no friend's."""
        target = order["target"]
        if target not in self.grid.around[origin]:
            raise Lapse("not_adjacent", at=origin, target=target)
        platoons = self.at(target)
        if not platoons or platoons[0].owner == self.player:
            raise Lapse("nobody_there", at=target)
        if self.allied(self.player, platoons[0].owner):
            raise Lapse("ally", player=platoons[0].owner)
        self.aim_at(platoons[0].owner, target)
        return platoons

    def aim_at(self, owner: str, place: str) -> None:
        """If the order goes on to be carried out, it breaks any peace with him."""
        if owner != NEUTRAL:
            if self.oaths.forbids(self.player, owner):
                raise Lapse("oath_binds")
            self.blow = owner, place
