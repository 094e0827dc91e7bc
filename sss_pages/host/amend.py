"""The organiser's acts. Each is a new entry with a reason; nothing in the record is ever rewritten."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from ..kernel.events import Log
from ..kernel.problems import refusal
from ..kernel.source import clean
from ..kernel.text import text
from ..sealing.keys import SECRET_KEY, Key
from ..store.campaign import Campaign
from ..store.formats import Entry
from .recording import Recording
from .table import Table, open_table

MAX_REASON = 500


@dataclass(frozen=True)
class Act:
    # The catalogue entry `act.<name>` tells of it, given what `apply` returns, all of which is public.
    name: str
    apply: Callable[[Table, Recording], dict[str, Any]]
    # What was asked for, to know the same request again; it is kept secret.
    request: str = ""
    after_the_end: bool = False


def amend(campaign: Campaign, key: Key, now: datetime, act: Act, reason: str) -> Entry | None:
    """The new entry; None if the latest entry is this very amendment, as after a run that was cut off."""
    reason = " ".join(clean(reason).split())
    if not 1 <= len(reason) <= MAX_REASON or SECRET_KEY.search(reason):
        raise refusal("bad_reason", limit=MAX_REASON)
    with campaign.git.exclusive():
        table = open_table(campaign, key)
        request = f"{act.name}\n{act.request}\n{reason}"
        if table.vault.get("request") == request:
            return None
        if campaign.is_revealed():
            raise refusal("already_revealed")
        if table.entry["next"] is None and not act.after_the_end:
            raise refusal("campaign_over")
        recording = Recording.after(table, "amendment", table.game(), now)
        particulars = act.apply(table, recording)
        recording.vault["request"] = request
        recording.entry["amendment"] = {"act": act.name, "reason": reason, **particulars}
        log = Log(recording.entry["round"])
        told = log.public("amended", act=text(f"act.{act.name}", **particulars), reason=reason)
        recording.tell(log.events)
        for player in recording.entry["seats"]:
            recording.note(player, text("event.amended", **told["data"]))
        return recording.commit(f"Amend the campaign: {act.name}")


def reopen(recording: Recording, step: int) -> None:
    """The ground has moved: waiting orders stay but are no longer final, and the deadline starts anew."""
    recording.open_step(step)
    if following := recording.entry["next"]:
        following["reopened"] = recording.waiting_digests()
        for player in recording.entry["seats"]:
            if recording.waiting_digests(player):
                recording.note(player, text("report.reopened"))
