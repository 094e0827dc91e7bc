from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from ..kernel.problems import Refused, excerpt, refusal
from .commanding import explain_lost_master_key, give_first_master, master_options, new_master_keys, sender
from .common import Context, command, host_key_option

if TYPE_CHECKING:
    from ..record.commands import Amendment
    from ..sealing.card import Card
    from ..sealing.keys import Key

# Act -> the least and most arguments.
_ACTS = {
    "pause": (0, 0),
    "resume": (0, 0),
    "deadline": (1, 8),
    "seat": (2, 2),
    "bot": (1, 2),
    "key": (2, 2),
    "host-key": (1, 1),
    "master-key": (1, 2),
    "set-aside": (1, 1),
    "hide": (1, 1),
    "show": (0, 1),
    "correct": (1, 100),
    "rules": (0, 0),
    "replay": (0, 0),
    "end": (0, 100),
}


@command
@click.argument("name", metavar="ACT", type=click.Choice(list(_ACTS), case_sensitive=False))
@click.argument("arguments", nargs=-1)
@click.option("--reason", metavar="TEXT", help="Why; the chronicle publishes it.")
@host_key_option
@master_options
def main(
    context: Context,
    name: str,
    arguments: tuple[str, ...],
    reason: str | None,
    host_key_file: str | None,
    key_file: str | None,
    line: bool,
) -> None:
    """Make an amendment: a new entry in the record, with a reason.

    \b
      pause, resume           stop the clock; start it again
      deadline WHEN           "2027-01-05 20:00" in the campaign's zone, or "+2 days"
      seat PLAYER CARD        hand the seat to the newcomer whose card this is
      bot PLAYER [TEMPER]     hand the seat to a bot
      key PLAYER CARD         replace a lost key with the one on a new card
      host-key FILE           replace the host key with a new one, written to FILE
      master-key FILE         give the campaign a master's key, or a new one, written to FILE
      set-aside PLAYER        void the orders that make the engine fail
      hide SPEECH             hide a speech of the hall; give its id, or its link on the site
      show [PATH]             print the secret state; this changes nothing
      correct PATH=VALUE...   set values in the state
      rules                   adopt the edited map.yaml and rules.yaml
      replay                  play the last step again, with the same dice
      end [WINNER...]         end the campaign

    \b
    Examples:
      sss amend pause --reason "New Year holidays"
      sss amend key anna ~/anna-card.yaml --reason "Anna lost her phone"
      sss amend correct lands.3.approval=2 --reason "The siege was counted twice"
    """
    from ..host.amend import amend
    from .standing import print_status
    from .syncing import run_synced

    if not _ACTS[name][0] <= len(arguments) <= _ACTS[name][1]:
        raise click.UsageError(context.say("cli.amend.arguments", act=name))
    if reason is None and name != "show":
        raise click.UsageError(context.say("cli.amend.no_reason"))
    if by := sender(context, key_file, line):
        if name in ("show", "host-key"):
            raise refusal("command_needs_host_key")
        card = _card(arguments[1]) if name in ("seat", "key") else None
        by.send_amendment(_amendment(context, name, arguments, card, None), reason or "", card)
        return
    if name == "master-key" and not context.optional_host_key(host_key_file):
        explain_lost_master_key(context, arguments)
    key = context.host_key(host_key_file)
    if name == "show":
        _show(context, key, "".join(arguments))
        return
    if name == "master-key" and not context.campaign.numbers():
        give_first_master(context, key, arguments)
        return
    card = _card(arguments[1]) if name in ("seat", "key") else None
    new_host = _new_host_key(context, Path(arguments[0]), key) if name == "host-key" else None
    entry = None
    if new_host or name != "host-key":
        asked = _amendment(context, name, arguments, card, new_host)
        entry = run_synced(
            context,
            lambda campaign, now: amend(
                campaign, key, now, asked, reason or "", card=card, new_host=new_host
            ),
        )
    if entry:
        context.tell("cli.amend.done", number=entry["number"])
    else:
        context.tell("cli.amend.done_before")
    print_status(context, context.campaign.status(context.now()))
    context.tell(
        "cli.amend.next_host_key" if name == "host-key" else "cli.amend.next", file="".join(arguments)
    )


def _amendment(
    context: Context, name: str, arguments: Sequence[str], card: "Card | None", new_host: "Key | None"
) -> "Amendment":
    from ..host import amend
    from ..record import commands

    campaign = context.campaign
    if new_host:
        return amend.replace_host_key(new_host)
    if card:
        return (amend.hand_to_player if name == "seat" else amend.replace_key)(arguments[0], card)
    amendments: dict[str, Callable[[], Amendment]] = {
        "pause": commands.Pause,
        "resume": commands.Resume,
        "deadline": lambda: amend.move_deadline(campaign.settings.schedule.moment(" ".join(arguments))),
        "bot": lambda: amend.hand_to_bot(campaign, *arguments),
        "master-key": lambda: commands.ReplaceMasterKey(keys=new_master_keys(context, arguments)),
        "set-aside": lambda: commands.SetAside(player=arguments[0]),
        "hide": lambda: commands.HideSpeech(speech=arguments[0].rpartition("#")[2].strip()),
        "correct": lambda: commands.Correct(changes=_changes(arguments)),
        "rules": lambda: amend.change_rules(campaign),
        "replay": commands.Replay,
        "end": lambda: commands.End(winners=list(arguments)),
    }
    return amendments[name]()


def _card(file: str) -> "Card":
    """The card's own file, or a text with its line."""
    from ..routes.contents import read_message
    from ..sealing.card import Card
    from ..store.files import read_bytes

    try:
        raw = read_bytes(Path(file))
        cards = read_message(raw, is_public=False).cards
        return cards[0][0] if len(cards) == 1 else Card.parse(raw)
    except Refused as failure:
        raise failure.in_file(file) from None


def _new_host_key(context: Context, path: Path, old: "Key") -> "Key | None":
    """None if the campaign has that key already."""
    from ..host.syncing.run import refresh
    from ..store.files import key_at, read_key

    if context.in_ci:
        raise refusal("host_key_in_ci")
    with context.campaign.git.exclusive():
        campaign = refresh(context.campaign)
    if path.exists() and old.age != campaign.host()["age"] == read_key(path).age:
        return None
    campaign.require_host(old)
    return key_at(path, campaign.root)[0]


def _changes(arguments: Sequence[str]) -> dict[str, Any]:
    from ..kernel.nodes import parse

    changes = {}
    for argument in arguments:
        path, equals, value = argument.partition("=")
        if not equals or not path.strip():
            raise refusal("bad_change", typed=excerpt(argument))
        changes[path.strip()] = parse(value).plain()
    return changes


def _show(context: Context, key: "Key", path: str) -> None:
    from ..kernel.nodes import dump
    from ..kernel.paths import get_path
    from ..store.sealed import SealedRecord

    if context.in_ci:
        raise refusal("secret_in_ci")
    state = SealedRecord(context.campaign, key).past.hidden(context.campaign.started()["number"])["state"]
    value = get_path(state, path) if path else state
    if value is None:
        raise refusal("no_such_path", path=excerpt(path))
    click.echo(dump(value).removesuffix("...\n"), nl=False)
