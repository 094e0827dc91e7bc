"""Ruling ladies, lists of names, and children named in advance."""

import random
import re

import pytest

from sss_pages.kernel.dice import step_dice
from sss_pages.kernel.events import Log
from sss_pages.kernel.nodes import parse
from sss_pages.kernel.problems import Refused
from sss_pages.kernel.registry import load_ruleset
from sss_pages.play.game import begin
from sss_pages.play.trials import standpoint_in
from sss_pages.testing.playout import bot_seats, play_campaign
from sss_pages.words.narrator import event_text
from sss_pages.words.vocabulary import menu_words
from tests.sss.ladies import numbers, under_ladies

FERTILE = {"family": {"child_from": 1, "brood_from": 6}}


def play(game, number=1, **written):
    step = game.step()
    orders = {
        player: game.check(player, slot, written.get(player, "orders: []"))
        for player, slot in step.awaiting.items()
    }
    assert [
        problem for checked in orders.values() for problem in checked.problems if problem.severity == "error"
    ] == []
    return game.play(step, orders, step_dice(b"people", number), Log(step.round))


def founded(written="orders: []", rules=None):
    game, _ = begin(load_ruleset("sss-2.1", rules=rules), bot_seats(2), step_dice(b"people", 0))
    play(game, p1=written)
    return game


def russian(game, house="p1"):
    return [game.state.people[person].name["ru"] for person in game.state.houses[house].kin]


@pytest.mark.parametrize("edition", ["sss-1.2", "sss-2.1"])
def test_ladies_have_a_lords_numbers(edition):
    rules = {"family": {"child_from": 2}}
    lords, _ = numbers(load_ruleset(edition, rules=rules), 4, "odds", 12)
    ladies, events = numbers(under_ladies(edition, rules), 4, "odds", 12)
    assert ladies == lords
    assert any(event["data"].get("cause") == "fever" for event in events)
    assert any(event["data"].get("companion") for event in events)


def test_a_campaign_of_ladies_breaks_no_invariant_and_can_be_imagined():
    def imagine(game, *_):
        for player in game.state.initiative:
            standpoint = standpoint_in(game, player, game.ruleset.public(game.state))
            assert standpoint.imagined_game(random.Random(1)).view(player) == game.view(player)

    ruleset = under_ladies("sss-2.1", {"family": {"child_from": 2}})
    played = play_campaign(ruleset, 4, "odds", rounds=12, watch=imagine)
    assert any(person.part == "companion" for person in played.game.state.people.values())


def test_a_lady_reads_of_herself():
    game = founded("приказы:\n- создание лорда: {имя: Ольга, кто правит: леди, муж: Игорь}", FERTILE)
    lady, consort = (game.state.people[person] for person in ("p1-1", "p1-2"))
    assert (lady.gender, consort.gender, consort.name["forms"]["ins"]) == ("f", "m", "Игорем")
    assert game.view("p1").houses["p1"].sons == []
    born = next(event for event in play(game).events if event["data"].get("mother") == lady.id)
    for player, whose in (("p1", "леди"), ("p2", "лорд")):
        view = game.view(player)
        says = game.narrators(game.ruleset.public(game.state)["names"], game.ruleset.briefing(view)["names"])
        words = menu_words([game.menu(player, "round-002", view)], says)
        assert words["field.lord"]["ru"] == whose
        assert "лорд" in {words["field.lord"]["ru"], *words["field.lord"].get("also", ())}
    told = {says["ru"].say(event_text(born["kind"], born["data"]), variant) for variant in range(6)}
    assert not any("лорд" in sentence.lower() for sentence in told)


@pytest.mark.parametrize(
    "written", ["Имя леди: Ольга\nМуж: Игорь", "Имя: Ольга\nКто правит: леди\nМужа зовут Игорь"]
)
def test_a_lady_is_created_in_plain_words(written):
    game = founded(written)
    assert (russian(game), game.view("p1").lady) == (["Ольга", "Игорь"], True)


def test_children_take_the_names_that_wait_for_them():
    game = founded(rules={"family": {"child_from": 1, "boy_from": 1}})
    play(game, p1="приказы:\n- имена детям: {сыновья: 'Лев, Пётр и Ян', дочери: Анна}")
    play(game, 2)
    assert russian(game)[2:4] == ["Лев", "Пётр"]
    assert game.state.people["p1-3"].name["forms"]["gen"] == "Льва"
    play(game, 3, p1="orders:\n- name_children: {sons: '-'}")
    assert game.view("p1").next_names == {"m": [], "f": ["Анна"]}


def test_one_word_chooses_slavic_names_and_changes_no_number():
    slavic = load_ruleset("sss-2.1", rules=parse("имена: славянские"))
    assert numbers(slavic, 3, "names", 5)[0] == numbers(load_ruleset("sss-2.1"), 3, "names", 5)[0]
    state = play_campaign(slavic, 3, "names", check=False, rounds=0).game.state
    assert all(re.fullmatch("дом .*(ичей|ских|цких)", house.name["ru"]) for house in state.houses.values())
    assert all(
        len(person.name["forms"]) == 5 and person.name["en"].isascii() for person in state.people.values()
    )


def test_a_campaigns_own_lists():
    game = founded(rules=parse("свои имена:\n  мужские: [Лев / Leo]\n  женские: [Заря]"))
    assert (russian(game), russian(game, "p2")) in [
        (["Лев", "Заря"], ["Лев II", "Заря II"]),
        (["Лев II", "Заря II"], ["Лев", "Заря"]),
    ]
    names = {person.name["en"]: person.name["forms"]["dat"] for person in game.state.people.values()}
    assert names == {"Leo": "Льву", "Leo II": "Льву II", "Zarya": "Заре", "Zarya II": "Заре II"}


@pytest.mark.parametrize("name", ["'Лев, Пётр'", "а / б / в", "'/'", "12", "я" * 41])
def test_what_is_no_name_is_refused_with_its_line(name):
    with pytest.raises(Refused) as failure:
        load_ruleset("sss-2.1", rules=parse(f"round_limit: 30\nown_names: {{men: [{name}]}}"))
    assert failure.value.problems[0].line == 2
