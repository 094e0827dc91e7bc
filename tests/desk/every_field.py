"""A made-up menu with every type of field and every kind of limit."""

from sss_pages.kernel.menu import Budget, Choice, Field, Menu, OrderKind, choices
from sss_pages.kernel.text import text

_LANDS = choices("1", "2", "3")
_UNITS = [Choice("infantry", {"gold": 1}, most=4), Choice("cavalry", {"gold": 3}, most=2)]
_TROOPS = Field(
    "troops", "counts", "unit", choices("infantry", "cavalry"), least=1, cost={"{item}@{land}": 1}
)
_PLAN = [
    Field("tactic", "choice", "tactic", choices("charge", "hold")),
    Field("waves", "number", least=1, most=3, default=1, when={"tactic": ["charge"]}, cost={"gold": 1}),
]

MENU = Menu(
    orders=[
        OrderKind(
            "gather",
            [Field("workers", "number", least=1, most=9, cost={"people": 1})],
            "home",
            repeatable=True,
        ),
        OrderKind("train", [Field("troops", "counts", "unit", _UNITS, least=1)], "home", limit=1),
        OrderKind(
            "raid",
            [
                Field(
                    "target",
                    "choice",
                    "land",
                    [Choice("2"), Choice("3", {"gold": 2}, when={"by_sea": [True]})],
                ),
                _TROOPS,
                Field("land", "choice", "land", choices("1"), default="1"),
                Field("by_sea", "flag", default=False, cost={"gold": 1}),
                Field("plan", "group", fields=_PLAN, optional=True),
            ],
            "war",
            once_per=["target"],
            claims={"stance@{target}": "war"},
        ),
        OrderKind(
            "visit", [Field("target", "choice", "land", _LANDS)], "war", claims={"stance@{target}": "peace"}
        ),
        OrderKind("feast", section="home", cost={"gold": 4}, claims={"lord": ""}),
        OrderKind("march", [Field("route", "list", "land", _LANDS, least=1, most=3)], "war"),
        OrderKind(
            "muster",
            [
                Field(
                    "squads",
                    "rows",
                    fields=[
                        Field("name", "text", least=1, most=12),
                        Field("size", "number", cost={"points": 1}),
                        Field("pay", "number", default=0, cost={"gold": 1}, times="size"),
                    ],
                    least=1,
                    most=2,
                ),
                Field("story", "text", most=500, multiline=True, optional=True),
            ],
            "war",
        ),
        OrderKind("watch", [Field("instead", "orders", most=2)], "war"),
        OrderKind("sail", [Field("target", "choice", "land", _LANDS)], "war", closed=text("why.no_ships")),
    ],
    budgets={
        "gold": Budget(text("budget.gold"), 6),
        "people": Budget(text("budget.people"), 5, "hard"),
        "points": Budget(text("budget.points"), 5, "exact"),
        "infantry@1": Budget(text("budget.infantry"), 3, "hard"),
        "cavalry@1": Budget(text("budget.cavalry"), 1, "hard"),
    },
    policies=[
        Field("starve", "list", "unit", choices("infantry", "cavalry"), default=["infantry", "cavalry"]),
        Field("borders", "flag", default=True),
        Field("defence", "group", fields=_PLAN, default={"tactic": "hold"}),
    ],
)

_NAMES = """
order.gather|gather food|сбор еды; order.train|train|обучение; order.raid|raid|набег; order.visit|visit|визит
order.feast|feast|пир; order.march|march|поход; order.muster|muster|смотр; order.watch|watch|дозор
order.sail|sail|плавание; closed.sail|You have no ships.|У вас нет кораблей.
section.home|at home|дома; section.war|war|война; field.workers|workers|работники; field.troops|troops|войска
field.target|target|цель; field.land|from|откуда; field.by_sea|by sea|морем; field.plan|battle plan|план боя
field.tactic|tactic|тактика; field.waves|waves|волны; field.route|route|путь; field.squads|squads|отряды
field.name|name|имя; field.size|size|численность; field.story|story|рассказ; field.instead|instead|взамен
field.pay|pay|плата
field.starve|who starves first|кто голодает; field.borders|open borders|границы; field.defence|defence|оборона
unit.infantry|infantry|пехота; unit.cavalry|cavalry|конница
tactic.charge|charge|натиск; tactic.hold|hold|стоять
land.1|Ash|Ясень; land.2|Birch|Берёза; land.3|Cedar|Кедр; player.anna|Anna|Анна; player.boris|Boris|Борис
budget.gold|gold|золото; budget.people|people|люди; budget.points|points|очки
budget.infantry@1|infantry at Ash|пехота в Ясене; budget.cavalry@1|cavalry at Ash|конница в Ясене
"""
WORDS = {
    key: {"en": en, "ru": ru}
    for line in _NAMES.strip().splitlines()
    for key, en, ru in (entry.split("|") for entry in line.split("; "))
}
