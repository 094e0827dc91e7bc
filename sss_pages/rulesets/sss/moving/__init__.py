"""A running campaign as a position file: its keys, the state that they give, and the way back."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from sss_pages.api import Dice, Field, Names, PositionFault, Positions, Seat, shapes
from sss_pages.rulesets.shared.positions import row_owner

from ..core.rules import Rules
from ..core.world import World
from ..model.state import HOUSE_ITEMS, State
from . import exporting, keys, settling


class Moving(Positions[State]):
    # The events to come are rolled afresh, and the dead are shown once more for the family trees.
    incidental = ("future", "last_unit", "houses.*.units", "houses.*.kin", "people.*.changed")

    def __init__(self, rules: Rules, policies: Sequence[Field]) -> None:
        self.rules, self.policies = rules, policies

    def names(self) -> Names:
        return {"land": self.rules.geo.names()}

    def shape(self, players: shapes.Id) -> shapes.Keys:
        return keys.position(self.rules, players, self.policies)

    def columns(self, players: shapes.Id) -> shapes.Keys:
        return keys.row(self.rules, players)

    def place_row(
        self, row: Mapping[str, Any], given: Mapping[str, Any]
    ) -> Iterator[tuple[tuple[str, ...], Any]]:
        houses = given.get("houses", {})
        owners = [player for player in houses if row.get("land") in houses[player].get("lands", ())]
        player = row.get("house") or "".join(owners[:1])
        held = houses.get(player, {}).get("lands", ())
        if player and "land" in row and row["land"] not in held:
            yield ("houses", player, "lands"), [row["land"]]
        for key, value in row.items():
            if key in HOUSE_ITEMS:
                yield ("houses", player or row_owner(row, "house"), key), value
            elif key not in ("house", "land"):
                if "land" not in row and len(held) != 1:
                    raise PositionFault((), "which_land")
                land = ("lands", row.get("land") or held[0])
                if key not in self.rules.units:
                    yield (*land, key), value
                elif value:
                    yield (*land, "units", key), value

    def build(self, given: Mapping[str, Any], seats: Sequence[Seat], dice: Dice) -> State:
        return settling.settle(self.rules, given, seats, dice)

    def export(self, state: State) -> dict[str, Any]:
        return exporting.export(World(self.rules, state))
