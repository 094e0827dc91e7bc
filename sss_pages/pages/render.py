"""Writes every page of a site, in both languages."""

from collections.abc import Callable
from functools import partial

from ..kernel.text import LANGUAGES, Lang
from ..story.weaving import Weave
from ..words.narrator import narrator_for
from ..words.vocabulary import Vocabulary, menu_words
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


def render_site(source: Source, output: Output, progress: Progress | None = None) -> dict[Lang, str]:
    """Returns the present map in each language, for the desk."""
    shop = open_workshop(source, output)
    menus = source.ruleset.sample_menus()
    narrators = {lang: narrator_for(source.ruleset, lang, source.history.names) for lang in LANGUAGES}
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
        papers.write_rules,
        house_rules.write_house_rules,
        partial(syntax.write_syntax, menus=menus, vocabulary=Vocabulary(menu_words(menus, narrators))),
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

    maps = _desk_maps(editions)
    edition.lore.write_pictures()
    write_practice(shop)
    write_art(shop)
    for edition in editions if source.history.rounds else ():
        write_book(edition)
    return maps


def render_home(source: Source, output: Output) -> dict[Lang, str]:
    """The same for an output that has kept all other pages."""
    shop = open_workshop(source, output)
    editions = [Edition(shop, lang) for lang in LANGUAGES]
    for edition in editions:
        home.write_home(edition)
    return _desk_maps(editions)


def _desk_maps(editions: list[Edition]) -> dict[Lang, str]:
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


def open_workshop(source: Source, output: Output) -> Workshop:
    history = source.history
    theme = Theme(source.templates)
    atlas = Atlas(partial(theme.render, "art/ground.svg"))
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
    weave = Weave(source.ruleset)
    for record in history.records(source.secrets):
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
        source.ruleset.manual(),
        gallery,
        preview_image,
        weave,
    )
