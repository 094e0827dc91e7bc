"""Sets values in the state by their paths, and refuses a state that makes no sense."""

import copy
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from ..kernel.nodes import Node, parse
from ..kernel.paths import get_path, set_path
from ..kernel.problems import Refused, excerpt, refusal
from ..kernel.schema import read_model
from ..kernel.text import Text, text
from ..play.game import Game
from ..words.amounts import read_name
from .commands import Correct
from .entries import Entry, is_blind
from .gifts import narrators_about


def read_correction(lines: Sequence[str]) -> Correct:
    """Each line is PATH=VALUE, PATH+=NUMBER or PATH-=NUMBER."""
    changes: dict[str, Any] = {}
    additions: dict[str, int] = {}
    for line in lines:
        left, equals, value = (part.strip() for part in line.replace("−", "-").partition("="))
        path = left.rstrip("+-").strip()
        is_relative = path != left
        if not (equals and path) or (is_relative and not (value.isdecimal() and len(value) < 10)):
            raise refusal("bad_change", typed=excerpt(line))
        if path in changes or path in additions:
            raise refusal("changed_twice", path=excerpt(path))
        if is_relative:
            additions[path] = int(left[-1] + value)
        elif value.startswith("+"):
            raise refusal("ambiguous_change", path=excerpt(path), value=excerpt(value[1:]))
        else:
            changes[path] = parse(line.partition("=")[2]).plain()
    return Correct(changes=changes, additions=additions)


def correct(game: Game, entry: Entry, command: Correct) -> None:
    if is_blind(entry):  # Each refusal would answer a question about the state.
        raise refusal("blind_correction")
    saved, before, known = game.save_state(), game.state, _objections(game)
    changes = {path: _as_stored(game, entry, path, value) for path, value in command.changes.items()}
    for path, amount in command.additions.items():
        present = get_path(saved, path)
        if type(present) is not int:
            raise refusal("no_such_path" if present is None else "not_a_number", path=excerpt(path))
        changes[path] = present + amount
    for path, value in changes.items():
        try:
            set_path(saved, path, copy.deepcopy(value))
        except KeyError:
            raise refusal("no_such_path", path=excerpt(path)) from None
    game.state = read_model(Node(None), game.ruleset.state_type, saved)
    if game.state == before:
        raise refusal("nothing_changed")
    if new := [objection for objection in _objections(game) if objection not in known]:
        raise refusal("unplayable_state", cause=new[0])
    try_out(game)


def try_out(game: Game) -> None:
    """A state can have the right types and still name a land that does not exist; it must be playable."""
    try:
        game.rehearse()
    except Refused:
        raise
    except KeyError as failure:
        cause = text("problem.cause.unknown_id", id=excerpt(str(failure).strip("'")))
        raise refusal("unplayable_state", cause=cause) from None
    except Exception:
        raise refusal("unplayable_state") from None


def _as_stored(game: Game, entry: Entry, path: str, value: Any) -> Any:
    """A random event may be given by its name."""
    powers = game.ruleset.master_powers()
    is_word = isinstance(value, str) and not value.isdecimal()
    if not (is_word and powers and powers.events() and powers.stored_event(path, powers.events()[0])):
        return value
    return powers.stored_event(path, read_name(value, "omen", powers.events(), narrators_about(game, entry)))


def _objections(game: Game) -> list[Text]:
    powers = game.ruleset.master_powers()
    found = list(powers.objections(game.state)) if powers else []
    with suppress(Exception):  # A state that cannot even be checked fails when it is tried out.
        for fault in game.ruleset.faults(game.state, game.state, []):
            found.append(text("problem.cause.invariant", fault=fault))
    return found
