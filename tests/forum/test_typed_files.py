"""YAML and rosters as phones and other programs write them."""

import pytest

from sss_pages.kernel.dice import step_dice
from sss_pages.kernel.nodes import parse
from sss_pages.kernel.registry import load_ruleset
from sss_pages.kernel.ruleset import Seat
from sss_pages.kernel.spelling import nearest
from sss_pages.play.game import begin
from tests.forum.table import check, errors, understood


@pytest.mark.parametrize("name", ["cбор еды", "Сбoр eды", "gаther_fоod"])
def test_a_letter_from_the_other_keyboard_makes_no_difference(name):
    assert understood(check(f"приказы:\n  - {name}: 4")) == [{"gather_food": {"workers": 4}}]


def test_a_name_may_be_in_any_case():
    checked = check("orders:\n  - train: 4 пехоты, 1 конницу")
    assert understood(checked)[0] == {"train": {"troops": {"infantry": 4, "cavalry": 1}}}


def test_a_comma_that_cuts_a_letter_is_named():
    assert errors(check("letters:\n  - {to: boris, text: Peace, friend}")) == [(2, "cut_by_comma")]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("“Peace, friend”", "Peace, friend"),
        ('“Peace, friend"', "Peace, friend"),
        ('"Peace, friend”', "Peace, friend"),
        ("”Peace, friend”", "Peace, friend"),
        ("“Don't, friend”", "Don't, friend"),
        ("‘Don’t, friend’", "Don’t, friend"),
        ("‘Peace, friend'", "Peace, friend"),
        ("'Peace, friend’", "Peace, friend"),
        ('"Say: «no», friend"', "Say: «no», friend"),
        ("'Say, “no”, friend'", "Say, “no”, friend"),
    ],
)
def test_quotes_may_be_mixed(typed, meant):
    assert parse(f'- {{to: "anna", text: {typed}}}\n- text: {typed}').plain() == [
        {"to": "anna", "text": meant},
        {"text": meant},
    ]


def test_a_quotation_within_a_text_is_kept():
    assert parse("speech: He said, “don't”").plain() == {"speech": "He said, “don't”"}


def test_another_word_is_not_offered_as_a_spelling():
    names = ["Засада", "Отдать в Монастырь"]
    assert [nearest(typed, names) for typed in ("Осада", "Строю монастырь", "Зосада")] == ["", "", "Засада"]


def test_an_army_builders_list_is_told_what_table_to_write():
    game, _ = begin(
        load_ruleset("warfront"), [Seat("anna", "anna"), Seat("boris", "boris")], step_dice(b"", 0)
    )
    slot = game.step().awaiting["anna"]
    written = "++ Patrol [240pts] ++\n\n+ Troops +\nRifles [150pts]\n. 10x Rifleman\n"
    assert errors(game.check("anna", slot, written)) == [(1, "roster_army_list")]
    advised = game.check("anna", slot, "name; slot; price; count\nRifleman; troops; 15; 10")
    assert understood(advised) == [{"unit": {"name": "Rifleman", "slot": "troops", "price": 15, "count": 10}}]
