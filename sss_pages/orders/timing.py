"""Reads when an order is to be given, and for how long its player will be away."""

import re
from collections.abc import Mapping

from ..kernel.grammar import read_flag
from ..kernel.nodes import Node
from ..kernel.orders import Absence
from ..kernel.problems import Refused, excerpt, refusal

# How many rounds after the present one an order may be planned for, and a player may be away.
MAX_AHEAD = 12
MAX_AWAY = 6
_SPAN = re.compile(r"([0-9]{1,6})(?: *(?:[-‐-―−]|\.\.) *([0-9]{1,6}))?")


def _typed(node: Node) -> str:
    return node.value.strip() if isinstance(node.value, str) else ""


def _number(node: Node) -> int | None:
    found = _SPAN.fullmatch(_typed(node))
    return int(found[1]) if found and not found[2] else None


def read_rounds(given: Mapping[str, Node], now: int) -> tuple[int, int]:
    """The first round and the last, from `round` or `rounds`, and `times`. Raises `Refused`."""
    first = last = now
    if node := given.get("round") or given.get("rounds"):
        found = _SPAN.fullmatch(_typed(node))
        if not found or given.keys() >= {"round", "rounds"} or (found[2] and "times" in given):
            raise _not_rounds(node, now)
        if "rounds" in given and not found[2]:
            raise refusal("round_or_times", line=node.line, number=found[1])
        first, last = int(found[1]), int(found[2] or found[1])
    if "times" in given:
        node = given["times"]
        last = first + (_number(node) or 0) - 1
    assert node
    if last < first:
        raise _not_rounds(node, now)
    if not now <= last <= now + MAX_AHEAD:
        raise refusal("round_out_of_reach", line=node.line, now=str(now), last=now + MAX_AHEAD)
    return max(first, now), last


def _not_rounds(node: Node, now: int) -> Refused:
    return refusal("not_rounds", line=node.line, typed=excerpt(_typed(node)), first=now + 1, last=now + 3)


def read_absence(node: Node, given: Mapping[str, Node] | None, now: int) -> Absence:
    """`given` has the members of a mapping by keyword. Raises `Refused`."""
    if given is None and read_flag(_typed(node)) is False:
        return Absence(0)
    given = {"rounds": node} if given is None else given
    bot = read_flag(_typed(given["bot"])) if "bot" in given else False
    spans = [(key, _number(value)) for key, value in given.items() if key != "bot"]
    if bot is None or len(spans) != 1 or spans[0][0] not in ("rounds", "until") or spans[0][1] is None:
        raise refusal("not_an_absence", line=node.line)
    until = spans[0][1] + (now if spans[0][0] == "rounds" else 0)
    if not max(now, 1) <= until <= now + MAX_AWAY:
        raise refusal("absence_out_of_reach", line=node.line, limit=MAX_AWAY, last=now + MAX_AWAY)
    return Absence(until, bot)
