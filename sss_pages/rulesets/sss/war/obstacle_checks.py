"""The table "What stops what" of the rulings, as invariants of a round.

They are read from the round's two positions and its events, and share no code with the rules that they check.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from sss_pages.api import Event

from ..core.world import World
from ..model.state import LAND_GOODS, Land, Unit

# Reasons in the ledger. The Architect's food is the one thing that passes the siege lines.
_FROM_WITHIN = ("omen.", "order.salt", "skill.economist", "why.common_stock")
_BY_SEA_TRADE = ("order.trade", "why.dowry", "order.wedding")
_WITH_FACTIONS = tuple(
    f"order.{kind}" for kind in ("guild_trade", "far_trade", "far_barter", "buy_people", "sell_people")
)
_AT_SEA = ("fleet_sailed", "pirates_sailed", "pirate_raid", "route_opened", "sea_battle_")


def obstacle_faults(before: World, after: World, events: Sequence[Event]) -> Iterator[str]:
    for place, siege in after.state.war.sieges.items():
        if siege.began < before.round:
            yield from _goods_through_siege(before.lands[place], after.lands[place], events)
            yield from _units_through_siege(before, after, place, events)
        yield from _past_blockade(before, after, place, events)
    yield from _across_closed_borders(before, after, events)
    yield from _over_mountains(before, after)
    if before.omen.storm:
        yield from _in_storm(before, after, events)


def _told(events: Sequence[Event], *kinds: str) -> Iterator[dict[str, Any]]:
    return (event["data"] for event in events if event["kind"].startswith(kinds))


def _ledger(events: Sequence[Event], place: str) -> Iterator[tuple[str, dict[str, int]]]:
    return (
        (why, changes)
        for data in _told(events, "ledger")
        for land, why, changes in data["lines"]
        if land == place
    )


def _goods_through_siege(was: Land, land: Land, events: Sequence[Event]) -> Iterator[str]:
    allowed = _FROM_WITHIN + (() if was.blockade and land.blockade else _BY_SEA_TRADE)
    for why, changes in _ledger(events, land.id):
        gained = [item for item in (*LAND_GOODS, "people") if changes.get(item, 0) > 0]
        if gained and not why.startswith(allowed):
            yield f"{', '.join(gained)} reached besieged land {land.id} by {why}"


def _units(world: World) -> dict[int, Unit]:
    return {unit.id: unit for house in world.houses.values() for unit in house.units}


def _place_of(unit: Unit) -> str:
    """The land that it is in or besieges; "" if it is on its way or at sea."""
    if unit.post.startswith("siege:"):
        return unit.post.partition(":")[2]
    return "" if unit.post or unit.sea else unit.home


def _units_through_siege(before: World, after: World, place: str, events: Sequence[Event]) -> Iterator[str]:
    land, earlier = after.lands[place], _units(before)
    if any(not deal["path"] and place in (deal["land"], deal["target"]) for deal in _told(events, "traded")):
        return
    if not land.blockade and any(_told(events, "wedding")):
        return
    fought = any(
        (fight["house"], fight["target"]) == (land.owner, place) for fight in _told(events, "relief_failed")
    )
    for unit in _units(after).values():
        if (old := earlier.get(unit.id)) is None or unit.kind in after.rules.ships:
            continue
        was_in, is_in = (_place_of(one) == place and not one.post for one in (old, unit))
        deserted = unit.owner != old.owner and after.rules.units[unit.kind].rank == "mercenary"
        if was_in and not is_in and not deserted:
            yield f"unit {unit.id} left besieged land {place}"
        if is_in and not was_in and not fought:
            yield f"unit {unit.id} entered besieged land {place} without a fight"


def _joined(world: World, origin: str, target: str, avoided: Sequence[str] = ()) -> bool:
    """By a chain of lands, none of them of an avoided terrain."""
    open_lands = [land.id for land in world.lands.values() if land.terrain not in avoided]
    reached = [origin] if origin in open_lands else []
    for place in reached:
        reached += [land for land in world.geo.borders[place] if land in open_lands and land not in reached]
    return target in reached


def _past_blockade(before: World, after: World, place: str, events: Sequence[Event]) -> Iterator[str]:
    """Only where ships guarded every coast all round long, and no storm cast anyone ashore."""
    earlier, post = _units(before), f"siege:{place}"
    seas = {
        ship.sea
        for ship in after.posted(after.lands[place].besieger, post)
        if ship.kind in after.rules.ships and ship.id in earlier and earlier[ship.id].post == post
    }
    if before.omen.storm or not seas or not ("" in seas or seas >= set(after.geo.coasts[place])):
        return
    landed = [fight["house"] for fight in _told(events, "blockade_run") if fight["target"] == place]
    for fight in _told(events, "relief_"):
        overseas = fight["origin"] not in after.geo.borders[place] and not _joined(
            after, fight["origin"], place
        )
        if fight["target"] == place and overseas and fight["house"] not in landed:
            yield f"an army from {fight['origin']} reached land {place} past its blockade"


def _across_closed_borders(before: World, after: World, events: Sequence[Event]) -> Iterator[str]:
    # A house may take a land and die out in one round.
    annexed = {event["target"] for event in _told(events, "annexation")}
    for land in after.lands.values():
        siege = after.state.war.sieges.get(land.id)
        neutral = not land.owner and not before.lands[land.id].owner and land.id not in annexed
        if land.closed or neutral or (siege and siege.began < before.round):
            if any(land.id in deal["path"] for deal in _told(events, "traded")):
                yield f"trade passed the closed borders of land {land.id}"
            if any(why in _WITH_FACTIONS for why, _ in _ledger(events, land.id)):
                yield f"closed land {land.id} dealt with a faction"


def _over_mountains(before: World, after: World) -> Iterator[str]:
    """Only a fair wind or swift ships can take a unit round the mountains within a round."""
    travel, later = before.tables.war.travel, _units(after)
    if travel is None or before.omen.fair_wind:
        return
    slow = [terrain for terrain, rounds in travel.slow_terrain.items() if rounds]
    for old in _units(before).values():
        unit = later.get(old.id)
        if unit is None or old.post or unit.owner != old.owner or after.lands[old.home].owner != old.owner:
            continue
        place = _place_of(unit)
        if place in ("", old.home) or _joined(before, old.home, place, slow):
            continue
        if before.lands[place].terrain in slow or not _may_sail_swiftly(before, after, old.owner):
            yield f"unit {unit.id} went from land {old.home} to land {place} within a round"


def _may_sail_swiftly(before: World, after: World, player: str) -> bool:
    travel = before.tables.war.travel
    units = [*before.houses[player].units, *after.houses[player].units]
    return bool(
        travel and (not travel.rounds_per_sea or any(unit.kind in travel.swift_ships for unit in units))
    )


def _in_storm(before: World, after: World, events: Sequence[Event]) -> Iterator[str]:
    yield from (f"{event['kind']} in a storm" for event in events if event["kind"].startswith(_AT_SEA))
    if any(not deal["path"] for deal in _told(events, "traded")):
        yield "a ship traded in a storm"
    for post, mission in after.state.war.marches.items():
        earlier = before.state.war.marches.get(post)
        if mission.sea_left != (earlier.sea_left if earlier else 0):
            yield f"the voyage of {mission.owner} to {mission.target} went on in a storm"
