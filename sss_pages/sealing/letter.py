"""A letter between rounds. From outside, all short ones of a sender look alike, whoever reads them."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ..kernel.source import CONTROL
from .keys import Key, Undecryptable, encrypt_compactly
from .packing import Malformed, join_fields, pack_age, split_fields, squeeze, unpack_age, unsqueeze
from .parcel import PARCEL_ID, SignedParcel
from .signed import PLAYER_ID

# An age header shows how many keys open it, so every letter is sealed to this many: throwaway keys fill up.
STANZAS = 8
MAX_ADDRESSEES = STANZAS - 1
MAX_ATTACHMENT_BYTES = 8 * 1024
# What a plaintext is padded to. The first two fit a chat's message.
PADDED_SIZES = (1152, 1856, 4096, 8192, 16384, 32768)
# Room for age's header and its random filler.
_WRAPPING = 640
# The names in a letter are not compressed with its text, or they could tip it into the next size.
_ADDRESS_BYTES = 260
_ADDRESS = re.compile(rf"({PLAYER_ID}(?: {PLAYER_ID})*)\n({PARCEL_ID}|)\n({PARCEL_ID}|) *")
_LONGEST_CONTENT = 64 * 1024


@dataclass(frozen=True, slots=True)
class Writing:
    """What only a letter's readers learn."""

    to: tuple[str, ...]
    text: str
    # Data for the reader's desk, such as an offer. It names its `kind`.
    attachment: dict[str, Any] | None = None
    # The ids of the letter that it answers, and of the one that it repeats for a reader with a new key.
    reply_to: str = ""
    repeats: str = ""


def seal_writing(
    writing: Writing, key: Key, campaign: str, sender: str, serial: int, entry: int, keys: Mapping[str, str]
) -> SignedParcel:
    """`keys` are the players' age keys as of that entry."""
    address = "\n".join([" ".join(writing.to), writing.reply_to, writing.repeats]).ljust(_ADDRESS_BYTES)
    content = {"campaign": campaign, "sender": sender, "serial": serial, "text": writing.text}
    attached = {"attachment": writing.attachment} if writing.attachment else {}
    plain = join_fields(
        address.encode(), squeeze(json.dumps(content | attached, ensure_ascii=False, separators=(",", ":")))
    )
    size = next(size for size in PADDED_SIZES if size >= len(plain))
    readers = [key.age, *(keys[player] for player in writing.to)]
    readers += [Key.generate().age for _ in range(STANZAS - len(readers))]
    sealed = encrypt_compactly(plain.ljust(size, b"\0"), readers)
    body = join_fields(str(entry).encode(), pack_age(sealed)).ljust(size + _WRAPPING, b"\0")
    return SignedParcel("letter", campaign, sender, serial, body).signed(key)


def sealed_as_of(parcel: SignedParcel) -> int | None:
    """The entry whose keys it was sealed to; None if it does not look like every other letter."""
    try:
        entry, sealed = split_fields(parcel.body)
    except (Malformed, ValueError):
        return None
    is_usual = len(parcel.body) - _WRAPPING in PADDED_SIZES and sealed[0] == STANZAS
    return int(entry) if is_usual and entry.isdigit() and len(entry) < 7 else None


def open_writing(parcel: SignedParcel, key: Key, reader: str) -> Writing | None:
    """None unless this very sender wrote it to the reader, or is the reader. Check the signature too."""
    try:
        _, sealed = split_fields(parcel.body)
        head, packed = split_fields(key.decrypt(unpack_age(sealed)))
        address, content = _ADDRESS.fullmatch(head.decode()), json.loads(unsqueeze(packed, _LONGEST_CONTENT))
        # Anyone can sign another's ciphertext as their own.
        is_own = all(content[name] == getattr(parcel, name) for name in ("campaign", "sender", "serial"))
        words, attachment = CONTROL.sub("", content["text"]), content.get("attachment")
    except (Undecryptable, Malformed, ValueError, LookupError, TypeError, RecursionError):
        return None
    to = tuple(dict.fromkeys(address[1].split())) if address else ()
    if (
        not (address and is_own and reader in (parcel.sender, *to))
        or parcel.sender in to
        or len(to) > MAX_ADDRESSEES
    ):
        return None
    return Writing(to, words, attachment if is_attachment(attachment) else None, address[2], address[3])


def is_attachment(value: object) -> bool:
    return isinstance(value, dict) and isinstance(value.get("kind"), str)
