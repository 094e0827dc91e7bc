"""Prints what players have written to the master."""

import textwrap
from pathlib import Path
from typing import Any

import click

from ..kernel.problems import refusal
from .common import Context


def print_petitions(context: Context, key_file: str | None, host_key_file: str | None) -> None:
    from ..host.syncing.run import refresh

    if context.in_ci:
        raise refusal("secret_in_ci")
    with context.campaign.git.exclusive():
        context.campaign = refresh(context.campaign)
    entry = context.campaign.started()
    petitions = _by_master(context, key_file) if key_file else _by_host(context, host_key_file)
    for petition in petitions:
        player = petition["player"]
        context.tell(
            "cli.amend.petition", name=entry["seats"][player]["name"], player=player, step=petition["step"]
        )
        click.echo(textwrap.indent(petition["text"], "  "))
        if petition["answer"]:
            context.tell("cli.amend.answered", answer=petition["answer"])
        click.echo()
    context.tell("cli.amend.next_petitions" if petitions else "cli.amend.no_petitions")


def _by_master(context: Context, key_file: str) -> list[dict[str, Any]]:
    from ..client.master import Master
    from ..store.files import read_key
    from ..store.master import master_report

    master = Master(context.campaign, read_key(Path(key_file)))
    petitions = master_report(context.campaign, master.key)["petitions"]
    return [{**petition, "step": petition["step"][context.lang]} for petition in petitions]


def _by_host(context: Context, host_key_file: str | None) -> list[dict[str, Any]]:
    from ..host.voice import narrator_at
    from ..store.sealed import SealedRecord
    from ..words.narrator import capitalised

    record = SealedRecord(context.campaign, context.host_key(host_key_file))
    latest = record.timeline.latest
    say, petitions = (
        narrator_at(latest, context.lang),
        record.past.hidden(latest["number"]).get("petitions", ()),
    )
    return [{**petition, "step": capitalised(say.say(petition["step"]))} for petition in petitions]
