"""Starts the workflows that should follow a run in CI, since a job's own pushes start none."""

from ...forge.api import ForgeError
from ...forge.client import Forge
from ...kernel.problems import Problem
from ...store.campaign import Campaign
from ...store.commands import unanswered
from ...store.workflows import PUBLISH, RESOLVE
from .access import Access


def start_what_follows(campaign: Campaign, access: Access, tip: str, resolver: bool) -> list[Problem]:
    """The resolver if asked, and the site's publishing whenever it is behind. Failures are warnings."""
    latest = campaign.latest()
    has_work = (latest and latest["next"]) or unanswered(campaign)
    problems = []
    for workflow in (RESOLVE, PUBLISH) if resolver and has_work else (PUBLISH,):
        try:
            if workflow == RESOLVE or not access.forge.has_run(PUBLISH, tip):
                _start(access.forge, workflow, access.settings.branch)
        except ForgeError as failure:
            cause = failure.problems[0].text
            problems.append(
                Problem("workflow_not_started", {"workflow": workflow, "cause": cause}, severity="warning")
            )
    return problems


def _start(forge: Forge, workflow: str, branch: str) -> None:
    state = forge.workflow_state(workflow)
    # GitHub switches a schedule off after 60 quiet days. One that the organiser switched off stays off.
    if state == "disabled_inactivity":
        forge.enable_workflow(workflow)
    if state in ("active", "disabled_inactivity"):
        forge.start_workflow(workflow, branch)
