"""Single lines, as people type them."""

from typing import Any

import pytest

from tests.forum.table import check, errors, understood

RAID = {"raid": {"target": "1", "troops": {"infantry": 3, "cavalry": 2}}}


def line(words: str, edition: str = "sss-1.2") -> Any:
    return check(f"Боевые маневры:\n{words}", edition)


@pytest.mark.parametrize(
    "words",
    [
        "Набег - 3 пехоты и 2 конницы на землю 1",
        "набег — на территорию №1, 3 пехотинца, 2 конника.",
        "НАБЕГ–на №1 тремя пехотинцами и двумя конницами",
        "Набег: цель: 1; войска: 3 пехоты, 2 конницы",
        "Набег на Зеленолесье: пехота 3, конница 2",
        "Набег на 1 (пехота x3 + конница х2)",
        "Набег на 1, пехота - 3, конница - 2",
        "Набек - 3 пихоты и 2 коницы на тереторию №1".replace("тереторию", "територию"),
        "1) [b]Набег[/b] - [color=red]3 пехоты[/color], 2 кавалерии в Зеленолесье",
        "[*]• Набег − 3 пехоты 2 конницы на регион #1",
        "Raid - 3 infantry and 2 cavalry against land 1",
        "- raid Greenholt with three infantry & 2 cavalry",
        "Raid: troops = infantry: 3, cavalry: 2, target = 1",
    ],
)
def test_a_raid(words: str) -> None:
    checked = line(words)
    assert (understood(checked), errors(checked)) == ([RAID], [])


@pytest.mark.parametrize(
    ("words", "order"),
    [
        ("Сбор еды - 5", {"gather_food": {"workers": 5}}),
        ("Сбор еды 5 АМН в земле 6", {"gather_food": {"workers": 5, "land": "6"}}),
        ("Сбор ресурсов — выделяю 2 МН каждый раунд", {"gather_raw": {"workers": 2, "repeat": True}}),
        ("Сбор налогов", {"tax": {}}),
        ("Набег - 2 пехоты 3", {"raid": {"target": "3", "troops": {"infantry": 2}}}),
        (
            "Набег на 1, 2 пехоты, лорд не идёт",
            {"raid": {"target": "1", "troops": {"infantry": 2}, "lord": False}},
        ),
        (
            "Торговля - покупаю 2 железа у Лорда Людвига за 3 еды",
            {"trade": {"house": "boris", "goods": {"food": 3}, "expect": {"iron": 2}}},
        ),
        ("Сбор еды 4 земля 6", {"gather_food": {"workers": 4, "land": "6"}}),
        ("Засада - всеми войсками", {"ambush": {}}),
        ("Поддержка - перевожу 1 еду на 6-ю территорию", {"support": {"target": "6", "goods": {"food": 1}}}),
        (
            "Выдать замуж - anna-4, приданное 1 рыцарь и 3 золота",
            {"offer_daughter": {"daughter": "anna-4", "goods": {"gold": 3}, "troops": {"knight": 1}}},
        ),
        ("Перепись в Черноводье", {"census": {"land": "6"}}),
        (
            "Тренировка войск - 1 конная пехота, 2 пехоты",
            {"train": {"troops": {"mounted_infantry": 1, "infantry": 2}}},
        ),
        ("Найм - 2 наёмных пехотинца", {"hire": {"troops": {"merc_infantry": 2}}}),
        ("Засол - 5 еды", {"salt": {"amount": 5}}),
        (
            "Атака с земли 2 на 3, 4 пехоты во главе с Лордом",
            {"attack": {"target": "3", "troops": {"infantry": 4}, "land": "2", "lord": True}},
        ),
        (
            "Рейд на 3 без лорда, 1 рыцарь",
            {"deep_raid": {"target": "3", "troops": {"knight": 1}, "lord": False}},
        ),
        (
            "Набег с моря - 1 корабль, 2 пехоты на остров 5",
            {"sea_raid": {"target": "5", "troops": {"ship": 1, "infantry": 2}}},
        ),
        ("Поддержка - 5 еды из 2 в 6", {"support": {"target": "6", "goods": {"food": 5}, "land": "2"}}),
        ("Поддержка: 2 пехоты в землю 6", {"support": {"target": "6", "troops": {"infantry": 2}}}),
        ("Открыть торговый маршрут с землёй 7", {"open_route": {"target": "7"}}),
        ("Разведка манёвров - земля 1, небоевые", {"scout_orders": {"target": "1", "list": "civil"}}),
        ("Отравить Лорда Людвига", {"poison": {"house": "boris"}}),
        ("Убить сына - boris-3", {"kill_son": {"son": "boris-3"}}),
        ("Повысить отношение с Морским Братством", {"raise_reputation": {"faction": "sea"}}),
        (
            "Торговля - 2 еды и 1 золотой Всеволоду Рыжему морем",
            {"trade": {"house": "clara", "goods": {"food": 2, "gold": 1}, "by_sea": True}},
        ),
        (
            "Торговля - Людвигу 5 корабельных сосен за 2 железа с гарантом",
            {"trade": {"house": "boris", "goods": {"pine": 5}, "guarantee": True, "expect": {"iron": 2}}},
        ),
        (
            "Торговля - 1 еду Людвигу через 4—>6",
            {"trade": {"house": "boris", "goods": {"food": 1}, "via": ["4", "6"]}},
        ),
        ("Торговля - беру 1 золотой у Гильдии за сырьё", {"guild_trade": {"buy": {"gold": 1}, "pay": "raw"}}),
        (
            "Торговля с Гильдией - 1 золото за 2 еды и 1 ресурс",
            {"guild_trade": {"buy": {"gold": 1}, "give": {"food": 2, "raw": 1}}},
        ),
        ("Торговля - покупаю 1 торф у Морского Братства", {"far_trade": {"buy": {"peat": 1}}}),
        ("Trade - buy 1 gold from the Guild for raw", {"guild_trade": {"buy": {"gold": 1}, "pay": "raw"}}),
        (
            "Trade - send 3 food to boris overland",
            {"trade": {"house": "boris", "goods": {"food": 3}, "by_sea": False}},
        ),
        (
            "Обманный маневр - Боевой маневр(атака на 3, 1 пехота), Небоевой маневр (Сбор еды 9 АМН), "
            "Кол-во пехоты 1, 0 еды 2 ресурса.",
            {
                "feint": {
                    "shown": [
                        {"attack": {"target": "3", "troops": {"infantry": 1}}},
                        {"gather_food": {"workers": 9}},
                    ],
                    "troops": {"infantry": 1},
                    "goods": {"raw": 2},
                }
            },
        ),
    ],
)
def test_common_orders(words: str, order: dict[str, Any]) -> None:
    assert understood(line(words)) == [order]


@pytest.mark.parametrize(
    ("words", "order"),
    [
        ("Внедрить шпиона на 3, сжигаю кубик", {"plant_spy": {"target": "3", "burn": True}}),
        ("Построить Ярмарку в земле 6", {"build": {"building": "fair", "land": "6"}}),
        ("Прогноз - 3 кубика", {"forecast": {"dice": 3}}),
        (
            "Плаванье - 1 корабль из Северного моря в Янтарное",
            {"sail": {"target": "amber", "troops": {"ship": 1}, "sea": "north"}},
        ),
    ],
)
def test_orders_of_the_second_edition(words: str, order: dict[str, Any]) -> None:
    assert understood(line(words, "sss-2.1")) == [order]


@pytest.mark.parametrize(
    ("words", "code"),
    [
        ("Сбор еды на 6", "forum_ambiguous"),
        ("Набег - 2 пехоты на 1 или 3", "forum_excepting"),
        ("Набег - 2 пехоты на 1, если нет засады", "forum_needs_upgrade"),
        ("Набег на 1 - все, кроме 2 пехоты", "forum_excepting"),
        ("Набег - 2 пехоты не на 1", "forum_denial"),
        ("Набег - 2 пехоты с 1", "forum_word"),
        ("Набег - 2 пехоты на 1 и на 3", "forum_word"),
        ("Набег на 1 - 2 пехоты и 1 пехота", "forum_twice"),
        ("Набег на 1 - пехота", "forum_no_count"),
        ("Набег - 2 пехоты на территорию", "forum_unfinished"),
        ("Набег с земли 2, 2 пехоты", "missing_field"),
        ("Набег на 1 (2 пехоты", "forum_unpaired"),
        ("Набег на 1 - [s]2[/s] 3 пехоты", "forum_struck"),
        ("Набег на 1 - 2-3 пехоты", "bad_field"),
        ("Набег на 1, 1.5 пехоты", "bad_field"),
        ("Набег на 1, -2 пехоты", "bad_field"),
        ("Сбор еды - -4", "bad_field"),
        ("Сбор еды - 50%", "forum_word"),
        ("Торговля - отправляю Гильдии 1 золото", "forum_word"),
        ("Атака на 3, 2 пехоты, генацид", "forum_word"),
        ("Не сбор налогов", "forum_denial"),
        ("Разведка на 1", "forum_no_order"),
        ("Торговля - продаю 2 золота Гильдии за еду", "forum_word"),
        ("Торговля - 4 еды Лорду Бармалею", "unknown_name"),
        ("Внедрить шпиона на землю 99", "unknown_name"),
    ],
)
def test_nothing_is_guessed_or_dropped(words: str, code: str) -> None:
    checked = line(words)
    assert (2, code) in errors(checked)
    assert checked.allowed.orders == []
