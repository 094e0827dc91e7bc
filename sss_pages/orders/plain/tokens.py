"""Cuts a line into words, numbers, signs, quotations and bracketed groups."""

import re
import unicodedata
from dataclasses import dataclass, field
from typing import Any, Literal

from ...kernel.grammar import fold

MOST_TOKENS = 600
MOST_DEPTH = 6

Kind = Literal["word", "number", "sign", "quote", "group", "field"]

_DASHES = r"\-‐-―−"
_TOKEN = re.compile(
    rf"""
      (?P<smiley>>?[:;=]-?(?:\)|[DPДРЗ*|/](?!\w)|\((?=\(*+\s*+$))|(?<!\S)(?:[xXхХ][DД]+|\^_*+\^|<3|:[a-z_]{{3,20}}:)(?!\w)
        |\({{1,9}}\s*+$)
    | (?P<arrow>[{_DASHES}=]{{0,4}}>|[→➡⇒])
    | (?P<ordinal>[0-9]{{1,4}}(?:-?(?:[уоеьаы]?[юйя]|[оы]?м|о?го)|st|nd|rd|th)\b)
    | (?P<number>[0-9]+(?:[.,{_DASHES}][0-9]+)*)(?:-?(?:мя|ми|ти|ех|ух)\b|-х\b)?
    | (?P<word>[^\W0-9_]+(?:['’][^\W0-9_]+|(?<=s)['’])?)
    | (?P<blank>[\s_!`\ufe0f\u200d]+|\*{{2,}}|\*(?![ ]?[0-9])|(?<=[^\W0-9_])[-‐‑](?=[^\W0-9_]))
    | (?P<dash>[{_DASHES}]+)
    | (?P<sign>.)
    """,
    re.VERBOSE | re.DOTALL,
)
# Phones mix these, so any of a kind closes a quotation.
_CLOSING = {"«": "»", "“": '”"“', "„": '“”"', '"': '"”', "”": '”"', "‘": "’'", "'": "'’"}
_SAME_SIGN = {"=": ":", "#": "№", "&": "+", "…": ".", "×": "*", "|": "/", "[": "(", "]": ")"}
# Any other picture is decoration.
_MEANINGFUL = "№❌❎✖✗✘🚫⛔🛑🙅👎❓❔🤔"


class Unreadable(Exception):
    """Why a line is given up. The catalogue entry `problem.forum_<code>` says it."""

    def __init__(self, code: str, /, **details: Any) -> None:
        super().__init__(code)
        self.code = f"forum_{code}"
        self.details = details
        # How far into the line the reading got.
        self.reached = 0


@dataclass(slots=True)
class Token:
    kind: Kind
    # What is compared: a folded word, a sign in its usual form, the inside of a quotation.
    text: str
    written: str
    start: int = 0
    inside: list["Token"] = field(default_factory=list)
    # What was typed between it and the next token, such as spaces or a smiley.
    gap: str = ""
    is_ordinal: bool = False

    def is_sign(self, *signs: str) -> bool:
        return self.kind == "sign" and self.text in signs


def tokenise(line: str) -> list[Token]:
    """Raises `Unreadable` for an unclosed bracket or quotation, or a line past the limits."""
    stack: list[list[Token]] = [[]]
    openings: list[int] = []
    position = 0
    for _ in range(2 * MOST_TOKENS):
        match = _TOKEN.match(line, position)
        if match is None:
            break
        start, written, position = position, match[0], match.end()
        sign = _SAME_SIGN.get(written, written)
        if written in _CLOSING:
            position = _quotation_end(line, start)
            stack[-1].append(Token("quote", line[start + 1 : position - 1], line[start:position], start))
        elif sign == "(" and match.lastgroup == "sign":
            if len(openings) == MOST_DEPTH:
                raise Unreadable("too_long")
            openings.append(start)
            stack.append([])
        elif openings and (sign == ")" or (written.endswith(")") and ")" not in line[position:])):
            opening, inside = openings.pop(), stack.pop()
            stack[-1].append(Token("group", "", line[opening:position], opening, inside))
        elif match.lastgroup not in ("blank", "smiley") and sign != ")" and not _is_picture(written):
            stack[-1].append(_plain(match))
        elif stack[-1]:
            stack[-1][-1].gap += written
    else:
        raise Unreadable("too_long")
    if openings:
        raise Unreadable("unpaired", sign="(")
    return stack[0]


def spelled(tokens: list[Token]) -> str:
    """The tokens as they were typed."""
    return "".join([token.written + token.gap for token in tokens]).strip()


def opened(tokens: list[Token]) -> list[Token]:
    """With each group's brackets as signs."""
    flat = []
    for token in tokens:
        if token.kind == "group":
            flat += [Token("sign", "(", "(", token.start), *opened(token.inside)]
            flat.append(Token("sign", ")", ")", token.start + len(token.written) - 1, gap=token.gap))
        else:
            flat.append(token)
    return flat


def _is_picture(sign: str) -> bool:
    return (
        len(sign) == 1
        and sign not in _MEANINGFUL
        and sign != "➡"
        and unicodedata.category(sign) in ("So", "Sk")
    )


def _plain(match: re.Match[str]) -> Token:
    written, start = match[0], match.start()
    if match.lastgroup == "word":
        return Token("word", fold(written).replace("’", "'"), written, start)
    if match.lastgroup == "number":
        return Token("number", match["number"], written, start)
    if match.lastgroup == "ordinal":
        return Token("number", re.sub(r"\D", "", written), written, start, is_ordinal=True)
    sign = {"arrow": ">", "dash": "-"}.get(match.lastgroup or "") or _SAME_SIGN.get(written, written)
    return Token("sign", sign, written, start)


def _quotation_end(line: str, start: int) -> int:
    opening = line[start]
    depth = 1
    for index in range(start + 1, len(line)):
        is_apostrophe = line[index] in "'’" and line[index + 1 : index + 2].isalpha()
        if line[index] in _CLOSING[opening] and not is_apostrophe:
            depth -= 1
            if not depth:
                return index + 1
        elif line[index] == opening == "«":
            depth += 1
    raise Unreadable("unpaired", sign=opening)
