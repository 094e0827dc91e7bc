"""Writes `desk/master.json`: the public facts that a master's desk needs beside `campaign.json`."""

from contextlib import suppress
from dataclasses import asdict
from typing import Any

from ..kernel.problems import Refused
from ..record.entries import Entry, as_json
from ..sealing.card import Card
from ..store import commands
from ..store.applicants import applicants
from ..store.campaign import Campaign
from ..store.layout import MASTER_REPORT, entry_folder
from ..store.master import master_of
from .output import Output

_MOST_COMMANDS = 100
_BEFORE_THE_START: dict[str, Any] = {"seats": {}, "report": None, "edited_rules": None}


def settled_master_data(campaign: Campaign, output: Output) -> dict[str, Any]:
    timeline = campaign.timeline()
    return {
        "format": 1,
        "master": master_of(campaign),
        "entry": timeline.length - 1,
        "least_seats": campaign.ruleset().seats_allowed()[0],
        "revealed": campaign.is_revealed(),
        **(_playing(campaign, timeline.latest, output) if timeline.length else _BEFORE_THE_START),
        "after": commands.seen_by_now(timeline),
        "enrolled": [] if timeline.length else [_card(card) for card in campaign.cards().values()],
    }


def write_master_data(campaign: Campaign, settled: dict[str, Any], output: Output) -> None:
    cards = [_card(card) for card in applicants(campaign)]
    news = {"applicants": cards, "commands": _commands(campaign, output)}
    output.write("desk/master.json", as_json(settled | news))


def _playing(campaign: Campaign, latest: Entry, output: Output) -> dict[str, Any]:
    from ..store.edited import rules_inputs, written_rules  # The news does without it.

    report, edited = None, None
    if MASTER_REPORT in latest["files"]:
        report = f"master-{latest['number']}.age"
        output.copy(f"desk/{report}", campaign.root / entry_folder(latest["number"]) / MASTER_REPORT)
    with suppress(Refused):
        written = written_rules(campaign)
        edited = asdict(written) if rules_inputs(written).items() - latest["inputs"].items() else None
    seats = {
        player: {"bot": seat["bot"], "by_master": "by_master" in seat, "misses": seat["misses"]}
        for player, seat in latest["seats"].items()
    }
    return {"seats": seats, "report": report, "edited_rules": edited}


def _card(card: Card) -> dict[str, str]:
    return {"id": card.id, "name": card.name, "login": card.login, "age": card.age, "card": card.text()}


def _commands(campaign: Campaign, output: Output) -> list[dict[str, Any]]:
    """Newest first."""
    listed = []
    for command in commands.held(campaign, commands.serials(campaign)[::-1][:_MOST_COMMANDS]):
        outcome, address = campaign.root / commands.outcome_path(command.serial), None
        if outcome.is_file():
            address = f"outcomes/{outcome.name}"
            output.write(f"desk/{address}", outcome.read_bytes())
        listed.append(
            {"serial": command.serial, "act": command.act, "preview": command.is_preview, "outcome": address}
        )
    return listed
