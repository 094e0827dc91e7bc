"""Judges envelopes against the record. This needs no key."""

from datetime import datetime
from functools import cached_property

from ..kernel.text import Text, text
from ..record.entries import Entry, is_closed_for_review
from ..sealing.envelope import Envelope
from ..store.campaign import Campaign
from ..store.engine import envelope_format
from ..store.inbox import Delivery, deliveries, judge, latest_sent
from ..store.layout import envelope_path

_FAULTS = {
    "foreign": "other_campaign",
    "unknown_player": "unknown_player",
    "forged": "bad_signature",
    "void": "void",
}


class Doorkeeper:
    """Remembers what it has let in, so that a run's messages are judged against one another too."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self._slots: dict[str, list[Delivery]] = {}

    @cached_property
    def _entry(self) -> Entry | None:
        return self.campaign.latest()

    def judge(
        self, envelope: Envelope, raw: bytes, sent: datetime | None, files: dict[str, bytes]
    ) -> tuple[bool, Text]:
        """Whether the envelope is held once `files` are committed, and what to tell its sender."""
        entry = self._entry
        if entry is None:
            return False, text("admit.not_started")
        path = envelope_path(envelope.slot, envelope.player, envelope.serial)
        delivery = judge(entry, path, raw)
        if delivery.fault in _FAULTS:
            return False, text(f"admit.{_FAULTS[delivery.fault]}")
        if envelope.format > envelope_format(self.campaign):
            return False, text("admit.needs_upgrade")
        if envelope.slot not in self._slots:
            self._slots[envelope.slot] = deliveries(self.campaign.root, entry, envelope.slot)
        held = self._slots[envelope.slot]
        own = [item for item in held if item.player == envelope.player and item.fault in ("", "slot_closed")]
        if not any(item.digest == delivery.digest for item in own):
            if objection := self._objection(entry, envelope, delivery, own, sent):
                return False, objection
            files[path] = raw
            held.append(delivery)
        is_newest = all(item.envelope.serial <= envelope.serial for item in own if item.envelope)
        return True, self._acceptance(entry, envelope, is_newest)

    def _objection(
        self, entry: Entry, envelope: Envelope, delivery: Delivery, own: list[Delivery], sent: datetime | None
    ) -> Text | None:
        player = entry["seats"][envelope.player]["name"]
        if delivery.fault and is_closed_for_review(entry, envelope.player, envelope.slot):
            return text("admit.in_review", player=player)
        awaited = self._last_awaited(entry, envelope, is_closed=bool(delivery.fault))
        if awaited and (step := awaited["next"]):
            deadline = datetime.fromisoformat(step["deadline"])
            if sent and sent > deadline and not awaited["paused"]:
                times = {
                    "deadline": self.campaign.settings.schedule.local(deadline),
                    "opened": self.campaign.settings.schedule.local(sent),
                }
                return text("admit.late", player=player, step=step["title"], **times)
            if delivery.fault and entry["next"]:
                used = latest_sent(self.campaign.root, awaited, {envelope.player: envelope.slot}).get(
                    envelope.player
                )
                was_final = bool(used and used.envelope and used.envelope.final)
                return text(
                    f"admit.{'lost_race' if was_final else 'resolved_early'}",
                    player=player,
                    step=step["title"],
                )
        if delivery.fault:
            return text("admit.slot_closed", player=player) if entry["next"] else text("admit.ended")
        if any(item.path == delivery.path for item in self._slots[envelope.slot]):
            return text("admit.serial_taken", player=player)
        if len(own) >= self.campaign.settings.max_revisions:
            return text("admit.too_many_revisions", player=player, limit=self.campaign.settings.max_revisions)
        return None

    def _acceptance(self, entry: Entry, envelope: Envelope, is_newest: bool) -> Text:
        player = entry["seats"][envelope.player]["name"]
        is_open = bool(entry["next"] and envelope.slot in entry["next"]["early"].get(envelope.player, ()))
        awaited = self._last_awaited(entry, envelope, is_closed=not is_open)
        step = awaited["next"] if awaited else None
        if not is_newest:
            return text("admit.superseded", player=player, step=step["title"] if step else envelope.slot)
        if step is None:
            return text("admit.accepted_ahead", player=player, slot=envelope.slot)
        if envelope.final:
            return text("admit.accepted_final", player=player, step=step["title"])
        can_revise = awaited is entry and not entry["paused"] and len(step["awaiting"]) > 1
        deadline = (
            self.campaign.settings.schedule.local(datetime.fromisoformat(step["deadline"]))
            if can_revise
            else ""
        )
        return text("admit.accepted", player=player, step=step["title"], deadline=deadline)

    def _last_awaited(self, entry: Entry, envelope: Envelope, is_closed: bool) -> Entry | None:
        """The latest entry that waited for this envelope's slot. An open slot has no past to search."""
        for number in range(entry["number"], -1 if is_closed else entry["number"] - 1, -1):
            earlier = entry if number == entry["number"] else self.campaign.entry(number)
            if earlier["next"] and earlier["next"]["awaiting"].get(envelope.player) == envelope.slot:
                return earlier
        return None
