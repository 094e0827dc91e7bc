"""The whole chronicle as an EPUB: every round with its map, the stories, and the houses with their trees."""

import html
import mimetypes
import re
import zipfile
import zlib
from bisect import bisect_right
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property, partial
from io import BytesIO
from operator import attrgetter
from pathlib import Path
from urllib.parse import unquote

from markupsafe import Markup

from ..kernel.threads import Thread
from ..store.layout import EARLIER_ROUNDS
from .addresses import address, slug
from .chronicle import Story
from .edition import Edition
from .history import Round
from .plain_styles import drawing_styles, without_variables
from .sections.houses import family_tree
from .sections.rounds import secret_history
from .sections.stories import entry, revealed
from .xhtml import as_xhtml, xml_bytes

BOOK = "chronicle.epub"
_DRAWING_RULE = re.compile(r"^\.(?:map|labels|way|arrow|tree)\b[^{:]*\{.*\}$", re.MULTILINE)
_BEGAN = attrgetter("began")
_SVG = re.compile(r"(<svg [^<]*+(?:<(?!/svg>)[^<]*+)*+</svg>)")
_SVG_LINK = re.compile(r"<a [^>]*>")
_SVG_PICTURE = re.compile(r' href="([^"]*)"')
_NEWER_ATTRIBUTES = [re.compile(rf' {name}="[^"]*"') for name in (r"data-[\w-]+", "role", "aria-label")]
_SVG_NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
_CONTAINER = """<?xml version="1.0" encoding="utf-8"?>
<container version="1.0" xmlns="urn:oasis:names:tc:opendocument:xmlns:container">
<rootfiles><rootfile full-path="book/package.opf" media-type="application/oebps-package+xml"/></rootfiles>
</container>
"""


@dataclass(frozen=True, slots=True)
class _Leaf:
    """One file of the book. `page` is the site's address for the same thing."""

    page: str
    part: str
    title: str
    body: Callable[[], str]
    # A round's number: its leaf changes only if a story that had begun by then enters the book.
    round: int | None = None

    @property
    def file(self) -> str:
        return self.page.removesuffix(".html") + ".xhtml"


def write_book(edition: Edition) -> None:
    """Call once the site's pictures and styles are written, since it takes them from there."""
    book = _Book(edition, [*_rounds(edition), *_stories(edition), *_houses(edition)])
    packed = BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        # The format wants this first, and not compressed. No dates, so a record always gives one book.
        archive.writestr(zipfile.ZipInfo("mimetype"), "application/epub+zip")
        archive.writestr(zipfile.ZipInfo("META-INF/container.xml"), _CONTAINER, zipfile.ZIP_DEFLATED, 4)
        for name, content in book.files():
            archive.writestr(zipfile.ZipInfo(f"book/{name}"), content, zipfile.ZIP_DEFLATED, 4)
    edition.shop.output.write(f"{edition.lang}/{BOOK}", packed.getvalue())


def _rounds(edition: Edition) -> Iterator[_Leaf]:
    word = edition.voice.word
    part = word("nav.chronicle")
    for one in edition.source.earlier_rounds:
        name = word("earlier_rounds.round" if one.number else "earlier_rounds.prologue", round=one.number)
        title = f"{name}. {one.title}" if one.title else name
        text = partial(edition.lore.prose, one.markdown, Path(EARLIER_ROUNDS))
        yield _Leaf(address("earlier", one.number), part, title, text)
    for played, story in zip(edition.history.rounds, edition.stories, strict=True):
        title, body = f"{story.name}. {story.headlines[0]}", partial(_round, edition, played, story)
        yield _Leaf(address("round", played.number), part, title, body, played.number)


def _round(edition: Edition, played: Round, story: Story) -> str:
    drawing = edition.cartographer.draw(played.board, story.sentences, story.name)
    secrets = secret_history(edition, played)[0]
    return edition.render("book/round.html", story=story, drawing=drawing, secrets=secrets)


def _chief_threads(edition: Edition) -> list[Thread]:
    return [one for one in edition.shop.weave.threads if not one.person and not entry(edition, one).minor]


def _stories(edition: Edition) -> Iterator[_Leaf]:
    for thread in _chief_threads(edition):
        told = entry(edition, thread)
        body = partial(edition.render, "book/story.html", thread=told, revealed=revealed(edition, thread))
        yield _Leaf(told.link, edition.voice.word("nav.stories"), told.name, body)


def _houses(edition: Edition) -> Iterator[_Leaf]:
    shop, voice = edition.shop, edition.voice
    for player in edition.history.seats:
        title, family = voice.name("player", player), shop.kin.houses.get(player, [])
        lives = filter(None, (shop.weave.life_of(person["id"]) for person in family))
        body = partial(
            edition.render,
            "book/house.html",
            player=player,
            reigns=[entry(edition, life) for life in lives],
            tree=family_tree(edition, player),
        )
        yield _Leaf(address("house", player), edition.houses_title, title, body)


class _Book:
    def __init__(self, edition: Edition, leaves: list[_Leaf]) -> None:
        self._edition, self._leaves = edition, leaves
        self._files_of_pages = {leaf.page: leaf.file for leaf in leaves}
        # By their address on the site: their name in the book, and their content.
        self._pictures: dict[str, tuple[str, bytes]] = {}
        # The addresses of those in the leaf that is being written.
        self._shown: dict[str, None] = {}

    def files(self) -> Iterator[tuple[str, bytes]]:
        """One at a time: together, a long campaign's leaves would fill the memory."""
        edition, has_drawing = self._edition, {}
        threads = sorted(_chief_threads(edition), key=_BEGAN)
        for leaf in self._leaves:
            if leaf.round is None:
                content = self._written(leaf)
            else:
                content = self._round(leaf, threads[: bisect_right(threads, leaf.round, key=_BEGAN)])
            has_drawing[leaf.file] = b"<svg" in content
            yield leaf.file, content
        site_css = (edition.shop.output.folder / "assets/site.css").read_text(encoding="utf-8")
        drawings = _DRAWING_RULE.findall(drawing_styles(site_css, edition.shop.arms.values()))
        styles = "\n".join([edition.render("book/book.css"), *drawings])
        pictures = dict(self._pictures.values())
        changed = datetime.fromisoformat(edition.history.current["time"]).astimezone(UTC)
        package = edition.render(
            "book/package.opf",
            identifier=f"urn:sss-pages:{edition.source.id}:{edition.lang}:book",
            changed=f"{changed:%Y-%m-%dT%H:%M:%SZ}",
            leaves=list(has_drawing.items()),
            pictures=[(file, mimetypes.guess_type(file)[0]) for file in pictures],
        )
        parts: dict[str, list[_Leaf]] = {}
        for leaf in self._leaves:
            parts.setdefault(leaf.part, []).append(leaf)
        contents = edition.render("book/contents.xhtml", book_parts=parts)
        texts = {"contents.xhtml": contents, "book.css": styles, "package.opf": package}
        yield from ((name, xml_bytes(text)) for name, text in texts.items())
        yield from pictures.items()

    def _round(self, leaf: _Leaf, begun: list[Thread]) -> bytes:
        """Taken from the last site's book, unless it may have changed."""
        content = b""

        def write() -> list[str]:
            nonlocal content
            content = self._written(leaf)
            return list(self._shown)

        for link in self._edition.once(leaf.file, begun, write):
            self._picture(link)
        if not content:
            with suppress(OSError, KeyError, zipfile.BadZipFile, zlib.error):
                content = self._last_book.read(f"book/{leaf.file}")
        return content or self._written(leaf)

    @cached_property
    def _last_book(self) -> zipfile.ZipFile:
        file = self._edition.shop.output.last / self._edition.lang / BOOK
        return zipfile.ZipFile(BytesIO(file.read_bytes()))

    def _written(self, leaf: _Leaf) -> bytes:
        self._shown = {}
        body = self._body(leaf.body())
        return xml_bytes(self._edition.render("book/leaf.xhtml", title=leaf.title, body=body))

    def _body(self, markup: str) -> Markup:
        # Text and drawings take turns.
        pieces = _SVG.split(markup)
        pieces[1::2] = map(self._drawing, pieces[1::2])
        pieces[::2] = [as_xhtml(text, self._link, self._picture) for text in pieces[::2]]
        return Markup("".join(pieces))

    def _link(self, link: str) -> str:
        return self._files_of_pages.get(link.partition("#")[0], "")

    def _drawing(self, svg: str) -> str:
        """In the older SVG that books use, and with no links."""
        svg = _SVG_LINK.sub("<g>", svg)
        for attribute in _NEWER_ATTRIBUTES:
            svg = attribute.sub("", svg)
        svg = _SVG_PICTURE.sub(lambda found: f' xlink:href="{self._picture(found[1])}"', svg)
        return svg.replace("</a>", "</g>").replace("<svg ", f"<svg {_SVG_NAMESPACES} ", 1)

    def _picture(self, link: str) -> str:
        self._shown[link] = None
        if link not in self._pictures:
            within = unquote(html.unescape(link)).removeprefix("../")
            path = self._edition.shop.output.folder / within
            if ".." in within.split("/") or not path.is_file() or (made := _for_book(path)) is None:
                return ""
            self._pictures[link] = f"pictures/{slug(within)}{made[0]}", made[1]
        return self._pictures[link][0]


def _for_book(path: Path) -> tuple[str, bytes] | None:
    """A picture's suffix and content. Few readers show WebP."""
    if path.suffix == ".svg":
        return ".svg", without_variables(path.read_text(encoding="utf-8", errors="replace")).encode()
    if path.suffix.lower() != ".webp":
        return path.suffix.lower(), path.read_bytes()
    from PIL import Image

    jpeg = BytesIO()
    try:
        Image.open(path, formats=["WEBP"]).convert("RGB").save(jpeg, "JPEG", quality=80)
    except (OSError, Image.DecompressionBombError):
        return None
    return ".jpg", jpeg.getvalue()
