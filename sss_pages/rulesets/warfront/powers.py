"""The master's gifts of points, and of more of what a roster already has."""

from collections.abc import Mapping, Sequence

from sss_pages.api import Asset, MasterPowers, refusal

from .roster import resize
from .state import State

_TREASURY = Asset("boon", "points")
_MOST_MINIATURES = 500


class Powers(MasterPowers[State]):
    def assets(self, state: State, player: str) -> Sequence[Asset]:
        if state.armies[player].out:
            return []
        # From the orders to the last battle, loans and reports rest on the rosters as they are.
        roster = state.roster(player) if state.phase in ("orders", "purchases") else {}
        lines = [
            Asset("unit", key, secret_name=not unit.seen) for key, unit in roster.items() if not unit.profile
        ]
        return [_TREASURY, *lines]

    def holdings(self, state: State, player: str) -> Mapping[tuple[Asset, str], int]:
        treasury = state.commands[player].treasury
        return {
            (asset, ""): treasury if asset == _TREASURY else state.units[asset.id].count
            for asset in self.assets(state, player)
        }

    def give(self, state: State, player: str, asset: Asset, amount: int, place: str) -> None:
        if asset != _TREASURY and amount > _MOST_MINIATURES:
            raise refusal("too_many_units", most=_MOST_MINIATURES)
        self._change(state, player, asset, amount)

    def take(self, state: State, player: str, asset: Asset, most: int, place: str) -> None:
        self._change(state, player, asset, -most)

    def _change(self, state: State, player: str, asset: Asset, by: int) -> None:
        if asset == _TREASURY:
            state.commands[player].treasury = max(0, state.commands[player].treasury + by)
        else:
            resize(state.units[asset.id], max(0, state.units[asset.id].count + by))
