"""Pages whose text is someone else's: the ruleset's sheets, rule tables and rulings, the organiser's lore."""

import re
from functools import partial

from ...kernel.views import Sheet
from ..addresses import address
from ..blocks import render_blocks
from ..edition import Edition
from ..prose import organisers_prose, text_of

_OWN_TITLE = re.compile(r"\A\s*# .*\n")


def write_sheets(edition: Edition) -> None:
    voice, history = edition.voice, edition.history
    if not history.sheets:
        return
    current = {sheet["id"] for sheet in history.current["view"]["sheets"]}
    lists: dict[str, list[tuple[str, str]]] = {"": [], **{player: [] for player in history.seats}}
    earlier: list[tuple[str, str]] = []
    for sheet in history.sheets.values():
        owner = sheet.get("player", "")
        kicker = owner and voice.link("player", owner)
        write = partial(_write_sheet, edition, sheet, "sheet", "sheets.html", kicker)
        link = edition.once(f"sheet {sheet['id']}", sheet, write)
        (lists[owner] if sheet["id"] in current or owner else earlier).append(link)
    headed = [(owner and voice.name("player", owner), links) for owner, links in lists.items()]
    edition.article(
        "sheets.html", voice.word("nav.sheets"), "", "", *headed, (voice.word("earlier"), earlier[::-1])
    )


def write_rules(edition: Edition) -> None:
    voice = edition.voice
    game = voice.narrator("ruleset.name")
    chapters = [_write_sheet(edition, sheet, "rules", "rules.html", game) for sheet in edition.shop.manual]
    rulings = organisers_prose(_OWN_TITLE.sub("", edition.source.ruleset.rulings(edition.lang)))
    title = voice.word("rules.rulings")
    edition.article("rulings.html", title, rulings, "rules.html", kicker=game, searched=text_of(rulings))
    guides = [
        ("join.html", voice.word("join.title")),
        ("orders.html", voice.word("orders.title")),
        ("rulings.html", title),
        ("house-rules.html", voice.narrator("house_rules.title")),
    ]
    summary = voice.html({"key": "ruleset.summary", "args": {}})
    edition.article(
        "rules.html",
        voice.word("nav.rules"),
        f"<p>{summary}</p>",
        "",
        (voice.word("rules.guides"), guides),
        (voice.word("rules.tables"), chapters),
        kicker=game,
    )


def write_lore(edition: Edition) -> None:
    shelves: dict[str, list[tuple[str, str]]] = {}
    for page in edition.lore.pages:
        words = text_of(page.body)
        shelves.setdefault(page.shelf, []).append((page.files.address, page.title))
        for file in (page.files.address, *sorted(page.files.old_addresses)):
            searched = words if file == page.files.address else None
            values = {"description": words, "searched": searched, "kicker": page.shelf}
            edition.article(file, page.title, page.body, "pages.html", **values)
    if shelves:
        edition.article("pages.html", edition.voice.word("nav.lore"), "", "", *shelves.items())


def _write_sheet(edition: Edition, sheet: Sheet, kind: str, section: str, kicker: str) -> tuple[str, str]:
    file, title = address(kind, sheet["id"]), edition.voice.say(sheet["title"])
    body = render_blocks(sheet["blocks"], edition.voice)
    edition.article(file, title, body, section, kicker=kicker, searched=text_of(body))
    return file, title
