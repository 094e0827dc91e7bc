import click

from ..kernel.problems import refusal
from .common import Context, command, host_key_option


@command
@host_key_option
def main(context: Context, host_key_file: str | None) -> None:
    """Print the game, secrets and all, as a position for `sss start`.

    \b
    Example:
      sss position --host-key ../winter-war-host.key > ../position.yaml
    """
    from ..play.positions.exporting import export_position
    from ..record.secret_half import current_game
    from ..store.sealed import SealedRecord

    if context.in_ci:
        raise refusal("secret_in_ci")
    key = context.host_key(host_key_file)
    context.campaign.require_host(key)
    context.campaign.started()
    game = current_game(SealedRecord(context.campaign, key).past)
    click.echo(export_position(game, context.lang), nl=False)
