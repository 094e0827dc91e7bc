"""The practice game's pure side, through the calls that its page makes."""

import json

import pytest

from sss_pages.kernel.problems import Refused
from sss_pages.kernel.registry import load_ruleset, ruleset_ids
from sss_pages.pages.maps.atlas import Atlas
from sss_pages.pages.maps.portable import packed
from sss_pages.pages.practice_screen import screen
from sss_pages.player.practice import Practice
from sss_pages.player.practice_seats import PLAYER


def survey_of(ruleset):
    """As the site's build makes it, from a game with other dice."""
    board = Practice.begin(ruleset, "another", "en").entry["view"]["board"]
    return packed(Atlas(str).chart(board))


def menu_of(practice):
    return practice.reports[-1]["menus"][practice.slot]


def taught_orders(practice):
    """The draft of somebody who takes every tip."""
    taught = [lesson["order"] for lesson in practice.lessons() if "order" in lesson]
    kinds = {kind for order in taught for kind in order}
    return [order for order in menu_of(practice).get("starter", ()) if not kinds & order.keys()] + taught


@pytest.mark.parametrize("ruleset_id", ruleset_ids())
def test_each_game_plays_on_from_what_was_saved_as_if_it_had_never_stopped(ruleset_id):
    ruleset = load_ruleset(ruleset_id)
    unbroken = Practice.begin(ruleset, "seed", "ru")
    saved = unbroken.save()
    while unbroken.entry["next"]["round"] < 2:
        resumed = Practice.restore(ruleset, saved)
        for practice in (unbroken, resumed):
            practice.play(practice.advice())
        saved = resumed.save()
    assert saved == unbroken.save()
    assert len(saved) < 100_000
    shown = json.loads(json.dumps(screen(unbroken, survey_of(ruleset))))
    assert shown["slot"] in shown["reports"][-1]["menus"]
    assert None not in shown["reports"][-1]["words"].values()
    assert not unbroken.entry["seats"][PLAYER]["misses"]
    for told in shown["told"].values():
        assert told["chronicle"]
        assert told["desk_map"].count("data-place=") == len(unbroken.entry["view"]["board"]["places"])
        assert "assets/arms" not in told["desk_map"] + told["round_map"]


@pytest.mark.parametrize("ruleset_id", ["sss-1.2", "sss-2.1"])
def test_the_lessons_lead_through_three_rounds_and_none_of_their_orders_is_refused(ruleset_id):
    practice = Practice.begin(load_ruleset(ruleset_id), "seed", "en")
    taught = []
    for _ in range(4):
        taught.append([kind for lesson in practice.lessons() for kind in lesson.get("order", ())])
        practice.play({"orders": taught_orders(practice)})
        assert "refused" not in [fate["status"] for fate in practice.reports[0]["pages"]["en"]["fates"]]
    assert taught[:3] == [["found_house"], ["gather_food", "train", "gather_raw"], ["census", "raid"]]
    assert "plant_spy" in taught[3]
    assert practice.lessons() == []


@pytest.mark.parametrize("ruleset_id", ["borders", "warfront"])
def test_a_battle_for_the_table_is_explained_when_it_comes_and_needs_no_report(ruleset_id):
    practice = Practice.begin(load_ruleset(ruleset_id), "z", "en")
    while "battle" not in practice.slot:
        assert practice.lessons() == []
        practice.play(practice.advice())
    assert "bots make up the result" in practice.lessons()[0]["text"]["en"]
    battle = practice.slot
    practice.play({})
    assert practice.slot != battle


def test_no_bot_attacks_somebody_who_is_being_taught(monkeypatch):
    practice = Practice.begin(load_ruleset("sss-2.1"), "seed", "en")
    practice.play({})
    owners = {place["id"]: place.get("owner") for place in practice.entry["view"]["board"]["places"]}
    orders = [{kind: {"target": land}} for kind in ("attack", "raid") for land in owners if owners[land]]
    monkeypatch.setattr(Practice, "_bot_file", lambda *_: {"orders": orders})
    home = next(land for land in owners if owners[land] == PLAYER)
    orders_left = [order for order in orders if order != {"attack": {"target": home}}]
    assert [file["orders"] for file in practice._truce().values()] == [orders_left] * 3


def test_house_rules_are_played_and_a_lesson_that_they_spoil_is_left_out():
    rules = {"units": {"infantry": {"price": {"gold": 99}}}, "skills": {"agronomist": "remove"}}
    practice = Practice.begin(load_ruleset("sss-2.1", None, rules), "seed", "en")
    offered = json.dumps(menu_of(practice))
    assert "technologist" in offered
    assert "agronomist" not in offered
    practice.play({"orders": taught_orders(practice)})
    assert [kind for lesson in practice.lessons() for kind in lesson.get("order", ())] == [
        "gather_food",
        "gather_raw",
    ]


def test_somebody_who_orders_nothing_is_never_replaced_by_a_bot_and_reaches_the_end():
    practice = Practice.begin(load_ruleset("sss-1.2", None, {"round_limit": 2}), "seed", "en")
    for _ in range(3):
        practice.play({})
        assert practice.reports[0]["pages"]["en"]["fates"] == []
    assert screen(practice, "null")["over"]
    assert practice.slot is None


def test_somebody_who_is_out_watches_one_round_at_a_time():
    practice = Practice.begin(load_ruleset("sss-1.2"), "seed", "en")
    practice.play({})
    state = practice.hidden["state"]
    state["lands"][state["houses"][PLAYER]["seat"]]["owner"] = ""
    state["houses"][PLAYER]["out"] = 1
    state["initiative"].remove(PLAYER)
    for played in (1, 2):
        practice.play({})
        shown = screen(practice, "null")
        assert (practice.entry["round"], shown["slot"], shown["over"]) == (played, None, False)


def test_a_saved_game_that_cannot_go_on_says_why():
    ruleset = load_ruleset("borders")
    saved = Practice.begin(ruleset, "seed", "en").save()
    outer = json.loads(saved)

    def code(text, game=ruleset):
        with pytest.raises(Refused) as refused:
            Practice.restore(game, text)
        return refused.value.problems[0].code

    for change in ({"format": 2}, {"engine": "9.0.0"}, {"rules_version": 99}):
        assert code(json.dumps(outer | change)) == "practice_other_engine"
    assert code(json.dumps(outer | {"rules": "0"})) == "practice_other_rules"
    for damaged in (saved[:-40], "[]", json.dumps(outer | {"game": outer["game"][:400]})):
        assert code(damaged) == "practice_damaged"
