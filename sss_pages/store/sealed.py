"""The record as the host key opens it."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any

from ..kernel.problems import Refused, refusal
from ..record.entries import Entry, canonical_json, sha256
from ..record.inputs import Arrival, Past
from ..record.pinned import config_holder
from ..record.private import Hidden, Report
from ..record.released.format_1 import migrate_hidden
from ..sealing.boxes import open_box
from ..sealing.keys import Key, Undecryptable, is_signed
from .campaign import Campaign
from .inbox import Delivery, read_delivery
from .layout import HIDDEN, entry_folder, report_name


def arrivals(deliveries: Iterable[Delivery], keys: Iterable[Key]) -> list[Arrival]:
    return [
        Arrival(
            item.path,
            item.slot,
            item.player,
            item.digest,
            item.fault,
            partial(item.envelope.open, *keys) if item.envelope else None,
            is_signed,
        )
        for item in deliveries
    ]


class SealedRecord:
    """Anyone can seal a file to the host, so only what the latest entry's signature covers is trusted."""

    def __init__(self, campaign: Campaign, key: Key) -> None:
        campaign.require_host(key)
        self.campaign = campaign
        self.timeline = campaign.timeline()
        # The present host key, then the earlier ones.
        self.keys = [key]
        self.past = Past(self.timeline, lru_cache(4)(self._hidden), self._arrivals)
        if self.timeline.length:
            latest, holder = self.timeline.latest, config_holder(self.timeline)
            hidden = self.past.hidden(latest["number"])
            if latest["host"]["sign"] != key.sign:
                raise refusal("damaged_file", file=campaign.entry_file(latest["number"]))
            if hidden["config_hash"] != sha256(canonical_json(holder.get("config"))):
                raise refusal("damaged_file", file=campaign.entry_file(holder["number"]))
            try:
                self.keys += map(Key.from_text, hidden["old_keys"])
            except Refused:
                raise self.damaged(latest, HIDDEN) from None

    def before(self, number: int) -> Past:
        return replace(self.past, timeline=self.timeline.before(number))

    def reports(self, entry: Entry) -> dict[str, Report]:
        return {player: self.opened(entry, report_name(player)) for player in entry["seats"]}

    def sealed_file(self, entry: Entry, name: str) -> bytes:
        """One of the entry's own files, as the entry names it."""
        path = self.campaign.root / entry_folder(entry["number"]) / name
        sealed = path.read_bytes() if path.is_file() else b""
        if sha256(sealed) != entry["files"].get(name):
            raise self.damaged(entry, name)
        return sealed

    def opened(self, entry: Entry, name: str) -> Any:
        try:
            return open_box(self.sealed_file(entry, name), self.keys)
        except Undecryptable:
            raise self.damaged(entry, name) from None

    def damaged(self, entry: Entry, name: str) -> Refused:
        return refusal("damaged_file", file=self.campaign.root / entry_folder(entry["number"]) / name)

    def _hidden(self, number: int) -> Hidden:
        entry = self.timeline.entry(number)
        hidden: Hidden = self.opened(entry, HIDDEN)
        return hidden if entry["format"] > 1 else migrate_hidden(dict(hidden), entry)

    def _arrivals(self, entry: Entry) -> list[Arrival]:
        base = self.timeline.played_from(entry)
        listed = (read_delivery(self.campaign.root, base, use["path"]) for use in entry["envelopes"])
        return arrivals(listed, self.keys)
