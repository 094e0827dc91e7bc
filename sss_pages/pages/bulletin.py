"""A round as a chat hears of it: its headlines, and the site's map as a picture."""

import re
from base64 import b64encode
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from ..store.bundled import templates_folder
from ..store.campaign import Campaign
from .addresses import address, arms_address
from .edition import Edition
from .lettering import clipped, svg_lines
from .maps.overlay import Drawing
from .output import Output
from .plain_styles import drawing_styles, without_variables
from .render import open_workshop, write_art
from .source import read_source

_LONGEST_SIDE = 1600
_LEGEND_COLUMN, _LEGEND_ROW, _LEGEND_EMS = 340, 56, 9.5
_IMAGE = re.compile(r'(?<=<image href=")\.\./([^"]+)')


@dataclass(frozen=True)
class Bulletin:
    name: str
    headlines: list[str]
    # The round's page; "" if the site's address is not known.
    link: str
    # A PNG; empty for a game with no map.
    picture: bytes


def bulletin(campaign: Campaign, number: int, now: datetime) -> Bulletin:
    """Of the round with that number, from the public record alone."""
    source = read_source(campaign, now)
    with TemporaryDirectory() as folder:
        edition = Edition(open_workshop(source, Output(Path(folder))), source.language)
        played, story = next(
            pair
            for pair in zip(source.history.rounds, edition.stories, strict=True)
            if pair[0].number == number
        )
        drawing = edition.cartographer.draw(played.board, story.sentences, story.name)
        picture = b""
        if drawing:
            write_art(edition.shop)
            geography = edition.shop.atlas.chart(played.board).geography
            picture = _picture(edition, drawing, geography.width, geography.height)
    link = source.site_url and f"{source.site_url}/{edition.lang}/{address('round', number)}"
    return Bulletin(story.name, story.headlines, link, picture)


def _picture(edition: Edition, drawing: Drawing, width: int, height: int) -> bytes:
    from resvg_py import svg_to_bytes

    site = edition.shop.output.folder

    def embedded(match: re.Match[str]) -> str:
        if match[1].endswith(".webp"):
            return f"data:image/webp;base64,{b64encode((site / match[1]).read_bytes()).decode()}"
        image = without_variables((site / match[1]).read_text("utf-8"))
        return f"data:image/svg+xml;base64,{b64encode(image.encode()).decode()}"

    legend, depth = _legend(edition, drawing.owners, width, height)
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {depth}">{drawing.svg}{legend}</svg>'
    return svg_to_bytes(
        _IMAGE.sub(embedded, svg),
        style_sheet=drawing_styles((site / "assets/site.css").read_text("utf-8"), edition.shop.arms.values()),
        background="#f1e6c8",
        zoom=_LONGEST_SIDE / max(width, depth),
        skip_system_fonts=True,
        font_files=[str(templates_folder() / "art/alegreya-bold.ttf")],
        font_family="Alegreya",
        serif_family="Alegreya",
    )


def _legend(edition: Edition, owners: tuple[str, ...], width: int, top: int) -> tuple[str, int]:
    """Each house's arms and name below the map, and how far down they reach."""
    columns = max(1, width // _LEGEND_COLUMN)
    parts, bottom = [], top
    for index, player in enumerate(owners):
        x, y = 20 + index % columns * (width // columns), top + 8 + index // columns * _LEGEND_ROW
        name = clipped(edition.voice.name("player", player), _LEGEND_EMS)
        parts.append(f'<image href="{arms_address(player)}" x="{x}" y="{y}" width="36" height="42"/>')
        parts.append(svg_lines([name], x + 46, y + 30, 0, "land"))
        bottom = y + _LEGEND_ROW
    return f'<g class="labels">{"".join(parts)}</g>', bottom
