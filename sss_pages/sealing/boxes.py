"""JSON that is compressed, padded and sealed, so that a file's size says little about its news."""

import gzip
import json
import zlib
from collections.abc import Iterable
from typing import Any

from .keys import Key, Undecryptable, decrypt_with_any, encrypt

_LENGTH_BYTES = 4


def pack(data: Any) -> bytes:
    from pydantic_core import to_json  # Several times quicker than `json`; readers do not need it.

    body = gzip.compress(to_json(data), 6, mtime=0)
    return len(body).to_bytes(_LENGTH_BYTES, "big") + body


def rounded_up(size: int, step: int) -> int:
    return max(1, -(-size // step)) * step


def seal_box(packed: bytes, size: int, recipients: Iterable[str]) -> bytes:
    return encrypt(packed.ljust(size, b"\0"), recipients)


def open_box(sealed: bytes, keys: Iterable[Key]) -> Any:
    """Raises `Undecryptable`."""
    padded = decrypt_with_any(sealed, keys)
    length = int.from_bytes(padded[:_LENGTH_BYTES], "big")
    try:
        return json.loads(gzip.decompress(padded[_LENGTH_BYTES : _LENGTH_BYTES + length]))
    except (OSError, EOFError, ValueError, zlib.error):
        raise Undecryptable from None
