"""Names in both languages that suit a place's terrain, such as Misty Fen, «Туманная Топь»."""

import random
from itertools import cycle

# English, then Russian: masculine, feminine, neuter and plural.
_EPITHETS = [
    (english, dict(zip(("m", "f", "n", "pl"), russian.split(), strict=True)))
    for english, russian in {
        "Amber": "Янтарный Янтарная Янтарное Янтарные",
        "Ancient": "Древний Древняя Древнее Древние",
        "Black": "Чёрный Чёрная Чёрное Чёрные",
        "Bright": "Светлый Светлая Светлое Светлые",
        "Cold": "Студёный Студёная Студёное Студёные",
        "Copper": "Медный Медная Медное Медные",
        "Crane": "Журавлиный Журавлиная Журавлиное Журавлиные",
        "Eagle": "Орлиный Орлиная Орлиное Орлиные",
        "Falcon": "Соколиный Соколиная Соколиное Соколиные",
        "Free": "Вольный Вольная Вольное Вольные",
        "Golden": "Золотой Золотая Золотое Золотые",
        "Green": "Зелёный Зелёная Зелёное Зелёные",
        "Grey": "Седой Седая Седое Седые",
        "Misty": "Туманный Туманная Туманное Туманные",
        "Moon": "Лунный Лунная Лунное Лунные",
        "Quiet": "Тихий Тихая Тихое Тихие",
        "Red": "Красный Красная Красное Красные",
        "Serpent": "Змеиный Змеиная Змеиное Змеиные",
        "Silver": "Серебряный Серебряная Серебряное Серебряные",
        "Sleepy": "Сонный Сонная Сонное Сонные",
        "Star": "Звёздный Звёздная Звёздное Звёздные",
        "Thunder": "Грозовой Грозовая Грозовое Грозовые",
        "White": "Белый Белая Белое Белые",
        "Windy": "Ветреный Ветреная Ветреное Ветреные",
    }.items()
]
_NOUNS = {
    "forest": "Pines Бор m, Thicket Чаща f, Grove Роща f, Oakwood Дубрава f",
    "mountains": "Ridge Кряж m, Peaks Горы pl, Pass Перевал m, Crags Скалы pl",
    "hills": "Hills Холмы pl, Barrow Курган m, Downs Гряда f",
    "swamp": "Fen Топь f, Marsh Болото n, Creek Заводь f",
    "steppe": "Steppe Степь f, Field Поле n, Reach Простор m",
    "plains": "Vale Долина f, Meadows Луга pl, Ford Брод m",
    "desert": "Sands Пески pl, Waste Пустошь f",
    "city": "Keep Крепость f, Town Посад m, Gate Застава f",
    "ruins": "Ruins Руины pl, Tower Башня f",
    "sea": "Sea море n",
}


class Namer:
    """Gives no name twice, and repeats no epithet until all have been used."""

    def __init__(self, rng: random.Random) -> None:
        self._rng = rng
        self._epithets = cycle(rng.sample(_EPITHETS, len(_EPITHETS)))
        self._given: set[str] = set()

    def name(self, terrain: str) -> dict[str, str]:
        while True:
            epithet, forms = next(self._epithets)
            noun, russian, gender = self._rng.choice(_NOUNS[terrain].split(", ")).split()
            if (english := f"{epithet} {noun}") not in self._given:
                self._given.add(english)
                return {"en": english, "ru": f"{forms[gender]} {russian}"}
