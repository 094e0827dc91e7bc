"""Tells the players what the campaign waits for, each thing once, however often it runs."""

import os
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import cached_property, partial
from pathlib import Path

from ...forge.client import Forge, Issue
from ...forge.posts import MARK, defused, markdown_text, marker, mention
from ...kernel.problems import Problem, Refused
from ...kernel.text import Text, text
from ...record.entries import Entry, act_of
from ...routes.chats.groups import group_chats
from ...routes.chats.reminders import to_remind
from ...routes.chats.service import ChatError, Post
from ...store.campaign import Campaign
from ...store.git import Git
from ...store.lease import lease
from ...store.remote import Scratch
from ...store.status import Status
from ..voice import narrator_at
from .access import Access
from .story import story_before, with_story

_MEMORY_HEAD = "<!-- announced, format 1 -->"


@dataclass(frozen=True)
class Notice:
    # What is said under the same mark is said once.
    mark: str
    words: Text
    players: list[str] = field(default_factory=list)

    @property
    def identity(self) -> str:
        """An opening bears two marks, and the first names its step."""
        return self.mark.partition("\n")[0]

    def told(self, service: str) -> str:
        """The mark that says a chat has had it."""
        return self.mark.replace(MARK, f"{MARK}told {service} ")


def announce(
    campaign: Campaign, access: Access, checkout: Git, scratch: Scratch | None, now: datetime, failed: bool
) -> list[Problem]:
    """`failed` says that this run could not do its work. Whatever goes wrong here is only a warning."""
    has_issues = access.settings.present and bool(access.token)
    # Without a token, what is said here could not be noted on the forge, and CI would say it again.
    if not ((has_issues and scratch) or (group_chats(os.environ) and not access.settings.present)):
        return []
    problems: list[Problem] = []
    try:
        status = campaign.status(now)
        if status.entry and campaign.settings.notifications.announce:
            herald = _Herald(campaign, access, status.entry, problems)
            opening, later = _notices(campaign, status, status.entry, now, failed)
            if not (has_issues and scratch):
                herald.note(checkout.private_path("sss-announced"), opening, later)
            elif herald.has_news(access.forge, opening, later):
                with lease(scratch, now) as is_ours:
                    if is_ours:
                        herald.post(access.forge, opening, later)
    except Refused as failure:
        problems.append(
            Problem("announcement_failed", {"cause": failure.problems[0].text}, severity="warning")
        )
    return problems


def _notices(
    campaign: Campaign, status: Status, entry: Entry, now: datetime, failed: bool
) -> tuple[Notice, list[Notice]]:
    """The step's announcement, and what there is to add to it by now."""
    step = entry["next"]
    if step is None or status.deadline is None:
        return Notice(marker("end", entry["campaign"]), text("announce.ended")), []
    facts = {"step": step["title"], "deadline": campaign.settings.schedule.local(status.deadline)}
    # The opening bears this mark too, so only a later change of the deadline is news.
    timing = marker("deadline", step["deadline"])
    opening_mark = marker("step", entry["campaign"], step["step"])
    opening = Notice(f"{opening_mark}\n{timing}", text("announce.opened", **facts), status.missing)
    if status.phase == "paused":
        return opening, [Notice(marker("paused", step["deadline"]), text("announce.paused"))]
    if status.phase == "review":
        return opening, [Notice(marker("review", step["deadline"]), text("announce.review", **facts))]
    reason = (
        entry["amendment"]["reason"] if entry["kind"] == "amendment" and act_of(entry) == "deadline" else ""
    )
    later = [Notice(timing, text("announce.moved", reason=reason, **facts), status.missing)]
    if status.phase == "stalled" or (failed and status.due):
        later.append(Notice(marker("stalled", entry["number"]), text("announce.stalled", step=step["title"])))
    if to_remind(campaign, status, now):
        later.append(
            Notice(marker("reminded", step["deadline"]), text("announce.reminder", **facts), status.missing)
        )
    return opening, later


class _Herald:
    def __init__(self, campaign: Campaign, access: Access, entry: Entry, problems: list[Problem]) -> None:
        self.say = narrator_at(entry, campaign.language)
        self.links = access.settings
        self.campaign = campaign
        self.entry = entry
        self.problems = problems
        self.chats = group_chats(os.environ)
        step, title = entry["next"], campaign.settings.title
        ended = self.say("announce.ended_title", campaign=title)
        self.title = self.say("announce.title", campaign=title, step=step["title"]) if step else ended

    def has_news(self, forge: Forge, opening: Notice, later: list[Notice]) -> bool:
        """Most runs have none, and need not take the lease."""
        issues, current, said = self._recall(forge, opening)
        return (
            current is None
            or any(notice.mark not in said for notice in later)
            or any(_unheard(service, current.body, opening, later) for service in self.chats)
            or bool(_outdated(issues, current, opening))
        )

    def post(self, forge: Forge, opening: Notice, later: list[Notice]) -> None:
        """One issue for each step. The issues are also the memory of what has been said, in chats too."""
        issues, current, said = self._recall(forge, opening)
        if current is None:
            said = self._markdown(opening, self._footer())
            current = Issue(forge.open_issue(defused(self.title), said), said, is_open=True)
        for notice in later:
            if notice.mark not in said:
                forge.comment(current.number, self._markdown(notice, []))
        self._tell_chats(current.body, partial(forge.edit_issue, current.number), opening, later)
        for issue in _outdated(issues, current, opening):
            forge.close_issue(issue.number)

    def note(self, memory: Path, opening: Notice, later: list[Notice]) -> None:
        said = memory.read_text(encoding="utf-8") if memory.exists() else ""
        if f"{MARK}told " not in said:
            # Version 1.0 kept one memory for all chats.
            said = "".join(said.replace(MARK, f"{MARK}told {service} ") for service in self.chats)
        said = said if said.startswith(_MEMORY_HEAD) else _MEMORY_HEAD + said
        self._tell_chats(said, partial(memory.write_text, encoding="utf-8"), opening, later)

    def _recall(self, forge: Forge, opening: Notice) -> tuple[list[Issue], Issue | None, str]:
        """The campaign's recent issues, this step's among them, and all that has been said in it."""
        step = self.entry["next"]
        # A day's slack for a forge whose clock is behind ours.
        since = datetime.fromisoformat(step["opened"] if step else self.entry["time"]) - timedelta(days=1)
        issues = forge.own_issues(f" {self.entry['campaign']} ", since)
        current = next((issue for issue in issues if opening.identity in issue.body), None)
        return (
            issues,
            current,
            "\n".join([current.body, *forge.own_comments(current.number)]) if current else "",
        )

    def _tell_chats(
        self, said: str, keep: Callable[[str], object], opening: Notice, later: list[Notice]
    ) -> None:
        """What a chat did not take is not noted, so the next run sends it, if it still holds."""
        for service, send in self.chats.items():
            for notice in _unheard(service, said, opening, later):
                link = self.links.site or self.links.repository_link
                post = Post(self._lines(notice), link, identity=notice.mark)
                try:
                    send(with_story(post, self._story) if notice is opening else post)
                except ChatError as failure:
                    facts = {"service": service, "status": failure.status}
                    self.problems.append(Problem("webhook_failed", facts, severity="warning"))
                    break
                said += f"\n{notice.told(service)}"
                keep(said)

    @cached_property
    def _story(self) -> Post | None:
        return story_before(self.campaign, self.problems)

    def _markdown(self, notice: Notice, footer: list[str]) -> str:
        paragraphs = [markdown_text(self.say.say(notice.words))]
        if seats := [self.entry["seats"][player] for player in notice.players]:
            awaited = [f"- {markdown_text(seat['name'])} {mention(seat['login'])}".rstrip() for seat in seats]
            paragraphs += [self.say("announce.awaited"), "\n".join(awaited)]
        return "\n\n".join([*paragraphs, *footer, notice.mark])

    def _footer(self) -> list[str]:
        links = {
            "announce.desk": self.links.desk_link if self.entry["next"] else "",
            "announce.site": self.links.site,
        }
        shown = " · ".join(f"[{self.say(key)}]({link})" for key, link in links.items() if link)
        return [part for part in (shown, self.say("announce.nudge") if self.entry["next"] else "") if part]

    def _lines(self, notice: Notice) -> list[str]:
        lines = [self.title, self.say.say(notice.words)]
        if names := [self.entry["seats"][player]["name"] for player in notice.players]:
            lines.append(f"{self.say('announce.awaited')} {', '.join(names)}")
        return lines


def _unheard(service: str, said: str, opening: Notice, later: list[Notice]) -> list[Notice]:
    is_new = opening.told(service).partition("\n")[0] not in said
    said += opening.told(service) if is_new else ""
    return [opening] * is_new + [notice for notice in later if notice.told(service) not in said]


def _outdated(issues: list[Issue], current: Issue, opening: Notice) -> list[Issue]:
    """A later issue for another step is the work of a run that has overtaken this one, and stays."""
    return [
        issue
        for issue in issues
        if issue.is_open
        and issue != current
        and (issue.number < current.number or opening.identity in issue.body)
    ]
