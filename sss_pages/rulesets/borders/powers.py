"""The master's awards and fines: points are all that a commander keeps."""

from collections.abc import Mapping, Sequence

from sss_pages.api import Asset, MasterPowers

from .model import State

_POINTS = Asset("boon", "points", public=True)


class Powers(MasterPowers[State]):
    def assets(self, state: State, player: str) -> Sequence[Asset]:
        return [_POINTS]

    def holdings(self, state: State, player: str) -> Mapping[tuple[Asset, str], int]:
        return {(_POINTS, ""): state.players[player].points}

    def give(self, state: State, player: str, asset: Asset, amount: int, place: str) -> None:
        state.players[player].points += amount

    def take(self, state: State, player: str, asset: Asset, most: int, place: str) -> None:
        state.players[player].points = max(0, state.players[player].points - most)
