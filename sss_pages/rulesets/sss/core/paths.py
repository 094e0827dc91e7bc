"""Trade paths: chains of borders and routes."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import pairwise

from sss_pages.rulesets.shared import paths

from .geography import Geography
from .world import World

Routes = Sequence[tuple[str, str]]


def has_route(routes: Routes, one: str, other: str) -> bool:
    return (one, other) in routes or (other, one) in routes


def trade_links(geo: Geography, routes: Routes, place: str) -> list[str]:
    linked = {other for other in geo.borders[place] if other in geo.lands}
    linked.update(b if a == place else a for a, b in routes if place in (a, b))
    return sorted(linked, key=geo.rank.__getitem__)


def shortest_path(
    geo: Geography, routes: Routes, origin: str, target: str, passable: Callable[[str], bool]
) -> list[str] | None:
    """With both ends; ties go to the land that the map lists first. Outer places are never crossed."""
    return paths.shortest_path(
        origin,
        target,
        partial(trade_links, geo, routes),
        lambda place: place in geo.lands and passable(place),
    )


def reachable(geo: Geography, routes: Routes, origin: str, passable: Callable[[str], bool]) -> set[str]:
    """Wherever there is a `shortest_path` to."""
    links = partial(trade_links, geo, routes)
    return set(paths.steps_from(origin, links, lambda place: place in geo.lands and passable(place)))


def trade_path(world: World, origin: str, target: str, via: Iterable[str] = ()) -> list[str] | None:
    """The shortest path through `via` that avoids neutral lands, or failing that crosses them."""
    geo, routes = world.geo, world.state.routes
    path = [origin]
    for start, end in pairwise([origin, *via, target]):
        leg = shortest_path(geo, routes, start, end, lambda land: bool(world.lands[land].owner))
        leg = leg or shortest_path(geo, routes, start, end, lambda land: True)
        if leg is None:
            return None
        path += leg[1:]
    return path


def first_closed(world: World, path: Sequence[str]) -> str | None:
    """The first land of a path, ends included, that is closed, neutral or besieged."""
    return next((p for p in path if p in world.lands and world.is_closed(world.lands[p])), None)
