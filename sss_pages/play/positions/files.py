"""A position from the texts of its files."""

from collections.abc import Mapping, Sequence

from ...kernel.dice import step_dice
from ...kernel.nodes import parse
from ...kernel.positions import PositionFault
from ...kernel.problems import Refused, excerpt, refusal
from ...kernel.ruleset import AnyRuleset, Seat
from .building import build
from .lexicon import Lexicon
from .reading import Position, Reader
from .spreadsheet import add_spreadsheet

POSITION_FORMAT = 1
_SPREADSHEETS = (".csv", ".tsv")


def read_position(texts: Mapping[str, str], ruleset: AnyRuleset, seats: Sequence[Seat]) -> Position:
    """`texts` is by file name: one YAML file, spreadsheets, or both. Raises `Refused`, with file and line."""
    lexicon, position = Lexicon(ruleset, seats), Position()
    for file in sorted(texts, key=lambda name: name.lower().endswith(_SPREADSHEETS)):
        try:
            if file.lower().endswith(_SPREADSHEETS):
                add_spreadsheet(position, file, texts[file], lexicon)
            elif position.places:
                raise refusal("position_twice")
            else:
                _read_yaml(position, file, texts[file], lexicon)
        except Refused as failure:
            raise failure.in_file(file) from None
    position.places.setdefault((), (next(iter(texts)), 0))
    try:
        build(ruleset, seats, position.given, step_dice(b"trial", 0))
    except PositionFault as fault:
        raise Refused([position.problem(fault)]) from None
    return position


def _read_yaml(position: Position, file: str, source: str, lexicon: Lexicon) -> None:
    tree = parse(source)
    if not tree.value or not isinstance(tree.value, dict):
        raise refusal("position_empty", line=tree.line)
    for key in [key for key in tree.value if key.lower() in ("format", "формат")]:
        version = tree.value.pop(key)
        if version.value != str(POSITION_FORMAT):
            raise refusal("newer_format", line=version.line, format=excerpt(str(version.value)))
    reader = Reader(lexicon)
    position.given = reader.read(tree, lexicon.shape)
    if reader.problems:
        raise Refused(sorted(reader.problems, key=lambda problem: problem.line))
    position.places = {where: (file, line if where else 0) for where, line in reader.lines.items()}
