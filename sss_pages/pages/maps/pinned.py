"""The geography of a map that is the master's picture: each place is a disc about its pin."""

from math import cos, dist, sin, tau

from ...kernel.views import Board
from ..graphs import Point
from .geography import Geography

# In pixels of the drawing: the room that a place's arms, name and marks need, and the limits of its size.
_ROOM, _DISC = 200, 88
_LEAST_SIDE, _LONGEST_SIDE = 900, 3000
_EDGE = (95, 80)
_CORNERS = 36


def is_pinned(board: Board) -> bool:
    """A round from before the picture came may have another map."""
    shares = [share for place in board["places"] for share in place.get("at", (-1,))]
    return board["layout"] == "regions" and all(0 <= share <= 100 for share in shares)


def survey_pins(board: Board, width: int, height: int) -> Geography:
    """The picture is scaled until the names have room, since their size is fixed."""
    pins = {
        place["id"]: (place["at"][0] * width / 100, place["at"][1] * height / 100)
        for place in board["places"]
    }
    gaps = {
        here: min((dist(at, other) for there, other in pins.items() if there != here), default=width)
        for here, at in pins.items()
    }
    tight, side = sorted(gaps.values())[len(gaps) // 4] or 1, max(width, height)
    scale = min(max(_ROOM / tight, _LEAST_SIDE / side), _LONGEST_SIDE / side)
    size = (round(width * scale), round(height * scale))

    def inside(at: Point) -> Point:
        x, y = (min(max(at[axis] * scale, _EDGE[axis]), size[axis] - _EDGE[axis]) for axis in (0, 1))
        return x, y

    centres = {here: inside(at) for here, at in pins.items()}
    outlines = {
        here: [_disc(at, min(_DISC, max(gaps[here] * scale * 0.48, 20)))] for here, at in centres.items()
    }
    return Geography(*size, centres=centres, outlines=outlines, coast=[], spots={})


def _disc(centre: Point, radius: float) -> list[Point]:
    angles = (tau * corner / _CORNERS for corner in range(_CORNERS))
    return [(centre[0] + radius * cos(angle), centre[1] + radius * sin(angle)) for angle in angles]
