"""The half of `apply` that needs no secret: the next entry, from a command and the game's facts.

An audit with no key, or of another engine's entries, runs this same code on the facts that an entry claims.
"""

from dataclasses import replace
from typing import Any

from ..kernel.problems import refusal
from ..kernel.text import text
from .amendments import amend
from .commands import Amendment, Command, Play, Start, stored_parts
from .drafting import Draft
from .entries import Entry, as_stored, entry_hash, timestamp
from .facts import Facts
from .inputs import Occasion, standing_in
from .timeline import Timeline

_CARRIED_OVER = (
    *("format", "campaign", "engine", "ruleset", "rules_version", "next", "ending", "paused", "seats"),
    *("host", "seed_hash", "inputs", "config_from", "shared_words", "view", "master"),
)


def check_applies(timeline: Timeline, command: Command) -> None:
    """Raises `Refused` if the campaign is too young or too old for the command."""
    if isinstance(command, Start) != (timeline.length == 0):
        raise refusal("already_started" if timeline.length else "not_started")
    goes_on = isinstance(command, Start) or timeline.latest["next"]
    if not goes_on and not (isinstance(command, Amendment) and command.after_the_end):
        raise refusal("campaign_over")


def next_entry(timeline: Timeline, command: Command, occasion: Occasion, facts: Facts) -> Draft:
    """The entry lacks only `files` and `signature`, which come with sealing it."""
    if isinstance(command, Start):
        draft = Draft(_first(command, facts), facts, occasion)
        draft.pin_rules()
        draft.enter_play()
        draft.open_step(1)
    elif isinstance(command, Amendment):
        draft = Draft(_following(timeline.latest, "amendment"), facts, occasion)
        amend(draft, timeline, command)
    else:
        assert isinstance(command, Play)
        draft = Draft(_following(timeline.latest, "step"), facts, occasion)
        draft.enter_play()
        _take_attendance(draft, command)
        draft.open_step(draft.step["step"] + 1)
    draft.entry["time"] = timestamp(occasion.time)
    draft.entry["inputs"] |= occasion.inputs
    if draft.entry["format"] > 1:
        draft.entry["command"] = stored_parts(command)[0]
        draft.entry["roll_commitment"] = facts.roll_commitment
        draft.name_the_absent()
    return replace(draft, entry=as_stored(draft.entry))


def _first(command: Start, facts: Facts) -> Entry:
    entry: Any = _uneventful(0, "start") | {
        "format": facts.format,
        "campaign": command.campaign,
        "engine": facts.engine,
        "ruleset": command.ruleset,
        "rules_version": facts.rules_version,
        "round": next((event["round"] for event in facts.events if event["kind"] == "moved_in"), 0),
        "title": text("report.the_start"),
        "next": None,
        "ending": None,
        "paused": False,
        "seats": command.seats,
        "host": command.host,
        "seed_hash": facts.seed_hash,
        "inputs": command.inputs,
        "previous": "",
    }
    first: Entry = as_stored(entry | ({"master": command.master} if command.master else {}))
    return first


def _following(last: Entry, kind: str) -> Entry:
    """An entry in which nothing has happened yet."""
    before: Any = last
    shown = before["next"] or before
    entry: Entry = as_stored(
        {name: before[name] for name in _CARRIED_OVER if name in before}
        | _uneventful(last["number"] + 1, kind)
        | {"round": shown["round"], "title": shown["title"], "previous": entry_hash(last)}
    )
    return entry


def _uneventful(number: int, kind: str) -> dict[str, Any]:
    return {"number": number, "kind": kind, "events": [], "open_key": "", "rolls": [], "envelopes": []}


def _take_attendance(draft: Draft, command: Play) -> None:
    entry, step = draft.entry, draft.step
    statuses = {(use["player"], use["status"]) for use in entry["envelopes"]}
    absent = [player for player in step["awaiting"] if (player, "used") not in statuses]
    bots = standing_in(entry, draft.occasion.bot_after_misses)
    away = [player for player in absent if player in step.get("away", ())]
    bots = [player for player in bots if player not in away]
    missed = []
    for player in step["awaiting"]:
        seat = entry["seats"][player]
        if player not in absent:
            seat["streak"] = 0
            continue
        if player in away:
            draft.note(player, text("report.away"))
            continue
        counted = not (command.outage or step["optional"] or seat["bot"] or (player, "void") in statuses)
        seat["misses"] += counted
        seat["streak"] += counted
        if counted and player not in bots:
            missed.append(player)
        how = "report.stand_in" if player in bots else "report.no_orders"
        draft.note(player, text(how, misses=seat["misses"] if counted else 0))
    if stood_in := [player for player in absent if player in bots]:
        draft.tell("bot_played", players=stood_in)
    if missed:
        draft.tell("missed", players=missed)
