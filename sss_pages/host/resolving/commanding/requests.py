"""What each of the master's requests does. Any amendment is one; the rest are listed in `_OTHERS`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from .... import __version__
from ....kernel.problems import Problem, Refused, refusal
from ....kernel.text import Text, text
from ....record import commands
from ....record.preview import in_lines
from ....record.private import Both
from ....routes.contents import read_message
from ....routes.judging import Judge
from ....routes.route import Message
from ....sealing.command import Request, SealedCommand
from ....sealing.keys import Key
from ....store.applicants import applicant_path, enrolled_files, refusal_files
from ....store.campaign import Campaign
from ....store.edited import written_rules
from ....store.engine import own_version
from ....store.layout import SIGNED_COMMAND
from ...amend import amend, try_amendment, what_changed
from ...founding.moving_in import luggage_in
from ...founding.start import start
from ...reveal import reveal
from ...upgrade import rehearse
from ..steps import resolve_due
from .map_request import replace_map
from .reading import amendment_in, card_in

_REHEARSED_STEPS = 5


@dataclass(frozen=True, slots=True)
class Asked:
    campaign: Campaign
    host_key: Key
    now: datetime
    command: SealedCommand
    request: Request
    is_blind: bool
    # Why no step may be played yet.
    unread: Sequence[Problem]

    @property
    def evidence(self) -> dict[str, bytes]:
        """Goes with the entry that the command makes, for the audit."""
        return {SIGNED_COMMAND: self.command.parcel.text().encode()}


@dataclass(frozen=True, slots=True)
class Done:
    told: list[Text] = field(default_factory=list)
    # Before and after, in words already.
    changes: list[Both] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)


def carry_out(asked: Asked) -> Done:
    """Commits. Raises `Refused`."""
    if (other := _OTHERS.get(asked.command.act)) is None:
        return _amend(asked)
    if asked.command.is_preview:
        raise refusal("command_no_preview")
    return other(asked)


def _amend(asked: Asked) -> Done:
    campaign, key, request = asked.campaign, asked.host_key, asked.request
    amendment = amendment_in(request)
    if isinstance(amendment, commands.ChangeRules) and amendment.written != written_rules(campaign):
        raise refusal("rules_not_pushed")
    told = _rehearsed(asked) if isinstance(amendment, commands.Upgrade) else []
    card, now, blind = card_in(request) if request.card else None, asked.now, asked.is_blind
    if asked.command.is_preview:
        shown = try_amendment(campaign, key, now, amendment, amendment.reason, card=card, public_only=blind)
        return Done([text("master.would_work")], in_lines(shown))
    entry = amend(campaign, key, now, amendment, amendment.reason, card=card, attachments=asked.evidence)
    if entry is None:
        raise refusal("command_repeated")
    return Done(told, in_lines(what_changed(campaign, key, entry, public_only=blind)))


def _rehearsed(asked: Asked) -> list[Text]:
    """The new engine is in the repository already, so a difference is told and stops nothing."""
    if (own := own_version(asked.campaign.root)) and own != __version__:
        raise refusal("host_engine_differs", engine=own, ours=__version__)
    steps = rehearse(asked.campaign, asked.host_key, _REHEARSED_STEPS)
    return [
        text("master.rehearsed", count=len(steps), differing=sum(bool(step.difference) for step in steps))
    ]


def _approve(asked: Asked) -> Done:
    campaign, card = asked.campaign, card_in(asked.request)
    if campaign.numbers():
        raise refusal("already_started")
    contents = read_message(asked.request.card, is_public=False)
    verdict = Judge(campaign, asked.now).judge(Message("", None, contents, is_approved=True))
    if not verdict.accepted:
        raise refusal("card_not_taken", why=verdict.lines[0])
    campaign.git.commit({**verdict.files, applicant_path(card): None}, f"Enrol {card.id}")
    lacks_portrait = text("admit.portrait_missing") in verdict.lines
    return Done([text("master.approved", player=card.name, portrait=lacks_portrait)])


def _refuse(asked: Asked) -> Done:
    campaign, card = asked.campaign, card_in(asked.request)
    files = refusal_files(card)
    if not campaign.numbers() and campaign.cards().get(card.id) == card:
        files |= enrolled_files(campaign, card)
    campaign.git.commit(files, f"Refuse the card of {card.id}")
    return Done([text("master.refused_card", player=card.name)])


def _start(asked: Asked) -> Done:
    campaign, seen = asked.campaign, asked.request.command.get("players")
    if not campaign.numbers() and seen is not None and sorted(seen) != sorted(campaign.cards()):
        raise refusal("roster_changed", players=[card.name for card in campaign.cards().values()])
    luggage = luggage_in(asked.request.command)
    entry = start(campaign, asked.host_key, asked.now, attachments=asked.evidence, luggage=luggage)
    return Done([text("cli.start.done", count=len(entry["seats"]))])


def _play(asked: Asked) -> Done:
    outage = asked.request.command.get("outage") is True
    if asked.unread and not outage:
        raise Refused(asked.unread[:1])
    played = resolve_due(
        asked.campaign, asked.host_key, asked.now, force=True, outage=outage, attachments=asked.evidence
    )
    if played.held and not played.entries:
        return Done([text("cli.resolve.held")])
    if not played.entries:
        raise refusal("step_not_played")
    return Done([text("cli.resolve.done", step=entry["title"]) for entry in played.entries])


def _reveal(asked: Asked) -> Done:
    return Done(
        [text("master.revealed" if reveal(asked.campaign, asked.host_key) else "cli.reveal.done_before")]
    )


# A request that brings a picture or other bytes finds them in `asked.request.attached`.
_OTHERS: dict[str, Callable[[Asked], Done]] = {
    "approve": _approve,
    "refuse": _refuse,
    "map": lambda asked: Done(replace_map(asked.campaign, asked.request)),
    "start": _start,
    "play": _play,
    "reveal": _reveal,
}
