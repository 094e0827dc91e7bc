"""Writes `desk/`: the player's page, and the public files that it reads. See templates/desk/types.d.ts."""

import json
import re
import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ..kernel.registry import ruleset_class
from ..kernel.text import LANGUAGES, Lang, Text, merge_names, plain_name, text
from ..orders import conditions, reading, timing, values
from ..record.entries import Entry, not_final, open_slots
from ..record.private import Both
from ..store.bundled import templates_folder
from ..store.campaign import Campaign
from ..store.engine import envelope_format
from ..store.inbox import deliveries, envelope_fault
from ..store.layout import slot_of
from ..store.master import master_of
from ..store.shares import current_shares
from ..store.unread import unread_by_player
from ..words.catalogue import core_parts
from ..words.narrator import Narrator, capitalised
from .addresses import arms_address
from .desk_app import list_page_for_worker, write_manifest
from .desk_post import write_post
from .history import History
from .master_data import write_master_data
from .source import Source

_FORGE_NAMES = {"github": "GitHub", "gitea": "Gitea"}
# The parts of the desk's catalogue that it needs before any screen is asked for.
_FIRST_WORDS = ("", "face", "engine", "forecast", "text", "sending")
_SERIAL = re.compile(r"-([0-9]+)\.ya?ml$")


def write_desk(campaign: Campaign, source: Source, out: Path, maps: Mapping[Lang, str]) -> None:
    """`out` is the site's root, and `maps` the present map as SVG; there is none while enrolling."""
    folder, history = out / "desk", source.history
    write_page(folder)
    settings = campaign.settings
    write_manifest(folder, settings.title, settings.language)
    write_master_data(campaign, folder)
    _copy_page("master", out / "master")
    for lang, drawing in maps.items():
        (folder / f"map-{lang}.svg").write_text(drawing, encoding="utf-8")
    _write_json(
        folder / "campaign.json",
        {
            "id": settings.id,
            "title": settings.title,
            "host": campaign.host()["age"],
            "envelope_format": envelope_format(campaign),
            "most_seats": campaign.ruleset().seats_allowed()[-1],
            "open_enrolment": settings.enrolment == "open",
            "has_master": master_of(campaign) is not None,
            "forge": _forge(campaign),
            "chats": {
                "telegram": settings.routes.telegram and f"https://t.me/{settings.routes.telegram}",
                "vk": settings.routes.vk and f"https://vk.me/{settings.routes.vk}",
            },
            "live_desk": settings.routes.host and f"{settings.routes.host}/desk/",
            "post": write_post(campaign, source, folder),
            **order_file_facts(),
            **(_playing(campaign, history, folder) if history.latest else _enrolling(campaign)),
        },
    )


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
    _write_json(folder / "words.json", whole)
    (folder / "said").mkdir()
    for piece, words in pieces.items():
        _write_json(folder / "said" / f"{piece}.json", words)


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
        "envelopes": [],
        "set_aside": [],
        "map": None,
    }


def _playing(campaign: Campaign, history: History, folder: Path) -> dict[str, Any]:
    latest = history.current
    step, board = latest["next"], latest["view"]["board"]
    _write_shared_words(campaign, folder / "words")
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
        },
        **_shares(campaign, folder),
        "reports": _reports(campaign, history, folder),
        **_envelopes(campaign, latest, folder),
        "map": {"domain": board["domain"], "places": _place_names(history)},
    }


def _write_shared_words(campaign: Campaign, folder: Path) -> None:
    """Each file whole, for the engine, and in one language, for the form."""
    folder.mkdir()
    for path in campaign.words_files():
        shutil.copyfile(path, folder / path.name)
        sample = json.loads(path.read_bytes())
        for lang in LANGUAGES:
            own = {key: _in_language(key, word, lang) for key, word in sample["words"].items()}
            _write_json(folder / f"{path.stem}.{lang}.json", sample | {"words": own})


def _in_language(key: str, word: Mapping[str, Any], lang: Lang) -> dict[str, Any]:
    # The form's search finds an order by any of its names.
    own = dict(word) if key.startswith("order.") else {lang: word[lang]}
    return own | ({"help": {lang: word["help"].get(lang)}} if "help" in word else {})


def _shares(campaign: Campaign, folder: Path) -> dict[str, list[str]]:
    files = current_shares(campaign)
    for player, path in files.items():
        (folder / "shares").mkdir(exist_ok=True)
        shutil.copyfile(path, folder / "shares" / f"{player}.age")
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


def _reports(campaign: Campaign, history: History, folder: Path) -> list[dict[str, Any]]:
    files = {player: campaign.report_files(player) for player in history.current["seats"]}
    titles = _said(
        history, *(text(f"report.title.{entry.kind}", step=entry.title) for entry in history.headings)
    )
    unread = unread_by_player(campaign, files)
    reports = []
    awaited: list[str] = []
    for entry, title in zip(history.headings, titles, strict=True):
        name = f"reports/{entry.number}"
        players = [
            player
            for player in files
            if entry.number in files[player] and files[player][entry.number].is_file()
        ]
        (folder / name).mkdir(parents=True)
        for player in players:
            shutil.copyfile(files[player][entry.number], f"{folder}/{name}/{player}.age")
        used = [use for use in entry.envelopes if use["status"] == "used"]
        reports.append(
            {
                "title": title,
                "folder": name,
                "players": players,
                "unread": [player for player in players if entry.number in unread[player]],
                "awaited": awaited if entry.kind == "step" else [],
                "answered": {use["player"]: slot_of(use["path"]) for use in used},
                "used": {
                    use["player"]: int(found[1]) for use in used if (found := _SERIAL.search(use["path"]))
                },
            }
        )
        awaited = entry.awaiting
    return reports[::-1]


def _envelopes(campaign: Campaign, latest: Entry, folder: Path) -> dict[str, list[dict[str, Any]]]:
    """Those that can count in the open slots, and those that an amendment has set aside."""
    reopened = not_final(latest)
    held, set_aside = {}, []
    for slot in sorted({slot for player in latest["seats"] for slot in open_slots(latest, player)}):
        for delivery in deliveries(campaign.root, latest, slot):
            envelope = delivery.envelope
            if envelope and delivery.fault == "void" and not envelope_fault(latest, envelope):
                set_aside.append({"slot": slot, "player": envelope.player, "serial": envelope.serial})
            if delivery.fault or envelope is None:
                continue
            name = f"envelopes/{slot}/{envelope.player}-{envelope.serial}"
            if name in held:
                continue
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / f"{name}.yaml").write_text(envelope.text(), encoding="utf-8")
            receipt = campaign.receipt_file(slot, envelope.player, envelope.serial)
            held[name] = {
                "slot": slot,
                "player": envelope.player,
                "serial": envelope.serial,
                "signature": envelope.signature,
                "final": envelope.final and delivery.digest not in reopened,
                "file": f"{name}.yaml",
                "receipt": None,
            }
            if receipt.is_file():
                shutil.copyfile(receipt, folder / f"{name}.age")
                held[name]["receipt"] = f"{name}.age"
    return {"envelopes": list(held.values()), "set_aside": set_aside}


def _write_json(path: Path, data: object) -> None:
    path.write_text(json.dumps(data, ensure_ascii=False, separators=(",", ":")), encoding="utf-8")
