from pathlib import Path

import click

from ..kernel.problems import refusal
from .common import Context, command

# Past these, the shares themselves were typed, and a refusal must not repeat them.
_WORDS_OF_A_NAME = 16
_MOST_FILES = 32


@command
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option(
    "--keep", metavar="FILE", help="Write the new host key here, in place of storing it with the forge."
)
def main(context: Context, files: tuple[str, ...], keep: str | None) -> None:
    """Put a blind campaign's host key together from the players' shares, and replace it.

    The files, or - for standard input, hold the shares of a majority, among any other words. The new key goes
    straight to the forge's secrets, which needs an administrator's token in SSS_FORGE_TOKEN. The shares open
    all that was secret until now, so let somebody who does not play run this, and delete them afterwards.

    \b
    Examples:
      sss recover anna.txt boris.txt vera.txt
      sss recover shares.txt --keep ../winter-war-host.key
    """
    from ..host.founding.blind import key_from_shares, recover
    from ..host.syncing.run import refresh
    from ..kernel.source import MAX_BYTES
    from ..routes.contents import words_in
    from ..store.files import key_at, read_bytes
    from ..store.master import is_blind

    if context.in_ci:
        raise refusal("secret_in_ci")
    if any(len(file.split()) > _WORDS_OF_A_NAME for file in files) or len(files) > _MOST_FILES:
        raise refusal("shares_as_arguments")
    raw = [context.stdin if file == "-" else read_bytes(Path(file)) for file in files]
    if sum(map(len, raw)) > MAX_BYTES:
        raise refusal("too_big", limit=MAX_BYTES // 1024)
    campaign = context.campaign = refresh(context.campaign)
    campaign.started()
    if not is_blind(campaign):
        raise refusal("not_blind")
    if campaign.is_revealed():
        raise refusal("already_revealed")
    old = key_from_shares(campaign, " x ".join(map(words_in, raw)))
    recover(campaign, old, key_at(Path(keep), campaign.root)[0] if keep else None, context.now)
    context.tell("master.recovered", file=keep or "")
