"""What makes sense in the tables once house rules have changed them, and what version 1 called them."""

import copy
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict
from typing import Any

from sss_pages.api import Text, text

from .state import HOUSE_ITEMS, LAND_GOODS, State
from .tables import LONGEST_NAME, Tables, UnitType

_Fault = tuple[Sequence[str | int], Text]

# Version 1 kept the events' numbers side by side.
MOVED_RULES: Mapping[str, Sequence[str]] = {
    f"events.{old}": [f"events.kinds.{path}" for path in new]
    for old, *new in (
        ("growth_percent", "growth.effects.growth"),
        ("boom_percent", "boom.effects.growth"),
        ("plague_people_percent", "plague.effects.people_lost"),
        ("plague_food_percent", "plague.effects.food_lost"),
        ("plague_workers", "plague.effects.workers_lost"),
        ("repeat_food_percent", "plague.again.food_lost"),
        ("repeat_workers", "plague.again.workers_lost"),
        ("famine_deaths", "famine.effects.famine"),
        ("yield_factor", "harvest.effects.food_yield", "deposit.effects.raw_yield"),
    )
}
_UNNUMBERED_IN_VERSION_1 = {
    "storm": {"effects": {"storm": True}},
    "boom": {"effects": {"goods_auction": True}},
    "fair_wind": {"effects": {"fair_wind": True}},
    "free_lance": {"effects": {"unit_auction": True}},
}
# A menu's budgets and the ledger count units beside these.
_TAKEN_IDS = frozenset(
    (*LAND_GOODS, *HOUSE_ITEMS, "people", "apm", "recruits", "die", "guild", "floor", "lord", "risen_militia")
) | {"fleet", "helped", "hires", "labour", "clerks", "borders", "defend", "raid", "besiege", "hand", "deploy"}
# The rules behind these effects are in one edition only.
_ONLY_WITH_LEVELS = ("joins_pirates", "losses_ignored")
_ONLY_WITH_POOLS = ("stipend", "die_returns")
_ONE_NAME = re.compile(rf"[^\W\d][^,;\n]{{0,{LONGEST_NAME - 1}}}")


def with_events_as_effects(tables: dict[str, Any]) -> dict[str, Any]:
    """Version 1's stored tables in today's shape."""
    tables = copy.deepcopy(tables)
    if "kinds" in tables["events"]:
        return tables
    tables["events"]["kinds"] = copy.deepcopy(_UNNUMBERED_IN_VERSION_1)
    for old, new_paths in MOVED_RULES.items():
        value = tables["events"].pop(old.removeprefix("events."))
        for path in new_paths:
            *above, key = path.split(".")
            table = tables
            for name in above:
                table = table.setdefault(name, {})
            table[key] = value
    return tables


def rule_faults(tables: Tables, book: Tables) -> Iterator[_Fault]:
    for kind, unit in tables.units.items():
        if unit.rank == "special" and not unit.elite:
            yield _fault("no_elite", "units", kind)
        if kind not in book.units:
            yield from _new_unit_faults(tables, kind, unit)
    foreign = _ONLY_WITH_POOLS if tables.intrigue.levels else _ONLY_WITH_LEVELS
    for skill, spec in tables.skills.items():
        if spec.earned and skill not in book.skills:
            yield _fault("never_earned", "skills", skill)
        for effect in spec.effects:
            if effect in foreign:
                yield _fault("foreign_effect", "skills", skill, "effects", effect)
    if not tables.family.retinues and any(spec.effects.get("retinue") for spec in tables.skills.values()):
        yield _fault("no_retinue", "family", "retinues")
    for key, listed in asdict(tables.own_names).items():
        for name in listed:
            spellings = [spelling.strip() for spelling in name.split("/")]
            if len(spellings) > 2 or not all(map(_ONE_NAME.fullmatch, spellings)):
                yield ("own_names", key), text("rule_fault.not_a_name", id=name, most=LONGEST_NAME)
    for kind, omen in tables.events.kinds.items():
        if kind not in book.events.kinds and kind not in tables.events.rolls:
            yield _fault("never_rolled", "events", "kinds", kind)
        if omen.effects.storm and omen.effects.fair_wind:
            yield _fault("wind_in_storm", "events", "kinds", kind)


def _new_unit_faults(tables: Tables, kind: str, unit: UnitType) -> Iterator[_Fault]:
    if kind in _TAKEN_IDS:
        yield _fault("id_taken", "units", kind)
    if unit.rank == "mercenary" and kind not in tables.intrigue.mercenaries.hire_from:
        yield _fault("not_for_hire", "units", kind)
    if unit.arm == "ship" and not (unit.speed and unit.capacity):
        yield _fault("no_berths", "units", kind)


def _fault(code: str, *path: str) -> _Fault:
    return path, text(f"rule_fault.{code}", id=path[-1])


def things_in_play(state: State) -> Iterator[tuple[str, str]]:
    """Events are kept as rolls, so any of them may go."""
    kinds = [unit.kind for house in state.houses.values() for unit in house.units]
    kinds += [recruit.kind for land in state.lands.values() for recruit in land.recruits]
    kinds += [sale.kind for sale in state.sales.values()]
    kinds += [kind for dowry in state.betrothals.values() for kind in dowry.troops]
    kinds += [
        kind for one in state.diplomacy.offers for lot in one.lots.values() for kind in lot.get("troops", ())
    ]
    kinds += state.lot.troops if state.lot else ()
    yield from (("unit", kind) for kind in kinds)
    for person in state.people.values():
        if person.died is None and state.houses[person.court].out is None:
            yield from (("skill", skill) for skill in person.skills)
