"""What must hold after every step."""

from collections import Counter
from collections.abc import Iterator, Sequence

from ...kernel.events import Event
from .hexmap import YIELDS
from .state import NEUTRAL, World
from .theatre import Theatre

# How each kind of event changes the gold in all treasuries together, for each coin in its `gold`.
_GOLD_FLOW = {"income": 1} | dict.fromkeys(
    (
        "built",
        "fort_built",
        "trained",
        "officer_hired",
        "wizard_hired",
        "hired",
        "lured",
        "reclaimed",
        "plundered",
    ),
    -1,
)
_BATTLE_DEAD = ("attacker_dead", "defender_dead")


def faults(theatre: Theatre, before: World, events: Sequence[Event]) -> Iterator[str]:
    yield from _troop_faults(theatre)
    yield from _estate_faults(theatre)
    yield from _ledger_faults(theatre.world, before, events)


def _troop_faults(theatre: Theatre) -> Iterator[str]:
    tables, world = theatre.tables, theatre.world
    for place in {platoon.at: None for platoon in world.platoons.values()}:
        platoons = theatre.at(place)
        if place not in theatre.grid.around:
            yield f"troops stand off the land, at {place}"
        if len(platoons) > tables.squads.platoons_per_hex:
            yield f"{len(platoons)} platoons stand at {place}"
        if len({(platoon.owner, platoon.hungry) for platoon in platoons}) > 1:
            yield f"the platoons at {place} are not one detachment"
    for platoon in world.platoons.values():
        unit = theatre.unit(platoon)
        if not 1 <= platoon.count <= tables.platoon_limit(platoon.unit) or platoon.wounds < 0:
            yield f"platoon {platoon.id} has {platoon.count} warriors and {platoon.wounds} wounds"
        if unit.unruly and platoon.officer:
            yield f"unruly platoon {platoon.id} has an officer"
        if unit.giant and theatre.has_fort(platoon.at):
            yield f"giant platoon {platoon.id} is in a fort"
        if platoon.owner != NEUTRAL and world.factions[platoon.owner].out:
            yield f"platoon {platoon.id} serves a player who is out"


def _estate_faults(theatre: Theatre) -> Iterator[str]:
    world = theatre.world
    for place, building in world.buildings.items():
        if building.kind in YIELDS.values() and YIELDS[theatre.grid.terrain[place]] != building.kind:
            yield f"a {building.kind} stands on the wrong terrain at {place}"
    for player, faction in world.factions.items():
        if faction.gold < 0:
            yield f"{player} has {faction.gold} gold"
        if any(player not in world.factions[ally].allies for ally in faction.allies):
            yield f"an alliance of {player} is one-sided"
        if faction.out and player in world.queue:
            yield f"{player} is out and has a turn"


def _ledger_faults(world: World, before: World, events: Sequence[Event]) -> Iterator[str]:
    """Gold, warriors and capitals change only as the chronicle says."""
    change: Counter[str] = Counter()
    for sign, each in ((1, world), (-1, before)):
        change["gold"] += sign * sum(faction.gold for faction in each.factions.values())
        change["warriors"] += sign * sum(platoon.count for platoon in each.platoons.values())
        change["capitals"] += sign * sum(building.kind == "capital" for building in each.buildings.values())
    for event in events:
        kind, data = event["kind"], event["data"]
        change["gold"] -= _GOLD_FLOW.get(kind, 0) * data.get("gold", 0)
        change["warriors"] += sum(data.get(key, 0) for key in _BATTLE_DEAD)
        if kind in ("trained", "raiders"):
            change["warriors"] -= sum(data["troops"].values())
        elif kind in ("scattered", "plundered"):
            change["warriors"] += sum(data["force"]["args"]["troops"].values())
        elif kind == "officer_hired" or (kind == "reinstated" and not data["leader"]["args"]["wizard"]):
            change["warriors"] -= 1
    for what, amount in change.items():
        if amount:
            yield f"{amount:+} {what} that no event accounts for"
