"""Answers each command that waits, oldest first, with an outcome sealed to the master."""

from collections.abc import Callable, Sequence
from datetime import datetime

from ....kernel.problems import Problem, Refused, refusal
from ....kernel.text import LANGUAGES, text
from ....record.entries import MasterRecord
from ....sealing.command import SealedCommand
from ....sealing.keys import Key
from ....store import commands
from ....store.campaign import Campaign
from ....store.commands import OUTCOME_FORMAT, Outcome
from ....store.master import master_of
from ....store.sealed import SealedRecord
from ...voice import narrator_of
from .blindness import for_a_blind_master
from .requests import Asked, Done, carry_out

# These are no answer to a command: it waits for the next run.
_MACHINE_FAULTS = ("git_failed", "disk_full", "busy", "no_git", "damaged_file", "edited_entry")


def answer_commands(
    campaign: Campaign, host_key: Callable[[], Key], now: datetime, unread: Sequence[Problem] = ()
) -> int:
    """How many were answered. `unread` says why no step may be played yet."""
    with campaign.git.exclusive():
        waiting = commands.unanswered(campaign) if master_of(campaign) else []
        for command in waiting:
            key, master = host_key(), master_of(campaign)
            campaign.require_host(key)
            assert master
            done = _tried(campaign, key, now, unread, command, master)
            if master["blind"]:
                done = for_a_blind_master(command, done)
            # The command may have brought in another master.
            readers = [master["age"], (master_of(campaign) or master)["age"], key.age]
            files = commands.outcome_file(_outcome(campaign, command, done), readers)
            campaign.git.commit(files, f"Answer command {command.serial}")
        return len(waiting)


def _tried(
    campaign: Campaign,
    key: Key,
    now: datetime,
    unread: Sequence[Problem],
    command: SealedCommand,
    master: MasterRecord,
) -> Done:
    if commands.entry_made_by(campaign, command):
        return Done()  # A run was cut off between the entry and the outcome.
    try:
        if not command.is_from(campaign.settings.id, master["sign"]):
            raise refusal("command_forged")
        if commands.is_stale(campaign, campaign.timeline(), command):
            raise refusal("command_stale")
        request = command.open(SealedRecord(campaign, key).keys)
        return carry_out(Asked(campaign, key, now, command, request, master["blind"], unread))
    except Refused as failure:
        if failure.problems[0].code in _MACHINE_FAULTS:
            raise
        return Done(problems=failure.problems)
    except OSError:
        raise
    except Exception:
        # Its text may hold anyone's secret, and no command may stop the game.
        return Done(problems=[Problem("command_failed")])


def _outcome(campaign: Campaign, command: SealedCommand, done: Done) -> Outcome:
    entry = commands.entry_made_by(campaign, command)
    narrators = [narrator_of(campaign, lang) for lang in LANGUAGES]
    told = [text("master.entry_made", number=entry["number"])] if entry else []
    problems = [] if entry else done.problems
    return {
        "format": OUTCOME_FORMAT,
        "campaign": campaign.settings.id,
        "serial": command.serial,
        "act": command.act,
        "verdict": "refused" if problems else "previewed" if command.is_preview else "done",
        "entry": entry["number"] if entry else None,
        "problems": [
            {"code": problem.code, **{say.lang: say.say(problem.text) for say in narrators}}
            for problem in problems
        ],
        "told": [
            *({say.lang: say.say(line) for say in narrators} for line in [*told, *done.told]),
            *done.changes,
        ],
    }
