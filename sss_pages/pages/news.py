"""Writes what changes while a step is open: who has sent orders, and the desk's envelopes and letters.

It follows every parcel, so it loads neither the game nor the templates, and reads only the latest entry.
"""

import re
from datetime import datetime
from typing import Any, TypedDict

from ..kernel.text import Lang
from ..record.entries import Entry, as_json, not_final, open_slots
from ..store.campaign import Campaign
from ..store.engine import envelope_format
from ..store.inbox import deliveries, envelope_fault
from ..store.status import Status
from .desk_post import write_letters
from .master_data import write_master_data
from .output import Output

_ROLL_CALL = re.compile(rb"<!--roll call-->.*?<!--/roll call-->", re.DOTALL)


class SettledDesk(TypedDict):
    """The settled parts of `campaign.json`, of `master.json` and of the post's index."""

    campaign: dict[str, Any]
    master: dict[str, Any]
    post: dict[str, Any] | None


class RollWords(TypedDict):
    """As HTML."""

    sent: str
    awaited: str
    away: str
    houses: dict[str, str]


class Settled(TypedDict):
    """What the news needs of the rest of the site."""

    pages: int
    desk: SettledDesk
    rolls: dict[Lang, RollWords]


def write_news(campaign: Campaign, status: Status, now: datetime, settled: Settled, output: Output) -> None:
    write_desk_news(campaign, status.entry, now, settled["desk"], output)
    for lang, words in settled["rolls"].items():
        around = _ROLL_CALL.split((output.folder / lang / "index.html").read_bytes())
        output.write(f"{lang}/index.html", roll_call(status, words).encode(errors="replace").join(around))


def roll_call(status: Status, words: RollWords) -> str:
    """Who has sent orders and who has not, between the marks by which a rebuild finds it."""
    lists = []
    groups = {words["sent"]: list(status.sent), words["awaited"]: status.missing, words["away"]: status.away}
    for label, players in groups.items():
        if items := "".join(f"<li>{words['houses'][player]}</li>" for player in players):
            lists.append(f'<h3>{label}</h3>\n<ul class="legend">{items}</ul>\n')
    return f"<!--roll call-->{''.join(lists)}<!--/roll call-->"


def write_desk_news(
    campaign: Campaign, latest: Entry | None, now: datetime, settled: SettledDesk, output: Output
) -> None:
    write_master_data(campaign, settled["master"], output)
    news = {
        "envelope_format": envelope_format(campaign),
        "post": settled["post"] and write_letters(campaign, now, settled["post"], output),
        **(_envelopes(campaign, latest, output) if latest else {"envelopes": [], "set_aside": []}),
    }
    output.write("desk/campaign.json", as_json(settled["campaign"] | news))


def _envelopes(campaign: Campaign, latest: Entry, output: Output) -> dict[str, list[dict[str, Any]]]:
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
            output.write(f"desk/{name}.yaml", envelope.text())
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
                output.write(f"desk/{name}.age", receipt.read_bytes())
                held[name]["receipt"] = f"{name}.age"
    return {"envelopes": list(held.values()), "set_aside": set_aside}
