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
from .entries import MasterRecord, PublicKeys, SeatRecord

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


@dataclass(frozen=True, kw_only=True)
class HideSpeech(Amendment):
    """The site stops showing a speech of the hall. Its file stays in the repository."""

    name = "hide"
    after_the_end = True
    speech: str


@dataclass(frozen=True, kw_only=True)
class Correct(Amendment):
    name = "correct"
    # Dotted path in the state -> value.
    changes: dict[str, Any] = field(default_factory=dict, metadata=_SECRET)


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


_BY_NAME: Mapping[str, type[Command]] = {
    kind.name: kind
    for kind in (
        *(Start, Play, Pause, Resume, MoveDeadline, End, HandToPlayer, HandToBot, ReplaceKey, SetAside),
        *(ReplaceHostKey, ReplaceMasterKey, Correct, ChangeRules, Replay, Upgrade),
        HideSpeech,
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


def with_seat_ids(amendment: AnyAmendment, seats: Mapping[str, SeatRecord]) -> AnyAmendment:
    """People type a player's name or id, in any letter case; `apply` takes ids."""
    ids: dict[str, Any] = {}
    if isinstance(amendment, SeatAmendment):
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
