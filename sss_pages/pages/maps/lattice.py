"""Hexagonal cells, pointy side up: the tiles of a hex board, and the grain from which regions are grown."""

from collections.abc import Collection
from math import sqrt

from ..graphs import Point

# Axial (q, r).
Cell = tuple[int, int]
# In half-widths of a cell to the right, and thirds of a row down: whole numbers that neighbours share.
Corner = tuple[int, int]

ROW = sqrt(3) / 2
NEIGHBOURS = ((1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1))
# The side towards NEIGHBOURS[n] runs from _CORNERS[n] to _CORNERS[n + 1].
_CORNERS = ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1), (0, -2))


def centre(cell: Cell) -> Point:
    """With 1 between neighbours."""
    return cell[0] + cell[1] / 2, cell[1] * ROW


def corner_point(corner: Corner) -> Point:
    return corner[0] / 2, corner[1] * ROW / 3


def trace(cells: Collection[Cell]) -> list[list[Corner]]:
    """The loops around a set of cells, and around its holes."""
    following: dict[Corner, Corner] = {}
    for q, r in cells:
        for side, (dq, dr) in enumerate(NEIGHBOURS):
            if (q + dq, r + dr) not in cells:
                x, y = 2 * q + r, 3 * r
                start, end = _CORNERS[side], _CORNERS[side + 1]
                following[x + start[0], y + start[1]] = (x + end[0], y + end[1])
    loops = []
    while following:
        first, corner = following.popitem()
        loop = [first]
        while corner != first:
            loop.append(corner)
            corner = following.pop(corner)
        loops.append(loop)
    return loops
