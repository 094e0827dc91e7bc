"""The game that a position describes."""

import copy
from collections.abc import Mapping, Sequence
from typing import Any

from ...kernel.dice import Dice
from ...kernel.events import Event, Log
from ...kernel.paths import set_path
from ...kernel.positions import Given, PositionFault
from ...kernel.problems import Refused, excerpt
from ...kernel.ruleset import AnyRuleset, Seat, Step
from ...kernel.schema import load
from ...kernel.views import table
from ..game import Game
from .lexicon import SET, Lexicon, positions_of
from .reading import Position
from .wording import in_words


def move_in(ruleset: AnyRuleset, seats: Sequence[Seat], given: Given, dice: Dice) -> tuple[Game, list[Event]]:
    """In place of a game's own beginning. Its events close the round before the position's."""
    try:
        game = build(ruleset, seats, given, dice)
    except PositionFault as fault:
        raise Refused([Position().problem(fault)]) from None
    log = Log(game.step().round - 1)
    log.public("moved_in", next=game.step().round)
    log.hidden("position")["details"] = [table([], in_words(Lexicon(ruleset, seats).shape, given))]
    return game, log.events


def build(ruleset: AnyRuleset, seats: Sequence[Seat], given: Given, dice: Dice) -> Game:
    """Raises `PositionFault` unless the game can be played on."""
    own = {key: copy.deepcopy(value) for key, value in given.items() if key != SET}
    game = Game(ruleset, seats, positions_of(ruleset).build(own, seats, dice))
    where = (SET,) if given.get(SET) else ()
    if where:
        game.state = _with_values(game, given[SET])
    try:
        step = game.step()
        broken = list(ruleset.faults(game.state, game.state, [])) if isinstance(step, Step) else []
        if not broken:
            game.rehearse()
    except Exception:  # A state can have the right types and still name a land that does not exist.
        raise PositionFault(where, "unplayable") from None
    if broken:
        raise PositionFault(where, "against_the_rules", rule=broken[0])
    if not isinstance(step, Step) or not step.round or step.awaiting.keys() - {seat.id for seat in seats}:
        raise PositionFault(where, "unplayable")
    return game


def _with_values(game: Game, values: Mapping[str, Any]) -> Any:
    saved = game.save_state()
    for path, value in values.items():
        try:
            set_path(saved, path, copy.deepcopy(value))
        except KeyError:
            raise PositionFault((SET, path), "no_such_path", path=excerpt(path)) from None
    try:
        return load(saved, game.ruleset.state_type)
    except ValueError:
        raise PositionFault((SET,), "unplayable") from None
