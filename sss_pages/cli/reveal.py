import sys

import click

from ..kernel.grammar import read_flag
from ..kernel.problems import refusal
from .commanding import master_options, sender
from .common import Context, command, host_key_option


@command
@click.option("--yes", is_flag=True, help="Do not ask.")
@host_key_option
@master_options
def main(context: Context, yes: bool, host_key_file: str | None, key_file: str | None, line: bool) -> None:
    """Publish the host key of a finished campaign, and its secret history.

    \b
    Example:
      sss reveal --host-key ../winter-war-host.key
    """
    from ..host.reveal import check_revealable, reveal
    from ..host.syncing.run import refresh
    from ..sealing.command import Request
    from .syncing import run_synced

    if by := sender(context, key_file, line):
        check_revealable(context.campaign)
        _confirm(context, yes)
        by.send(Request({"name": "reveal"}))
        return
    key = context.host_key(host_key_file)
    context.campaign = refresh(context.campaign)
    context.campaign.require_host(key)
    check_revealable(context.campaign)
    _confirm(context, yes)
    done = run_synced(context, lambda campaign, _: reveal(campaign, key))
    context.tell("cli.reveal.done" if done else "cli.reveal.done_before")


def _confirm(context: Context, yes: bool) -> None:
    context.tell("cli.reveal.warning")
    if not yes:
        click.echo(context.say("cli.reveal.question"), nl=False)
        if not read_flag(sys.stdin.readline()):
            raise refusal("not_confirmed")
