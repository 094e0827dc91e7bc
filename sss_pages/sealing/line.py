"""A parcel as one line of letters and digits, which a chat, an issue or an e-mail carries unharmed."""

import base64
import hashlib
import json
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

from ..kernel.problems import Refused
from .boxes import rounded_up
from .card import Card
from .envelope import Envelope, armoured, unarmoured
from .packing import Malformed, join_fields, pack_age, split_fields, unpack_age
from .parcel import KINDS, SignedParcel
from .signed import FORMAT

Parcel = Envelope | Card | SignedParcel
# Telegram and VK cut a message at 4,096 characters, and a link has to stay under 4,000.
LONGEST_MESSAGE = 3_700
_VERSION = "1"
_END = "sssend"
# No small s, so that the marks at a line's ends never occur inside it.
_ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrtuvwxyz0123456789"
_DIGITS = {char: value for value, char in enumerate(_ALPHABET)}
_BLOCK_BYTES, _BLOCK_CHARS = 20, 27
_CHECKSUM_BYTES = 4
# Every envelope with ordinary orders is filled to this, which is 2,387 characters.
_USUAL_ENVELOPE_BYTES = 1_760
# What wrapping, quoting or formatting may put between any two characters of a mark.
_GAP = "[^A-Za-z0-9]{0,40}+"
_MARK = re.compile(
    _GAP.join(["[Ss]", "s", "s", f"(?:(?P<version>[1-9]){_GAP}(?P<kind>[A-RT-Z])|e{_GAP}n{_GAP}d)"])
)
_NOISE = re.compile("&gt;|<w?br ?/?>|[^A-Za-z0-9]")
# Longer than a word, and shorter than a wrapped row.
_STRETCH = re.compile(f"[{_ALPHABET}]{{20}}")
_ENVELOPE_FIELDS = ("format", "campaign", "slot", "player", "serial", "final")
_CARD_FIELDS = ("format", "campaign", "id", "name", "age", "sign", "login", "portrait")
_SIGNED_FIELDS = ("format", "campaign", "sender", "serial")


@dataclass(frozen=True, slots=True)
class FoundLine:
    # The row of the text on which it begins, counted from 1.
    row: int
    parcel: Parcel | None = None
    # Why there is no parcel: cut_short, no_beginning, damaged, newer or forged_card.
    fault: str = ""
    # The picture that came with a card.
    portrait: bytes = b""


def line_of(parcel: Parcel, portrait: bytes = b"") -> str:
    values: Sequence[object]
    if isinstance(parcel, Envelope):
        kind, least, attached = "E", _USUAL_ENVELOPE_BYTES, pack_age(unarmoured(parcel.sealed))
        values = [str(getattr(parcel, name)).lower() for name in _ENVELOPE_FIELDS]
    elif isinstance(parcel, SignedParcel):
        kind, least, attached = KINDS[parcel.kind], 0, parcel.body
        values = [FORMAT, parcel.campaign, parcel.sender, parcel.serial]
    else:
        kind, least, attached = "C", 0, portrait
        values = [FORMAT, *(getattr(parcel, name) for name in _CARD_FIELDS[1:])]
    fields = join_fields("\n".join(map(str, values)).encode(), base64.b64decode(parcel.signature), attached)
    return spell(kind, fields, least)


def spell(kind: str, content: bytes, least: int = 0) -> str:
    start = f"sss{_VERSION}{kind}"
    size = max(least, rounded_up(len(content) + _CHECKSUM_BYTES, _BLOCK_BYTES))
    whole = content.ljust(size - _CHECKSUM_BYTES, b"\0")
    whole += _checksum(start, whole)
    chars = []
    for offset in range(0, size, _BLOCK_BYTES):
        number = int.from_bytes(whole[offset : offset + _BLOCK_BYTES], "little")
        for _ in range(_BLOCK_CHARS):
            number, digit = divmod(number, len(_ALPHABET))
            chars.append(_ALPHABET[digit])
    return start + "".join(chars) + _END


def find_lines(text: str) -> Iterator[FoundLine]:
    """Every line in the text, whole or not, in order. It takes time by the text's length."""
    row, counted = 1, 0
    for mark, following in pairwise([None, *_MARK.finditer(text), None]):
        start = mark.end() if mark else 0
        between = text[start : following.start() if following else len(text)]
        begins, ends = bool(mark and mark["kind"]), bool(following and not following["kind"])
        if not (begins or ends):
            continue
        stretch = _STRETCH.search(between)
        place = mark.start() if mark and begins else start + (stretch.start() if stretch else 0)
        row, counted = row + text.count("\n", counted, place), place
        if mark and begins and ends:
            found = _read(row, mark["version"], mark["kind"], _NOISE.sub("", between))
        else:
            found = FoundLine(row, fault="cut_short" if begins else "no_beginning")
        # Talk about lines may hold their marks.
        if found.parcel or stretch:
            yield found


def _read(row: int, version: str, kind: str, chars: str) -> FoundLine:
    if version != _VERSION:
        return FoundLine(row, fault="newer")
    try:
        whole = _unspelt(chars)
        content, checksum = whole[:-_CHECKSUM_BYTES], whole[-_CHECKSUM_BYTES:]
        if checksum != _checksum(f"sss{version}{kind}", content):
            raise Malformed
        if kind not in _READERS:
            return FoundLine(row, fault="newer")
        head, signature, attached, *_ = [*split_fields(content), b"", b"", b""]
        parcel = _READERS[kind](head, signature, attached)
    except Malformed:
        return FoundLine(row, fault="damaged")
    except Refused as failure:
        faults = {"newer_format": "newer", "forged_card": "forged_card"}
        return FoundLine(row, fault=faults.get(failure.problems[0].code, "damaged"))
    return FoundLine(row, parcel, portrait=attached if isinstance(parcel, Card) else b"")


def _unspelt(chars: str) -> bytes:
    if len(chars) % _BLOCK_CHARS:
        raise Malformed
    whole = bytearray()
    try:
        for offset in range(0, len(chars), _BLOCK_CHARS):
            number = 0
            for char in reversed(chars[offset : offset + _BLOCK_CHARS]):
                number = number * len(_ALPHABET) + _DIGITS[char]
            whole += number.to_bytes(_BLOCK_BYTES, "little")
    except (KeyError, OverflowError):
        raise Malformed from None
    return bytes(whole)


def _checksum(start: str, content: bytes) -> bytes:
    return hashlib.sha256(start.encode() + content).digest()[:_CHECKSUM_BYTES]


def _as_file(names: Sequence[str], head: bytes, signature: bytes, **more: str) -> bytes:
    """So that a line passes the very checks that a file does."""
    values = dict(zip(names, head.decode(errors="replace").split("\n"), strict=False))
    values |= {"signature": base64.b64encode(signature).decode(), **more}
    return "".join(
        f"{name}: {json.dumps(value, ensure_ascii=False)}\n" for name, value in values.items()
    ).encode()


def _envelope(head: bytes, signature: bytes, sealed: bytes) -> Parcel:
    return Envelope.parse(_as_file(_ENVELOPE_FIELDS, head, signature, sealed=armoured(unpack_age(sealed))))


def _card(head: bytes, signature: bytes, _portrait: bytes) -> Parcel:
    return Card.parse(_as_file(_CARD_FIELDS, head, signature))


def _signed(kind: str, head: bytes, signature: bytes, body: bytes) -> Parcel:
    encoded = base64.b64encode(body).decode()
    return SignedParcel.parse(_as_file(_SIGNED_FIELDS, head, signature, kind=kind, body=encoded))


_READERS: dict[str, Callable[[bytes, bytes, bytes], Parcel]] = {
    "E": _envelope,
    "C": _card,
    **{letter: partial(_signed, kind) for kind, letter in KINDS.items()},
}
