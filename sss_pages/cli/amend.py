import textwrap
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from ..kernel.problems import Refused, excerpt, refusal
from ..kernel.source import decode
from .commanding import explain_lost_master_key, give_first_master, master_options, new_master_keys, sender
from .common import Context, command, host_key_option
from .petitions import print_petitions

if TYPE_CHECKING:
    from ..record.commands import Amendment
    from ..record.entries import Entry, PublicKeys
    from ..record.preview import Preview
    from ..sealing.card import Card
    from ..sealing.keys import Key
    from ..store.campaign import Campaign

# Act -> the least and most arguments.
_ACTS = {
    "tell": (1, 5000),
    "give": (2, 100),
    "take": (2, 100),
    "roll": (1, 3),
    "event": (1, 5),
    "petitions": (0, 0),
    "reopen": (0, 0),
    "join": (1, 1),
    "join-bot": (1, 2),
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
_NEED_NO_REASON = ("tell", "give", "take", "roll", "event", "petitions", "reopen", "join", "join-bot", "show")
# Option -> the acts that take it.
_OPTIONS = {
    "to": ("tell",),
    "land": ("give", "take", "join", "join-bot"),
    "public": ("give", "take", "event"),
    "mine": ("join", "seat"),
}


@dataclass(frozen=True)
class _Typed:
    name: str
    arguments: Sequence[str]
    to: str | None
    land: str | None
    public: bool
    mine: bool
    dry_run: bool


@command
@click.argument("name", metavar="ACT", type=click.Choice(list(_ACTS), case_sensitive=False))
@click.argument("arguments", nargs=-1)
@click.option("--reason", metavar="TEXT", help="Why; the chronicle publishes it.")
@click.option("--to", metavar="PLAYER", help="Tell only this player.")
@click.option("--land", metavar="PLACE", help="Where to give or take, or to seat a latecomer.")
@click.option("--public", is_flag=True, help="Let the chronicle name what the game would keep secret.")
@click.option("--mine", is_flag=True, help="The master plays this seat; a bot stands in when no orders come.")
@click.option("--dry-run", is_flag=True, help="Print before and after, and change nothing.")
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
    **options: Any,
) -> None:
    """Make an act of the master's: a new entry in the record.

    \b
      tell TEXT [--to PLAYER] a post in the chronicle, or a secret; "-" reads standard input
      give, take PLAYER WHAT  in the game's words: "5 gold, 2 infantry"
      roll DICE               a public roll, such as 2d6+1
      event NAME              choose the next random event
      petitions               print what players have written to the master
      reopen                  take the last step back
      join CARD               seat a latecomer
      join-bot NAME [TEMPER]  add a house that a bot plays

    These need a --reason:

    \b
      pause, resume           stop the clock; start it again
      deadline WHEN           "Friday 20:00" or "5 January" in the campaign's zone, or "+2 days"
      seat PLAYER CARD        hand the seat to the newcomer whose card this is
      bot PLAYER [TEMPER]     hand the seat to a bot
      key PLAYER CARD         replace a lost key with the one on a new card
      host-key FILE           replace the host key with a new one, written to FILE
      master-key FILE         give the campaign a master's key, or a new one, written to FILE
      set-aside PLAYER        void the orders that make the engine fail
      hide SPEECH             hide a speech of the hall; give its id, or its link on the site
      hide picture/ID         take down a player's arms or portrait; `picture/` alone lists them
      show [PATH]             print the secret state; this changes nothing
      correct PATH=VALUE...   set values in the state; += and -= add and subtract
      rules                   adopt the edited map.yaml and rules.yaml
      replay                  play the last step again, with the same dice
      end [WINNER...]         end the campaign

    \b
    Examples:
      sss amend give anna "5 gold, 2 infantry" --dry-run
      sss amend pause --reason "New Year holidays"
      sss amend key anna ~/anna-card.yaml --reason "Anna lost her phone"
      sss amend correct lands.3.approval=2 --reason "The siege was counted twice"
    """
    typed = _Typed(name, arguments, **options)
    if not _ACTS[name][0] <= len(arguments) <= _ACTS[name][1] or any(
        options[option] not in (None, False) and name not in acts for option, acts in _OPTIONS.items()
    ):
        raise click.UsageError(context.say("cli.amend.arguments", act=name))
    if reason is None and name not in _NEED_NO_REASON and not typed.dry_run:
        raise click.UsageError(context.say("cli.amend.no_reason"))
    if name == "petitions":
        print_petitions(context, key_file, host_key_file)
        return
    if by := sender(context, key_file, line):
        if name in ("show", "host-key"):
            raise refusal("command_needs_host_key")
        card = _card_for(context, typed)
        by.send_amendment(_amendment(context, typed, card, None), reason or "", card, preview=typed.dry_run)
        return
    if name == "master-key" and not context.optional_host_key(host_key_file):
        explain_lost_master_key(context, arguments)
    key = context.host_key(host_key_file)
    if name == "show":
        _show(context, key, "".join(arguments))
    elif typed.dry_run:
        _try(context, key, typed, reason or "")
    elif name == "master-key" and not context.campaign.numbers():
        give_first_master(context, key, arguments)
    else:
        _make(context, key, typed, reason or "")


def _try(context: Context, key: "Key", typed: _Typed, reason: str) -> None:
    from ..host.amend import try_amendment
    from ..host.syncing.run import refresh
    from ..sealing.keys import Key

    with context.campaign.git.exclusive():
        campaign = context.campaign = refresh(context.campaign)
    card, new_host = _card_for(context, typed), Key.generate() if typed.name == "host-key" else None
    asked, public_only = _amendment(context, typed, card, new_host), _hides_secrets(context)
    with _without_secret_causes(context):
        shown = try_amendment(
            campaign, key, context.now(), asked, reason, card=card, new_host=new_host, public_only=public_only
        )
    _print_changes(context, shown)
    context.tell("cli.amend.dry_run")


def _make(context: Context, key: "Key", typed: _Typed, reason: str) -> None:
    from ..host.amend import amend, what_changed
    from .standing import print_status
    from .syncing import run_synced

    name, card, entry = typed.name, _card_for(context, typed), None
    new_host = _new_host_key(context, Path(typed.arguments[0]), key) if name == "host-key" else None
    if new_host or name != "host-key":
        asked = _amendment(context, typed, card, new_host)

        def job(campaign: "Campaign", now: datetime) -> "tuple[Entry, Preview] | None":
            with _without_secret_causes(context):
                made = amend(campaign, key, now, asked, reason, card=card, new_host=new_host)
            public_only = _hides_secrets(context)
            return made and (made, what_changed(campaign, new_host or key, made, public_only=public_only))

        if done := run_synced(context, job):
            entry = done[0]
            _print_changes(context, done[1])
    if entry:
        context.tell("cli.amend.done", number=entry["number"])
    else:
        context.tell("cli.amend.done_before", again=name in ("give", "take", "reopen"))
    print_status(context, context.campaign.status(context.now()))
    context.tell(
        "cli.amend.next_host_key" if name == "host-key" else "cli.amend.next", file="".join(typed.arguments)
    )


def _hides_secrets(context: Context) -> bool:
    from ..store.master import is_blind

    return context.in_ci or is_blind(context.campaign)


@contextmanager
def _without_secret_causes(context: Context) -> Iterator[None]:
    try:
        yield
    except Refused as failure:
        for problem in failure.problems if context.in_ci else ():
            problem.args.pop("cause", None)
        raise


def _print_changes(context: Context, shown: "Preview") -> None:
    from ..record.preview import in_lines

    for line in in_lines(shown):
        # A CI runner obeys a line of its log that begins with "::".
        click.echo(textwrap.indent(line[context.lang], "| " if context.in_ci else "  "))


def _amendment(context: Context, typed: _Typed, card: "Card | None", new_host: "Key | None") -> "Amendment":
    from ..host import amend
    from ..record import commands
    from ..record.corrections import read_correction

    campaign, name, arguments, land = context.campaign, typed.name, typed.arguments, typed.land or ""
    words = " ".join(arguments)
    if new_host:
        return amend.replace_host_key(new_host)
    if card:
        deputy = campaign.ruleset().tempers[0] if typed.mine else ""
        if name == "key":
            return amend.replace_key(arguments[0], card)
        return (
            amend.join(card, land, deputy)
            if name == "join"
            else amend.hand_to_player(arguments[0], card, deputy)
        )
    if name in ("give", "take"):
        gift = commands.Give if name == "give" else commands.Take
        return gift(player=arguments[0], what=" ".join(arguments[1:]), place=land, publicly=typed.public)
    if name == "tell":
        told = decode(context.stdin) if words == "-" else words
        return (
            commands.Tell(text=told) if typed.to is None else commands.TellSecret(player=typed.to, text=told)
        )
    amendments: dict[str, Callable[[], Amendment]] = {
        "roll": lambda: commands.Roll(dice=words),
        "event": lambda: commands.NameEvent(event=words, publicly=typed.public),
        "reopen": commands.Reopen,
        "join-bot": lambda: amend.join_bot(campaign, arguments[0], "".join(arguments[1:]), land),
        "pause": commands.Pause,
        "resume": commands.Resume,
        "deadline": lambda: amend.move_deadline(campaign.settings.schedule.moment(words, context.now())),
        "bot": lambda: amend.hand_to_bot(campaign, *arguments),
        "master-key": lambda: commands.ReplaceMasterKey(keys=_master_keys(context, typed)),
        "set-aside": lambda: commands.SetAside(player=arguments[0]),
        "hide": lambda: commands.HideSpeech(speech=arguments[0].rpartition("#")[2].strip()),
        "correct": lambda: read_correction(arguments),
        "rules": lambda: amend.change_rules(campaign, typed.dry_run),
        "replay": commands.Replay,
        "end": lambda: commands.End(winners=list(arguments)),
    }
    return amendments[name]()


def _master_keys(context: Context, typed: _Typed) -> "PublicKeys":
    """A dry run writes no key file."""
    from ..sealing.keys import Key
    from ..store.writing import public_keys

    return public_keys(Key.generate()) if typed.dry_run else new_master_keys(context, typed.arguments)


def _card_for(context: Context, typed: _Typed) -> "Card | None":
    """A file, or the name on a card that waits for the master."""
    from ..kernel.grammar import fold
    from ..store.applicants import applicants

    if typed.name not in ("seat", "key", "join"):
        return None
    said = typed.arguments[-1]
    waiting = [] if Path(said).is_file() else applicants(context.campaign)
    found = [card for card in waiting if fold(said) in (fold(card.id), fold(card.name), card.age[-6:])]
    if len(found) > 1:
        cards = [f"{card.name} ({card.id}, {card.age[-6:]})" for card in found]
        raise refusal("which_card", typed=excerpt(said), cards=cards)
    return found[0] if found else _card(said)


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
