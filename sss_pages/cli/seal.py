import click

from .common import Context, command, key_option
from .ordering import final_option, sealed_orders, slot_option


@command
@click.argument("file")
@key_option
@slot_option
@final_option
def main(context: Context, file: str, key_file: str, slot: str | None, final: bool) -> None:
    """Check your orders, then seal and commit them, and print the envelope's path.

    Seal again to revise: the latest envelope counts. `sss submit` also opens the pull request.

    \b
    Example:
      sss seal ~/orders.yaml --key ~/anna.key --final
    """
    path, envelope = sealed_orders(context, file, key_file, slot, final)
    message = f"Add the orders of {envelope.player} for {envelope.slot}"
    context.campaign.git.commit({path: envelope.text().encode()}, message)
    context.campaign.git.prefer_rebase()
    click.echo(context.campaign.root / path)
    context.hint("cli.seal.next")
