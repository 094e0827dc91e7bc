import json
from typing import Any

import click

from ..kernel.problems import Refused, refusal
from .common import Context, command, key_option
from .ordering import line_option, sign_in
from .sending import catch_up, send_parcel, words_of


@command
@click.argument("file")
@click.argument("more", metavar="", nargs=-1)
@click.option("--to", required=True, multiple=True, metavar="PLAYER...", help="Up to seven, by id or name.")
@key_option
@click.option("--reply", default="", metavar="ID", help="The letter that this one answers.")
@click.option("--attach", metavar="FILE", help="Data for the reader's desk, in JSON.")
@line_option
def main(
    context: Context,
    file: str,
    more: tuple[str, ...],
    to: tuple[str, ...],
    key_file: str,
    reply: str,
    attach: str | None,
    as_line: bool,
) -> None:
    """Seal a letter and send it now, without waiting for the round.

    FILE is plain text, or - for standard input. Only you and the addressees can read the letter, or tell
    whom it is for. They find it with `sss report`, or at the desk.

    \b
    Examples:
      sss letter ~/peace.txt --to boris --key ~/anna.key
      echo "At dawn." | sss letter - --to boris clara --key ~/anna.key --line
    """
    from ..client.letterbox import Letterbox

    words, attachment = words_of(context, file), _attachment(context, attach) if attach else None
    catch_up(context)
    box = Letterbox(sign_in(context, key_file))
    names = [name.strip() for typed in (*to, *more) for name in typed.split(",") if name.strip()]
    send_parcel(context, box.seal(names, words, context.now(), attachment, reply), as_line)


def _attachment(context: Context, file: str) -> Any:
    from ..sealing.letter import MAX_ATTACHMENT_BYTES

    try:
        return json.loads(words_of(context, file), parse_constant=str) or {}
    except Refused:
        raise
    except (ValueError, RecursionError):
        raise refusal("letter_attachment", limit=MAX_ATTACHMENT_BYTES // 1024).in_file(file) from None
