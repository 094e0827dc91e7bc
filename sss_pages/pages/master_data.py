"""Writes `desk/master.json`: the public facts that a master's desk needs beside `campaign.json`."""

import json
import shutil
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any

from ..kernel.problems import Refused
from ..record.entries import Entry
from ..sealing.card import Card
from ..store import commands
from ..store.applicants import applicants
from ..store.campaign import Campaign
from ..store.edited import rules_inputs, written_rules
from ..store.layout import MASTER_REPORT, entry_folder
from ..store.master import master_of

_MOST_COMMANDS = 100
_BEFORE_THE_START: dict[str, Any] = {"seats": {}, "report": None, "edited_rules": None}


def write_master_data(campaign: Campaign, desk: Path) -> None:
    timeline = campaign.timeline()
    data = {
        "format": 1,
        "master": master_of(campaign),
        "entry": timeline.length - 1,
        "least_seats": campaign.ruleset().seats_allowed()[0],
        "revealed": campaign.is_revealed(),
        **(_playing(campaign, timeline.latest, desk) if timeline.length else _BEFORE_THE_START),
        "after": commands.seen_by_now(timeline),
        "applicants": [_card(card) for card in applicants(campaign)],
        "enrolled": [] if timeline.length else [_card(card) for card in campaign.cards().values()],
        "commands": _commands(campaign, desk),
    }
    (desk / "master.json").write_text(json.dumps(data, ensure_ascii=False), encoding="utf-8")


def _playing(campaign: Campaign, latest: Entry, desk: Path) -> dict[str, Any]:
    report, edited = None, None
    if MASTER_REPORT in latest["files"]:
        report = f"master-{latest['number']}.age"
        shutil.copyfile(campaign.root / entry_folder(latest["number"]) / MASTER_REPORT, desk / report)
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


def _commands(campaign: Campaign, desk: Path) -> list[dict[str, Any]]:
    """Newest first."""
    listed = []
    for command in commands.held(campaign, commands.serials(campaign)[::-1][:_MOST_COMMANDS]):
        outcome, address = campaign.root / commands.outcome_path(command.serial), None
        if outcome.is_file():
            address = f"outcomes/{outcome.name}"
            (desk / "outcomes").mkdir(exist_ok=True)
            shutil.copyfile(outcome, desk / address)
        listed.append(
            {"serial": command.serial, "act": command.act, "preview": command.is_preview, "outcome": address}
        )
    return listed
