"""What the game contributes to an entry. The rest follows from the command and the entry before."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from ..kernel.dice import Roll
from ..kernel.events import Event
from ..kernel.ruleset import Ending, Step
from ..kernel.views import PublicView
from .entries import Config, Entry, EnvelopeUse, Particulars, act_of

# Told by the campaign around a step, and not by playing it.
ATTENDANCE_EVENTS = ("bot_played", "missed")
_FRAMING = (*ATTENDANCE_EVENTS, "amended", "master_post")
# What only the game can say of an act.
_FROM_THE_GAME = {
    **dict.fromkeys(("give", "take"), ("what", "more")),
    **dict.fromkeys(("join", "join-bot"), ("place",)),
    "event": ("round", "omen"),
}


@dataclass(frozen=True, slots=True)
class Facts:
    format: int
    engine: str
    rules_version: int
    # What plays differently since the entry before, as catalogue entries `change.<id>`.
    changes: list[str]
    config: Config | None
    view: PublicView
    shared_words: str
    waits_for: Step | Ending
    away: list[str]
    seed_hash: str
    # Gives the hash of a step's open dice key.
    commitment: Callable[[int], str]
    open_key: str
    rolls: list[Roll]
    events: list[Event]
    envelopes: list[EnvelopeUse]
    roll_commitment: str
    particulars: Particulars


def claimed_by(entry: Entry) -> Facts:
    """As the entry has them, for an audit that cannot play the game."""
    step, ending = entry["next"], entry["ending"]
    if step:
        waits_for: Step | Ending = Step(
            step["round"], step["title"], step["awaiting"], step["early"], step["optional"]
        )
    elif ending:
        waits_for = Ending(ending["round"], ending["winners"], ending["reason"])
    else:
        raise ValueError("an entry has a next step or an ending")
    told: Any = entry["amendment"] if entry["kind"] == "amendment" else {}
    particulars: Any = {key: told[key] for key in _FROM_THE_GAME.get(act_of(entry), ()) if key in told}
    return Facts(
        format=entry["format"],
        engine=entry["engine"],
        rules_version=entry["rules_version"],
        changes=entry["amendment"].get("changes", []) if entry["kind"] == "amendment" else [],
        config=entry.get("config"),
        view=entry["view"],
        shared_words=entry["shared_words"],
        waits_for=waits_for,
        away=step.get("away", []) if step else [],
        seed_hash=entry["seed_hash"],
        commitment=lambda number: step["commitment"] if step else "",
        open_key=entry["open_key"],
        rolls=entry["rolls"],
        events=[event for event in entry["events"] if event["kind"] not in _FRAMING],
        envelopes=entry["envelopes"],
        roll_commitment=entry.get("roll_commitment", ""),
        particulars=particulars,
    )
