"""Writes `desk/post/`: the letters and the hall as the desk reads them. See templates/desk/post.d.ts.

Every desk fetches every letter, so that no server's log can tell whose is whose. They come in bundles that
are named by their content: a desk tries each bundle once, and new letters change only the last.
"""

import json
from dataclasses import asdict
from datetime import datetime, time, timedelta
from pathlib import Path
from typing import Any

from ..record.entries import sha256
from ..sealing.envelope import MAX_ENVELOPE_BYTES
from ..store.campaign import Campaign
from ..store.files import read_bytes
from ..store.post import KeyHistory, count_of_day, post_paths, read_post
from .source import Source

_BUNDLE = 25
_TALK = ("letter", "speech")


def write_post(campaign: Campaign, source: Source, desk: Path) -> dict[str, Any] | None:
    """Returns what `campaign.json` says of it; None while enrolling."""
    history, settings = source.history, campaign.settings
    if history.latest is None:
        return None
    (desk / "post").mkdir()

    def write(data: object) -> str:
        content = json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()
        name = f"post/{sha256(content)[:20]}.json"
        (desk / name).write_bytes(content)
        return name

    def bundles(items: list[dict[str, Any]]) -> list[str]:
        return [write(items[start : start + _BUNDLE]) for start in range(0, len(items), _BUNDLE)]

    letters = [posted.fields() for posted in read_post(campaign.root, "letter")]
    today = source.now.astimezone(source.zone).date()
    recent = [path for kind in _TALK for path in post_paths(campaign.root, kind, today)]
    index = {
        "format": 1,
        "letters": bundles(letters),
        "hall": bundles([asdict(speech) for speech in source.speeches]),
        "orders": {player: write(sent) for player, sent in _used_envelopes(campaign, source).items()},
        "times": {
            number: source.times[number] for played in history.rounds for number in played.steps if number
        },
        "keys": {
            sender: [{"entry": entry, **keys} for entry, keys in changes]
            for sender, changes in KeyHistory(source.amendments).changes.items()
        },
        "bots": [player for player, seat in history.current["seats"].items() if seat["bot"]],
        "per_day": {"letter": settings.letters_per_day, "speech": settings.speeches_per_day},
        "today": {
            kind: {player: count_of_day(recent, kind, player, today) for player in history.seats}
            for kind in _TALK
        },
        "tomorrow": datetime.combine(today + timedelta(days=1), time(), source.zone).isoformat(),
    }
    return {"index": write(index), "letters": len(letters), "speeches": len(source.speeches)}


def _used_envelopes(campaign: Campaign, source: Source) -> dict[str, dict[int, str]]:
    """By player and entry, so that each can read again the letters that went with their orders."""
    used: dict[str, dict[int, str]] = {}
    for heading in source.history.headings:
        for use in heading.envelopes:
            if use["status"] == "used" and (file := campaign.root / use["path"]).is_file():
                raw = b"" if file.is_symlink() else read_bytes(file, MAX_ENVELOPE_BYTES)
                used.setdefault(use["player"], {})[heading.number] = raw.decode(errors="replace")
    return used
