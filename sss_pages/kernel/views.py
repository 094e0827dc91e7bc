"""What a ruleset shows, as plain JSON that the site, desk and terminal draw without knowing the game."""

from collections.abc import Iterable, Sequence
from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict  # Before Python 3.12, pydantic can save no other.

from .text import Names, Text
from .treaties import Bond, Dealing

# A string is shown as it is, so it suits numbers and players' own words; anything else needs a `Text`.
Cell = Text | str | int


class Paragraph(TypedDict):
    type: Literal["paragraph"]
    text: Text


class Prose(TypedDict):
    """A player's own Markdown."""

    type: Literal["prose"]
    markdown: str


class Table(TypedDict):
    type: Literal["table"]
    # Empty for a list of labelled facts: the first cell of each row is then its heading.
    head: list[Cell]
    rows: list[list[Cell]]


class Graph(TypedDict):
    """Relations between players, such as alliances: (one, the other, what joins them)."""

    type: Literal["graph"]
    players: list[str]
    edges: list[tuple[str, str, Text]]


class Section(TypedDict):
    type: Literal["section"]
    title: Text
    blocks: list["Block"]


Block = Paragraph | Prose | Table | Graph | Section


def paragraph(content: Text) -> Paragraph:
    return {"type": "paragraph", "text": content}


def table(head: Sequence[Cell], rows: Iterable[Sequence[Cell]]) -> Table:
    return {"type": "table", "head": list(head), "rows": [list(row) for row in rows]}


def section(title: Text, *blocks: Block) -> Section:
    return {"type": "section", "title": title, "blocks": list(blocks)}


class Sheet(TypedDict):
    """A page of the ruleset's own: a scoreboard, an army, a battle card, a chapter of rule tables."""

    # Lower-case ASCII letters, digits and hyphens: it becomes the address.
    id: str
    title: Text
    blocks: list[Block]
    # Also shown on the home page while it is in the latest view.
    featured: NotRequired[bool]
    # Listed on this player's page.
    player: NotRequired[str]
    # (domain, id): mentions of that thing link here.
    about: NotRequired[tuple[str, str]]


class Mark(TypedDict):
    """Something standing on a place."""

    place: str
    # army, fleet, pirates, siege, battle, barricade, castle, tower, town, building, ruin, spy, hero, closed
    icon: str
    # For the tooltip and the table that repeats the map.
    text: Text
    owner: NotRequired[str]
    count: NotRequired[int]


class Place(TypedDict):
    id: str
    # "wild" is ground that nobody can own.
    kind: Literal["land", "sea", "wild"]
    # Named by `terrain.<id>`. These have a look of their own: forest, mountains, hills, swamp, steppe,
    # plains, desert, water, city, ruins. Any other is drawn plain.
    terrain: NotRequired[str]
    # Regions: x to the right and y down, about 1 between neighbours; leave it out for automatic layout.
    # Hexes: axial (q, r), pointy side up.
    at: NotRequired[tuple[float, float]]
    # 1 small, 2 medium, 3 large.
    size: NotRequired[int]
    owner: NotRequired[str]
    # (label, value) rows for the place's page.
    facts: NotRequired[list[tuple[Text, Cell]]]


class Link(TypedDict):
    a: str
    b: str
    # border: two lands touch. coast: a land and a sea. strait: two seas.
    # These three never change; a route or road may come and go.
    kind: Literal["border", "coast", "strait", "route", "road"]


class Board(TypedDict):
    layout: Literal["regions", "hexes"]
    # The domain that names the places.
    domain: str
    places: list[Place]
    links: list[Link]
    marks: list[Mark]


class Standing(TypedDict):
    player: str
    # What the game is won by, named by the view's `score`; plotted over time.
    score: int
    # The race to victory: (reached, needed), explained by the view's `goal`.
    progress: NotRequired[tuple[int, int]]
    out: NotRequired[bool]
    # The id of the `person` who rules and speaks for the player.
    leader: NotRequired[str]
    # Players of one team share a colour on the map; named by `team.<id>`.
    team: NotRequired[str]
    # The team's colour, where the rulebook gives one.
    colour: NotRequired[Literal["red", "blue", "green", "purple"]]
    facts: NotRequired[list[tuple[Text, Cell]]]


class Person(TypedDict):
    """A member of a dynasty, named in the domain `person`. Times are round numbers."""

    id: str
    # The player into whose house they were born; for a spouse from outside the game, the one they joined.
    house: str
    gender: Literal["m", "f"]
    father: NotRequired[str]
    mother: NotRequired[str]
    spouses: NotRequired[list[str]]
    born: NotRequired[int]
    crowned: NotRequired[int]
    died: NotRequired[int]
    cause: NotRequired[Text]
    # The portrait on the player's card is this person's.
    portrait: NotRequired[bool]
    # The player's own Markdown.
    rumours: NotRequired[str]
    facts: NotRequired[list[tuple[Text, Cell]]]


class PublicView(TypedDict):
    """All that anyone may know. It is stored in the record at every step.

    `names`, `people` and `sheets` need hold only what is current or was mentioned in this step: the site
    remembers the last it saw of each, so a long campaign's view need not grow.
    """

    # A name in the domain `player` replaces the one on that player's card.
    names: Names
    # Best first.
    standings: list[Standing]
    score: Text
    goal: Text
    board: Board
    people: list[Person]
    sheets: list[Sheet]
    # What everyone should know before the next step, such as its announced event.
    notices: list[Text]
    bonds: NotRequired[list[Bond]]


class Stock(TypedDict):
    """A figure that the desk shows as a picture, with its change since the player's last orders."""

    # The same from one report to the next.
    id: str
    # A mark's icon, or gold, food, wood, ore, salt, people, hammer, infantry, cavalry, archer, monster.
    icon: str
    text: Text
    amount: int


class Alert(TypedDict):
    """Something that needs the player's answer."""

    text: Text
    # Something is lost unless they act.
    urgent: NotRequired[bool]
    # Orders in canonical form, which may lack fields. The desk offers those that the menu allows.
    answers: list[dict[str, dict[str, Any]]]


class Lesson(TypedDict):
    """A sentence or two for a newcomer in the practice game."""

    text: Text
    # In canonical form, and complete. One tap adds it, in place of the draft's order of that kind.
    order: NotRequired[dict[str, dict[str, Any]]]


class Aim(TypedDict):
    """How an order is pointed at a place."""

    # The choice field that names the place.
    field: str
    # attack, raid, move or trade
    arrow: str
    # The piece's next order starts from that place.
    moves: NotRequired[bool]


class Piece(TypedDict):
    """Something of the player's that takes orders on the map: a land, a platoon, a hero."""

    place: str
    text: Text
    # The field values that make an order this piece's.
    given: dict[str, str]
    # Kinds of order that it carries out where it stands.
    orders: list[str]
    # Kind of order with an `Aim` -> the places in reach, as things stand.
    reach: dict[str, list[str]]
    # Place -> the order that must come first to bring it within reach.
    approach: NotRequired[dict[str, dict[str, dict[str, Any]]]]


class Briefing(TypedDict):
    """The standing part of a private report, made from a player's view."""

    blocks: list[Block]
    # What this player knows beyond the public map.
    marks: list[Mark]
    # Names that the report or the menu needs and the public view lacks.
    names: Names
    # The rest make the desk look like the game. Without them it shows the blocks and the public map.
    stocks: NotRequired[list[Stock]]
    alerts: NotRequired[list[Alert]]
    pieces: NotRequired[list[Piece]]
    # By kind of order.
    aims: NotRequired[dict[str, Aim]]
    # By the key of a word in the menu, such as `unit.cavalry`: help that is made from the tables.
    help: NotRequired[dict[str, Text]]
    dealings: NotRequired[list[Dealing]]
