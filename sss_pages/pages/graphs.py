"""Asks Graphviz where things go. Nodes are numbered boxes of a given size, so neither players' text
nor the machine's fonts can change a layout.
"""

from collections.abc import Iterable

Point = tuple[float, float]


def positions(engine: str, statements: Iterable[str], directed: bool = False) -> dict[int, Point]:
    """The centre of each node in points, with y downwards."""
    import pygraphviz

    kind = "digraph" if directed else "graph"
    body = ";".join(statements)
    graph = pygraphviz.AGraph(string=f'{kind}{{splines=none;node[label="" shape=box fixedsize=true];{body}}}')
    graph.layout(prog=engine)
    centres = {}
    for node in graph.nodes_iter():
        x, y = node.attr["pos"].rstrip("!").split(",")
        centres[int(node)] = (float(x), -float(y))
    graph.close()
    return centres
