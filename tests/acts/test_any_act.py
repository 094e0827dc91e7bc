"""Bots play on, whatever the master does between their steps. ACTS=N makes N acts in each game."""

import os
import random
from contextlib import suppress

import pytest

from sss_pages.kernel.problems import Refused
from sss_pages.kernel.registry import ruleset_class
from sss_pages.pages.history import gather
from sss_pages.record.commands import Give, JoinBot, NameEvent, Reopen, Take
from sss_pages.record.entries import as_stored
from tests.acts.table import Table, keys

GAMES = ("sss-1.2", "sss-2.1", "word-and-sword", "warfront", "borders")


def any_act(table, rng):
    """From what the master's report offers, as the desk would."""
    offered, name = table.last.master_report, f"late{len(table.record)}"
    player, house = rng.choice(list(offered["houses"].items()))
    things = rng.sample(house["assets"], min(3, len(house["assets"])))
    what = ", ".join(f"{rng.choice([1, 2, 9])} {thing['id']}" for thing in things)
    place = rng.choice([{"id": ""}, *house["places"]])["id"]
    temper = ruleset_class(table.last.entry["ruleset"]).tempers[0]
    return rng.choice(
        [
            *(gift(player=player, what=what, place=place) for gift in (Give, Give, Take, Take)),
            Reopen(),
            NameEvent(event=rng.choice(offered["events"] or [{"id": "none"}])["id"]),
            JoinBot(player=name, newcomer=name, temper=temper, keys=keys(name)),
        ]
    )


@pytest.mark.parametrize("game", GAMES)
def test_no_act_breaks_a_games_invariants(game):
    table, rng, made = Table(game).play(), random.Random(game), 0
    while made < int(os.environ.get("ACTS", 3)) and table.last.entry["next"]:
        with suppress(Refused):
            table.do(any_act(table, rng))
            made += 1
            assert table.shown("ru")["says"]
        before = table.state
        if rng.random() < 0.6:
            events = [*table.play().last.entry["events"], *table.last.hidden["events"]]
            assert not list(table.game.ruleset.faults(before, table.state, events))
    assert made
    played = gather(as_stored(one.entry) for one in table.record).rounds
    counting = {entry["number"] for entry in table.past.timeline.counting()}
    assert {number for round in played for number in round.parts} == counting
