"""The map, the rule numbers and the state of a campaign."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from annotated_types import Ge

from sss_pages.api import IdOf, PlaceIn
from sss_pages.rulesets.shared.numbers import Percent
from sss_pages.rulesets.shared.tabletop.regions import Atlas, Region

FACTIONS: dict[str, Literal["red", "blue", "green", "purple"]] = {
    "nordgard": "blue",
    "wildland": "green",
    "underland": "purple",
    "desertwind": "red",
}
# With no upper bound, since released campaigns had none.
Count = Annotated[int, Ge(0)]


@dataclass
class Map:
    # Faction -> its starting plot.
    homes: dict[Annotated[str, IdOf("team", tuple(FACTIONS))], Annotated[str, PlaceIn()]]
    plots: dict[str, Region]


@dataclass
class Points:
    win: Count
    loss: Count
    capture: Count
    home: Count


@dataclass
class Clones:
    helping_hand: Percent
    homeland: Percent
    barricade: Percent


@dataclass
class Tables:
    round_limit: Annotated[int, Ge(1)]
    initiative_die: Annotated[int, Ge(2)]
    warband: Annotated[int, Ge(1)]
    unequal_teams: bool
    points: Points
    clones: Clones
    pushback: Count
    rapid_pushback: Count
    fatigue: Percent


@dataclass(frozen=True)
class Rules:
    homes: dict[str, str]
    atlas: Atlas
    tables: Tables


@dataclass
class Commander:
    # Both are empty until the factions are formed.
    faction: str = ""
    at: str = ""
    points: int = 0
    wins: int = 0
    losses: int = 0
    captures: int = 0
    barricade: bool = False
    fatigued: bool = False
    # Today.
    fought: bool = False
    helped: bool = False


@dataclass
class Report:
    # As the attacker would put it: victory, defeat, draw or unplayed.
    result: str
    conceded: bool = False
    rapid: bool = False
    story: str = ""


@dataclass
class Battle:
    number: int
    day: int
    plot: str
    attacker: str
    defender: str
    # Player -> the most points they may field.
    limits: dict[str, int]
    # Bonus -> the dearest unit that it lets the defender clone.
    clones: dict[str, int]
    helper: str = ""
    # Empty until the reports have been opened.
    reports: dict[str, Report] = field(default_factory=dict)
    # Empty while it waits; then the result as in a report, or "void".
    outcome: str = ""
    invented: bool = False

    @property
    def players(self) -> tuple[str, str]:
        return self.attacker, self.defender


@dataclass(kw_only=True)
class Front:
    """All that is common knowledge."""

    day: int = 0
    phase: Literal["muster", "move", "battle", "over"] = "muster"
    players: dict[str, Commander]
    # Plot -> the player who took it. It belongs to that player's faction.
    owners: dict[str, str] = field(default_factory=dict)
    # Today's order of initiative, and the index of the player whose turn it is.
    order: list[str] = field(default_factory=list)
    turn: int = 0
    # The latest battle: the one awaited, in the phase "battle".
    battle: Battle | None = None

    def faction_at(self, plot: str) -> str:
        return self.players[self.owners[plot]].faction if plot in self.owners else ""

    def enemies_in(self, player: str, *plots: str) -> list[str]:
        faction = self.players[player].faction
        return [
            name for name, other in self.players.items() if other.at in plots and other.faction != faction
        ]

    def team(self, faction: str) -> list[str]:
        return [name for name, commander in self.players.items() if commander.faction == faction]

    def awaited_battle(self) -> Battle | None:
        return self.battle if self.phase == "battle" else None


@dataclass(kw_only=True)
class State(Front):
    # Player -> standing order, where they have given one.
    helps: dict[str, bool] = field(default_factory=dict)


@dataclass(kw_only=True)
class View(Front):
    player: str
    helps: bool
