"""Reads a roster from a spreadsheet's CSV into the orders that it stands for."""

import csv
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial

from sss_pages.api import (
    Field,
    Menu,
    Node,
    OrderKind,
    Problem,
    Vocabulary,
    all_fields,
    excerpt,
    fold,
    read_flag,
    refusal,
    text,
)

_DELIMITERS = ",;\t|"
_NEEDED = ("name", "slot", "price")
# Titles and notes may stand above the header.
_HEADER_WITHIN = 30
_MOST_COLUMNS = 100
_LONGEST_HEADING = 100
_MOST_LINES = 30_000
# Far more than the orders that one file may hold, with a heading above each.
_MOST_ROWS = 1000
_SEPARATOR_LINE = re.compile(r'\A\s*"?sep=([^"\w\n ])"?[,;\t]*\n', re.IGNORECASE)
_TOTAL = re.compile(r"(grand |sub)?totals?|sum|итого|итог|всего|сумма")
_UNITS = re.compile(r"(pts?|points?|pcs|оч(к[оаи]|ков)?|шт)\.?$", re.IGNORECASE)
# Digits, perhaps grouped by spaces, and a fraction of one or two zeros.
_WHOLE = re.compile(r"\+?(\d{1,3}(?:[ '’]\d{3})+|\d+)(?:[.,]0{1,2})?")
# How spreadsheets and their users tick a box.
_TICKS = {**dict.fromkeys(("истина", "x", "х", "+", "1"), "yes"), "ложь": "no", "0": "no"}
# As army builders print a squad: "Rifles [150pts]", "Rifles (150 points)", "Rifles [8 PL, 150pts]".
_SQUAD_TOTAL = re.compile(r"[\[(,] ?\d{1,5} ?(?:pts?|points|очк\w{1,2})\.?[\])](?:[ +]{0,4}$|:)", re.I | re.M)
_NOTHING = ("", "-", "–", "—")


@dataclass(frozen=True, slots=True)
class Row:
    line: int
    cells: Sequence[str]


def read_roster(source: str, menu: Menu, vocabulary: Vocabulary, problems: list[Problem]) -> Node | None:
    """None unless the text has a row of column names. Raises `Refused` if it cannot be read further."""
    kinds = {kind.id: kind for kind in menu.orders}
    if "unit" not in kinds:
        return None
    fields = {
        field.id: field for kind in menu.orders for field in all_fields(kind.fields) if not field.fields
    }
    delimiters = _DELIMITERS
    if declared := _SEPARATOR_LINE.match(source):
        delimiters = declared[1]
    # A spreadsheet may save thousands of empty rows below the last one.
    lines = source.rstrip(f"{delimiters} \n").split("\n", _MOST_LINES)
    if len(lines) > _MOST_LINES:
        raise refusal("too_many_lines", limit=_MOST_LINES)
    column = cache(partial(_column, fields=fields, vocabulary=vocabulary))
    for delimiter in delimiters:
        rows, broken_line = _rows([f"{line}\n" for line in lines], delimiter)
        for index, header in enumerate(rows[:_HEADER_WITHIN]):
            columns = [column(cell[:_LONGEST_HEADING]) for cell in header.cells[:_MOST_COLUMNS]]
            if len(set(columns) & set(_NEEDED)) < 2:
                continue
            if broken_line:
                raise refusal("roster_quotes", line=broken_line)
            if len(rows) > _MOST_ROWS:
                raise refusal("too_many_lines", limit=_MOST_ROWS)
            _check_header(header, columns, problems)
            table = _Table(kinds, vocabulary, header, columns, problems)
            orders = [order for row in rows[index + 1 :] if (order := table.order(row))]
            if not orders and all(problem.severity != "error" for problem in problems):
                raise refusal("roster_empty", line=header.line)
            return Node({"orders": Node(orders, header.line)}, header.line)
    if squad := _SQUAD_TOTAL.search(source):
        raise refusal("roster_army_list", line=source.count("\n", 0, squad.start()) + 1)
    return None


def _rows(lines: list[str], delimiter: str) -> tuple[list[Row], int]:
    """The rows that are not blank, and the line at which a quote left open stopped the reading, or 0."""
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    rows, start = [], 1
    try:
        for cells in reader:
            if reader.line_num > start:
                # Only strict reading tells a cell of several lines from an open quote that swallows rows.
                span = lines[start - 1 : reader.line_num]
                next(csv.reader(span, delimiter=delimiter, skipinitialspace=True, strict=True))
            if "".join(cells).strip():
                rows.append(Row(start, list(map(str.strip, cells))))
            if len(rows) > _MOST_ROWS:
                break
            start = reader.line_num + 1
    except csv.Error:
        return rows, start
    return rows, 0


def _column(heading: str, fields: Mapping[str, Field], vocabulary: Vocabulary) -> str:
    """The field that a heading names, with or without a unit after it: "Price (pts)", «Цена, оч.»."""
    for typed in (heading, re.split(r"[(\[,]", heading)[0]):
        name = typed.strip(" .:*")
        is_known = fold(name).replace(" ", "_") in fields or vocabulary.find("field", name)  # The quick test.
        if is_known and len(found := vocabulary.find_field(list(fields.values()), name)) == 1:
            return found[0].id
    return ""


def _check_header(header: Row, columns: Sequence[str], problems: list[Problem]) -> None:
    if missing := [
        text(f"field.{'army_slot' if one == 'slot' else one}") for one in _NEEDED if one not in columns
    ]:
        raise refusal("roster_columns", line=header.line, missing=missing)
    for index, (heading, column) in enumerate(zip(header.cells, columns, strict=False)):
        if column and column in columns[:index]:
            raise refusal("roster_column_twice", line=header.line, heading=excerpt(heading))
        if heading and not column:
            problems.append(
                Problem(
                    "roster_column_unused", {"heading": excerpt(heading)}, header.line, severity="warning"
                )
            )


@dataclass
class _Table:
    kinds: Mapping[str, OrderKind]
    vocabulary: Vocabulary
    header: Row
    columns: Sequence[str]
    problems: list[Problem]

    def __post_init__(self) -> None:
        self._warned: set[str] = set()

    def order(self, row: Row) -> Node | None:
        if any(row.cells[len(self.columns) :]):
            raise refusal("roster_row_too_long", line=row.line)
        cells = {
            column: cell
            for column, cell in zip(self.columns, row.cells, strict=False)
            if column and cell not in _NOTHING
        }
        if self._is_decoration(row, cells):
            return None
        kind = next(
            (one for one in self.vocabulary.find("order", cells.get("slot", "")) if one != "unit"), "unit"
        )
        fields = self.kinds[kind].fields
        values = self._values(fields, cells, row.line)
        if kind == "hero" and _number(cells.get("count", "1")) != "1":
            raise refusal("roster_one_hero", line=row.line)
        needed = [field for field in fields if field.default is None and not field.optional]
        if empty := [text(field.word) for field in needed if field.id not in values]:
            self.problems.append(Problem("roster_cells_empty", {"columns": empty}, row.line))
            return None
        if kind == "unit":
            self._warn_of_unused(row, cells, fields)
        return Node({kind: Node(values, row.line)}, row.line)

    def _warn_of_unused(self, row: Row, cells: Mapping[str, str], fields: Sequence[Field]) -> None:
        """Once for each column, since some people fill one from top to bottom."""
        used = {field.id for field in all_fields(fields)}
        for heading, column in zip(self.header.cells, self.columns, strict=False):
            if column in cells and column not in used and column not in self._warned:
                self._warned.add(column)
                facts = {"heading": excerpt(heading)}
                self.problems.append(Problem("roster_cell_unused", facts, row.line, severity="warning"))

    def _is_decoration(self, row: Row, cells: Mapping[str, str]) -> bool:
        """The header again, a row of totals, or a heading or note in a cell of its own."""
        if row.cells == self.header.cells:
            return True
        filled = [cell for cell in row.cells if cell]
        if _TOTAL.fullmatch(fold(filled[0].strip(":"))) and not self.vocabulary.find(
            "slot", cells.get("slot", "")
        ):
            return True
        if len(filled) > 1 and cells:
            return False
        self.problems.append(
            Problem("roster_row_unused", {"text": excerpt(filled[0])}, row.line, severity="warning")
        )
        return True

    def _values(self, fields: Sequence[Field], cells: Mapping[str, str], line: int) -> dict[str, Node]:
        values = {}
        for field in fields:
            if field.fields and (inner := self._values(field.fields, cells, line)):
                values[field.id] = Node(inner, line)
            elif field.id in cells:
                values[field.id] = Node(_typed(field, cells[field.id]), line)
        return values


def _typed(field: Field, cell: str) -> str:
    if field.type == "number":
        return _number(cell)
    if field.type == "flag" and read_flag(cell) is None:
        return _TICKS.get(cell.lower(), cell)
    return cell


def _number(cell: str) -> str:
    """The digits of what is plainly a whole number. "12,5" and "1,250" go on as typed, to be refused."""
    found = _WHOLE.fullmatch(_UNITS.sub("", cell.lstrip("'")).rstrip())
    return re.sub(r"\D", "", found[1]) if found else cell
