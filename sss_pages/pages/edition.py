"""The site in one language, while it is being written."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from markupsafe import Markup

from ..kernel.events import EventStyle
from ..kernel.text import Lang, merge_names, plain_name
from ..kernel.views import Sheet
from ..play.game import HOST_STYLES
from ..words.narrator import narrator_for
from .addresses import address
from .bloodlines import Bloodlines
from .chronicle import tell_rounds
from .families import Kin, Tree
from .hall import Hall
from .heraldry import Arms
from .lives import tell_lives
from .lore.library import Library
from .maps.atlas import Atlas
from .maps.overlay import Cartographer
from .output import Output
from .sentences import Sentence
from .source import Source
from .theme import Theme
from .voice import Thing, Voice

# (round, its sentences), the latest round first.
Annals = list[tuple[int, Markup]]
# (address, label)
Links = Sequence[tuple[str, str]]
_DESCRIPTION = 280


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
    # Player -> address.
    portraits: Mapping[str, str]
    preview_image: str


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
        self.voice = Voice(narrator, dict(_pages_of_things(shop)), source.zone, source.players.values())
        self.styles = _in_chronicle_order(source)
        self.cartographer = Cartographer(shop.atlas, shop.arms, self.voice)
        self.stories = tell_rounds(self.history.rounds, self.styles, self.voice)
        self.lives = tell_lives(self.history, self.voice)
        self.lore = Library(source.lore, lang, shop.output)
        self.hall = Hall(source.speeches, len(self.history.rounds) - 1)
        # (address, title, text) of what can be searched for.
        self.index: list[tuple[str, str, str]] = []
        self._mentions: dict[Thing, list[tuple[int, int, Sentence]]] = {}
        for story in self.stories:
            for place, sentence in enumerate(story.sentences):
                for thing in sentence.mentions:
                    self._mentions.setdefault(thing, []).append((story.number, place, sentence))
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
        rounds: dict[int, dict[int, str]] = {}
        for thing in things:
            for number, place, sentence in self._mentions.get(thing, ()):
                if sentence.style.weight >= least_weight:
                    rounds.setdefault(number, {})[place] = sentence.html
        return [
            (number, Markup(" ".join([told[place] for place in sorted(told)])))
            for number, told in sorted(rounds.items(), reverse=True)
        ]

    def _menu(self) -> Links:
        word = self.voice.word
        history = self.history
        items = [
            ("index.html", word("nav.home"), True),
            ("chronicle.html", word("nav.chronicle"), history.rounds),
            ("hall.html", word("hall.title"), self.hall.recent),
            ("map.html", word("nav.map"), history.places),
            ("houses.html", self.houses_title, history.rounds),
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


def _in_chronicle_order(source: Source) -> dict[str, EventStyle]:
    """The end of the campaign opens its round; the host's other notes close one."""
    return {"ended": HOST_STYLES["ended"], **source.ruleset.event_styles, **HOST_STYLES}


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
    for place, board in history.places.items():
        yield (board["domain"], place), address("place", place)
