"""Each lord's account of a round, and the proof that nothing was made or lost outside it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import starmap
from typing import Any

from sss_pages.api import Cell, Event, table, text

from ..model.state import HOUSE_ITEMS, LAND_ITEMS, State
from .turn import Turn

_GOODS = frozenset((*LAND_ITEMS, *HOUSE_ITEMS))
_HEAD = [text(f"ledger.{column}") for column in ("why", "where", "gained", "lost")]


def report_ledger(turn: Turn) -> None:
    entries: dict[str, list[list[Any]]] = {}
    for (reader, land, why), changes in turn.ledger.items():
        kept = {item: n for item, n in changes.items() if n} if 0 in changes.values() else changes
        if kept:
            entries.setdefault(reader, []).append([land, why, kept])
    for reader, lines in entries.items():
        event = turn.log.private(reader or [], "ledger", house=reader, lines=lines)
        event["details"] = [table(_HEAD, starmap(_row, lines))]


def _row(land: str, why: str, changes: dict[str, int]) -> tuple[Cell, ...]:
    return _why_and_where(why, land) + _gained_and_lost(*changes.items())


# The same few come up for every lord in every round.
@lru_cache(maxsize=1024)
def _why_and_where(why: str, land: str) -> tuple[Cell, Cell]:
    return text(why), text("name.land", id=land) if land else ""


@lru_cache(maxsize=1024)
def _gained_and_lost(*changes: tuple[str, int]) -> tuple[Cell, Cell]:
    # Goods gained, units gained, goods lost, units lost.
    parts: list[dict[str, int]] = [{}, {}, {}, {}]
    for item, amount in changes:
        parts[2 * (amount < 0) + (item not in _GOODS)][item] = abs(amount)
    gained = assets(parts[0], parts[1]) if parts[0] or parts[1] else ""
    lost = assets(parts[2], parts[3]) if parts[2] or parts[3] else ""
    return gained, lost


def assets(goods: dict[str, int], troops: dict[str, int]) -> Cell:
    """Goods and units in one phrase."""
    if goods and troops:
        return text("name.assets", goods=goods, troops=troops)
    return text("name.troops", troops=troops) if troops else text("name.goods", goods=goods)


def ledger_faults(before: State, after: State, events: Sequence[Event]) -> Iterator[str]:
    expected = _holdings(before)
    for event in events:
        if event["kind"] == "ledger":
            for land, _, changes in event["data"]["lines"]:
                for item, amount in changes.items():
                    expected[f"land {land}" if land else event["data"]["house"], item] += amount
    found = _holdings(after)
    for key in sorted(expected.keys() | found.keys()):
        if found[key] < 0:
            yield f"{key[0]} has {found[key]} {key[1]}"
        if found[key] != expected[key]:
            yield f"{key[0]} has {found[key]} {key[1]}, but the ledger gives {expected[key]}"


def _holdings(state: State) -> Counter[tuple[str, str]]:
    held: Counter[tuple[str, str]] = Counter()
    for land in state.lands.values():
        held.update({(f"land {land.id}", item): getattr(land, item) for item in LAND_ITEMS})
    for house in state.houses.values():
        held.update({(house.id, item): getattr(house, item) for item in HOUSE_ITEMS})
        held.update((house.id, unit.kind) for unit in house.units)
    return held


def state_faults(state: State) -> Iterator[str]:
    seen: set[int] = set()
    for house in state.houses.values():
        for unit in house.units:
            if unit.id in seen or unit.owner != house.id:
                yield f"unit {unit.id} is in two places"
            if state.lands[unit.home].owner != house.id:
                yield f"unit {unit.id} of {house.id} is fed by land {unit.home}, which is not theirs"
            seen.add(unit.id)
        if house.out is None and house.lord and state.lands[house.seat].owner != house.id:
            yield f"the lord of {house.id} sits in land {house.seat}, which is not theirs"
    for land in state.lands.values():
        if land.apm > land.pm:
            yield f"land {land.id} has APM {land.apm} above PM {land.pm}"
        if land.owner and state.houses[land.owner].out is not None:
            yield f"land {land.id} belongs to a fallen house"
