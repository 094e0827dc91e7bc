"""Draws who is bound to whom. Graphviz places everyone once, so that rounds can be compared at a glance."""

from collections.abc import Iterable, Mapping, Sequence

from markupsafe import Markup, escape

from .addresses import address, arms_address
from .graphs import lay_out
from .lettering import svg_lines, wrapped
from .voice import Voice

Pair = tuple[str, str]
_MARGIN_X, _ABOVE, _BELOW = 70, 55, 75


class TreatyGraph:
    def __init__(self, players: Sequence[str], pairs: Iterable[Pair]) -> None:
        """`pairs` are all that were ever bound."""
        self._number = {player: number for number, player in enumerate(players)}
        edges = [f"{self._number[one]}->{self._number[other]}" for one, other in sorted(set(pairs))]
        style = ["overlap=false", 'sep="+14"', "pack=true", "node[width=1.4 height=1.3]", "edge[len=2.3]"]
        self._layout = lay_out("neato", [*style, *map(str, self._number.values()), *edges], curves=True)

    def draw(self, ties: Mapping[Pair, str], voice: Voice, label: str) -> Markup:
        """`ties` gives each pair's kind of line: alliance, peace, other or broken."""
        layout, parts = self._layout, []
        for (one, other), kind in ties.items():
            start, *rest = (
                f"{x:.0f} {y:.0f}" for x, y in layout.curves[self._number[one], self._number[other]]
            )
            parts.append(f'<path class="tie-{kind}" d="M{start}C{" ".join(rest)}"/>')
        bound = {player for pair in ties for player in pair}
        for player, number in self._number.items():
            x, y = layout.centres[number]
            name = svg_lines(wrapped(voice.name("player", player), 7), x, y + 26, 18, "name")
            place = f'x="{x - 21:.0f}" y="{y - 42:.0f}" width="42" height="49"'
            arms = f'<image href="{arms_address(player)}" {place}/>'
            faded = "" if player in bound else ' class="unbound"'
            parts.append(f'<a href="{address("house", player)}"{faded}>{arms}{name}</a>')
        points = [*layout.centres.values(), *(point for curve in layout.curves.values() for point in curve)]
        xs, ys = zip(*points, strict=True)
        width, height = max(xs) - min(xs) + 2 * _MARGIN_X, max(ys) - min(ys) + _ABOVE + _BELOW
        box = f"{min(xs) - _MARGIN_X:.0f} {min(ys) - _ABOVE:.0f} {width:.0f} {height:.0f}"
        head = f'class="ties" viewBox="{box}" width="{width:.0f}" role="group" aria-label="{escape(label)}"'
        return Markup(f"<svg {head}>{''.join(parts)}</svg>")
