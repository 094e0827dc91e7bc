"""What templates/art/ground.svg needs in order to draw sea, coasts and terrain."""

import random
from math import dist
from typing import Any

from ...kernel.views import Board
from ..graphs import Point
from .geography import Geography, path_of

# Terrain -> (its glyphs in the template, the share of spots that get one).
TERRAINS = {
    "forest": (("fir", "fir", "oak"), 0.85),
    "mountains": (("peak", "crag"), 0.62),
    "hills": (("hill",), 0.5),
    "swamp": (("reeds", "pool"), 0.6),
    "steppe": (("grass",), 0.45),
    "plains": (("tuft",), 0.3),
    "desert": (("dune", "sand"), 0.5),
    "water": (("wave",), 0.4),
    "city": (("house",), 0.55),
    "ruins": (("ruin", "tuft"), 0.4),
}
_WILD = (("hill", "oak", "tuft"), 0.35)


def describe_ground(board: Board, geography: Geography) -> dict[str, Any]:
    hexes = board["layout"] == "hexes"
    luck = random.Random(1)
    regions = []
    glyphs = []
    for place in board["places"]:
        here = place["id"]
        if here not in geography.outlines:
            continue
        terrain = "water" if place["kind"] == "sea" else place.get("terrain", "")
        wild = place["kind"] == "wild"
        look = terrain if terrain in TERRAINS else "wild" if wild else "plain"
        regions.append({"look": look, "wild": wild, "path": path_of(geography.outlines[here])})
        shapes, share = TERRAINS.get(terrain) or (_WILD if wild else (("tuft",), 0.12))
        cx, cy = geography.centres[here]
        for x, y in geography.spots[here]:
            under_label = not hexes and ((x - cx) / 70) ** 2 + ((y - cy - 4) / 28) ** 2 < 1
            if luck.random() < share and not under_label:
                glyphs.append(
                    (round(y + luck.uniform(0, 8)), round(x + luck.uniform(-4, 4)), luck.choice(shapes))
                )

    centres = geography.centres
    seas = [] if hexes else [centres[place["id"]] for place in board["places"] if place["kind"] == "sea"]
    water = [spot for spot in geography.open_water if all(dist(spot, sea) > 90 for sea in seas)]
    rose = _emptiest(water, geography)
    glyphs += [
        (round(y + luck.uniform(-14, 14)), round(x + luck.uniform(-18, 18)), "wave")
        for x, y in water
        if luck.random() < 0.4 and (rose is None or dist((x, y), rose) > 85)
    ]
    return {
        "width": geography.width,
        "height": geography.height,
        "hexes": hexes,
        "coast": path_of(geography.coast),
        "regions": regions,
        "glyphs": sorted(glyphs),
        "lanes": [
            curve(centres[link["a"]], centres[link["b"]], 0.08, 45)
            for link in board["links"]
            if link["kind"] == "coast" and not hexes
        ],
        "passages": [curve(centres[a], centres[b], 0.15, 50) for a, b in geography.passages],
        "rose": rose,
    }


def _emptiest(water: list[Point], geography: Geography) -> Point | None:
    """Where the compass rose is least in the way, if anywhere."""
    taken = [*geography.centres.values(), *(point for loop in geography.coast for point in loop[::8])]
    room = [
        (min(dist((x, y), point) for point in taken), (x, y))
        for x, y in water
        if 78 < x < geography.width - 78 and 78 < y < geography.height - 78
    ]
    clearance, spot = max(room, default=(0, (0, 0)))
    return spot if clearance > 70 else None


def curve(start: Point, end: Point, bow: float, trim: float = 0) -> str:
    """A line that bows to one side, and stops `trim` short of both ends."""
    (ax, ay), (bx, by) = start, end
    middle = ((ax + bx) / 2 + (by - ay) * bow, (ay + by) / 2 - (bx - ax) * bow)
    share = min(trim / (dist(start, middle) or 1), 0.6)
    ax, ay = ax + (middle[0] - ax) * share, ay + (middle[1] - ay) * share
    bx, by = bx + (middle[0] - bx) * share, by + (middle[1] - by) * share
    return f"M{ax:.0f} {ay:.0f}Q{middle[0]:.0f} {middle[1]:.0f} {bx:.0f} {by:.0f}"
