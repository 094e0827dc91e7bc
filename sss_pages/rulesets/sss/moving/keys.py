"""The keys of a position file. An edition has only those that its parts can read."""

from collections.abc import Sequence
from dataclasses import replace

from sss_pages.api import Field, choices, shapes

from ..core.rules import Rules
from ..model.intrigue_state import CIVIL, COMBAT, ROOTLESS
from ..model.state import HOUSE_ITEMS, LAND_GOODS, LAND_ITEMS
from ..model.tables import LONGEST_NAME
from ..realm.founding import LONGEST_RUMOURS
from ..realm.omens import HIGHEST_ROLL, LOWEST_ROLL

Either, Keys, ListOf, Table, ids = shapes.Either, shapes.Keys, shapes.ListOf, shapes.Table, shapes.ids
DEATHS = ("age", "childbirth", "fever", "poison", "murder")
TRAITS = ("fertile", "rich", "fauna")
_NUMBER, _FLAG, _FEW, _MANY = shapes.Number(), shapes.Flag(), shapes.Number(0, 50), shapes.Number(0, 1000)
_NAME = shapes.Words(LONGEST_NAME)
# As it is written, or in each language.
_NAMES = Either([_NAME, Keys({"en": _NAME, "ru": _NAME}, ("en", "ru"))])
_GOODS = dict.fromkeys((*HOUSE_ITEMS, *LAND_ITEMS), "good")


def position(rules: Rules, players: shapes.Id, policies: Sequence[Field]) -> shapes.Keys:
    land, omen = ids("land", rules.geo.lands), ids("omen", rules.tables.events.kinds)
    event = Either([shapes.Number(0, 0), shapes.Number(LOWEST_ROLL, HIGHEST_ROLL), omen])
    goods = ids("good", (*LAND_GOODS, "gold", "people"))
    lot: dict[str, shapes.Shape] = {
        "goods": Table(goods, _NUMBER),
        "troops": _troops(rules),
        "currencies": ListOf(goods, 1),
    }
    members: dict[str, shapes.Shape] = {
        "round": shapes.Number(1, rules.tables.round_limit),
        "event": event,
        "last_event": event,
        "future": ListOf(event, most=30),
        "routes": ListOf(ListOf(land | ids("land", rules.geo.outer), 2, 2)),
        "houses": Table(players, _house(rules, players, policies)),
        "lands": Table(land, _land(rules, players)),
        "persons": Table(_NAME, _person(rules, players)),
    }
    by_parts: dict[str, shapes.Shape] = {
        "lot": Keys(lot, ("currencies",)),
        "pirates": ids("land", rules.geo.seas),
        "far": Table(goods | ids("unit", rules.units), _NUMBER),
    }
    return Keys(
        members | {key: by_parts[key] for part in rules.parts for key in part.given if key in by_parts}
    )


def row(rules: Rules, players: shapes.Id) -> shapes.Keys:
    members: dict[str, shapes.Shape] = {"house": players, "land": ids("land", rules.geo.lands)}
    members |= dict.fromkeys((*_GOODS, "approval"), _NUMBER) | dict.fromkeys(rules.units, _MANY)
    return Keys(members, named=_GOODS | dict.fromkeys(rules.units, "unit"))


def _troops(rules: Rules) -> shapes.Table:
    return Table(ids("unit", rules.units), _MANY)


def _skills(rules: Rules) -> shapes.Shape:
    skill = ids("skill", rules.tables.skills)
    return Either([ListOf(skill), Table(skill, shapes.Number(1, 10))])


def _life(rules: Rules) -> dict[str, shapes.Shape]:
    return {"skills": _skills(rules), "life": shapes.Number(1, 1000), "guards": _MANY}


def _person(rules: Rules, players: shapes.Id) -> shapes.Keys:
    members: dict[str, shapes.Shape] = {
        "name": _NAMES,
        "house": players,
        "gender": ids("given", ("m", "f")),
        "court": players,
        "part": ids("given", ("lady", "consort", "companion")),
        "father": _NAME,
        "mother": _NAME,
        "spouses": ListOf(_NAME),
        **dict.fromkeys(("born", "crowned", "died", "births"), _MANY),
        "cause": ids("death", DEATHS),
        "life_dice": ListOf(shapes.Number(1, 6), most=50),
    }
    return Keys(members | _life(rules), ("house", "gender"))


def _house(rules: Rules, players: shapes.Id, policies: Sequence[Field]) -> shapes.Keys:
    land, sea = ids("land", rules.geo.lands), ids("land", rules.geo.seas)
    factions = rules.tables.intrigue.factions
    son = Either(
        [ids("skill", rules.tables.skills), _NAME, Keys({"name": _NAMES, "born": _MANY, **_life(rules)})]
    )
    daughter = Either([_NAME, Keys({"name": _NAMES, "born": _MANY})])
    unit: dict[str, shapes.Shape] = {
        "kind": ids("unit", rules.units),
        "id": shapes.Number(1),
        "home": land,
        "post": _NAME,
        "sea": sea,
        "marks": ListOf(_NAME),
    }
    anywhere = [
        replace(one, choices=choices(*rules.geo.lands)) if one.id == "delivery" else one for one in policies
    ]
    members: dict[str, shapes.Shape] = {
        "name": _NAMES,
        "lands": ListOf(land),
        "lord": _NAMES,
        "lady": _NAMES,
        **dict.fromkeys(HOUSE_ITEMS, _NUMBER),
        **_life(rules),
        "crowned": _MANY,
        "dying": _FLAG,
        "wife": Either([_FLAG, *_NAMES.options]),
        "husband": Either([_FLAG, *_NAMES.options]),
        "births": _FEW,
        "sons": Either([_FEW, ListOf(son, most=50)]),
        "daughters": Either([_FEW, ListOf(daughter, most=50)]),
        "rumours": shapes.Words(LONGEST_RUMOURS, multiline=True),
        "out": _MANY,
        "policies": shapes.of_fields(anywhere),
        "detached": ListOf(Keys(unit, ("kind", "id", "home")), most=5000),
    }
    by_parts: dict[str, shapes.Shape] = {
        "fleets": Table(sea, _troops(rules)),
        "reputation": Table(ids("faction", factions), shapes.Number(-50, 50)),
        "origin": ids("origin", (*factions, ROOTLESS)),
        "spare_dice": _FEW,
        "spies": Table(land, _FEW),
        "watches": Table(land, ListOf(ids("order_list", (COMBAT, CIVIL)))),
        "scouted": ListOf(land),
        "traitors": Table(players, _FEW),
    }
    members |= {key: by_parts[key] for part in rules.parts for key in part.given_house if key in by_parts}
    return Keys(members, named=_GOODS)


def _land(rules: Rules, players: shapes.Id) -> shapes.Keys:
    siege: dict[str, shapes.Shape] = {
        "by": players,
        "units": _troops(rules),
        "sea": ids("land", rules.geo.seas),
        **dict.fromkeys(("began", "first_death", "sap_bonus"), _MANY),
        **dict.fromkeys(("lord", "tunnel"), _FLAG),
    }
    members: dict[str, shapes.Shape] = {
        **dict.fromkeys(LAND_ITEMS, _NUMBER),
        "approval": _FEW,
        "terrain": ids("terrain", dict.fromkeys(spec.terrain for spec in rules.geo.lands.values())),
        "traits": ListOf(ids("trait", TRAITS)),
        "units": _troops(rules),
        "recruits": _troops(rules),
        "siege": Keys(siege, ("by",)),
    }
    if buildings := rules.tables.intrigue.buildings:
        members["building"] = ids("building", buildings.price)
    return Keys(members, named=_GOODS)
