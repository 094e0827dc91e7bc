"""One player's turn: the book's five phases, in order (§1)."""

from collections.abc import Callable, Mapping

from sss_pages.api import Order, Orders, text

from . import construction, diplomacy, movement, training, treaties
from .game import Game, Lapse, Turn

Phase = Mapping[str, Callable[[Turn, Order], None]]

BUYING_BACK: Phase = {"reclaim": diplomacy.reclaim}
BUILDING: Phase = {"build": construction.build}
MOVEMENT: Phase = {
    "move": movement.move,
    "split": movement.split,
    "merge": movement.merge,
    "attack": movement.attack,
    "capture": construction.capture,
    "destroy": construction.destroy,
}
RECRUITING: Phase = {
    "train": training.train,
    "hire_officer": training.hire_officer,
    "hire_wizard": training.hire_wizard,
    "reinstate": training.reinstate,
}
DIPLOMACY: Phase = {
    "parley": diplomacy.parley,
    "offer": diplomacy.offer,
    "accept": diplomacy.accept,
    "end_alliance": diplomacy.end_alliance,
}


PHASES = (BUYING_BACK, BUILDING, MOVEMENT, RECRUITING, DIPLOMACY)
RULES: Phase = {kind: rule for phase in PHASES for kind, rule in phase.items()}


def play_turn(game: Game, player: str, orders: Orders) -> None:
    turn = Turn(game, player)
    for name, value in orders.policies.items():
        setattr(game.state.policies[player], name, list(value) if isinstance(value, list) else value)
    _play(turn, orders, BUYING_BACK)
    diplomacy.settle_claims(turn)
    _play(turn, orders, BUILDING)
    movement.deal_points(turn)
    _play(turn, orders, MOVEMENT)
    _play(turn, orders, RECRUITING)
    _play(turn, orders, DIPLOMACY)
    treaties.negotiate(turn, orders)
    diplomacy.drop_offers(turn)
    training.heal(turn)
    turn.faction.next_initiative = game.dice.roll(f"initiative/{player}")


def _play(turn: Turn, orders: Orders, phase: Phase) -> None:
    """Within a phase, orders go as they were listed."""
    for order in orders.of_kind(*phase):
        turn.blow = None
        try:
            if turn.log.goes_ahead(order):
                phase[order.kind](turn, order)
        except Lapse as lapse:
            turn.log.lapsed(order, lapse.reason, **lapse.facts)
        else:
            _watch_oaths(turn, order)


def _watch_oaths(turn: Turn, order: Order) -> None:
    if turn.blow:
        victim, place = turn.blow
        turn.oaths.offend(turn.player, victim, text(f"oath.how.{order.kind}", at=place))
