"""The geography of a hex board."""

from ...kernel.views import Board
from ..graphs import Point
from .geography import Geography
from .lattice import Cell, centre, corner_point, trace

TILE = 92
_MARGIN = 100
_SPOTS = ((0, -30), (-26, -14), (26, -14), (0, -4), (-26, 14), (26, 14))


def survey_hexes(board: Board) -> Geography:
    cells: dict[str, Cell] = {}
    for index, place in enumerate(board["places"]):
        q, r = place.get("at", (index, 0))
        cells[place["id"]] = (round(q), round(r))
    xs, ys = zip(*map(centre, cells.values()), strict=True)
    left, top = min(xs), min(ys)

    def pixel(point: Point) -> Point:
        return (point[0] - left) * TILE + _MARGIN, (point[1] - top) * TILE + _MARGIN

    def outline(group: list[Cell]) -> list[list[Point]]:
        return [[pixel(corner_point(corner)) for corner in loop] for loop in trace(dict.fromkeys(group))]

    centres = {place: pixel(centre(cell)) for place, cell in cells.items()}
    width, height = pixel((max(xs), max(ys)))
    return Geography(
        width=round(width + _MARGIN),
        height=round(height + _MARGIN),
        centres=centres,
        outlines={place: outline([cell]) for place, cell in cells.items()},
        coast=outline(list(cells.values())),
        spots={place: [(x + dx, y + dy) for dx, dy in _SPOTS] for place, (x, y) in centres.items()},
    )
