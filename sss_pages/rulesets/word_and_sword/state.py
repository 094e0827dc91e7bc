"""What a campaign remembers. The book has no fog of war, so it hides only policies and private deals."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from sss_pages.rulesets.shared.treaties.model import Diplomacy

from .tables import Buildable, Skill, UnitId

# The owner of troops that serve no player.
NEUTRAL = ""
BuildingKind = Buildable | Literal["capital"]


@dataclass(slots=True)
class Platoon:
    id: str
    owner: str
    at: str
    unit: UnitId
    # The officer is one of these; the wizard is not.
    count: int
    # Hit points lost by the living, spread as evenly as they can be.
    wounds: int = 0
    officer: bool = False
    wizard: Skill = ""
    hungry: bool = False
    # The players it will never again talk to.
    hostile: list[str] = field(default_factory=list)
    # The capital that it has come to plunder.
    raiding: str = ""

    @property
    def rations(self) -> int:
        return self.count + bool(self.wizard)


@dataclass(slots=True)
class Building:
    kind: BuildingKind
    owner: str
    # False until the opening after it was built.
    ready: bool = True
    gate_damage: int = 0

    @property
    def walled(self) -> bool:
        return self.ready and self.kind in ("fort", "capital")

    @property
    def trains(self) -> bool:
        """A fort under construction still works as the barracks it was."""
        return self.kind in ("fort", "capital") or (self.ready and self.kind == "barracks")


@dataclass(slots=True)
class Faction:
    home: str
    gold: int
    initiative: int = 0
    next_initiative: int = 0
    # Pairs of a sawmill and a mine that went into building this round.
    materials_used: int = 0
    allies: list[str] = field(default_factory=list)
    out: bool = False


@dataclass(slots=True)
class Prisoner:
    """An officer, or a wizard if he has a skill. One held by his own faction waits for a new platoon."""

    owner: str
    holder: str
    wizard: Skill = ""


@dataclass(slots=True)
class Goods:
    gold: int = 0
    buildings: list[str] = field(default_factory=list)
    platoons: list[str] = field(default_factory=list)
    prisoners: list[str] = field(default_factory=list)


def goods_of(written: Mapping[str, Any]) -> Goods:
    """What an order's group of fields names."""
    by_number = (list(written.get(kind, ())) for kind in ("buildings", "platoons", "prisoners"))
    return Goods(written.get("gold", 0), *by_number)


@dataclass(slots=True)
class Offer:
    sender: str
    to: str
    give: Goods
    ask: Goods
    alliance: bool = False
    promise: str = ""
    # How many of the recipient's turns have passed since it was made.
    age: int = 0


@dataclass(slots=True)
class Claim:
    """A player's right to buy back a detachment that was lured away."""

    player: str
    platoons: list[str]
    price: int


@dataclass(slots=True)
class World:
    round: int
    factions: dict[str, Faction]
    # Who has yet to move this round; empty once the game is over.
    queue: list[str] = field(default_factory=list)
    platoons: dict[str, Platoon] = field(default_factory=dict)
    buildings: dict[str, Building] = field(default_factory=dict)
    prisoners: dict[str, Prisoner] = field(default_factory=dict)
    offers: dict[str, Offer] = field(default_factory=dict)
    claims: list[Claim] = field(default_factory=list)
    # The last number given to a platoon, a prisoner and an offer.
    serials: dict[str, int] = field(default_factory=dict)

    def new_id(self, series: str) -> str:
        self.serials[series] = self.serials.get(series, 0) + 1
        return str(self.serials[series])

    def muster(self, owner: str, at: str, unit: UnitId, count: int) -> Platoon:
        platoon = Platoon(self.new_id("platoon"), owner, at, unit, count)
        self.platoons[platoon.id] = platoon
        return platoon


@dataclass(slots=True)
class Policies:
    """Standing orders: the answers to what a game master would ask out of turn."""

    # Percent of the hit points that a detachment began the battle with; 0 is never.
    retreat_at: int = 0
    shooters_retreat: bool = False
    starve_first: list[str] = field(default_factory=list)
    reclaim_up_to: int = 0


@dataclass(slots=True)
class State:
    world: World
    policies: dict[str, Policies]
    diplomacy: Diplomacy = field(default_factory=Diplomacy)


@dataclass(slots=True)
class View:
    me: str
    world: World
    policies: Policies
    diplomacy: Diplomacy = field(default_factory=Diplomacy)
