"""What a campaign is played with: its map and its rule numbers."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Annotated, ClassVar, Literal

from annotated_types import Ge, Le, Len

from sss_pages.api import Name, Names, PlaceIn, romanised, text
from sss_pages.rulesets.shared.numbers import Percent
from sss_pages.rulesets.shared.tabletop.regions import Atlas, MapFault, Region
from sss_pages.rulesets.shared.treaties.model import TreatyRules

# With no upper bound, since released campaigns had none.
Count = Annotated[int, Ge(0)]
Positive = Annotated[int, Ge(1)]
Pair = Annotated[list[str], Len(2, 2)]
Colour = Literal["red", "orange", "yellow", "green"]
Stance = Literal["enemy", "neutral", "red", "orange", "yellow", "green"]
# From the loosest alliance to the closest.
COLOURS: tuple[Colour, ...] = ("red", "orange", "yellow", "green")
STATS = ("ws", "bs", "s", "t", "w", "i", "a", "ld")
SLOTS = (
    "hq",
    "troops",
    "elite",
    "fast",
    "heavy",
    "transport",
    "super_heavy",
    "formation",
    "fortification",
    "gear",
)
KINDS = ("infantry", "vehicle", "monster", "character")


@dataclass(kw_only=True)
class Label:
    bare_key: ClassVar[str] = "ru"
    en: str = ""
    ru: str = ""

    @property
    def name(self) -> Name:
        return {"en": self.en or romanised(self.ru), "ru": self.ru or self.en}


@dataclass(kw_only=True)
class Building(Label):
    income: Count = 0
    # What it gives its holder on the table.
    effect: Label | None = None


@dataclass(kw_only=True)
class Province(Region):
    capacity: Positive
    resource: Count
    building: Building | None = None
    # The table scenario that battles here must use.
    scenario: Label | None = None
    neutral_army: bool = False
    grey: bool = False


@dataclass(kw_only=True)
class Faction(Label):
    imperial: bool = False


@dataclass
class Affinity:
    factions: Pair
    colour: Colour


@dataclass
class Opening:
    """A relation that the organiser grants two players at the start."""

    players: Pair
    stance: Stance


@dataclass
class Mission:
    """Fulfilled when all that it names is true."""

    hold: list[Annotated[str, PlaceIn()]] = field(default_factory=list)
    provinces: Count = 0
    battles: Count = 0
    # When the mission is dealt, another player's base is added to `hold`.
    enemy_base: bool = False


@dataclass(kw_only=True)
class Skill(Label):
    xp: Positive
    # What each rank gives; a skill without any is bought once.
    ranks: list[str] = field(default_factory=list)

    @property
    def top_rank(self) -> int:
        return len(self.ranks) or 1


@dataclass
class Map:
    provinces: dict[str, Province]
    # The first are used first, so they should lie furthest apart.
    bases: list[Annotated[str, PlaceIn()]]
    factions: Annotated[dict[str, Faction], Len(1)]
    missions: Annotated[list[Mission], Len(1)]
    allies: list[Affinity] = field(default_factory=list)
    relations: list[Opening] = field(default_factory=list)
    skills: dict[str, Skill] = field(default_factory=dict)


@dataclass(kw_only=True)
class Happening(Label):
    """A random event. Each army has this chance of it every round."""

    percent: Percent
    points: int = 0


@dataclass
class Pool:
    up_to: Positive
    xp: Positive


@dataclass
class Tables:
    round_limit: Positive
    first_mission_round: Positive
    roster_points: Positive
    actions: Annotated[int, Ge(1), Le(4)]
    troops_needed: Count
    resource_points: Count
    plunder_factor: Positive
    depot_loss: Count
    obstacles_die: Positive
    obstacles_bonus: Count
    grey_danger: Count
    recovery: Positive
    character_recovery: Positive
    cancel_injury_xp: Count
    succession_die: Positive
    succession_bonus: Count
    pools: list[Pool]
    largest_pool: Positive
    stat_xp_factor: Positive
    points_per_xp: Count
    highest_stat: Positive
    medal_xp: Positive
    medals: list[Label]
    events: list[Happening]
    allied_detachment: dict[str, Count]
    orange_percent: Percent
    upgrade_battles: Count
    upgrade_wins: Count
    treaties: TreatyRules = field(default_factory=TreatyRules)


class Rules:
    def __init__(self, map: Map, tables: Tables) -> None:
        self.map = map
        self.tables = tables
        self.atlas = Atlas(map.provinces)

    def colour(self, one: str, other: str) -> Colour:
        """The alliance that two factions can make."""
        for affinity in self.map.allies:
            if sorted(affinity.factions) == sorted((one, other)):
                return affinity.colour
        return "green" if one == other or self.both_imperial(one, other) else "orange"

    def both_imperial(self, one: str, other: str) -> bool:
        return self.map.factions[one].imperial and self.map.factions[other].imperial

    def pool(self, capacity: int) -> int:
        fitting = [pool for pool in self.tables.pools if capacity <= pool.up_to]
        return min(fitting, key=lambda pool: pool.up_to).xp if fitting else self.tables.largest_pool

    def names(self) -> Names:
        provinces = self.map.provinces
        buildings = {key: one.building for key, one in provinces.items() if one.building}
        return {
            "province": {key: one.name("провинции", "провинцию") for key, one in provinces.items()},
            "building": {key: one.name for key, one in buildings.items()},
            "effect": {key: one.effect.name for key, one in buildings.items() if one.effect},
            "scenario": {key: one.scenario.name for key, one in provinces.items() if one.scenario},
            "faction": {key: one.name for key, one in self.map.factions.items()},
            "skill": {key: one.name for key, one in self.map.skills.items()},
            "medal": {str(index): one.name for index, one in enumerate(self.tables.medals, 1)},
            "happening": {str(index): one.name for index, one in enumerate(self.tables.events, 1)},
        }

    def map_faults(self) -> Iterator[MapFault]:
        yield from self.atlas.faults("provinces")
        bases = self.map.bases
        yield from self.atlas.unknown(["bases"], bases)
        if len(bases) < 2 or len(set(bases)) < len(bases):
            yield ["bases"], text("warfront.bad_bases")
        for index, mission in enumerate(self.map.missions):
            yield from self.atlas.unknown(["missions", index, "hold"], mission.hold)
            if mission == Mission():
                yield ["missions", index], text("warfront.empty_mission")
        for index, affinity in enumerate(self.map.allies):
            for faction in affinity.factions:
                if faction not in self.map.factions:
                    yield ["allies", index, "factions"], text("warfront.no_faction", id=faction)
