"""Sorts a bot's messages into its inbox. New orders always get in; all else only while there is room."""

import re
import secrets
from collections import Counter
from datetime import datetime, timedelta

from ...kernel.text import LANGUAGES, Lang, text
from ...sealing.envelope import MAX_ENVELOPE_BYTES
from ...store.campaign import Campaign
from ...store.inbox import envelope_fault
from ...store.layout import envelope_path
from ..contents import Contents, read_message
from ..kinds import Clerks
from .memory import Memory, Received
from .service import ChatError, Message

# Room in one run's inbox for what is not new orders: from each chat, and from all strangers, for their
# cards and for the rest.
MOST_FROM_A_CHAT = 8
MOST_FROM_STRANGERS = 30
MOST_FILES = 25
# From each chat, new letters and the like. They take no room from orders.
MOST_SIGNED = 100
_MOST_REMEMBERED = 200
# A file that has not been served for so long holds up nothing any more.
_GIVE_UP_AFTER = timedelta(hours=3)
_COMMAND = re.compile(r"\s*/(\w+)(?:@\w+)?\s*")
# So many rows without a sealed line are hardly talk.
_ROWS_OF_ORDERS = 3


class Sorter:
    def __init__(self, campaign: Campaign, now: datetime) -> None:
        self._campaign, self._now = campaign, now
        self._latest = campaign.latest()
        self._clerks = Clerks(campaign)
        self._files: Counter[int] = Counter()

    def sort(self, message: Message, memory: Memory) -> None:
        command = match[1].lower() if (match := _COMMAND.fullmatch(message.text)) else ""
        if not message.is_private and command != "id":
            return
        chosen = next((language for language in LANGUAGES if language == command), None)
        if chosen:
            memory.languages = dict([*memory.languages.items(), (message.chat, chosen)][-_MOST_REMEMBERED:])
        item = Received(
            identity=secrets.token_hex(8),
            chat=message.chat,
            number=message.number,
            time=message.time,
            language=self._language(message, memory),
        )
        if chosen or command == "id":
            item.reply = text("chat.language") if chosen else text("chat.group_id", id=str(message.chat))
        elif (contents := self._read(message)).is_empty:
            item.reply = text("chat.help", campaign=self._campaign.settings.title)
        else:
            item.parcels = [raw for _, raw in (*contents.envelopes, *contents.cards)]
            item.parcels += [parcel.text().encode() for parcel in contents.signed]
            item.pictures = [picture for _, picture in contents.pictures]
            item.faults, item.warnings = contents.faults, contents.warnings
            item.fresh = [] if contents.faults else self._fresh(contents, memory)
            item.fresh_signed = [] if contents.faults else self._fresh_signed(contents, memory)
        if self._has_room(item, memory):
            memory.inbox.append(item)

    def _language(self, message: Message, memory: Memory) -> Lang:
        if chosen := memory.languages.get(message.chat):
            return chosen
        if re.search("[а-яё]{2}", message.text, re.IGNORECASE):
            return "ru"
        of_app = message.language[:2].lower()
        return next((language for language in LANGUAGES if language == of_app), self._campaign.language)

    def _read(self, message: Message) -> Contents:
        contents = read_message(message.text, is_public=False)
        if contents.is_empty and len(message.text.strip().splitlines()) >= _ROWS_OF_ORDERS:
            contents.warnings.append(text("admit.plaintext_sent"))
        for fetch in message.files:
            self._files[message.chat] += 1
            if self._files[message.chat] > MOST_FILES:
                contents.warnings.append(text("chat.too_many_files"))
                break
            try:
                _add_file(contents, fetch())
            except ChatError as failure:
                if failure.code != "chat_refused" and self._now - message.time < _GIVE_UP_AFTER:
                    raise
                contents.warnings.append(text("chat.file_unreadable"))
        return contents

    def _fresh(self, contents: Contents, memory: Memory) -> list[str]:
        """Anyone can copy an envelope out of the repository, or repeat one."""
        waiting = {digest for item in memory.inbox for digest in item.fresh}
        return [
            envelope.digest()
            for envelope, _ in contents.envelopes
            if self._latest
            and envelope.digest() not in waiting
            and not envelope_fault(self._latest, envelope)
            and not (
                self._campaign.root / envelope_path(envelope.slot, envelope.player, envelope.serial)
            ).exists()
        ]

    def _fresh_signed(self, contents: Contents, memory: Memory) -> list[str]:
        waiting = {digest for item in memory.inbox for digest in item.fresh_signed}
        return [
            parcel.digest()
            for parcel in contents.signed
            if parcel.digest() not in waiting and self._clerks.is_new(parcel)
        ]

    def _has_room(self, item: Received, memory: Memory) -> bool:
        own = [other for other in memory.inbox if other.chat == item.chat]
        if item.fresh:
            return sum(bool(other.fresh) for other in own) <= self._campaign.settings.max_revisions
        if item.fresh_signed:
            return sum(bool(other.fresh_signed) for other in own) < MOST_SIGNED
        if item.reply and any(other.reply == item.reply for other in own):
            return False
        known = {contact.chat for contact in memory.contacts.values()}
        known |= {other.chat for other in memory.inbox if other.fresh}
        alike = [
            other
            for other in memory.inbox
            if not (other.fresh or other.fresh_signed) and bool(other.parcels) == bool(item.parcels)
        ]
        return sum(other.chat == item.chat for other in alike) < MOST_FROM_A_CHAT and (
            item.chat in known or sum(other.chat not in known for other in alike) < MOST_FROM_STRANGERS
        )


def contents_of(item: Received) -> Contents:
    contents = Contents(faults=list(item.faults), warnings=list(item.warnings))
    for raw in item.parcels:
        contents.add_file(raw, verbatim=True)
    for picture in item.pictures:
        contents.add_picture(picture)
    return contents


def _add_file(contents: Contents, raw: bytes | None) -> None:
    if raw is None:
        contents.refuse("too_large", limit=MAX_ENVELOPE_BYTES // 1024)
    elif not contents.add_picture(raw):
        found = read_message(raw, is_public=False)
        contents.envelopes += found.envelopes
        contents.cards += found.cards
        contents.signed += found.signed
        contents.pictures += found.pictures
        contents.faults += found.faults
        contents.warnings += [text("chat.file_unreadable")] if found.is_empty else found.warnings
