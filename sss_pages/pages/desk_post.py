"""Writes `desk/post/`: the letters and the hall as the desk reads them. See templates/desk/post.d.ts.

Every desk fetches every letter, so that no server's log can tell whose is whose. They come in bundles that
are named by their content: a desk tries each bundle once, and new letters change only the last.
"""

from dataclasses import asdict
from datetime import datetime, time, timedelta
from typing import TYPE_CHECKING, Any

from ..record.entries import as_json, sha256
from ..sealing.envelope import MAX_ENVELOPE_BYTES
from ..store.campaign import Campaign
from ..store.files import read_bytes
from ..store.post import KeyHistory, count_of_day, post_paths, read_post
from .output import Output

if TYPE_CHECKING:
    from .source import Source

_BUNDLE = 25
_TALK = ("letter", "speech")


def settled_post(campaign: Campaign, source: "Source", output: Output) -> dict[str, Any] | None:
    """Writes all but the letters. None while enrolling."""
    history, settings = source.history, campaign.settings
    if history.latest is None:
        return None
    used = _used_envelopes(campaign, source)
    index = {
        "format": 1,
        "hall": _bundles([asdict(speech) for speech in source.speeches], output),
        "orders": {player: _written(sent, output) for player, sent in used.items()},
        "times": {
            number: history.headings[number]["time"]
            for played in history.rounds
            for number in played.steps
            if number
        },
        "keys": {
            sender: [{"entry": entry, **keys} for entry, keys in changes]
            for sender, changes in KeyHistory(history.amendments).changes.items()
        },
        "bots": [player for player, seat in history.current["seats"].items() if seat["bot"]],
        "per_day": {"letter": settings.letters_per_day, "speech": settings.speeches_per_day},
    }
    return {"index": index, "players": list(history.seats), "speeches": len(source.speeches)}


def write_letters(
    campaign: Campaign, now: datetime, settled: dict[str, Any], output: Output
) -> dict[str, Any]:
    """With the index. Returns what `campaign.json` says of the post."""
    letters = [posted.fields() for posted in read_post(campaign.root, "letter")]
    zone = campaign.settings.schedule.zone
    today = now.astimezone(zone).date()
    recent = [path for kind in _TALK for path in post_paths(campaign.root, kind, today)]
    index = settled["index"] | {
        "letters": _bundles(letters, output),
        "today": {
            kind: {player: count_of_day(recent, kind, player, today) for player in settled["players"]}
            for kind in _TALK
        },
        "tomorrow": datetime.combine(today + timedelta(days=1), time(), zone).isoformat(),
    }
    return {"index": _written(index, output), "letters": len(letters), "speeches": settled["speeches"]}


def _bundles(items: list[dict[str, Any]], output: Output) -> list[str]:
    return [_written(items[start : start + _BUNDLE], output) for start in range(0, len(items), _BUNDLE)]


def _written(data: object, output: Output) -> str:
    content = as_json(data)
    name = f"post/{sha256(content)[:20]}.json"
    output.write(f"desk/{name}", content)
    return name


def _used_envelopes(campaign: Campaign, source: "Source") -> dict[str, dict[int, str]]:
    """By player and entry, so that each can read again the letters that went with their orders."""
    used: dict[str, dict[int, str]] = {}
    for heading in source.history.headings:
        for use in heading["envelopes"]:
            if use["status"] == "used" and (file := campaign.root / use["path"]).is_file():
                raw = b"" if file.is_symlink() else read_bytes(file, MAX_ENVELOPE_BYTES)
                used.setdefault(use["player"], {})[heading["number"]] = raw.decode(errors="replace")
    return used
