"""The master's gifts of gold and warriors. The game hides neither."""

from collections.abc import Mapping, Sequence

from sss_pages.api import Asset, MasterPowers, refusal

from .hexmap import Grid
from .state import Platoon, State
from .tables import Tables
from .theatre import Theatre

_GOLD = Asset("boon", "gold", public=True)


def _warriors(unit: str) -> Asset:
    return Asset("unit", unit, placed=True, public=True)


class Powers(MasterPowers[State]):
    def __init__(self, tables: Tables, grid: Grid) -> None:
        self.tables, self.grid = tables, grid

    def assets(self, state: State, player: str) -> Sequence[Asset]:
        return [] if state.world.factions[player].out else [_GOLD, *map(_warriors, self.tables.units)]

    def places(self, state: State, player: str) -> Sequence[str]:
        theatre = Theatre(self.tables, self.grid, state.world)
        places = [*theatre.capitals(player), *theatre.detachments(player), *theatre.holdings(player)]
        return list(dict.fromkeys(places))

    def holdings(self, state: State, player: str) -> Mapping[tuple[Asset, str], int]:
        held = {(_GOLD, ""): state.world.factions[player].gold}
        for platoon in state.world.platoons.values():
            if platoon.owner == player:
                key = (_warriors(platoon.unit), platoon.at)
                held[key] = held.get(key, 0) + platoon.count
        return held

    def give(self, state: State, player: str, asset: Asset, amount: int, place: str) -> None:
        if asset == _GOLD:
            state.world.factions[player].gold += amount
            return
        theatre = Theatre(self.tables, self.grid, state.world)
        centre = [place] if place else self.places(state, player)[:1]
        spots = [spot for each in centre for spot in (each, *self.grid.around[each])]
        for _ in range(amount):
            self._enlist(theatre, Platoon("", player, "", asset.id, 1), spots)

    def _enlist(self, theatre: Theatre, recruit: Platoon, spots: Sequence[str]) -> None:
        for spot in spots:
            hosts = [host for host in theatre.at(spot) if host.owner == recruit.owner]
            if pairs := theatre.merges([recruit], hosts):
                pairs[0][1].count += 1
                return
            if theatre.admits([recruit], spot):
                theatre.world.muster(recruit.owner, spot, recruit.unit, 1)
                return
        raise refusal("no_room_for_gift")

    def take(self, state: State, player: str, asset: Asset, most: int, place: str) -> None:
        world = state.world
        if asset == _GOLD:
            world.factions[player].gold = max(0, world.factions[player].gold - most)
            return
        theatre = Theatre(self.tables, self.grid, world)
        for platoon in reversed(theatre.army(player)):
            if platoon.unit == asset.id and place in ("", platoon.at) and not theatre.contested(platoon):
                left = max(0, platoon.count - most)
                most -= platoon.count - left
                platoon.count, platoon.wounds = left, platoon.wounds * left // platoon.count
                if not left:
                    del world.platoons[platoon.id]
