"""A running campaign as a position file."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from sss_pages.api import Dice, Names, PositionFault, Positions, Seat, shapes
from sss_pages.rulesets.shared.positions import row_owner, unlike

from .model import Commander, Rules, State
from .sheets import plot_names

_COUNTS = ("points", "wins", "losses", "captures")
_FLAGS = ("barricade", "fatigued", "fought", "helped")


class Moving(Positions[State]):
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._plot = shapes.ids("plot", rules.atlas.regions)

    def names(self) -> Names:
        return plot_names(self.rules)

    def _commander(self) -> dict[str, shapes.Shape]:
        return {
            "faction": shapes.ids("team", self.rules.homes),
            "at": self._plot,
            **dict.fromkeys(_COUNTS, shapes.Number()),
            **dict.fromkeys(_FLAGS, shapes.Flag()),
        }

    def shape(self, players: shapes.Id) -> shapes.Keys:
        commander = shapes.Keys({**self._commander(), "holds": shapes.ListOf(self._plot)})
        return shapes.Keys(
            {
                "day": shapes.Number(1, self.rules.tables.round_limit),
                "turn": shapes.Number(0, len(players.choices) - 1),
                "players": shapes.Table(players, commander),
                "owners": shapes.Table(self._plot, players),
            }
        )

    def columns(self, players: shapes.Id) -> shapes.Keys:
        return shapes.Keys({"player": players, **self._commander(), "holds": shapes.ListOf(self._plot)})

    def place_row(
        self, row: Mapping[str, Any], given: Mapping[str, Any]
    ) -> Iterator[tuple[tuple[str, ...], Any]]:
        player = row_owner(row)
        return ((("players", player, key), value) for key, value in row.items() if key != "player")

    def build(self, given: Mapping[str, Any], seats: Sequence[Seat], dice: Dice) -> State:
        listed, homes = given.get("players", {}), self.rules.homes
        state = State(
            players={seat.id: Commander() for seat in seats},
            phase="move",
            day=given.get("day", 1),
            turn=given.get("turn", 0),
            owners=dict(given.get("owners", {})),
        )
        unlisted = [player for player in state.players if player not in listed]
        state.order = [*listed, *dice.open.shuffled("initiative", unlisted)]
        for player, facts in listed.items():
            for index, plot in enumerate(facts.pop("holds", ())):
                if state.owners.setdefault(plot, player) != player:
                    where = ("players", player, "holds", index)
                    raise PositionFault(where, "plot_taken", plot=plot, player=state.owners[plot])
            state.players[player] = Commander(**facts)
        for player in state.order:
            commander = state.players[player]
            if not commander.faction:
                fewest = min(len(state.team(faction)) for faction in homes)
                smallest = [faction for faction in homes if len(state.team(faction)) == fewest]
                commander.faction = dice.open.pick(f"faction/{player}", smallest)
            commander.at = commander.at or homes[commander.faction]
            state.owners.setdefault(homes[commander.faction], player)
        if len({commander.faction for commander in state.players.values()}) < 2:
            raise PositionFault(("players",), "one_faction")
        for player in reversed(state.order):
            if enemies := state.enemies_in(player, plot := state.players[player].at):
                raise PositionFault(
                    ("players", player, "at"), "enemies_together", plot=plot, player=enemies[0]
                )
        return state

    def export(self, state: State) -> dict[str, Any]:
        players = {
            player: {
                **unlike(state.players[player], Commander(), self._commander()),
                "holds": [plot for plot, owner in state.owners.items() if owner == player],
            }
            for player in state.order
        }
        return {"day": state.day, "turn": state.turn, "players": players}
