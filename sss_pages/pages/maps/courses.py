"""The lines between places: straight over land, and around the coasts by sea."""

from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import pairwise
from math import atan2, degrees, dist, pi, sin

from ...kernel.views import Board
from ..graphs import Point
from .geography import Geography
from .lattice import NEIGHBOURS, Cell

# What a step costs a ship, where open water costs 1. Land is dear but not barred, so there is always a way.
_SHALLOWS, _OWN_LAND, _OTHER_LAND = 1.5, 2.5, 14
_STRAIGHT_POINTS = 12


@dataclass(frozen=True, slots=True)
class Course:
    path: str
    tip: Point
    # At the tip, in degrees.
    heading: float


class Navigator:
    def __init__(self, board: Board, geography: Geography) -> None:
        self._geography = geography
        self._masses = _land_masses(board)
        self._borders = {
            frozenset((link["a"], link["b"])) for link in board["links"] if link["kind"] == "border"
        }
        self._has_seas = bool(geography.waypoints) and any(
            place["kind"] == "sea" for place in board["places"]
        )
        self._voyages: dict[tuple[str, str], list[Point]] = {}
        self._courses: dict[tuple[str, str, float, float], Course] = {}

    def course(self, origin: str, target: str, swerve: float, clearance: float) -> Course:
        """It swerves that many pixels to its own side, and stops `clearance` short of both centres."""
        key = (origin, target, swerve, clearance)
        if key not in self._courses:
            points = _trimmed(_swerved(self._way(origin, target), swerve), clearance)
            (ax, ay), (bx, by) = points[-2:]
            self._courses[key] = Course(_smooth_path(points), (bx, by), degrees(atan2(by - ay, bx - ax)))
        return self._courses[key]

    def _way(self, origin: str, target: str) -> list[Point]:
        overland = self._masses[origin] is self._masses[target] or {origin, target} in self._borders
        if overland or not self._has_seas:
            start, end = self._geography.centres[origin], self._geography.centres[target]
            return [_between(start, end, index / _STRAIGHT_POINTS) for index in range(_STRAIGHT_POINTS + 1)]
        if origin > target:
            return self._way(target, origin)[::-1]
        if (origin, target) not in self._voyages:
            self._voyages[origin, target] = self._voyage(origin, target)
        return self._voyages[origin, target]

    def _voyage(self, origin: str, target: str) -> list[Point]:
        """The cheapest chain of waypoints, by A*, with its corners rounded off."""
        waypoints, centres = self._geography.waypoints, self._geography.centres
        start, goal = (self._geography.moorings[place] for place in (origin, target))
        came_from: dict[Cell, Cell] = {}
        cheapest: dict[Cell, float] = {}
        frontier = [(0.0, 0.0, start, start)]
        while goal not in came_from:
            _, spent, cell, previous = heappop(frontier)
            if cell in came_from:
                continue
            came_from[cell], here = previous, waypoints[cell].at
            for dq, dr in NEIGHBOURS:
                onward = (cell[0] + dq, cell[1] + dr)
                if onward in waypoints and onward not in came_from:
                    at, land, shallow = waypoints[onward]
                    ashore = _OWN_LAND if land in (origin, target) else _OTHER_LAND
                    cost = spent + dist(here, at) * (ashore if land else _SHALLOWS if shallow else 1)
                    if cost <= cheapest.get(onward, cost):
                        cheapest[onward] = cost
                        heappush(frontier, (cost + dist(at, centres[target]), cost, onward, cell))
        points, cell = [centres[target]], came_from[goal]
        while cell != start:
            points.append(waypoints[cell].at)
            cell = came_from[cell]
        points.append(centres[origin])
        for _ in range(4):
            triples = zip(points, points[1:], points[2:], strict=False)
            points[1:-1] = [
                _between(point, _between(before, after, 0.5), 0.5) for before, point, after in triples
            ]
        return points[::-1]


def _land_masses(board: Board) -> dict[str, set[str]]:
    """Place -> those that can be walked to from it. All of one mass share one set."""
    masses = {place["id"]: {place["id"]} for place in board["places"]}
    lands = {place["id"] for place in board["places"] if place["kind"] == "land"}
    for link in board["links"]:
        if link["kind"] == "border" and {link["a"], link["b"]} <= lands:
            joined = masses[link["a"]] | masses[link["b"]]
            masses.update(dict.fromkeys(joined, joined))
    return masses


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _swerved(points: list[Point], swerve: float) -> list[Point]:
    (ax, ay), (bx, by) = points[0], points[-1]
    length = dist(points[0], points[-1]) or 1
    shifts = (swerve / length * sin(pi * index / (len(points) - 1)) for index in range(len(points)))
    return [
        (x + (by - ay) * shift, y - (bx - ax) * shift) for (x, y), shift in zip(points, shifts, strict=True)
    ]


def _trimmed(points: list[Point], clearance: float) -> list[Point]:
    cut = min(clearance, sum(dist(*step) for step in pairwise(points)) * 0.32)
    for _ in range(2):
        left = cut
        while len(points) > 2 and (step := dist(points[0], points[1])) <= left:
            left -= step
            points = points[1:]
        first = _between(points[0], points[1], left / (dist(points[0], points[1]) or 1))
        points = [first, *points[1:]][::-1]
    return points


def _smooth_path(points: list[Point]) -> str:
    """Every other point bends the line, which passes midway between them."""
    bends = points[1:-1:2] or points[:1]
    stops = [*(_between(one, other, 0.5) for one, other in pairwise(bends)), points[-1]]
    curves = (f"{a:.0f} {b:.0f} {x:.0f} {y:.0f}" for (a, b), (x, y) in zip(bends, stops, strict=True))
    return f"M{points[0][0]:.0f} {points[0][1]:.0f}Q{' '.join(curves)}"
