"""How a time zone is named to players."""

import re


def zone_label(name: str) -> str:
    """`UTC+3` for the tz database's `Etc/GMT-3`."""
    offset = re.fullmatch(r"Etc/GMT([-+]\d+)", name)
    return f"UTC{-int(offset[1]):+}" if offset else name
