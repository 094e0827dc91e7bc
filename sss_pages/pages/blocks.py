"""A ruleset's blocks as HTML."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from markupsafe import Markup, escape

from ..kernel.views import Block, Cell, Graph
from .addresses import address, arms_address
from .graphs import lay_out
from .lettering import svg_lines, wrapped
from .prose import players_prose
from .voice import Voice

# What always fits across a phone.
_NARROW_COLUMNS = 3
_PHONE_LETTERS = 36


def render_blocks(blocks: Iterable[Block], voice: Voice, level: int = 2) -> Markup:
    parts: list[str] = []
    for block in blocks:
        if block["type"] == "paragraph":
            parts.append(f"<p>{voice.html(block['text'])}</p>")
        elif block["type"] == "prose":
            parts.append(f'<blockquote class="prose">{players_prose(block["markdown"])}</blockquote>')
        elif block["type"] == "table":
            parts.append(render_table(block["head"], block["rows"], voice))
        elif block["type"] == "graph":
            parts.append(_graph(block, voice))
        else:
            tag = f"h{min(level, 6)}"
            parts.append(f"<{tag}>{voice.html(block['title'])}</{tag}>")
            parts.append(render_blocks(block["blocks"], voice, level + 1))
    return Markup("".join(parts))


def render_facts(rows: Iterable[Sequence[Cell]], voice: Voice) -> Markup:
    body = "".join(
        f'<tr><th scope="row">{voice.html(label)}</th>'
        + "".join(f"<td>{voice.html(cell)}</td>" for cell in cells)
        + "</tr>"
        for label, *cells in rows
    )
    return Markup(f'<table class="facts">{body}</table>' if body else "")


def render_table(head: Sequence[Cell], rows: Iterable[Sequence[Cell]], voice: Voice) -> Markup:
    if not head:
        return render_facts(rows, voice)
    body = list(rows)
    groups = [(key, list(group)) for key, group in groupby(body, lambda row: row[0])]
    # A first column that mostly repeats itself, such as the side in a battle, becomes headings.
    grouped = len(head) > _NARROW_COLUMNS and 0 < 2 * len(groups) <= len(body)
    shown = slice(int(grouped), None)
    wide = _too_wide([row[shown] for row in (head, *body)], voice)
    labels = [str(escape(voice.opening(voice.say(cell)))) if wide else "" for cell in head[shown]]
    headings = "".join(f"<th>{voice.html(cell)}</th>" if cell != "" else "<td></td>" for cell in head[shown])
    parts = [f"<thead><tr>{headings}</tr></thead>"]
    for key, group in groups if grouped else [("", body)]:
        title = (
            f'<tr><th colspan="{len(labels)}" scope="rowgroup">{voice.html(key)}</th></tr>' if grouped else ""
        )
        parts.append(f"<tbody>{title}{''.join([_row(row[shown], labels, voice) for row in group])}</tbody>")
    if wide:
        return Markup(f'<div class="scroll" tabindex="0"><table class="wide">{"".join(parts)}</table></div>')
    return Markup(f"<table>{''.join(parts)}</table>")


def _too_wide(rows: list[Sequence[Cell]], voice: Voice) -> bool:
    """Whether a phone must show each row as a list of labelled facts."""
    columns = len(rows[0])
    if not _NARROW_COLUMNS < columns <= _NARROW_COLUMNS + 2:
        return columns > _NARROW_COLUMNS
    cells = [[voice.say(cell) for cell in column] for column in zip(*rows, strict=False)]
    longest_words = (max(map(len, " ".join(column).split()), default=0) for column in cells)
    return sum(longest_words) + columns > _PHONE_LETTERS or any(
        len(cell) > _PHONE_LETTERS for column in cells for cell in column
    )


def _row(row: Sequence[Cell], labels: list[str], voice: Voice) -> str:
    """A row's first cell heads it on a phone, and needs its label only if it is a bare number."""
    cells = [
        f'<td data-label="{label}">{voice.html(cell)}</td>'
        if label and (index or isinstance(cell, int))
        else f"<td>{voice.html(cell)}</td>"
        for index, (label, cell) in enumerate(zip(labels, row, strict=False))
    ]
    return f"<tr>{''.join(cells)}</tr>"


def _graph(graph: Graph, voice: Voice) -> str:
    """The players in a ring, with a numbered line for each relation and a list that explains the numbers."""
    players = graph["players"]
    if not players:
        return ""
    ring = [f"{index}->{(index + 1) % len(players)}" for index in range(len(players))]
    found = lay_out("circo", ["mindist=1", "node[width=1.3 height=1.3]", *ring]).centres
    left, top = min(x for x, _ in found.values()) - 80, min(y for _, y in found.values()) - 45
    at = {player: (found[index][0] - left, found[index][1] - top) for index, player in enumerate(players)}
    parts = []
    for number, (one, other, _) in enumerate(graph["edges"], 1):
        (ax, ay), (bx, by) = at[one], at[other]
        # Off the middle, where the lines across a ring would all meet.
        x, y = ax + (bx - ax) * 0.45, ay + (by - ay) * 0.45
        parts.append(
            f'<path d="M{ax:.0f} {ay:.0f}L{bx:.0f} {by:.0f}"/><circle cx="{x:.0f}" cy="{y:.0f}" r="13"/>'
            f'<text x="{x:.0f}" y="{y + 5:.0f}">{number}</text>'
        )
    for player, (x, y) in at.items():
        parts.append(
            f'<a href="{address("house", player)}">'
            f'<image href="{arms_address(player)}" x="{x - 24:.0f}" y="{y - 30:.0f}" width="48" height="56"/>'
            f"{svg_lines(wrapped(voice.name('player', player), 7), x, y + 44, 18, 'name')}</a>"
        )
    width, height = max(x for x, _ in at.values()) + 80, max(y for _, y in at.values()) + 75
    relations = "".join(
        f"<li>{voice.house(one)} — {voice.house(other)}: {voice.html(what)}</li>"
        for one, other, what in graph["edges"]
    )
    return (
        f'<svg class="relations" viewBox="0 0 {width:.0f} {height:.0f}" width="{width:.0f}">'
        f"{''.join(parts)}</svg>" + (f"<ol>{relations}</ol>" if relations else "")
    )
