"""Passes the hall's speeches on to the group's chats, each once."""

import json
import os
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, timedelta

from ...kernel.problems import Problem, Refused
from ...routes.chats.groups import group_chats
from ...routes.chats.service import ChatError, Post
from ...sealing.parcel import MASTER
from ...store.campaign import Campaign
from ...store.hall import Speech, speeches_since
from ...store.post import read_post
from ...store.remote import Scratch
from ...store.shared_note import SharedNote
from ...words.narrator import Narrator
from .access import Access

_FORMAT = 1
# Older speeches are no news, and need no remembering.
_NEWS = timedelta(days=3)
# Telegram lets a bot say twenty things a minute in a group.
_MOST_IN_A_RUN = 10


def relay_speeches(
    campaign: Campaign, access: Access, scratch: Scratch | None, now: datetime
) -> list[Problem]:
    """Whatever goes wrong here is only a warning."""
    problems = []
    try:
        chats = group_chats(os.environ) if campaign.settings.notifications.announce else {}
        posts = _recent_posts(campaign, access, now) if chats else []
        git, remote = (scratch.git, scratch.remote.url) if scratch else (campaign.git, "")
        for service, send in chats.items() if posts else ():
            try:
                _relay(posts, SharedNote(git, remote, f"hall/{service.lower()}"), send)
            except ChatError as failure:
                facts = {"service": service, "status": failure.status}
                problems.append(Problem("webhook_failed", facts, severity="warning"))
    except Refused as failure:
        problems.append(
            Problem("announcement_failed", {"cause": failure.problems[0].text}, severity="warning")
        )
    return problems


def _recent_posts(campaign: Campaign, access: Access, now: datetime) -> list[Post]:
    post = list(read_post(campaign.root, "speech", (now - _NEWS).date()))
    if not post:
        return []
    say, site = Narrator(campaign.language), access.settings.site
    # Each is called a player, so that no name can pass for the master's.
    seats = campaign.started()["seats"]
    names = {player: say("announce.player", name=seat["name"]) for player, seat in seats.items()}
    names[MASTER] = say("announce.master")

    from ...words.markdown import as_text

    def as_post(speech: Speech) -> Post:
        answered = names.get(speech.reply_to.rpartition("-")[0], "")
        heading = say("announce.speech", speaker=names.get(speech.sender, speech.sender), answered=answered)
        link = site and f"{site}/{campaign.language}/hall.html#{speech.id}"
        # Quoted, so that no row of it can pass for the bot's own word.
        rows = [f"│ {row}" for row in as_text(speech.text).splitlines()]
        return Post([heading, *rows], link, identity=speech.id)

    return [as_post(speech) for speech in speeches_since(campaign, post) if speech.text]


def _relay(posts: list[Post], note: SharedNote, send: Callable[[Post], None]) -> None:
    """A speech is noted before it is sent, so neither a rival run nor a killed one repeats it."""
    told: set[str] = set()
    remembered = note.read()
    with suppress(ValueError, LookupError, TypeError):
        told = set(json.loads(remembered)["told"]) & {post.identity for post in posts}

    def keep(ids: set[str]) -> bool:
        return note.replace(json.dumps({"format": _FORMAT, "told": sorted(ids)}).encode())

    for post in [post for post in posts if post.identity not in told][:_MOST_IN_A_RUN]:
        if not keep(told | {post.identity}):
            return
        try:
            send(post)
        except ChatError as failure:
            if failure.code != "chat_silent":
                keep(told)
            raise
        told.add(post.identity)
