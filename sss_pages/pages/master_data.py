"""Writes `desk/master.json`: the public facts that a master's desk needs beside `campaign.json`."""

import json
import shutil
from pathlib import Path
from typing import Any

from ..sealing.card import Card
from ..store import commands
from ..store.applicants import applicants
from ..store.campaign import Campaign
from ..store.master import master_of

_MOST_COMMANDS = 100


def write_master_data(campaign: Campaign, desk: Path) -> None:
    timeline = campaign.timeline()
    data = {
        "format": 1,
        "master": master_of(campaign),
        "after": commands.seen_by_now(timeline),
        "applicants": [_card(card) for card in applicants(campaign)],
        "enrolled": [] if timeline.length else [_card(card) for card in campaign.cards().values()],
        "commands": _commands(campaign, desk),
    }
    (desk / "master.json").write_text(json.dumps(data, ensure_ascii=False), encoding="utf-8")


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
