"""The Markdown of speeches and of the master's posts, and what it is where there is no HTML.

The desk reads it with the same options, in templates/desk/markdown.js.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from textwrap import indent

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from ..kernel.events import IN_MARKDOWN, Event
from ..kernel.source import CONTROL, clean


def safe_markdown() -> MarkdownIt:
    """HTML stays as typed."""
    return MarkdownIt("js-default", {"html": False, "maxNesting": 20})


_PLAYERS = safe_markdown().disable("table")


@lru_cache(maxsize=16)
def players_tokens(source: str) -> Sequence[Token]:
    return _PLAYERS.parse(source)


def as_text(source: str, marks: Mapping[str, str] | None = None, inert: Callable[[str], str] = str) -> str:
    """For a terminal, a chat or a forum. `marks` are patterns by kind of node, such as `[b]{}[/b]`."""
    written = _Writer(marks or {}, inert).inside(SyntaxTreeNode(players_tokens(source)), "\n\n")
    # An entity or an address may spell a character that could not have been typed.
    return clean(CONTROL.sub("", written))


def without_markdown(event: Event) -> Event:
    """The master's words as they can stand in a sentence. Any other event is as it was."""
    if event["kind"] not in IN_MARKDOWN:
        return event
    return {**event, "data": {**event["data"], "text": as_text(event["data"]["text"])}}


@dataclass(slots=True)
class _Writer:
    marks: Mapping[str, str]
    inert: Callable[[str], str]
    # Each is written once, since a short reference may stand for a long one.
    addresses: set[str] = field(default_factory=set)

    def inside(self, node: SyntaxTreeNode, between: str = "") -> str:
        return between.join(map(self._node, node.children))

    def _node(self, node: SyntaxTreeNode) -> str:
        match node.type:
            case "softbreak" | "hardbreak":
                return "\n"
            case "hr":
                return "* * *"
            case "bullet_list" | "ordered_list":
                return self.inside(node, "\n")
            case "list_item":
                marker = f"{node.info}. " if node.info else "• "
                return marker + indent(self.inside(node, "\n"), " " * len(marker)).lstrip()
            case "blockquote":
                return indent(self.inside(node, "\n"), "│ ")
            case "link" if node.markup != "autolink" and str(node.attrs["href"]) not in self.addresses:
                self.addresses.add(address := str(node.attrs["href"]))
                return f"{self.inside(node)} ({self.inert(address)})"
        words = (
            self.inside(node) if node.children or not node.token else self.inert(node.content.rstrip("\n"))
        )
        return self.marks.get(node.type, "{}").format(words)
