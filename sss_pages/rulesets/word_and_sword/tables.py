"""The shape of tables.yaml."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from annotated_types import Ge, Le, Len

from sss_pages.api import IdOf, Named, Roster
from sss_pages.rulesets.shared.treaties.model import TreatyRules

# With no upper bound, since released campaigns had none: a huge price or hoard turns a rule off.
Amount = Annotated[int, Ge(0)]
Positive = Annotated[int, Ge(1)]
# Bounded, because every die is rolled and published.
Few = Annotated[int, Ge(1), Le(100)]
Face = Annotated[int, Ge(1), Le(7)]

SKILLS = ("lightning", "healing", "shield", "raising", "shapeshifting")
Skill = Literal["", "lightning", "healing", "shield", "raising", "shapeshifting"]
UnitId = Annotated[str, IdOf("unit")]
Buildable = Literal["farm", "sawmill", "mine", "barracks", "fort"]


@dataclass(frozen=True, slots=True)
class Damage:
    dice: Few
    sides: Positive
    plus: int = 0

    @property
    def mean(self) -> float:
        return self.dice * (self.sides + 1) / 2 + self.plus


@dataclass(frozen=True, slots=True)
class UnitType(Named):
    hp: Positive
    melee: Damage
    price: Amount
    ranged: Damage | None = None
    platoon_limit: Few | None = None
    parley_bonus: Amount = 0
    trainable: bool = False
    needs_iron: bool = False
    cavalry: bool = False
    # Keeps behind the line and shoots when it can.
    shooter: bool = False
    # Takes no officer, and knows neither disorder nor rout.
    unruly: bool = False
    merciless: bool = False
    # Neither enters a fort nor climbs its wall.
    giant: bool = False
    talks_to_wizards: bool = False

    @property
    def climbs(self) -> bool:
        return not (self.cavalry or self.giant)


@dataclass(frozen=True, slots=True)
class Start:
    gold: Amount
    unit: UnitId
    units: Few


@dataclass(frozen=True, slots=True)
class Economy:
    tax: Amount
    material_sale: Amount
    food_sale: Amount
    farm_feeds: Positive
    capital_farms: Amount
    no_materials_factor: Positive
    iron_per_mine: Amount
    no_iron_factor: Positive
    # How many buildings can train in one turn.
    training_sites: Positive
    training_places: Few
    capital_training_places: Few


@dataclass(frozen=True, slots=True)
class Movement:
    foot: Amount
    cavalry: Amount
    recon: Amount
    bonus_per_detachment: Amount


@dataclass(frozen=True, slots=True)
class Squads:
    platoons_per_hex: Positive
    platoon_limit: Few
    recon_size: Amount
    destroy_size: Amount
    disorder_hp: Amount
    disorder_damage: Amount


@dataclass(frozen=True, slots=True)
class Officer:
    price: Amount
    hp: Amount
    damage: Amount


@dataclass(frozen=True, slots=True)
class Wizard:
    price: Amount
    power: Damage


@dataclass(frozen=True, slots=True)
class Combat:
    rout_percent: Positive
    exchange_limit: Few
    gate_hp: Positive
    climbers: Positive
    wall_cover: Amount


@dataclass(frozen=True, slots=True)
class Parley:
    # What the list price is multiplied by on each face of the die; past the last, talks fail.
    price_factors: Annotated[list[Amount], Len(1, 6)]
    reclaim_price: Amount
    # More than one, because a turn that was sent ahead is played before its player can see the offer.
    offer_turns: Positive


@dataclass(frozen=True, slots=True)
class Raiders:
    hoard: Positive
    come_on: Face
    unit: UnitId
    per_hoard: Few


@dataclass(frozen=True, slots=True)
class Tables:
    round_limit: Positive
    start: Start
    buildings: dict[Buildable, Amount]
    economy: Economy
    movement: Movement
    squads: Squads
    # Bots and the first draft of orders begin with levies.
    units: Annotated[dict[str, UnitType], Roster("unit", needed=("levy",))]
    officer: Officer
    wizard: Wizard
    combat: Combat
    parley: Parley
    raiders: Raiders
    treaties: TreatyRules = field(default_factory=TreatyRules)

    def platoon_limit(self, unit: UnitId) -> int:
        return self.units[unit].platoon_limit or self.squads.platoon_limit
