"""Keeps the work that rounds share: a board is surveyed once, and its ground drawn once for each state of
its terrain.
"""

import zlib
from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from ...kernel.views import Board
from .courses import Navigator
from .geography import Geography, path_of
from .ground import describe_ground
from .hexes import survey_hexes
from .pinned import is_pinned, survey_pins
from .regions import survey_regions

FIXED_LINKS = ("border", "coast", "strait")


@dataclass(eq=False, slots=True)
class Chart:
    geography: Geography
    navigator: Navigator
    # The ground's file, from the site's root.
    ground: str
    # Place -> its outline as path data.
    paths: dict[str, str]
    # The ground is the master's picture, which may not show what borders what.
    is_pictured: bool = False


class Backdrop(NamedTuple):
    """The master's picture."""

    # From the site's root.
    file: str
    width: int
    height: int


class Atlas:
    def __init__(self, draw_ground: Callable[[dict[str, Any]], str]) -> None:
        self.draw_ground = draw_ground
        self.backdrop: Backdrop | None = None
        # Path from the site's root -> SVG.
        self.files: dict[str, str] = {}
        self._surveys: dict[Hashable, Chart] = {}
        self._charts: dict[Hashable, Chart] = {}
        # By the board's id, which stays its own while it is held here. A round's map is drawn many times.
        self._known: dict[int, tuple[Board, Chart]] = {}

    def chart(self, board: Board) -> Chart:
        if id(board) not in self._known:
            self._known[id(board)] = board, self._chart_like(board)
        return self._known[id(board)][1]

    def _chart_like(self, board: Board) -> Chart:
        shape = (
            tuple(
                (place["id"], place["kind"], place.get("size"), *place.get("at", ()))
                for place in board["places"]
            ),
            tuple((link["a"], link["b"]) for link in board["links"] if link["kind"] in FIXED_LINKS),
        )
        look = (shape, tuple(place.get("terrain") for place in board["places"]))
        if look not in self._charts and self.backdrop and is_pinned(board):
            geography = survey_pins(board, self.backdrop.width, self.backdrop.height)
            paths = {place: path_of(loops) for place, loops in geography.outlines.items()}
            self._charts[look] = Chart(
                geography, Navigator(board, geography), self.backdrop.file, paths, True
            )
        if look not in self._charts:
            if shape not in self._surveys:
                survey = (survey_hexes if board["layout"] == "hexes" else survey_regions)(board)
                paths = {place: path_of(loops) for place, loops in survey.outlines.items()}
                self._surveys[shape] = Chart(survey, Navigator(board, survey), "", paths)
            bare = self._surveys[shape]
            drawing = self.draw_ground(describe_ground(board, bare.geography, bare.navigator, bare.paths))
            file = f"assets/maps/ground-{zlib.crc32(drawing.encode()):08x}.svg"
            self.files[file] = drawing
            self._charts[look] = replace(bare, ground=file)
        return self._charts[look]
