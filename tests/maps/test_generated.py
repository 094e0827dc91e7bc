"""Generated maps. Whether bots find them fair is for fairness.py."""

import os
from collections import Counter

import pytest

from sss_pages.api import Log, Orders
from sss_pages.kernel.dice import step_dice
from sss_pages.kernel.map_files import generate_map, map_text
from sss_pages.kernel.nodes import parse
from sss_pages.kernel.registry import book_of, configure, ruleset_class
from sss_pages.play.game import begin
from sss_pages.rulesets.shared.paths import neighbours, steps_from
from sss_pages.rulesets.word_and_sword.hexmap import distance
from sss_pages.store.campaign import Campaign
from sss_pages.testing.playout import bot_seats, play_campaign
from tests.support import sss

SEEDS = int(os.environ.get("MAP_SEEDS", "1"))
GAMES = ("sss-1.2", "sss-2.1", "word-and-sword", "warfront", "borders")


def generated(game, players, seed):
    kind = ruleset_class(game)
    return configure(kind, generate_map(book_of(kind), players, str(seed)))


@pytest.mark.parametrize("game", GAMES)
def test_each_seats_its_players_is_connected_and_has_names_that_decline(game):
    for players in ruleset_class(game).players[:9]:
        for seed in range(SEEDS):
            ruleset = generated(game, players, seed)
            assert players in ruleset.seats_allowed()
            # Borders has no equal teams for five or seven, on any map.
            seats = bot_seats(4 if game == "borders" and players in (5, 7) else players)
            board = ruleset.public(begin(ruleset, seats, step_dice(b"", 0))[0].state)["board"]
            if board["layout"] == "hexes":
                capitals = [capital.at for capital in ruleset.map.capitals]
                assert set(capitals) <= set(ruleset.grid.steps_from(capitals[0]))
                assert min(distance(a, b) for a in capitals for b in capitals if a != b) >= 5
                continue
            lands = {place["id"]: [] for place in board["places"] if place["kind"] == "land"}
            for link in board["links"]:
                lands.get(link["a"], []).append(link["b"])
            assert steps_from("1", neighbours(lands).get).keys() == lands.keys()
            names = ruleset.place_names().values()
            assert len({name["ru"] for name in names}) == len(names)
            assert not [name for name in names if "«" in name["forms"]["gen"]]


@pytest.mark.parametrize("players", range(2, 11))
def test_every_start_has_the_same_country_about_it(players):
    hexes, front = generated("word-and-sword", players, 1), generated("warfront", players, 1)
    homes = [
        Counter(
            (distance(at, capital.at), terrain)
            for at, terrain in hexes.grid.terrain.items()
            if distance(at, capital.at) < 3
        )
        for capital in hexes.map.capitals
    ]
    provinces = front.map.provinces
    bases = [
        Counter((steps, provinces[at].resource) for at, steps in front.rules.atlas.distance[base].items())
        for base in front.map.bases
    ]
    assert (homes, bases) == (homes[:1] * players, bases[:1] * players)


@pytest.mark.parametrize("game", GAMES)
def test_it_reads_back_from_either_language_and_bots_play_it(game):
    ruleset = generated(game, 3, 1)
    kind = type(ruleset)
    for lang in ("en", "ru"):
        assert (
            configure(kind, parse(map_text(kind, generate_map(book_of(kind), 3, "1"), lang))).map
            == ruleset.map
        )
    assert generated(game, 3, 2).map != ruleset.map
    assert play_campaign(ruleset, 3, 1, rounds=3).rounds == 3


@pytest.mark.parametrize("players", [2, 3, 4])
def test_lords_begin_in_the_starting_lands_unless_there_are_too_few(players):
    ruleset = generated("sss-2.1", 3, 1)
    game, _ = begin(ruleset, bot_seats(players), step_dice(b"", 0))
    founding = next(
        kind for kind in ruleset.menu(game.view("p1"), "creation").orders if kind.id == "found_house"
    )
    offered = [choice.id for field in founding.fields if field.id == "lands" for choice in field.choices]
    assert offered == (["4", "6", "8"] if players <= 3 else list("123456789"))
    silence = {seat.id: Orders(sent=False) for seat in game.seats}
    ruleset.resolve(game.state, silence, step_dice(b"", 1), Log(0))
    assert {house.seat for house in game.state.houses.values()} <= set(offered)


def test_init_writes_the_same_map_for_the_same_seed(tmp_path, monkeypatch):
    monkeypatch.setattr("sss_pages.store.engine.engine_copy", dict)
    assert "2–10" in sss("init", tmp_path / "war", "--map-for", 11, code=1).output
    assert "--map-for" in sss("init", tmp_path / "war", "--map-seed", 1, code=1).output
    assert not list(tmp_path.iterdir())
    sss("init", tmp_path / "war", "--map-for", 6, "--map-seed", "зима", "--lang", "ru")
    assert Campaign(tmp_path / "war").ruleset().map == generated("sss-2.1", 6, "зима").map
    assert "\nземли:\n" in (tmp_path / "war/campaign/map.yaml").read_text("utf-8")
