"""The position that comes nearest to a state."""

from collections import Counter
from dataclasses import asdict
from typing import Any

from sss_pages.api import Name
from sss_pages.rulesets.shared.positions import filled, unlike

from ..core.world import World
from ..model.state import HOUSE_ITEMS, LAND_ITEMS, House, Person, Unit
from ..realm.founding import empty_realm
from ..realm.names import players_house_name
from ..realm.position import event_roll
from ..war.fleets import fleet_post
from ..war.force import is_ship
from ..war.siege import siege_post
from .keys import DEATHS


def export(world: World) -> dict[str, Any]:
    state, fresh = world.state, empty_realm(world.rules, []).lands
    fallen = [player for player in state.houses if player not in state.initiative]
    houses = {player: _house(world, state.houses[player]) for player in [*state.initiative, *fallen]}
    lands: dict[str, dict[str, Any]] = {}
    for place, land in state.lands.items():
        facts = lands[place] = unlike(land, fresh[place], (*LAND_ITEMS, "approval", "terrain", "traits"))
        if land.owner:
            facts |= {"apm": land.apm, "approval": land.approval, "traits": land.traits}
            facts |= filled(recruits=dict(Counter(recruit.kind for recruit in land.recruits)))
        if siege := state.war.sieges.get(place):
            mission = siege.mission
            facts["siege"] = {"by": mission.owner, "began": siege.began, "units": {}} | filled(
                sea=mission.sea,
                lord=state.houses[mission.owner].lord_post == siege_post(place),
                first_death=siege.first_death,
                sap_bonus=siege.sap_bonus,
                tunnel=siege.tunnel,
            )
    for building, place in state.intrigue.buildings.items():
        lands[place]["building"] = building
    for player, house in state.houses.items():
        for unit in house.units:
            _place(world, unit, houses[player], lands)
    foreseen = [int(when) - state.round for house in state.houses.values() for when in house.foreseen]
    return {
        "round": state.round,
        "event": _event(world, state.event),
        **filled(
            last_event=_event(world, state.last_event),
            future=state.future[: max([0, *foreseen])],
            lot=state.lot and filled(**asdict(state.lot)),
            pirates=state.war.pirates,
            routes=[list(route) for route in state.routes],
        ),
        "houses": houses,
        "lands": filled(**lands),
        "persons": {key: _person(person) for key, person in state.people.items()},
    }


def _event(world: World, roll: int) -> str | int:
    kind = world.rules.event_kind(roll)
    return kind if kind and event_roll(world.rules, kind) == roll else roll


def _spelling(name: Name, en: str = "", ru: str = "") -> str | dict[str, str]:
    en, ru = name["en"].removeprefix(en), name["ru"].removeprefix(ru)
    return en if en == ru else {"en": en, "ru": ru}


def _house(world: World, house: House) -> dict[str, Any]:
    is_players = house.name == players_house_name(house.name["en"].removeprefix("House "))
    facts = filled(name=not is_players and _spelling(house.name, "House ", "дом "))
    facts |= filled(**{"lady" if house.lord and world.lord(house.id).part else "lord": house.lord})
    facts |= filled(rumours=house.rumours)
    if house.out is not None:
        return facts | {"out": house.out}
    ties, held = world.state.intrigue.ties[house.id], [land.id for land in world.lands_of(house.id)]
    spies = {land: there[house.id] for land, there in world.state.intrigue.spies.items() if house.id in there}
    return facts | {
        "lands": list(dict.fromkeys([house.seat, *held])),
        **{item: getattr(house, item) for item in HOUSE_ITEMS if item == "gold" or getattr(house, item)},
        "origin": ties.origin,
        "reputation": ties.reputation,
        **filled(spare_dice=ties.spare_dice, spies=spies, watches=ties.watches, scouted=ties.scouted),
        **filled(traitors=ties.traitors),
    }


def _place(world: World, unit: Unit, house: dict[str, Any], lands: dict[str, dict[str, Any]]) -> None:
    """Among a land's, a fleet's or a siege's troops, if that says all there is to say of it."""
    from_seat, afloat = unit.home == world.houses[unit.owner].seat, is_ship(world, unit)
    sieges = {siege_post(place): facts["siege"] for place, facts in lands.items() if "siege" in facts}
    if not unit.marks and not unit.post and not unit.sea:
        counts = lands[unit.home].setdefault("units", {})
    elif not unit.marks and from_seat and unit.sea and unit.post == ("" if afloat else fleet_post(unit.sea)):
        counts = house.setdefault("fleets", {}).setdefault(unit.sea, {})
    elif not unit.marks and from_seat and unit.post in sieges and not (unit.sea or afloat):
        counts = sieges[unit.post]["units"]
    else:
        line = filled(
            kind=unit.kind, id=unit.id, home=unit.home, post=unit.post, sea=unit.sea, marks=unit.marks
        )
        house.setdefault("detached", []).append(line)
        return
    counts[unit.kind] = counts.get(unit.kind, 0) + 1


def _person(person: Person) -> dict[str, Any]:
    facts = {"name": _spelling(person.name), "house": person.house, "gender": person.gender}
    facts |= filled(
        court=person.court != person.house and person.court, father=person.father, mother=person.mother
    )
    facts |= {key: when for key in ("born", "crowned", "died") if (when := getattr(person, key)) is not None}
    facts |= filled(spouses=person.spouses, cause=person.cause in DEATHS and person.cause)
    facts |= filled(life=person.life > 0 and person.life, life_dice=person.life_dice)
    facts |= filled(part=person.part, guards=person.guards, births=person.births)
    return facts | ({"skills": person.skills} if person.can_rule else {})
