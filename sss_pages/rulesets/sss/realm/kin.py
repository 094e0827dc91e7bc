"""Bringing people into the world, marrying and crowning them."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import Literal

from sss_pages.api import Name

from ..core import hooks
from ..core.turn import Turn
from ..core.world import World
from ..model.state import Person
from .name_lists import Spellings, listed, listed_name
from .names import numbered

Sex = Literal["m", "f"]


def add_person(world: World, player: str, gender: Sex, name: Name) -> Person:
    house = world.houses[player]
    born_here = sum(world.state.people[person].house == player for person in house.kin)
    person = Person(f"{player}-{born_here + 1}", name, gender, player, player, changed=world.round)
    world.state.people[person.id] = person
    house.kin.append(person.id)
    return person


def fresh_name(turn: Turn, player: str, gender: Sex) -> Name:
    """The least used of those that no living person bears, so that orders can tell people apart."""
    names, people = listed(turn.tables, gender), turn.state.people.values()
    used = {person.name["en"].partition(" ")[0] for person in people}
    options, number = [pair for pair in names if pair[0].partition(" ")[0] not in used], 0
    if not options:
        options, number = _least_used(names, people)
    name = listed_name(turn.tables, gender, turn.dice.closed.pick(f"name/{player}", options))
    return numbered(name, number) if number else name


def _least_used(names: Sequence[Spellings], people: Collection[Person]) -> tuple[list[Spellings], int]:
    """Also gives the number that the next bearer takes; 0 if no living person has these names."""
    borne = Counter([person.name["en"].partition(" ")[0] for person in people])
    living = Counter([person.name["en"].partition(" ")[0] for person in people if person.died is None])
    counts = [(living.get(given, 0), borne[given]) for given in [en.partition(" ")[0] for en, _ in names]]
    fewest = min(counts)
    options = [pair for pair, count in zip(names, counts, strict=True) if count == fewest]
    return options, fewest[1] + 1 if fewest[0] else 0


def spouse_sex(head: Person) -> Sex:
    return "m" if head.gender == "f" else "f"


def parents(head: Person) -> tuple[str, str]:
    """The father and mother of a ruler's child."""
    return (head.spouse, head.id) if head.gender == "f" else (head.id, head.spouse)


def marry(world: World, head: Person, spouse: Person) -> None:
    """`head` is the one whose house they live in: a man, or a ruling lady."""
    if head.part == "lady":
        spouse.part = "consort"
    for one, other in ((head, spouse), (spouse, head)):
        one.spouse = other.id
        one.spouses.append(other.id)
        one.changed = world.round
    join_house(world, spouse, head.court)


def join_house(world: World, person: Person, player: str) -> None:
    person.court, person.changed = player, world.round
    world.state.betrothals.pop(person.id, None)
    if person.id not in world.houses[player].kin:
        world.houses[player].kin.append(person.id)


def endow(turn: Turn, man: Person, skill: str) -> None:
    """Gives one who can rule a skill, and rolls their hidden lifespan."""
    man.skills = {skill: 1}
    dice = turn.tables.family.life_dice + turn.rules.effect(man.skills, "life_dice")
    man.life_dice = turn.dice.closed.many(f"life/{man.court}", dice)
    man.life = sum(man.life_dice)
    turn.log.hidden("lifespan", person=man.id, rounds=man.life)


def crown(turn: Turn, lord: Person, retinue: str = "") -> None:
    house = turn.houses[lord.court]
    house.lord, house.lord_post, house.retinue = lord.id, "", "none"
    lord.crowned = lord.changed = turn.round
    lord.dying = lord.life <= 1
    for unit in house.units:
        if "retinue" in unit.marks:
            unit.marks.remove("retinue")
    if turn.rules.effect(lord.skills, "retinue") and turn.lands[house.seat].owner == house.id:
        kind = retinue or turn.policy(house.id, "retinue")
        for unit in turn.muster(
            turn.lands[house.seat], kind, turn.tables.family.retinues[kind], "skill.retinue"
        ):
            unit.marks.append("retinue")
        house.retinue = "serving"
    turn.fire(hooks.CROWNED, lord)
