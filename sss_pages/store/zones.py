"""Time zones as people name them."""

import re
from difflib import get_close_matches
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from ..kernel.problems import Problem, refusal
from . import spoken
from .layout import SETTINGS

_OFFSET = re.compile(r"(?:utc|gmt|(?P<moscow>msk|мск))? ?(?P<sign>[-+−–]) ?(?P<hours>\d{1,2})(?::?00)?")
_MOSCOW_OFFSET = 3
# Whoever writes a place's summer or winter time means the clocks of that place.
_OTHER_NAMES = {
    "Europe/Moscow": "msk мск москва московское санкт-петербург петербург",
    "Europe/Kaliningrad": "калининград",
    "Europe/Samara": "самара",
    "Asia/Yekaterinburg": "екатеринбург",
    "Asia/Omsk": "омск",
    "Asia/Novosibirsk": "новосибирск",
    "Asia/Krasnoyarsk": "красноярск",
    "Asia/Irkutsk": "иркутск",
    "Asia/Yakutsk": "якутск",
    "Asia/Vladivostok": "владивосток",
    "Asia/Magadan": "магадан",
    "Asia/Kamchatka": "камчатка",
    "Europe/Minsk": "минск",
    "Europe/Kyiv": "киев київ",
    "Asia/Almaty": "алматы",
    "America/Los_Angeles": "pst pdt pt",
    "America/Denver": "mdt mt",
    "America/Chicago": "cdt ct",
    "America/New_York": "edt et",
    "Europe/London": "bst лондон",
    "Europe/Berlin": "cest берлин",
    "Europe/Athens": "eest",
}
_AMBIGUOUS = {
    "cst": "America/Chicago, Asia/Shanghai",
    "ist": "Asia/Kolkata, Asia/Jerusalem, Europe/Dublin",
    "aest": "Australia/Sydney, Australia/Brisbane",
}
# Zones of the database that never change their clocks, though most who write these names do.
_WITHOUT_SUMMER_TIME = {"EST": "America/New_York", "MST": "America/Denver"}


def zone_name(value: Any) -> str:
    """The zone's name in the tz database, from any letter case, a city alone, or `UTC+3`."""
    typed = spoken.phrase(value)
    if _is_zone(typed):
        return typed
    folded = typed.casefold()
    if offset := _OFFSET.fullmatch(folded):
        hours = int(offset["hours"]) * (1 if offset["sign"] == "+" else -1)
        # The database writes these signs backwards.
        folded = f"etc/gmt{-hours - (_MOSCOW_OFFSET if offset['moscow'] else 0):+}"
    zones = sorted(available_timezones() - {"localtime"})
    names = {zone.rpartition("/")[2].casefold(): zone for zone in zones if not zone.startswith("Etc/")}
    names |= {zone.casefold(): zone for zone in zones}
    names |= {name: zone for zone, others in _OTHER_NAMES.items() for name in others.split()}
    folded = re.sub(" ?/ ?", "/", folded).replace(" ", "_")
    if folded not in names:
        # One letter's difference in an abbreviation or an offset is another part of the world.
        is_word = len(folded) > 4 and not re.search(r"\d", folded)
        close = [names[name] for name in get_close_matches(folded[:60], names, 1)] if is_word else []
        raise refusal("schedule_zone", value=typed, suggestion=_AMBIGUOUS.get(folded) or "".join(close))
    return names[folded]


def zone_warnings(name: str) -> list[Problem]:
    meant = _WITHOUT_SUMMER_TIME.get(name)
    args = {"zone": name, "meant": meant}
    return [Problem("schedule_fixed_zone", args, file=SETTINGS, severity="warning")] if meant else []


def _is_zone(name: str) -> bool:
    """The quick way: listing all zones takes a tenth of a second."""
    if not re.fullmatch(r"UTC|[A-Z][a-z]+(/[A-Z][a-z]+(_[A-Z][a-z]+)*)+", name):
        return False
    try:
        ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        return False
    return True
