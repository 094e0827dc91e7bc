"""What rules.yaml may say, and what it is told when it may not."""

import json
import re
from pathlib import Path

import pytest

from sss_pages import api, record
from sss_pages.kernel.house_rules import shape_of
from sss_pages.kernel.nodes import Node, parse
from sss_pages.kernel.schema import read_model, save
from sss_pages.rulesets.sss.model.ids import EFFECTS
from sss_pages.words.narrator import narrator_for
from tests.support import sss

DOCS = Path(__file__).parents[2] / "docs"
GUIDES = {"en": DOCS / "house-rules.md", "ru": DOCS / "ru" / "house-rules.md"}
EXAMPLES = [
    pytest.param(ruleset, found[1], id=f"{lang}-{number}-{ruleset}")
    for lang, guide in GUIDES.items()
    for number, found in enumerate(re.finditer(r"```yaml\n(# (.*?)\n.*?)```", guide.read_text("utf-8"), re.S))
    for ruleset in found[2].split(", ")
]
PIKEMAN = "units:\n  pikeman:\n    like: infantry\n"
FLOOD = "events:\n  kinds:\n    flood:\n      en: {name: flood, chronicle: It rained.}\n"


def loaded(source, ruleset="sss-2.1"):
    return api.load_ruleset(ruleset, rules=parse(source))


def refused(source, ruleset="sss-2.1"):
    """As the command line would print it."""
    with pytest.raises(api.Refused) as failure:
        loaded(source, ruleset)
    told = {}
    for lang in ("ru", "en"):
        say = narrator_for(api.load_ruleset(ruleset), lang)
        told[lang] = [f"{one.file}:{one.line}: {say.say(one.text)}" for one in failure.value.problems]
        assert not say.missing
    return "\n".join(told["en"])


@pytest.mark.parametrize(("ruleset", "source"), EXAMPLES)
def test_the_guides_examples_change_the_game_survive_storage_and_play(ruleset, source):
    game = loaded(source, ruleset)
    assert game.tables != api.load_ruleset(ruleset).tables
    stored = json.loads(json.dumps(save(game.tables, game.tables_type)))
    assert read_model(Node(None), game.tables_type, game.migrate_tables(stored, game.version)) == game.tables
    assert api.play_campaign(game, 2, seed=1, rounds=2).succeeded


@pytest.mark.parametrize("lang", GUIDES)
def test_the_guides_and_the_catalogue_have_every_effect(lang):
    ruleset = api.load_ruleset("sss-2.1")
    omen = shape_of(type(ruleset.tables.events.kinds["storm"].effects))
    assert {*EFFECTS, *omen.fields} <= set(re.findall(r"`(\w+)`", GUIDES[lang].read_text("utf-8")))
    say = narrator_for(ruleset, lang)
    assert all(say.has(f"effect.{effect}.does") for effect in EFFECTS)
    assert all(say.has(f"omen_does.{effect}") for effect in omen.fields)


@pytest.mark.parametrize(
    ("source", "line", "words"),
    [
        ("round_limit: 9\nround_limt: 9", 2, 'Did you mean "round_limit"?'),
        ("war:\n  battle:\n    terrain_die: {forrest: 2}", 3, 'Did you mean "forest"?'),
        ("war:\n  siege:\n    barren:\n      - desert\n      - swomp", 5, 'Did you mean "swamp"?'),
        ("unique_goods:\n  mountain: iron", 2, 'Did you mean "mountains"?'),
        ("units:\n  infantri: {upkeep: 2}", 2, 'Did you mean "infantry"?'),
        ("units:\n  infantry:\n    elite: elite_infantri", 3, 'Did you mean "elite_infantry"?'),
        ("units:\n  infantry:\n    price: {iorn: 1}", 3, 'Did you mean "iron"?'),
        ("skills:\n  seer:\n    effects: {land_dise: 1}", 3, 'Did you mean "land_dice"?'),
        ("skills:\n  seer:\n    effects: {losses_ignored: 1}", 3, "other edition"),
        ("skills:\n  sere: remove", 2, 'Did you mean "seer"?'),
        ("skills:\n  hero: {en: Hero, earned: yes, effects: {}}", 2, 'nobody would get "hero"'),
        (FLOOD + "      effects: {food_lots: 5}", 5, 'Did you mean "food_lost"?'),
        (FLOOD + "      effects: {food_lost: 150}\n  rolls: {7: flood}", 5, "at most 100"),
        (FLOOD + "      effects: {storm: yes, fair_wind: yes}\n  rolls: {7: flood}", 3, "both a storm"),
        (FLOOD, 3, "would never come up"),
        (FLOOD + "  rolls: {13: flood}", 5, "from 2 to 12"),
        ("events:\n  kinds:\n    flood: {en: flood}", 3, "needs `chronicle:`"),
        ("events:\n  rolls:\n    7: plaque", 3, 'Did you mean "plague"?'),
        (PIKEMAN, 2, "name it under it with `en:` or `ru:`"),
        (PIKEMAN + "    name: pikemen", 4, "under `en:` or `ru:`"),
        (PIKEMAN + "    en: Pikes #1", 4, "put the text in quotes"),
        (PIKEMAN + "    ru: {name: пики, count: [пика, пики]}", 4, "three in Russian"),
        (PIKEMAN + f"    en: {'x' * 61}", 4, "at most 60"),
        (PIKEMAN + "    en: pikes\n    rank: mercenary", 2, "nobody could hire"),
        (PIKEMAN + "    en: pikes\n    arm: ship", 2, "needs a `speed:`"),
        ("units:\n  pikeman: {like: infantri, en: pikes}", 2, 'Did you mean "infantry"?'),
        (
            "units:\n  pikeman: {en: pikes, arm: infantry, rank: regular, upkeep: 1}",
            2,
            'strength" is missing',
        ),
        ("units:\n  1st: {like: infantry, ru: копейщик}", 2, "Latin letters"),
        ("units:\n  gold: {like: infantry, en: golden guard}", 2, "already means something else"),
        ("war:\n  travel: {rounds_per_sea: 1}", 2, "not a part of this edition"),
        ("round_limit: 9\nunits:\n  knight: remove", 3, 'while "events.free_lances" names it'),
        ("events:\n  kinds:\n    storm: remove", 3, 'while "events.rolls" names it'),
        ("units:\n  militia: remove", 2, "does not work without it"),
        ("sizes:\n  small: remove", 2, "does not work without it"),
        ("family:\n  retinue_successor: ''", 2, "You can choose from: infantry"),
        ("war: remove", 1, "does not work without it"),
    ],
)
def test_a_mistake_is_told_with_its_line_and_what_to_do(source, line, words):
    first = refused(source).splitlines()[0]
    assert first.startswith(f"rules.yaml:{line}: ") and words in first


def test_a_unit_on_the_map_cannot_be_removed():
    assert re.match(
        r"rules.yaml:2: .*stands on the map", refused("units:\n  titan: remove", "word-and-sword")
    )


def test_a_faction_cannot_start_with_giants():
    assert "cannot be of giants" in refused("start: {unit: titan}", "word-and-sword")


def test_a_misspelt_unit_on_the_map_has_the_maps_line():
    land = "{size: small, terrain: swamp, people: 900, units: {%s: 1}}"
    with pytest.raises(api.Refused) as failure:
        api.load_ruleset("sss-2.1", parse(f"lands:\n  a: {land % 'ship'}\n  b: {land % 'knigt'}"))
    assert [(one.file, one.line, one.args["hint"]) for one in failure.value.problems] == [
        ("map.yaml", 3, "knight")
    ]


def test_thousands_of_mistakes_are_told_in_part():
    assert len(refused("".join(f"key{n}: 1\n" for n in range(5000))).splitlines()) == 50
    many = "".join(f"  unit{n}: {{like: infantry, en: u{n}}}\n" for n in range(100))
    assert "more than 60 kinds" in refused(f"units:\n{many}")


def test_the_keys_that_version_1_had_for_events_mean_the_same():
    old = loaded("Events: {Plague workers: 2, yield_factor: 3, repeat_food_percent: 70, least_growth: 50}")
    new = loaded("""
events:
  least_growth: 50
  kinds:
    plague: {effects: {workers_lost: 2}, again: {food_lost: 70}}
    harvest: {effects: {food_yield: 3}}
    deposit: {effects: {raw_yield: 3}}
""")
    assert old.tables == new.tables != api.load_ruleset("sss-2.1").tables


def test_a_released_campaigns_own_event_numbers_are_migrated():
    ruleset = loaded("events: {famine_deaths: 7}")
    stored = json.loads((Path(record.__file__).parent / "released/tables-1.0.0/sss-2.1.json").read_bytes())
    stored["events"]["famine_deaths"] = "7"
    assert read_model(Node(None), ruleset.tables_type, ruleset.migrate_tables(stored, 1)) == ruleset.tables


def test_a_key_with_no_value_changes_nothing():
    assert loaded("units:\n  knight:\nskills:\nevents:\n  growth_percent:").tables == loaded("").tables


@pytest.mark.parametrize("ruleset", api.ruleset_ids())
def test_what_sss_rules_prints_is_a_rules_file_that_changes_nothing(ruleset):
    assert (
        loaded(sss("rules", "--ruleset", ruleset).stdout, ruleset).tables == api.load_ruleset(ruleset).tables
    )


@pytest.mark.parametrize("ruleset", ["sss-2.1", "word-and-sword"])
def test_every_key_of_the_tables_has_words_for_the_page_of_differences(ruleset):
    game = api.load_ruleset(ruleset)
    say = narrator_for(game, "ru")

    def unworded(shape, parent):
        if roster := shape.mark(api.Roster):
            parent = roster.domain
        if shape.is_mapping or shape.is_list:
            yield from unworded(shape.inner(0), parent)
        for key in shape.fields.keys() - {"en", "ru"}:
            if not (say.has(f"rule.{key}") or say.has(f"rule.{parent}_{key}")):
                yield f"{parent}.{key}"
            yield from unworded(shape.inner(key), key)

    assert list(unworded(shape_of(game.tables_type), "")) == []
