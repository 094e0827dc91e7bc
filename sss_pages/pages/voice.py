"""The site's sentences in one language, as text and as HTML in which names are links."""

import re
from collections.abc import Iterable, Mapping
from datetime import datetime, tzinfo
from typing import Any

from markupsafe import Markup, escape

from ..kernel.text import Text
from ..kernel.threads import Thing
from ..kernel.views import Cell
from ..words.clock import date_words, moment_words
from ..words.narrator import Narrator, Span, capitalised, with_capital
from .addresses import address, arms_address

_ENDLESS_WORD = re.compile(r"\S{17}")


def _breakable(words: str) -> str:
    """Escaped; and if a word is long enough to force a table off the screen, allowed to break anywhere."""
    return (
        f'<span class="endless">{escape(words)}</span>' if _ENDLESS_WORD.search(words) else str(escape(words))
    )


class Voice:
    def __init__(
        self, narrator: Narrator, links: Mapping[Thing, str], zone: tzinfo, nicknames: Iterable[str]
    ) -> None:
        self.narrator = narrator
        self.lang = narrator.lang
        self.links = links
        self.zone = zone
        self.nicknames = frozenset(nicknames)
        # Most of what a view says it said the round before.
        self._words: dict[str, str] = {}
        self._said: dict[str, str] = {}
        self._marked: dict[str, Markup] = {}
        self._spans: dict[Span, str] = {}
        self._named: dict[Thing, Markup] = {}
        self._houses: dict[str, Markup] = {}
        self._rounds: dict[int, Markup] = {}

    def can_link(self, links: Mapping[Thing, str]) -> bool:
        """Whether all that it has named would be linked alike with these."""
        changed = {thing for thing, _ in links.items() ^ self.links.items()}
        return not any((span.domain, span.id) in changed for span in self._spans)

    def word(self, key: str, /, **args: Any) -> str:
        """The catalogue entry `site.<key>`."""
        if args:
            return self.say({"key": f"site.{key}", "args": args})
        if key not in self._words:
            self._words[key] = self.narrator(f"site.{key}")
        return self._words[key]

    def phrase(self, key: str, /, **args: Any) -> Markup:
        """The catalogue entry `site.<key>`, with links."""
        return self.html({"key": f"site.{key}", "args": args})

    def say(self, cell: Cell) -> str:
        if not isinstance(cell, dict):
            return str(cell)
        known = repr(cell)
        if known not in self._said:
            self._said[known] = self.narrator.say(cell)
        return self._said[known]

    def sentence(self, content: Text, variant: int | None = None) -> list[Span]:
        spans = self.narrator.spans(content, variant)
        if spans and spans[0].text not in self.nicknames:
            spans[0] = with_capital(spans[0])
        return spans

    def html(self, cell: Cell) -> Markup:
        """A plain string is escaped; `Markup` that was made here passes through."""
        if isinstance(cell, Markup):
            return cell
        known = repr(cell)
        if known not in self._marked:
            self._marked[known] = self.linked(
                self.sentence(cell) if isinstance(cell, dict) else [Span(str(cell))]
            )
        return self._marked[known]

    def linked(self, spans: list[Span]) -> Markup:
        return Markup(self.marked_up(spans))

    def marked_up(self, spans: list[Span]) -> str:
        known = self._spans
        return "".join([known.get(span) or self._span(span) for span in spans])

    def _span(self, span: Span) -> str:
        target = self.links.get((span.domain, span.id))
        words = _breakable(span.text)
        self._spans[span] = f'<a href="{target}">{words}</a>' if target else words
        return self._spans[span]

    def name(self, domain: str, item: str) -> str:
        """As it stands alone, in a heading or a table."""
        return self.opening(self.narrator.noun(domain, item))

    def opening(self, words: str) -> str:
        """With a capital letter, unless it is a name that a player chose to write without one."""
        return words if words in self.nicknames else capitalised(words)

    def link(self, domain: str, item: str) -> Markup:
        if (domain, item) not in self._named:
            self._named[domain, item] = self.linked([Span(self.name(domain, item), domain, item)])
        return self._named[domain, item]

    def listed(self, domain: str, items: Iterable[str]) -> Markup:
        return Markup(", ".join([self.link(domain, item) for item in items]))

    def house(self, player: str) -> Markup:
        """A player's arms and name."""
        if player not in self._houses:
            link = self.link("player", player)
            if ("player", player) in self.links:
                shape = Markup('<span class="house"><img src="{}" alt="" width="18" height="21">{}</span>')
                link = shape.format(arms_address(player), link)
            self._houses[player] = link
        return self._houses[player]

    def round_name(self, number: int) -> str:
        return self.word("round.name", n=number) if number else self.word("round.opening")

    def round_link(self, number: int) -> Markup:
        if number not in self._rounds:
            shape = Markup('<a href="{}">{}</a>')
            self._rounds[number] = shape.format(address("round", number), self.round_name(number))
        return self._rounds[number]

    def date(self, moment: str) -> str:
        return self.say(date_words(datetime.fromisoformat(moment).astimezone(self.zone)))

    def date_and_time(self, moment: str) -> str:
        return self.say(moment_words(datetime.fromisoformat(moment).astimezone(self.zone)))
