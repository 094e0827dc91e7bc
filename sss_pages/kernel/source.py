"""Turns a file, as people really save it, into clean text."""

import math
import re
import unicodedata
from contextlib import suppress

from .problems import refusal

MAX_BYTES = 512 * 1024
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1251"]
_DOCUMENTS = (
    b"{\\rtf",
    b"PK\x03\x04",
    b"%PDF",
    b"\xd0\xcf\x11\xe0",
    b"\x1f\x8b",
    b"\x89PNG",
    b"\xff\xd8\xff",
)
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_SPACES = re.compile("[\u00a0\u2000-\u200a\u202f\u205f\u3000]")
_LINE_ENDS = re.compile("(?<!\r)\r++\n|[\r\x0b\x0c\x85\u2028\u2029]")
CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
# Composing letters takes time by the square of a run of accents, so a long run is composed in pieces.
_MANY_MARKS = re.compile(r"([^\w\x00-\x7f]{64})")
# The library's measure of how unlike writing a reading is, above which it would not offer it.
_MOST_CHAOS = 0.2


def decode(raw: bytes, limit: int = MAX_BYTES) -> str:
    """Reads UTF-8, UTF-16, UTF-32 or Windows-1251. Raises `Refused` if it is none of those."""
    if len(raw) > limit:
        raise refusal("too_big", limit=limit // 1024)
    if raw.startswith(_DOCUMENTS):
        raise refusal("not_text")
    if b"\0" not in raw:
        with suppress(UnicodeDecodeError):
            return clean(raw.decode())
    from charset_normalizer import from_bytes

    # With the library's own threshold, a line of emoji would come back as Windows-1251.
    readings = from_bytes(raw, threshold=math.inf, cp_isolation=_ENCODINGS, preemptive_behaviour=False)
    best = readings.best()
    if best is None or (best.encoding == "cp1251" and best.chaos > _MOST_CHAOS):
        raise refusal("encoding", line=raw.decode(errors="replace").partition("\ufffd")[0].count("\n") + 1)
    return clean(str(best))


def clean(source: str) -> str:
    """Evens out line ends, spaces and composed letters, and drops invisible marks."""
    source = _LINE_ENDS.sub("\n", source.rstrip("\x1a\x00"))
    if not source.isascii():
        pieces = _MANY_MARKS.split(_SPACES.sub(" ", _INVISIBLE.sub("", source)))
        source = "".join([unicodedata.normalize("NFC", piece) for piece in pieces])
    if found := CONTROL.search(source):
        line = source.count("\n", 0, found.start()) + 1
        raise refusal("control_character", line=line, character=f"U+{ord(found[0]):04X}")
    return source
