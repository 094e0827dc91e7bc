"""Reads stocks and troops from a spreadsheet's CSV into a position."""

import csv
import re
from collections.abc import Iterator, Sequence
from typing import Any

from ...kernel.grammar import fold
from ...kernel.nodes import Node
from ...kernel.positions import PositionFault, Where
from ...kernel.problems import Problem, Refused, excerpt, refusal
from ...kernel.shapes import Keys, Number
from ...kernel.text import text
from .lexicon import Lexicon
from .reading import MAX_FAULTS, Position, Reader

MAX_ROWS = 2000
MAX_COLUMNS = 100
# A title and notes may stand above the header.
_HEADER_WITHIN = 10
_SEPARATOR_LINE = re.compile(r'\A"?sep=([^"\w\n ])"?[,;\t]*\n', re.IGNORECASE)
_TOTAL = re.compile(r"(grand |sub)?totals?|sum|итого|итог|всего|сумма")
_DASHES = ("-", "–", "—")
# Each cell holds text, and knows its line.
Grid = list[list[Node]]


def add_spreadsheet(position: Position, file: str, source: str, lexicon: Lexicon) -> None:
    """Raises `Refused`."""
    shape = lexicon.positions.columns(lexicon.players)
    header, *rows = _table(source, shape, lexicon)
    reader = Reader(lexicon)
    columns = _columns(header, shape, reader)
    for row in rows:
        filled = [cell for cell in row if cell.value]
        if _TOTAL.fullmatch(fold(str(filled[0].value).strip(":"))) or _texts(row) == _texts(header):
            continue
        for index, cell in enumerate(row):
            if cell.value and index not in columns:
                raise refusal("position_no_heading", line=cell.line, typed=excerpt(str(cell.value)))
        cells = {}
        for index, key in columns.items():
            if key and index < len(row) and row[index].value:
                if row[index].value not in _DASHES:
                    cells[key] = row[index]
                elif isinstance(shape.members[key], Number):
                    cells[key] = Node("0", row[index].line)
        faults = len(reader.problems)
        values = reader.read(Node(cells, filled[0].line), shape)
        if cells and len(reader.problems) == faults < MAX_FAULTS:
            try:
                for where, value in list(lexicon.positions.place_row(values, position.given)):
                    line = cells[str(where[-1])].line if where[-1] in cells else filled[0].line
                    _put(position, where, value, (file, line))
            except PositionFault as fault:
                reader.problems.append(Problem("position", {"cause": fault.cause}, filled[0].line))
    if reader.problems:
        raise Refused(reader.problems)
    position.warnings += [
        Problem(
            "position_column_unused",
            {"typed": excerpt(_texts(header)[index])},
            header[index].line,
            file,
            "warning",
        )
        for index, key in columns.items()
        if not key
    ]


def _texts(row: Sequence[Node]) -> list[str]:
    return [str(cell.value) for cell in row]


def _heading(cell: Node) -> str:
    """Without a unit after it: "Gold (coins)", «Еда, ед.»."""
    return re.split(r"[(\[,]", str(cell.value)[:100])[0].strip(" .:*")


def _columns(header: Sequence[Node], shape: Keys, reader: Reader) -> dict[int, str]:
    """The key of each column that has a heading; "" for one of the organiser's own, such as notes."""
    columns: dict[int, str] = {}
    for index, cell in enumerate(header):
        if not cell.value:
            continue
        heading, lexicon = _heading(cell), reader.lexicon
        # A slip of the pen must not pass for a column of notes, and lose its troops.
        is_meant = lexicon.find(shape, heading) or lexicon.suggest(shape, heading)
        key = reader.one_of(shape, heading, cell.line) if is_meant else ""
        if key and key in columns.values():
            raise refusal("repeated_key", line=cell.line, key=excerpt(heading))
        columns[index] = key
    return columns


def _table(source: str, shape: Keys, lexicon: Lexicon) -> Grid:
    """From the header down, by the separator and the way round in which most headings are known."""
    declared = _SEPARATOR_LINE.match(source)
    # A spreadsheet may save thousands of empty rows below the last one.
    lines = source.rstrip(",;\t \n").split("\n", MAX_ROWS)
    if len(lines) > MAX_ROWS:
        raise refusal("too_many_lines", limit=MAX_ROWS)
    if declared:
        lines[0] = ""
    best, table, failure = 1, [], None
    for delimiter in declared[1] if declared else ",;\t":
        try:
            grid = list(_rows(lines, delimiter))
        except Refused as refused:
            failure = refused
            continue
        for rows in (grid, _turned(grid) if len(grid) <= MAX_COLUMNS else []):
            for index, row in enumerate(rows[:_HEADER_WITHIN]):
                known = {key for cell in row if cell.value for key in lexicon.find(shape, _heading(cell))}
                if len(known) > best:
                    best, table = len(known), rows[index:]
    if len(table) < 2:
        known_keys = [text(f"{shape.domain(key)}.{key}") for key in shape.members]
        raise failure or refusal("position_no_header", line=1, known=known_keys[:8])
    return table


def _rows(lines: list[str], delimiter: str) -> Iterator[list[Node]]:
    reader = csv.reader(
        (f"{line}\n" for line in lines), delimiter=delimiter, skipinitialspace=True, strict=True
    )
    start = 1
    try:
        for cells in reader:
            if any(map(str.strip, cells[MAX_COLUMNS:])):
                raise refusal("position_too_wide", line=start, limit=MAX_COLUMNS)
            if any(map(str.strip, cells)):
                yield [Node(cell.strip(), start) for cell in cells[:MAX_COLUMNS]]
            start = reader.line_num + 1
    except csv.Error:
        raise refusal("position_quotes", line=start) from None


def _turned(grid: Grid) -> Grid:
    """For a sheet with a column to each house. A title in a row of its own is left out."""
    rows = [row for row in grid if any(_texts(row)[1:])]
    columns = [
        [row[index] if index < len(row) else Node("", row[0].line) for row in rows]
        for index in range(max(map(len, rows), default=0))
    ]
    return [column for column in columns if any(_texts(column))]


def _put(position: Position, where: Where, value: Any, place: tuple[str, int]) -> None:
    holder: Any = position.given
    for length, key in enumerate(where[:-1], 1):
        holder = holder.setdefault(key, {})
        position.places.setdefault(where[:length], place)
    if isinstance(value, list):
        items = holder.setdefault(where[-1], [])
        for item in value:
            position.places[(*where, len(items))] = place
            items.append(item)
    elif holder.setdefault(where[-1], value) != value:
        file, line = position.places.get(where, place)
        raise PositionFault(where, "said_otherwise", file=file, line=line, value=str(value))
    position.places.setdefault(where, place)
