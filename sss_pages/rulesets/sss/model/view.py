"""All that one lord may know."""

from dataclasses import dataclass, field
from typing import Any, Literal

from sss_pages.rulesets.shared.treaties.model import Diplomacy

from .intrigue_state import IntrigueView
from .state import Betrothal, Land, Lot, Sale, Unit
from .war_state import WarView

Role = Literal["lord", "son", "daughter", "consort", "dowager", "companion"]


@dataclass(slots=True)
class LandFace:
    """What everyone knows of a land."""

    owner: str
    terrain: str
    traits: list[str]
    approval: int
    closed: bool
    besieger: str


@dataclass(slots=True)
class HouseFace:
    """What everyone knows of a house that still plays."""

    lord: str
    # Living, eldest first; the daughters are the unmarried ones.
    sons: list[str]
    daughters: list[str]


@dataclass(slots=True)
class Relative:
    """A living member of one's own house."""

    role: Role
    married: bool
    skills: dict[str, int]
    guards: int


@dataclass(slots=True)
class View:
    player: str
    round: int
    initiative: list[str]
    # The open round's event, or "".
    event: str
    world: dict[str, LandFace]
    houses: dict[str, HouseFace]
    routes: list[tuple[str, str]]
    # One's own, in map order.
    lands: dict[str, Land]
    # By own land: the APM that orders can use.
    workforce: dict[str, int]
    units: list[Unit]
    # The same, counted by the land that feeds them and by kind.
    army: dict[str, dict[str, int]]
    # Gold and tokens.
    purse: dict[str, int]
    # Every policy's present value.
    policies: dict[str, Any]
    lord: str
    seat: str
    lord_post: str
    dying: bool
    healings: int
    # Of the lord's skills that work now.
    effects: dict[str, int]
    family: dict[str, Relative]
    foreseen: dict[str, list[int]]
    lot: Lot | None
    betrothals: dict[str, Betrothal]
    # With the bids made to this lord or by him, and no others.
    sales: dict[str, Sale]
    # The event of the round before, since one that comes twice running may be worse.
    last_event: str = ""
    # For a latecomer, whose `round` is 0: the round that the others play, and the lands that he may ask for.
    joining_in: int | None = None
    open_lands: list[str] = field(default_factory=list)
    # A woman rules the house.
    lady: bool = False
    next_names: dict[str, list[str]] = field(default_factory=dict)
    war: WarView = field(default_factory=WarView)
    intrigue: IntrigueView = field(default_factory=IntrigueView)
    diplomacy: Diplomacy = field(default_factory=Diplomacy)
