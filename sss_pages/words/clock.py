"""How a moment is told to players: on the site, in chats, in reports and at a terminal."""

import re
from datetime import datetime

from ..kernel.text import Text, text


def date_words(local: datetime) -> Text:
    return text("site.date", day=local.day, month=text(f"site.month.{local.month}"), year=local.year)


def moment_words(local: datetime) -> Text:
    """As the clocks of its own zone show it."""
    zone = _zone_label(str(local.tzinfo))
    return text("site.moment", date=date_words(local), clock=f"{local:%H:%M}", zone=zone)


def _zone_label(name: str) -> str:
    """`UTC+3` for the tz database's `Etc/GMT-3`."""
    offset = re.fullmatch(r"Etc/GMT([-+]\d+)", name)
    return f"UTC{-int(offset[1]):+}" if offset else name
