import click

from .common import Context, command, key_option
from .ordering import (
    check_takes_lines,
    drop_option,
    final_option,
    line_option,
    print_line,
    sealed_orders,
    slot_option,
)


@command
@click.argument("file")
@key_option
@slot_option
@final_option
@line_option
@drop_option
def main(
    context: Context,
    file: str,
    key_file: str,
    slot: str | None,
    final: bool,
    as_line: bool,
    drop_faulty: bool,
) -> None:
    """Check your orders, then seal and commit them, and print the envelope's path.

    Seal again to revise: the latest envelope counts. `sss submit` also opens the pull request.

    \b
    Examples:
      sss seal ~/orders.yaml --key ~/anna.key --final
      sss seal ~/orders.yaml --key ~/anna.key --line
    """
    from ..sealing.line import line_of

    if as_line:
        check_takes_lines(context)
    path, envelope = sealed_orders(context, file, key_file, slot, final, as_line, drop_faulty)
    if as_line:
        print_line(context, line_of(envelope))
        return
    message = f"Add the orders of {envelope.player} for {envelope.slot}"
    context.campaign.git.commit({path: envelope.text().encode()}, message)
    context.campaign.git.prefer_rebase()
    click.echo(context.campaign.root / path)
    context.hint("cli.seal.next")
