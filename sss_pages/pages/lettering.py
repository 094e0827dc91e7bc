"""Fits names into drawings, where no browser will wrap them."""

import unicodedata
from functools import cache

from markupsafe import escape


@cache
def _width(letter: str) -> float:
    """A generous estimate, in ems."""
    if unicodedata.east_asian_width(letter) in "WF":
        return 1.05
    if letter in " .,'’-ijlIt1":
        return 0.31
    if letter in "MWЖМШЩЮЫФ":
        return 1.1
    if letter in "mwжмшщюыф":
        return 0.84
    return 0.7 if letter.isupper() else 0.53


def width_of(line: str) -> float:
    return sum(map(_width, line))


def clipped(line: str, ems: float) -> str:
    if width_of(line) <= ems:
        return line
    while line and width_of(line) > ems - 0.8:
        line = line[:-1]
    return line.rstrip() + "…"


def wrapped(name: str, ems: float) -> list[str]:
    """One line, or the two most even ones."""
    words = name.split()
    if width_of(name) <= ems or len(words) < 2:
        return [clipped(name, ems)]
    splits = [(" ".join(words[:cut]), " ".join(words[cut:])) for cut in range(1, len(words))]
    return [clipped(line, ems) for line in min(splits, key=lambda pair: max(map(width_of, pair)))]


def svg_lines(lines: list[str], x: float, y: float, leading: int, style: str) -> str:
    """Lines of text whose first baseline is at `y`."""
    return "".join(
        f'<text class="{style}" x="{x:.0f}" y="{y + index * leading:.0f}">{escape(line)}</text>'
        for index, line in enumerate(lines)
    )
