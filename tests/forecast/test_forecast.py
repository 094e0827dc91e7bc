import json
import random
from dataclasses import replace

import pytest

from sss_pages.kernel.problems import Refused
from sss_pages.kernel.registry import load_ruleset, ruleset_ids
from sss_pages.kernel.ruleset import Ruleset
from sss_pages.kernel.schema import save
from sss_pages.play.trials import standpoint_in
from sss_pages.player.forecast import foresee
from sss_pages.player.rehearsal import Rehearsal
from sss_pages.record.entries import as_stored
from sss_pages.rulesets.word_and_sword.foresight import Augur
from tests.forecast.calibration import bot_campaign, calibrate, shortfalls
from tests.forecast.table import Desk, game_at, holding, play, rules

HOUSES = {"anna": {"lands": ["2"], "gold": 7}, "boris": {"lands": ["1"]}}
ARMY = {"food": 40, "units": {"infantry": 9}}
ATTACK = "orders: [attack: {target: 1, troops: {infantry: 9}}]"


def realm(edition="sss-1.2", land=ARMY, **more):
    return game_at(edition, {"houses": HOUSES, "lands": {"2": land}, **more})


def test_a_harvest_fails_one_time_in_six_and_so_is_never_certain():
    result = Desk(realm()).forecast("orders: [gather_food: 4]")
    (order,) = result["orders"]
    assert [(row["status"], row["chance"]) for row in order["outcomes"]] == [("done", 83), ("reduced", 17)]
    assert not order["certain"] and order["text"]["ru"].startswith("Сбор еды")
    # Nine eat before the harvest, and the range reaches down to a failed one.
    now, low, high = holding(result, "2/food")
    assert (now, low) == (40, 31) and high > low
    assert holding(result, "gold") == (7, 7, 7)


def test_what_every_trial_shows_is_not_thereby_certain():
    """An attack meets what is hidden, so nothing after it is vouched for."""
    desk = Desk(realm(land=ARMY | {"apm": 5}))
    alone, after_attack = (
        desk.forecast(orders)["orders"][-1]
        for orders in ("orders: [census]", "orders: [attack: {target: 1, troops: {infantry: 1}}, census]")
    )
    assert alone["certain"] and alone["outcomes"][0]["likelihood"]["en"] == "certain"
    assert after_attack["outcomes"][0]["chance"] == 100 and not after_attack["certain"]


def test_a_long_march_on_a_rival_is_forecast_as_it_would_arrive():
    """Land 3 is in the mountains, which take a round more."""
    game = realm(houses={**HOUSES, "boris": {"lands": ["3"]}})
    (order,) = Desk(game).forecast("orders: [attack: {target: 3, troops: {infantry: 9}}]")["orders"]
    assert order["odds"]


def test_pirates_off_the_coast_leave_only_the_dawn_certain():
    def certain(sea):
        desk = Desk(realm("sss-2.1", {"food": 40, "apm": 5, "units": {"infantry": 2}}, pirates=sea))
        return [order["certain"] for order in desk.forecast("orders: [ambush, close_borders]")["orders"]]

    assert (certain("south"), certain("north")) == ([True, True], [True, False])


@pytest.mark.parametrize("edition", ["sss-1.2", "sss-2.1"])
def test_the_odds_of_an_attack_follow_the_armies(edition):
    def good(count):
        result = Desk(realm(edition, round=9)).forecast(
            f"orders: [attack: {{target: 1, troops: {{infantry: {count}}}}}]"
        )
        odds = result["orders"][0]["odds"]
        assert 98 <= sum(row["chance"] for row in odds) <= 102
        assert "Greenholt is guessed at 0 to 8 units" in result["assumptions"][-1]["en"]
        return sum(row["chance"] for row in odds if row["good"])

    assert good(1) < 45 and good(9) > 65


def test_an_army_that_marches_for_rounds_has_odds_on_arrival():
    order = Desk(realm()).forecast("orders: [attack: {target: 3, troops: {infantry: 9}}]")["orders"][0]
    assert order["odds"] and all(row["text"]["en"].startswith("On arrival") for row in order["odds"])


def test_a_detachment_beyond_the_farms_will_go_hungry():
    # A capital feeds thirty.
    platoons = [f"anna {place} 10 levy" for place in (210, 211, 701, 702)]
    result = Desk(game_at("word-and-sword", {"platoons": platoons})).forecast("orders: []")
    assert result["losses"][0]["certain"] and "will go hungry" in result["losses"][0]["text"]["en"]


def test_a_battle_on_the_table_has_no_odds():
    game = game_at("warfront", {"armies": {"anna": {"at": 9}, "boris": {"holds": [10]}}})
    (odds,) = Desk(game).forecast("orders: [attack: 10]")["orders"][0]["odds"]
    assert odds["good"] is None and "Boris" in odds["text"]["en"]


def test_a_game_without_foresight_is_checked_as_before(monkeypatch):
    desk = Desk(realm(land={}))
    monkeypatch.setattr(type(rules("sss-1.2")), "foresight", Ruleset.foresight)
    assert desk.codes("orders: [ambush]") == []
    with pytest.raises(Refused, match="no_forecast"):
        desk.forecast("orders: [ambush]")


def test_a_game_that_the_player_has_not_installed_is_checked_as_before():
    desk = Desk(realm(land={}))
    desk.outlook.briefed.ruleset = lambda: rules("orchards-of-another")
    assert desk.codes("orders: [ambush]") == []
    with pytest.raises(Refused, match="unknown_ruleset"):
        desk.forecast("orders: [ambush]")


@pytest.mark.parametrize("ruleset_id", ruleset_ids())
def test_an_imagined_world_gives_the_view_that_it_came_from(ruleset_id):
    ruleset = rules(ruleset_id)
    for number, moment in enumerate(bot_campaign(ruleset, 1, 12)):
        player = random.Random(number).choice(list(moment.step.awaiting))
        standpoint = standpoint_in(moment.before, player, as_stored(ruleset.public(moment.before.state)))
        imagined = standpoint.imagined_game(random.Random(number))
        assert save(imagined.view(player), ruleset.view_type) == standpoint.saved_view
        assert imagined.step() == moment.step


@pytest.mark.parametrize("ruleset_id", ruleset_ids())
def test_forecasts_come_true(ruleset_id):
    """A slice of `python -m tests.forecast.calibration`."""
    assert not list(shortfalls(*calibrate(ruleset_id, 10)))


def test_nothing_is_certain_to_follow_a_battle_whose_outcome_is_still_held_back():
    ruleset = load_ruleset("warfront")
    moment = bot_campaign(ruleset, 10, 1)[6]
    assert [battle.verdict for battle in moment.before.state.battles] == ["disputed", "agreed"]
    standpoint = standpoint_in(moment.before, "p1", as_stored(ruleset.public(moment.before.state)))
    [loss] = foresee(standpoint, moment.orders["p1"], moment.step.awaiting["p1"])["losses"]
    assert "declared actions will be lost" in loss["text"]["en"] and not loss["certain"]


def test_a_forecast_from_a_false_world_is_found_out(monkeypatch):
    imagine = Augur.imagine

    def penniless(self, view, *arguments):
        view.world.factions[view.me].gold = 0
        return imagine(self, view, *arguments)

    monkeypatch.setattr(Augur, "imagine", penniless)
    faults = list(shortfalls(*calibrate("word-and-sword", 2)))
    assert "the ranges held too seldom" in faults and any("Will lapse" in fault for fault in faults)


def other_secrets(game):
    state = game.state
    if game.ruleset.id.startswith("sss"):
        state.houses["boris"].gold, state.lands["1"].food, state.future = 99, 77, [2] * 30
        for person in state.people.values():
            person.life += 3
        state.intrigue.spies["2"] = {"boris": 2}
        state.houses["boris"].policies["keep_cargo"] = True
        units = state.houses["anna"].units
        state.houses["boris"].units += [
            replace(unit, id=unit.id + 50, owner="boris", home="1") for unit in units
        ]
        state.last_unit += 100
    elif game.ruleset.id == "warfront":
        state.commands["boris"].treasury, state.units["boris-troops"].count = 500, 1
    elif game.ruleset.id == "borders":
        state.helps["vera"] = False
    else:
        state.policies["boris"].retreat_at = 99
    return game


SECRETIVE = {
    "sss-1.2": ({"houses": HOUSES, "lands": {"2": ARMY}}, ATTACK),
    "sss-2.1": ({"houses": HOUSES, "lands": {"2": ARMY}}, ATTACK),
    "warfront": ({"armies": {"anna": {"at": 9}, "boris": {"holds": [10]}}}, "orders: [attack: 10]"),
    "word-and-sword": (
        {"platoons": ["anna 210 2 levy", "boris 211 10 levy"]},
        "orders: [attack: {platoon: 1, target: 211}]",
    ),
    "borders": (
        {
            "players": {
                "anna": {"faction": "nordgard", "at": "2"},
                "boris": {"faction": "wildland", "at": "3"},
                "vera": {"faction": "wildland", "at": "3"},
            }
        },
        "orders: [move: 3]",
    ),
}


@pytest.mark.parametrize("ruleset_id", ruleset_ids())
def test_the_secrets_of_others_change_no_forecast_and_no_rehearsal(ruleset_id):
    given, orders = SECRETIVE[ruleset_id]
    worlds = [game_at(ruleset_id, given), other_secrets(game_at(ruleset_id, given))]
    told = []
    for game in worlds:
        desk = Desk(game)
        rehearsal = Rehearsal(desk.outlook)
        rehearsed = rehearsal.play(rehearsal.begin(), orders, rivals={"boris": game.ruleset.tempers[0]})
        told.append(json.dumps([desk.forecast(orders), rehearsal.guess_form(), rehearsed]))
    assert told[0] == told[1]
    # The secrets are ones that matter.
    assert play(worlds[0], anna=orders).events != play(worlds[1], anna=orders).events
