"""What the commands that take an order file share."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ..kernel.problems import Refused, has_errors, refusal
from ..kernel.source import decode
from .common import Context

if TYPE_CHECKING:
    from ..client.player import Player
    from ..orders.describing import Describer
    from ..orders.validator import Checked
    from ..sealing.envelope import Envelope

slot_option = click.option(
    "--slot", help="A later slot that you may answer ahead; by default, the first open one."
)
line_option = click.option(
    "--line", "as_line", is_flag=True, help="Print it as one line to send by any route, and commit nothing."
)
final_option = click.option(
    "--final", is_flag=True, help="You will not revise these, so the step need not wait."
)
drop_option = click.option(
    "--drop-faulty", is_flag=True, help="Seal the sound lines, and leave out those that have errors."
)


@dataclass
class OrderFile:
    player: "Player"
    slot: str
    checked: "Checked"
    words: "Describer"

    @property
    def is_faulty(self) -> bool:
        return has_errors(self.checked.problems)


def sign_in(context: Context, key_file: str) -> "Player":
    from ..client.player import Player
    from ..store.files import read_key

    campaign = context.campaign
    key = read_key(Path(key_file))
    try:
        return Player.with_key(campaign, key)
    except Refused as failure:
        raise (failure if campaign.latest() is None else failure.in_file(key_file)) from None


def read_orders(context: Context, file: str, key_file: str, slot: str | None) -> OrderFile:
    """`file` may be "-" for standard input. A file that cannot be read is one more problem in the result."""
    from ..store.files import read_text

    player = sign_in(context, key_file)
    slot = player.slot(slot)
    try:
        source = decode(context.stdin) if file == "-" else read_text(Path(file))
        checked = player.outlook.check(source, slot)
    except Refused as failure:
        checked = player.briefed.check(None, slot)
        checked.problems = failure.problems
    for problem in checked.problems:
        problem.file = problem.file or file
    return OrderFile(player, slot, checked, player.briefed.describer(slot, context.lang))


def understood(context: Context, orders: OrderFile) -> list[str]:
    """The orders in plain words, with what each will cost."""
    from ..player import understanding

    lines = []
    for item in understanding.understood(orders.checked, orders.words):
        lines.append(f"{'✓' if item.sound else '✗'} {f'{item.number}. ' if item.number else ''}{item.text}")
        if item.cost:
            lines.append(f"     {item.cost}")
    return lines


def sound_orders(
    context: Context, file: str, key_file: str, slot: str | None, drop_faulty: bool | None = None
) -> OrderFile:
    """Prints the file's problems, and exits with 1 if any is an error, unless such lines may be dropped.

    `drop_faulty` is None for a command that has no such flag.
    """
    from ..player import understanding

    orders = read_orders(context, file, key_file, slot)
    context.print_problems(orders.checked.problems, orders.words)
    if not orders.is_faulty:
        return orders
    written = replace(orders.checked, read=understanding.sound_part(orders.checked), repeated=[])
    kept = [item.text for item in understanding.understood(written, orders.words)]
    if not (kept and drop_faulty):
        context.hint("cli.seal.faulty")
        if kept and drop_faulty is not None:
            context.hint("cli.seal.may_drop")
        raise SystemExit(1)
    context.hint("cli.seal.dropped", kept="".join(f"\n✓ {text}" for text in kept))
    return replace(orders, checked=written)


def sealed_orders(
    context: Context,
    file: str,
    key_file: str,
    slot: str | None,
    final: bool,
    for_line: bool = False,
    drop_faulty: bool = False,
) -> "tuple[str, Envelope]":
    """The envelope for a sound order file, and its path in the repository. Nothing is written."""
    from ..sealing.envelope import PADDED_SIZES

    orders = sound_orders(context, file, key_file, slot, drop_faulty)
    path, envelope = orders.player.seal(
        orders.checked.read, orders.slot, context.now(), final=final, for_line=for_line
    )
    size, usual = len(envelope.padded(orders.player.key)), PADDED_SIZES[envelope.format][0]
    if size > usual:
        context.hint("cli.seal.long", size=f"{size / 1024:.3g}", usual=f"{usual / 1024:.3g}")
    return path, envelope


def check_takes_lines(context: Context) -> None:
    from ..store.engine import envelope_format

    if envelope_format(context.campaign) == 1:
        raise refusal("line_needs_upgrade")


def print_line(context: Context, line: str) -> None:
    from ..sealing.line import LONGEST_MESSAGE

    click.echo(line)
    context.hint("cli.line.next" if len(line) <= LONGEST_MESSAGE else "cli.line.as_file")
