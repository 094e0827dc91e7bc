"""Markdown, made safe."""

import html
import re
from collections.abc import Callable
from functools import cache, lru_cache

import nh3
from markdown_it import MarkdownIt
from markupsafe import Markup

_TAGS = {
    "a", "blockquote", "br", "code", "s", "em", "hr", "li", "ol", "p", "pre", "strong", "ul",
    "table", "tbody", "td", "th", "thead", "tr", "h1", "h2", "h3", "h4", "h5", "h6",
}  # fmt: skip
_SCHEMES = {"http", "https", "mailto"}
_ABSOLUTE = re.compile(r"(?i)[a-z][a-z0-9+.-]*:|[/\\]{2}")
_HEADING = re.compile(r"<(/?)h[1-6]>")
_TITLED = re.compile(r"<(h[23])>(.*?)</\1>")
_IMAGE = re.compile(r'<img src="[^"]*" alt="([^"]*)"[^>]*>')
_INLINE_TAG = re.compile(r"</?(?:a|span|strong|em|code)\b[^>]*>")
_TAG = re.compile(r"<[^>]*>")
_TAG_OR_QUOTE = re.compile(r'(<(?:[^>"]|"[^"]*")*>)|"')


# Both leave HTML as it was typed: whoever writes `Bran <II>` means those very characters.
_PLAYERS_MARKDOWN = MarkdownIt("js-default", {"breaks": True, "maxNesting": 30}).disable("table")
_ORGANISERS_MARKDOWN = MarkdownIt("js-default")


@cache
def _players_cleaner() -> nh3.Cleaner:
    return nh3.Cleaner(
        tags=_TAGS,
        attributes={"a": {"href"}},
        url_schemes=_SCHEMES,
        link_rel="nofollow noopener noreferrer ugc",
        attribute_filter=lambda tag, name, value: value if name != "href" or _ABSOLUTE.match(value) else None,
    )


@lru_cache(maxsize=8192)
def players_prose(source: str) -> Markup:
    """No images, no headings to upset the page's own, and no links within the site, which could break it."""
    cleaned = _players_cleaner().clean(_IMAGE.sub(r"\1", _PLAYERS_MARKDOWN.render(source)))
    return _markup(_HEADING.sub(lambda tag: "</strong></p>" if tag[1] else "<p><strong>", cleaned.strip()))


def organisers_prose(source: str, relink: Callable[[str], str] = str) -> Markup:
    """May show the campaign's own images. `relink` turns a relative link into its address on the site."""

    def check(tag: str, name: str, value: str) -> str | None:
        if name not in ("href", "src"):
            return value
        if _ABSOLUTE.match(value):
            return value if name == "href" else None
        return relink(value)

    converted = _ORGANISERS_MARKDOWN.render(source)
    converted = _TITLED.sub(_with_anchor, converted)
    attributes = {"h2": {"id"}, "h3": {"id"}, "a": {"href"}, "img": {"src", "alt"}}
    return _markup(
        nh3.clean(
            converted, {*_TAGS, "img"}, attributes=attributes, url_schemes=_SCHEMES, attribute_filter=check
        )
    )


def _markup(cleaned: str) -> Markup:
    """nh3 leaves quotes in text bare, and the check of links would take a typed `href="x"` for a link."""
    return Markup(_TAG_OR_QUOTE.sub(lambda found: found[1] or "&quot;", cleaned))


def _with_anchor(heading: re.Match[str]) -> str:
    """The anchor that a forge gives the heading, so that links work in both places."""
    anchor = re.sub(r"[^\w -]", "", text_of(heading[2]).lower()).replace(" ", "-")
    return f'<{heading[1]} id="{anchor}">{heading[2]}</{heading[1]}>'


def text_of(markup: str) -> str:
    """The words of HTML that was made here."""
    return " ".join(html.unescape(_TAG.sub(" ", _INLINE_TAG.sub("", markup))).split())
