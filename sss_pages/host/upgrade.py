"""Moves a campaign to the engine that is running this."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from .. import __version__
from ..kernel.problems import Refused
from ..sealing.keys import Key
from ..store.campaign import Campaign
from ..store.formats import Entry
from ..store.scaffold import engine_changes
from .amend import Act, amend, reopen
from .recording import Recording
from .replaying import played_from, step_difference
from .table import Table, open_table


@dataclass(frozen=True, slots=True)
class Rehearsal:
    entry: Entry
    # Where this engine's result first departs from the published one; "" if nowhere.
    difference: str


def rehearse(campaign: Campaign, key: Key, steps: int) -> list[Rehearsal]:
    """Plays the last steps again on this engine, oldest first. Nothing is written."""
    if campaign.latest() is None:
        return []
    latest = open_table(campaign, key)
    done: list[Rehearsal] = []
    replaced = set()
    for entry in map(campaign.entry, reversed(campaign.numbers())):
        if (
            len(done) < steps
            and (entry["kind"] == "step" or "replaces" in entry)
            and entry["number"] not in replaced
        ):
            try:
                found = step_difference(latest.at(played_from(campaign, entry)), latest.at(entry["number"]))
            except (Refused, OSError):
                raise
            except Exception:
                found = "state"
            done.insert(0, Rehearsal(entry, found))
        replaced.add(entry.get("replaces"))
    return done


def upgrade(campaign: Campaign, key: Key, now: datetime) -> bool:
    """Replaces the campaign's copy of the engine and its workflows. False if there was nothing to do."""
    with campaign.git.exclusive():
        files, latest = engine_changes(campaign), campaign.latest()
        if latest is None or latest["next"] is None:
            if files:
                campaign.git.commit(files, f"Move to sss-pages {__version__}")
            return bool(files)
        same = (latest["engine"], latest["rules_version"]) == (__version__, campaign.ruleset().version)
        if same and not files:
            return False

        def apply(table: Table, recording: Recording) -> dict[str, Any]:
            recording.other_files |= files
            if table.entry["next"] and table.entry["rules_version"] != recording.game.ruleset.version:
                reopen(recording, table.entry["next"]["step"])
            return {"before": table.entry["engine"], "after": __version__}

        amend(campaign, key, now, Act("upgrade", apply, str(latest["number"])), f"sss-pages {__version__}")
        return True
