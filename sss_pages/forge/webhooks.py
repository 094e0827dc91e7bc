"""Sends an announcement to the group's Discord channel or Telegram chat."""

from collections.abc import Mapping
from typing import Any

import httpx

from ..kernel.problems import Problem
from .api import http_client
from .posts import defused, markdown_text

SECRETS = ("SSS_DISCORD_WEBHOOK", "SSS_TELEGRAM_TOKEN", "SSS_TELEGRAM_CHAT")
_DISCORD_LENGTH = 2000
_TELEGRAM_LENGTH = 4096


def is_configured(environ: Mapping[str, str]) -> bool:
    return any(environ.get(name, "").strip() for name in SECRETS)


def broadcast(lines: list[str], link: str, environ: Mapping[str, str]) -> list[Problem]:
    """Posts to each service that the environment names. A failure is only a warning."""
    discord, token, chat = (environ.get(name, "").strip() for name in SECRETS)
    problems = []
    if discord:
        content = _message([markdown_text(line) for line in lines], link, _DISCORD_LENGTH)
        problems += _post("Discord", discord, {"content": content, "allowed_mentions": {"parse": []}})
    if token and chat:
        server = environ.get("SSS_TELEGRAM_API", "https://api.telegram.org")
        content = _message([defused(line) for line in lines], link, _TELEGRAM_LENGTH)
        problems += _post("Telegram", f"{server}/bot{token}/sendMessage", {"chat_id": chat, "text": content})
    return problems


def _message(lines: list[str], link: str, length: int) -> str:
    words, room = "\n".join(lines), length - len(link) - 2
    return f"{words if len(words) <= room else words[:room] + '…'}\n{link}".strip()


def _post(service: str, url: str, body: dict[str, Any]) -> list[Problem]:
    try:
        with http_client(url) as client:
            reply = client.post(url, json=body)
    except (httpx.HTTPError, httpx.InvalidURL, ValueError):
        # The error would quote the address, which is the secret.
        status = 0
    else:
        if reply.is_success:
            return []
        status = reply.status_code
    return [Problem("webhook_failed", {"service": service, "status": status}, severity="warning")]
