"""The headings of a post: «Лорд:», «Приват:», «Письмо Ольге:»."""

import re
from dataclasses import dataclass

from .lexicon import Lexicon
from .markup import Line
from .tokens import Token, Unreadable, tokenise

_LONGEST_HEAD = 80
_SEPARATOR = re.compile(r":|\s[-‐-―−]+(?:\s|$)|[–—]")


@dataclass(slots=True)
class Heading:
    id: str
    colon: bool
    # What follows the heading's word before the colon, and what follows the colon.
    middle: list[Token]
    rest: str


def heading_of(line: Line, lexicon: Lexicon) -> Heading | None:
    tokens = opening_words(line)
    name = lexicon.match(tokens, 0, ("@heading",))
    if name is None or len(name.meanings) > 1:
        return None
    _, separator, rest = split_line(line)
    heading = Heading(name.meanings[0].id, separator == ":", tokens[name.end :], rest)
    if heading.id == "letter":
        return heading if heading.colon else None
    if heading.id == "master":
        return heading if separator and not heading.middle else None
    if heading.id == "private" and all(item.kind == "number" or item.is_sign("№") for item in heading.middle):
        return heading
    # «Лорд — …» may open any sentence, and a speech is published.
    return None if heading.middle or (heading.id == "speech" and not heading.colon) else heading


def split_line(line: Line) -> tuple[str, str, str]:
    """At the first colon or dash, if that comes early enough to end a heading."""
    words = line.bare.lstrip("# ")
    found = _SEPARATOR.search(words, 0, _LONGEST_HEAD)
    if found is None:
        return words[:_LONGEST_HEAD].rstrip("."), "", words[_LONGEST_HEAD:]
    return words[: found.start()], found[0], words[found.end() :].strip()


def opening_words(line: Line) -> list[Token]:
    """The words before the first colon or dash. The rest may be prose, where signs need not pair."""
    try:
        return tokenise(split_line(line)[0])
    except Unreadable:
        return tokenise(re.split(r"[^\w\s]", split_line(line)[0])[0] + " …")
