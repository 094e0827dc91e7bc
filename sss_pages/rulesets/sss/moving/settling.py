"""The state that a position describes: a scenario's, with real people and the campaign's dice."""

from collections.abc import Mapping, Sequence
from typing import Any

from sss_pages.api import Dice, Log, PositionFault, Seat

from ..core.rules import Rules
from ..core.turn import Turn
from ..model.state import Lot, State, Unit
from ..realm.founding import empty_realm
from ..realm.names import chosen_house_name, house_name
from ..realm.omens import announce_event, foresee_event
from ..realm.position import event_roll, position
from ..war.fleets import fleet_in
from ..war.force import capacity, troops_of
from ..war.siege import besiegers
from .families import people_of

Given = Mapping[str, Any]
# What a scenario would make up, and what it has no key for.
_PERSONAL = (
    *("name", "lord", "lady", "husband", "crowned", "rumours", "out", "detached"),
    *("skills", "life", "dying", "guards", "wife", "births", "sons", "daughters"),
)


def settle(rules: Rules, given: Given, seats: Sequence[Seat], dice: Dice) -> State:
    houses, lands = _with_lands(rules, given, seats, dice), given.get("lands", {})
    playing = {player: facts for player, facts in houses.items() if "out" not in facts}
    _check(given, playing)
    plain = {key: value for key, value in given.items() if key not in ("persons", "event", "future", "lot")}
    plain["houses"] = {
        player: {key: value for key, value in facts.items() if key not in _PERSONAL}
        for player, facts in playing.items()
    }
    state, blank = position(rules, plain), empty_realm(rules, seats)
    state.houses = {player: state.houses.get(player, house) for player, house in blank.houses.items()}
    turn = Turn(rules, state, {}, dice, Log(state.round))
    for player, house in state.houses.items():
        facts = houses[player]
        house.name, house.rumours, house.out = (
            blank.houses[player].name,
            facts.get("rumours", ""),
            facts.get("out"),
        )
        if name := facts.get("name"):
            house.name = (
                chosen_house_name(name) if isinstance(name, str) else house_name(name["en"], name["ru"])
            )
        if player in playing and not facts.keys() & {"reputation", "origin", "spare_dice"}:
            for action in rules.calendar.creation[-1].each_lord:
                action(turn, player)
    people_of(turn, houses, given.get("persons", {}))
    _add_detached(turn, playing)
    for place, land in state.lands.items():
        facts = lands.get(place, {})
        if land.owner and "approval" not in facts:
            land.approval = turn.max_approval(land)
        if (
            land.owner
            and not land.traits
            and "traits" not in facts
            and place == state.houses[land.owner].seat
        ):
            land.traits.append(dice.open.pick(f"trait/{place}", turn.tables.bonus_traits))
    _announce(turn, given)
    _check_state(turn)
    return state


def _with_lands(rules: Rules, given: Given, seats: Sequence[Seat], dice: Dice) -> dict[str, Given]:
    """Every house, in order of initiative. One with no land stated draws a free one."""
    listed = given.get("houses", {})
    owners: dict[str, str] = {}
    for player, facts in listed.items():
        if "out" in facts and facts.get("lands"):
            raise PositionFault(("houses", player, "out"), "fallen_with_lands")
        for index, land in enumerate(facts.get("lands", ())):
            if land in owners:
                raise PositionFault(
                    ("houses", player, "lands", index), "land_taken", land=land, house=owners[land]
                )
            owners[land] = player
    unlisted = dice.open.shuffled("initiative", [seat.id for seat in seats if seat.id not in listed])
    houses = {player: dict(listed.get(player, {})) for player in [*listed, *unlisted]}
    for player, facts in houses.items():
        if "out" not in facts and not facts.get("lands"):
            free = [
                land for land in rules.geo.lands if land not in owners and land not in given.get("lands", ())
            ]
            if not free:
                raise PositionFault(("houses", player), "no_free_land", house=player)
            facts["lands"] = [dice.open.pick(f"land/{player}", free)]
            owners[facts["lands"][0]] = player
    return dict(houses)


def _check(given: Given, playing: Mapping[str, Given]) -> None:
    if len(playing) < 2:
        raise PositionFault(("houses",), "one_house")
    owners = {land: player for player, facts in playing.items() for land in facts["lands"]}
    built: set[str] = set()
    for place, facts in given.get("lands", {}).items():
        where = ("lands", place)
        for key in ("units", "recruits", "siege") if place not in owners else ():
            if key in facts:
                raise PositionFault((*where, key), "neutral_land", land=place)
        if siege := facts.get("siege"):
            if siege["by"] == owners[place] or siege["by"] not in playing:
                raise PositionFault((*where, "siege", "by"), "bad_besieger", house=siege["by"], land=place)
            if siege.get("began", 0) > (now := given.get("round", 2)):
                raise PositionFault((*where, "siege", "began"), "in_the_future", round=now)
        if "building" in facts:
            if facts["building"] in built:
                raise PositionFault((*where, "building"), "repeated")
            built.add(facts["building"])
    for index, (one, other) in enumerate(routes := given.get("routes", [])):
        if one == other or [one, other] in routes[:index] or [other, one] in routes[:index]:
            raise PositionFault(("routes", index), "repeated")


def _add_detached(turn: Turn, playing: Mapping[str, Given]) -> None:
    """Units that an exported position states one by one keep their numbers, since sales name them."""
    state = turn.state
    detached = [
        Unit(owner=player, **line) for player, facts in playing.items() for line in facts.get("detached", ())
    ]
    highest = max((unit.id for unit in detached), default=0)
    state.last_unit += highest
    for house in state.houses.values():
        for unit in house.units:
            unit.id += highest
    for unit in detached:
        state.houses[unit.owner].units.append(unit)


def _announce(turn: Turn, given: Given) -> None:
    state, rules = turn.state, turn.rules
    state.event, state.future = state.last_event, [event_roll(rules, one) for one in given.get("future", ())]
    if state.round > 1:
        roll = given["event"] if "event" in given else sum(turn.dice.closed.many("omen", 2))
        state.future.insert(0, event_roll(rules, roll))
    elif given.get("event"):
        raise PositionFault(("event",), "first_round_event")
    announce_event(turn)
    if "lot" in given:
        state.lot = Lot(**given["lot"])
    for player in state.initiative:
        foresee_event(turn, player)


def _check_state(turn: Turn) -> None:
    """The commonest slips, with their lines. The game's invariants catch the rest."""
    for place, land in turn.lands.items():
        if land.apm > land.pm:
            raise PositionFault(("lands", place, "apm"), "too_many_workers", most=land.pm)
        if land.owner and not land.besieger and not land.approval:
            raise PositionFault(("lands", place, "approval"), "no_approval")
        if land.besieger and not besiegers(turn, land).units:
            raise PositionFault(("lands", place, "siege", "units"), "no_besiegers")
    for player in turn.state.initiative:
        for sea in turn.geo.seas:
            units = fleet_in(turn, player, sea).units
            if len(troops_of(turn, units)) > (most := capacity(turn, units)):
                raise PositionFault(("houses", player, "fleets", sea), "no_berths", most=most)
        for faction, value in turn.state.intrigue.ties[player].reputation.items():
            least, most = _reputation_range(turn, player, faction)
            if not least <= value <= most:
                raise PositionFault(
                    ("houses", player, "reputation", faction), "reputation", least=least, most=most
                )


def _reputation_range(turn: Turn, player: str, faction: str) -> tuple[int, int]:
    levels = turn.tables.intrigue.levels
    if levels is None:
        return 0, 50
    is_own = turn.state.intrigue.ties[player].origin == faction
    return levels.house_floor if is_own else levels.lowest, levels.highest
