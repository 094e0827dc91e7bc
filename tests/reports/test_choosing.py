"""What a player is told at the moment of choosing, and what they are spared."""

import pytest

from sss_pages.api import Narrator, load_ruleset, table, text
from sss_pages.kernel.dice import step_dice
from sss_pages.orders.describing import Describer
from sss_pages.play.game import Game, begin
from sss_pages.record.reports import rendered
from sss_pages.testing.playout import bot_seats
from sss_pages.words.narrator import narrator_for


def play(game, orders):
    step = game.step()
    checked = {player: game.check(player, slot, orders.get(player)) for player, slot in step.awaiting.items()}
    game.play(step, checked, step_dice(b"choosing", step.round))


def help_of(game, key):
    briefing = game.ruleset.briefing(game.view("p1"))
    return narrator_for(game.ruleset, "en").say(briefing["help"][key])


@pytest.mark.parametrize("name", ["sss-1.2", "sss-2.1"])
def test_every_origin_is_explained_and_cavalry_says_how_long_it_trains(name):
    game, _ = begin(load_ruleset(name), bot_seats(3), step_dice(b"choosing", 0))
    origins = game.ruleset.menu(game.view("p1"), game.step().awaiting["p1"]).kind("lineage").fields[0].choices
    assert len({help_of(game, f"origin.{origin.id}") for origin in origins}) == len(origins) >= 5
    play(game, {})
    assert "at once" in help_of(game, "unit.cavalry")
    play(game, {})
    assert help_of(game, "unit.cavalry").endswith("Training takes 4 rounds.")


def test_a_tactic_says_what_it_beats():
    game, _ = begin(load_ruleset("sss-2.1"), bot_seats(3), step_dice(b"choosing", 0))
    assert "+3 dice against Outflank" in help_of(game, "tactic.defend")


def test_a_correction_at_the_borders_starts_from_the_players_own_report():
    ruleset = load_ruleset("borders")
    red, blue = list(ruleset.rules.homes)[:2]
    near = ruleset.rules.atlas.neighbours[ruleset.rules.homes[red]][0]
    state = ruleset.position({"players": {"p1": {"faction": red}, "p2": {"faction": blue, "at": near}}})
    game = Game(ruleset, bot_seats(2), state)
    play(game, {"p1": {"orders": [{"move": {"to": near}}]}})
    reports = {"p1": {"result": "victory", "rapid": True}, "p2": {"result": "victory", "story": "We held."}}
    play(game, {player: {"orders": [{"report": report}]} for player, report in reports.items()})
    for player, slot in game.step().awaiting.items():
        assert ruleset.menu(game.view(player), slot).starter == [{"report": reports[player]}]


def test_warfront_lists_no_internal_budget_and_numbers_its_steps():
    game, _ = begin(load_ruleset("warfront"), bot_seats(2), step_dice(b"choosing", 0))
    while game.step().round == 0:
        play(game, {})
    view, step = game.view("p1"), game.step()
    menu = game.ruleset.menu(view, step.awaiting["p1"])
    words = Describer(menu, game.vocabulary(view, menu), "en")
    assert words.cost({"actions": 1, "doubtful_move": 1}) == words.cost({"actions": 1}) != ""
    assert Narrator("en", game.ruleset.word_folders).say(step.title) == "Orders, round 1"


def test_a_table_of_facts_has_its_labels_in_capitals_and_its_values_as_they_are():
    facts = table([], [[text("good.people"), text("good.food")]])
    [shown] = rendered([facts], narrator_for(load_ruleset("sss-2.1"), "ru"))
    assert shown["rows"] == [["Население", "еда"]]
