"""Takes a forum's markup off a post, keeping each line's number."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

_LOOKS = "b|i|u|color|size|font|center|left|right|indent|quote|spoiler|code|list|ul|ol|li|url|hr"
_TAG = re.compile(
    rf"\[(?P<closes>/?)(?P<name>{_LOOKS}|s|strike|del|private|hide|\*)(?:[= ][^\[\]]{{0,200}})?\]",
    re.IGNORECASE,
)
_HTML = re.compile(r"<(/?)(b|i|u|s|p|em|strong|del|strike|code|pre|br ?/?)>", re.IGNORECASE)
# What a messenger puts before a copied message.
_STAMP = r"\[[0-9][0-9./,: -]{3,22}(?:[AP]M)?\]"
_SENDER = re.compile(rf"^(?:{_STAMP} [^:\n]{{1,40}}: ?|[^,\n]{{1,40}}, {_STAMP}$|```\w*$|```)")
# Markdown around a heading or a whole line.
_EMPHASIS = re.compile(r"([*_`]{1,3}|\|\|)(?=\S)(?:([^*_`|]{1,80}?)\1(?=:|$)|([^*_`|]{1,80}?:)\1|(.*\S)\1$)")
_CROSSED = re.compile(r"~~[^~]++~~|(?<!\S)~[^~\s][^~]*+~|\u0336")
_STRUCK = ("s", "strike", "del")
_SECRET = ("private", "hide")
_BULLET = re.compile(
    r"""\s*+(?:[-‐-―−*•·▪●◦+]+ | [#№(]?[0-9]{1,2}(?:[.)]\)?(?![0-9])|\ufe0f?\u20e3)
    | [#№][0-9]{1,2}\s(?=[A-ZА-Я]) | [a-fа-е]\)
    | (?i:ман[её]вр|приказ|действие|order|action)\s?[#№]?[0-9]{1,2}\s?[-–—:.)](?![0-9])
    | [^\w\s\x00-\x7f«“„‘№❌❎✖✗✘🚫⛔🛑]{1,4})\s*""",
    re.VERBOSE,
)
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
        """Without its list bullet, and without emphasis on its heading or on all of it."""
        words = _unstressed(self.text.strip())
        bullet = _BULLET.match(words)
        return _unstressed(words[bullet.end() if bullet else 0 :].strip())


def _unstressed(words: str) -> str:
    hashes = len(words) - len(words.lstrip("# ")) if words.startswith("#") else 0
    found = _EMPHASIS.match(words, hashes)
    return words[:hashes] + (found[2] or found[3] or found[4]) + words[found.end() :] if found else words


def plain_lines(source: str) -> list[Line]:
    """Of several blank lines in a row, only the first is kept."""
    rows = source.split("\n")
    kept = [(index + 1, row) for index, row in enumerate(rows) if row or rows[index - 1]]
    kept = [
        (number, _SENDER.sub("", _HTML.sub(_as_tag, row), 1).removesuffix("```"))
        for number, row in kept[:_MOST_LINES]
    ]
    if all(row.startswith(">") for _, row in kept if row.strip()):
        kept = [(number, row.lstrip("> ")) for number, row in kept]
    return list(_untagged(kept))


def _as_tag(found: re.Match[str]) -> str:
    return f"[{found[1]}{'s' if found[2].lower() in _STRUCK else 'b'}]"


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
        is_struck = not touched.isdisjoint(_STRUCK) or bool(_CROSSED.search(text))
        yield Line(number, text, is_struck, not touched.isdisjoint(_SECRET))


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
