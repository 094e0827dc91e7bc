"""File names. All of a language's pages lie in one folder, so a sentence's links hold on any page."""

import re
import zlib
from functools import cache

_PLAIN = re.compile(r"[a-z0-9-]{1,60}")


@cache
def slug(item: str) -> str:
    """An id as part of a file name. Any that is not plain gets a checksum, so no two come out alike."""
    if _PLAIN.fullmatch(item):
        return item
    return f"{re.sub(r'[^a-z0-9]+', '-', item.lower())[:40].strip('-')}_{zlib.crc32(item.encode()):08x}"


def address(kind: str, item: str | int) -> str:
    return f"{kind}-{slug(str(item))}.html"


def arms_address(player: str) -> str:
    return f"../assets/arms/{slug(player)}.svg"


def practice_arms_file(player: str, colour: int) -> str:
    return f"practice/arms/{player}-{colour}.svg"
