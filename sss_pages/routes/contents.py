"""What a message holds, and what it should never have held."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from heapq import merge
from itertools import islice
from textwrap import indent

from ..kernel.problems import Refused
from ..kernel.source import decode
from ..kernel.text import Text, text
from ..sealing.card import MAX_PORTRAIT_BYTES, Card
from ..sealing.envelope import MAX_ENVELOPE_BYTES, Envelope
from ..sealing.line import FoundLine, find_lines
from ..sealing.parcel import SignedParcel

MAX_PARCELS = 64
WHOLE_KEY = re.compile(r"AGE.SECRET.KEY.1[0-9A-Z]{50}", re.IGNORECASE)
SIGNED_FILE = re.compile(
    r"BEGIN AGE ENCRYPTED FILE|^[^\w\n]{0,40}+sign: \S{44}|^signature: \S{88}\s{1,4}body: ", re.MULTILINE
)
# The word alone is not enough: people write "Orders:" above their line.
LISTED_ORDERS = re.compile(
    r"^[^\w\n]{0,40}+(orders|приказы)\W{0,3}:[\s>]{0,40}(\[|[-–—•*] *(?!sss\d)\w)",
    re.IGNORECASE | re.MULTILINE,
)
# An envelope's file, pasted whole or cut short.
_PASTED = re.compile(
    r"format: [0-9]\s[^|]{0,600}+\|[\s>]{0,40}+-----BEGIN AGE ENCRYPTED FILE-----"
    r"[A-Za-z0-9+/=\s>]*+(-----END[A-Z ]{19}-----)?"
)
_FAULTS = {"forged_card": "card_signature", "not_an_envelope": "unreadable"}
_PICTURES = {rb"\x89PNG": ".png", rb"\xff\xd8\xff": ".jpg", rb"RIFF....WEBP": ".webp"}


@dataclass
class Contents:
    """Each parcel comes with the bytes to commit."""

    envelopes: list[tuple[Envelope, bytes]] = field(default_factory=list)
    cards: list[tuple[Card, bytes]] = field(default_factory=list)
    # Every other kind. Its clerk says what to commit.
    signed: list[SignedParcel] = field(default_factory=list)
    # Suffix and content.
    pictures: list[tuple[str, bytes]] = field(default_factory=list)
    # Any one of these refuses the whole message.
    faults: list[Text] = field(default_factory=list)
    # These cost its parcels nothing.
    warnings: list[Text] = field(default_factory=list)

    @property
    def is_empty(self) -> bool:
        return self == Contents()

    def refuse(self, reason: str, **args: int) -> None:
        if (fault := text(f"admit.{reason}", **args)) not in self.faults:
            self.faults.append(fault)

    def warn(self, reason: str) -> None:
        if (warning := text(f"admit.{reason}")) not in self.warnings:
            self.warnings.append(warning)

    def add_line(self, found: FoundLine) -> None:
        if isinstance(found.parcel, Envelope):
            self.envelopes.append((found.parcel, found.parcel.text().encode()))
        elif isinstance(found.parcel, SignedParcel):
            self.signed.append(found.parcel)
        elif found.parcel:
            self.cards.append((found.parcel, found.parcel.text().encode()))
            self.add_picture(found.portrait)
        else:
            self.warn(_FAULTS.get(found.fault, f"line_{found.fault}"))

    def add_lines(self, words: str) -> bool:
        """False if there are none, whole or broken."""
        lines = list(islice(find_parcels(words), MAX_PARCELS + 1))
        if len(lines) > MAX_PARCELS:
            self.refuse("too_many_lines", limit=MAX_PARCELS)
        for found in lines:
            self.add_line(found)
        return bool(lines)

    def add_picture(self, raw: bytes) -> bool:
        """False if it is none."""
        suffix = next((suffix for start, suffix in _PICTURES.items() if re.match(start, raw, re.DOTALL)), "")
        if suffix and len(raw) > MAX_PORTRAIT_BYTES:
            self.refuse("portrait_bad", limit=MAX_PORTRAIT_BYTES // 1024)
        elif suffix:
            self.pictures.append((suffix, raw))
        return bool(suffix)

    def add_file(self, raw: bytes, *, verbatim: bool) -> bool:
        """False if it is no parcel's file. Unless `verbatim`, comments are dropped."""
        with suppress(Refused):
            envelope = Envelope.parse(raw)
            self.envelopes.append((envelope, raw if verbatim else envelope.text().encode()))
            return True
        with suppress(Refused):
            self.signed.append(SignedParcel.parse(raw))
            return True
        try:
            card = Card.parse(raw)
        except Refused as failure:
            if is_forged := failure.problems[0].code == "forged_card":
                self.refuse("card_signature")
            return is_forged
        self.cards.append((card, raw if verbatim else card.text().encode()))
        return True

    def warn_of_secrets(self, words: str, *, is_public: bool) -> None:
        if WHOLE_KEY.search(words):
            self.warn("key_leaked" if is_public else "key_sent")
        if LISTED_ORDERS.search(words):
            self.warn("plaintext" if is_public else "plaintext_sent")


def read_message(sent: str | bytes, *, is_public: bool) -> Contents:
    """A message's text, or a file that came with it. Mere talk gives empty contents.

    `is_public` says whether everyone can read the message, and so any secret in it.
    """
    raw = sent.encode(errors="replace") if isinstance(sent, str) else sent
    contents = Contents()
    if len(raw) > MAX_ENVELOPE_BYTES:
        contents.refuse("too_large", limit=MAX_ENVELOPE_BYTES // 1024)
        return contents
    words = sent if isinstance(sent, str) else words_in(raw)
    contents.warn_of_secrets(words, is_public=is_public)
    if not contents.add_lines(words) and SIGNED_FILE.search(words):
        unfenced = words.strip().removeprefix("```yaml").strip("`") + "\n"
        if not contents.add_file(unfenced.encode(errors="replace"), verbatim=False):
            contents.warn("unreadable")
    return contents


def find_parcels(words: str) -> Iterator[FoundLine]:
    """The lines, and envelopes pasted as YAML, which is all that the first release's desk gives."""
    return merge(find_lines(words), _pasted_envelopes(words), key=lambda found: found.row)


def _pasted_envelopes(words: str) -> Iterator[FoundLine]:
    row, counted = 1, 0
    for match in _PASTED.finditer(words):
        row, counted = row + words.count("\n", counted, match.start()), match.start()
        # Chats quote rows, and drop their indents.
        head, _, sealed = re.sub(r"(?m)^[ \t>]+", "", match[0]).partition("|")
        try:
            yield FoundLine(row, Envelope.parse(f"{head}|{indent(sealed, '  ')}\n".encode(errors="replace")))
        except Refused:
            yield FoundLine(row, fault="not_an_envelope")


def words_in(raw: bytes) -> str:
    """Whatever can be read: a stray byte in the talk must not cost the line beside it."""
    try:
        return decode(raw, len(raw))
    except Refused:
        return raw.decode(errors="ignore").replace("\0", "")
