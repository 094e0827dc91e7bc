"""A surveyed map as JSON. A browser has neither Graphviz to lay one out nor templates to draw its ground."""

import json

from ...kernel.views import Board
from .atlas import Atlas, Chart
from .courses import Navigator
from .geography import Geography, Waypoint


def packed(chart: Chart) -> str:
    """Only what is needed to draw over the ground."""
    geography = chart.geography
    waypoints = [
        [*cell, round(x), round(y), land, shallow]
        for cell, ((x, y), land, shallow) in geography.waypoints.items()
    ]
    survey = {
        "size": [geography.width, geography.height],
        "centres": geography.centres,
        "moorings": geography.moorings,
        "waypoints": waypoints,
        "paths": chart.paths,
        "ground": chart.ground,
        "pictured": chart.is_pictured,
    }
    return json.dumps(survey, separators=(",", ":"))


class PackedAtlas(Atlas):
    """Has the one chart that it was given, whatever becomes of the terrain."""

    def __init__(self, survey: str) -> None:
        self._survey = json.loads(survey)
        self._chart: Chart | None = None

    def covers(self, board: Board) -> bool:
        return bool(self._survey) and {place["id"] for place in board["places"]} == set(
            self._survey["centres"]
        )

    def chart(self, board: Board) -> Chart:
        if self._chart is None:
            survey = self._survey
            width, height = survey["size"]
            geography = Geography(
                width,
                height,
                centres={place: (x, y) for place, (x, y) in survey["centres"].items()},
                outlines={},
                coast=[],
                spots={},
                waypoints={
                    (q, r): Waypoint((x, y), land, shallow)
                    for q, r, x, y, land, shallow in survey["waypoints"]
                },
                moorings={place: (q, r) for place, (q, r) in survey["moorings"].items()},
            )
            self._chart = Chart(
                geography, Navigator(board, geography), survey["ground"], survey["paths"], survey["pictured"]
            )
        return self._chart
