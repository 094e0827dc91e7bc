"""All that can happen to a campaign, as plain data.

A command carries whatever is random or comes from outside, so that applying it again gives the same entry.
A field marked `secret` is stored with the hidden state; the rest is published in the entry.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any, ClassVar, TypeVar

from ..kernel.grammar import fold
from ..kernel.problems import excerpt, refusal
from ..kernel.schema import load, save
from ..kernel.source import clean
from .entries import MasterRecord, PublicKeys, SeatRecord

MAX_TOLD = 10_000
_SECRET = {"secret": True}


@dataclass(frozen=True, kw_only=True)
class WrittenRules:
    """The organiser's map.yaml (None if there is none) and rules.yaml, as plain data."""

    map: dict[str, Any] | None
    rules: dict[str, Any]


@dataclass(frozen=True, kw_only=True)
class Command:
    name: ClassVar[str]


@dataclass(frozen=True, kw_only=True)
class Start(Command):
    name = "start"
    campaign: str
    ruleset: str
    seats: dict[str, SeatRecord]
    host: PublicKeys
    master: MasterRecord | None = None
    written: WrittenRules
    # The hashes of the files that the seats and the rules came from, by path.
    inputs: dict[str, str]
    seed: str = field(default="", metadata=_SECRET)
    # As it was understood, for a game that moves in from elsewhere.
    position: dict[str, Any] | None = field(default=None, metadata=_SECRET)


@dataclass(frozen=True, kw_only=True)
class Play(Command):
    name = "play"
    # Orders could not be delivered, so nobody is charged with a miss.
    outage: bool = False


@dataclass(frozen=True, kw_only=True)
class Amendment(Command):
    """An act of the organiser's; the catalogue entry `act.<name>` tells of it.

    Two are equal if they ask for the same thing, whatever keys or seed were drawn for them.
    """

    after_the_end: ClassVar[bool] = False
    # The acts of a master's daily work speak for themselves.
    needs_reason: ClassVar[bool] = True
    reason: str = ""


@dataclass(frozen=True, kw_only=True)
class Pause(Amendment):
    name = "pause"


@dataclass(frozen=True, kw_only=True)
class Resume(Amendment):
    name = "resume"


@dataclass(frozen=True, kw_only=True)
class MoveDeadline(Amendment):
    """To a moment, or later by so many seconds; from now, if the deadline has passed."""

    name = "deadline"
    to: str = ""
    by: int = 0


@dataclass(frozen=True, kw_only=True)
class End(Amendment):
    name = "end"
    winners: list[str]


@dataclass(frozen=True, kw_only=True)
class SeatAmendment(Amendment):
    player: str


@dataclass(frozen=True, kw_only=True)
class HandToPlayer(SeatAmendment):
    name = "seat"
    newcomer: str
    login: str
    keys: PublicKeys
    # The temper of a bot that stands in for the master, if the seat is to be the master's own.
    master_deputy: str = ""


@dataclass(frozen=True, kw_only=True)
class HandToBot(SeatAmendment):
    name = "bot"
    temper: str
    # Nobody keeps this key: the one who left is shut out, and letters to the seat stay unread.
    keys: PublicKeys = field(compare=False)


@dataclass(frozen=True, kw_only=True)
class ReplaceKey(SeatAmendment):
    name = "key"
    after_the_end = True
    keys: PublicKeys


@dataclass(frozen=True, kw_only=True)
class SetAside(SeatAmendment):
    """The player's latest envelope; with none left, their repeating orders."""

    name = "set-aside"


@dataclass(frozen=True, kw_only=True)
class ReplaceHostKey(Amendment):
    """Whoever had the old key knows the old seed, so the dice get a fresh one."""

    name = "host-key"
    after_the_end = True
    host: PublicKeys
    handover: str = field(compare=False)
    seed: str = field(default="", compare=False, metadata=_SECRET)
    old_key: str = field(default="", compare=False, repr=False, metadata=_SECRET)


@dataclass(frozen=True, kw_only=True)
class ReplaceMasterKey(Amendment):
    """Also gives the first one to a campaign that had none."""

    name = "master-key"
    after_the_end = True
    keys: PublicKeys


# What the id of a player's arms or portrait begins with.
PICTURE_MARK = "picture/"


@dataclass(frozen=True, kw_only=True)
class HideSpeech(Amendment):
    """The site stops showing a speech of the hall, or a picture. Its file stays in the repository."""

    name = "hide"
    after_the_end = True
    speech: str


@dataclass(frozen=True, kw_only=True)
class Correct(Amendment):
    name = "correct"
    # Dotted path in the state -> value.
    changes: dict[str, Any] = field(default_factory=dict, metadata=_SECRET)
    # Dotted path -> what to add to the number there.
    additions: dict[str, int] = field(default_factory=dict, metadata=_SECRET)


@dataclass(frozen=True, kw_only=True)
class ChangeRules(Amendment):
    name = "rules"
    written: WrittenRules
    inputs: dict[str, str]


@dataclass(frozen=True, kw_only=True)
class Replay(Amendment):
    """The last step, with the same envelopes and dice, under the engine and the rules now in force."""

    name = "replay"
    after_the_end = True


@dataclass(frozen=True, kw_only=True)
class Upgrade(Amendment):
    """To the engine that applies it, and that engine's version of the rules."""

    name = "upgrade"
    after_the_end = True


@dataclass(frozen=True, kw_only=True)
class Reopen(Amendment):
    """Takes the last step back. It is played again, with the orders as they then stand and fresh dice."""

    name = "reopen"
    after_the_end = True
    needs_reason = False


@dataclass(frozen=True, kw_only=True)
class Review(Amendment):
    """Not the master's act but the host's: a step that is due has petitions, so it closes and waits."""

    name = "review"
    needs_reason = False
    # As in `Play`; it is known now, and used when the step is played.
    outage: bool = False


@dataclass(frozen=True, kw_only=True)
class Tell(Amendment):
    """A post in the chronicle, in Markdown."""

    name = "tell"
    after_the_end = True
    needs_reason = False
    text: str


@dataclass(frozen=True, kw_only=True)
class TellSecret(Amendment):
    """Even to whom is secret, or an answer would show who petitioned."""

    name = "secret"
    needs_reason = False
    player: str = field(default="", metadata=_SECRET)
    text: str = field(default="", metadata=_SECRET)


@dataclass(frozen=True, kw_only=True)
class Gift(SeatAmendment):
    needs_reason = False
    # As typed, in the game's words: "5 gold, 2 infantry", and perhaps one of the player's places.
    what: str = field(default="", metadata=_SECRET)
    place: str = field(default="", metadata=_SECRET)
    # The chronicle names even what the game keeps secret.
    publicly: bool = False


@dataclass(frozen=True, kw_only=True)
class Give(Gift):
    name = "give"


@dataclass(frozen=True, kw_only=True)
class Take(Gift):
    name = "take"


@dataclass(frozen=True, kw_only=True)
class Roll(Amendment):
    name = "roll"
    needs_reason = False
    # As typed: "2d6+1".
    dice: str


@dataclass(frozen=True, kw_only=True)
class NameEvent(Amendment):
    """The first random event that is not yet announced."""

    name = "event"
    needs_reason = False
    event: str = field(default="", metadata=_SECRET)
    publicly: bool = False


@dataclass(frozen=True, kw_only=True)
class Latecomer(Amendment):
    """A new seat, which the game then asks to create its lord."""

    needs_reason = False
    # A bot's is made from its name.
    player: str = field(default="", compare=False)
    newcomer: str
    # As typed; "" leaves the choice to the latecomer.
    land: str = ""

    @property
    def bot(self) -> str:
        """The temper of the seat's bot, or ""."""
        raise NotImplementedError


@dataclass(frozen=True, kw_only=True)
class Join(Latecomer):
    name = "join"
    login: str
    keys: PublicKeys
    portrait: str = field(default="", compare=False)
    # As in `HandToPlayer`.
    master_deputy: str = ""

    @property
    def bot(self) -> str:
        return self.master_deputy


@dataclass(frozen=True, kw_only=True)
class JoinBot(Latecomer):
    name = "join-bot"
    temper: str
    # Nobody keeps this key.
    keys: PublicKeys = field(compare=False)

    @property
    def bot(self) -> str:
        return self.temper


_BY_NAME: Mapping[str, type[Command]] = {
    kind.name: kind
    for kind in (
        *(Start, Play, Pause, Resume, MoveDeadline, End, HandToPlayer, HandToBot, ReplaceKey, SetAside),
        *(ReplaceHostKey, ReplaceMasterKey, Correct, ChangeRules, Replay, Upgrade),
        HideSpeech,
        *(Reopen, Review, Tell, TellSecret, Give, Take, Roll, NameEvent, Join, JoinBot),
    )
}
AnyAmendment = TypeVar("AnyAmendment", bound=Amendment)


def stored_parts(command: Command) -> tuple[dict[str, Any], dict[str, Any]]:
    """The public part and the secret part, as JSON."""
    public = {"name": command.name, **save(command, type(command))}
    return public, {item.name: public.pop(item.name) for item in fields(command) if item.metadata}


def from_parts(public: Mapping[str, Any], secret: Mapping[str, Any]) -> Command:
    """With no secret part, the secret fields are empty."""
    command: Command = load({**public, **secret}, _BY_NAME[public["name"]])
    return command


def kind_named(name: str) -> type[Command] | None:
    return _BY_NAME.get(name)


def tidied(typed: str) -> str:
    """A post or a secret as it is told. Raises `Refused`."""
    words = clean(typed[: MAX_TOLD + 1]).strip()
    if not words or len(typed) > MAX_TOLD:
        raise refusal("bad_telling", limit=MAX_TOLD)
    return words


def with_seat_ids(amendment: AnyAmendment, seats: Mapping[str, SeatRecord]) -> AnyAmendment:
    """People type a player's name or id, in any letter case; `apply` takes ids."""
    ids: dict[str, Any] = {}
    if isinstance(amendment, SeatAmendment | TellSecret):
        ids["player"] = seat_id(seats, amendment.player)
    elif isinstance(amendment, End):
        ids["winners"] = list(dict.fromkeys(seat_id(seats, winner) for winner in amendment.winners))
    return replace(amendment, **ids)


def seat_id(seats: Mapping[str, SeatRecord], typed: str) -> str:
    found = [player for player in seats if fold(player) == fold(typed)] or [
        player for player, seat in seats.items() if fold(seat["name"]) == fold(typed)
    ]
    if len(found) != 1:
        raise refusal("no_such_seat", typed=excerpt(typed), seats=list(seats))
    return found[0]
