"""The files that the organiser edits, as the record names them: by a hash of their content."""

from datetime import datetime
from typing import Any

from ..kernel.map_pins import PICTURE
from ..kernel.nodes import Node
from ..record.commands import WrittenRules
from ..record.entries import SeatRecord, canonical_json, sha256
from ..record.inputs import Occasion
from ..sealing.card import Card
from .campaign import Campaign
from .files import read_versioned
from .layout import MAP, RULES, SETTINGS, card_path
from .map_picture import checked_picture, map_and_picture
from .settings import Settings


def content_hash(content: Any) -> str:
    """Of plain data, so that comments and line ends may change."""
    return sha256(canonical_json(content or {}))


def written_rules(campaign: Campaign) -> WrittenRules:
    trees = campaign.config_trees()
    tree, picture = map_and_picture(campaign, trees["map"])
    chart = _plain(tree)
    if picture:
        chart[PICTURE] = {"file": picture.name, "sha256": sha256(picture.content)}
    return WrittenRules(map=chart, rules=_plain(trees["rules"]) or {})


def rules_inputs(written: WrittenRules) -> dict[str, str]:
    return {MAP: content_hash(written.map), RULES: content_hash(written.rules)}


def card_input(card: Card) -> dict[str, str]:
    return {card_path(card.id): sha256(card.message())}


def seat_of(card: Card) -> SeatRecord:
    return {
        "name": card.name,
        "keys": {"age": card.age, "sign": card.sign},
        "login": card.login,
        "portrait": card.portrait,
        "bot": "",
        "misses": 0,
        "streak": 0,
    }


def settings_hash(campaign: Campaign) -> str:
    return content_hash(read_versioned(campaign.root / SETTINGS).plain())


def occasion_under(settings: Settings, digest: str, now: datetime) -> Occasion:
    """With an empty inbox. The record keeps whole seconds, so the deadline is reckoned from those."""
    now, schedule = now.replace(microsecond=0), settings.schedule
    return Occasion(
        now,
        schedule.deadline(now),
        schedule.local,
        settings.bot_after_misses,
        {SETTINGS: digest},
        review=settings.review,
    )


def files_as_they_are(campaign: Campaign, *paths: str) -> dict[str, bytes | None]:
    """Those that exist, to be committed."""
    files = {path: campaign.root / path for path in paths}
    return {path: file.read_bytes() for path, file in files.items() if file.is_file()}


def commit_edits(campaign: Campaign) -> None:
    """Checks the organiser's files and commits them, ahead of the entry that will name them."""
    campaign.edited_ruleset()
    pictures = [picture.path] if (picture := checked_picture(campaign)) else []
    campaign.git.commit(files_as_they_are(campaign, SETTINGS, MAP, RULES, *pictures), "Edit the campaign")


def _plain(tree: Node | None) -> Any:
    return tree and tree.plain()
