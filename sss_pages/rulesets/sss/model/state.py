"""The whole truth about a campaign. Stocks and units change only through `Turn`, which keeps the ledger."""

from dataclasses import dataclass, field
from typing import Any, Literal

from sss_pages.api import Name
from sss_pages.rulesets.shared.treaties.model import Diplomacy

from .intrigue_state import IntrigueState
from .war_state import WarState

UNIQUE_GOODS = ("iron", "peat", "halite", "pine")
LAND_GOODS = ("food", "raw", "salted", *UNIQUE_GOODS)
# Everything that the ledger counts; each is an attribute of a land or of a house.
LAND_ITEMS = (*LAND_GOODS, "people", "apm")
HOUSE_ITEMS = ("gold", "payoff", "antidote")


@dataclass(slots=True, eq=False)
class Unit:
    """Listed once, in its owner's `units`. One that belongs to nobody (id 0) lasts only for a fight."""

    kind: str
    id: int = 0
    owner: str = ""
    # The land that feeds it.
    home: str = ""
    # "" at home; otherwise what keeps it away between rounds, such as an army's id.
    post: str = ""
    # The sea a ship is in, where the edition puts ships on the map.
    sea: str = ""
    # "listed" (for sale: it only eats and defends), "retinue", and whatever else an area notes.
    marks: list[str] = field(default_factory=list)

    def __eq__(self, other: object) -> bool:
        """A house's unit equals its saved copy; strays are all different."""
        if not isinstance(other, Unit) or not self.id or self.id != other.id:
            return self is other
        return all(getattr(self, name) == getattr(other, name) for name in Unit.__slots__)

    def __hash__(self) -> int:
        return self.id


@dataclass(slots=True)
class Recruit:
    kind: str
    # The round in which it arrives: at the muster, or at the round's end if `rushed`.
    ready: int
    rushed: bool = False


@dataclass(slots=True)
class Land:
    """Its owner sees all of this, so keep others' secrets elsewhere."""

    id: str
    terrain: str
    owner: str = ""
    traits: list[str] = field(default_factory=list)
    people: int = 0
    apm: int = 0
    approval: int = 0
    food: int = 0
    raw: int = 0
    salted: int = 0
    iron: int = 0
    peat: int = 0
    halite: int = 0
    pine: int = 0
    recruits: list[Recruit] = field(default_factory=list)
    # Closed by its owner in the latest round.
    closed: bool = False
    besieger: str = ""
    # The besieger has a ship there.
    blockade: bool = False

    @property
    def pm(self) -> int:
        return self.people // 100


@dataclass(slots=True)
class Person:
    id: str
    name: Name
    gender: Literal["m", "f"]
    # The house of birth, and the house lived in now.
    house: str
    court: str
    father: str = ""
    mother: str = ""
    # The living spouse, and all there have been.
    spouse: str = ""
    spouses: list[str] = field(default_factory=list)
    born: int | None = None
    crowned: int | None = None
    died: int | None = None
    # Told by `death.<cause>`.
    cause: str = ""
    # Skill -> level.
    skills: dict[str, int] = field(default_factory=dict)
    life_dice: list[int] = field(default_factory=list)
    # Rounds of rule left, the open one included; never below 1.
    life: int = 0
    dying: bool = False
    healings: int = 0
    guards: int = 0
    births: int = 0
    # The last round in which anything public about them changed.
    changed: int = 0
    # Where the book's part is not that of their sex: a ruling lady has a lord's, and her consort a wife's.
    # A companion is a daughter who came to a lady's court with the consort, and never marries.
    part: Literal["", "lady", "consort", "companion"] = ""

    @property
    def can_rule(self) -> bool:
        """So has a skill and a lifespan."""
        return self.part == "lady" if self.part else self.gender == "m"

    @property
    def is_maiden(self) -> bool:
        return self.gender == "f" and not (self.part or self.spouses)


@dataclass(slots=True)
class House:
    id: str
    name: Name
    lord: str = ""
    # The land where the lord is, or which he left.
    seat: str = ""
    # "" at home; otherwise the post of the army he is with.
    lord_post: str = ""
    gold: int = 0
    payoff: int = 0
    antidote: int = 0
    units: list[Unit] = field(default_factory=list)
    # Only those that differ from the defaults.
    policies: dict[str, Any] = field(default_factory=dict)
    # Everyone who has belonged to the house, eldest first.
    kin: list[str] = field(default_factory=list)
    # Round -> the rolls that the house knows its event to be among.
    foreseen: dict[str, list[int]] = field(default_factory=dict)
    retinue: Literal["none", "serving", "fallen"] = "none"
    rumours: str = ""
    first_land: str = ""
    # The round in which the house fell.
    out: int | None = None
    # By gender: what the next children are to be called, in order.
    next_names: dict[str, list[str]] = field(default_factory=dict)


@dataclass(slots=True)
class Betrothal:
    """A daughter on offer."""

    house: str
    land: str
    goods: dict[str, int] = field(default_factory=dict)
    troops: dict[str, int] = field(default_factory=dict)
    # Empty: anyone.
    suitors: list[str] = field(default_factory=list)
    promise: str = ""


@dataclass(slots=True)
class Bid:
    """Held until the seller chooses. The price is for each unit."""

    house: str
    land: str
    count: int
    price: dict[str, int]


@dataclass(slots=True)
class Sale:
    house: str
    land: str
    kind: str
    units: list[int]
    listed: int
    bids: list[Bid] = field(default_factory=list)


@dataclass(slots=True)
class Lot:
    """What the open round's auction sells."""

    goods: dict[str, int] = field(default_factory=dict)
    troops: dict[str, int] = field(default_factory=dict)
    currencies: list[str] = field(default_factory=list)


@dataclass(slots=True)
class Latecomer:
    """A player who creates a lord during the open round, and has a house from its end."""

    name: Name
    # The land that the master has granted, or "".
    land: str = ""


@dataclass(slots=True)
class Outcome:
    winners: list[str]
    reason: str


@dataclass(slots=True)
class State:
    lands: dict[str, Land]
    houses: dict[str, House]
    # The houses still playing, first to act first.
    initiative: list[str]
    # The open round; 0 while lords are created.
    round: int = 0
    people: dict[str, Person] = field(default_factory=dict)
    routes: list[tuple[str, str]] = field(default_factory=list)
    # Event rolls, 0 for none: the last round's, the open round's (public) and those to come (hidden).
    last_event: int = 0
    event: int = 0
    future: list[int] = field(default_factory=list)
    lot: Lot | None = None
    # By the daughter's id.
    betrothals: dict[str, Betrothal] = field(default_factory=dict)
    sales: dict[str, Sale] = field(default_factory=dict)
    last_unit: int = 0
    last_sale: int = 0
    outcome: Outcome | None = None
    latecomers: dict[str, Latecomer] = field(default_factory=dict)
    war: WarState = field(default_factory=WarState)
    intrigue: IntrigueState = field(default_factory=IntrigueState)
    diplomacy: Diplomacy = field(default_factory=Diplomacy)
