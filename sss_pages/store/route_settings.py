"""The `routes` block of campaign.yaml: the ways in, beside pull requests. It holds no token."""

import re
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import BeforeValidator

from ..kernel.problems import refusal
from .forge_settings import read_address

_CHAT_NAME = re.compile(
    r"(?:(?:https?://)?(?:m\.)?(?:t\.me|vk\.com|vk\.ru|vk\.me)/|@)?([A-Za-z0-9_.]{2,64})/?", re.I
)
_OFF = ("", "no", "off", "false", "none", "нет")


def read_chat_name(value: Any) -> str:
    typed = "" if value is None else str(value).strip()
    if typed.casefold() in _OFF:
        return ""
    if not (match := _CHAT_NAME.fullmatch(typed)) or typed.casefold() in ("yes", "on", "true"):
        # Not quoted: it may be the token.
        raise refusal("route_chat_name")
    return match[1]


@dataclass(frozen=True)
class RouteSettings:
    # Take lines in issues, if the campaign is on a forge.
    issues: bool = True
    # The Telegram bot's user name, and the VK community's short name; empty for none.
    telegram: Annotated[str, BeforeValidator(read_chat_name)] = ""
    vk: Annotated[str, BeforeValidator(read_chat_name)] = ""
    # The live host's public address.
    host: Annotated[str, BeforeValidator(read_address)] = ""
