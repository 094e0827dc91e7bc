"""What the commands share that a master may give with their own key, in place of the host's."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ..kernel.problems import refusal
from .common import Context, F

if TYPE_CHECKING:
    from ..client.master import Master
    from ..record.commands import Amendment
    from ..record.entries import PublicKeys
    from ..sealing.card import Card
    from ..sealing.command import Request
    from ..sealing.keys import Key


master_key_option = click.option(
    "--key", "key_file", metavar="FILE", help="The master's key file: send a signed command."
)


def master_options(function: F) -> F:
    line = click.option("--line", is_flag=True, help="Print the command as one line, and commit nothing.")
    return master_key_option(line(function))


@dataclass(frozen=True)
class Sender:
    context: Context
    master: "Master"
    as_line: bool

    def send(self, request: "Request", *, preview: bool = False) -> None:
        from ..client.submit import deliver_pile
        from ..sealing.line import line_of
        from .syncing import finish

        context = self.context
        line = line_of(self.master.seal(request, context.now(), preview=preview))
        if self.as_line:
            click.echo(line)
            context.hint("master.line")
            return
        outcome = deliver_pile(context.campaign, line, context.now)
        if any(problem.code == "remote_refused_push" for problem in outcome.problems):
            context.hint("master.cannot_push")
        finish(context, outcome)
        if not outcome.verdicts[0].accepted:
            raise refusal("submit_envelope", why=outcome.verdicts[0].lines[0])
        context.tell("master.sent", preview=preview)

    def send_start(self, luggage: Mapping[str, object]) -> None:
        from ..sealing.command import Request
        from ..store.edited import commit_edits

        campaign = self.context.campaign
        if campaign.numbers():
            raise refusal("already_started")
        if not self.as_line:
            commit_edits(campaign)
        self.send(Request({"name": "start", "players": list(campaign.cards()), **luggage}))

    def send_amendment(
        self, amendment: "Amendment", reason: str, card: "Card | None" = None, *, preview: bool = False
    ) -> None:
        from ..host.resolving.commanding.reading import request_for
        from ..record.commands import with_seat_ids

        # A mistyped name need not wait for the host.
        amendment = with_seat_ids(amendment, self.context.campaign.started()["seats"])
        self.send(request_for(replace(amendment, reason=reason), card), preview=preview)


def sender(context: Context, key_file: str | None, as_line: bool) -> Sender | None:
    """None if the host key is to be used. It fetches first, or the command might be stale."""
    from ..client.master import Master
    from ..host.syncing.run import refresh
    from ..store.files import read_key

    if key_file is None:
        if as_line:
            raise click.MissingParameter(param_hint="'--key'", param_type="option")
        return None
    key = read_key(Path(key_file))
    context.campaign = refresh(context.campaign)
    return Sender(context, Master(context.campaign, key), as_line)


def new_master_keys(context: Context, arguments: Sequence[str]) -> "PublicKeys":
    """From a key file, which is made if it is new; or the two public keys, for the Amend workflow."""
    from ..sealing.keys import is_recipient
    from ..store.files import key_at
    from ..store.writing import public_keys

    if len(arguments) == 2 or context.in_ci:
        if not (is_recipient(arguments[0]) and re.fullmatch("[A-Za-z0-9+/]{43}=", arguments[-1])):
            raise refusal("not_public_keys")
        return {"age": arguments[0], "sign": arguments[1]}
    key, is_new = key_at(Path(arguments[0]), context.campaign.root)
    if is_new:
        context.hint("master.new_key", file=arguments[0])
    return public_keys(key)


def give_first_master(context: Context, host_key: "Key", arguments: Sequence[str]) -> None:
    """Before the start there is no record to amend."""
    from ..host.founding.master import name_master
    from .syncing import run_synced

    context.campaign.require_host(host_key)
    keys = new_master_keys(context, arguments)
    run_synced(context, lambda campaign, _: name_master(campaign, keys))
    context.tell("master.key_set")


def explain_lost_master_key(context: Context, arguments: Sequence[str]) -> None:
    """In a blind campaign only CI has the host key, so only its Amend workflow can name a new master."""
    from ..store.master import is_blind

    if is_blind(context.campaign):
        raise refusal("master_key_by_workflow", **new_master_keys(context, arguments))
