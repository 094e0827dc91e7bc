"""Says what is missing, and why a campaign is not advancing. It changes nothing."""

import os
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime

from ...kernel.problems import Refused
from ...kernel.text import text
from ...routes.judging import Admission
from ...sealing.keys import Key
from ...store import workflows
from ...store.campaign import Campaign
from ...store.remote import Scratch, find_remote
from ..syncing.access import Access
from ..syncing.routes import forge_routes
from ..syncing.run import scratch_for
from .chats import last_readings, try_tokens, unstored_tokens
from .finding import Finding
from .setup import check_settings

_MOST_LISTED = 20


def examine(checkout: Campaign, key: Key | None, now: datetime) -> Iterator[Finding]:
    """Looks at the campaign as its remote has it, since that is the one CI plays."""
    if remote := find_remote(checkout.root):
        try:
            with scratch_for(checkout, remote) as scratch:
                scratch.start_over()
                if scratch.git.head() != scratch.tip:
                    yield Finding("fault", text("doctor.unpushed"))
                    scratch.rewind()
                yield from _examine_remote(checkout, scratch, key, now)
            return
        except Refused as failure:
            yield from _faults(failure)
    else:
        yield Finding("note", text("doctor.no_remote"))
    yield from _progress(checkout, key, now)
    yield from _chats(checkout, None, now)


def _examine_remote(
    checkout: Campaign, scratch: Scratch, key: Key | None, now: datetime
) -> Iterator[Finding]:
    campaign = Campaign(scratch.root)
    access = Access.to(campaign.settings.forge, checkout.root)
    yield from _progress(campaign, key, now)
    yield from _chats(campaign, scratch, now)
    if not access.settings.present:
        access.refuse_unknown_forge(scratch)
        yield Finding("note", text("doctor.no_forge"))
        return
    for path, content in workflows.workflow_files().items():
        file = campaign.root / path
        if not file.is_file() or file.read_bytes().replace(b"\r", b"") != content.encode():
            yield Finding("note", text("doctor.workflow_differs", workflow=path))
    try:
        yield from check_settings(campaign, access)
        yield from unstored_tokens(campaign, access)
        yield from _runs(access, scratch.tip)
        # Judged in the scratch copy, which is never pushed.
        admission = Admission(campaign, access.forge.now() or datetime.now(UTC))
        admission.admit(forge_routes(campaign, access, scratch, ()))
        if admission.problems:
            raise Refused(admission.problems)
        verdicts = admission.verdicts
    except Refused as failure:
        yield from _faults(failure)
        return
    if unanswered := [verdict.message.number for verdict in verdicts if not verdict.waits]:
        yield Finding("fault", text("doctor.unanswered", numbers=unanswered[:_MOST_LISTED]))
    if joining := [verdict.message.number for verdict in verdicts if verdict.waits]:
        yield Finding("note", text("doctor.joining", numbers=joining[:_MOST_LISTED]))


def _progress(campaign: Campaign, key: Key | None, now: datetime) -> Iterator[Finding]:
    try:
        status = campaign.status(now)
        campaign.ruleset()
        if key:
            campaign.require_host(key)
        if status.entry is None:
            yield Finding("note", text("doctor.enrolling", players=len(campaign.cards())))
        elif (step := status.entry["next"]) is None or status.deadline is None:
            yield Finding("note", text("doctor.over"))
        else:
            phase = "due" if status.due and status.phase != "stalled" else status.phase
            yield Finding(
                "ok" if phase in ("open", "review") else "note" if phase == "paused" else "fault",
                text(
                    f"doctor.{phase}",
                    step=step["title"],
                    deadline=campaign.settings.schedule.local(status.deadline),
                    missing=[status.entry["seats"][player]["name"] for player in status.missing],
                ),
            )
    except Refused as failure:
        yield from _faults(failure)


def _chats(campaign: Campaign, scratch: Scratch | None, now: datetime) -> Iterator[Finding]:
    # Faulty settings have been reported already, and a newer memory is by the next run.
    with suppress(Refused):
        yield from try_tokens(campaign, os.environ)
        yield from last_readings(campaign, scratch, now)


def _runs(access: Access, tip: str) -> Iterator[Finding]:
    forge = access.forge
    for workflow in (workflows.INTAKE, workflows.RESOLVE, workflows.PUBLISH):
        runs = forge.runs(workflow) if forge.workflow_state(workflow) else []
        ended = [run for run in runs if run.get("conclusion") not in (None, "", "cancelled", "skipped")]
        if ended and ended[0]["conclusion"] != "success":
            yield Finding("fault", text("doctor.run_failed", workflow=workflow, link=ended[0]["html_url"]))
        elif runs and not ended:
            yield Finding("note", text("doctor.never_ran", workflow=workflow))
    has_pages = access.settings.kind == "github" and forge.workflow_state(workflows.PUBLISH)
    if has_pages and not forge.has_run(workflows.PUBLISH, tip):
        yield Finding("note", text("doctor.site_behind"))


def _faults(failure: Refused) -> Iterator[Finding]:
    for problem in failure.problems:
        where = ":".join(str(part) for part in (problem.file.rpartition("/")[2], problem.line) if part)
        yield Finding("fault", text("doctor.problem", where=where, problem=problem.text))
