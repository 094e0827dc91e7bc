"""What holds across all areas of Slash, Sell, Sail: secrecy, the ledger, words, maps and tables."""

import random
from collections import Counter

import pytest

from sss_pages.kernel.dice import step_dice
from sss_pages.kernel.menu import choices
from sss_pages.kernel.nodes import parse, parse_trusted
from sss_pages.kernel.problems import Refused
from sss_pages.kernel.registry import load_ruleset
from sss_pages.kernel.schema import save
from sss_pages.play.game import begin
from sss_pages.rulesets.sss.core.council import Council
from sss_pages.rulesets.sss.core.offers import house_field
from sss_pages.rulesets.sss.model.state import LAND_GOODS
from sss_pages.rulesets.sss.realm.names import chosen_house_name, players_house_name
from sss_pages.testing.playout import bot_seats
from sss_pages.words.catalogue import _flatten

EDITIONS = ("sss-1.2", "sss-2.1")


def two_houses(boris=(), land=(), **world):
    return {
        "houses": {"anna": {"lands": [5]}, "boris": {"lands": [2], **dict(boris)}},
        "lands": {2: dict(land), 5: {"units": {"infantry": 1}}},
        **world,
    }


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize(
    "secret",
    [
        two_houses(boris={"gold": 99}),
        two_houses(boris={"dying": True}),
        two_houses(boris={"skills": ["seer"], "guards": 2}),
        two_houses(boris={"policies": {"keep_cargo": True}}),
        two_houses(land={"food": 70, "people": 3000, "iron": 2}),
        two_houses(land={"units": {"knight": 3}, "recruits": {"ship": 1}}),
        two_houses(future=["plague"]),
    ],
)
def test_a_secret_changes_nothing_for_others(edition, secret):
    ruleset = load_ruleset(edition)
    plain, changed = ruleset.position(two_houses()), ruleset.position(secret)
    assert plain != changed
    assert ruleset.public(plain) == ruleset.public(changed)
    views = [save(ruleset.view(state, "anna"), ruleset.view_type) for state in (plain, changed)]
    assert views[0] == views[1]


@pytest.mark.parametrize("edition", EDITIONS)
def test_no_order_changes_the_choices_that_menus_share(edition):
    ruleset = load_ruleset(edition)
    view = ruleset.view(ruleset.position(two_houses()), "anna")
    council = Council(ruleset.rules, view)
    ruleset.menu(view, "round-002")
    for field in (
        council.home.land(),
        council.home.target(),
        house_field(council.rivals),
        council.army.troops(),
    ):
        assert list(field.choices) == choices(*(choice.id for choice in field.choices))
    assert council.home.goods(LAND_GOODS).choices[0].cost == {"food@{land}": 1}


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_menu_is_the_same_whatever_menus_came_before(edition):
    ruleset = load_ruleset(edition)
    rng = random.Random(0)
    game, _ = begin(ruleset, bot_seats(4), step_dice(b"menus", 0))
    for number in range(1, 9):
        step = game.step()
        for player, slot in step.awaiting.items():
            view = game.view(player)
            assert ruleset.menu(view, slot) == type(ruleset)(ruleset.map, ruleset.tables).menu(view, slot)
        orders = {
            player: game.bot_orders(player, slot, "raider", rng) for player, slot in step.awaiting.items()
        }
        game.play(step, orders, step_dice(b"menus", number))


def test_whatever_escapes_the_ledger_is_a_fault():
    ruleset = load_ruleset("sss-2.1")
    before, after = ruleset.position(two_houses()), ruleset.position(two_houses())
    assert not list(ruleset.faults(before, after, []))
    after.lands["2"].food = -1
    after.houses["boris"].units.append(after.houses["anna"].units[0])
    faults = list(ruleset.faults(before, after, []))
    assert "land 2 has -1 food" in faults
    assert "boris has 1 infantry, but the ledger gives 0" in faults
    assert "unit 1 is in two places" in faults


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_no_area_overwrites_anothers_words(lang):
    keys = Counter()
    # The first folder is the shared one, which a game rewords; so does an edition, in the last.
    for folder in load_ruleset("sss-2.1").word_folders[1:-1]:
        for path in (folder / lang).glob("*.yaml"):
            entries = {}
            _flatten(parse_trusted(path), "", entries)
            keys.update(key.removesuffix(".name") for key in entries)
    assert [key for key, count in keys.items() if count > 1] == []


@pytest.mark.parametrize("edition", EDITIONS)
def test_any_two_shores_are_at_most_two_seas_apart(edition):
    geo = load_ruleset(edition).rules.geo
    places = [*geo.lands, geo.far]
    assert {geo.seas_crossed(one, other) for one in places for other in places} == {1, 2}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("b: {size: small, terrain: swamp, people: 900, borders: [c]}", "no_neighbour"),
        ("b: {size: small, terrain: swamp, people: 900, coasts: [red]}", "no_sea"),
        ("b/../c: {size: small, terrain: swamp, people: 900}", "id"),
    ],
)
def test_a_faulty_map_is_refused_with_its_line(line, cause):
    source = f"lands:\n  a: {{size: small, terrain: swamp, people: 900}}\n  {line}\n"
    with pytest.raises(Refused) as refused:
        load_ruleset("sss-2.1", parse(source))
    (problem,) = refused.value.problems
    assert (problem.file, problem.line, problem.args["cause"]["key"]) == ("map.yaml", 3, f"map_fault.{cause}")


def test_a_table_that_names_no_unit_is_refused():
    with pytest.raises(Refused) as refused:
        load_ruleset("sss-1.2", rules={"units": {"infantry": {"elite": "dragon"}}})
    assert [(problem.file, problem.code) for problem in refused.value.problems] == [
        ("rules.yaml", "unknown_id")
    ]


def test_house_names_decline():
    assert players_house_name("Анна")["forms"]["dat"] == "дому Анны"
    assert players_house_name("Борис")["ru"] == "дом Бориса"
    assert chosen_house_name("House Ashford")["en"] == "House Ashford"
