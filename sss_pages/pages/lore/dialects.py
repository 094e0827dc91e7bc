"""Markdown with the habits of forums, wikis and GitHub in it, as tokens that know their lines."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from markdown_it.token import Token

from ..prose import organisers_tokens
from . import forum_blocks

_IS_BBCODE = re.compile(r"\[(/[a-z]\w{0,9}|hr|\*)\](?!\()", re.IGNORECASE)
_FENCE = re.compile(r" {0,3}(```|~~~)")
_COMMENT = re.compile(r"^ {0,3}<!--(?:(?!<!--).)*?-->|(?<= )<!--[^\n`<]*?-->", re.MULTILINE | re.DOTALL)
# Code comes first, so that what is inside it is passed over.
_LINK = re.compile(
    r"""(?P<code>`[^`]{1,500}`)
    |\[img(?:[= ][^\]]{0,100})?\](?P<picture>[^\[<>]{1,2000})\[/img\]
    |<img\s[^<>]{0,200}?\bsrc=["'](?P<source>[^"'<>]{1,2000})["'][^<>]{0,200}>
    |\[url\](?P<bare>[^\[<>]{1,2000})\[/url\]
    |\[url=["']?(?P<href>[^\]"'<>]{1,2000})["']?\](?P<label>(?:(?!\[url).){0,500}?)\[/url\]
    |(?P<bang>!?)\[\[(?P<page>[^\[\]|<>]{1,200})(?:\|(?P<alias>[^\[\]]{0,200}))?\]\](?!\()
    |\]\((?P<spaced>(?=[^()]{0,200}\ )[^()<>"]{1,200}\.(?:md|png|jpe?g|webp|gif)(?:\#[^()<>"]{1,100})?)\)""",
    re.IGNORECASE | re.VERBOSE,
)
_STYLES = {"b": "strong", "strong": "strong", "i": "em", "em": "em", "strike": "s", "del": "s"}
_STYLES |= {tag: tag for tag in ("u", "s", "sub", "sup")}
_HTML_STYLE = rf"<(?P<end>/?)(?P<tag>br|{'|'.join(_STYLES)}) ?/?>"
# Colours, sizes and faces are dropped: the site has its own.
_FORUM_STYLE = rf"\[(?P<stop>/?)(?P<word>br|color|size|font|{'|'.join(_STYLES)})(?:=[^\]]{{0,60}})?\]"
_LEFT_AS_TYPED = re.compile(r"\[/[a-z]\w{0,19}\]|</[a-z]\w{0,19}>", re.IGNORECASE)


@dataclass(slots=True)
class Parsed:
    tokens: list[Token]
    # For each line that the parser saw, the line of the file.
    lines: Sequence[int]
    # The first of each tag that is shown as it was typed, with its line.
    unknown_tags: dict[str, int] = field(default_factory=dict)

    def inline(self) -> Iterator[tuple[Token, int]]:
        """The tokens within paragraphs, headings and cells, each with its line in the file."""
        line = 0
        for block in self.tokens:
            line = block.map[0] if block.map else line
            for token in block.children or ():
                yield token, self.lines[min(line, len(self.lines) - 1)]
                line += token.type.endswith("break") and not token.markup


def parse_page(source: str) -> Parsed:
    is_bbcode = bool(_IS_BBCODE.search(re.sub(r"```(?s:.*?)(?:```|\Z)|`[^`\n]*`?", "", source)))
    lines = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), source).split("\n")
    numbered = forum_blocks.as_markdown(lines) if is_bbcode else list(enumerate(lines, 1))
    markdown = "\n".join(_with_plain_links([line for _, line in numbered]))
    parsed = Parsed(organisers_tokens(markdown), [number for number, _ in numbered] or [1])
    _restyle(parsed.tokens, is_bbcode)
    for token, line in parsed.inline():
        for tag in _LEFT_AS_TYPED.findall(token.content) if token.type == "text" else ():
            parsed.unknown_tags.setdefault(tag.lower().replace("/", ""), line)
    return parsed


def _with_plain_links(lines: Sequence[str]) -> Iterator[str]:
    fence = ""
    for line in lines:
        if opening := _FENCE.match(line):
            fence = "" if fence == opening[1] else fence or opening[1]
        yield line if fence else _LINK.sub(_plain_link, line)


def _plain_link(found: re.Match[str]) -> str:
    if picture := found["picture"] or found["source"]:
        return f"![](<{picture.strip()}>)"
    if found["bare"]:
        return f"[{found['bare']}](<{found['bare'].strip()}>)"
    if found["href"]:
        label = _LINK.sub(_plain_link, found["label"])
        return f"[{label}](<{found['href'].strip()}>)"
    if found["page"]:
        return f"{found['bang']}[{found['alias'] or found['page']}](<{found['page'].strip()}>)"
    return f"](<{found['spaced']}>)" if found["spaced"] else found[0]


def _restyle(blocks: Sequence[Token], is_bbcode: bool) -> None:
    """A style may run over paragraphs and across Markdown's own, so each piece of text is wrapped alone."""
    tags = re.compile(f"{_HTML_STYLE}|{_FORUM_STYLE}" if is_bbcode else _HTML_STYLE, re.IGNORECASE)
    styles: dict[str, None] = {}

    def wrapped(words: str) -> Iterator[Token]:
        if words:
            yield from (Token(f"{style}_open", style, 1) for style in styles)
            yield Token("text", "", 0, content=words)
            yield from (Token(f"{style}_close", style, -1) for style in reversed(styles))

    def restyled(token: Token) -> Iterator[Token]:
        if token.type == "softbreak" and is_bbcode:  # A forum keeps the lines of a post.
            token.type = "hardbreak"
        if token.type != "text":
            yield token
            return
        start = 0
        for tag in tags.finditer(token.content):
            yield from wrapped(token.content[start : tag.start()])
            start, name = tag.end(), (tag["tag"] or tag["word"]).lower()
            if name == "br":
                yield Token("hardbreak", "br", 0, markup=tag[0])
            elif tag[0][1] == "/":
                styles.pop(_STYLES.get(name, ""), None)
            elif name in _STYLES:
                styles[_STYLES[name]] = None
        yield from wrapped(token.content[start:])

    for block in blocks:
        if block.children:
            block.children = [new for token in block.children for new in restyled(token)]
