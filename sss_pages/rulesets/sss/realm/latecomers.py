"""Houses founded after the start. Until its round ends, a latecomer's house is in no rule's way."""

from collections.abc import Mapping
from copy import deepcopy

from sss_pages.api import Orders

from ..core.round import play_phase
from ..core.turn import Turn
from ..model.state import House, State
from .founding import free_lands, settle


def as_at_creation(state: State, player: str) -> tuple[State, list[str]]:
    """The realm as the latecomer is shown it, and the lands that he may ask for."""
    shown = deepcopy(state)
    late = shown.latecomers.pop(player)
    shown.houses[player], shown.round, shown.event, shown.lot = House(player, late.name), 0, 0, None
    shown.initiative.append(player)
    free = free_lands(shown)
    return shown, [late.land] if late.land in free else free


def found_late_houses(turn: Turn, orders: Mapping[str, Orders]) -> None:
    """One for whom the round has left no free land waits for another."""
    state = turn.state
    for player, late in list(state.latecomers.items()):
        del state.latecomers[player]
        if not (free := free_lands(state)):
            state.latecomers[player] = late
            continue
        state.houses[player] = House(player, late.name, policies=dict(orders[player].policies))
        state.initiative.append(player)
        turn.orders[player] = list(orders[player].orders)
        if late.land in free:
            settle(turn, player, late.land)
        for phase in turn.rules.calendar.creation:
            play_phase(turn, phase, [player])
