"""The master's public roll. Its key was committed to in the entry before, so anyone can check it."""

import re

from ..kernel.dice import Stream, commitment, step_key
from ..kernel.problems import excerpt, refusal
from .drafting import Draft
from .entries import Entry, Particulars

MOST_DICE, MOST_SIDES = 100, 1000
_DICE = re.compile(r"([0-9]{0,4})[dдк]([0-9]{1,4})(?:([-+])([0-9]{1,4}))?")


def roll_key(seed: bytes, number: int) -> bytes:
    """For a roll that would be the entry of that number."""
    return step_key(seed, number, "master")


def roll(draft: Draft, before: Entry, typed: str) -> Particulars:
    found = _DICE.fullmatch(re.sub("[−–—]", "-", "".join(typed[:100].lower().split())))
    count, sides = (int(found[1] or 1), int(found[2])) if found else (0, 0)
    if not (found and 1 <= count <= MOST_DICE and 2 <= sides <= MOST_SIDES):
        raise refusal("bad_dice", typed=excerpt(typed), dice=MOST_DICE, sides=MOST_SIDES)
    key = bytes.fromhex(draft.facts.open_key)
    if commitment(key) != before.get("roll_commitment"):
        raise refusal("damaged_file")
    dice, bonus = Stream(key), int(found[3] + found[4]) if found[3] else 0
    faces = dice.many("master", count, sides)
    draft.entry["open_key"], draft.entry["rolls"] = key.hex(), dice.rolls
    written = f"{count}d{sides}" + (f"{bonus:+}" if bonus else "")
    return {"dice": written, "faces": faces if count > 1 or bonus else [], "total": sum(faces) + bonus}
