"""Regions in rings about a hub. Every sector has the same borders, so none is better placed than another."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import combinations
from math import cos, sin, tau

_SPACING = 1.15
_JITTER = 0.14


@dataclass(frozen=True, slots=True)
class Plot:
    id: str
    # From the hub outwards; and clockwise within its sector. Plots that agree in both are twins.
    ring: int
    slot: int
    # Where it begins and how wide it is, in turns clockwise from the north.
    start: Fraction
    width: Fraction
    radius: float
    at: list[float]
    borders: list[str] = field(default_factory=list)


def point(turns: float, radius: float) -> list[float]:
    return [round(radius * sin(turns * tau), 2), round(-radius * cos(turns * tau), 2)]


def arcs_overlap(start: Fraction, width: Fraction, other_start: Fraction, other_width: Fraction) -> bool:
    return (other_start - start) % 1 < width or (start - other_start) % 1 < other_width


def wheel(sectors: int, rings: Sequence[int], rng: random.Random, first: int = 1) -> list[Plot]:
    """`rings` gives each ring's plots in one sector. They are numbered from `first`."""
    plots: list[Plot] = []
    radius = 0.0
    for ring, slots in enumerate(rings):
        count = slots * sectors
        width, radius = Fraction(1, count), max(radius + _SPACING, count * _SPACING / tau)
        shift = width * rng.randrange(1, 4) / 3 + Fraction(ring, 2) * width
        for index in range(count):
            start = (shift + index * width) % 1
            turns = float(start + width / 2) + rng.uniform(-_JITTER, _JITTER) / (radius * tau)
            at = point(turns, radius + rng.uniform(-_JITTER, _JITTER))
            plots.append(Plot(str(first + len(plots)), ring, index % slots, start, width, radius, at))
    for one, other in combinations(plots, 2):
        if _touch(one, other):
            one.borders.append(other.id)
    return plots


def _touch(one: Plot, other: Plot) -> bool:
    if one.ring == other.ring:
        return one.width in ((one.start - other.start) % 1, (other.start - one.start) % 1)
    return other.ring == one.ring + 1 and arcs_overlap(one.start, one.width, other.start, other.width)


def far_apart_first(ring: Sequence[str]) -> list[str]:
    """A ring's members in an order whose every beginning is spread round it."""
    count, taken = len(ring), [0]
    while len(taken) < count:
        gaps = [
            min(min((index - at) % count, (at - index) % count) for at in taken) for index in range(count)
        ]
        taken.append(gaps.index(max(gaps)))
    return [ring[index] for index in taken]
