from pathlib import Path

import click

from .common import Context, command, key_option
from .ordering import line_option
from .sending import catch_up, send_parcel, words_of


@command
@click.argument("file")
@key_option
@click.option("--reply", default="", metavar="ID", help="The speech that this one answers.")
@line_option
def main(context: Context, file: str, key_file: str, reply: str, as_line: bool) -> None:
    """Speak in the hall: everyone can read it, on the site and in the group's chat.

    FILE is plain text or Markdown, or - for standard input. The key is a player's or the master's.

    \b
    Examples:
      sss speak ~/challenge.md --key ~/anna.key
      echo "Never!" | sss speak - --key ~/boris.key --reply anna-1798531200000
    """
    from ..client.post import make_speech
    from ..store.files import read_key

    words = words_of(context, file)
    catch_up(context)
    speech = make_speech(context.campaign, read_key(Path(key_file)), words, context.now(), reply)
    send_parcel(context, speech, as_line)
