"""The position that a scenario's `given` describes."""

from collections.abc import Callable, Mapping
from typing import Any

from sss_pages.api import Dice, Log, Seat, Stream

from ..core import hooks
from ..core.rules import Rules
from ..core.turn import Turn
from ..core.world import World
from ..model.state import HOUSE_ITEMS, LAND_ITEMS, Person, Recruit, State
from .founding import empty_realm
from .kin import Sex, add_person, marry
from .name_lists import GIVEN_NAMES
from .names import personal_name

DEFAULT_HOUSES: Mapping[str, Any] = {"anna": {"lands": ["1"]}, "boris": {"lands": ["2"]}}
CALM_ROUNDS = 20
LIFE_DICE = (5, 5, 5, 5)
_WORLD_KEYS = ("round", "event", "last_event", "future", "routes", "houses", "lands")
_HOUSE_KEYS = (
    "lands",
    "skills",
    "life",
    "dying",
    "guards",
    "wife",
    "births",
    "sons",
    "daughters",
    "policies",
)
_LAND_KEYS = ("approval", "terrain", "traits", "units", "recruits")


def truth(value: Any) -> bool:
    """A flag in a scenario, where scalars may arrive as strings."""
    return str(value).lower() in ("true", "yes")


def position(rules: Rules, given: Mapping[str, Any]) -> State:
    """By default round 2 with no events to come. Houses act in the order listed, each with its land's
    stocks and gold, no units, and a married lord who has no skill and 20 rounds to live."""
    houses = {player: facts or {} for player, facts in given.get("houses", DEFAULT_HOUSES).items()}
    lands = {str(place): facts for place, facts in given.get("lands", {}).items()}
    state = empty_realm(rules, [Seat(player, player.capitalize()) for player in houses])
    state.round = int(given.get("round", 2))
    state.event = event_roll(rules, given.get("event", 0))
    state.last_event = event_roll(rules, given.get("last_event", 0))
    state.future = [event_roll(rules, event) for event in given.get("future", ())]
    if state.round:
        state.future += [0] * CALM_ROUNDS
    state.routes = [(str(one), str(other)) for one, other in given.get("routes", ())]
    # A turn of its own lets areas place new units; its ledger is thrown away.
    turn = Turn(rules, state, {}, Dice(Stream(b"open"), Stream(b"closed")), Log(state.round))
    if state.round:
        for player, facts in houses.items():
            _house(turn, player, facts)
    for place, facts in lands.items():
        _land(turn, _known(place, state.lands, "land"), facts)
    for house in state.houses.values():
        for unit in house.units:
            turn.fire(hooks.UNIT_JOINED, unit)

    for part in rules.parts:
        if part.given_default and state.round:
            for player in houses:
                part.given_default(turn, player)
    for player, facts in houses.items():
        _delegate(turn, facts, (*_HOUSE_KEYS, *HOUSE_ITEMS), [p.given_house for p in rules.parts], player)
    for place, facts in lands.items():
        _delegate(turn, facts, (*_LAND_KEYS, *LAND_ITEMS), [p.given_land for p in rules.parts], place)
    _delegate(turn, given, _WORLD_KEYS, [part.given for part in rules.parts])
    return state


def _delegate(
    world: World,
    facts: Mapping[str, Any],
    read: tuple[str, ...],
    tables: list[Mapping[str, Callable[..., None]]],
    *subject: str,
) -> None:
    readers = {key: reader for table in tables for key, reader in table.items()}
    for key, value in facts.items():
        if key not in read:
            readers[_known(key, [*read, *readers], "key")](world, *subject, value)


def _known(value: Any, options: Any, what: str) -> str:
    if str(value) not in options:
        raise ValueError(f"unknown {what} {value!r}; choose from {', '.join(options)}")
    return str(value)


def event_roll(rules: Rules, event: Any) -> int:
    rolls: list[str] = list(rules.tables.events.rolls)
    return int(event) if str(event).isdigit() else rolls.index(_known(event, rolls, "event")) + 2


def _skills(world: World, skills: Any) -> dict[str, int]:
    levels = skills if isinstance(skills, Mapping) else dict.fromkeys(skills, 1)
    return {_known(skill, world.tables.skills, "skill"): int(level) for skill, level in levels.items()}


def _person(world: World, player: str, gender: Sex, father: Person | None = None) -> Person:
    names = GIVEN_NAMES[gender]
    en, ru = names[len(world.state.people) % len(names)]
    person = add_person(world, player, gender, personal_name(en, ru, gender))
    if gender == "m":
        person.life_dice, person.life = list(LIFE_DICE), sum(LIFE_DICE)
    if father:
        person.father, person.mother, person.born = father.id, father.spouse, 1
    return person


def _house(world: World, player: str, facts: Mapping[str, Any]) -> None:
    house = world.houses[player]
    if not facts.get("lands"):
        raise ValueError(f"the house {player!r} needs lands")
    lands = [world.lands[_known(place, world.lands, "land")] for place in facts["lands"]]
    house.seat = house.first_land = lands[0].id
    house.gold = world.geo.lands[house.seat].stock.get("gold", 0)
    for item in HOUSE_ITEMS:
        setattr(house, item, int(facts.get(item, getattr(house, item))))
    for key, value in facts.get("policies", {}).items():
        default = world.rules.policies[_known(key, world.rules.policies, "policy")].default
        convert = truth if isinstance(default, bool) else type(default)
        house.policies[key] = convert(value) if isinstance(default, int | str) else value

    lord = _person(world, player, "m")
    house.lord, lord.crowned = lord.id, 0
    lord.skills = _skills(world, facts.get("skills", ()))
    lord.guards = int(facts.get("guards", 0))
    lord.life = 1 if truth(facts.get("dying")) else int(facts.get("life", lord.life))
    lord.dying = lord.life <= 1
    wife = _person(world, player, "f")
    wife.births = int(facts.get("births", 0))
    marry(world, lord, wife)
    sons = facts.get("sons", 0)
    for skills in sons if isinstance(sons, list) else [()] * int(sons):
        _person(world, player, "m", lord).skills = _skills(world, [skills] if skills else ())
    for _ in range(int(facts.get("daughters", 0))):
        _person(world, player, "f", lord)
    if not truth(facts.get("wife", True)):
        wife.died, wife.cause, wife.spouse, lord.spouse = 1, "childbirth", "", ""
    for land in lands:
        land.owner = player
        land.approval = world.max_approval(land)


def _land(world: World, place: str, facts: Mapping[str, Any]) -> None:
    land = world.lands[place]
    for item in (*LAND_ITEMS, "approval"):
        setattr(land, item, int(facts.get(item, getattr(land, item))))
    if "apm" not in facts:
        land.apm = land.pm
    land.terrain = facts.get("terrain", land.terrain)
    land.traits = list(facts.get("traits", land.traits))
    if not land.owner and ("units" in facts or "recruits" in facts):
        raise ValueError(f"land {place} is neutral and cannot be given units")
    for kind, count in facts.get("units", {}).items():
        for _ in range(int(count)):
            world.new_unit(land, _known(kind, world.rules.units, "unit"))
    for kind, count in facts.get("recruits", {}).items():
        land.recruits += [
            Recruit(_known(kind, world.rules.units, "unit"), world.round) for _ in range(int(count))
        ]
