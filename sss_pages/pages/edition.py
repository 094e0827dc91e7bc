"""The site in one language, while it is being written."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from markupsafe import Markup

from ..kernel.text import Lang, merge_names, plain_name
from ..kernel.threads import Thing
from ..kernel.views import Sheet
from ..story.weaving import Weave
from ..words.narrator import narrator_for
from .addresses import address
from .bloodlines import Bloodlines
from .chronicle import Annals, Chronicle, Passage
from .families import Kin, Tree
from .gallery import Gallery
from .hall import Hall
from .heraldry import Arms
from .lives import tell_lives
from .lore.library import Library
from .maps.atlas import Atlas
from .maps.overlay import Cartographer
from .output import Output
from .source import Source
from .theme import Theme
from .voice import Voice

# (address, label)
Links = Sequence[tuple[str, str]]
_DESCRIPTION = 280
_T = TypeVar("_T")


@dataclass(slots=True)
class Workshop:
    """What both languages share."""

    source: Source
    theme: Theme
    output: Output
    atlas: Atlas
    arms: Mapping[str, Arms]
    kin: Kin
    trees: Mapping[str, Tree]
    bloodlines: Bloodlines | None
    manual: list[Sheet]
    gallery: Gallery
    preview_image: str
    weave: Weave
    # The latest in each language: at first those of the workshop that this one goes on from, if any.
    editions: dict[Lang, "Edition"]


class Edition:
    def __init__(self, shop: Workshop, lang: Lang) -> None:
        source = shop.source
        self.shop = shop
        self.source = source
        self.history = source.history
        self.lang = lang
        cards = {"player": {player: plain_name(name) for player, name in source.players.items()}}
        names = merge_names(cards, *(told["names"] for told in source.secrets.values()), self.history.names)
        narrator = narrator_for(source.ruleset, lang, names)
        links = dict(_pages_of_things(shop))
        self.styles = shop.weave.styles
        self._arms = shop.arms
        earlier, shop.editions[lang] = shop.editions.get(lang), self
        if earlier and earlier._arms == shop.arms and earlier.chronicle.can_learn(narrator.names, links):
            self.voice: Voice = earlier.voice
            self.cartographer: Cartographer = earlier.cartographer
            self.chronicle: Chronicle = earlier.chronicle
            self.chronicle.go_on(self.history.rounds, narrator.names, links)
        else:
            self.voice = Voice(narrator, links, source.zone, source.players.values())
            self.cartographer = Cartographer(shop.atlas, shop.arms, self.voice)
            self.chronicle = Chronicle(shop.weave, self.history.rounds, names, self.voice)
        self.stories = self.chronicle.stories
        # Of the threads, by id.
        self.accounts: dict[str, Any] = {}
        self.lives = tell_lives(self.history, self.voice)
        self.lore = Library(source.lore, lang, shop.output)
        self.hall = Hall(source.speeches, len(self.history.rounds) - 1)
        # (address, title, text) of what can be searched for.
        self.index: list[tuple[str, str, str]] = []
        self._common = {
            "lang": lang,
            "other_lang": "ru" if lang == "en" else "en",
            "v": self.voice,
            "t": self.voice.word,
            "campaign": source.title,
            "game": narrator("ruleset.name"),
            "credit": narrator("ruleset.credit"),
            "site_url": source.site_url,
            "preview_image": shop.preview_image,
            "hall": self.hall,
            "menu": self._menu(),
            "footer": self._footer(),
        }

    @property
    def houses_title(self) -> str:
        return self.voice.word("nav.houses" if self.history.people else "nav.players")

    @property
    def catch_up(self) -> Passage | None:
        """The campaign so far, for a newcomer."""
        sentences = self.shop.weave.catch_up(self.history.last_played.number)
        return self.chronicle.paragraph(sentences) if sentences else None

    def once(self, name: str, inputs: object, work: Callable[[], _T]) -> _T:
        """As `Output.once`. The voice, the chronicle so far and what every page has need not be listed."""

        def indexed() -> tuple[_T, list[tuple[str, str, str]]]:
            return work(), self.index[start:]

        start = len(self.index)
        shared = self.voice, self._common["menu"], self.shop.preview_image
        result, self.index[start:] = self.shop.output.once(f"{self.lang} {name}", (shared, inputs), indexed)
        return result

    def render(self, template: str, /, **values: Any) -> str:
        return self.shop.theme.render(template, {**self._common, **values})

    def page(
        self,
        file: str,
        template: str,
        title: str,
        /,
        section: str = "",
        description: str = "",
        searched: str | None = None,
        **values: Any,
    ) -> None:
        """Writes a page. `section` is its item in the menu, and `searched` the text that search finds."""
        if searched is not None:
            self.index.append((file, title, searched))
        description = description or self.voice.narrator("ruleset.summary")
        if len(description) > _DESCRIPTION:
            description = description[:_DESCRIPTION].rpartition(" ")[0] + "…"
        page = self.render(
            template, file=file, title=title, section=section or file, description=description, **values
        )
        self.shop.output.write_page(f"{self.lang}/{file}", page)

    def article(
        self, file: str, title: str, body: str, section: str = "", *lists: tuple[str, Links], **values: Any
    ) -> None:
        """A page of ready HTML, and then headed lists of links."""
        self.page(
            file, "article.html", title, section, body=Markup(body), lists=lists, **{"kicker": "", **values}
        )

    def annals(self, things: Iterable[Thing], least_weight: int = 0) -> Annals:
        """What the chronicle says of any of the things."""
        return self.chronicle.annals(things, least_weight)

    def _menu(self) -> Links:
        word = self.voice.word
        history = self.history
        items = [
            ("index.html", word("nav.home"), True),
            ("chronicle.html", word("nav.chronicle"), history.rounds),
            ("stories.html", word("nav.stories"), history.rounds and self.shop.weave.teller),
            ("hall.html", word("hall.title"), self.hall.recent),
            ("map.html", word("nav.map"), history.places),
            ("houses.html", self.houses_title, history.rounds),
            ("treaties.html", word("treaties.title"), history.has_treaties),
            ("places.html", word("nav.places"), history.places),
            ("sheets.html", word("nav.sheets"), history.sheets),
            ("plots.html", word("nav.plots"), history.rounds),
            ("rules.html", word("nav.rules"), True),
            ("pages.html", word("nav.lore"), self.lore),
            ("search.html", word("nav.search"), True),
        ]
        return tuple((file, label) for file, label, content in items if content)

    def _footer(self) -> Links:
        word = self.voice.word
        links = [
            ("join.html", word("join.title")),
            ("feed.xml", word("footer.feed")),
            ("deadlines.ics", word("footer.calendar")),
            ("../record/index.json", word("footer.record")),
        ]
        if self.source.repository_url:
            links.append((self.source.repository_url, word("footer.repository")))
        return tuple(links)


def _pages_of_things(shop: Workshop) -> Iterator[tuple[Thing, str]]:
    history = shop.source.history
    for kind, sheets in (("rules", shop.manual), ("sheet", history.sheets.values())):
        for sheet in sheets:
            if "about" in sheet:
                yield (sheet["about"][0], sheet["about"][1]), address(kind, sheet["id"])
    for player in history.seats:
        yield ("player", player), address("house", player)
    for person in history.people:
        yield ("person", person), address("person", person)
    for thread in shop.weave.threads:
        yield ("story", thread.id), address("story", thread.id)
    for place, board in history.places.items():
        yield (board["domain"], place), address("place", place)
