"""The people of an imagined world: the family trees are public, while skills and lifespans are made up."""

import random
from copy import deepcopy

from sss_pages.api import PublicView, plain_name

from ..core.world import World
from ..model.state import Person
from ..model.view import View


def imagine_people(world: World, view: View, public: PublicView, rng: random.Random) -> None:
    people, names = world.state.people, public["names"].get("person", {})
    for shown in public["people"]:
        person = Person(shown["id"], names[shown["id"]], shown["gender"], shown["house"], shown["house"])
        person.father, person.mother = shown.get("father", ""), shown.get("mother", "")
        person.spouses = list(shown.get("spouses", ()))
        person.born, person.crowned, person.died = shown.get("born"), shown.get("crowned"), shown.get("died")
        person.cause = "" if person.died is None else "age"
        people[person.id] = person
    _add_the_forgotten(world, public)
    _give_parts(world, view)
    if view.player in world.houses:
        world.houses[view.player].next_names = deepcopy(view.next_names)
    birthdays: dict[str, set[int | None]] = {}
    for child in people.values():
        for parent in (child.father, child.mother):
            birthdays.setdefault(parent, set()).add(child.born)
    for person in people.values():
        if person.died is None:
            _settle(world, person, view, births=len(birthdays.get(person.id, ())))
        if person.died is None and person.can_rule:
            _endow(world, person, view, rng)
    for person in sorted(people.values(), key=_number):
        world.houses[person.house].kin.append(person.id)
    # The view lists the lord's own court, and each rival's sons, in the order of their seniority.
    kin = world.houses[view.player].kin if view.joining_in is None else []
    kin[:] = [*(person for person in kin if person not in view.family), *view.family]
    for person in people.values():
        if person.court not in (person.house, view.player):
            world.houses[person.court].kin.append(person.id)


def _give_parts(world: World, view: View) -> None:
    people = world.state.people
    ladies = [one for one in people.values() if one.gender == "f" and one.crowned is not None]
    for lady in ladies:
        lady.part = "lady"
        for consort in lady.spouses:
            people[consort].part = "consort"
    maidens = {daughter for face in view.houses.values() for daughter in face.daughters}
    for person in people.values():
        if (
            person.is_maiden
            and person.died is None
            and person.id not in maidens
            and person.house in view.houses
        ):
            # Nobody is told whose court she lives at, and nothing turns on it.
            person.part = "companion"
            person.court = next((house for house in world.houses if house != view.player), person.court)


def _number(person: Person) -> int:
    return int(person.id.rpartition("-")[2])


def _add_the_forgotten(world: World, public: PublicView) -> None:
    """The long dead leave the public view, but a newborn is numbered after all of his house."""
    people, names = world.state.people, public["names"].get("person", {})
    known = [*names, *(spouse for person in people.values() for spouse in person.spouses)]
    last: dict[str, int] = {}
    for key in known:
        house, _, number = key.rpartition("-")
        last[house] = max(last.get(house, 0), int(number))
    for house, count in last.items():
        for key in (f"{house}-{number}" for number in range(1, count + 1)):
            if key not in people:
                name = names.get(key) or plain_name("?")
                people[key] = Person(key, name, "m", house, house, died=0, cause="age", changed=-2)


def _settle(world: World, person: Person, view: View, births: int) -> None:
    people = world.state.people
    if person.spouses:
        spouse = people[person.spouses[-1]]
        person.spouse = spouse.id if spouse.died is None and spouse.spouses[-1:] == [person.id] else ""
        if not person.can_rule:
            person.court, person.births = spouse.house, births
    for house, face in view.houses.items():
        if person.id in face.daughters or person.id in face.sons:
            person.court = house
    if relative := view.family.get(person.id):
        person.court, person.skills, person.guards = view.player, relative.skills, relative.guards
    elif person.court == view.player:
        person.died, person.cause = 0, "age"


def _endow(world: World, man: Person, view: View, rng: random.Random) -> None:
    if man.id not in view.family:
        man.skills = {rng.choice(world.rules.starting_skills): 1}
    dice = world.tables.family.life_dice + world.rules.effect(man.skills, "life_dice")
    man.life_dice = rng.choices(range(1, 7), k=dice)
    man.life = max(2, sum(man.life_dice) - (view.round - man.crowned if man.crowned is not None else 0))
    if man.id == view.lord:
        man.dying, man.healings = view.dying, view.healings
        man.life = 1 if view.dying else man.life
