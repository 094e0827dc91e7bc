"""Parcels that come as the text of an issue, which needs no fork."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime

from ..forge.client import OpenIssue
from ..forge.posts import MARK, marker
from ..kernel.text import text
from ..record.entries import sha256
from ..store.campaign import Campaign
from ..words.narrator import Narrator
from .contents import LISTED_ORDERS, Contents, read_message
from .route import Message, Verdict
from .threads import ThreadRoute


@dataclass(frozen=True, kw_only=True)
class IssueMessage(Message):
    opened: datetime
    updated: datetime
    # Says that this very text has been answered.
    digest: str


class Issues(ThreadRoute):
    """An edit is a new message, dated by the edit, so an issue may be mended and opened again."""

    name = "issues"

    def collect(self, campaign: Campaign, now: datetime) -> Iterator[Message]:
        for issue in sorted(self.forge.open_issues(), key=lambda issue: not self.is_player(issue.author)):
            if contents := _read(issue):
                yield IssueMessage(
                    f"#{issue.number}",
                    issue.opened,
                    contents,
                    issue.author,
                    issue.number,
                    issue.number in self.approved,
                    opened=issue.opened,
                    updated=issue.updated,
                    digest=sha256(issue.body.encode(errors="replace"))[:16],
                )

    def recheck(self, message: Message) -> Message:
        """Anyone's comment moves `updated`, so only the forge's history tells when the text changed."""
        assert isinstance(message, IssueMessage)
        if message.updated == message.opened or not (message.contents.envelopes or message.contents.signed):
            return message
        return replace(message, sent=self.forge.last_edit(message.number, message.updated) or message.opened)

    def deliver(self, verdict: Verdict, say: Narrator) -> None:
        message = verdict.message
        assert isinstance(message, IssueMessage)
        mark = marker("checked" if verdict.waits else "judged", message.digest)
        closing = text("admit.issue_done" if verdict.accepted else "admit.issue_refused")
        if mark not in self.marks(message.number):
            self.comment(message.number, verdict.lines + ([] if verdict.waits else [closing]), mark, say)
        if not verdict.waits:
            self.forge.close_issue(message.number)


def _read(issue: OpenIssue) -> Contents | None:
    """None for an ordinary issue, such as a question that quotes some orders."""
    if MARK in issue.body:
        # An announcement, in which a player's name may look like anything.
        return None
    contents = read_message(issue.body, is_public=True)
    contents.warn_of_secrets(issue.title, is_public=True)
    is_talk = contents == Contents(warnings=[text("admit.plaintext")]) and not LISTED_ORDERS.match(issue.body)
    # The organiser may paste a long log, and no line is that long.
    is_log = [fault["key"] for fault in contents.faults] == ["admit.too_large"]
    return None if contents.is_empty or is_talk or is_log else contents
