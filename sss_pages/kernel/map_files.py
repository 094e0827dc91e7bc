"""Maps that the product writes for the organiser: generated ones, and the map maker's."""

import random
from collections.abc import Mapping
from typing import Any

from .glossary import Glossary
from .house_rules import shape_of
from .map_pins import PICTURE_KEYS
from .nodes import dump, node_of, parse_trusted
from .problems import refusal
from .ruleset import AnyRuleset
from .russian_keys import in_russian
from .schema import read_model, save
from .text import Lang


def generates_maps(ruleset: AnyRuleset) -> bool:
    return ruleset.generated_map(ruleset.players[0], random.Random(0)) is not None


def generate_map(ruleset: AnyRuleset, players: int, seed: str) -> dict[str, Any]:
    """As map.yaml would have it. Raises `Refused`."""
    if players not in ruleset.players:
        raise refusal("map_players", least=ruleset.players[0], most=ruleset.players[-1])
    made = ruleset.generated_map(players, random.Random(f"map/{players}/{seed}"))
    if made is None:
        raise refusal("map_not_generated")
    rest = {key: value for key, value in parse_trusted(ruleset.map_file).items() if key not in made}
    return {**made, **rest}


def map_text(game: type[AnyRuleset], chart: Mapping[str, Any], lang: Lang, picture: str = "") -> str:
    """With its keys in that language, and without what goes unsaid. Raises `Refused` for the wrong shape."""
    plain = _names_first(save(read_model(node_of(chart), game.map_type), game.map_type, defaults=False))
    if lang == "ru":
        plain = in_russian(plain, shape_of(game.map_type), Glossary(game.word_folders))
    members = ({PICTURE_KEYS[lang]: picture} if picture else {}) | plain
    return "".join(dump({key: value}, block=_takes_lines(value)) for key, value in members.items())


def _names_first(data: Any) -> Any:
    if not isinstance(data, dict):
        return [*map(_names_first, data)] if isinstance(data, list) else data
    return {key: _names_first(data[key]) for key in sorted(data, key=lambda key: key not in ("id", "name"))}


def _takes_lines(value: Any) -> bool:
    """A scalar, or rows of hexes."""
    rows = value if isinstance(value, list) else ()
    return not isinstance(value, dict | list) or any(isinstance(row, str) and " " in row for row in rows)
