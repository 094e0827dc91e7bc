"""Whole posts."""

import random

import pytest

from sss_pages.kernel.dice import step_dice
from sss_pages.kernel.source import MAX_BYTES
from sss_pages.orders.plain import search
from sss_pages.orders.reading import MAX_ORDERS
from tests.forum.table import EDITIONS, POSITION, check, errors, new_game, understood

POST = """\
Лорд: Соседи, [b]мир[/b] вам :)
Зерно продаю недорого.
Приват:
Поддержка: Если не хватает еды, начинать потери с конницы потом ополчение потом пехота наемников
Боевые Маневры:
Набег - 3 Пехоты и 1 конница на территорию №1
Разведка войск - на территорию №1

Небоевые Маневры:
Торговля - покупаю 1 золото у Торговой гильдии за еду.
Торговля - отправляю 5 ресурсов Лорду Людвигу сушей.
Сбор еды - выделаю 6 МН*
Внедрение шпиона - на территорию №3
...

* - Модификатор Населения
"""
ORDERS = [
    {"raid": {"target": "1", "troops": {"infantry": 3, "cavalry": 1}}},
    {"scout_troops": {"target": "1"}},
    {"guild_trade": {"buy": {"gold": 1}, "pay": "food"}},
    {"trade": {"house": "boris", "goods": {"raw": 5}, "by_sea": False}},
    {"gather_food": {"workers": 6}},
    {"plant_spy": {"target": "3"}},
]


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_post_in_the_books_form_is_read_and_resolved(edition: str) -> None:
    game = new_game(edition)
    step = game.step()
    orders = {
        player: game.check(player, slot, POST if player == "anna" else None)
        for player, slot in step.awaiting.items()
    }
    mine = orders["anna"]
    assert (understood(mine), errors(mine)) == (ORDERS, [])
    assert [order.line for order in mine.read.orders] == [6, 7, 10, 11, 12, 13]
    assert mine.allowed.policies == {"losses": ["cavalry", "militia", "merc_infantry"]}
    assert mine.allowed.speech == "Соседи, мир вам :)\nЗерно продаю недорого."

    played = game.play(step, orders, step_dice(b"forum", 1))
    assert {"traded", "guild_deal", "speech"} <= {event["kind"] for event in played.events}
    assert game.state.lands["1"].people == 1100


def test_orders_that_are_not_allowed_are_still_read() -> None:
    game = new_game(
        given={"houses": {"anna": {"lands": [9], "reputation": {"trade": 1}}, "boris": {"lands": [5]}}},
        lords={},
    )
    checked = game.check("anna", "round-002", POST)
    stranger = {"trade": {**ORDERS[3]["trade"], "house": "Людвигу"}}
    assert understood(checked) == [*ORDERS[:3], stranger, *ORDERS[4:]]
    assert (11, "unknown_name") in errors(checked)


def test_a_name_that_fits_two_lords_is_refused() -> None:
    game = new_game(given=POSITION, lords={"boris": "Людвиг", "clara": "Людвиг"})
    assert errors(game.check("anna", "round-002", POST)) == [(11, "forum_ambiguous")]


def test_a_faulty_line_costs_only_itself() -> None:
    checked = check(
        "Приват:\nНабег на 1 (2 пехоты\nСбор еды - 3 лопаты\nСбор ресурсов - «2\nНабеггг\nСбор еды - 4"
    )
    assert [line for line, _ in errors(checked)] == [2, 3, 4, 5]
    assert [order.canonical() for order in checked.allowed.orders] == [{"gather_food": {"workers": 4}}]


def test_brackets_may_go_on_over_indented_lines() -> None:
    checked = check("Combat orders:\nFeint - (\n  Raid - 1 infantry to 1\n) (\n  Census)\nGather food - 1.5")
    assert understood(checked)[0] == {
        "feint": {"shown": [{"raid": {"target": "1", "troops": {"infantry": 1}}}, {"census": {}}]}
    }
    assert errors(checked) == [(6, "bad_field")]


@pytest.mark.parametrize(
    "post",
    [
        "Лорд: Мир вам.\nНабег - 2 пехоты на 1\nОтравить Лорда Людвига\nНабег на 3 всем, что есть",
        "Лорд: Мир вам.\n[private=Мастер]тайное слово[/private]",
        "Лорд: Мир вам.\nПриват - тайное слово",
        "Лорд: Мир вам.\n[b]Боивые маневры[/b]\nтайное слово",
        "Лорд: Мир вам.\nПоддержка: тайное слово",
        "Лорд: Мир вам.\nПриват:\nЛорду: тайное слово",
        "Лорд: Мир вам.\nИду на Людвига всеми силами",
        "Лорд: Мир вам.\n\nПосылаю убийцу к соседу\nНебоевые маневры: нет",
        "Лорд: Мир вам.\nПревад:\nтайное слово",
        "Лорд: Мир вам.\nтайное слово\nПоддержка: нет",
        "Лорд: Мир вам.\nтайное слово\nУстановки:\nПриват:",
        "Лорд: Мир вам.\nНабег - 2 пехоты на 1\nа потом сжечь его порт\nПриват:",
        "Лорд: Мир вам.\nИ вам. Набег - 2 пехоты на 1\nПриват:",
        "Лорд: Мир вам.\nИ вам приват: тайное слово\nПриват:",
        "Lord: Мир вам.\nMarch on Boris with everything",
    ],
)
def test_what_was_meant_for_the_master_is_not_published(post: str) -> None:
    checked = check(post)
    assert (checked.read.speech, checked.allowed.orders) == ("Мир вам.", [])
    assert errors(checked)


@pytest.mark.parametrize(
    ("post", "fault"),
    [
        ("Лорд:\nИду на Людвига всеми силами", (2, "forum_open_speech")),
        ("Лорд: Мир вам. Приват: иду на Людвига", (1, "forum_order_in_prose")),
        ("Набег - 2 пехоты на 1\nЛорд: идёт с войском", (2, "forum_speech_under_order")),
    ],
)
def test_a_line_that_may_be_no_speech_at_all_is_not_published(post: str, fault: tuple[int, str]) -> None:
    checked = check(post)
    assert (checked.read.speech, errors(checked)) == ("", [fault])


@pytest.mark.parametrize("end", ["Приват:", "[private]Сбор еды - 4[/private]"])
def test_a_speech_whose_end_is_shown_is_published_whole(end: str) -> None:
    speech = "Соседи, слушайте: у нас 3 беды. Торговля — наша жизнь.\n\nИду к вам с миром."
    checked = check(f"Лорд:\n{speech}\n\n{end}")
    assert (checked.read.speech, errors(checked)) == (speech, [])


def test_letters_policies_and_cancelling() -> None:
    game = new_game()
    game.repeating["anna"] = [{"tax": {}}, {"gather_food": {"workers": 1}}]
    post = "Письмо Людвигу: Ударим вместе?\nЖду ответа.\n\n"
    post += "Отмена: 1 и 2\nУстановки:\nудерживать грузы - да\nземля доставки: 6"
    checked = game.check("anna", "round-002", post)
    assert errors(checked) == []
    assert [(letter.to, letter.text) for letter in checked.allowed.letters] == [
        ("boris", "Ударим вместе?\nЖду ответа.")
    ]
    assert (checked.allowed.policies, checked.repeating) == ({"keep_cargo": True, "delivery": "6"}, [])


def test_a_feeding_note_is_never_turned_round() -> None:
    checked = check("Поддержка: кормить сначала рыцарей\nБоевые маневры: нет")
    assert (errors(checked), checked.read.policies) == ([(1, "forum_word")], {})


def test_orders_need_no_heading() -> None:
    assert understood(check("Сбор еды - 4\nНабег на 1, 2 пехоты"))[0] == {"gather_food": {"workers": 4}}


@pytest.mark.parametrize(
    ("source", "codes"),
    [
        ("- gather_food: 4\n- tax", {"orders_clash"}),
        ("speech: |\n  Лорд: слово\n  Набег - это зло\n", set()),
        ("orders:\n  - raid: {target: 1\n", {"yaml"}),
        ("orders:\n  - raid:\n      target: 1\nlord: yes\n", {"unknown_part", "missing_field"}),
        ("# Боевые маневры\nprikazy: []\n", {"unknown_part"}),
    ],
)
def test_yaml_is_left_to_the_yaml_reader(source: str, codes: set[str]) -> None:
    assert {code for _, code in errors(check(source))} == codes


@pytest.mark.parametrize(
    "body",
    [
        "Набег на 1 " + "пехота 1 " * 50_000,
        "Набег " + "(" * 100_000,
        "Набег " + "«" * 100_000,
        "Набег " + "[b " * 100_000,
        "Набег" + " " * 400_000 + "на",
        "Набег " + "-" * 400_000,
        "Набег " + "я" * 200_000,
        "Набег на 1 (\n (\n" * 20_000,
        "\n".join(
            f"Набег на землю {'йцукен'[n % 6]}{'фывапролд'[n % 9] * 5}{chr(1072 + n % 31) * 2}"
            for n in range(9000)
        ),
        "\n" * 400_000 + "Набег )",
    ],
    ids=range(10),
)
def test_hostile_text_is_refused_within_a_fixed_effort(body: str, monkeypatch: pytest.MonkeyPatch) -> None:
    spent = []
    spend = search.Effort.spend
    monkeypatch.setattr(
        search.Effort, "spend", lambda self, steps=1: (spent.append(steps), spend(self, steps))
    )
    assert len(body.encode()) < 2 * MAX_BYTES
    checked = check(f"Приват:\n{body}")
    assert errors(checked)
    assert checked.allowed.orders == []
    assert len(spent) < 70_000


def test_shuffled_words_never_raise_and_every_line_is_answered() -> None:
    rng = random.Random(1)
    words = [*POST.split(), *"( ) « » ; : - № цель: войска: лорд 0 7 за из".split()]  # noqa: SIM905
    for _ in range(40):
        lines = [
            " ".join([rng.choice(("Набег", "Торговля", "Обманный маневр")), *rng.choices(words, k=5)])
            for _ in range(20)
        ]
        checked = check("\n".join(["Приват:", *lines]))
        answered = {problem.line for problem in checked.problems} | {
            order.line for order in checked.read.orders
        }
        assert answered >= set(range(2, 22))


def test_a_rounds_orders_are_understood_but_refused_while_lords_are_created() -> None:
    checked = new_game(given={"round": 0}, lords={}).check(
        "anna", "creation", POST.replace("Лорду Людвигу", "boris")
    )
    assert understood(checked) == ORDERS
    assert {code for _, code in errors(checked)} == {"order_closed"}
    assert list(checked.allowed.policies) == ["losses"]


def test_a_post_may_hold_as_many_orders_as_a_file() -> None:
    checked = check("Набег - 1 пехота и 2 конницы на землю №1\n" * MAX_ORDERS)
    assert len(checked.read.orders) == MAX_ORDERS
