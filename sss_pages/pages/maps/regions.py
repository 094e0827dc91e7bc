"""The geography of a map of regions.

Graphviz places the centres. Each land then grows over a fine lattice, reaching for the lands it borders
and leaving water between itself and the rest. Bending the lattice turns the outlines into coasts.
"""

import random
from collections import Counter
from collections.abc import Iterator
from itertools import combinations, pairwise
from math import atan2, ceil, dist, floor, hypot, sin, sqrt

from ...kernel.views import Board, Place
from ..graphs import Point, lay_out
from .geography import Geography, Waypoint
from .lattice import NEIGHBOURS, ROW, Cell, Corner, centre, corner_point, trace

# Lengths are in the board's units, of which neighbours are about one apart.
PIXELS = 200
# What a place's arms, name and marks need.
_ROOM = 1.0
_WIDEST_GAP = 2.5
_GRAIN = 0.06
# Cells from one waypoint to the next.
_COARSE = 3
_MARGIN = 1.08
_RADII = {1: 0.54, 2: 0.63, 3: 0.72}
_ISTHMUS = 0.44
_SEA_ROOM = 0.5
_LINK_LENGTHS = {"border": 1.0, "coast": 1.5, "strait": 2.4}
# (amplitude, frequency) of the waves that bend the lattice.
_BENDS = ((0.08, 1.9), (0.055, 4.3), (0.03, 10.1), (0.014, 23.0))


def survey_regions(board: Board) -> Geography:
    centres = _place_centres(board)
    width = max(x for x, _ in centres.values()) + _MARGIN
    height = max(y for _, y in centres.values()) + _MARGIN
    borders = [(link["a"], link["b"]) for link in board["links"] if link["kind"] == "border"]
    owners = _grow(board["places"], centres, borders)

    regions: dict[str, dict[Cell, None]] = {}
    for cell, place in owners.items():
        regions.setdefault(place, {})[cell] = None
    loops = {place: trace(cells) for place, cells in regions.items()}
    coast = trace(owners)
    drawn = _draw_corners([*coast, *(loop for group in loops.values() for loop in group)])
    corners = {place: {corner for loop in group for corner in loop} for place, group in loops.items()}
    return Geography(
        width=round(width * PIXELS),
        height=round(height * PIXELS),
        centres={place: _pixel(point) for place, point in centres.items()},
        outlines={place: [[drawn[corner] for corner in loop] for loop in loops[place]] for place in loops},
        coast=[[drawn[corner] for corner in loop] for loop in coast],
        spots={place: list(_inland(cells)) for place, cells in regions.items()},
        waypoints=_waypoints(owners, width, height),
        moorings={place: _mooring(point) for place, point in centres.items()},
        passages=[(a, b) for a, b in borders if not corners.get(a, set()) & corners.get(b, set())],
    )


def _place_centres(board: Board) -> dict[str, Point]:
    """The centres, far enough apart for their labels, and a margin away from the top left corner."""
    places = board["places"]
    number = {place["id"]: index for index, place in enumerate(places)}
    statements = ["start=7", "maxiter=2000", "epsilon=0.00001", "node[width=1 height=1]"]
    if not any("at" in place for place in places):
        statements += ["overlap=vpsc", 'sep="+2"', "pack=8"]
    for index, place in enumerate(places):
        pin = f'[pos="{place["at"][0]:f},{-place["at"][1]:f}!"]' if "at" in place else ""
        statements.append(f"{index}{pin}")
    statements += [
        f"{number[link['a']]}->{number[link['b']]}[len={_LINK_LENGTHS[link['kind']]}]"
        for link in board["links"]
        if link["kind"] in _LINK_LENGTHS
    ]
    found = lay_out("neato", statements).centres
    points = [(found[index][0] / 72, found[index][1] / 72) for index in range(len(places))]
    _spread(points)
    left, top = min(x for x, _ in points), min(y for _, y in points)
    return {
        place: (points[index][0] - left + _MARGIN, points[index][1] - top + _MARGIN)
        for place, index in number.items()
    }


def _spread(points: list[Point]) -> None:
    """Brings a map drawn to any scale to ours, then pushes apart the places that are still too close."""
    if len(points) < 2:
        return
    nearest = sorted(sorted(dist(point, other) for other in points)[1] for point in points)
    usual = nearest[len(nearest) // 2] or 1
    scale = min(max(usual, 1.1), 1.25) / usual
    xs, ys = (_close_gaps([value * scale for value in axis]) for axis in zip(*points, strict=True))
    points[:] = zip(xs, ys, strict=True)
    for _ in range(200):
        crowded = [
            (a, b) for a, b in combinations(range(len(points)), 2) if dist(points[a], points[b]) < _ROOM
        ]
        if not crowded:
            return
        for a, b in crowded:
            (ax, ay), (bx, by) = points[a], points[b]
            dx, dy = (bx - ax, by - ay) if points[a] != points[b] else (sin(a + b), sin(a - b))
            push = 0.04 / hypot(dx, dy)
            points[a], points[b] = (ax - dx * push, ay - dy * push), (bx + dx * push, by + dy * push)


def _close_gaps(values: list[float]) -> list[float]:
    """Keeps one far-off place, or a slip of the keyboard, from making the map all water."""
    ordered = sorted(set(values))
    moved = {ordered[0]: 0.0}
    for before, value in pairwise(ordered):
        moved[value] = moved[before] + min(value - before, _WIDEST_GAP)
    return [moved[value] for value in values]


def _grow(places: list[Place], centres: dict[str, Point], borders: list[tuple[str, str]]) -> dict[Cell, str]:
    """The place that each cell of dry ground belongs to."""
    seas = {place["id"] for place in places if place["kind"] == "sea"}
    # With no seas there is one continent, and what parts two strangers is a river.
    channel, least_radius = (0.3, 0.0) if seas else (0.07, 0.72)
    neighbours: dict[str, list[str]] = {place["id"]: [] for place in places}
    for a, b in borders:
        neighbours[a].append(b)
        neighbours[b].append(a)

    claims: dict[Cell, list[tuple[float, str]]] = {}
    for place in places:
        here = place["id"]
        radius = _SEA_ROOM if here in seas else max(_RADII.get(place.get("size", 2), _RADII[2]), least_radius)
        towards = [centres[other] for other in neighbours[here]]
        for cell, depth in _depths(here, centres[here], radius, towards, channel):
            claims.setdefault(cell, []).append((depth, here))

    owners = {}
    for cell, rivals in claims.items():
        depth, here = max(rivals)
        if depth > 0 and here not in seas:
            for other_depth, other in rivals:
                if other != here and depth - other_depth < channel and other not in neighbours[here]:
                    break
            else:
                owners[cell] = here
    return owners


def _depths(
    place: str, middle: Point, radius: float, towards: list[Point], beyond: float
) -> Iterator[tuple[Cell, float]]:
    """How deep inside the place's natural shape each cell lies, down to `beyond` outside it."""
    luck = random.Random(place)
    a, b, c = (luck.uniform(0, 6.3) for _ in range(3))
    mx, my = middle
    arms = [((x - mx) / 2, (y - my) / 2) for x, y in towards]
    reach = max([radius * 1.3, *(hypot(*arm) + _ISTHMUS for arm in arms)]) + beyond / 2
    for r in range(ceil((my - reach) / _GRAIN / ROW), floor((my + reach) / _GRAIN / ROW) + 1):
        y = r * ROW * _GRAIN - my
        half = sqrt(max(reach * reach - y * y, 0))
        for q in range(ceil((mx - half) / _GRAIN - r / 2), floor((mx + half) / _GRAIN - r / 2) + 1):
            x = (q + r / 2) * _GRAIN - mx
            angle = atan2(y, x)
            lobes = 0.11 * sin(2 * angle + a) + 0.1 * sin(3 * angle + b) + 0.08 * sin(5 * angle + c)
            depth = radius * (1 + lobes) - hypot(x, y)
            for ax, ay in arms:
                along = (x * ax + y * ay) / (ax * ax + ay * ay)
                if along > 0:
                    along = min(along, 1)
                    depth = max(depth, _ISTHMUS - hypot(x - along * ax, y - along * ay))
            if depth > -beyond:
                yield (q, r), depth


def _pixel(point: Point) -> Point:
    x, y = point
    dx = dy = 0.0
    for amplitude, frequency in _BENDS:
        dx += amplitude * sin(frequency * (y + 0.45 * x) + frequency)
        dy += amplitude * sin(frequency * (x - 0.45 * y) + amplitude * 90)
    return (x + dx) * PIXELS, (y + dy) * PIXELS


def _cell_pixel(cell: Cell) -> Point:
    x, y = centre(cell)
    return _pixel((x * _GRAIN, y * _GRAIN))


def _draw_corners(loops: list[list[Corner]]) -> dict[Corner, Point]:
    """Where each corner is drawn. Loops that share a corner share its point, so borders have no gaps."""
    uses = Counter(corner for loop in loops for corner in loop)
    luck = random.Random(0)
    drawn = {}
    for loop in loops:
        for index, corner in enumerate(loop):
            if corner not in drawn:
                x, y = corner_point(corner)
                if uses[corner] < 3:
                    before, after = corner_point(loop[index - 1]), corner_point(loop[(index + 1) % len(loop)])
                    x = (before[0] + 2 * x + after[0]) / 4 + luck.uniform(-0.13, 0.13)
                    y = (before[1] + 2 * y + after[1]) / 4 + luck.uniform(-0.13, 0.13)
                drawn[corner] = _pixel((x * _GRAIN, y * _GRAIN))
    return drawn


def _inland(cells: dict[Cell, None]) -> Iterator[Point]:
    for q, r in cells:
        if q % 2 == r % 2 == 0 and all((q + dq, r + dr) in cells for dq, dr in NEIGHBOURS):
            yield _cell_pixel((q, r))


def _waypoints(owners: dict[Cell, str], width: float, height: float) -> dict[Cell, Waypoint]:
    waypoints = {}
    for r in range(1, floor(height / _GRAIN / ROW / _COARSE)):
        for q in range(1 - r // 2, floor(width / _GRAIN / _COARSE) - r // 2):
            fine_q, fine_r = q * _COARSE, r * _COARSE
            shallow = any((fine_q + dq * 2, fine_r + dr * 2) in owners for dq, dr in NEIGHBOURS)
            waypoints[q, r] = Waypoint(
                _cell_pixel((fine_q, fine_r)), owners.get((fine_q, fine_r), ""), shallow
            )
    return waypoints


def _mooring(point: Point) -> Cell:
    r = round(point[1] / _GRAIN / ROW / _COARSE)
    return round(point[0] / _GRAIN / _COARSE - r / 2), r
