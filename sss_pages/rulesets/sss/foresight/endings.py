"""How an attack or a raid ended in a trial."""

from collections.abc import Sequence

from sss_pages.api import Dice, Event, Log, Order, Text, text

from ..core.ambushes import AMBUSH
from ..core.rules import Rules
from ..core.turn import Turn
from ..model.state import State
from ..realm.treaties import note_holders
from ..war.marches import AIMS, advance_marches, note_marches

_RAIDS = ("raid", "sea_raid", "deep_raid", "slave_hunt", "wild_raid")
# The first that is among the lord's events at the target decides: (ending, whether it is good, events).
_ENDINGS = (
    ("taken", True, ("annexation", "conquest")),
    ("besieged", True, ("siege_began",)),
    ("reinforced", True, ("siege_reinforced",)),
    ("plundered", True, _RAIDS),
    ("burnt", True, ("forest_burnt",)),
    ("destroyed", False, ("battle_lost",)),
    ("fled", False, ("battle_fled",)),
    ("repelled", False, ("battle_drawn", "landing_repelled", "blockade_held", "relief_failed", "walls_held")),
    ("repelled", False, ("assault_failed", "tunnel_failed", "breakout_failed", "fire_put_out")),
    ("ambushed", False, ("ambush_held", "barbarians_held", "raid_met_at_sea")),
    ("won", True, ("relief_won", "breakout_won", "sea_battle_won", "assault_won", "tunnel_won")),
    ("lost", False, ("sea_battle_lost",)),
    ("undecided", False, ("sea_battle_broken_off",)),
    ("bogged", False, ("ground_toll",)),
)
_FIGHTS = ("assault", "tunnel_assault", "breakout", "sea_sally", "attack_fleet", "arson")


def ending(
    rules: Rules, order: Order, events: Sequence[Event], state: State, dice: Dice
) -> tuple[Text, bool] | None:
    if AIMS.get(order.kind, "support") == "support" and order.kind not in _FIGHTS:
        return None
    place = order.get("target") or order.get("sea") or order.get("land")
    arrival = _arrival(rules, order, state, dice) if order.kind in AIMS else None
    kinds = {
        event["kind"]
        for event in (events if arrival is None else arrival)
        if event["data"].get("house") == order.player and event["data"].get("target") == place
    }
    for name, is_good, signs in _ENDINGS:
        if kinds.intersection(signs):
            told = text(f"prospect.ending.{name}")
            return (told if arrival is None else text("prospect.on_arrival", ending=told)), is_good
    return None


def _arrival(rules: Rules, order: Order, state: State, dice: Dice) -> list[Event] | None:
    """For an army that is still on its way: what would happen if it arrived now."""
    marches, aimed = state.war.marches, (order.player, AIMS[order.kind], order["target"])
    posts = [post for post, march in marches.items() if (march.owner, march.aim, march.target) == aimed]
    if not posts:
        return None
    mission = marches.pop(posts[-1])
    mission.sea_left, mission.land_left = 0, 1
    state.war.marches = {posts[-1]: mission}
    turn = Turn(rules, state, {player: [] for player in state.initiative}, dice, Log(state.round))
    land = state.lands.get(mission.target)
    if land and land.owner and dice.closed.roll(f"wary/{land.id}", 2) == 1:
        turn.assign(turn.garrison(land), AMBUSH)
    note_holders(turn)
    note_marches(turn)
    advance_marches(turn, order.player)
    state.war.marches |= marches
    return turn.log.events
