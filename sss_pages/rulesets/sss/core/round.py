"""Plays a step: the phases in order, and in each the lords by initiative."""

from collections.abc import Callable, Sequence

from sss_pages.api import Order

from .ledger import report_ledger
from .phases import Phase
from .turn import Turn


def play(turn: Turn, seat_latecomers: Callable[[], None]) -> None:
    state, calendar = turn.state, turn.rules.calendar
    for phase in calendar.round if state.round else calendar.creation:
        play_phase(turn, phase)
    if state.outcome is None:
        if state.round:
            state.initiative = [*state.initiative[1:], state.initiative[0]]
        seat_latecomers()
        state.round += 1
        play_phase(turn, calendar.daybreak)
    report_ledger(turn)


def play_phase(turn: Turn, phase: Phase, only: Sequence[str] = ()) -> None:
    kinds = turn.rules.calendar.due(phase, turn.round)
    # Taken first, since the phase of plans goes on to replace the lists.
    due: dict[str, list[Order]] = {}
    for player, listed in turn.orders.items() if kinds else ():
        for order in listed:
            if order.kind in kinds:
                due.setdefault(player, []).append(order)
    for action in phase.first:
        action(turn)
    for player in (only or list(turn.state.initiative)) if due or phase.each_lord else ():
        for lords_action in phase.each_lord:
            lords_action(turn, player)
        for order in due.get(player, ()):
            carry_out(turn, order)


def carry_out(turn: Turn, order: Order) -> None:
    log, land = turn.log, order.args.get("land")
    if order in log.fates and log.fates[order].status == "lapsed":
        return
    if not log.goes_ahead(order):
        return
    if land is not None and turn.lands[land].owner != order.player:
        log.lapsed(order, "not_your_land", land=land)
    elif land is None and turn.round and not turn.lands_of(order.player):
        log.lapsed(order, "landless")
    else:
        logged = len(log.events)
        turn.rules.orders[order.kind].run(turn, order)
        turn.credit(order, logged)
        if order not in log.fates:
            log.done(order)
