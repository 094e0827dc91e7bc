"""The state of a campaign, divided by who may know it."""

from dataclasses import dataclass, field
from typing import Any, Literal

from sss_pages.api import Dice, Log
from sss_pages.rulesets.shared.treaties.model import Diplomacy

from .scenario import Colour, Mission, Rules, Stance

Phase = Literal["muster", "orders", "battles", "raids", "sabotage", "purchases", "over"]
# Stand where a player's id would, as a battle's winner.
NEUTRALS, DRAW, UNPLAYED = "neutral_army", "no_winner", "not_played"


@dataclass
class Profile:
    """What sets a character apart from other miniatures."""

    stats: dict[str, int]
    base_price: int
    trait: str = ""
    xp: int = 0
    skills: dict[str, int] = field(default_factory=dict)
    # Results on the injury table that were not cancelled.
    wounds: list[int] = field(default_factory=list)
    captor: str = ""


@dataclass
class Squad:
    # The roster entry that its members came from.
    source: str
    members: list[str]
    xp: int = 0


@dataclass
class Unit:
    """A line of a roster: like miniatures or items, a named squad, or one character."""

    owner: str
    name: str
    slot: str
    # One of KINDS, or "item" for gear and fortifications.
    kind: str
    price: int
    count: int
    minimum: int = 1
    # The faction of the allied detachment that it belongs to.
    ally: str = ""
    # Its name is public, since it has been on a table.
    seen: bool = False
    profile: Profile | None = None
    squad: Squad | None = None

    @property
    def free(self) -> bool:
        return self.count > 0 and not (self.profile and self.profile.captor)


@dataclass
class Army:
    """What everyone knows of an army."""

    player_name: str
    base: str
    at: str
    # Empty until its roster is accepted.
    name: str = ""
    faction: str = ""
    story: str = ""
    # The last to hold the post, who may be dead or captive until someone takes over.
    hero: str = ""
    # Where he launched the attack that brought him here this round; otherwise where he stands.
    began_at: str = ""
    # Whether he has moved or attacked this round.
    stirred: bool = False
    # The province where he stayed for all of last round.
    dug_in: str = ""
    # The round at whose end a soldier takes command.
    succession: int = 0
    # The last round in which its vehicles cannot be fielded.
    grounded: int = 0
    wins: int = 0
    losses: int = 0
    out: bool = False


@dataclass
class Action:
    kind: str
    province: str = ""


@dataclass
class Command:
    """What only the army's own player knows."""

    mission: Mission
    treasury: int = 0
    # Declared this round, one for each wave.
    actions: list[Action] = field(default_factory=list)
    # Unit -> how many of it allies have lent for this round.
    loans: dict[str, int] = field(default_factory=dict)
    cancel_injuries: list[str] = field(default_factory=list)
    # Orders to start a correction from.
    drafts: list[dict[str, Any]] = field(default_factory=list)


@dataclass
class Holding:
    resource: int
    owner: str = ""
    building: bool = False
    neutral_army: bool = False
    fortified_by: str = ""
    # The allies who took it together with its owner.
    taken_with: list[str] = field(default_factory=list)
    # This round.
    plundered_by: list[str] = field(default_factory=list)


@dataclass
class Relation:
    stance: Stance
    # The stance that outsiders know of.
    shown: Stance
    # The alliance that the two can make.
    colour: Colour
    # Who has declared enmity in secret, and the stance that the other still believes in.
    traitor: str = ""
    believed: Stance = "enemy"
    # Player -> battles and wins that count towards a closer alliance.
    battles: dict[str, int] = field(default_factory=dict)
    wins: dict[str, int] = field(default_factory=dict)


@dataclass
class Side:
    # [NEUTRALS] for a neutral army.
    players: list[str]
    attacking: bool


@dataclass
class Result:
    """What all of a battle's reports must agree on. A side goes by its first player."""

    winner: str
    vp: dict[str, int] = field(default_factory=dict)
    cap: int = 0
    conceded: bool = False
    wipeout: bool = False
    duel: bool = False

    @property
    def played(self) -> bool:
        return self.winner != UNPLAYED and not self.conceded


@dataclass
class Loss:
    unit: str
    fallen: int
    exploded: bool = False
    # Gear that each of the fallen carried.
    carrying: list[str] = field(default_factory=list)
    # Rolled at the table.
    returned: int | None = None
    injury: int | None = None


@dataclass
class Feat:
    unit: str
    size: int
    name: str
    members: list[str]


@dataclass
class Testimony:
    """What a player saw of an opponent."""

    fallen: int = 0
    returned: int | None = None
    injuries: list[int] = field(default_factory=list)
    feat: bool = False


@dataclass
class Report:
    result: Result
    forces: dict[str, int] = field(default_factory=dict)
    losses: list[Loss] = field(default_factory=list)
    warlord: str = ""
    cancel: list[str] = field(default_factory=list)
    feat: Feat | None = None
    saw: dict[str, Testimony] = field(default_factory=dict)
    prisoners: list[str] = field(default_factory=list)
    owner: str = ""
    story: str = ""


@dataclass
class Battle:
    number: int
    province: str
    # Attackers first.
    sides: list[Side]
    # Player -> where their hero came from. A player who is not here fights without the hero.
    heroes: dict[str, str] = field(default_factory=dict)
    # The aim of a sabotage: depot, hangar or rescue.
    aim: str = ""
    obstacles: int = 0
    at_base: bool = False
    # Who chooses the first turn.
    first_turn: str = ""
    # Plays the neutral army.
    proxy: str = ""
    verdict: str = ""
    invented: bool = False
    # What each said, once the reports are known to differ.
    claims: dict[str, Result] = field(default_factory=dict)
    # The rest is filled in when the battle is settled.
    result: Result | None = None
    forces: dict[str, dict[str, int]] = field(default_factory=dict)
    dead: dict[str, dict[str, int]] = field(default_factory=dict)
    stories: dict[str, str] = field(default_factory=dict)

    @property
    def players(self) -> list[str]:
        return [player for side in self.sides for player in side.players if player != NEUTRALS]

    @property
    def reporters(self) -> list[str]:
        return [*self.players, self.proxy] if self.proxy else self.players

    @property
    def awaited(self) -> bool:
        return self.verdict in ("", "disputed")

    def score(self, result: Result) -> str:
        """The victory points, the winner's first."""
        sides = sorted((side.players[0] for side in self.sides), key=lambda side: side != result.winner)
        return ":".join(str(result.vp.get(side, 0)) for side in sides)

    def side_of(self, player: str) -> Side:
        member = NEUTRALS if player == self.proxy else player
        return next(side for side in self.sides if member in side.players)


@dataclass(kw_only=True)
class Theatre:
    """All that is common knowledge."""

    round: int = 0
    phase: Phase = "muster"
    # Which of the round's actions is being played, from 1.
    wave: int = 0
    correcting: bool = False
    armies: dict[str, Army]
    provinces: dict[str, Holding]
    # This round's, or the last one's until orders are given.
    battles: list[Battle] = field(default_factory=list)

    @property
    def living(self) -> list[str]:
        return [player for player, army in self.armies.items() if not army.out]

    def held_by(self, player: str) -> list[str]:
        return [province for province, holding in self.provinces.items() if holding.owner == player]

    def standing_in(self, province: str) -> list[str]:
        return [player for player, army in self.armies.items() if army.at == province and not army.out]

    def to_report(self, player: str) -> list[Battle]:
        return [battle for battle in self.battles if battle.awaited and player in battle.reporters]


@dataclass(kw_only=True)
class State(Theatre):
    commands: dict[str, Command]
    units: dict[str, Unit] = field(default_factory=dict)
    # By `pair`.
    relations: dict[str, Relation] = field(default_factory=dict)
    # Battle number -> player -> report, held until the whole wave is settled.
    reports: dict[str, dict[str, Report]] = field(default_factory=dict)
    battles_declared: int = 0
    winners: list[str] = field(default_factory=list)
    ending: str = ""
    diplomacy: Diplomacy = field(default_factory=Diplomacy)

    def roster(self, player: str) -> dict[str, Unit]:
        return {key: unit for key, unit in self.units.items() if unit.owner == player}

    def relation(self, one: str, other: str) -> Relation:
        return self.relations[pair(one, other)]

    def has_hero(self, player: str) -> bool:
        return self.units[self.armies[player].hero].free


@dataclass(kw_only=True)
class View(Theatre):
    player: str
    command: Command
    # The player's own roster, then what is lent to them and whom they hold captive.
    units: dict[str, Unit]
    # As this player knows them.
    stances: dict[str, Stance]
    colours: dict[str, Colour]
    # The players whose stance outsiders do not know, and the allies who have earned a closer alliance.
    secret: list[str]
    upgradable: list[str]
    diplomacy: Diplomacy = field(default_factory=Diplomacy)

    @property
    def army(self) -> Army:
        return self.armies[self.player]

    @property
    def roster(self) -> dict[str, Unit]:
        return {key: unit for key, unit in self.units.items() if unit.owner == self.player}


def pair(one: str, other: str) -> str:
    return "+".join(sorted((one, other)))


@dataclass(frozen=True, slots=True)
class Turn:
    """What every rule needs while a step is resolved."""

    rules: Rules
    state: State
    dice: Dice
    log: Log
