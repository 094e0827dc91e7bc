"""What the labelled lines cannot say: riders, forms, headings, and the lines that are offered instead."""

from pathlib import Path

import pytest

from sss_pages.kernel.orders import Absence
from tests.forum.table import errors, understood
from tests.typed.positions import check

TAX = {"tax": {}}
RAID = {"raid": {"target": "1", "troops": {"infantry": 2}}}


def fixes(checked):
    return [fix for problem in checked.problems for fix in problem.args.get("fixes", ())]


@pytest.mark.parametrize(
    ("words", "orders"),
    [
        ("Торговля - 3 еды Гильдии за сырьё", [{"guild_trade": {"buy": {"raw": 1}, "pay": "food"}}]),
        ("Торговля - 3 еды у Гильдии за сырьё", [{"guild_trade": {"buy": {"food": 3}, "pay": "raw"}}]),
        ("Маневр 1 - Сбор еды 4 АМН // как всегда", [{"gather_food": {"workers": 4}}]),
        (
            "Созвать ополчение - максимум\nСбор еды 3",
            [{"call_militia": {"count": 10}}, {"gather_food": {"workers": 3}}],
        ),
        # Left out, the first would take the workers of the second.
        ("Остальных на еду\n3 на сырьё", [{"gather_food": {"workers": 10}}, {"gather_raw": {"workers": 3}}]),
        ("Приказы:\n- собираю налоги", [TAX]),
        ("[29.12.2026 10:00] Анна: **налоги**", [TAX]),
        ("Поддержка: еды хватает\n// сорри за задержку", []),
        ("Налоги, только если хватит денег", [{"tax": {"if": "affordable"}}]),
        ("Если нет золота, налоги", [{"tax": {"if": "gold <= 0"}}]),
        (
            "Если есть хотя бы три голды - налоги, если нет - перепись",
            [{"tax": {"if": "gold >= 3", "else": {"census": {}}}}],
        ),
        (
            "если на меня напали — засада\nиначе набег на 1 2 пехотами",
            [{"ambush": {"if": "attacked", "else": RAID}}],
        ),
        ("collect taxes unless I am besieged", [{"tax": {"if": "not besieged"}}]),
        (
            "Три хода подряд налоги и закрываю границы",
            [{"tax": {"round": "6-8"}}, {"close_borders": {"round": "6-8"}}],
        ),
        ("Через 2 хода налоги", [{"tax": {"round": 8}}]),
        ("Раунд 6:\nналоги\nРаунды 7-8:\nперепись", [TAX, {"census": {"round": "7-8"}}]),
    ],
)
def test_it_is_read(words, orders):
    checked = check("realm", words)
    assert (understood(checked), errors(checked)) == (orders, [])


@pytest.mark.parametrize(
    ("words", "code"),
    [
        ("Налоги потом", "forum_rounds"),
        ("Налоги, как в прошлом раунде", "forum_word"),
        ("Налоги и перепись, если хватит", "forum_one_order"),
        ("If I am attacked, ambush", "forum_condition"),
        ("Как в прошлом раунде", "forum_no_last_orders"),
        ("Уезжаю", "forum_how_long"),
        ("Налоги ❌", "forum_word"),
        ("~~налоги~~", "forum_struck"),
        ("Глеб отправляет 3 еды", "forum_others"),
        ("3 еды отправляет Глеб", "forum_others"),
    ],
)
def test_it_is_not_guessed(words, code):
    checked = check("realm", words)
    assert (understood(checked), errors(checked)) == ([], [(1, code)])


@pytest.mark.parametrize(
    ("words", "kinds"),
    [
        ("Торговля - продаю 5 еды Всеславу за 2 золотых", {"exchange", "trade"}),
        ("Набег - 3 наемника на 1", {"raid"}),
        ("Набег - 2 пех + 1 кон на 4", {"raid"}),
        ("Набег на Глеба пехотой", {"raid"}),
        ("Приват: Тренирую 2 пехоты на рассвете", {"train"}),
        ("Train 9 infantry", {"train"}),
        ("Не атакую Глеба", set()),
    ],
)
def test_a_refused_line_gets_lines_that_work(words, kinds):
    checked = check("realm", words)
    assert checked.allowed.orders == [] and fixes(checked)
    mended = [check("realm", fix) for fix in fixes(checked)]
    assert [errors(one) for one in mended] == [[]] * len(mended)
    assert {order.kind for one in mended for order in one.allowed.orders} == kinds


@pytest.mark.parametrize(
    "words", ["Набег на 1 всеми, кроме конницы", "набег на 1 без пехоты", "Тренирую 2 пехоты или 1 конницу"]
)
def test_no_line_is_offered_that_says_the_opposite(words):
    checked = check("realm", words)
    assert [problem.code for problem in checked.problems] == ["forum_excepting"] and not fixes(checked)


def test_an_absence_is_counted_in_rounds_and_never_in_days_of_the_calendar():
    assert check("realm", "уезжаю на 3 хода, пусть играет бот").read.away == Absence(9, bot=True)
    for words in ("уезжаю на 3 дня", "Меня не будет две недели"):
        assert errors(check("realm", words)) == [(1, "forum_how_long")]
    assert check("borders", "уезжаю на 3 дня").read.away


def test_both_readings_are_offered():
    checked = check("realm", "Лорд атакует Глеба 4 пехотами")
    assert errors(checked) == [(1, "forum_ambiguous")]
    assert sorted(check("realm", fix).allowed.orders[0]["lord"] for fix in fixes(checked)) == [False, True]


def test_the_rulebooks_questions_create_a_lord():
    answers = """Имя: Ярослав Мудрый
Слухи: Говорят, он отравил брата :(
Навык: Полководец
Род: из рода наёмников
Кубики репутации: Наёмники 2, Теневая 2, Убийцы 1
Земля: 2, если занята - 3"""
    checked = check("founding", answers)
    house = {"name": "Ярослав Мудрый", "lands": ["2", "3"], "skill": "general"}
    assert errors(checked) == []
    assert understood(checked) == [
        {"found_house": house | {"rumours": "Говорят, он отравил брата :("}},
        {"lineage": {"origin": "merc", "pools": {"merc": 2, "shadow": 2, "assassin": 1}}},
    ]


@pytest.mark.parametrize(
    "post",
    [
        "**Lord:** Peace to **all**.\n**Private:**\n**Collect taxes**",
        "__Lord__: Peace to **all**.\n### Private\n* Collect taxes",
        "> Lord: Peace to **all**.\n> Private:\n> 1️⃣ Collect taxes",
        "```\nLord: Peace to **all**.\n<b>Private:</b>\n✅ `Collect taxes`\n```",
    ],
)
def test_what_a_chat_puts_round_a_post_is_taken_off(post):
    checked = check("realm", post)
    assert (checked.read.speech, understood(checked), errors(checked)) == ("Peace to **all**.", [TAX], [])


def test_words_for_the_master_and_for_several_players():
    post = "Речь: Мир вам.\nМастеру: набег на 3 считается?\n\nПисьмо Ольге и Марфе: Давайте втроём.\n\n"
    checked = check("realm", post + "Меня не будет три хода\nЕсли на меня нападут - Оборона")
    read = checked.read
    assert (read.speech, read.to_master, errors(checked)) == ("Мир вам.", "набег на 3 считается?", [])
    assert [(letter.to, letter.text) for letter in read.letters] == [
        (to, "Давайте втроём.") for to in ("olga", "marfa")
    ]
    assert (read.away, read.policies) == (Absence(9), {"defence_plan": {"land_tactics": ["defend"]}})


def test_nothing_secret_falls_into_a_speech_or_a_letter():
    checked = check("realm", "speech: |\n  Мир вам.\n  мастеру: тайна\norders: []")
    assert (checked.allowed.speech, errors(checked)) == ("", [(3, "secret_in_speech")])
    checked = check("realm", "Письмо Ольге: Мир.\nЗасылаю шпиона к Ольге")
    assert ([letter.text for letter in checked.read.letters], errors(checked)) == (
        ["Мир."],
        [(2, "forum_order_in_prose")],
    )


def test_each_typed_line_is_understood_or_answered_with_a_line_that_works():
    answered = []
    for line in Path(__file__).with_name("typed-lines.txt").read_text(encoding="utf-8").splitlines()[1:]:
        position = "besieging" if "осад" in line.lower() else "after_a_round"
        if errors(checked := check(position, line)):
            answered.append(line)
            assert fixes(checked) and not errors(check(position, fixes(checked)[0])), line
    # Two name a land out of reach, and two may be binding offers or goods sent on trust.
    assert answered == [
        "Набег - 2 пех + 1 кон на 4",
        "Набег - 3 наемника на 4",
        "Торговля - меняю 3 еды на 1 железо у Глеба",
        "Торговля - продаю 5 еды Всеславу за 2 золотых",
    ]
