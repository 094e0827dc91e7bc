"""The letters between rounds, as `sss report` prints them."""

import json
from collections.abc import Callable, Sequence
from dataclasses import asdict
from datetime import datetime
from typing import TYPE_CHECKING

from ..words.narrator import Narrator
from .common import Context
from .letter_offers import describe_offer

if TYPE_CHECKING:
    from ..client.letterbox import Letter
    from ..client.player import Player
    from .blocks import Printer

# By the kind of attachment: its lines. What it holds is another player's, and unchecked.
DESCRIBERS: "dict[str, Callable[[Letter, Player, Narrator], list[str]]]" = {
    "exchange": describe_offer,
    "treaty": describe_offer,
}


def report_letters(context: Context, player: "Player", round_number: int | None, as_json: bool) -> None:
    from ..client.letterbox import Letterbox
    from .blocks import Printer

    letters = Letterbox(player).letters(
        None if round_number is None else range(round_number, round_number + 1)
    )
    if as_json:
        context.print_json({"post": list(map(asdict, letters))})
    elif letters:
        print_letters(Printer(), letters, player, context.say)
    else:
        context.tell("report.post.none")


def print_letters(printer: "Printer", letters: Sequence["Letter"], player: "Player", say: Narrator) -> None:
    seats, schedule = player.entry["seats"], player.campaign.settings.schedule
    for letter in letters:
        is_own = letter.sender == player.id
        printer.heading(
            say(
                "report.post.sent" if is_own else "report.post.received",
                name=seats[letter.sender]["name"],
                others=[seats[to]["name"] for to in letter.to if to != player.id],
                time=schedule.local(datetime.fromisoformat(letter.time)),
            )
        )
        printer.line(say("report.post.id", id=letter.id, reply_to=letter.reply_to), 2, "dim")
        for line in filter(None, [letter.text, *_attachment(letter, player, say)]):
            printer.line(line, 2)
        if is_own and (names := [seats[to]["name"] for to in letter.locked_out if not seats[to]["bot"]]):
            printer.line(say("report.post.locked_out", names=names), 2, "red")


def _attachment(letter: "Letter", player: "Player", say: Narrator) -> list[str]:
    if letter.attachment is None:
        return []
    if describe := DESCRIBERS.get(letter.attachment["kind"]):
        return describe(letter, player, say)
    return [say("report.post.attachment", data=json.dumps(letter.attachment))]
