"""A player's letters between rounds: sealing one, and finding theirs among all."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from ..kernel.problems import refusal
from ..orders.reading import MAX_LETTER
from ..record.commands import seat_id
from ..record.entries import as_json
from ..sealing.letter import (
    MAX_ADDRESSEES,
    MAX_ATTACHMENT_BYTES,
    Writing,
    is_attachment,
    open_writing,
    seal_writing,
)
from ..sealing.parcel import SignedParcel
from ..store.post import KeyHistory, read_post
from .player import Player
from .post import next_serial, require_held


@dataclass(frozen=True, slots=True)
class Letter:
    id: str
    sender: str
    to: tuple[str, ...]
    time: str
    round: int
    text: str
    attachment: dict[str, Any] | None
    reply_to: str
    # The addressees whose keys have been replaced since.
    locked_out: tuple[str, ...]


class Letterbox:
    def __init__(self, player: Player) -> None:
        self._player = player

    def seal(
        self,
        to: Sequence[str],
        text: str,
        now: datetime,
        attachment: dict[str, Any] | None = None,
        reply_to: str = "",
    ) -> SignedParcel:
        """`to` are ids or names. Raises `Refused`. Nothing is written."""
        player, text = self._player, text.strip()
        campaign, entry = player.campaign, player.entry
        seats = entry["seats"]
        readers = tuple(dict.fromkeys(seat_id(seats, typed) for typed in to))
        if player.id in readers or not 1 <= len(readers) <= MAX_ADDRESSEES:
            raise refusal("letter_addressees", limit=MAX_ADDRESSEES)
        if bots := [seats[reader]["name"] for reader in readers if seats[reader]["bot"]]:
            raise refusal("letter_to_bot", names=bots)
        if len(text) > MAX_LETTER or not (text or attachment):
            raise refusal("post_length", length=len(text), limit=MAX_LETTER)
        size = len(as_json(attachment))
        if attachment is not None and (size > MAX_ATTACHMENT_BYTES or not is_attachment(attachment)):
            raise refusal("letter_attachment", limit=MAX_ATTACHMENT_BYTES // 1024)
        if reply_to:
            require_held(campaign, "letter", reply_to)
        keys = {reader: seats[reader]["keys"]["age"] for reader in readers}
        writing, serial = Writing(readers, text, attachment, reply_to), next_serial(campaign, player.id, now)
        return seal_writing(writing, player.key, entry["campaign"], player.id, serial, entry["number"], keys)

    def letters(self, rounds: range | None = None) -> list[Letter]:
        """Sent and received, oldest first. Each is tried against the key, so `rounds` saves time."""
        player = self._player
        campaign, seats = player.campaign, player.entry["seats"]
        opened = [
            (posted, writing)
            for posted in read_post(campaign.root, "letter")
            if (rounds is None or posted.round in rounds) and 0 <= posted.entry <= player.entry["number"]
            if (writing := open_writing(posted.parcel, player.key, player.id))
        ]
        keys = KeyHistory(map(campaign.entry, sorted({posted.entry for posted, _ in opened})))
        letters: dict[str, Letter] = {}
        for posted, writing in opened:
            parcel = posted.parcel
            if not (keys.has_signed(posted) and seats.keys() >= {parcel.sender, *writing.to}):
                continue
            if writing.repeats in letters and letters[writing.repeats].sender == parcel.sender == player.id:
                del letters[writing.repeats]
            letters[parcel.id] = Letter(
                parcel.id,
                parcel.sender,
                writing.to,
                posted.time,
                posted.round,
                writing.text,
                writing.attachment,
                writing.reply_to,
                tuple(to for to in writing.to if keys.at(to, posted.entry) != seats[to]["keys"]),
            )
        return list(letters.values())
