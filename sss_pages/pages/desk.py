"""Writes `desk/`: the player's page, and the public files that it reads. See templates/desk/types.d.ts."""

import json
import re
import shutil
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any

from ..kernel.registry import ruleset_class
from ..kernel.text import LANGUAGES, Lang, Text, merge_names, plain_name, text
from ..orders import conditions, reading, timing, values
from ..record.entries import as_json
from ..record.private import Both
from ..store.bundled import templates_folder
from ..store.campaign import Campaign
from ..store.layout import slot_of
from ..store.master import master_of
from ..store.shares import current_shares
from ..store.unread import unread_entries
from ..words.catalogue import core_parts
from ..words.narrator import Narrator, capitalised
from .addresses import arms_address
from .desk_app import list_page_for_worker, write_manifest
from .desk_post import settled_post
from .history import History
from .master_data import settled_master_data
from .news import SettledDesk
from .output import Output
from .source import Source

_FORGE_NAMES = {"github": "GitHub", "gitea": "Gitea"}
# The parts of the desk's catalogue that it needs before any screen is asked for.
_FIRST_WORDS = ("", "face", "engine", "forecast", "text", "sending")
_SERIAL = re.compile(r"-([0-9]+)\.ya?ml$")


def write_desk(campaign: Campaign, source: Source, output: Output, maps: Mapping[Lang, str]) -> SettledDesk:
    """All but the news. `maps` are the present map as SVG; there is none while enrolling."""
    history, settings = source.history, campaign.settings
    output.once("the desks' pages", (), partial(_write_pages, campaign, output))
    for lang, drawing in maps.items():
        output.write(f"desk/map-{lang}.svg", drawing)
    return {
        "master": settled_master_data(campaign, output),
        "post": settled_post(campaign, source, output),
        "campaign": {
            "id": settings.id,
            "title": settings.title,
            "host": campaign.host()["age"],
            "most_seats": source.ruleset.seats_allowed()[-1],
            "open_enrolment": settings.enrolment == "open",
            "has_master": master_of(campaign) is not None,
            "forge": _forge(campaign),
            "chats": {
                "telegram": settings.routes.telegram and f"https://t.me/{settings.routes.telegram}",
                "vk": settings.routes.vk and f"https://vk.me/{settings.routes.vk}",
            },
            "live_desk": settings.routes.host and f"{settings.routes.host}/desk/",
            **order_file_facts(),
            **(_playing(campaign, history, output) if history.latest else _enrolling(campaign)),
        },
    }


def _write_pages(campaign: Campaign, output: Output) -> None:
    write_page(output.folder / "desk")
    write_manifest(output.folder / "desk", campaign.settings.title, campaign.settings.language)
    _copy_page("master", output.folder / "master")
    output.adopt("desk")
    output.adopt("master")


def write_page(folder: Path) -> None:
    _copy_page("desk", folder)
    _write_words(folder)
    list_page_for_worker(folder)


def _copy_page(name: str, folder: Path) -> None:
    """The scripts handle keys, so they come from the engine alone, and replace whatever was there."""
    if folder.exists():
        shutil.rmtree(folder)
    shutil.copytree(templates_folder() / name, folder, ignore=shutil.ignore_patterns("*.ts"))


def _write_words(folder: Path) -> None:
    """Whole for other pages, and in pieces, so that the desk fetches one language and no unopened screen."""
    whole: dict[Lang, dict[str, object]] = {lang: {} for lang in LANGUAGES}
    pieces: dict[str, dict[Lang, dict[str, object]]] = {}
    for lang in LANGUAGES:
        for part, entries in core_parts("desk", lang).items():
            piece = lang if part in _FIRST_WORDS else part
            pieces.setdefault(piece, {}).setdefault(lang, {}).update(entries)
            whole[lang].update(entries)
    (folder / "words.json").write_bytes(as_json(whole))
    (folder / "said").mkdir()
    for piece, words in pieces.items():
        (folder / "said" / f"{piece}.json").write_bytes(as_json(words))


def order_file_facts() -> dict[str, Any]:
    """What the kernel fixes for every game's order files."""
    return {
        "limits": {
            "orders": reading.MAX_ORDERS,
            "speech": reading.MAX_SPEECH,
            "petition": reading.MAX_PETITION,
            "letters": reading.MAX_LETTERS,
            "letter": reading.MAX_LETTER,
            "text": values.MAX_TEXT,
            "number": values.MAX_NUMBER,
            "clauses": conditions.MAX_CLAUSES,
            "ahead": timing.MAX_AHEAD,
            "away": timing.MAX_AWAY,
        },
    }


def _forge(campaign: Campaign) -> dict[str, Any] | None:
    forge = campaign.settings.forge.located(campaign.root)
    if not forge.present:
        return None
    return {
        "kind": forge.kind,
        "name": _FORGE_NAMES[forge.kind],
        "new_file": forge.new_file_link(),
        "new_issue": f"{forge.repository_link}/issues/new" if campaign.settings.routes.issues else "",
    }


def _enrolling(campaign: Campaign) -> dict[str, Any]:
    return {
        "entry": -1,
        "phase": "enrolling",
        "seats": {player: {"name": card.name, "age": card.age} for player, card in campaign.cards().items()},
        "step": None,
        "reports": [],
        "map": None,
    }


def _playing(campaign: Campaign, history: History, output: Output) -> dict[str, Any]:
    latest = history.current
    step, board = latest["next"], latest["view"]["board"]
    for path in campaign.words_files():
        output.once(f"words {path.name}", (), partial(_write_shared_words, path, output))
    return {
        "entry": latest["number"],
        "phase": "over" if step is None else "paused" if latest["paused"] else "open",
        "seats": {
            player: {"name": seat["name"], "age": seat["keys"]["age"], "arms": arms_address(player)}
            for player, seat in latest["seats"].items()
        },
        "step": step
        and {
            "number": step["step"],
            "title": _said(history, step["title"])[0],
            "deadline": step["deadline"],
            "awaiting": step["awaiting"],
            "review": "review" in step,
            "away": step.get("away", []),
        },
        **_shares(campaign, output),
        "reports": _reports(campaign, history, output),
        "map": {"domain": board["domain"], "places": _place_names(history)},
    }


def _write_shared_words(path: Path, output: Output) -> None:
    """Whole, for the engine, and in one language, for the form."""
    output.write(f"desk/words/{path.name}", whole := path.read_bytes())
    sample = json.loads(whole)
    for lang in LANGUAGES:
        own = {key: _in_language(key, word, lang) for key, word in sample["words"].items()}
        output.write(f"desk/words/{path.stem}.{lang}.json", as_json(sample | {"words": own}))


def _in_language(key: str, word: Mapping[str, Any], lang: Lang) -> dict[str, Any]:
    # The form's search finds an order by any of its names.
    own = dict(word) if key.startswith("order.") else {lang: word[lang]}
    return own | ({"help": {lang: word["help"].get(lang)}} if "help" in word else {})


def _shares(campaign: Campaign, output: Output) -> dict[str, list[str]]:
    files = current_shares(campaign)
    for player, path in files.items():
        output.copy(f"desk/shares/{player}.age", path)
    return {"shares": list(files)} if files else {}


def _place_names(history: History) -> dict[str, Both]:
    board = history.current["view"]["board"]
    ids = [place["id"] for place in board["places"]]
    return dict(zip(ids, _said(history, *(text(f"{board['domain']}.{place}") for place in ids)), strict=True))


def _said(history: History, *contents: Text) -> list[Both]:
    entry = history.current
    players = {player: plain_name(seat["name"]) for player, seat in history.seats.items()}
    names = merge_names({"player": players}, history.names)
    narrators = [Narrator(lang, ruleset_class(entry["ruleset"]).word_folders, names) for lang in LANGUAGES]
    return [{say.lang: capitalised(say.say(content)) for say in narrators} for content in contents]


def _reports(campaign: Campaign, history: History, output: Output) -> list[dict[str, Any]]:
    files = {player: campaign.report_files(player) for player in history.current["seats"]}
    titles = _said(
        history, *(text(f"report.title.{entry['kind']}", step=entry["title"]) for entry in history.headings)
    )
    unread = {player: unread_entries(history.timeline, player) for player in files}
    reports = []
    awaited: list[str] = []
    for entry, title in zip(history.headings, titles, strict=True):
        number = entry["number"]
        name = f"reports/{number}"
        own = {player: files[player][number] for player in files if number in files[player]}
        players = output.once(name, own, partial(_write_reports, own, name, output))
        used = [use for use in entry["envelopes"] if use["status"] == "used"]
        reports.append(
            {
                "title": title,
                "folder": name,
                "players": players,
                "unread": [player for player in players if number in unread[player]],
                "awaited": awaited if entry["kind"] == "step" else [],
                "answered": {use["player"]: slot_of(use["path"]) for use in used},
                "used": {
                    use["player"]: int(found[1]) for use in used if (found := _SERIAL.search(use["path"]))
                },
            }
        )
        awaited = list(entry["next"]["awaiting"]) if entry["next"] else []
    return reports[::-1]


def _write_reports(files: Mapping[str, Path], folder: str, output: Output) -> list[str]:
    """Returns the players who have one."""
    players = [player for player, file in files.items() if file.is_file()]
    for player in players:
        output.write(f"desk/{folder}/{player}.age", files[player].read_bytes())
    return players
