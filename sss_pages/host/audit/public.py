"""What anyone can check with no key. The public half of `apply` is run again on each entry's own facts."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from ...kernel.map_pins import PICTURE
from ...kernel.problems import Refused, excerpt
from ...kernel.schema import check_json
from ...kernel.text import Text
from ...record.applying import recorded_command
from ...record.entries import Entry, act_of
from ...record.facts import claimed_by
from ...record.inputs import Occasion
from ...record.public_half import check_applies, next_entry
from ...record.timeline import Timeline, plays_a_step
from ...sealing.keys import Key
from ...store.campaign import Campaign
from ...store.edited import occasion_under, rules_inputs, written_rules
from ...store.history import GitHistory
from ...store.inbox import Delivery, open_deliveries
from ...store.layout import MAP, SETTINGS
from ...store.sealed import arrivals
from . import commanded, evidence
from .findings import Mismatch, entry_difference
from .treaties import check_treaties

# Between an organiser's machine and a forge's.
_CLOCKS_MAY_DIFFER = timedelta(hours=1)


@dataclass(frozen=True, slots=True)
class Circumstances:
    """What an entry was made under, as the repository shows it."""

    # With an empty inbox.
    occasion: Occasion
    # False if the entry's own claims had to stand in for its settings.
    has_settings: bool
    # What each player's report must open with.
    notes: dict[str, list[Text]]


def check_entry(campaign: Campaign, history: GitHistory, before: Timeline, entry: Entry) -> Circumstances:
    """The signature, which any change breaks, comes last, so that the change itself is named."""
    check_json(entry, Entry)
    evidence.check_place(campaign, before, entry)
    evidence.check_dice(before, entry)
    if plays_a_step(entry):
        evidence.check_envelopes(campaign, history, before.played_from(entry), entry)
    command = recorded_command(before, entry, None)
    evidence.check_command(campaign, before, entry, command)
    commanded.check_signed(campaign, before, entry, command)
    occasion, has_settings = _occasion(history, before, entry)
    try:
        check_applies(before, command)
        draft = next_entry(before, command, with_inbox(occasion, campaign, before, entry), claimed_by(entry))
    except Refused:
        raise Mismatch("not_allowed") from None
    if where := entry_difference(entry, draft.entry):
        raise Mismatch("unfounded", where=excerpt(where))
    if act_of(entry) == "review":
        evidence.check_review(campaign, history, before.latest, entry)
    check_treaties(before, entry)
    evidence.check_signature(entry)
    return Circumstances(occasion, has_settings, draft.notes)


def with_inbox(
    occasion: Occasion, campaign: Campaign, before: Timeline, entry: Entry, keys: Sequence[Key] = ()
) -> Occasion:
    """Of the files now in the slots, those that the entry used or marked: the rest may have come later."""
    if not before.length:
        return occasion
    listed = {use["path"] for use in entry["envelopes"]}
    marked = {
        digest
        for step in (before.latest["next"], entry["next"])
        if step
        for digest in (
            *(*step.get("void", ()), *step.get("reopened", ()), *step.get("taken_back", ())),
            *(step["review"]["envelopes"] if "review" in step else ()),
        )
    }
    known: list[Delivery] = [
        item
        for item in open_deliveries(campaign.root, before.latest)
        if item.path in listed or item.digest in marked
    ]
    return replace(occasion, inbox=arrivals(known, keys))


def _occasion(history: GitHistory, before: Timeline, entry: Entry) -> tuple[Occasion, bool]:
    time, digest = datetime.fromisoformat(entry["time"]), entry["inputs"][SETTINGS]
    is_current = entry["format"] > 1
    if (
        is_current
        and before.length
        and time + _CLOCKS_MAY_DIFFER < datetime.fromisoformat(before.latest["time"])
    ):
        raise Mismatch("time")
    if settings := history.settings_of(entry["number"], digest):
        occasion, zone = occasion_under(settings, digest, time), settings.schedule.zone
        if not is_current:  # Format 1 wrote a moment in figures.
            occasion = replace(occasion, local=lambda at: f"{at.astimezone(zone):%Y-%m-%d %H:%M} ({zone})")
        return occasion, True
    if is_current:
        raise Mismatch("settings")
    # Format 1 could be written under settings that were never committed.
    said = entry["amendment"].get("deadline", "") if entry["kind"] == "amendment" else ""
    streaks = [
        seat["streak"]
        for event in entry["events"]
        if event["kind"] == "bot_played"
        for player in event["data"]["players"]
        if not (seat := before.latest["seats"][player])["bot"]
    ]
    deadline = datetime.fromisoformat(entry["next"]["deadline"]) if entry["next"] else time
    return Occasion(time, deadline, lambda moment: said, min(streaks, default=0), {SETTINGS: digest}), False


def check_repository(campaign: Campaign, history: GitHistory, latest: Entry | None) -> None:
    """The files that the latest entry names, and what git remembers."""
    for number in history.lost_entries():
        raise Mismatch("entry_missing", number=number)
    for path in history.rewritten():
        raise Mismatch("history", path=excerpt(path))
    for path in history.withdrawn():
        raise Mismatch("order_changed", path=excerpt(path))
    written = written_rules(campaign) if latest else None
    for path, digest in rules_inputs(written).items() if written else ():
        if latest and written and latest["inputs"][path] != digest:
            has_picture = path == MAP and PICTURE in (written.map or ())
            raise Mismatch("map_edited" if has_picture else "config_edited", path=path)
