"""The tree of all the houses: who ruled, and whose marriages joined them. Everyone stands in it once."""

from collections.abc import Mapping
from dataclasses import dataclass

from markupsafe import Markup, escape

from ..kernel.views import Person
from .addresses import address, arms_address
from .families import Kin
from .graphs import Point, lay_out
from .heraldry import Arms
from .lettering import clipped, svg_lines
from .lives import Life
from .trees import crown, look_of
from .voice import Voice

_WIDTH, _HEIGHT = 150, 32
_MARGIN = 30
# Past this many the lines would hide the people, so only the weddings of rulers' parents and of the
# living rulers are drawn.
_MOST_WEDDINGS = 15


@dataclass(slots=True)
class Bloodlines:
    width: int
    height: int
    people: list[tuple[Person, Point]]
    weddings: list[Point]
    # (the house whose blood it carries, path data)
    lines: list[tuple[str, str]]


def trace_bloodlines(kin: Kin) -> Bloodlines | None:
    chosen = {person["id"] for person in kin.people.values() if "crowned" in person}
    couples = kin.alliances()
    if len(couples) > _MOST_WEDDINGS:
        rulers = [kin.people[ruler] for ruler in chosen]
        weighty = {frozenset(kin.parents(ruler)) for ruler in rulers}
        weighty |= {
            frozenset([ruler["id"], *kin.spouses[ruler["id"]][-1:]])
            for ruler in rulers
            if "died" not in ruler
        }
        couples = [couple for couple in couples if frozenset(couple) in weighty]
    chosen.update(person for couple in couples for person in couple)
    if not chosen:
        return None
    unvisited = list(chosen)
    while unvisited:
        # A spouse from outside the game joins nothing to anything.
        for parent in kin.parents(kin.people[unvisited.pop()]):
            if parent not in chosen and kin.parents(kin.people[parent]):
                chosen.add(parent)
                unvisited.append(parent)
    people = [person for person in kin.people.values() if person["id"] in chosen]
    number = {person["id"]: index for index, person in enumerate(people)}
    wedding = {frozenset(couple): index for index, couple in enumerate(couples, len(people))}

    edges = {
        (number[one], wedding[frozenset(couple)]): kin.people[one]["house"]
        for couple in couples
        for one in couple
    }
    for child in people:
        parents = kin.parents(child)
        sources = (
            [wedding[frozenset(parents)]]
            if frozenset(parents) in wedding
            else [number[parent] for parent in parents if parent in number]
        )
        edges |= {(source, number[child["id"]]): child["house"] for source in sources}
    layout = lay_out(
        "dot",
        [
            # The limit keeps a very long campaign's layout quick.
            "rankdir=LR;nodesep=0.22;ranksep=0.55;nslimit=2;edge[tailport=e headport=w]",
            f"node[width={_WIDTH / 72:.3f} height={_HEIGHT / 72:.3f}]",
            *map(str, number.values()),
            *(f"{index}[width=0.2 height=0.2]" for index in wedding.values()),
            *(f"{tail}->{head}[minlen={2 if max(tail, head) < len(people) else 1}]" for tail, head in edges),
        ],
        curves=True,
    )

    xs, ys = zip(
        *layout.centres.values(), *(p for curve in layout.curves.values() for p in curve), strict=True
    )
    left, top = min(xs) - _WIDTH / 2 - _MARGIN, min(ys) - _HEIGHT / 2 - _MARGIN

    def framed(point: Point) -> Point:
        return point[0] - left, point[1] - top

    def path(curve: list[Point]) -> str:
        first, *rest = (f"{x:.0f} {y:.0f}" for x, y in map(framed, curve))
        return f"M{first}C{' '.join(rest)}"

    return Bloodlines(
        width=round(max(xs) - left + _WIDTH / 2 + _MARGIN),
        height=round(max(ys) - top + _HEIGHT / 2 + _MARGIN),
        people=[(person, framed(layout.centres[index])) for index, person in enumerate(people)],
        weddings=[framed(layout.centres[index]) for index in wedding.values()],
        lines=[(house, path(layout.curves[edge])) for edge, house in edges.items()],
    )


def draw_bloodlines(
    tree: Bloodlines, arms: Mapping[str, Arms], lives: Mapping[str, Life], title: str, voice: Voice
) -> Markup:
    parts = [f'<path class="blood c{arms[house].colour}" d="{path}"/>' for house, path in tree.lines]
    parts += [
        f'<circle cx="{x + shift:.0f}" cy="{y:.0f}" r="5.5"/>' for x, y in tree.weddings for shift in (-3, 3)
    ]
    for person, (x, y) in tree.people:
        left, top = x - _WIDTH / 2, y - _HEIGHT / 2
        name = voice.name("person", person["id"])
        notes = [name, voice.name("player", person["house"]), *lives[person["id"]].notes]
        parts.append(
            f'<a class="{look_of(person)}" href="{address("person", person["id"])}">'
            f"<title>{escape('; '.join(notes))}</title>"
            f'<rect x="{left:.0f}" y="{top:.0f}" width="{_WIDTH}" height="{_HEIGHT}"'
            f' rx="{16 if person["gender"] == "f" else 2}"/>'
            f'<image href="{arms_address(person["house"])}" x="{left + 5:.0f}" y="{top + 3:.0f}"'
            f' width="23" height="27"/>{crown(left + _WIDTH - 8, top) if "crowned" in person else ""}'
            f"{svg_lines([clipped(name, 6.4)], x + 11, y + 6, 0, 'name')}</a>"
        )
    return Markup(
        f'<svg class="tree" viewBox="0 0 {tree.width} {tree.height}" width="{tree.width}"'
        f' height="{tree.height}" role="group" aria-label="{escape(title)}">{"".join(parts)}</svg>'
    )
