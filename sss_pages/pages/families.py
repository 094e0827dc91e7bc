"""Who is whose kin, and where each stands in a family tree."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from ..kernel.views import Person
from .graphs import Point, lay_out

CARD_WIDTH, CARD_HEIGHT = 184, 88
_GAP = 18
_MARGIN = 28
# Between two generations, and the part of that in which lines fork, counted from the children.
_RANK_GAP, _FORKS = 58, (6, 56)
# A tree with more cards than this in a generation grows from left to right, which fits more on a page.
_WIDEST = 6


class Kin:
    def __init__(self, people: Mapping[str, Person]) -> None:
        self.people = people
        self.children: dict[str, list[str]] = {person: [] for person in people}
        self.houses: dict[str, list[Person]] = {}
        # Either of a couple may be the one whose record names the other.
        spouses: dict[str, dict[str, None]] = {person: {} for person in people}
        for person in people.values():
            self.houses.setdefault(person["house"], []).append(person)
            for parent in self.parents(person):
                self.children[parent].append(person["id"])
            for spouse in person.get("spouses", ()):
                if spouse in people:
                    spouses[person["id"]][spouse] = spouses[spouse][person["id"]] = None
        self.spouses = {person: list(others) for person, others in spouses.items()}

    def alliances(self) -> list[tuple[str, str]]:
        """The couples who come from two houses."""
        return [
            (person, spouse)
            for person, spouses in self.spouses.items()
            for spouse in spouses
            if person < spouse and self.people[person]["house"] != self.people[spouse]["house"]
        ]

    def parents(self, person: Person) -> list[str]:
        return [
            parent
            for parent in (person.get("father"), person.get("mother"))
            if parent in self.people and parent
        ]


@dataclass(slots=True)
class Card:
    person: Person
    # The house whose tree it stands in, which for a spouse may not be their own.
    house: str
    at: Point = (0, 0)


@dataclass(slots=True)
class Descent:
    # Where the line leaves the parents.
    start: Point
    child: Card
    # How far before the child's card it forks to the brothers and sisters.
    drop: float


@dataclass(slots=True)
class Tree:
    """In pixels; a card's `at` is its centre. It holds no words, so both languages draw the same one."""

    sideways: bool
    width: int = 0
    height: int = 0
    cards: list[Card] = field(default_factory=list)
    couples: list[tuple[Card, Card]] = field(default_factory=list)
    descents: list[Descent] = field(default_factory=list)


@dataclass(slots=True)
class _Household:
    """A member of the house with their spouses, which Graphviz moves as one box."""

    head: Card
    cards: list[Card]
    parents: "_Household | None" = None


def grow_tree(kin: Kin, house: str) -> Tree:
    households = _households(kin, house)
    number = {id(household): index for index, household in enumerate(households)}
    tree = Tree(sideways=_widest_generation(households) > _WIDEST)
    pitch = (CARD_HEIGHT if tree.sideways else CARD_WIDTH) + _GAP

    direction = "LR" if tree.sideways else "TB"
    statements = [f"rankdir={direction};nodesep=0.45;ranksep={_RANK_GAP / 72:.3f};ordering=out"]
    for index, household in enumerate(households):
        length = len(household.cards) * pitch - _GAP
        width, height = (CARD_WIDTH, length) if tree.sideways else (length, CARD_HEIGHT)
        statements.append(f"{index}[width={width / 72:.3f} height={height / 72:.3f}]")
    statements += [f"{number[id(h.parents)]}->{index}" for index, h in enumerate(households) if h.parents]
    found = lay_out("dot", statements).centres

    for index, household in enumerate(households):
        x, y = found[index]
        for place, card in enumerate(household.cards):
            offset = (place - (len(household.cards) - 1) / 2) * pitch
            card.at = (x, y + offset) if tree.sideways else (x + offset, y)
        tree.cards += household.cards
        tree.couples += zip(household.cards, household.cards[1:], strict=False)
    _frame(tree)
    broods: dict[int, dict[Point, list[Card]]] = {}
    for household in households:
        if household.parents:
            start = _union(household.parents, household.head, kin)
            broods.setdefault(id(household.parents), {}).setdefault(start, []).append(household.head)
    tree.descents = [descent for unions in broods.values() for descent in _descents(unions, tree.sideways)]
    return tree


def _descents(unions: dict[Point, list[Card]], sideways: bool) -> Iterator[Descent]:
    """Each marriage of one parent forks at a level of its own, or nobody could tell whose child is whose."""
    axis = int(sideways)

    def level(start: Point) -> tuple[bool, float]:
        """Of two lines that turn the same way, the one that is ahead turns first, so they do not cross."""
        onwards = sum(child.at[axis] - start[axis] for child in unions[start]) > 0
        return onwards, start[axis] if onwards else -start[axis]

    for index, start in enumerate(sorted(unions, key=level), 1):
        drop = _FORKS[0] + (_FORKS[1] - _FORKS[0]) * index / (len(unions) + 1)
        yield from (Descent(start, child, drop) for child in unions[start])


def _households(kin: Kin, house: str) -> list[_Household]:
    members = kin.houses.get(house, [])
    households: dict[str, _Household] = {}
    married_in: set[str] = set()
    # Those born to the house come first, then its founders, so that whoever is left has married into it.
    for person in sorted(members, key=lambda one: (not kin.parents(one), one.get("crowned", float("inf")))):
        if person["id"] in married_in and not kin.parents(person):
            continue
        head = Card(person, house)
        spouses = [Card(kin.people[spouse], house) for spouse in kin.spouses[person["id"]]]
        married_in.update(kin.spouses[person["id"]])
        cards = [spouses[0], head, *spouses[1:]] if len(spouses) > 1 else [head, *spouses]
        households[person["id"]] = _Household(head, cards)
    for household in households.values():
        parents = [parent for parent in kin.parents(household.head.person) if parent in households]
        household.parents = households[parents[0]] if parents else None
    by_age = sorted(members, key=lambda person: person.get("born", -1))
    return [households[person["id"]] for person in by_age if person["id"] in households]


def _widest_generation(households: list[_Household]) -> int:
    cards: Counter[int] = Counter()
    for household in households:
        depth, ancestor = 0, household.parents
        while ancestor:
            depth, ancestor = depth + 1, ancestor.parents
        cards[depth] += len(household.cards)
    return max(cards.values())


def _frame(tree: Tree) -> None:
    left = min(card.at[0] for card in tree.cards) - CARD_WIDTH / 2 - _MARGIN
    top = min(card.at[1] for card in tree.cards) - CARD_HEIGHT / 2 - _MARGIN
    for card in tree.cards:
        card.at = (card.at[0] - left, card.at[1] - top)
    tree.width = round(max(card.at[0] for card in tree.cards) + CARD_WIDTH / 2 + _MARGIN)
    tree.height = round(max(card.at[1] for card in tree.cards) + CARD_HEIGHT / 2 + _MARGIN)


def _union(parents: _Household, child: Card, kin: Kin) -> Point:
    """The gap beside the spouse who is the child's other parent, or else the head's own card."""
    cards = parents.cards
    head = next(index for index, card in enumerate(cards) if card is parents.head)
    for index, card in enumerate(cards):
        if index != head and card.person["id"] in kin.parents(child.person):
            beside = cards[index + (1 if index < head else -1)]
            return (card.at[0] + beside.at[0]) / 2, (card.at[1] + beside.at[1]) / 2
    return parents.head.at
