"""The story of the rounds that a campaign played elsewhere before it moved in: one text, with headings."""

import re
from dataclasses import dataclass
from pathlib import Path

from ..kernel.problems import Refused, excerpt, refusal
from .files import read_text
from .layout import EARLIER_ROUNDS

EARLIER_FORMAT = 1
MAX_BYTES = 2 * 1024 * 1024
_FORMAT_LINE = re.compile(r"<!-- sss-pages earlier rounds, format (\S+) -->\n")
_HEADING = re.compile(
    r"(?:round|day|turn|раунд|день|ход) ?[№#]? ?(\d{1,3})(?: ?[.:)—–-] ?(.*))?"
    r"|(\d{1,3})(?:-?й)? (?:раунд|день|ход)",
    re.IGNORECASE,
)
# How a forum's editor marks a heading.
_TAGS = re.compile(r"\[/?(?:b|i|u|center|size|color|font|h\d)(?:=[^\]]{0,40})?\]", re.IGNORECASE)
_LONGEST_HEADING = 200


@dataclass(slots=True)
class EarlierRound:
    # 0 for what stands above the first heading.
    number: int
    title: str
    line: int
    markdown: str


def split_rounds(source: str) -> list[EarlierRound]:
    """Raises `Refused`."""
    if stated := _FORMAT_LINE.match(source):
        if stated[1] != str(EARLIER_FORMAT):
            raise refusal("newer_format", line=1, format=excerpt(stated[1]))
        source = source[stated.end() - 1 :]
    rounds, texts = [EarlierRound(0, "", 1, "")], [[""]]
    for number, line in enumerate(source.split("\n"), 1):
        bare = _TAGS.sub("", line).strip("#*=_ \t") if len(line) < _LONGEST_HEADING else ""
        heading = _HEADING.fullmatch(" ".join(bare.split()))
        if not heading:
            texts[-1].append(line)
        elif (played := int(heading[1] or heading[3])) > rounds[-1].number:
            rounds.append(EarlierRound(played, (heading[2] or "").strip("* "), number, ""))
            texts.append([])
        elif played or len(rounds) > 1:
            raise refusal("earlier_order", line=number, round=played, after=rounds[-1].number)
    if len(rounds) == 1:
        raise refusal("earlier_no_heading")
    for one, lines in zip(rounds, texts, strict=True):
        # A forum keeps a post's line breaks, which Markdown would run together.
        one.markdown = "  \n".join(lines).strip()
    return [one for one in rounds if one.number or one.markdown]


def earlier_rounds_file(source: str, first_round: int) -> dict[str, bytes]:
    """Raises `Refused` for a text that tells of a round still to be played."""
    for one in split_rounds(source):
        if one.number >= first_round:
            raise refusal("earlier_too_late", line=one.line, round=one.number, first=first_round)
    heading = (
        "" if _FORMAT_LINE.match(source) else f"<!-- sss-pages earlier rounds, format {EARLIER_FORMAT} -->\n"
    )
    return {EARLIER_ROUNDS: f"{heading}{source}".encode()}


def read_earlier_rounds(root: Path) -> list[EarlierRound]:
    path = root / EARLIER_ROUNDS
    if not path.is_file() or path.is_symlink():
        return []
    try:
        return split_rounds(read_text(path, MAX_BYTES + 100))
    except Refused as failure:
        raise failure.in_file(EARLIER_ROUNDS) from None
