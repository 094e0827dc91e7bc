"""Names for those whom no player has named: two sets, and a campaign's own lists."""

from collections.abc import Sequence
from functools import lru_cache

from sss_pages.api import Name, romanised

from ..model.tables import Tables
from .names import chosen_house_name, chosen_name, house_name, personal_name

# English, then Russian.
Spellings = tuple[str, ...]


def _pairs(names: str) -> list[Spellings]:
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
_SLAVIC = {
    "m": """
        Белояр Богдан Богуслав Боримир Борис Борислав Братислав Бронислав Брячислав Будимир Вадим Велимир
        Владимир Владислав Воислав Володарь Всеволод Всеслав Вышата Вячеслав Глеб Годимир Горазд Горислав
        Гостомысл Градимир Гремислав Добромир Доброслав Добрыня Драгомир Ждан Звенислав Игорь Изяслав
        Казимир Ладимир Лучезар Любим Любомир Милан Милорад Мирослав Мстислав Некрас Олег Остромир
        Пересвет Путята Радим Радислав Радомир Ратибор Ратмир Рогволод Ростислав Светозар Святополк
        Святослав Станимир Станислав Судислав Твердислав Творимир Тихомир Хотен Чеслав Яромир Ярополк
        Ярослав
    """,
    "f": """
        Белослава Беляна Богдана Божена Болеслава Борислава Бронислава Велимира Верхуслава Веселина Весна
        Влада Власта Всеслава Вышеслава Голуба Горислава Дарёна Добрава Добромила Добронега Доброслава
        Драгомира Ждана Забава Звенислава Злата Зоряна Красимира Купава Лада Любава Любомила Людмила
        Малуша Милава Милана Милица Милолика Мирослава Млада Мстислава Неждана Несмеяна Огнеслава Ольга
        Отрада Переяслава Предслава Прекраса Рада Радмила Радослава Рогнеда Ростислава Сбыслава Светлана
        Светозара Святослава Смеяна Снежана Станислава Томила Умила Услада Цветана Чернава Чеслава
        Яромила Ярослава
    """,
    "houses": """
        Ольговичи Ростиславичи Всеславичи Мстиславичи Изяславичи Святославичи Ярославичи Глебовичи
        Ратиборовичи Володаревичи Белозерские Заозерские Пронские Стародубские Туровские Звенигородские
    """,
}


def listed(tables: Tables, kind: str) -> Sequence[Spellings]:
    """`kind` is a gender, or "houses"."""
    if _is_western(tables, kind):
        return SURNAMES if kind == "houses" else GIVEN_NAMES[kind]
    return _spelt(*(_own(tables, kind) or _SLAVIC[kind].split()))


def listed_name(tables: Tables, gender: str, spellings: Spellings) -> Name:
    """Its cases are worked out now, and kept with the person."""
    en, ru = spellings
    return (
        personal_name(en, ru, gender)
        if _is_western(tables, gender)
        else {**chosen_name(ru, gender), "en": en}
    )


def listed_houses(tables: Tables) -> list[Name]:
    if _is_western(tables, "houses"):
        return [house_name(*pair) for pair in SURNAMES]
    return [
        chosen_house_name(ru) if en == romanised(ru) else {**chosen_house_name(ru), "en": f"House {en}"}
        for en, ru in listed(tables, "houses")
    ]


def _own(tables: Tables, kind: str) -> list[str]:
    own = tables.own_names
    return {"m": own.men, "f": own.women, "houses": own.houses}[kind]


def _is_western(tables: Tables, kind: str) -> bool:
    return tables.names == "western" and not _own(tables, kind)


@lru_cache(maxsize=16)
def _spelt(*names: str) -> list[Spellings]:
    pairs = []
    for name in names:
        *english, ru = sorted(
            (part.strip() for part in name.split("/")), key=lambda one: romanised(one) != one
        )
        pairs.append((english[0] if english else romanised(ru), ru))
    return list(dict.fromkeys(pairs))
