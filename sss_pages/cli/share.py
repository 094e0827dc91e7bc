from pathlib import Path

import click

from ..kernel.problems import refusal
from .common import Context, command, key_option


@command
@key_option
def main(context: Context, key_file: str) -> None:
    """Print your share of a blind campaign's host key.

    Give it only to the one who is to run `sss recover`, in private, once the players have agreed to that.

    \b
    Example:
      sss share --key ~/anna.key
    """
    from ..sealing.boxes import open_box
    from ..sealing.keys import Undecryptable
    from ..store.files import read_bytes, read_key
    from ..store.shares import PlayerShare, current_shares, holders

    if context.in_ci:
        raise refusal("secret_in_ci")
    key, latest = read_key(Path(key_file)), context.campaign.started()
    files = current_shares(context.campaign)
    own = [files[player] for player, age in holders(latest).items() if age == key.age and player in files]
    if not own:
        raise refusal("no_share" if files else "not_blind")
    try:
        share: PlayerShare = open_box(read_bytes(own[0]), [key])
    except Undecryptable:
        raise refusal("damaged_file", file=own[0]) from None
    context.hint("master.share", needed=share["needed"], holders=share["holders"])
    click.echo(share["words"])
