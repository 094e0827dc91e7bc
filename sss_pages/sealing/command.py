"""The master's command: a signed parcel that names its act in the open, and seals the rest to the host."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ..kernel.problems import refusal
from .envelope import MAX_PLAINTEXT, PADDED_SIZES
from .keys import Key, Undecryptable, decrypt_with_any, encrypt
from .packing import Malformed, join_fields, pack_age, split_fields, squeeze, unpack_age, unsqueeze
from .parcel import MASTER, SignedParcel

KIND = "command"
# Stands for the latest entry's hash while there is none.
ENROLMENT = "enrolment"
_HEAD = re.compile(rf"([0-9a-f]{{64}}|{ENROLMENT})\n([a-z][a-z-]{{0,23}})\n(do|preview)".encode())


@dataclass(frozen=True, slots=True)
class Request:
    # `name`, and the fields of that act.
    command: Mapping[str, Any]
    # A player's card, as its file or its line.
    card: str = ""
    # Files that are not text, for an act that takes some.
    attached: Sequence[bytes] = ()


@dataclass(frozen=True, slots=True)
class SealedCommand:
    parcel: SignedParcel
    # The hash of the latest entry that the master had seen.
    after: str
    act: str
    is_preview: bool
    sealed: bytes

    @classmethod
    def of(cls, parcel: SignedParcel) -> "SealedCommand":
        """Raises `Refused`: command_unreadable. It does not check the signature."""
        try:
            head, sealed, *_ = [*split_fields(parcel.body), b"", b""]
        except Malformed:
            raise refusal("command_unreadable") from None
        if parcel.kind != KIND or not (match := _HEAD.fullmatch(head)):
            raise refusal("command_unreadable")
        return cls(parcel, match[1].decode(), match[2].decode(), match[3] == b"preview", unpack_age(sealed))

    @property
    def serial(self) -> int:
        return self.parcel.serial

    def is_from(self, campaign: str, master: str) -> bool:
        """`master` is the public signing key."""
        parcel = self.parcel
        return (parcel.campaign, parcel.sender) == (campaign, MASTER) and parcel.is_signed_by(master)

    def open(self, keys: Iterable[Key]) -> Request:
        """Raises `Refused`: command_unreadable."""
        try:
            body, *attached = split_fields(decrypt_with_any(self.sealed, keys))
            said = json.loads(unsqueeze(body, MAX_PLAINTEXT))
            if said["command"]["name"] == self.act and isinstance(card := said.get("card", ""), str):
                return Request(said["command"], card, attached)
        except (Undecryptable, Malformed, ValueError, KeyError, TypeError, RecursionError):
            pass
        raise refusal("command_unreadable")


def seal_command(
    key: Key, host: str, campaign: str, after: str, serial: int, request: Request, *, preview: bool = False
) -> SignedParcel:
    """Seals to the host's age key and the master's own."""
    said = json.dumps({"command": request.command, "card": request.card}, ensure_ascii=False)
    plaintext = join_fields(squeeze(said), *request.attached)
    if max(len(plaintext), len(said.encode())) > MAX_PLAINTEXT:
        raise refusal("too_big", limit=MAX_PLAINTEXT // 1024)
    size = next(size for size in PADDED_SIZES[2] if size >= len(plaintext))
    sealed = encrypt(plaintext.ljust(size, b"\0"), (host, key.age))
    head = "\n".join([after, request.command["name"], "preview" if preview else "do"])
    return SignedParcel(KIND, campaign, MASTER, serial, join_fields(head.encode(), pack_age(sealed))).signed(
        key
    )
