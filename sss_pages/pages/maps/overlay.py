"""What a round draws over the ground: owners, names, marks, routes and arrows."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from markupsafe import Markup, escape

from ...kernel.views import Board, Mark, Place
from ..addresses import address, arms_address, slug
from ..graphs import Point
from ..heraldry import Arms
from ..lettering import clipped, svg_lines, wrapped
from ..sentences import Sentence
from ..voice import Voice
from .atlas import Atlas, Chart
from .geography import Geography

ICONS = (
    "siege", "battle", "army", "hero", "fleet", "pirates", "castle", "town", "tower", "barricade",
    "building", "farm", "sawmill", "mine", "ruin", "spy", "closed",
)  # fmt: skip
ARROWS = ("attack", "raid", "move", "retreat", "trade")
_PLACE_LINK = re.compile(r' data-place="(?P<id>[^"]*)"')
_WAYS = ("route", "road")


@dataclass(frozen=True, slots=True)
class _Metrics:
    """The sizes of what stands on a place, which is roomier on a region than on a tile."""

    arms: int
    icon: int
    per_row: int
    rows: int
    # How far from a centre an arrow stops, and how far it bends.
    clearance: int
    swerve: int
    # The size of a vignette.
    window: tuple[int, int]


_REGION = _Metrics(arms=42, icon=31, per_row=5, rows=2, clearance=74, swerve=32, window=(680, 380))
_TILE = _Metrics(arms=20, icon=27, per_row=3, rows=1, clearance=20, swerve=14, window=(480, 270))


@dataclass(slots=True)
class Drawing:
    svg: Markup
    # What the legend must explain.
    owners: tuple[str, ...]
    icons: tuple[str, ...]
    lines: tuple[str, ...]


class _Figure(NamedTuple):
    """A place as SVG."""

    # Its link, with its owner's colour; cut wherever an id needs the map's `scope`.
    area: tuple[str, ...]
    # Its name and arms.
    label: str
    # How far down its marks go.
    below: float


class _Plate(NamedTuple):
    """A board as SVG, but for the arrows. Its pieces are shared with the boards that have them too."""

    board: Board
    chart: Chart
    # One of each for every place.
    areas: list[tuple[str, ...]]
    labels: list[str]
    # (kind, SVG)
    ways: list[tuple[str, str]]
    owners: tuple[str, ...]
    icons: tuple[str, ...]
    lanes: tuple[str, ...]


class Cartographer:
    """Draws the rounds' maps in one language."""

    def __init__(self, atlas: Atlas, arms: Mapping[str, Arms], voice: Voice) -> None:
        self.atlas = atlas
        self.arms = arms
        self.voice = voice
        self._figures: dict[tuple[Geography, str, str], _Figure] = {}
        # The marks that were last drawn with each, and its label with them.
        self._marked: dict[_Figure, tuple[list[Mark], str]] = {}
        # By the board's id. A round's map is drawn for its pages, its threads and the book.
        self._plates: dict[int, _Plate] = {}

    def draw(
        self, board: Board, sentences: Iterable[Sentence], title: str, scope: str = ""
    ) -> Drawing | None:
        """None for a game that has no map. Maps on one page each need a `scope`, to keep their ids apart."""
        if not board["places"]:
            return None
        plate = self._plate(board)
        geography = plate.chart.geography
        lines = [*plate.ways, *_arrows(sentences, plate.chart, _metrics(board))]
        layers = _layers(plate, range(len(plate.areas)), "".join([line for _, line in lines]), scope)
        svg = (
            f'<svg class="map {board["layout"]}" viewBox="0 0 {geography.width} {geography.height}"'
            f' width="{geography.width}" height="{geography.height}" role="group"'
            f' aria-label="{escape(title)}">{layers}</svg>'
        )
        kinds = dict.fromkeys([*(kind for kind, _ in lines), *plate.lanes])
        return Drawing(Markup(svg), plate.owners, plate.icons, tuple(kinds))

    def for_desk(self, board: Board) -> str | None:
        """The map with what the desk tells on a tap: each place's owner and facts."""
        drawing = self.draw(board, (), self.voice.word("nav.map"))
        if drawing is None:
            return None
        places = {str(escape(place["id"])): place for place in board["places"]}

        def described(link: re.Match[str]) -> str:
            place = places[link["id"]]
            owner = escape(place.get("owner", ""))
            return f'{link[0]} data-owner="{owner}" data-about="{escape(self._about(place))}"'

        return _PLACE_LINK.sub(described, str(drawing.svg))

    def _about(self, place: Place) -> str:
        voice = self.voice
        parts = [voice.name("player", place["owner"])] if place.get("owner") else []
        parts += [voice.name("terrain", place["terrain"])] if place.get("terrain") else []
        parts += [f"{voice.say(label)}: {voice.say(value)}" for label, value in place.get("facts", ())]
        return " · ".join(parts)

    def vignette(self, board: Board, place: str) -> Markup:
        """The part of the map around one place."""
        plate = self._plate(board)
        chart, geography = plate.chart, plate.chart.geography
        width, height = (
            min(pair)
            for pair in zip(_metrics(board).window, (geography.width, geography.height), strict=True)
        )
        x, y = geography.centres[place]
        left = max(0, min(x - width / 2, geography.width - width))
        top = max(0, min(y - height / 2, geography.height - height))
        shown = [
            index
            for index, other in enumerate(board["places"])
            if -60 < (at := geography.centres[other["id"]])[0] - left < width + 60
            and -60 < at[1] - top < height + 60
        ]
        focus = f'<path class="focus" d="{chart.paths[place]}"/>' if place in chart.paths else ""
        return Markup(
            f'<svg class="map vignette {board["layout"]}" viewBox="{left:.0f} {top:.0f} {width} {height}"'
            f' role="group" aria-label="{escape(self.voice.word("nav.map"))}">'
            f"{_layers(plate, shown, focus)}</svg>"
        )

    def _plate(self, board: Board) -> _Plate:
        if id(board) not in self._plates:
            self._plates[id(board)] = self._engrave(board)
        return self._plates[id(board)]

    def _engrave(self, board: Board) -> _Plate:
        chart, metrics, marks = self.atlas.chart(board), _metrics(board), marks_by_place(board)
        areas, labels = [], []
        for place in board["places"]:
            here, owner = place["id"], place.get("owner", "")
            key = (chart.geography, here, owner)
            if key not in self._figures:
                self._figures[key] = self._figure(chart, board, place, metrics)
            figure = self._figures[key]
            if here in marks and (figure not in self._marked or self._marked[figure][0] != marks[here]):
                at = chart.geography.centres[here][0], figure.below
                self._marked[figure] = (
                    marks[here],
                    figure.label + self._marks(marks[here], owner, at, metrics),
                )
            areas.append(figure.area)
            labels.append(self._marked[figure][1] if here in marks else figure.label)
        holders = {one.get("owner") for one in (*board["places"], *board["marks"])}
        icons = {icon_of(mark) for mark in board["marks"]}
        shown = ("coast", "border") if chart.is_pictured else ("coast",) if metrics is _REGION else ()
        return _Plate(
            board,
            chart,
            areas,
            labels,
            list(_ways(board, chart, metrics)),
            owners=tuple(player for player in self.arms if player in holders),
            icons=tuple(icon for icon in ICONS if icon in icons),
            lanes=tuple(dict.fromkeys(link["kind"] for link in board["links"] if link["kind"] in shown)),
        )

    def _figure(self, chart: Chart, board: Board, place: Place, metrics: _Metrics) -> _Figure:
        here, owner = place["id"], place.get("owner", "")
        x, y = chart.geography.centres[here]
        name = self.voice.name(board["domain"], here)
        title = f"{name} — {self.voice.name('player', owner)}" if owner else name
        link = (
            f'<a href="../{self.voice.lang}/{address("place", here)}" data-place="{escape(here)}"'
            f' data-x="{x:.0f}" data-y="{y:.0f}"><title>{escape(title)}</title>'
        )
        area: tuple[str, ...]
        if here not in chart.paths:
            area = (f'{link}<ellipse class="area" cx="{x:.0f}" cy="{y:.0f}" rx="85" ry="55"/></a>',)
        elif owner in self.arms:
            # A wide stroke, clipped to the outline, makes a band of colour inside the border.
            outline, look = chart.paths[here], f"area owned c{self.arms[owner].colour}"
            area = (
                f'{link}<clipPath id="clip-',
                f'{slug(here)}"><path d="{outline}"/></clipPath><path class="{look}" clip-path="url(#clip-',
                f'{slug(here)})" d="{outline}"/></a>',
            )
        else:
            area = (f'{link}<path class="area" d="{chart.paths[here]}"/></a>',)
        if metrics is _TILE:
            label = svg_lines([clipped(_tile_label(here, name), 4.6)], x, y + 36, 0, "tile")
            arms_y, below = y - 45, y - 14
        else:
            lines, style, leading = wrapped(name, 6.3), str(place["kind"]), 26
            if " ".join(lines) != name:
                lines, style, leading = wrapped(name, 8.5), f"{style} long", 21
            if chart.is_pictured and place["kind"] == "sea":  # Its own style has no halo.
                style = style.replace("sea", "wild")
            baseline = y + 9 - leading * (len(lines) - 1) / 2
            label = svg_lines(lines, x, baseline, leading, style)
            if here.isdigit() and here not in name.split():
                label += _number(here, x - (42 if owner in self.arms else 0), baseline - 44)
            arms_y, below = baseline - 73, baseline + leading * (len(lines) - 1) + 10
        if owner in self.arms:
            label += _image(arms_address(owner), x - metrics.arms / 2, arms_y, metrics.arms, 7 / 6)
        return _Figure(area, label, below)

    def _marks(self, marks: list[Mark], holder: str, at: Point, metrics: _Metrics) -> str:
        """Rows of badges. Like marks share one, and if there are still too many, the last counts the rest."""
        groups: dict[tuple[str, str], list[Mark]] = {}
        for mark in sorted(marks, key=lambda mark: ICONS.index(icon_of(mark))):
            groups.setdefault((icon_of(mark), mark.get("owner", "")), []).append(mark)
        badges = list(groups.items())
        room = metrics.per_row * metrics.rows
        if len(badges) > room:
            badges[room - 1 :] = [(("", ""), [mark for _, group in badges[room - 1 :] for mark in group])]
        size, (middle, top) = metrics.icon, at
        parts = []
        for index, ((icon, owner), group) in enumerate(badges):
            row, column = divmod(index, metrics.per_row)
            in_row = min(len(badges) - row * metrics.per_row, metrics.per_row)
            x, y = middle + (column - in_row / 2) * (size + 4) + 2, top + row * (size + 9)
            title = "; ".join(self.voice.say(mark["text"]) for mark in group)
            parts.append(
                f'<g class="mark" data-at="{escape(group[0]["place"])}"><title>{escape(title)}</title>'
            )
            if icon:
                parts.append(_image(f"../assets/icons/{icon}.svg", x, y, size))
                count = sum(mark.get("count", 1) for mark in group)
                if count > 1:
                    parts.append(svg_lines([str(count)], x + size - 5, y + size + 5, 0, "count"))
                if owner in self.arms and owner != holder:
                    parts.append(_image(arms_address(owner), x - 4, y + size - 12, 16, 7 / 6))
            else:
                parts.append(svg_lines([f"+{len(group)}"], x + size / 2, y + size - 8, 0, "count"))
            parts.append("</g>")
        return "".join(parts)


def _layers(plate: _Plate, places: Sequence[int], lines: str, scope: str = "") -> str:
    """`places` are those to show, by their index on the board."""
    chart = plate.chart
    areas = "".join([scope.join(plate.areas[index]) for index in places])
    labels = "".join([plate.labels[index] for index in places])
    return (
        f'<image href="../{chart.ground}" width="{chart.geography.width}" height="{chart.geography.height}"/>'
        f'{_joins(plate.board, chart)}{areas}{lines}<g class="labels">{labels}</g>'
    )


def _metrics(board: Board) -> _Metrics:
    return _TILE if board["layout"] == "hexes" else _REGION


def marks_by_place(board: Board) -> dict[str, list[Mark]]:
    marks: dict[str, list[Mark]] = {}
    for mark in board["marks"]:
        marks.setdefault(mark["place"], []).append(mark)
    return marks


def icon_of(mark: Mark) -> str:
    return mark["icon"] if mark["icon"] in ICONS else "building"


def _tile_label(place: str, name: str) -> str:
    """A tile has room for the id that orders use, and seldom for more."""
    return name if len(name) <= len(place) else place.upper()


def _number(place: str, x: float, y: float) -> str:
    """What orders call the place."""
    disc = f'<circle class="disc" cx="{x:.0f}" cy="{y:.0f}" r="17"/>'
    return disc + svg_lines([place], x, y + 7, 0, "number")


def _joins(board: Board, chart: Chart) -> str:
    """Borders and shores, over a picture."""
    lines = []
    for link in board["links"] if chart.is_pictured else ():
        if link["kind"] in ("border", "coast"):
            path = chart.navigator.course(link["a"], link["b"], 0, _REGION.clearance).path
            lines.append(f'<path class="halo" d="{path}"/><path class="way {link["kind"]}" d="{path}"/>')
    return f'<g class="arrow">{"".join(lines)}</g>' if lines else ""


def _image(source: str, x: float, y: float, width: int, tallness: float = 1) -> str:
    return f'<image href="{source}" x="{x:.0f}" y="{y:.0f}" width="{width}" height="{width * tallness:.0f}"/>'


def _ways(board: Board, chart: Chart, metrics: _Metrics) -> Iterable[tuple[str, str]]:
    for link in board["links"]:
        if link["kind"] in _WAYS:
            course = chart.navigator.course(link["a"], link["b"], -metrics.swerve / 2, metrics.clearance)
            yield link["kind"], f'<path class="way {link["kind"]}" d="{course.path}"/>'


def _arrows(sentences: Iterable[Sentence], chart: Chart, metrics: _Metrics) -> Iterable[tuple[str, str]]:
    """Each swerves to its own side, so two that meet head on stay apart; a repeated one swerves further."""
    drawn: Counter[tuple[str, str]] = Counter()
    for sentence in sentences:
        if sentence.style.arrow is None:
            continue
        kind, *keys = sentence.style.arrow
        origin, target = (str(sentence.event["data"].get(key)) for key in keys)
        if origin == target or not {origin, target} <= chart.geography.centres.keys():
            continue
        drawn[origin, target] += 1
        course = chart.navigator.course(
            origin, target, metrics.swerve * drawn[origin, target], metrics.clearance
        )
        kind = kind if kind in ARROWS else "move"
        yield (
            kind,
            f'<g class="arrow {kind}"><title>{escape(sentence.text)}</title>'
            f'<path class="halo" d="{course.path}"/><path class="way {kind}" d="{course.path}"/>'
            f'<path class="head" d="M11 0-13-11-8 0-13 11z" transform="translate({course.tip[0]:.0f}'
            f' {course.tip[1]:.0f}) rotate({course.heading:.0f})"/></g>',
        )
