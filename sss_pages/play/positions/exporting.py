"""A game in play, written out as a position file."""

import json
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from typing import Any

from ...kernel.dice import step_dice
from ...kernel.nodes import dump_inline
from ...kernel.problems import refusal
from ...kernel.ruleset import Step
from ...kernel.schema import save
from ...kernel.shapes import Id, Keys, ListOf, Shape, Table
from ...kernel.text import Lang
from ..game import Game
from .files import POSITION_FORMAT
from .lexicon import SET, Lexicon
from .wording import option_for

_WIDTH = 110


def export_position(game: Game, lang: Lang) -> str:
    """Raises `Refused` before the first round and after the last."""
    step = game.step()
    if not isinstance(step, Step) or not step.round:
        raise refusal("position_not_in_play")
    lexicon = Lexicon(game.ruleset, game.seats)
    positions, say = lexicon.positions, lexicon.narrators[lang]
    given = positions.export(game.copy().state)
    rebuilt = positions.build(json.loads(json.dumps(given)), game.seats, step_dice(b"trial", 0))
    missed = dict(
        _differences(game.save_state(), save(rebuilt, game.ruleset.state_type), positions.incidental)
    )
    lines = [f"# {say('position.file.secret')}", f"format: {POSITION_FORMAT}"]
    lines += _lines(_spelt(lexicon.shape, given, lexicon, lang), "")
    if missed:
        lines += [f"# {say('position.file.set')}", f"{lexicon.spell(lexicon.shape, SET, lang)}:"]
        lines += [
            f"  {dump_inline(path)}: {json.dumps(value, ensure_ascii=False)}"
            for path, value in missed.items()
        ]
    return "\n".join(lines) + "\n"


def _differences(
    wanted: Any, found: Any, incidental: Sequence[str], path: str = ""
) -> Iterator[tuple[str, Any]]:
    if wanted == found or any(fnmatchcase(path, pattern) for pattern in incidental):
        return
    both = isinstance(wanted, dict) and isinstance(found, dict)
    if both and found and found.keys() <= wanted.keys() and not any("." in key for key in wanted):
        for key, value in wanted.items():
            yield from _differences(value, found.get(key, ...), incidental, f"{path}.{key}".lstrip("."))
    else:
        yield path, wanted


def _spelt(shape: Shape, value: Any, lexicon: Lexicon, lang: Lang) -> Any:
    def inner(member: Shape, item: Any) -> Any:
        return _spelt(member, item, lexicon, lang)

    match shape := option_for(shape, value):
        case Id():
            return lexicon.spell(shape, value, lang)
        case ListOf():
            return [inner(shape.item, item) for item in value]
        case Table():
            return {inner(shape.key, key): inner(shape.value, item) for key, item in value.items()}
        case Keys():
            return {
                lexicon.spell(shape, key, lang): inner(shape.members[key], item)
                for key, item in value.items()
            }
    return value


def _lines(data: dict[str, Any], indent: str) -> Iterator[str]:
    """Each value on its key's line if it fits there."""
    for key, value in data.items():
        start = f"{indent}{dump_inline(key)}:"
        line = f"{start} {dump_inline(value)}"
        if len(line) <= _WIDTH or not isinstance(value, dict | list):
            yield line
        elif isinstance(value, dict):
            yield start
            yield from _lines(value, f"{indent}  ")
        else:
            yield start
            yield from (f"{indent}  - {dump_inline(item)}" for item in value)
