"""Gets a player's sealed envelope, or their card, to the campaign by whatever way there is."""

import re
import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from ..forge.api import ForgeError
from ..host.syncing.access import Access
from ..host.syncing.run import Attempt, Outcome, Run
from ..host.voice import narrator_of
from ..kernel.problems import Problem, Refused, refusal
from ..kernel.text import Text, text
from ..routes.by_hand import ByHand
from ..routes.contents import find_parcels, words_in
from ..sealing.card import Card
from ..sealing.envelope import Envelope
from ..sealing.line import line_of
from ..sealing.parcel import SignedParcel
from ..store.campaign import Campaign
from ..store.engine import envelope_format
from ..store.enrolment import check_vacancy
from ..store.inbox import envelope_fault
from ..store.layout import ORDERS, PLAYERS, card_path, envelope_path

_ORDER_FILE = re.compile(
    r"^(orders|speech|letters|приказы|речь|письма) *:(?!\s*sss\d)", re.IGNORECASE | re.MULTILINE
)


@dataclass(frozen=True)
class Submission:
    item: Envelope | Card | SignedParcel
    path: str
    # The item itself, and any portrait.
    files: dict[str, bytes]
    title: Text

    def check(self, campaign: Campaign) -> None:
        if isinstance(self.item, Envelope):
            if fault := envelope_fault(campaign.started(), self.item):
                raise refusal("submit_envelope", why=text(f"aside.{fault}"))
            if self.item.format > envelope_format(campaign):
                raise refusal("submit_envelope", why=text("admit.needs_upgrade"))
        elif self.item.campaign != campaign.settings.id:
            raise refusal("foreign_card")
        elif isinstance(self.item, Card) and campaign.latest() is None:
            check_vacancy(campaign, self.item)

    def is_late(self, campaign: Campaign, now: datetime) -> bool:
        status = campaign.status(now)
        step = status.entry["next"] if status.entry else None
        is_awaited = (
            isinstance(self.item, Envelope)
            and step
            and step["awaiting"].get(self.item.player) == self.item.slot
        )
        return bool(is_awaited and status.deadline and now > status.deadline and status.phase != "paused")


def of_envelope(envelope: Envelope) -> Submission:
    path = envelope_path(envelope.slot, envelope.player, envelope.serial)
    title = text("admit.pull_title", player=envelope.player, slot=envelope.slot)
    return Submission(envelope, path, {path: envelope.text().encode()}, title)


def of_signed(parcel: SignedParcel) -> Submission:
    """For a pull request only: the campaign files it elsewhere."""
    path = f"{ORDERS}/{parcel.kind}-{parcel.id}.yaml"
    title = text("admit.signed_title", sender=parcel.sender)
    return Submission(parcel, path, {path: parcel.text().encode()}, title)


def ready_made(campaign: Campaign, raw: bytes) -> Submission | None:
    """The envelope or card in that file; None if it holds something else, such as plain orders."""
    with suppress(Refused):
        return of_envelope(Envelope.parse(raw))
    try:
        card = Card.parse(raw)
    except Refused as failure:
        if failure.problems[0].code == "forged_card":
            raise
        return None
    files = {card_path(card.id): card.text().encode()}
    if portrait := campaign.portrait(card.id, card.portrait):
        files[f"{PLAYERS}/{portrait.name}"] = portrait.read_bytes()
    return Submission(card, card_path(card.id), files, text("admit.card_title", player=card.id))


def pile_in(raw: bytes, may_be_orders: bool) -> str | None:
    """The text, if it has sealed lines in it. An order file is none, even if its speech quotes one."""
    with suppress(Refused):
        return line_of(SignedParcel.parse(raw))
    words = words_in(raw)
    return words if any(find_parcels(words)) and not (may_be_orders and _ORDER_FILE.search(words)) else None


def deliver_pile(campaign: Campaign, pile: str, clock: Callable[[], datetime]) -> Outcome[str]:
    """Commits, and pushes if there is a remote. The result is the campaign's phase."""

    def job(attempt: Attempt) -> str:
        return attempt.campaign.status(attempt.now).phase

    return Run(campaign, job, clock, admits=False, has_key=False, brought=[ByHand(pile)]).go()


def open_pull_request(campaign: Campaign, access: Access, submission: Submission) -> str:
    """Returns its link. Every submission gets a branch of its own, since a pull request is judged once."""
    title = narrator_of(campaign, campaign.language).say(submission.title)
    branch = f"sss-{Path(submission.path).stem}-{secrets.token_hex(2)}"
    try:
        return access.forge.propose(submission.files, access.settings.branch, branch, title)
    except ForgeError as failure:
        if failure.problems[0].code not in ("forge_forbidden", "forge_not_found", "forge_refused"):
            raise
        if closed := access.forge.closures():
            raise refusal("forge_closed", why=text(f"setup.closed.{closed[0]}")) from None
        # Only its administrators can see a limit on interactions.
        raise Refused([*failure.problems, Problem("forge_may_be_limited", severity="warning")]) from None


def commit_directly(
    campaign: Campaign, submission: Submission, clock: Callable[[], datetime]
) -> Outcome[bool]:
    """For a campaign with no forge: commits, and pushes if there is a remote."""

    def job(attempt: Attempt) -> bool:
        submission.check(attempt.campaign)
        if isinstance(submission.item, Card) and attempt.campaign.latest():
            raise refusal("already_started")
        attempt.campaign.git.commit(submission.files, f"Add {submission.path}")
        return True

    return Run(campaign, job, clock, admits=False, has_key=False).go()
