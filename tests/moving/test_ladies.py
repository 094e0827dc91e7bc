"""Positions with ruling ladies."""

from sss_pages.testing.playout import play_campaign
from tests.sss.ladies import under_ladies

from .examples import faults, game_from
from .test_exports import check_restart

HOUSE = "раунд: 5\nдома:\n  Анна:\n    леди: Ольга\n    муж: Игорь\n    сыновья: [Святослав]\n"


def test_a_lady_with_her_husband_and_son():
    game = game_from(HOUSE)
    lady, consort, son = (game.state.people[person] for person in game.state.houses["anna"].kin)
    assert (lady.name["ru"], lady.gender, bool(lady.life and lady.skills)) == ("Ольга", "f", True)
    assert (consort.gender, consort.births, consort.life) == ("m", 1, 0)
    assert (son.mother, son.father) == (lady.id, consort.id)
    assert game.view("anna").houses["anna"].sons == [son.id]


def test_a_house_has_one_head():
    assert faults(HOUSE + "    лорд: Олег\n") == [("p.yaml", 7, "lord_or_lady")]


def test_a_remarried_lady_is_exported():
    ruleset = under_ladies("sss-2.1", {"family": {"child_from": 2}})
    game = play_campaign(ruleset, 4, "odds", check=False, rounds=12).game
    assert any(person.part == "companion" for person in game.state.people.values())
    check_restart(game, "ru")
