"""What `apply` is given besides the command: the record so far, and the circumstances."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from ..kernel.nodes import Node
from ..kernel.problems import refusal
from ..kernel.ruleset import AnyRuleset
from ..kernel.text import Text
from .entries import Entry, act_of
from .private import Hidden
from .timeline import Timeline, plays_a_step

# Acts whose work is lost if the game goes back to before them.
CHANGE_THE_GAME = ("correct", "give", "take", "event")
CHANGE_WHO_PLAYS = ("join", "join-bot", "end")


@dataclass(frozen=True, slots=True)
class Arrival:
    """A file in a slot, judged as far as that needs no key."""

    path: str
    slot: str
    # Whose it is, or is named as; "" if neither is known.
    player: str
    digest: str
    # Why it cannot count (`aside.<fault>`), or "".
    fault: str
    # Gives the order file inside, or raises `Refused`. None if the file is not an envelope.
    open: Callable[[], Node] | None
    # Checks (public key, signature, message). None in a game that has no keys.
    is_signed: Callable[[str, str, bytes], bool] | None = None


@dataclass(frozen=True, slots=True)
class Occasion:
    time: datetime
    # When a step that opens now closes.
    deadline: datetime
    # Writes a moment as the players' clocks show it.
    local: Callable[[datetime], Text | str]
    bot_after_misses: int
    # The hash of the settings that all this came from, by path.
    inputs: Mapping[str, str]
    # The files in the open slots; within a slot, the highest serial first.
    inbox: Sequence[Arrival] = ()
    # For a start by rules that another campaign has pinned, in place of the command's written ones.
    ruleset: AnyRuleset | None = None
    # How long a step with petitions waits for the master.
    review: timedelta | None = None


@dataclass(frozen=True, slots=True)
class Past:
    timeline: Timeline
    hidden: Callable[[int], Hidden]
    # The files that an entry played its step with.
    arrivals: Callable[[Entry], Sequence[Arrival]]


def replayable(timeline: Timeline) -> Entry:
    """The last entry that played a step. Raises `Refused` if playing it again would undo a later one."""
    for entry in timeline.counting():
        if plays_a_step(entry):
            return entry
        if act_of(entry) == "reopen":
            raise refusal("replay_after_reopen")
        if act_of(entry) in CHANGE_WHO_PLAYS:
            raise refusal("reopen_would_undo", number=entry["number"])
        if act_of(entry) in CHANGE_THE_GAME:
            raise refusal("replay_would_undo", number=entry["number"])
    raise refusal("nothing_to_replay")


def awaited(entry: Entry, inbox: Sequence[Arrival]) -> list[Arrival]:
    """The files in the open step's slots, except those of players who are answering ahead."""
    awaiting = entry["next"]["awaiting"] if entry["next"] else {}
    return [
        item
        for slot in dict.fromkeys(awaiting.values())
        for item in inbox
        if item.slot == slot and (not item.player or awaiting.get(item.player) == slot)
    ]


def latest_good(entry: Entry, inbox: Sequence[Arrival], player: str) -> Arrival | None:
    """The player's envelope that would count in the open step."""
    return next((item for item in awaited(entry, inbox) if item.player == player and not item.fault), None)


def standing_in(entry: Entry, bot_after_misses: int) -> list[str]:
    """Those for whom a bot plays the open step, unless they send orders."""
    return [
        player
        for player, seat in entry["seats"].items()
        if seat["bot"] or 0 < bot_after_misses <= seat["streak"]
    ]
