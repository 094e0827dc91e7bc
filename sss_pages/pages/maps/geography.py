"""What never changes on a map."""

from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from ..graphs import Point
from .lattice import Cell


class Waypoint(NamedTuple):
    at: Point
    # The place that it lies on; empty on water.
    land: str
    shallow: bool


@dataclass(eq=False, slots=True)
class Geography:
    """In pixels of the drawing."""

    width: int
    height: int
    centres: dict[str, Point]
    # Closed loops around each place that has ground of its own, and around all ground.
    outlines: dict[str, list[list[Point]]]
    coast: list[list[Point]]
    # Where a tree or a hill may be drawn on each place.
    spots: dict[str, list[Point]]
    # A coarse lattice over the whole map for ships to steer by, and the cell of it nearest each centre.
    waypoints: dict[Cell, Waypoint] = field(default_factory=dict)
    moorings: dict[str, Cell] = field(default_factory=dict)
    # Borders between places that could not be drawn touching.
    passages: list[tuple[str, str]] = field(default_factory=list)


def path_of(loops: list[list[Point]]) -> str:
    """SVG path data in whole, relative steps, which compress well."""
    parts = []
    for loop in loops:
        points = [(round(x), round(y)) for x, y in loop]
        steps = " ".join(f"{x - px} {y - py}" for (px, py), (x, y) in pairwise(points))
        parts.append(f"M{points[0][0]} {points[0][1]}l{steps.replace(' -', '-')}z")
    return "".join(parts)
