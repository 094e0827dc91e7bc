"""What the commands that make a signed parcel share: getting it to the campaign."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ..kernel.problems import Refused, refusal
from ..kernel.source import decode
from .common import Context
from .ordering import print_line
from .syncing import finish

if TYPE_CHECKING:
    from ..routes.route import Verdict
    from ..sealing.parcel import SignedParcel


def catch_up(context: Context) -> None:
    """So that the keys are the newest. With no network the checkout has to do."""
    from ..host.syncing.run import refresh
    from ..store.engine import envelope_format

    try:
        context.campaign = refresh(context.campaign)
    except Refused as failure:
        context.print_problems(replace(problem, severity="warning") for problem in failure.problems)
    if envelope_format(context.campaign) == 1:
        raise refusal("post_needs_upgrade")


def words_of(context: Context, file: str) -> str:
    """`file` may be "-" for standard input."""
    from ..store.files import read_text

    return decode(context.stdin) if file == "-" else read_text(Path(file))


def send_parcel(context: Context, parcel: "SignedParcel", as_line: bool) -> None:
    """Commits it if there is no forge, and otherwise proposes it there. Exits with 1 if it is refused."""
    from ..client.submit import deliver_pile, of_signed, open_pull_request
    from ..host.syncing.access import Access
    from ..routes.contents import Contents
    from ..routes.judging import Judge
    from ..routes.route import Message
    from ..sealing.line import line_of
    from .submit import print_for_pasting

    campaign = context.campaign
    verdict = Judge(campaign, context.now()).judge(Message("", None, Contents(signed=[parcel])))
    if not verdict.accepted:
        return _tell(context, verdict)
    if as_line:
        return print_line(context, line_of(parcel))
    access = Access.to(campaign.settings.forge, campaign.root)
    if not access.settings.present:
        outcome = deliver_pile(campaign, line_of(parcel), context.now)
        finish(context, outcome)
        return _tell(context, outcome.verdicts[0])
    if not access.token:
        return print_for_pasting(context, access.settings, of_signed(parcel))
    click.echo(open_pull_request(campaign, access, of_signed(parcel)))
    return context.hint("cli.post.opened")


def _tell(context: Context, verdict: "Verdict") -> None:
    click.echo(" ".join(context.say.say(line) for line in verdict.lines), err=not verdict.accepted)
    if not verdict.accepted:
        raise SystemExit(1)
