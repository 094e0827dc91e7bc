from pathlib import Path
from typing import TYPE_CHECKING

import click

from ..kernel.problems import excerpt, refusal
from .commanding import master_options, sender
from .common import Context, command

if TYPE_CHECKING:
    from ..client.master import Master

_SHOWN = 10


@command
@click.argument("act", required=False, type=click.Choice(["approve", "refuse", "play"], case_sensitive=False))
@click.argument("card", required=False)
@master_options
def main(context: Context, act: str | None, card: str | None, key_file: str | None, line: bool) -> None:
    """With the master's own key: see the waiting cards and what came of your commands.

    \b
      approve CARD, refuse CARD   a waiting player's id or name, or a file with their card
      play                        play the open step now

    `sss start`, `amend`, `upgrade` and `reveal` take the same --key. A command is signed and sealed, and is
    carried out by the next `sss resolve`, wherever the host key is.

    \b
    Examples:
      sss master --key ../winter-war-master.key
      sss master approve anna --key ../winter-war-master.key
    """
    from ..sealing.command import Request

    if key_file is None or (card is None and act in ("approve", "refuse")):
        raise click.MissingParameter(param_hint="'CARD'" if key_file else "'--key'", param_type="")
    if act is None and context.in_ci:
        raise refusal("secret_in_ci")
    by = sender(context, key_file, line)
    assert by
    if act is None:
        _show(context, by.master)
    else:
        by.send(Request({"name": act}, _card(context, card) if card else ""))


def _card(context: Context, typed: str) -> str:
    from ..host.resolving.commanding.reading import card_in
    from ..kernel.grammar import fold
    from ..sealing.command import Request
    from ..store.applicants import applicants
    from ..store.files import read_text

    campaign = context.campaign
    known = [*applicants(campaign), *([] if campaign.numbers() else campaign.cards().values())]
    found = [card for card in known if fold(typed) in (card.id, fold(card.name), card.age[-6:])]
    if len(found) == 1:
        return found[0].text()
    if found or not Path(typed).is_file():
        cards = [f"{card.name} ({card.id}, {card.age[-6:]})" for card in found or known]
        raise refusal("which_card" if found else "no_such_card", typed=excerpt(typed), cards=cards)
    words = read_text(Path(typed))
    card_in(Request({}, words))
    return words


def _show(context: Context, master: "Master") -> None:
    from ..store import commands
    from ..store.applicants import applicants
    from .standing import print_status

    campaign, lang = context.campaign, context.lang
    print_status(context, campaign.status(context.now()))
    for card in applicants(campaign):
        context.tell("master.applicant", name=card.name, id=card.id, mark=card.age[-6:], login=card.login)
    waiting = {item.serial for item in commands.unanswered(campaign)}
    for item in commands.held(campaign, commands.serials(campaign)[-_SHOWN:]):
        if item.serial in waiting:
            context.tell("master.verdict.waiting", act=item.act)
        elif outcome := commands.read_outcome(campaign, item.serial, master.key):
            context.tell(f"master.verdict.{outcome['verdict']}", act=item.act)
            for said in [
                *(one[lang] for one in outcome["problems"]),
                *(one[lang] for one in outcome["told"]),
            ]:
                click.echo(f"  {said}")
