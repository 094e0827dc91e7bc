"""Writes every page of a site, in both languages."""

from collections.abc import Callable
from functools import partial

from ..kernel.text import LANGUAGES, Lang
from ..story.weaving import Weave
from .addresses import slug
from .backdrop import picture_address
from .bloodlines import trace_bloodlines
from .book import write_book
from .edition import Edition, Workshop
from .families import Kin, grow_tree
from .gallery import hang_gallery
from .maps.atlas import Atlas, Backdrop
from .output import Output
from .pictures import preview
from .practice import write_practice
from .sections import (
    feeds,
    hall,
    home,
    house_rules,
    houses,
    papers,
    places,
    plots,
    rounds,
    stories,
    syntax,
    treaties,
)
from .source import Source
from .theme import Theme

# Told (parts done, parts in all).
Progress = Callable[[int, int], None]


def write_pages(shop: Workshop, progress: Progress | None = None) -> list[Edition]:
    source = shop.source
    writers: list[Callable[[Edition], None]] = [home.write_home]
    if source.history.rounds:
        writers += [
            rounds.write_rounds,
            hall.write_hall,
            stories.write_stories,
            houses.write_houses,
            places.write_places,
            papers.write_sheets,
            plots.write_plots,
            treaties.write_treaties,
        ]
    writers += [
        _write_rules,
        syntax.write_syntax,
        papers.write_lore,
        feeds.write_feed,
        feeds.write_calendar,
        feeds.write_search,
    ]
    editions = [Edition(shop, lang) for lang in LANGUAGES]
    for index, edition in enumerate(editions):
        for done, write in enumerate(writers, index * len(writers) + 1):
            write(edition)
            if progress:
                progress(done, len(LANGUAGES) * len(writers))

    edition.lore.write_pictures()
    shop.output.once("practice", shop.atlas, partial(write_practice, shop))
    write_art(shop)
    for edition in editions if source.history.rounds else ():
        write_book(edition)
    return editions


def _write_rules(edition: Edition) -> None:
    def write() -> None:
        papers.write_rules(edition)
        house_rules.write_house_rules(edition)

    edition.once("rules", (), write)


def desk_maps(editions: list[Edition]) -> dict[Lang, str]:
    """The present map in each language."""
    return {
        edition.lang: drawing
        for edition in editions
        for played in edition.history.rounds[-1:]
        if (drawing := edition.cartographer.for_desk(played.board))
    }


def write_art(shop: Workshop) -> None:
    """The styles, and the pictures that the maps drawn so far refer to."""
    output = shop.output
    for file, ground in shop.atlas.files.items():
        output.write(file, ground)
    for player, arms in shop.arms.items():
        output.write(f"assets/arms/{slug(player)}.svg", shop.theme.render("art/arms.svg", {"arms": arms}))
    # Last, so that a campaign's own file replaces a generated one, such as a house's arms.
    shop.theme.write_assets(output)


def open_workshop(source: Source, output: Output, earlier: Workshop | None = None) -> Workshop:
    """`earlier` wrote the last site, and nothing has happened since but play. It is used up."""
    history = source.history
    if earlier and earlier.source.ruleset is source.ruleset:
        output.follow(earlier.output)
    theme = earlier.theme if earlier else Theme(source.templates)
    if earlier and earlier.source.history is history:
        atlas, weave, editions = earlier.atlas, earlier.weave, earlier.editions
    else:
        atlas, weave, editions = Atlas(partial(theme.render, "art/ground.svg")), Weave(source.ruleset), {}
    output.warn(*source.picture_faults)
    if ground := source.picture:
        atlas.backdrop = Backdrop(picture_address(ground), ground.width, ground.height)
        output.write(atlas.backdrop.file, ground.webp)
    gallery = hang_gallery(source, output)
    arms = gallery.arms

    kin = Kin(history.people)
    trees = {house: grow_tree(kin, house) for house in kin.houses}

    # A link preview needs a whole address for its picture.
    preview_image = ""
    if source.site_url and history.places:
        board = history.rounds[-1].board
        chart = atlas.chart(board)
        under = ground.webp if ground and chart.is_pictured else b""
        output.write("assets/preview.png", preview(board, chart.geography, arms, under))
        preview_image = f"{source.site_url}/assets/preview.png"
    for record in history.records(source.secrets, len(weave.outlines)):
        weave.add(record)
    return Workshop(
        source,
        theme,
        output,
        atlas,
        arms,
        kin,
        trees,
        trace_bloodlines(kin),
        output.once("manual", (), source.ruleset.manual),
        gallery,
        preview_image,
        weave,
        editions,
    )
