"""The lore in one language: its pages in order, with every link followed."""

import posixpath
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote, unquote

from markdown_it.token import Token
from markupsafe import Markup

from ...kernel.problems import Refused, excerpt
from ...kernel.source import MAX_BYTES
from ...kernel.text import Lang
from ..output import Output
from ..prose import anchor_for, is_absolute, organisers_html, words_of
from ..theme import read_text
from .dialects import Parsed, parse_page
from .files import PageFiles, lookup_form, name_and_language, sort_files, warning
from .front_matter import FrontMatter, split_front_matter

# A link may start from the repository's root, as on a forge.
_ROOT = "campaign/pages/"


@dataclass(slots=True)
class LorePage:
    files: PageFiles
    # The folder that it is listed under, as it is spelt.
    shelf: str
    title: str
    body: Markup


@dataclass(slots=True)
class _Text:
    path: Path
    size: int
    facts: FrontMatter
    parsed: Parsed
    anchors: set[str]


class Library:
    def __init__(self, folder: Path, lang: Lang, output: Output) -> None:
        self._folder, self._lang, self._output = folder, lang, output
        self._files = sort_files(folder)
        output.warn(*self._files.warnings)
        self._texts = dict(self._read())
        # Wikis link by a file's name alone, wherever it lies.
        self._pages_by_stem = {posixpath.basename(name): name for name in reversed(self._texts)}
        self._pictures_by_name = {posixpath.basename(key): path for key, path in self._files.pictures.items()}
        names = sorted(self._texts, key=self._place_in_list)
        self.pages = [self._page(self._files.pages[name], self._texts[name]) for name in names]

    def __len__(self) -> int:
        return len(self.pages)

    def prose(self, source: str, file: Path) -> Markup:
        """Other text of the organiser's, which may link to the lore."""
        text = _parsed(file, source, FrontMatter())
        text.parsed.lines = [0]
        self._follow_links(text, "")
        return organisers_html(text.parsed.tokens, text.size)

    def write_pictures(self) -> None:
        for path in self._files.pictures.values():
            self._output.write(f"media/{path}", (self._folder / path).read_bytes())

    def _read(self) -> Iterator[tuple[str, _Text]]:
        for name, files in self._files.pages.items():
            path = files.path_for(self._lang)
            try:
                facts, source = split_front_matter(read_text(path, MAX_BYTES))
            except Refused as failure:
                cause = failure.problems[0]
                self._output.warn(warning("lore_unreadable", path, cause.line, cause=cause.text))
                continue
            if facts.faulty_line:
                self._output.warn(warning("lore_front_matter", path, facts.faulty_line))
            if not facts.is_draft:
                yield name, _parsed(path, source, facts)

    def _place_in_list(self, name: str) -> tuple[str, bool, int, str]:
        order = self._texts[name].facts.order
        return posixpath.dirname(name), order is None, order or 0, name

    def _page(self, files: PageFiles, text: _Text) -> LorePage:
        within = text.path.relative_to(self._folder)
        self._follow_links(text, within.parent.as_posix())
        for tag, line in text.parsed.unknown_tags.items():
            self._output.warn(warning("lore_tag", text.path, line, tag=tag))
        tokens, title, top = text.parsed.tokens, text.facts.title, Markup()
        # A heading is its opening, its words and its end.
        if tokens and tokens[0].tag == "h1" and title in ("", heading := words_of(tokens[:3])):
            title, top, tokens = (
                heading,
                Markup('<span id="{}"></span>').format(tokens[0].attrs["id"]),
                tokens[3:],
            )
        *folders, name = _as_spelt(files.name, within)
        return LorePage(files, " / ".join(folders), title or name, top + organisers_html(tokens, text.size))

    def _follow_links(self, text: _Text, folder: str) -> None:
        """An empty address is not linked."""
        for token, line in text.parsed.inline():
            attribute = {"link_open": "href", "image": "src"}.get(token.type)
            if attribute is None:
                continue
            typed = str(token.attrs[attribute])
            shown = excerpt(unquote(typed))
            if is_absolute(typed):
                if attribute == "src":
                    self._output.warn(warning("lore_far_picture", text.path, line, link=shown))
                continue
            target, code = self._target(typed, token, text, folder)
            token.attrs[attribute] = target
            problem = warning(code or "lore_link", text.path, line, link=shown)
            if code:
                self._output.warn(problem)
            elif target and not target.startswith(("#", "../media/")):
                self._output.warn_if_broken(self._lang, target, problem)

    def _target(self, typed: str, token: Token, text: _Text, folder: str) -> tuple[str, str]:
        """The address on the site, and the code of what is wrong with it."""
        file, _, anchor = (unquote(part) for part in typed.partition("#"))
        file = file.partition("?")[0].replace("\\", "/")
        from_root = file.lstrip("/").removeprefix(_ROOT)
        paths = [posixpath.normpath(posixpath.join(folder, file)), from_root]
        pictures = [self._files.pictures.get(lookup_form(path)) for path in paths]
        if picture := next(filter(None, pictures), self._pictures_by_name.get(lookup_form(file))):
            return f"../media/{quote(picture)}", ""
        if token.type == "image":
            # The site's own, such as a house's arms.
            return (typed, "") if typed.startswith("../assets/") else ("", "lore_picture")
        address = ""
        if file:
            names = [name_and_language(path)[0] for path in paths]
            name = next((each for each in names if each in self._texts), self._pages_by_stem.get(names[1]))
            if name is None:
                is_of_site = file.endswith((".html", ".xml", ".ics", ".epub", ".json", ".svg"))
                return (typed, "") if is_of_site and not file.startswith("/") else ("", "lore_link")
            address, text = self._files.pages[name].address, self._texts[name]
        wanted = anchor.removeprefix("user-content-")
        found = next((each for each in (wanted, anchor_for(wanted)) if each in text.anchors), "")
        return address + (found and f"#{found}"), "lore_anchor" if anchor and not found else ""


def _parsed(path: Path, source: str, facts: FrontMatter) -> _Text:
    parsed = parse_page(source)
    anchors: dict[str, int] = {}
    for opening, words in zip(parsed.tokens, parsed.tokens[1:], strict=False):
        if opening.type == "heading_open":
            # As a forge numbers a repeated heading, so that links work in both places.
            anchor = first = anchor_for(words_of([words]))
            while anchor in anchors:
                anchors[first] += 1
                anchor = f"{first}-{anchors[first]}"
            opening.attrs["id"], anchors[anchor] = anchor, 0
    return _Text(path, len(source), facts, parsed, set(anchors))


def _as_spelt(name: str, path: Path) -> list[str]:
    """The parts of a page's name, with the capitals that its file has."""
    spelt = unicodedata.normalize("NFC", path.as_posix())
    found = re.search(re.escape(name), spelt, re.IGNORECASE)
    return (found[0] if found else name).split("/")
