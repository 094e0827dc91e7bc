"""Plays a recorded step again, and finds the first fact that comes out otherwise."""

import json
from typing import Any

from .. import __version__
from ..kernel.ruleset import Ending
from ..store.campaign import Campaign
from ..store.formats import Config, Entry
from ..store.inbox import read_delivery
from .playing import Outcome, play
from .table import Table

# Told by the host around a step, and not by playing it.
_FRAMING = ("missed", "amended")


def played_from(campaign: Campaign, entry: Entry) -> int:
    """The number of the entry whose open step this one played."""
    while "replaces" in entry and entry["replaces"] < entry["number"]:
        entry = campaign.entry(entry["replaces"])
    return entry["number"] - 1


def play_again(base: Table, recorded: Table, config: Config) -> Outcome:
    """Bots change between versions, so what they wrote then is taken from the record."""
    delivered = [read_delivery(base.campaign, base.entry, use["path"]) for use in recorded.entry["envelopes"]]
    stood_in = [
        player
        for event in recorded.entry["events"]
        if event["kind"] == "bot_played"
        for player in event["data"]["players"]
    ]
    return play(base, delivered, {player: recorded.vault["orders"][player] for player in stood_in}, config)


def step_difference(base: Table, recorded: Table) -> str:
    """Where the replayed step first departs from the recorded one, as a dotted path; "" if nowhere."""
    outcome = play_again(base, recorded, recorded.vault["config"])
    entry, vault, game = recorded.entry, recorded.vault, outcome.game
    step = game.step()
    pairs: dict[str, tuple[Any, Any]] = {
        "envelopes": (entry["envelopes"], outcome.envelopes),
        "open_key": (entry["open_key"], outcome.open_key),
        "rolls": (entry["rolls"], outcome.dice.open.rolls),
        "events": (
            [event for event in entry["events"] if event["kind"] not in _FRAMING],
            [event for event in outcome.events if "to" not in event],
        ),
        "closed_rolls": (vault["rolls"], outcome.dice.closed.rolls),
        "secret_events": (vault["events"], [event for event in outcome.events if "to" in event]),
        "state": (recorded.game().save_state(), game.save_state()),
        "repeating": (vault["repeating"], game.repeating),
        "awaiting": (
            entry["next"] and entry["next"]["awaiting"],
            None if isinstance(step, Ending) else dict(step.awaiting),
        ),
        "winners": (
            entry["ending"] and entry["ending"]["winners"],
            list(step.winners) if isinstance(step, Ending) else None,
        ),
    }
    return next((found for name, pair in pairs.items() if (found := difference(*pair, name))), "")


def played_under_these_rules(table: Table) -> bool:
    return (table.entry["engine"], table.entry["rules_version"]) == (__version__, table.ruleset().version)


def difference(recorded: Any, found: Any, path: str) -> str:
    """The path of the first value that differs. It names no value, since that may be secret."""
    return _difference(json.loads(json.dumps(recorded)), json.loads(json.dumps(found)), path)


def _difference(one: Any, other: Any, path: str) -> str:
    if one == other:
        return ""
    if isinstance(one, dict) and isinstance(other, dict):
        key = next(
            key for key in {**one, **other} if key not in one or key not in other or one[key] != other[key]
        )
        return _difference(one.get(key), other.get(key), f"{path}.{key}") or f"{path}.{key}"
    if isinstance(one, list) and isinstance(other, list):
        for index, (left, right) in enumerate(zip(one, other, strict=False)):
            if left != right:
                return _difference(left, right, f"{path}.{index}")
        return f"{path}.{min(len(one), len(other))}"
    return path
