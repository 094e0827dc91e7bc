"""Takes a forum's markup off a post, keeping each line's number."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

_LOOKS = "b|i|u|color|size|font|center|left|right|indent|quote|spoiler|code|list|ul|ol|li|url|hr"
_TAG = re.compile(
    rf"\[(?P<closes>/?)(?P<name>{_LOOKS}|s|strike|del|private|hide|\*)(?:[= ][^\[\]]{{0,200}})?\]",
    re.IGNORECASE,
)
_STRUCK = ("s", "strike", "del")
_SECRET = ("private", "hide")
_BULLET = re.compile(r"\s*(?:[-‐-―−*•·▪●◦+]+|[0-9]{1,2}[.)](?![0-9]))\s*")
_MOST_JOINED = 40
# More than the reader's effort allows, so that it is the reader who says that a text is too long.
_MOST_LINES = 2000


@dataclass(slots=True)
class Line:
    number: int
    text: str
    # Some of it is crossed out, so what the author meant by the rest is not known.
    struck: bool = False
    # Some of it is inside a tag that a forum hides from other readers.
    secret: bool = False

    @property
    def bare(self) -> str:
        """Without its list bullet."""
        bullet = _BULLET.match(self.text)
        return self.text[bullet.end() if bullet else 0 :].strip()


def plain_lines(source: str) -> list[Line]:
    """Of several blank lines in a row, only the first is kept."""
    rows = source.split("\n")
    kept = [(index + 1, row) for index, row in enumerate(rows) if row or rows[index - 1]]
    return list(_untagged(kept[:_MOST_LINES]))


def _untagged(rows: list[tuple[int, str]]) -> Iterator[Line]:
    inside: set[str] = set()
    for number, row in rows:
        touched: set[str] = set()
        pieces = []
        position = 0
        for tag in [*_TAG.finditer(row), None]:
            piece = row[position : tag.start() if tag else None]
            pieces.append(piece)
            if piece.strip():
                touched |= inside
            if tag:
                position = tag.end()
                (inside.discard if tag["closes"] else inside.add)(tag["name"].lower())
        text = "".join(pieces).rstrip()
        yield Line(number, text, not touched.isdisjoint(_STRUCK), not touched.isdisjoint(_SECRET))


def continued(lines: list[Line], first: int) -> list[Line]:
    """A line, with the indented lines after it if they close a bracket that it left open."""
    depth = 0
    for index in range(first, min(first + _MOST_JOINED, len(lines))):
        text = lines[index].text if index > first else lines[index].bare
        if index > first and not text.startswith((" ", "\t", ")")):
            break
        depth += text.count("(") - text.count(")")
        if depth <= 0:
            return lines[first : index + 1]
    return [lines[first]]
