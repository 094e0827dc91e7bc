"""What a player does with their key: read reports, check orders, seal them."""

from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from typing import TYPE_CHECKING, Any

from ..kernel.nodes import dump
from ..kernel.orders import Orders, order_file
from ..kernel.problems import excerpt, refusal
from ..kernel.treaties import to_be_signed, treaty_message
from ..player.briefed import Briefed
from ..player.outlook import Outlook
from ..record.abridging import in_full
from ..record.entries import Entry, is_closed_for_review, open_slots
from ..record.private import Receipt, Report
from ..sealing.boxes import open_box
from ..sealing.envelope import Envelope, open_letter, seal, seal_letter
from ..sealing.keys import Key, Undecryptable
from ..store.campaign import Campaign
from ..store.engine import envelope_format
from ..store.inbox import latest_sent, next_serial
from ..store.layout import envelope_path
from ..store.unread import unread_entries

if TYPE_CHECKING:
    from pathlib import Path


@dataclass
class Player:
    campaign: Campaign
    entry: Entry
    id: str
    key: Key

    @classmethod
    def with_key(cls, campaign: Campaign, key: Key) -> "Player":
        entry = campaign.started()
        for player, seat in entry["seats"].items():
            if seat["keys"]["age"] == key.age:
                return cls(campaign, entry, player, key)
        raise refusal("host_key_as_player" if key.age == entry["host"]["age"] else "not_a_player")

    @cached_property
    def report(self) -> Report:
        return self._report_in(self.campaign.report_file(self.entry["number"], self.id))

    @cached_property
    def briefed(self) -> Briefed:
        return Briefed(self.report, self.campaign.ruleset)

    @cached_property
    def outlook(self) -> Outlook:
        return Outlook(self.briefed, self.entry)

    def report_at(self, number: int) -> Report:
        return self._report_in(self.campaign.report_files(self.id)[number])

    def reports_since_last_turn(self) -> list[Report]:
        """Oldest first; the last is the latest."""
        numbers = unread_entries(self.campaign.timeline().before(self.entry["number"] + 1), self.id)
        return [*map(self.report_at, numbers[:-1]), self.report]

    def read_letter(self, sealed: str) -> str | None:
        return open_letter(sealed, self.key)

    def slot(self, wanted: str | None = None) -> str:
        """The slot asked for, or else the first that is open."""
        slots = open_slots(self.entry, self.id)
        if not slots:
            raise refusal("not_awaited" if self.entry["next"] else "campaign_over")
        if wanted and wanted not in slots:
            raise refusal("no_such_slot", slot=excerpt(wanted), slots=slots)
        return wanted or slots[0]

    def seal(
        self, orders: Orders, slot: str, now: datetime, *, final: bool, for_line: bool = False
    ) -> tuple[str, Envelope]:
        """The envelope and its path in the repository. Nothing is written.

        Only one that will travel as a line is compressed: programs read the others with plain `age`.
        """
        if is_closed_for_review(self.entry, self.id, slot):
            raise refusal("closed_for_review")
        if orders.to_master and self.entry["format"] == 1:
            raise refusal("petition_needs_upgrade")
        format = envelope_format(self.campaign) if for_line else 1
        for letter in orders.letters:
            letter.sealed = letter.sealed or seal_letter(
                letter.text, self.entry["seats"][letter.to]["keys"]["age"], self.key.age, format=format
            )
        orders = replace(orders, signatures=self._signatures(orders, slot))
        serial = next_serial(self.campaign.root, self.entry, slot, self.id, int(now.timestamp() * 1000))
        host, body = self.entry["host"]["age"], dump(order_file(replace(orders, letters=[])), block=True)
        letters = [(letter.to, letter.sealed) for letter in orders.letters]
        envelope = seal(
            self.key,
            host,
            self.entry["campaign"],
            slot,
            self.id,
            serial,
            body,
            final=final,
            letters=letters,
            format=format,
        )
        return envelope_path(slot, self.id, serial), envelope

    def _signatures(self, orders: Orders, slot: str) -> list[str]:
        sworn = to_be_signed(orders.orders, self.report["pages"]["en"].get("dealings", ()))
        campaign = self.entry["campaign"]
        return [self.key.signature(treaty_message(campaign, slot, self.id, text)) for _, text in sworn]

    def sent(self, slot: str) -> tuple[Envelope | None, Receipt | None]:
        """The envelope that counts in the slot so far, and the host's receipt for it."""
        item = latest_sent(self.campaign.root, self.entry, {self.id: slot}).get(self.id)
        if item is None or item.envelope is None:
            return None, None
        path = self.campaign.receipt_file(slot, self.id, item.envelope.serial)
        return item.envelope, self._opened(path) if path.exists() else None

    def _report_in(self, path: "Path") -> Report:
        stored = self._opened(path)
        return in_full(stored, self.campaign.shared_words(stored["shared_words"]))

    def _opened(self, path: "Path") -> Any:
        try:
            return open_box(path.read_bytes(), [self.key])
        except (FileNotFoundError, Undecryptable):
            raise refusal("damaged_file", file=path) from None
