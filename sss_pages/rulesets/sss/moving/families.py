"""A position's people: whole family trees under `persons`, or just each house's lord, wife and children."""

from collections.abc import Mapping
from typing import Any

from sss_pages.api import Name, PositionFault

from ..core.turn import Turn
from ..model.state import Person
from ..realm.kin import Sex, add_person, fresh_name, join_house, marry, parents, spouse_sex
from ..realm.names import chosen_name

Facts = Mapping[str, Any]
_TRIES_AT_A_LIFESPAN = 20


def people_of(turn: Turn, houses: Mapping[str, Facts], persons: Mapping[str, Facts]) -> None:
    turn.state.people.clear()
    for house in turn.houses.values():
        house.kin.clear()
    ladies = [facts.get("lady") for facts in houses.values()]
    known = _family_trees(turn, _with_parts(persons, ladies))
    for player, facts in houses.items():
        _household(turn, player, facts, known)


def _with_parts(persons: Mapping[str, Facts], ladies: list[Any]) -> dict[str, Facts]:
    """A woman named as a house's lady, or ever crowned, is a lady, and her husbands are consorts."""
    parts = {key: facts.get("part", "") for key, facts in persons.items()}
    for key, facts in persons.items():
        if facts["gender"] == "f" and (key in ladies or "crowned" in facts):
            parts[key] = "lady"
        if parts[key] and (parts[key] == "consort") != (facts["gender"] == "m"):
            raise PositionFault(("persons", key, "part"), "wrong_part")
    for key, facts in persons.items():
        for spouse in (one for one in facts.get("spouses", ()) if one in persons):
            for lady, man in ((key, spouse), (spouse, key)):
                if parts[lady] == "lady" and persons[man]["gender"] == "m":
                    parts[man] = "consort"
    return {key: {**facts, "part": parts[key]} for key, facts in persons.items()}


def _name(turn: Turn, player: str, gender: Sex, written: Any) -> Name:
    if isinstance(written, dict):
        return {**chosen_name(written["ru"], gender), "en": written["en"]}
    return chosen_name(written, gender) if isinstance(written, str) else fresh_name(turn, player, gender)


def _add(turn: Turn, player: str, gender: Sex, facts: Facts, *where: str | int) -> Person:
    person = add_person(turn, player, gender, _name(turn, player, gender, facts.get("name")))
    for key in ("born", "crowned", "died", "guards", "births"):
        if key in ("born", "crowned", "died") and facts.get(key, 0) > turn.round:
            raise PositionFault((*where, key), "in_the_future", round=turn.round)
        setattr(person, key, facts.get(key, getattr(person, key)))
    if person.died is not None:
        person.cause = facts.get("cause", "age")
    person.part = facts.get("part", "")
    if person.can_rule:
        _endow(turn, person, facts)
    return person


def _endow(turn: Turn, man: Person, facts: Facts) -> None:
    """A ruler's lifespan, if it is left out, is one that he could have lived to this round."""
    skills = facts.get("skills")
    if skills is None:
        skills = [turn.dice.closed.pick(f"skill/{man.court}", turn.rules.starting_skills)]
    man.skills = dict(skills) if isinstance(skills, dict) else dict.fromkeys(skills, 1)
    dice = turn.tables.family.life_dice + turn.rules.effect(man.skills, "life_dice")
    reigned = 0 if man.crowned is None or man.died is not None else turn.round - max(man.crowned, 1)
    for _ in range(_TRIES_AT_A_LIFESPAN):
        man.life_dice = facts.get("life_dice") or turn.dice.closed.many(f"life/{man.court}", dice)
        if sum(man.life_dice) > reigned + 1 or "life" in facts:
            break
    else:
        reigned = 0
    man.life = 1 if facts.get("dying") else facts.get("life", sum(man.life_dice) - reigned)


def _family_trees(turn: Turn, persons: Mapping[str, Facts]) -> dict[str, Person]:
    known: dict[str, Person] = {}
    for key, facts in persons.items():
        person = _add(turn, facts["house"], facts["gender"], {"name": key, **facts}, "persons", key)
        for parent, gender in (("father", "m"), ("mother", "f")):
            if parent in facts:
                if facts[parent] not in known or known[facts[parent]].gender != gender:
                    raise PositionFault(("persons", key, parent), "no_parent", name=facts[parent])
                setattr(person, parent, known[facts[parent]].id)
        known[key] = person
    for key, facts in persons.items():
        for index, name in enumerate(facts.get("spouses", ())):
            if name not in known or known[name].gender == known[key].gender:
                raise PositionFault(("persons", key, "spouses", index), "no_spouse", name=name)
        known[key].spouses = [known[name].id for name in facts.get("spouses", ())]
    for person in known.values():
        for other in map(turn.state.people.__getitem__, person.spouses):
            if person.id not in other.spouses:
                other.spouses.append(person.id)
    for key, person in known.items():
        last = turn.state.people[person.spouses[-1]] if person.spouses else None
        if last and last.died is None and person.died is None:
            person.spouse = last.id
        home = last.house if last and not person.can_rule else person.house
        join_house(turn, person, persons[key].get("court", home))
    return known


def _household(turn: Turn, player: str, facts: Facts, known: Mapping[str, Person]) -> None:
    house, where = turn.houses[player], ("houses", player)
    title, mate = ("lady", "husband") if "lady" in facts else ("lord", "wife")
    if stray := [key for key in ("lord", "wife", "husband") if key in facts and key not in (title, mate)]:
        raise PositionFault((*where, stray[0]), "lord_or_lady")
    sex: Sex = "f" if title == "lady" else "m"
    lord = known.get(facts[title]) if isinstance(facts.get(title), str) else None
    if lord is None:
        own = {"name": facts.get(title), "births": 0, "part": "lady" if sex == "f" else ""}
        lord = _add(turn, player, sex, {"crowned": 0, **facts, **own}, *where)
        wed = facts.get(mate, True)
    elif (
        lord.gender != sex
        or not lord.can_rule
        or lord.court != player
        or (lord.died is not None and house.out is None)
    ):
        raise PositionFault((*where, title), "cannot_rule", name=facts[title])
    elif twice := [key for key in ("skills", "life", "guards", "crowned", "dying") if key in facts]:
        raise PositionFault((*where, twice[0]), "belongs_to_person")
    else:
        wed = facts.get(mate, False)
    house.lord, lord.crowned, lord.dying = lord.id, lord.crowned or 0, lord.life <= 1
    if wed:
        if lord.spouse:
            raise PositionFault((*where, mate), "belongs_to_person")
        spouse = known.get(wed) if isinstance(wed, str) else None
        if spouse and (spouse.gender == sex or spouse.spouse or spouse.died is not None):
            raise PositionFault((*where, mate), "no_spouse", name=wed)
        newcomer = {"name": wed, "part": "consort" if sex == "f" else ""}
        marry(turn, lord, spouse or _add(turn, player, spouse_sex(lord), newcomer))
    sexes: dict[str, Sex] = {"sons": "m", "daughters": "f"}
    born = 0
    for key, gender in sexes.items():
        listed = facts.get(key, 0)
        children: list[Any] = [{}] * listed if isinstance(listed, int) else listed
        for index, child in enumerate(children):
            if isinstance(child, str):
                child = (
                    {"skills": [child]} if gender == "m" and child in turn.tables.skills else {"name": child}
                )
            person = _add(turn, player, gender, child, *where, key, index)
            (person.father, person.mother), born = parents(lord), born + 1
    if lord.spouse and (born or "births" in facts):
        spouse = turn.state.people[lord.spouse]
        spouse.births = facts.get("births", spouse.births or born)
