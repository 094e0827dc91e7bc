"""Sealed orders. Anyone can check who sent them; only the host and the player can read them."""

import base64
import binascii
import hashlib
import json
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from ..kernel.nodes import Node, dump, parse
from ..kernel.problems import Refused, refusal
from ..kernel.source import CONTROL, clean
from .boxes import rounded_up
from .keys import Key, Undecryptable, decrypt_with_any, encrypt_compactly, is_signed
from .packing import Malformed, join_fields, pack_age, split_fields, squeeze, unpack_age, unsqueeze
from .signed import CAMPAIGN_ID, PLAYER_ID, SIGNATURE, SLOT, read_fields, signed_message

MAX_ENVELOPE_BYTES = 512 * 1024
# Format 2 is compressed to fit a line. sss-pages 1.0.0 reads only format 1.
ENVELOPE_FORMAT = 2
MAX_PLAINTEXT = 256 * 1024
# By format, the sizes that a plaintext is padded to. The first is that of all ordinary orders.
PADDED_SIZES = {
    1: [1 << power for power in range(11, 19)],
    2: [1344, 2304, *(1 << power for power in range(12, 19))],
}
_LETTER_STEPS = {1: 512, 2: 32}
_LONGEST_LETTER = 24 * 1024
# Room for forty readers. age takes time by the square of a header's length.
_LONGEST_HEADER = 4 * 1024
_BEGIN, _END = "-----BEGIN AGE ENCRYPTED FILE-----", "-----END AGE ENCRYPTED FILE-----"
_FIELDS = {
    "format": "[12]",
    "campaign": CAMPAIGN_ID,
    "slot": SLOT,
    "player": PLAYER_ID,
    "serial": r"[1-9][0-9]{0,14}",
    "final": "true|false",
    "signature": SIGNATURE,
    "sealed": rf"\s*{_BEGIN}[A-Za-z0-9+/=\s]+{_END}\s*",
}


@dataclass(frozen=True, slots=True)
class Envelope:
    campaign: str
    slot: str
    player: str
    serial: int
    final: bool
    # The armoured ciphertext.
    sealed: str
    signature: str = ""
    format: int = ENVELOPE_FORMAT

    @classmethod
    def parse(cls, raw: bytes) -> "Envelope":
        """Raises `Refused`: not_an_envelope, too_big or newer_format. It does not check the signature."""
        values: dict[str, Any] = read_fields(
            raw, "not_an_envelope", MAX_ENVELOPE_BYTES, _FIELDS, {}, ENVELOPE_FORMAT
        )
        numbers = {name: int(values[name]) for name in ("format", "serial")}
        return cls(**{**values, **numbers, "final": values["final"] == "true"})

    def message(self) -> bytes:
        final = str(self.final).lower()
        ciphertext = "".join(self.sealed.split())
        return signed_message(
            "envelope",
            self.campaign,
            self.slot,
            self.player,
            self.serial,
            final,
            ciphertext,
            format=self.format,
        )

    def is_signed_by(self, public_key: str) -> bool:
        return is_signed(public_key, self.signature, self.message())

    def digest(self) -> str:
        """The same for two copies of one envelope, however they were saved."""
        return hashlib.sha256(self.message() + b"\n" + self.signature.encode()).hexdigest()

    def text(self) -> str:
        return (
            f"format: {self.format}\ncampaign: {self.campaign}\nslot: {self.slot}\nplayer: {self.player}\n"
            f"serial: {self.serial}\nfinal: {str(self.final).lower()}\nsignature: {self.signature}\n"
            f"sealed: |\n{textwrap.indent(self.sealed.strip(), '  ')}\n"
        )

    def padded(self, *keys: Key) -> bytes:
        """Raises `Undecryptable`."""
        return decrypt_with_any(unarmoured(self.sealed), keys)

    def plaintext(self, *keys: Key) -> bytes:
        """The YAML inside. Raises `Undecryptable` or `Malformed`."""
        if self.format == 1:
            return self.padded(*keys)
        body, *rest = list(split_fields(self.padded(*keys))) or [b""]
        letters = [
            {"to": to.decode(errors="replace"), "sealed": armoured(unpack_age(sealed))}
            for to, sealed in zip(rest[::2], rest[1::2], strict=False)
        ]
        orders = unsqueeze(body, MAX_PLAINTEXT)
        return (f"{orders}letters: {json.dumps(letters)}\n" if letters else orders).encode()

    def open(self, *keys: Key) -> Node:
        """The order file inside. Raises `Refused`: undecryptable, unreadable or copied."""
        try:
            if len(plaintext := self.plaintext(*keys)) > MAX_PLAINTEXT:
                raise Malformed
            # Strictly UTF-8: a library's guess at an encoding must never decide a result.
            tree = parse(clean(plaintext.decode()).rstrip("\n") + "\n")
        except Undecryptable:
            raise refusal("undecryptable") from None
        except (Refused, Malformed, UnicodeDecodeError):
            raise refusal("unreadable") from None
        inside = tree.value if isinstance(tree.value, dict) else {}
        for name in ("campaign", "slot", "player"):
            if name not in inside or inside[name].value != getattr(self, name) or name in dict(tree.repeated):
                raise refusal("copied")
        return tree


def seal(
    key: Key,
    host: str,
    campaign: str,
    slot: str,
    player: str,
    serial: int,
    body: str,
    *,
    final: bool,
    letters: Sequence[tuple[str, str]] = (),
    format: int = ENVELOPE_FORMAT,
) -> Envelope:
    """Seals to the host's age key and the player's.

    `body` is the YAML of an order file, and `letters` its sealed letters, each after its recipient's id.
    """
    orders = dump({"campaign": campaign, "slot": slot, "player": player}, block=True) + body
    listed = [{"to": to, "sealed": sealed} for to, sealed in letters]
    plaintext = (orders + (dump({"letters": listed}, block=True) if letters else "")).encode()
    if len(plaintext) > MAX_PLAINTEXT:
        raise refusal("too_big", limit=MAX_PLAINTEXT // 1024)
    if format > 1:
        attached = [field for to, sealed in letters for field in (to.encode(), _packed_letter(sealed))]
        plaintext = join_fields(squeeze(orders), *attached)
    size = next(size for size in PADDED_SIZES[format] if size >= len(plaintext))
    sealed = armoured(
        encrypt_compactly(plaintext.ljust(size, b"\0" if format > 1 else b"\n"), (host, key.age))
    )
    envelope = Envelope(campaign, slot, player, serial, final, sealed, format=format)
    return replace(envelope, signature=key.signature(envelope.message()))


def seal_letter(letter: str, *readers: str, format: int = 1) -> str:
    """`format` is that of the envelope which will hold it. Format 2 is compressed, and begins with a zero."""
    raw = join_fields(squeeze(letter)) if format > 1 else letter.encode()
    padded = raw.ljust(rounded_up(len(raw), _LETTER_STEPS[format]), b"\0" if format > 1 else b" ")
    return armoured(encrypt_compactly(padded, readers)).strip()


def open_letter(sealed: str, key: Key) -> str | None:
    """The letter's text, or None if this key cannot open it."""
    try:
        raw = key.decrypt(unarmoured(sealed))
        is_packed = raw.startswith(b"\0")
        letter = (
            unsqueeze(next(split_fields(raw), b""), _LONGEST_LETTER)
            if is_packed
            else raw.decode(errors="replace")
        )
    except (Undecryptable, Malformed):
        return None
    return CONTROL.sub("", letter).strip()


def _packed_letter(sealed: str) -> bytes:
    try:
        return pack_age(unarmoured(sealed))
    except Undecryptable:
        raise refusal("damaged_letter") from None


def armoured(sealed: bytes) -> str:
    encoded = base64.b64encode(sealed).decode()
    rows = [encoded[start : start + 64] for start in range(0, len(encoded), 64)]
    return "\n".join([_BEGIN, *rows, _END, ""])


def unarmoured(armour: str) -> bytes:
    """Unlike age's own reader, this one does not mind how the lines were wrapped on their way."""
    try:
        sealed = base64.b64decode(
            "".join(armour.strip().removeprefix(_BEGIN).removesuffix(_END).split()), validate=True
        )
    except binascii.Error:
        raise Undecryptable from None
    if not sealed.startswith(b"age-") or b"\n--- " not in sealed[:_LONGEST_HEADER]:
        raise Undecryptable
    return sealed
