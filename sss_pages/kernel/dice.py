"""Dice as a keyed hash of (key, label, counter), so that one purpose never shifts another's rolls."""

import hashlib
import hmac
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")
# Label, sides, value.
Roll = tuple[str, int, int]
_SPAN = 1 << 64


class Stream:
    """Rolls under one key. A label is a path that says what the roll is for: `raid/anna/3`."""

    def __init__(self, key: bytes) -> None:
        self._keyed = hashlib.blake2b(key=key, digest_size=8)
        self._counters: dict[str, int] = {}
        self.rolls: list[Roll] = []

    def roll(self, label: str, sides: int = 6) -> int:
        """A number from 1 to `sides`."""
        value = self._draw(label, sides)
        self.rolls.append((label, sides, value))
        return value

    def many(self, label: str, count: int, sides: int = 6) -> list[int]:
        return [self.roll(label, sides) for _ in range(count)]

    def pick(self, label: str, items: Sequence[T]) -> T:
        """One item; a roll of 1 is the first."""
        return items[self.roll(label, len(items)) - 1]

    def shuffled(self, label: str, items: Sequence[T]) -> list[T]:
        """A random order; rolls of 1 keep the given one."""
        left = list(items)
        return [left.pop(self.roll(label, len(left)) - 1) for _ in items]

    def _draw(self, label: str, sides: int) -> int:
        fair = _SPAN - _SPAN % sides  # Draws past the last whole multiple would favour low faces.
        while True:
            counter = self._counters.get(label, 0)
            self._counters[label] = counter + 1
            keyed = self._keyed.copy()
            keyed.update(f"{label}#{counter}".encode())
            number = int.from_bytes(keyed.digest(), "big")
            if number < fair:
                return number % sides + 1


@dataclass(frozen=True, slots=True)
class Dice:
    """A step's two streams.

    Every `open` roll is published with its label, so use it only for what everyone sees happen.
    `closed` rolls stay secret until the campaign is revealed.
    """

    open: Stream
    closed: Stream


def step_key(seed: bytes, step: int, purpose: str) -> bytes:
    """The key of one stream. Knowing it tells nothing of the seed or of any other key."""
    return hmac.digest(seed, f"sss-pages dice/{purpose}/{step}".encode(), "sha256")


def step_dice(seed: bytes, step: int) -> Dice:
    return Dice(Stream(step_key(seed, step, "open")), Stream(step_key(seed, step, "closed")))


def commitment(secret: bytes) -> str:
    """What is published in advance, to prove later that a seed or key was not swapped."""
    return hashlib.sha256(secret).hexdigest()
