"""Opens the bots that a campaign's settings name."""

import os

from ...routes.chats.groups import bot_in
from ...routes.chats.service import Bot
from ...routes.chats.telegram import Telegram
from ...routes.chats.vk import Vk
from ...routes.route import Route
from ...store.campaign import Campaign
from ...store.remote import Scratch
from ...store.shared_note import SharedNote
from ..voice import narrator_of
from .access import Access


def public_names(campaign: Campaign) -> dict[type[Bot], str]:
    """Empty for a bot that takes no parcels."""
    return {Telegram: campaign.settings.routes.telegram, Vk: campaign.settings.routes.vk}


def memory_of(kind: type[Bot], campaign: Campaign, scratch: Scratch | None) -> SharedNote:
    git, remote = (scratch.git, scratch.remote.url) if scratch else (campaign.git, "")
    return SharedNote(git, remote, f"chats/{kind.name.lower()}")


def chat_routes(campaign: Campaign, access: Access, scratch: Scratch | None, dry_run: bool) -> list[Route]:
    if not any(public_names(campaign).values()):
        return []
    from ...routes.chats.route import ChatRoute, Unreachable

    desk = access.settings.desk_link
    return [
        ChatRoute(bot, name, memory_of(kind, campaign, scratch), narrator_of, desk, dry_run)
        if (bot := bot_in(os.environ, kind))
        else Unreachable(kind)
        for kind, name in public_names(campaign).items()
        if name
    ]
