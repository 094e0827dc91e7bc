"""`apply`: the one way in which a campaign changes.

Resolving and amending commit what it gives, an audit compares it with what was committed, and a dry run
throws it away. It reads no file, clock or key.
"""

from dataclasses import dataclass
from typing import Any

from .. import __version__
from ..kernel.dice import commitment, step_key
from ..kernel.menu import Menu, menu_to_json
from ..kernel.problems import refusal
from ..kernel.registry import ruleset_class
from ..play.conditions import with_gauges
from ..play.game import Game
from ..words.vocabulary import menu_words
from .abridging import ABRIDGED_FORMAT, Sample, abridged
from .commands import Command, Play, Review, Start, Upgrade, from_parts, stored_parts
from .entries import RECORD_FORMAT, Entry, as_json, as_stored, canonical_json, sha256
from .facts import Facts
from .inputs import Occasion, Past
from .master_report import write_master_report
from .pinned import changes_since, config_holder
from .private import Hidden, MasterReport, Report
from .public_half import check_applies, next_entry
from .released import format_1, is_later
from .reports import write_reports
from .rolling import roll_key
from .secret_half import Advanced, advance, current_game, petitions_for_review, seats_of
from .stale_letters import warn_of_stale_letters
from .timeline import Timeline


@dataclass(frozen=True, slots=True)
class Applied:
    """An entry with all that goes with it, not yet sealed or signed."""

    entry: Entry
    hidden: Hidden
    # Abridged.
    reports: dict[str, Report]
    # The file that the entry's `shared_words` names.
    shared_words: bytes
    # Only if the campaign has a master's key.
    master_report: MasterReport | None = None


def apply(past: Past, command: Command, occasion: Occasion) -> Applied:
    """Raises `Refused` for a command that the campaign cannot take."""
    timeline = past.timeline
    check_applies(timeline, command)
    earlier = None
    if not isinstance(command, Start | Upgrade):
        require_own_engine(timeline.latest)
        earlier = current_game(past)
    after = advance(past, command, occasion)
    game = after.game
    view = as_stored(game.ruleset.public(game.state))
    sample = _sample(game, view if after.config else config_holder(timeline)["view"])
    words_file = as_json(sample)
    draft = next_entry(timeline, command, occasion, _facts(timeline, after, view, sha256(words_file)))
    game.seats = seats_of(draft.entry["seats"])
    warn_of_stale_letters(past, after, draft)
    hidden = _hidden(past, after, draft.entry, command)
    written = write_reports(draft.entry, hidden, game, after.earlier_names, after.step, draft.notes, earlier)
    reports = {player: abridged(report, sample) for player, report in written.items()}
    for_master = write_master_report(timeline, draft.entry, hidden, game) if "master" in draft.entry else None
    return Applied(draft.entry, hidden, reports, words_file, for_master)


def command_when_due(past: Past, occasion: Occasion, outage: bool) -> Play | Review:
    step = past.timeline.latest["next"]
    if step and occasion.review and "review" not in step:
        require_own_engine(past.timeline.latest)
        if petitions_for_review(past, occasion):
            return Review(outage=outage)
    return Play(outage=step["review"]["outage"] if step and "review" in step else outage)


def is_by_this_engine(entry: Entry) -> bool:
    ours = (RECORD_FORMAT, __version__, ruleset_class(entry["ruleset"]).version)
    return (entry["format"], entry["engine"], entry["rules_version"]) == ours


def require_own_engine(latest: Entry) -> None:
    """Another engine might write what the campaign's own would not, so only an upgrade may follow it."""
    if is_later(latest["engine"], __version__) or (
        latest["rules_version"] > ruleset_class(latest["ruleset"]).version
    ):
        raise refusal("newer_record", engine=latest["engine"])
    if not is_by_this_engine(latest):
        raise refusal("needs_upgrade", engine=latest["engine"], ours=__version__)


def recorded_command(timeline: Timeline, entry: Entry, hidden: Hidden | None) -> Command:
    """The command that made the entry; without `hidden`, its secret fields are empty."""
    if entry["format"] > 1:
        public = entry["command"]
    else:
        public = format_1.public_command(
            entry, timeline.entry(entry["number"] - 1) if entry["number"] else None
        )
    return from_parts(public, hidden["command"] if hidden else {})


def _sample(game: Game, when_pinned: Any) -> Sample:
    """Things are named as they were when the rules were pinned, so that one file serves until they change."""
    menus = [with_gauges(menu, game.ruleset, {}, {}, "") for menu in game.ruleset.sample_menus()]
    narrators = game.narrators(when_pinned["names"])
    words = menu_words(menus, narrators)
    unfit = narrators["en"].missing | {key for key in words if key.startswith("player.")}
    every = Menu(
        orders=list({kind.id: kind for menu in menus for kind in menu.orders}.values()),
        policies=list({policy.id: policy for menu in menus for policy in menu.policies}.values()),
    )
    return {
        "format": ABRIDGED_FORMAT,
        "words": {key: word for key, word in words.items() if key not in unfit},
        "menu": menu_to_json(every),
    }


def _facts(timeline: Timeline, after: Advanced, view: Any, shared_words: str) -> Facts:
    ruleset = after.game.ruleset
    return Facts(
        format=RECORD_FORMAT,
        engine=__version__,
        rules_version=ruleset.version,
        changes=changes_since(type(ruleset), timeline.latest["rules_version"]) if timeline.length else [],
        config=after.config,
        view=view,
        shared_words=shared_words,
        waits_for=after.game.step(),
        away=list(after.game.away),
        seed_hash=commitment(after.seed),
        commitment=lambda number: commitment(step_key(after.seed, number, "open")),
        open_key=after.open_key,
        rolls=after.dice.open.rolls if after.dice else [],
        events=[event for event in after.events if "to" not in event],
        envelopes=after.step.envelopes if after.step else [],
        roll_commitment=commitment(roll_key(after.seed, timeline.length + 1)),
        particulars=after.particulars,
    )


def _hidden(past: Past, after: Advanced, entry: Entry, command: Command) -> Hidden:
    number = entry["number"]
    hidden: Hidden = {
        "format": RECORD_FORMAT,
        "campaign": entry["campaign"],
        "number": number,
        "seed": after.seed.hex(),
        "config_hash": (
            sha256(canonical_json(after.config)) if after.config else past.hidden(number - 1)["config_hash"]
        ),
        "state": after.game.save_state(),
        "repeating": after.game.repeating,
        "last_orders": after.last_orders,
        "old_keys": after.old_keys,
        "events": [event for event in after.events if "to" in event],
        "rolls": after.dice.closed.rolls if after.dice else [],
        "orders": after.step.order_files() if after.step else {},
        "command": stored_parts(command)[1],
    }
    if after.petitions:
        hidden["petitions"] = after.petitions
    stored: Hidden = as_stored({**hidden, **after.game.standing()})
    return stored
