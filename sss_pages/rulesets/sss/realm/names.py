"""Names for those whom no player has named."""

from collections.abc import Sequence

from sss_pages.api import CASES, Name, decline, family_of, person_cases, romanised


def _pairs(names: str) -> list[tuple[str, ...]]:
    return [tuple(pair.split("/")) for pair in names.split()]


GIVEN_NAMES = {
    "m": _pairs("""
        Aldric/Альдрик Albert/Альберт Ansgar/Ансгар Arnulf/Арнульф Baldwin/Балдуин Bernard/Бернард
        Bertram/Бертрам Borislav/Борислав Casimir/Казимир Cedric/Седрик Conrad/Конрад Dietrich/Дитрих
        Dobromir/Добромир Duncan/Дункан Edgar/Эдгар Edmund/Эдмунд Einar/Эйнар Eric/Эрик Everard/Эверард
        Florian/Флориан Gerard/Жерар Godfrey/Готфрид Gunnar/Гуннар Gustav/Густав Hakon/Хакон
        Harald/Харальд Hector/Гектор Ingvar/Ингвар Ivar/Ивар Jaromir/Яромир Leofric/Леофрик
        Leopold/Леопольд Lothar/Лотарь Magnus/Магнус Manfred/Манфред Mstislav/Мстислав Olaf/Олаф
        Osric/Осрик Oswald/Освальд Percival/Персиваль Ragnar/Рагнар Ratibor/Ратибор Raymond/Раймунд
        Reinhard/Рейнхард Roderick/Родерик Roland/Роланд Rudolf/Рудольф Sigurd/Сигурд Stefan/Стефан
        Tancred/Танкред Theobald/Теобальд Torvald/Торвальд Tristan/Тристан Ulrich/Ульрих
        Valdemar/Вальдемар Vseslav/Всеслав Walter/Вальтер Wilfred/Вильфред Wolfram/Вольфрам Zoltan/Золтан
        Alaric/Аларих Anselm/Ансельм Aubin/Обен Benedict/Бенедикт Bjorn/Бьорн Bogdan/Богдан
        Clovis/Хлодвиг Corwin/Корвин Damian/Дамиан Eckhart/Экхарт Egbert/Эгберт Felix/Феликс
        Gareth/Гарет Gawain/Гавейн Gilbert/Гилберт Hubert/Губерт Jasper/Джаспер Knut/Кнут
        Lambert/Ламберт Leif/Лейф Lucian/Люциан Malcolm/Малькольм Mortimer/Мортимер Norbert/Норберт
        Ottokar/Оттокар Radomir/Радомир Rupert/Руперт Severin/Северин Sven/Свен Yaropolk/Ярополк
    """),
    "f": _pairs("""
        Adela/Адела Agatha/Агата Agnes/Агнесса Amalia/Амалия Astrid/Астрид Aurelia/Аврелия
        Beatrice/Беатриса Bertha/Берта Blanche/Бланка Bozhena/Божена Bridget/Бригитта Cecilia/Цецилия
        Clarissa/Кларисса Clotilde/Клотильда Constance/Констанция Cordelia/Корделия Dagmar/Дагмара
        Dorothea/Доротея Edith/Эдита Eleanor/Элеонора Elsa/Эльза Emma/Эмма Freya/Фрейя
        Genevieve/Женевьева Gerda/Герда Gertrude/Гертруда Gisela/Гизела Greta/Грета Griselda/Гризельда
        Hedwig/Ядвига Helga/Хельга Hilda/Хильда Ida/Ида Inga/Инга Irma/Ирма Isabel/Изабелла
        Isolde/Изольда Juliana/Юлиана Lada/Лада Lucia/Люция Lyubava/Любава Margaret/Маргарита
        Matilda/Матильда Melisande/Мелисанда Milana/Милана Miranda/Миранда Odile/Одилия Ophelia/Офелия
        Regina/Регина Rogneda/Рогнеда Rosamund/Розамунда Rowena/Ровена Sabina/Сабина Sibyl/Сибилла
        Theodora/Теодора Ursula/Урсула Vesna/Весна Viola/Виола Yolanda/Иоланта Zlata/Злата
        Alberta/Альберта Althea/Алтея Annika/Анника Ariadne/Ариадна Augusta/Августа Belinda/Белинда
        Brunhilde/Брунгильда Camilla/Камилла Cassandra/Кассандра Charlotte/Шарлотта Clara/Клара
        Cornelia/Корнелия Darina/Дарина Delia/Делия Elvira/Эльвира Erika/Эрика Estella/Эстелла
        Evelina/Эвелина Fiona/Фиона Flora/Флора Frida/Фрида Gabriela/Габриэла Gloria/Глория
        Guinevere/Гвиневра Henrietta/Генриетта Ilona/Илона Jutta/Ютта Leonora/Леонора Livia/Ливия
        Louisa/Луиза Malvina/Мальвина Marta/Марта Minna/Минна Morgana/Моргана Nora/Нора
        Octavia/Октавия Olivia/Оливия Paulina/Паулина Petra/Петра Priscilla/Присцилла Renata/Рената
        Selma/Сельма Serafina/Серафина Silvia/Сильвия Snezhana/Снежана Stella/Стелла Thekla/Текла
        Ulrika/Ульрика Valeria/Валерия Zabava/Забава
    """),
}
SURNAMES = _pairs("""
    Ravenmoor/Рейвенмур Ashford/Эшфорд Falkenrath/Фалькенрат Montclair/Монклер Thornwell/Торнвелл
    Eisenberg/Айзенберг Belmont/Бельмонт Harcourt/Харкорт Nordgren/Нордгрен Wolfsbane/Вулфсбейн
    Redmayne/Редмейн Stormont/Стормонт Lindqvist/Линдквист Greyhart/Грейхарт Dunmore/Данмор
    Valcour/Валькур
""")
_HOUSE = ("дома", "дому", "дом", "домом", "доме")


def house_name(en: str, ru: str) -> Name:
    """Always "House X", which Russian can decline whatever X is."""
    forms = {case: f"{word} {ru}" for case, word in zip(CASES, _HOUSE, strict=True)}
    return {"en": f"House {en}", "ru": f"дом {ru}", "gender": "m", "forms": forms, "also": [en, ru]}


def chosen_house_name(spelling: str) -> Name:
    first, _, rest = spelling.partition(" ")
    # Whoever writes «дом» has put the rest as he wants it.
    is_whole = rest and first.casefold() in ("house", "дом", "род")
    bare = rest if is_whole else spelling
    name = house_name(romanised(bare), bare if is_whole else family_of(bare))
    name["also"] = list(dict.fromkeys([*name["also"], bare]))
    return name


def players_house_name(player: str) -> Name:
    """The house of a player who gave it no name: «дом Анны»."""
    gender = "f" if player.split(" ")[0].endswith(("а", "я")) else "m"
    name = house_name(
        romanised(player), next(iter(person_cases(player, gender)), decline(player, "gen", gender))
    )
    name["also"] = [player]
    return name


def personal_name(en: str, ru: str, gender: str) -> Name:
    return {"en": en, "ru": ru, "gender": "f" if gender == "f" else "m", "personal": True}


def chosen_name(spelling: str, gender: str, cases: Sequence[str] = ()) -> Name:
    """One that a player has given, with its cases unless they gave those too."""
    name = personal_name(romanised(spelling), spelling, gender)
    if cases := cases or person_cases(spelling, gender):
        name["forms"] = dict(zip(CASES, cases, strict=True))
    return name


def cases_of(name: Name) -> str:
    return ", ".join(name.get("forms", {}).values())


def numbered(name: Name, number: int) -> Name:
    """A namesake: Edmund II."""
    numeral = ""
    for value, letters in ((40, "XL"), (10, "X"), (9, "IX"), (5, "V"), (4, "IV"), (1, "I")):
        numeral += letters * (number // value)
        number %= value
    return personal_name(f"{name['en']} {numeral}", f"{name['ru']} {numeral}", name["gender"])
