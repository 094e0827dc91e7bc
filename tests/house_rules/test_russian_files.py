"""The organiser's files, written in Russian."""

from dataclasses import fields, is_dataclass

import pytest

from sss_pages.kernel.glossary import Glossary, is_russian
from sss_pages.kernel.house_rules import shape_of, without_blanks
from sss_pages.kernel.nodes import dump, parse, parse_trusted
from sss_pages.kernel.problems import Refused
from sss_pages.kernel.registry import load_ruleset, ruleset_class, ruleset_ids
from sss_pages.kernel.russian_keys import in_russian
from sss_pages.kernel.schema import save
from sss_pages.store.settings import read_settings
from sss_pages.store.settings_words import SETTINGS_GLOSSARY
from sss_pages.words.narrator import Narrator
from tests.guides.pages import ROOT, blocks

GAMES = [game for game in ruleset_ids() if game != "orchards"]
SETTINGS = "код: zima\nигра: sss-2.1\nназвание: Зима\n"
MAP = """\
земли:
  1:
    название: {рус: Белозерье, англ: Whitelake}
    размер: средний
    местность: Лес
    население: 1200
    запасы: {еда: 12, сырьё: 4, золото: 3}
    войска: {конница: 1}
    соседи: [2]
  2: {название: {рус: Топь, англ: Fen}, размер: малая, местность: болото, население: 500, границы: [1]}
"""


def told(read, *given):
    with pytest.raises(Refused) as failure:
        read(*given)
    return [
        (problem.line, Narrator("ru", ruleset_class("sss-2.1").word_folders).say(problem.text))
        for problem in failure.value.problems
    ]


def rules(typed):
    return load_ruleset("sss-2.1", rules=parse(typed)).tables


def chart(typed):
    return load_ruleset("sss-2.1", map=parse(typed)).map


@pytest.mark.parametrize("game", GAMES)
def test_every_table_and_map_reads_back_from_russian(game):
    book = load_ruleset(game)
    glossary = Glossary(book.word_folders)
    tables = without_blanks(save(book.tables, book.tables_type), book.tables_type)
    written = {
        "rules": in_russian(tables, shape_of(book.tables_type), glossary),
        "map": in_russian(parse_trusted(book.map_file), shape_of(book.map_type), glossary),
    }
    read = load_ruleset(game, **{file: parse(dump(content)) for file, content in written.items()})
    assert (read.tables, read.map) == (book.tables, book.map)
    assert [
        key for key in keys_of(book.tables_type, book.map_type) if not is_russian(glossary.russian(key))
    ] == []


def keys_of(*kinds):
    for shape in map(shape_of, kinds):
        for key, kind in shape.fields.items():
            yield key
            yield from keys_of(kind)
        if shape.is_mapping or shape.is_list:
            yield from keys_of(shape.item)


def test_settings_in_russian_are_the_same_settings():
    russian = (
        "Код: zima\nигра: sss-2.1\nназвание: Зима\nязык: русский\nзапись: открытая\nбот_после_пропусков: 2\n"
        "расписание:\n  часовой пояс: Екатеринбург\n  дни: пн, чт\n  время: 21:00\n  досрочно: нет\n"
    )
    english = (
        "id: zima\nruleset: sss-2.1\ntitle: Зима\nlanguage: ru\nenrolment: open\nbot_after_misses: 2\n"
        "schedule: {timezone: Asia/Yekaterinburg, days: [Mon, Thu], time: '21:00', early: no}\n"
    )
    settings = read_settings(parse(russian))
    assert settings == read_settings(parse(english))
    blocks = [
        settings,
        *(block for field in fields(settings) if is_dataclass(block := getattr(settings, field.name))),
    ]
    keys = [field.name for block in blocks for field in fields(block)]
    assert [key for key in keys if not is_russian(SETTINGS_GLOSSARY.russian(key))] == []


def test_a_map_in_russian():
    land = chart(MAP).lands["1"]
    assert (land.size, land.terrain, land.people, land.borders) == ("medium", "forest", 1200, ["2"])
    assert (land.stock, land.units) == ({"food": 12, "raw": 4, "gold": 3}, {"cavalry": 1})


def test_a_new_thing_has_a_russian_key_and_may_be_named_before_it_is_added():
    typed = (
        "война: {нейтральные земли: {гарнизон: {малая: {копейщиков: 3}}}}\n"
        "юниты:\n  конница: {еды за раунд: 3}\n"
        "  Копейщики: {как: пехота, сила: 3,\n"
        "    рус: {название: копейщики, счёт: [копейщик, копейщика, копейщиков]}}\n"
        "навыки: {провидец: убрать}\n"
    )
    tables = rules(typed)
    (new,) = tables.units.keys() - rules("").units.keys()
    assert (tables.units[new].strength, tables.units[new].arm, tables.units["cavalry"].upkeep) == (
        3,
        "infantry",
        3,
    )
    assert tables.war.neutral.garrison["small"][new] == 3 and "seer" not in tables.skills


@pytest.mark.parametrize(
    ("read", "typed", "line", "says"),
    [
        (chart, MAP.replace("Лес", "тайга"), 5, ["земли.1.местность", "лес, горы"]),
        (chart, MAP.replace("еда: 12", "еад: 12"), 7, ["земли.1.запасы.еад", "еда"]),
        (chart, MAP.replace("еда: 12", "еда: 12, food: 1"), 7, ["земли.1.запасы.еда"]),
        (chart, MAP.replace("1200", "много"), 6, ["земли.1.население", "целое число"]),
        (chart, MAP.replace("    размер: средний\n", ""), 2, ["Не хватает «земли.1.размер»"]),
        (chart, MAP.replace("соседи", "сосиди"), 9, ["«соседи»"]),
        (chart, MAP.replace("соседи: [2]", "соседи: [2, 7]"), 9, ["7"]),
        (chart, MAP.replace("конница", "коница"), 8, ["«конница»"]),
        (
            chart,
            MAP.replace("{рус: Белозерье, англ: Whitelake}", "\n      рус: Форт #2\n      англ: F"),
            4,
            ["«#»"],
        ),
        (rules, "юниты:\n  конница: {сила: много}", 2, ["юниты.конница.сила", "целое число"]),
        (rules, "юниты:\n  коница: {сила: 2}", 2, ["«конница»"]),
        (rules, "война:\n  осда: {}", 2, ["война.осда", "«осада»"]),
        (
            lambda typed: read_settings(parse(typed)),
            SETTINGS.replace("zima", "зима"),
            1,
            ["«код»", "латинские"],
        ),
        (lambda typed: read_settings(parse(typed)), SETTINGS + "title: Лето", 3, ["название"]),
    ],
)
def test_a_fault_is_told_in_the_files_own_words(read, typed, line, says):
    (first_line, message), *_ = told(read, typed)
    assert first_line == line and all(words in message for words in says), message
    assert not any(internal in message for internal in ("[key]", "function-", "lands", "units", "'", "^")), (
        message
    )


def test_a_hash_in_a_title_is_part_of_it_and_a_comment_is_not():
    settings = read_settings(
        parse("id: a1 #ours\nruleset: sss-2.1\ntitle: Winter War #2\ndescription: Cold # note")
    )
    assert (settings.id, settings.title, settings.description) == ("a1", "Winter War #2", "Cold")


@pytest.mark.parametrize("example", blocks(ROOT / "docs/ru/files.md", "yaml"), ids=lambda text: text[2:12])
def test_the_guides_examples_are_read(example):
    kinds = example.splitlines()[0][2:].split(", ")
    if kinds == ["campaign.yaml"]:
        assert read_settings(parse(example)).schedule.days == (0, 3)
    elif kinds == ["rules.yaml"]:
        assert rules(example).round_limit == 30
    else:
        assert all(load_ruleset(game, map=parse(example)).map != load_ruleset(game).map for game in kinds)


def test_a_terrain_that_is_only_drawn_may_be_russian_too():
    example = blocks(ROOT / "docs/ru/files.md", "yaml")[4]
    plots = load_ruleset("borders", map=parse(example)).map.plots
    assert [plot.terrain for plot in plots.values()] == ["city", "swamp", ""]
