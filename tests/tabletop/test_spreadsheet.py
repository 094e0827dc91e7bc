import csv
import io
import random
from pathlib import Path

import pytest

from sss_pages.kernel.source import decode
from tests.host.stage import Stage
from tests.tabletop.games import game_at, play

EXAMPLE = Path(__file__).parents[2] / "docs" / "games" / "roster.csv"
HEADINGS = {
    "name": ["name", "Unit", "NAME ", "Название", "наименование"],
    "slot": ["slot", "Role", "Слот", "ФОК"],
    "price": ["price", "Cost (pts)", "Points", "Цена, оч.", "Стоимость"],
    "count": ["count", "Qty", "Кол-во", "Количество"],
    "minimum": ["minimum", "Min.", "Минимум"],
}
SLOTS = {
    "troops": ["Troops", "войска"],
    "heavy": ["Heavy Support", "Тяжелая поддержка"],
    "gear": ["wargear", "Варгир"],
}
NAMES = [
    "Rifles",
    "Rifles, light",
    'Gun 12"',
    '"Lucky" lads',
    "a;b",
    "Стрелки «Заря»",
    "no",
    "Total",
    "#1",
    "x: y",
]


@pytest.fixture(scope="module")
def read():
    game = game_at("warfront", {"phase": "muster", "armies": {"anna": {}, "boris": {}}})
    view = game.view("anna")
    menu = game.ruleset.menu(view, "muster")
    vocabulary = game.vocabulary(view, menu)
    return lambda source: game.check_against("anna", menu, vocabulary, source)


def errors(checked):
    return [(problem.line, problem.code) for problem in checked.problems if problem.severity == "error"]


def spelled(number, rng):
    grouped = f"{number:,}".replace(",", rng.choice(" \u00a0"))
    return rng.choice([str(number), f"{number},0", f"{number},00", f"{number}.00", grouped, f" {number} "])


def saved(units, rng):
    """The roster's bytes as some spreadsheet might write them."""
    columns = rng.sample(list(HEADINGS), len(HEADINGS))
    rows = [[rng.choice(HEADINGS[column]) for column in columns]]
    for unit in units:
        cells = {key: spelled(value, rng) for key, value in unit.items() if isinstance(value, int)}
        cells |= {"name": unit["name"], "slot": rng.choice(SLOTS[unit["slot"]])}
        rows.append([cells[column] for column in columns])
        rows += rng.choice([[], [], [[]], [[""] * 5]])
    rows = rng.choice([[], [["My roster"], []]]) + rows + rng.choice([[], [["Итого", "", "3000"]]])
    delimiter = rng.choice(",;\t")
    out = io.StringIO()
    if rng.random() < 0.3:
        out.write(f"sep={delimiter}\r\n")
    quoting = rng.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
    csv.writer(
        out, delimiter=delimiter, quoting=quoting, lineterminator=rng.choice(["\n", "\r\n"])
    ).writerows(rows)
    return out.getvalue().encode(rng.choice(["utf-8", "utf-8-sig", "utf-16", "cp1251"]))


def some_units(rng):
    return [
        {
            "name": rng.choice(NAMES),
            "slot": rng.choice(list(SLOTS)),
            "price": rng.choice([0, 7, 15, 1250]),
            "count": rng.randint(1, 60),
            "minimum": rng.randint(1, 10),
        }
        for _ in range(rng.randint(1, 6))
    ]


@pytest.mark.parametrize("seed", range(60))
def test_a_roster_reads_the_same_however_it_was_saved(read, seed):
    rng = random.Random(seed)
    units = some_units(rng)
    checked = read(decode(saved(units, rng)))
    assert errors(checked) == []
    assert [order.canonical() for order in checked.allowed.orders] == [{"unit": unit} for unit in units]


@pytest.mark.parametrize("seed", range(40))
def test_a_damaged_file_gives_orders_or_an_error(read, seed):
    rng = random.Random(seed)
    source = list(decode(saved(some_units(rng), rng)))
    for _ in range(rng.randint(1, 8)):
        at = rng.randrange(len(source))
        source[at : at + rng.randint(0, 3)] = rng.choice('",;\t\n-9')
    checked = read("".join(source))
    assert checked.allowed.orders or errors(checked)


def test_the_documented_example_is_a_legal_army():
    game = game_at("warfront", {"phase": "muster", "armies": {"anna": {}, "boris": {}}})
    checked = game.check("anna", "muster", EXAMPLE.read_text(encoding="utf-8"))
    assert checked.problems == []
    play(game, anna=[order.canonical() for order in checked.allowed.orders])
    army = game.state.armies["anna"]
    assert (army.name, army.faction) == ("Iron Lanterns", "legions")
    assert game.state.units[army.hero].profile.stats["ws"] == 5


@pytest.mark.parametrize(
    ("source", "line", "code"),
    [
        ("name;slot;price\n\nRifles;troops;12,5", 3, "bad_field"),
        ('name,slot,price\nTank,heavy,"1,250"', 2, "bad_field"),
        ("name,slot,price\nTank,heavy,1.000", 2, "bad_field"),
        ("name,slot,price\nRifles,troops,12,5", 2, "roster_row_too_long"),
        ("name,slot,price\nRifles,trops,12", 2, "unknown_name"),
        ("name,slot,price\nRifles,troops,", 2, "roster_cells_empty"),
        ("name,slot,price\nKorr,hero,150\nRifles,troops,12", 2, "roster_cells_empty"),
        ('name,slot,price\n"Rifles,troops,12\n"Tank",heavy,100', 2, "roster_quotes"),
        ("sep=;\nname;price\nRifles;12", 2, "roster_columns"),
        ("name,slot,price,cost\nRifles,troops,12,120", 1, "roster_column_twice"),
        ("name,slot,price,count,trait\nKorr,hero,150,2,Bold", 2, "roster_one_hero"),
        ("name,slot,price\n,,\n", 1, "roster_empty"),
    ],
)
def test_what_is_unclear_is_refused_at_its_line(read, source, line, code):
    assert errors(read(source)) == [(line, code)]


def test_what_is_left_out_is_named(read):
    checked = read(
        "name,slot,price,notes,faction\nTROOPS\nRifles,troops,12,painted,Swarm\nSeers,elite,30,,Ancients"
    )
    assert [(one.line, one.code) for one in checked.problems] == [
        (1, "roster_column_unused"),
        (2, "roster_row_unused"),
        (3, "roster_cell_unused"),
    ]
    assert len(checked.allowed.orders) == 2


def test_the_command_explains_a_faulty_roster_in_both_languages(tmp_path):
    stage = Stage.enrolling(tmp_path, "warfront")
    stage.as_host("start")
    roster = tmp_path / "roster.csv"
    roster.write_text("name,slot,price,notes\nKorr,hero,150,painted\n", encoding="utf-8")
    for lang, unused, empty in (
        ("en", 'The column "notes"', "has no warlord trait"),
        ("ru", "Столбец «notes»", "не заполнено: черта"),
    ):
        said = stage.as_player("anna", "draft", "--from", roster, "--lang", lang, code=1).stderr
        assert unused in said
        assert empty in said
