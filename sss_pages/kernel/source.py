"""Turns a file, as people really save it, into clean text."""

import codecs
import re
import unicodedata

from .problems import refusal

MAX_BYTES = 512 * 1024
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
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
_LINE_ENDS = re.compile("\r+\n|[\r\x0b\x0c\x85\u2028\u2029]")
CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_SIGNS_IN_1251 = frozenset("№«»–—…“”„‘’•·°±§©®™€\u00a0\u00ad")


def decode(raw: bytes, limit: int = MAX_BYTES) -> str:
    """Reads UTF-8, UTF-16, UTF-32 or Russian Windows-1251. Raises `Refused` rather than guess at another."""
    if len(raw) > limit:
        raise refusal("too_big", limit=limit // 1024)
    if raw.startswith(_DOCUMENTS):
        raise refusal("not_text")
    encoding = next((name for mark, name in _MARKS if raw.startswith(mark)), None) or _unmarked(raw)
    try:
        return clean(raw.decode(encoding))
    except UnicodeDecodeError as error:
        if encoding == "utf-8" and _is_russian_1251(guess := raw.decode("cp1251", "replace")):
            return clean(guess)
        raise refusal("encoding", line=raw.count(b"\n", 0, error.start) + 1) from None


def clean(source: str) -> str:
    """Evens out line ends, spaces and composed letters, and drops invisible marks."""
    source = _LINE_ENDS.sub("\n", source.rstrip("\x1a\x00"))
    if not source.isascii():
        source = unicodedata.normalize("NFC", _SPACES.sub(" ", _INVISIBLE.sub("", source)))
    if found := CONTROL.search(source):
        line = source.count("\n", 0, found.start()) + 1
        raise refusal("control_character", line=line, character=f"U+{ord(found[0]):04X}")
    return source


def _unmarked(raw: bytes) -> str:
    """UTF-16 with no mark shows itself by its high bytes: zero for Latin, four for Cyrillic."""
    for encoding, high in (("utf-16-le", raw[1::2]), ("utf-16-be", raw[::2])):
        if high and (high.count(0) + high.count(4)) * 2 > len(high):
            return encoding
    return "utf-8"


def _is_russian_1251(guess: str) -> bool:
    """Other code pages, read as 1251, give stray signs, mixed alphabets or words in inverted case."""
    strays = set(re.sub("[\x00-\x7fА-яЁё]", "", guess)) - _SIGNS_IN_1251
    return not strays and not re.search("[A-Za-z][А-яЁё]|[А-яЁё][A-Za-z]|\\b[а-я][А-Я]{2}", guess)
