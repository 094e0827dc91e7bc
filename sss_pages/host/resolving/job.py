"""The keyed job: resolve what is due, and write the receipts that are owed."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime, timedelta

from ...kernel.problems import Refused
from ...kernel.text import text
from ...sealing.keys import Key
from ...store.campaign import Campaign
from ...store.edited import files_as_they_are
from ...store.forge_settings import runs_in_ci
from ...store.gaps import LostMessages, lost_messages
from ...store.layout import ORDERS
from ...store.master import master_of
from ...store.status import Status
from ..syncing.run import Attempt, Outcome, Run
from ..voice import narrator_of
from .forcing import open_step
from .receipts import issue_receipts
from .steps import Resolution, resolve_due

# GitHub's cron is reported to run up to 19 hours late. Later than this, something was down.
OUTAGE_AFTER = timedelta(hours=24)
TIME_TO_SEND_AGAIN = timedelta(hours=24)


def resolve_synced(
    checkout: Campaign,
    host_key: Callable[[], Key],
    clock: Callable[[], datetime],
    *,
    forced: int | None = None,
    dry_run: bool = False,
    outage: bool = False,
    up_since: datetime | None = None,
) -> Outcome[Resolution]:
    """The step numbered `forced` is played before its time, if it is still the open one.

    The key is asked for only once there is a step to play. `up_since` is when the live host started: a
    deadline before that passed while nobody could send to it.
    """
    if not dry_run:
        with checkout.git.exclusive():
            commit_dropped_envelopes(checkout, clock())

    def job(attempt: Attempt) -> Resolution:
        campaign, now = attempt.campaign, attempt.now
        status = campaign.status(now)
        if status.deadline is None:
            return Resolution(status)
        is_forced = forced is not None and forced == open_step(campaign)
        if campaign.settings.routes.host and runs_in_ci(checkout.root) and not (is_forced or outage):
            # The live host may hold accepted orders that it has not been able to push yet.
            return Resolution(status)
        if attempt.unread and (status.due or is_forced) and not outage:
            raise Refused(attempt.unread[:1])
        key, lost = host_key(), lost_messages(campaign)
        if lost and not (is_forced or outage) and _has_to_wait(status, lost):
            if dry_run:
                return Resolution(replace(status, due=False))
            from ..amend import amend, move_deadline

            reason = narrator_of(campaign, campaign.language)("route.gap", route=text(f"route.{lost.route}"))
            amend(campaign, key, now, move_deadline(max(status.deadline, now) + TIME_TO_SEND_AGAIN), reason)
        was_down = outage or bool(lost) or (attempt.on_forge and now - status.deadline > OUTAGE_AFTER)
        was_down |= up_since is not None and status.deadline < up_since
        resolution = resolve_due(campaign, key, now, is_forced, dry_run, was_down)
        if not dry_run:
            issue_receipts(campaign, key)
        return resolution

    def commands_first(attempt: Attempt) -> Resolution:
        is_left = dry_run or (attempt.campaign.settings.routes.host and runs_in_ci(checkout.root))
        if is_left or not master_of(attempt.campaign):
            return job(attempt)
        from .commanding.job import answer_commands

        answered = answer_commands(attempt.campaign, host_key, attempt.now, attempt.unread)
        return replace(job(attempt), commands=answered)

    outcome = Run(checkout, commands_first, clock, dry_run=dry_run).go()
    if (
        forced is not None
        and (result := outcome.result)
        and not result.entries
        and not (result.failed or result.held)
        and result.status.phase == "open"
    ):
        outcome.warn("force_outrun")
    return outcome


def _has_to_wait(status: Status, lost: LostMessages) -> bool:
    """Once for each gap: any entry since then is its extension, or the organiser's own decision."""
    assert status.entry
    is_settled = not status.missing and all(sent.final for sent in status.sent.values())
    is_new = datetime.fromisoformat(status.entry["time"]) < lost.noticed
    is_closed = "review" in (status.entry["next"] or {})
    return is_new and status.phase != "paused" and not (is_settled or is_closed)


def commit_dropped_envelopes(checkout: Campaign, now: datetime) -> None:
    """Orders that were copied into the folder by hand count, and a scratch copy sees only commits."""
    untracked = checkout.git.ask("ls-files", "--others", "-z", ORDERS).split("\0")
    sent = checkout.status(now).sent.values() if any(untracked) else ()
    if files := files_as_they_are(checkout, *(item.path for item in sent if item.path in untracked)):
        checkout.git.commit(files, "Add envelopes delivered by hand")
