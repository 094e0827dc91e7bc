import os

import click

from .common import Context, command, host_key_option
from .syncing import finish, print_findings


@command
@click.argument("address", default="")
@host_key_option
def main(context: Context, address: str, host_key_file: str | None) -> None:
    """Push the campaign, and make the forge's one-time settings.

    ADDRESS is needed only the first time. If there is no such repository, a public one is made.

    Stores the host key as a secret, and on GitHub turns on Pages and allows the intake to run. It also
    tries and stores the tokens for Telegram, VK and Discord, or says how to get them. It needs an
    administrator's token in SSS_FORGE_TOKEN (on GitHub, `gh auth login` will do), and is safe to repeat.
    A blind campaign needs no key for this.

    \b
    Example:
      sss setup https://github.com/YOU/winter-war --host-key ../winter-war-host.key
    """
    from ..host.founding.setup import set_up
    from ..store.master import is_blind

    key = (context.optional_host_key if is_blind(context.campaign) else context.host_key)(host_key_file)
    outcome = set_up(context.campaign, key, os.environ, context.now, address)
    finish(context, outcome)
    assert outcome.result is not None
    print_findings(context, outcome.result)
