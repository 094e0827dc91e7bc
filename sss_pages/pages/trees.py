"""Draws a family tree."""

from collections.abc import Mapping

from markupsafe import Markup, escape

from ..kernel.views import Person
from .addresses import address, arms_address
from .families import CARD_HEIGHT, CARD_WIDTH, Card, Descent, Tree
from .graphs import Point
from .lettering import clipped, svg_lines, wrapped
from .lives import Life
from .voice import Voice


def draw_tree(
    tree: Tree, lives: Mapping[str, Life], title: str, voice: Voice, faces: Mapping[str, str]
) -> Markup:
    lines = "".join(_descent(descent, tree.sideways) for descent in tree.descents)
    cards = "".join([_card(card, lives[card.person["id"]], voice, faces) for card in tree.cards])
    bonds = "".join(f"M{_xy(one.at)}L{_xy(other.at)}" for one, other in tree.couples)
    return Markup(
        f'<svg class="tree" viewBox="0 0 {tree.width} {tree.height}" width="{tree.width}"'
        f' height="{tree.height}" role="group" aria-label="{escape(title)}">'
        f'<path class="descent" d="{lines}"/><path class="bond" d="{bonds}"/>'
        f'<path class="bond-gap" d="{bonds}"/>{cards}</svg>'
    )


def _xy(point: Point) -> str:
    return f"{point[0]:.0f} {point[1]:.0f}"


def _descent(descent: Descent, sideways: bool) -> str:
    (x, y), start = descent.child.at, _xy(descent.start)
    if sideways:
        return f"M{start}H{x - CARD_WIDTH / 2 - descent.drop:.0f}V{y:.0f}H{x:.0f}"
    return f"M{start}V{y - CARD_HEIGHT / 2 - descent.drop:.0f}H{x:.0f}V{y:.0f}"


def crown(x: float, y: float) -> str:
    return f'<path class="crown" d="M{x:.0f} {y:.0f}m-10 5-3-13 7 6 6-9 6 9 7-6-3 13z"/>'


def look_of(person: Person, ruler: bool = True) -> str:
    """The classes of a person's card."""
    return "person" + " ruler" * (ruler and "crowned" in person) + " dead" * ("died" in person)


def _card(card: Card, life: Life, voice: Voice, faces: Mapping[str, str]) -> str:
    person = card.person
    x, y = card.at
    left, top = x - CARD_WIDTH / 2, y - CARD_HEIGHT / 2
    name = voice.name("person", person["id"])
    foreign = person["house"] != card.house
    origin = voice.name("player", person["house"]) if foreign else ""
    notes = [origin, *life.notes] if origin else life.notes
    shown = [clipped(note, 13) for note in notes if len(notes) < 4 or note != life.span]
    names = wrapped(name, 9.4) if len(shown) < 3 else [clipped(name, 9.4)]
    baseline = y - (len(names) * 19 + len(shown) * 15) / 2 + 16
    ruler = "crowned" in person
    badge = crown(left + CARD_WIDTH - 24, top) if ruler else ""
    if foreign or ruler:
        badge += (
            f'<image href="{arms_address(person["house"])}" x="{left - 8:.0f}" y="{top - 9:.0f}"'
            ' width="24" height="28"/>'
        )
    if face := faces.get(person["id"]):
        badge += (
            f'<image class="face" href="{face}" x="{left - 16:.0f}" y="{top + CARD_HEIGHT - 26:.0f}"'
            ' width="36" height="36" preserveAspectRatio="xMidYMin slice"/>'
        )
    target = address("house", person["house"]) if foreign else address("person", person["id"])
    return (
        f'<a class="{look_of(person, not foreign)}" href="{target}">'
        f"<title>{escape('; '.join([name, *notes]))}</title>"
        f'<rect x="{left:.0f}" y="{top:.0f}" width="{CARD_WIDTH}" height="{CARD_HEIGHT}"'
        f' rx="{26 if person["gender"] == "f" else 3}"/>{badge}{svg_lines(names, x, baseline, 19, "name")}'
        f"{svg_lines(shown, x, baseline + len(names) * 19 - 2, 15, 'note')}</a>"
    )
