from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ..kernel.problems import Refused, refusal
from .common import MAX_PILE_BYTES, Context, command
from .ordering import drop_option, final_option, sealed_orders, slot_option
from .syncing import finish

if TYPE_CHECKING:
    from ..client.submit import Submission
    from ..store.forge_settings import ForgeSettings


@command
@click.argument("file")
@click.option(
    "--key", "key_file", metavar="FILE", help="Your key file; a card or a sealed envelope needs none."
)
@slot_option
@final_option
@drop_option
def main(
    context: Context, file: str, key_file: str | None, slot: str | None, final: bool, drop_faulty: bool
) -> None:
    """Check and seal your orders, and open the pull request.

    It forks the campaign if need be, using the token in SSS_FORGE_TOKEN (on GitHub, `gh auth login` will
    do). With no token it prints a link and the text to paste. FILE may also be your card, or an envelope
    that a friend has sealed. A campaign with no forge gets a commit instead.

    The organiser may give any pile of messages copied from a chat, or - for standard input. Every sealed
    line in it is judged, committed and pushed, as sent on time.

    \b
    Examples:
      sss submit ~/orders.yaml --key ~/anna.key --final
      sss submit campaign/players/anna.yaml
      sss submit ~/chat.txt
    """
    from ..client import submit
    from ..host.syncing.access import Access
    from ..host.syncing.run import refresh
    from ..store.files import read_bytes

    # Read first: bringing the checkout up to date may replace a card in it.
    raw = context.stdin if file == "-" else read_bytes(Path(file), MAX_PILE_BYTES)
    if len(raw) > MAX_PILE_BYTES:
        raise refusal("too_big", limit=MAX_PILE_BYTES // 1024).in_file(file)
    try:
        submission = submit.ready_made(context.campaign, raw)
    except Refused as failure:
        raise failure.in_file(file) from None
    if submission is None and (pile := submit.pile_in(raw, may_be_orders=key_file is not None)):
        return _take_pile(context, file, pile)
    try:
        context.campaign = refresh(context.campaign)
    except Refused as failure:
        context.print_problems(replace(problem, severity="warning") for problem in failure.problems)
    campaign = context.campaign
    access = Access.to(campaign.settings.forge, campaign.root)
    if submission is None:
        if key_file is None:
            context.hint("cli.pile.no_lines")
            raise click.MissingParameter(param_hint="'--key'", param_type="option")
        for_line = access.settings.present and not access.token
        _, envelope = sealed_orders(context, file, key_file, slot, final, for_line, drop_faulty)
        submission = submit.of_envelope(envelope)
    submission.check(campaign)
    if not access.settings.present:
        finish(context, submit.commit_directly(campaign, submission, context.now))
        return context.tell("cli.submit.committed", path=submission.path)
    if submission.is_late(campaign, context.now()):
        context.hint("cli.submit.late")
    if not access.token:
        return print_for_pasting(context, access.settings, submission)
    try:
        click.echo(submit.open_pull_request(campaign, access, submission))
    except Refused:
        # The deadline will not wait for a new token.
        print_for_pasting(context, access.settings, submission)
        raise
    return context.hint("cli.submit.opened")


def _take_pile(context: Context, file: str, pile: str) -> None:
    """Exits with 1 unless every line was accepted."""
    from ..client.submit import deliver_pile
    from ..host.voice import narrator_of
    from ..routes.by_hand import PastedLine
    from ..routes.contents import LISTED_ORDERS, WHOLE_KEY

    for pattern, warning in ((WHOLE_KEY, "cli.pile.key"), (LISTED_ORDERS, "cli.pile.plain")):
        if found := pattern.search(pile):
            context.hint(warning, row=pile.count("\n", 0, found.start()) + 1)
    outcome = deliver_pile(context.campaign, pile, context.now)
    say = narrator_of(context.campaign, context.lang)
    for verdict in outcome.verdicts:
        assert isinstance(verdict.message, PastedLine)
        said = [say.say(line) for line in verdict.lines]
        said += [say("cli.pile.known")] if verdict.accepted and not verdict.files else []
        click.echo(f"{file}:{verdict.message.row}: {' '.join(said)}")
    taken = sum(bool(verdict.files) for verdict in outcome.verdicts)
    accepted = sum(verdict.accepted for verdict in outcome.verdicts)
    if outcome.verdicts:
        context.tell(
            "cli.pile.summary", taken=taken, known=accepted - taken, refused=len(outcome.verdicts) - accepted
        )
    if taken and outcome.result == "overdue":
        context.hint("cli.pile.overdue")
    if any(problem.code == "remote_refused_push" for problem in outcome.problems):
        context.hint("cli.pile.not_organiser")
    finish(context, outcome)
    if accepted < len(outcome.verdicts):
        raise SystemExit(1)


def print_for_pasting(context: Context, forge: "ForgeSettings", submission: "Submission") -> None:
    from ..sealing.line import line_of
    from ..store.engine import envelope_format

    portraits = sorted(submission.files.keys() - {submission.path})
    content = submission.files[submission.path].decode()
    if takes_lines := envelope_format(context.campaign) > 1:
        content = line_of(submission.item, submission.files[portraits.pop()] if portraits else b"") + "\n"
    if takes_lines and context.campaign.settings.routes.issues:
        context.hint("cli.issue.open")
        click.echo(forge.new_issue_link(Path(submission.path).stem, content.strip()))
        context.hint("cli.issue.paste")
    else:
        context.hint("cli.submit.by_hand")
        click.echo(forge.new_file_link(submission.path, content))
        context.hint("cli.submit.paste")
    click.echo(content, nl=False)
    for portrait in portraits:
        context.hint("cli.submit.portrait", path=portrait)
