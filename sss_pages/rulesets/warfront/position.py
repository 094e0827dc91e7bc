"""Positions for scenarios.

Every army starts with `<player>-hero` (100 points), `<player>-captain` (an HQ, 50) and 40 `<player>-troops`
(10 each, squads of 5), on the next of the map's bases, at war with everyone.
"""

from collections.abc import Mapping
from dataclasses import replace
from itertools import combinations
from typing import Any

from sss_pages.rulesets.shared.positions import check_keys

from .roster import unit_from
from .rounds import fresh_provinces
from .scenario import COLOURS, Mission, Rules
from .state import Army, Command, Relation, Squad, State, pair

LINES: Mapping[str, Mapping[str, Any]] = {
    "hero": {"price": 100, "trait": "Steadfast"},
    "captain": {"price": 50},
    "troops": {"slot": "troops", "price": 10, "count": 40, "minimum": 5},
}
_LINE_KEYS = (
    "name",
    "slot",
    "kind",
    "price",
    "count",
    "minimum",
    "stats",
    "trait",
    "xp",
    "captor",
    "squad_of",
)


def position(rules: Rules, given: Mapping[str, Any]) -> State:
    check_keys(given, ("armies", "relations", "round", "phase"))
    state = State(
        armies={}, provinces=fresh_provinces(rules), commands={}, phase=given.get("phase", "orders")
    )
    state.round = 0 if state.phase == "muster" else given.get("round", 1)
    for base, (player, facts) in zip(rules.map.bases, given["armies"].items(), strict=False):
        _add_army(rules, state, player, base, facts or {})
    for one, other in combinations(state.armies if state.phase != "muster" else (), 2):
        stance = given.get("relations", {}).get(pair(one, other), "enemy")
        colour = (
            stance
            if stance in COLOURS
            else rules.colour(state.armies[one].faction, state.armies[other].faction)
        )
        state.relations[pair(one, other)] = Relation(stance, stance, colour)
    check_keys(given.get("relations", {}), state.relations)
    return state


def _add_army(rules: Rules, state: State, player: str, base: str, facts: Mapping[str, Any]) -> None:
    check_keys(facts, ("at", "holds", "faction", "treasury", "mission", "units"))
    at = str(facts.get("at", base))
    army = state.armies[player] = Army(player, base, at, began_at=at)
    mission = Mission(**facts.get("mission", {"battles": 99}))
    mission = replace(mission, hold=[str(province) for province in mission.hold])
    state.commands[player] = Command(mission, facts.get("treasury", 0))
    for province in (base, *facts.get("holds", ())):
        state.provinces[str(province)].owner = player
    if state.phase == "muster":
        return
    army.name, army.hero = player.title(), f"{player}-hero"
    army.faction = facts.get("faction", next(iter(rules.map.factions)))
    lines = facts.get("units", {})
    for name in dict.fromkeys([*LINES, *lines]):
        line = {"name": name, **LINES.get(name, {}), **lines.get(name, {})}
        check_keys(line, _LINE_KEYS)
        unit = state.units[f"{player}-{name}"] = unit_from(player, line)
        unit.seen = name == "hero"
        if unit.profile:
            unit.profile.xp, unit.profile.captor = line.get("xp", 0), line.get("captor", "")
        elif "squad_of" in line:
            members = [f"{name}-{number + 1}" for number in range(unit.count)]
            unit.squad, unit.seen = Squad(f"{player}-{line['squad_of']}", members, line.get("xp", 0)), True
