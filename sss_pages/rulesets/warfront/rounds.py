"""The sequence of a round. A part that waits on nobody is played within the step before it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from sss_pages.api import Dice, Ending, Order, Orders, Seat, Step, refusal, text
from sss_pages.rulesets.shared.tabletop.reports import correction_slot

from . import economy, roster, supplies
from .actions import ACTIONS, Wave
from .diplomacy import negotiate, open_relations
from .outcomes import settle_battles
from .reports import hear_reports
from .scenario import Rules
from .state import Action, Army, Command, Holding, State, Theatre, Turn
from .summary import end_if_one_is_left, sum_up
from .treaties import oaths_of


def fresh_provinces(rules: Rules) -> dict[str, Holding]:
    return {
        key: Holding(province.resource, building=bool(province.building), neutral_army=province.neutral_army)
        for key, province in rules.map.provinces.items()
    }


def deal(rules: Rules, seats: Sequence[Seat], dice: Dice) -> State:
    """Hands out bases and secret missions."""
    named = {player for opening in rules.map.relations for player in opening.players}
    if strangers := sorted(named - {seat.id for seat in seats}):
        raise refusal("unknown_player_in_map", player=strangers[0])
    state = State(armies={}, provinces=fresh_provinces(rules), commands={})
    bases = dice.open.shuffled("bases", rules.map.bases[: len(seats)])
    missions = dice.closed.shuffled("missions", rules.map.missions)
    for index, (seat, base) in enumerate(zip(seats, bases, strict=True)):
        mission = missions[index % len(missions)]
        hold = list(mission.hold)
        if mission.enemy_base:
            hold.append(dice.closed.pick(f"missions/{seat.id}", [other for other in bases if other != base]))
        state.armies[seat.id] = Army(seat.name, base, base, began_at=base)
        state.commands[seat.id] = Command(replace(mission, hold=hold, enemy_base=False))
        state.provinces[base].owner, state.provinces[base].neutral_army = seat.id, False
    return state


def slot_of(round: int, part: str) -> str:
    return f"round-{round:02}-{part}"


def current_slot(theatre: Theatre) -> str:
    part = f"battles-{theatre.wave}" if theatre.phase == "battles" else theatre.phase
    slot = "muster" if theatre.phase == "muster" else slot_of(theatre.round, part)
    return correction_slot(slot) if theatre.correcting else slot


def next_step(rules: Rules, state: State) -> Step | Ending:
    if state.phase == "over":
        return Ending(state.round, state.winners, state.ending)
    awaited, ahead = state.living, ""
    if state.phase == "muster":
        awaited = [player for player, army in state.armies.items() if not army.name]
    elif state.phase in ("battles", "sabotage"):
        awaited = [player for player in state.armies if state.to_report(player)]
    if state.phase == "battles":
        ahead = slot_of(state.round, "raids")
    elif state.phase in ("raids", "sabotage"):
        ahead = slot_of(state.round, "purchases")
    elif state.phase == "purchases" and state.round < rules.tables.round_limit:
        ahead = slot_of(state.round + 1, "orders")
    return Step(
        state.round,
        text(f"warfront.step.{state.phase}", round=state.round, wave=state.wave, correcting=state.correcting),
        dict.fromkeys(awaited, current_slot(state)),
        {player: [ahead] for player in state.living if ahead},
        optional=state.phase in ("raids", "purchases"),
    )


def resolve(turn: Turn, orders: Mapping[str, Orders]) -> None:
    state = turn.state
    for player, given in orders.items():
        command = state.commands[player]
        command.cancel_injuries = given.policies.get("cancel_injuries", command.cancel_injuries)
    if state.phase == "muster":
        _muster(turn, orders)
    elif state.phase == "orders":
        _orders(turn, orders)
    elif state.phase == "raids":
        economy.raid(turn, orders)
        state.phase = "sabotage"
        if not _battles_wait(state):
            _income(turn)
    elif state.phase == "purchases":
        supplies.purchase(turn, orders)
        sum_up(turn, orders)
        if not state.ending:
            _begin_round(state)
    else:
        _reports(turn, orders)
    oaths_of(turn).close_step(state.living, state.round)


def _muster(turn: Turn, orders: Mapping[str, Orders]) -> None:
    state = turn.state
    roster.muster(turn, orders)
    state.correcting = not all(army.name for army in state.armies.values())
    if not state.correcting:
        open_relations(turn.rules, state)
        _begin_round(state)


def _begin_round(state: State) -> None:
    state.round, state.phase, state.wave = state.round + 1, "orders", 0
    for army in state.armies.values():
        army.began_at, army.stirred = army.at, False


def _orders(turn: Turn, orders: Mapping[str, Orders]) -> None:
    state = turn.state
    state.battles = []
    negotiate(turn, orders)
    supplies.regroup(turn, orders)
    declared = {player: given.of_kind(*ACTIONS) for player, given in orders.items()}
    for player, actions in declared.items():
        state.commands[player].actions = [Action(one.kind, one.get("province", "")) for one in actions]
        for order in actions:
            turn.log.done(order, "next_wave")
    _play_waves(turn, declared)


def _play_waves(turn: Turn, declared: Mapping[str, Sequence[Order]]) -> None:
    """Plays on until a wave has battles to wait for."""
    state = turn.state
    while not end_if_one_is_left(state):
        if state.wave == turn.rules.tables.actions:
            state.phase = "raids"
            return
        state.phase, state.wave = "battles", state.wave + 1
        index = state.wave - 1
        Wave(
            turn, {player: orders[index] for player, orders in declared.items() if index < len(orders)}
        ).play()
        if _battles_wait(state):
            return
        settle_battles(turn)


def _battles_wait(state: State) -> bool:
    return any(battle.awaited for battle in state.battles)


def _reports(turn: Turn, orders: Mapping[str, Orders]) -> None:
    state = turn.state
    hear_reports(turn, orders)
    state.correcting = _battles_wait(state)
    if state.correcting:
        return
    settle_battles(turn)
    if state.phase == "battles":
        _play_waves(turn, {})
    else:
        _income(turn)


def _income(turn: Turn) -> None:
    economy.collect(turn)
    turn.state.phase = "purchases"
