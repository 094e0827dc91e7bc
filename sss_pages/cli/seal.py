import click

from .common import Context, command, key_option
from .ordering import final_option, slot_option, sound_orders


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
    from ..sealing.envelope import USUAL_PLAINTEXT

    orders = sound_orders(context, file, key_file, slot)
    path, envelope = orders.player.seal(orders.checked.read, orders.slot, context.now(), final=final)
    message = f"Add the orders of {envelope.player} for {envelope.slot}"
    context.campaign.git.commit({path: envelope.text().encode()}, message)
    click.echo(context.campaign.root / path)
    if (size := len(envelope.plaintext(orders.player.key))) > USUAL_PLAINTEXT:
        context.hint("cli.seal.long", size=size // 1024, usual=USUAL_PLAINTEXT // 1024)
    context.hint("cli.seal.next")
