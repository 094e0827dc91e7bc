"""What templates/art/ground.svg needs in order to draw sea, coasts and terrain."""

import random
from collections.abc import Mapping
from functools import lru_cache
from itertools import repeat
from math import dist
from typing import Any

from ...kernel.views import Board
from ..graphs import Point
from .courses import Navigator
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


def describe_ground(
    board: Board, geography: Geography, navigator: Navigator, paths: Mapping[str, str]
) -> dict[str, Any]:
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
        regions.append({"look": look, "wild": wild, "path": paths[here]})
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
    water, rose = _open_water(geography, tuple(seas))
    glyphs += [
        (round(y + luck.uniform(-14, 14)), round(x + luck.uniform(-18, 18)), "wave")
        for x, y in water
        if luck.random() < 0.3 and (rose is None or dist((x, y), rose) > 85)
    ]
    return {
        "width": geography.width,
        "height": geography.height,
        "hexes": hexes,
        "coast": path_of(geography.coast),
        "regions": regions,
        "glyphs": sorted(glyphs),
        "lanes": [
            navigator.course(link["a"], link["b"], 0, 55).path
            for link in board["links"]
            if link["kind"] in ("coast", "strait") and not hexes
        ],
        "passages": [navigator.course(a, b, 45, 55).path for a, b in geography.passages],
        "rose": rose,
    }


@lru_cache(maxsize=2)
def _open_water(geography: Geography, seas: tuple[Point, ...]) -> tuple[list[Point], Point | None]:
    """With the place for the compass rose. Neither changes with the terrain."""
    water = [
        at
        for (q, r), (at, land, shallow) in geography.waypoints.items()
        if not (q % 2 or r % 2 or land or shallow) and all(dist(at, sea) > 90 for sea in seas)
    ]
    return water, _emptiest(water, geography)


def _emptiest(water: list[Point], geography: Geography) -> Point | None:
    """Where the compass rose is least in the way, if anywhere."""
    taken = [*geography.centres.values(), *(point for loop in geography.coast for point in loop[::8])]
    room = [
        (min(map(dist, repeat((x, y)), taken)), (x, y))
        for x, y in water
        # The top right corner is the zoom button's.
        if 90 < x < geography.width - 90
        and (170 if x > geography.width / 2 else 90) < y < geography.height - 90
    ]
    clearance, spot = max(room, default=(0, (0, 0)))
    return spot if clearance > 70 else None
