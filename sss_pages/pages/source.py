"""All that a site is made from. None of it takes a key to read."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, tzinfo
from pathlib import Path

from ..kernel.ruleset import AnyRuleset
from ..kernel.text import Lang
from ..store.bundled import templates_folder
from ..store.campaign import PAGES, Campaign
from ..store.formats import Secrets
from ..store.status import Status
from .history import History, gather


@dataclass(slots=True)
class Source:
    id: str
    title: str
    language: Lang
    zone: tzinfo
    now: datetime
    ruleset: AnyRuleset
    history: History
    status: Status
    # Player -> the name on their card, in the order of seating.
    players: Mapping[str, str]
    templates: Sequence[Path]
    lore: Path
    portraits: Mapping[str, bytes] = field(default_factory=dict)
    # The organiser's Markdown for the home page.
    introduction: str = ""
    # By entry number; empty until the campaign is revealed.
    secrets: Mapping[int, Secrets] = field(default_factory=dict)
    # With no closing slash; empty where unknown.
    site_url: str = ""
    repository_url: str = ""


def read_source(campaign: Campaign, now: datetime) -> Source:
    settings = campaign.settings
    history = gather(campaign.entries())
    if history.latest:
        seats = {player: (seat["name"], seat["portrait"]) for player, seat in history.seats.items()}
    else:
        seats = {player: (card.name, card.portrait) for player, card in campaign.cards().items()}
    portraits = {player: campaign.portrait(player, digest) for player, (_, digest) in seats.items()}
    forge = settings.forge.located(campaign.root)
    return Source(
        id=settings.id,
        title=settings.title,
        language=settings.language,
        zone=settings.schedule.zone,
        now=now,
        ruleset=campaign.ruleset(),
        history=history,
        status=campaign.status(now),
        players={player: name for player, (name, _) in seats.items()},
        templates=list(dict.fromkeys([campaign.root / "templates", templates_folder()])),
        lore=campaign.root / PAGES,
        portraits={player: path.read_bytes() for player, path in portraits.items() if path},
        introduction=settings.description,
        secrets=campaign.secret_history() or {},
        site_url=forge.site,
        repository_url=forge.repository_link,
    )
