from dataclasses import replace

import click

from ..kernel.problems import Problem
from .common import Context, command
from .syncing import finish, print_verdicts


@command
@click.option(
    "--approve", multiple=True, metavar="NUMBER", help="Accept the card in this pull request or issue."
)
def main(context: Context, approve: tuple[str, ...]) -> None:
    """Judge the open pull requests and issues: commit orders and cards, or say why not.

    It needs the forge's token in SSS_FORGE_TOKEN, and no key.

    \b
    Examples:
      sss admit
      sss admit --approve 4 --approve 7
    """
    from ..host.syncing.access import Access
    from ..host.syncing.run import Run

    typed = [number.lstrip("#№") for listed in approve for number in listed.replace(",", " ").split()]
    if not all(number.isdecimal() and len(number) < 10 for number in typed):
        raise click.BadParameter("give pull requests' numbers", param_hint="--approve")
    approved = [int(number) for number in typed]
    access = Access.to(context.campaign.settings.forge, context.campaign.root) if context.in_ci else None
    if access and access.settings.present and access.forge.is_read_only_job():
        context.tell("cli.admit.left_to_resolve")
        return
    outcome = Run(
        context.campaign, lambda attempt: attempt, context.now, approved=approved, has_key=False
    ).go()
    print_verdicts(context, outcome)
    if attempt := outcome.result:
        accepted = {verdict.message.number for verdict in outcome.verdicts if verdict.accepted}
        waiting = {verdict.message.number for verdict in outcome.verdicts if verdict.waits}
        outcome.problems += [
            Problem("approve_after_start" if n in waiting else "pull_not_waiting", {"number": n})
            for n in approved
            if n not in accepted
        ]
        outcome.problems += [replace(problem, severity="warning") for problem in attempt.unread]
        if not (outcome.verdicts or attempt.unread):
            context.tell("cli.admit.nothing" if attempt.on_forge else "cli.admit.no_forge")
    finish(context, outcome)
