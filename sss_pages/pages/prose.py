"""Markdown, made safe: HTML stays as typed, and the render rules decide what a link or image may be."""

import html
import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.common.utils import escapeHtml
from markdown_it.rules_block import StateBlock, table
from markdown_it.rules_core import StateCore
from markdown_it.token import Token
from markupsafe import Markup

from ..words.markdown import players_tokens, safe_markdown

_ABSOLUTE = re.compile(r"(?i)[a-z][a-z0-9+.-]*:|//")
_ALLOWED = re.compile(r"(?i)https?:|mailto:|//")
# One long address, defined once and referred to a thousand times, must not swell a page. A letter of an
# address can take twelve characters in a link.
_LINKED_PER_CHARACTER = 12
# Marking up a paragraph can take time by the square of its length.
MAX_PARAGRAPH = 30_000
_INLINE_TAG = re.compile(r"</?(?:a|span|strong|em|code)\b[^>]*>")
_TAG = re.compile(r"<[^>]*>")
Tokens = Sequence[Token]
Env = dict[str, Any]


class Article(NamedTuple):
    body: Markup
    words: str


def _address(token: Token, attribute: str, env: Env) -> str | None:
    """Where a link or an image may lead, if anywhere."""
    typed = str(token.attrs[attribute])
    if len(typed) > env["linked_left"]:
        return None
    env["linked_left"] -= len(typed)
    if is_absolute(typed):
        return typed if attribute == "href" and _ALLOWED.match(typed) else None
    return typed if typed and env["is_organisers"] else None


def is_absolute(address: str) -> bool:
    return bool(_ABSOLUTE.match(address))


def _link(renderer: Any, tokens: Tokens, index: int, options: Any, env: Env) -> str:
    address = _address(tokens[index], "href", env)
    return "<a>" if address is None else f'<a href="{escapeHtml(address)}" rel="{env["rel"]}">'


def _image(renderer: Any, tokens: Tokens, index: int, options: Any, env: Env) -> str:
    address = _address(tokens[index], "src", env)
    words = escapeHtml(words_of([tokens[index]]))
    if env["is_organisers"] and _ALLOWED.match(far := str(tokens[index].attrs["src"])):
        # Showing it would tell another host who reads the page.
        link = Token("link_open", "a", 1, {"href": far})
        return f"{_link(renderer, [link], 0, options, env)}{words or escapeHtml(far[:80])}</a>"
    return words if address is None else f'<img src="{escapeHtml(address)}" alt="{words}">'


def _bare(renderer: Any, tokens: Tokens, index: int, options: Any, env: Env) -> str:
    """With no `style`, which the pages' security policy forbids."""
    return f"<{tokens[index].tag}>"


def _anchored_heading(renderer: Any, tokens: Tokens, index: int, options: Any, env: Env) -> str:
    heading = tokens[index]
    anchor = heading.attrs.get("id") or anchor_for(words_of([tokens[index + 1]]))
    return f'<{heading.tag} id="{anchor}">'


def anchor_for(heading: str) -> str:
    """The one that a forge gives it, so that links work in both places."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def _bounded_table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Short rows are filled up with cells, so tables could outgrow their text hundreds of times."""
    return len(state.tokens) <= len(state.src) + 1000 and table(state, start, end, silent)


def _long_paragraphs_as_typed(state: StateCore) -> None:
    for token in state.tokens:
        if token.type == "inline" and len(token.content) > MAX_PARAGRAPH:
            token.type, token.children = "text", None


def _markdown(options: dict[str, Any], **rules: Callable[..., str]) -> MarkdownIt:
    markdown = safe_markdown()
    markdown.options.update(options)
    for name, rule in {"link_open": _link, "image": _image, **rules}.items():
        markdown.add_render_rule(name, rule)
    return markdown


_PLAYERS = _markdown(
    {"breaks": True}, heading_open=lambda *_: "<p><strong>", heading_close=lambda *_: "</strong></p>\n"
)
_ORGANISERS = _markdown({}, heading_open=_anchored_heading, th_open=_bare, td_open=_bare)
_ORGANISERS.core.ruler.before("inline", "long_paragraphs", _long_paragraphs_as_typed)
_ORGANISERS.block.ruler.at("table", _bounded_table, {"alt": ["paragraph", "reference"]})


def _render(markdown: MarkdownIt, tokens: Tokens, size: int, rel: str) -> Markup:
    env = {"linked_left": _LINKED_PER_CHARACTER * size, "rel": rel, "is_organisers": markdown is _ORGANISERS}
    return Markup(markdown.renderer.render(tokens, markdown.options, env).strip())


@lru_cache(maxsize=8192)
def players_article(source: str) -> Article:
    """No images, no headings to upset the page's own, and no links within the site, which could break it."""
    tokens = players_tokens(source)
    body = _render(_PLAYERS, tokens, len(source), "nofollow noopener noreferrer ugc")
    return Article(body, words_of(tokens))


def players_prose(source: str) -> Markup:
    return players_article(source).body


def organisers_prose(source: str) -> Markup:
    """May show the site's own images, and link within it."""
    return organisers_html(organisers_tokens(source), len(source))


def organisers_tokens(source: str) -> list[Token]:
    return _ORGANISERS.parse(source)


def organisers_html(tokens: Tokens, size: int) -> Markup:
    """`size` is that of the text that the tokens came from."""
    # A short name may stand for a page's whole address.
    return _render(_ORGANISERS, tokens, size + 1000, "noopener noreferrer")


def leaves(tokens: Tokens) -> Iterator[Token]:
    """The tokens in reading order, each paragraph and image replaced by what it holds."""
    for token in tokens:
        yield from [token] if token.children is None else leaves(token.children)


def words_of(tokens: Tokens) -> str:
    parts = (
        f" {token.content} " if token.block or token.type.endswith("break") else token.content
        for token in leaves(tokens)
    )
    return " ".join("".join(parts).split())


def text_of(markup: str) -> str:
    """The words of HTML that the site made itself, for its search."""
    return " ".join(html.unescape(_TAG.sub(" ", _INLINE_TAG.sub("", markup))).split())
