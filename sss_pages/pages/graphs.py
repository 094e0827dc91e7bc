"""Asks Graphviz where things go. Nodes are numbered boxes of a given size, so neither players' text
nor the machine's fonts can change a layout.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

Point = tuple[float, float]


@dataclass(slots=True)
class Layout:
    """In points, with y downwards."""

    centres: dict[int, Point]
    # (tail, head) -> the points of a chain of cubic Bézier curves.
    curves: dict[tuple[int, int], list[Point]]


def lay_out(engine: str, statements: Iterable[str], curves: bool = False) -> Layout:
    """Routing edges is slow, so it is done only if `curves` are wanted."""
    defaults = (
        f'splines={"true" if curves else "none"};node[label="" shape=box fixedsize=true];edge[dir=none]'
    )
    return _laid_out(engine, f"digraph{{{defaults};{';'.join(statements)}}}", curves)


@lru_cache(maxsize=64)
def _laid_out(engine: str, source: str, curves: bool) -> Layout:
    """Few of the family trees change in one round."""
    import pygraphviz

    graph = pygraphviz.AGraph(string=source)
    graph.layout(prog=engine)
    layout = Layout({int(node): _point(node.attr["pos"]) for node in graph.nodes_iter()}, {})
    for edge in graph.edges_iter() if curves else ():
        layout.curves[int(edge[0]), int(edge[1])] = [_point(pair) for pair in edge.attr["pos"].split()]
    graph.close()
    return layout


def _point(pair: str) -> Point:
    x, y = pair.rstrip("!").split(",")
    return float(x), -float(y)
