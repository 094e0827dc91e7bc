"""Bot campaigns as public records in memory, and their chronicles."""

import hashlib
from dataclasses import dataclass
from datetime import UTC
from functools import cache

from sss_pages.kernel.dice import step_dice
from sss_pages.kernel.registry import load_ruleset
from sss_pages.kernel.ruleset import Step
from sss_pages.kernel.text import LANGUAGES, merge_names, plain_name
from sss_pages.pages.chronicle import Chronicle
from sss_pages.pages.history import History, gather
from sss_pages.pages.voice import Voice
from sss_pages.play.game import begin
from sss_pages.record.entries import as_stored
from sss_pages.story.weaving import Weave
from sss_pages.testing.playout import bot_seats, play_campaign
from sss_pages.words.narrator import narrator_for


@cache
def played(game, players, seed, rounds):
    """(entries, hidden events by entry). Leave them unchanged."""
    ruleset, seats = load_ruleset(game), bot_seats(players)
    entries, secrets = [], {}

    def note(now, number, events):
        step = now.step()
        secrets[len(entries)] = {"events": as_stored([event for event in events if "to" in event])}
        # The dice are the dearest part of a page, and say nothing that is checked here.
        public = [
            {**event, "details": []} if "details" in event else event for event in events if "to" not in event
        ]
        entry = {
            "number": len(entries),
            "kind": "step" if entries else "start",
            "round": number,
            "time": "2030-01-01T00:00:00Z",
            "title": {},
            "envelopes": [],
            "view": ruleset.public(now.state),
            "events": public,
            "seats": {seat.id: {"name": seat.name} for seat in seats},
            "next": {"round": step.round, "awaiting": {}} if isinstance(step, Step) else None,
            "ending": None if isinstance(step, Step) else {"winners": list(step.winners)},
        }
        entries.append(as_stored(entry))

    start, events = begin(ruleset, seats, step_dice(hashlib.sha256(f"playout/{seed}".encode()).digest(), 0))
    note(start, 0, events)
    play_campaign(
        ruleset,
        players,
        seed,
        check=False,
        rounds=rounds,
        watch=lambda now, step, _, out: note(now, step.round, out.events),
    )
    return entries, secrets


@dataclass
class Told:
    ruleset: object
    entries: list
    history: History
    weave: Weave
    chronicles: dict


def tell(ruleset, entries, secrets=None):
    history = gather(entries, ruleset.storyteller())
    weave = Weave(ruleset)
    for record in history.records(secrets or {}):
        weave.add(record)
    cards = {"player": {player: plain_name(seat["name"]) for player, seat in history.seats.items()}}
    names = merge_names(cards, history.names)
    chronicles = {
        lang: Chronicle(weave, history.rounds, names, Voice(narrator_for(ruleset, lang, names), {}, UTC, ()))
        for lang in LANGUAGES
    }
    return Told(ruleset, entries, history, weave, chronicles)


def told_campaign(game, players, seed, rounds):
    return tell(load_ruleset(game), *played(game, players, seed, rounds))


def plain_text(story):
    parts = [f"## {story.name}. {' § '.join(story.headlines)}"]
    for chapter in story.chapters:
        parts += [f"[{chapter.title}]", *(passage.text for passage in chapter.passages if passage.text)]
    return "\n".join(parts)
