"""Publishes the host key of a finished campaign, and with it the secret history."""

import json

from ..kernel.problems import refusal
from ..kernel.text import LANGUAGES, merge_names
from ..sealing.boxes import open_box
from ..sealing.keys import Key, Undecryptable
from ..store.campaign import REVEALED, REVEALED_KEY, Campaign
from ..store.formats import RECORD_FORMAT, Report, Secrets
from .table import Table, open_table


def check_revealable(campaign: Campaign) -> None:
    if campaign.started()["next"] is not None:
        raise refusal("not_over")


def reveal(campaign: Campaign, key: Key) -> bool:
    """False if it was revealed already."""
    with campaign.git.exclusive():
        latest = open_table(campaign, key)
        check_revealable(campaign)
        if campaign.is_revealed():
            return False
        files: dict[str, bytes | None] = {
            f"{REVEALED}/{number:04}.json": json.dumps(
                _secrets(latest.at(number)), ensure_ascii=False
            ).encode()
            for number in campaign.numbers()
        }
        notice = "# sss-pages key, format 1. Published on purpose: this campaign is over."
        files[REVEALED_KEY] = f"{notice}\n{key.secret}\n".encode()
        campaign.git.commit(files, "Reveal the secret history")
        return True


def _secrets(table: Table) -> Secrets:
    game = table.game()
    reports: dict[str, Report] = {}
    for player in table.entry["seats"]:
        path = table.campaign.report_file(table.entry["number"], player)
        try:
            reports[player] = open_box(path.read_bytes(), table.keys)
        except (FileNotFoundError, Undecryptable):
            raise refusal("damaged_file", file=path) from None
    return {
        "format": RECORD_FORMAT,
        "round": table.entry["round"],
        "events": table.vault["events"],
        "names": merge_names(*(game.ruleset.briefing(game.view(player))["names"] for player in reports)),
        "fates": {
            lang: {
                player: fates
                for player, report in reports.items()
                if (fates := report["pages"][lang]["fates"])
            }
            for lang in LANGUAGES
        },
    }
