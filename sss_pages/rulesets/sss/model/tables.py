"""The shape of the rule tables. Their values are in tables/, and house rules are laid over them."""

from dataclasses import asdict, dataclass, field, replace
from typing import Annotated, Literal

from annotated_types import Ge, Le, Len, MaxLen

from sss_pages.api import ByRoll, IdOf, Named, Roster, Telling, refusal
from sss_pages.rulesets.shared.numbers import Count, Face, Percent, Positive, SomeDice
from sss_pages.rulesets.shared.treaties.model import TreatyRules

from .ids import NEEDED_UNITS, EffectId, OmenId, UnitId
from .intrigue_tables import IntrigueTables
from .war_tables import WarTables

Size = Literal["small", "medium", "large"]
Terrain = Literal["forest", "mountains", "swamp", "steppe", "desert"]
Trait = Literal["fertile", "rich", "fauna"]
Good = Literal["food", "raw", "salted", "iron", "peat", "halite", "pine", "gold"]
LONGEST_NAME = 40
# Each is one spelling, or two: "Игорь / Igor".
_NameList = Annotated[list[Annotated[str, Len(1, 2 * LONGEST_NAME)]], MaxLen(500)]


@dataclass(frozen=True, slots=True)
class UnitType(Named):
    arm: Literal["infantry", "cavalry", "mounted_infantry", "ship"]
    rank: Literal["militia", "regular", "elite", "special", "mercenary", "pirate"]
    strength: Count
    upkeep: Count
    sea_strength: Count = 0
    # Rolled every exchange and added to both strengths.
    strength_dice: Count = 0
    # Of training, hiring or upgrading, according to the rank.
    price: dict[Good, Count] = field(default_factory=dict)
    rounds: Count = 0
    capacity: Count = 0
    speed: Count = 0
    # The elite that a regular unit may turn out to be, or that a special one is made from.
    elite: Annotated[str, IdOf("unit", optional=True)] = ""


@dataclass(frozen=True, slots=True)
class SizeType:
    approval: Positive
    tax_bonus: Count
    census: Count
    fauna: Count


@dataclass(frozen=True, slots=True)
class Skill(Named):
    """Rules ask for an effect (`World.bonus`), never for a skill."""

    effects: dict[EffectId, Annotated[int, Ge(0), Le(100)]]
    # Earned in play; nobody starts with it.
    earned: bool = False
    # Effects are multiplied by the level.
    levels: Positive = 1


@dataclass(frozen=True, slots=True)
class EconomyTables:
    base_yield: Count
    good_yield: Count
    people_per_tax_die: Positive
    food_per_halite: Positive
    train_limit: Positive
    elite_from: Face
    withdrawal_fee: Count
    goods_per_gold: Positive


@dataclass(frozen=True, slots=True)
class Losses:
    """What every lord's land loses as the round opens: food and people in percent."""

    food_lost: Percent | None = None
    # Or as many units, if the lord's policy says so.
    workers_lost: Count | None = None
    people_lost: Percent | None = None


@dataclass(frozen=True, slots=True)
class OmenEffects(Losses):
    """Rules ask for an effect (`World.omen`), never for an event."""

    # The deaths for each food that a land does not pay.
    famine: Count | None = None
    # In percent of the people.
    growth: Percent | None = None
    storm: bool = False
    fair_wind: bool = False
    # Gathering yields so many times as much, and cannot fail.
    food_yield: Positive | None = None
    raw_yield: Positive | None = None
    goods_auction: bool = False
    unit_auction: bool = False

    def yield_of(self, good: str) -> int | None:
        return self.food_yield if good == "food" else self.raw_yield


@dataclass(frozen=True, slots=True)
class Omen(Named):
    """A random event."""

    effects: OmenEffects = OmenEffects()
    # The losses that differ when it comes twice running. No unit can then stand in for a worker.
    again: Losses | None = None
    en: Telling | None = None
    ru: Telling | None = None

    def losses(self, repeated: bool) -> Losses:
        if not (repeated and self.again):
            return self.effects
        return replace(self.effects, **{key: n for key, n in asdict(self.again).items() if n is not None})


@dataclass(frozen=True, slots=True)
class EventTables:
    # By the sum of two dice, from 2 to 12.
    rolls: Annotated[list[OmenId], Len(11, 11), ByRoll(2)]
    kinds: Annotated[dict[str, Omen], Roster("omen")]
    least_growth: Count
    lot: dict[Good, Count]
    free_lances: Annotated[list[UnitId], Len(6, 6), ByRoll()]
    currencies: Annotated[list[Literal["food", "raw", "gold"]], Len(6, 6), ByRoll()]


@dataclass(frozen=True, slots=True)
class FamilyTables:
    life_dice: SomeDice
    healing: Count
    child_from: Face
    brood_from: Face
    boy_from: Face
    wedding: dict[Good, Count]
    wedding_growth_percent: Percent
    # The most unmarried daughters who each keep a worker idle, and who count against a work order.
    idle_daughters: Count
    troublesome_daughters: Count
    retinues: dict[UnitId, Annotated[int, Ge(1), Le(100)]]
    retinue_successor: UnitId


@dataclass(frozen=True, slots=True)
class OwnNames:
    """A list that is given replaces the set's."""

    men: _NameList = field(default_factory=list)
    women: _NameList = field(default_factory=list)
    houses: _NameList = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class TreatyTables(TreatyRules):
    # Open allies besiege together and support each other.
    allies_together: bool = False


@dataclass(frozen=True, slots=True)
class Tables:
    round_limit: Positive
    # Holding this many lands unbesieged wins; 0 turns that victory off.
    lands_to_win: Count
    sizes: dict[Size, SizeType]
    unique_goods: dict[Terrain, Good]
    # By the face of a die.
    bonus_traits: Annotated[list[Trait], Len(6, 6), ByRoll()]
    # Goods that belong to a lord, like gold.
    tokens: list[Literal["payoff", "antidote"]]
    units: Annotated[dict[str, UnitType], Roster("unit", NEEDED_UNITS)]
    skills: Annotated[dict[str, Skill], Roster("skill")]
    economy: EconomyTables
    events: EventTables
    family: FamilyTables
    war: WarTables
    intrigue: IntrigueTables
    treaties: TreatyTables = TreatyTables()
    names: Literal["western", "slavic"] = "western"
    own_names: OwnNames = field(default_factory=OwnNames)

    def __post_init__(self) -> None:
        if all(skill.earned for skill in self.skills.values()):
            raise refusal("no_starting_skill")
