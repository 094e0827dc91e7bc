"""All that a site is made from. None of it takes a key to read."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, tzinfo
from pathlib import Path

from ..kernel.problems import Problem
from ..kernel.ruleset import AnyRuleset
from ..kernel.text import Lang
from ..record.entries import Entry
from ..record.pinned import migrated_events
from ..record.private import Secrets
from ..store.bundled import templates_folder
from ..store.campaign import Campaign
from ..store.earlier_rounds import EarlierRound, read_earlier_rounds
from ..store.hall import Speech, speeches_among
from ..store.map_picture import Picture
from ..store.pictures import Shown, shown_pictures
from ..store.post import read_post
from ..store.status import Status
from .backdrop import read_backdrop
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
    pictures: Sequence[Shown] = ()
    # The organiser's Markdown for the home page.
    introduction: str = ""
    # By entry number; empty until the campaign is revealed.
    secrets: Mapping[int, Secrets] = field(default_factory=dict)
    earlier_rounds: Sequence[EarlierRound] = ()
    # With no closing slash; empty where unknown.
    site_url: str = ""
    repository_url: str = ""
    speeches: Sequence[Speech] = ()
    # The master's picture of the map, and why it cannot be shown if it cannot.
    picture: Picture | None = None
    picture_faults: Sequence[Problem] = ()


def read_source(campaign: Campaign, now: datetime, earlier: History | None = None) -> Source:
    """`earlier` was read from the same record, and is added to if the entries since only extend it."""
    settings, ruleset = campaign.settings, campaign.ruleset()
    history = _history(campaign, ruleset, earlier)
    amendments = history.amendments
    if history.latest:
        players = {player: seat["name"] for player, seat in history.seats.items()}
    else:
        players = {player: card.name for player, card in campaign.cards().items()}
    forge = settings.forge.located(campaign.root)
    picture, picture_faults = read_backdrop(campaign, amendments)
    return Source(
        picture=picture,
        picture_faults=picture_faults,
        id=settings.id,
        title=settings.title,
        language=settings.language,
        zone=settings.schedule.zone,
        now=now,
        ruleset=ruleset,
        history=history,
        status=campaign.status(now),
        players=players,
        templates=list(dict.fromkeys([campaign.templates_folder, templates_folder()])),
        lore=campaign.pages_folder,
        pictures=shown_pictures(campaign, amendments, history.latest),
        introduction=settings.description,
        secrets=_secrets(campaign),
        earlier_rounds=read_earlier_rounds(campaign.root),
        site_url=forge.site,
        repository_url=forge.repository_link,
        speeches=speeches_among(read_post(campaign.root, "speech"), amendments),
    )


def _history(campaign: Campaign, ruleset: AnyRuleset, earlier: History | None) -> History:
    if earlier and earlier.latest:
        numbers = campaign.numbers()[len(earlier.headings) :]
        added = [_as_worded_today(campaign.entry(number)) for number in numbers]
        if earlier.is_only_extended_by(added):
            return gather(added, ruleset.storyteller(), earlier)
    return gather(map(_as_worded_today, campaign.entries()), ruleset.storyteller())


def _as_worded_today(entry: Entry) -> Entry:
    entry["events"] = migrated_events(entry["events"], entry)
    return entry


def _secrets(campaign: Campaign) -> dict[int, Secrets]:
    secrets: dict[int, Secrets] = campaign.secret_history() or {}
    for number, kept in secrets.items():
        kept["events"] = migrated_events(kept["events"], campaign.entry(number))
    return secrets
