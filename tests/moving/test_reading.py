"""Position files and spreadsheets, as masters write them."""

from collections import Counter

import pytest

from sss_pages.kernel.shapes import Either, Id, Keys, ListOf, Table
from sss_pages.kernel.source import decode
from sss_pages.play.positions.lexicon import Lexicon, domains_of

from .examples import SEATS, faults, game_from, manual, ruleset
from .test_exports import GAMES

TWO = "round: 5\nhouses:\n  anna: {lands: [2]}\n  boris: {lands: [1, 3]}\n"


def troops(state, player, **where):
    units = state.houses[player].units
    return Counter(unit.kind for unit in units if all(getattr(unit, k) == v for k, v in where.items()))


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_the_manuals_position_for_four_houses(lang):
    position, _, table = manual(lang)
    assert len(position.splitlines()) <= 60
    game = game_from(position, table)
    state, anna = game.state, game.state.houses["anna"]
    assert (game.step().round, state.initiative) == (12, ["anna", "boris", "clara", "dmitri"])
    assert game.ruleset.rules.event_kind(state.event) == "plague"
    assert (anna.seat, anna.gold, state.lands["3"].owner, state.lands["3"].iron) == ("2", 14, "anna", 2)
    assert (state.lands["2"].people, state.lands["2"].apm, state.lands["2"].traits) == (1500, 15, ["fertile"])
    assert troops(state, "anna", home="2", post="") == {"infantry": 6, "cavalry": 2}
    assert troops(state, "anna", post="siege:1") == {"infantry": 5, "knight": 1}
    assert (state.lands["1"].besieger, state.war.sieges["1"].began) == ("anna", 10)
    assert troops(state, "clara", sea="north") == {"ship": 2}
    lord, wife, _, second_son, _ = (state.people[person] for person in anna.kin)
    assert (lord.skills, lord.life, lord.spouse) == ({"general": 1}, 6, wife.id)
    assert (second_son.skills, second_son.born, second_son.father) == ({"admiral": 1}, 7, lord.id)
    assert lord.name["ru"] == {"en": "Edmund", "ru": "Эдмунд"}[lang]
    assert state.intrigue.buildings == {"monastery": "3"} and state.intrigue.spies == {"1": {"anna": 1}}
    assert (state.lands["5"].owner, state.lands["10"].raw) == ("clara", 10)
    assert troops(state, "dmitri", home="10") == {"infantry": 2, "cavalry": 1}


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_the_manuals_family_tree(lang):
    lord = {"en": "Godfrey", "ru": "Готфрид"}[lang]
    state = game_from(f"round: 12\nhouses: {{boris: {{lands: 1, lord: {lord}}}}}\n{manual(lang)[1]}").state
    father, son, wife = list(state.people.values())[:3]
    assert (father.died, father.cause, son.father, son.life) == (8, "poison", father.id, 11)
    assert (state.houses["boris"].lord, son.spouse) == (son.id, wife.id)
    assert (wife.house, wife.court, wife.spouse) == ("anna", "boris", son.id)


def test_what_is_left_out_is_rolled_by_the_campaigns_seed():
    one, again, other = (
        game_from("round: 12\nhouses: {anna: {lands: 2}}", seed=s) for s in (b"1", b"1", b"2")
    )
    assert one.save_state() == again.save_state()
    assert one.state.future != other.state.future and len(one.state.future) == 30
    assert len({house.seat for house in one.state.houses.values()}) == 4
    assert one.state.houses["anna"].seat == other.state.houses["anna"].seat == "2"
    for house in one.state.houses.values():
        lord = one.state.people[house.lord]
        assert lord.life == sum(lord.life_dice) - 11 > 1 and len(lord.skills) == 1


@pytest.mark.parametrize("game", GAMES)
def test_a_round_alone_is_a_position(game):
    assert game_from("раунд: 4", game=game).step().round == 4


def test_troops_as_they_are_said():
    state = game_from(TWO + "lands: {2: {войска: три пехотинца, 2 рыцаря, еда: 4}}").state
    assert (troops(state, "anna"), state.lands["2"].food) == ({"infantry": 3, "knight": 2}, 4)


def test_a_fallen_house_stays_in_the_standings():
    game = game_from(TWO + "  clara: {out: 3}")
    assert "clara" not in game.step().awaiting
    last = game.ruleset.public(game.state)["standings"][-1]
    assert (last["player"], last["out"]) == ("clara", True)


def test_by_word_and_sword():
    position = """
раунд: 7
очередь: Борис, Анна
столицы: {Анна: 207, Борис: Янтарное}
союзы: [[Анна, Клара]]
постройки: {208: Анна ферма}
взводы:
  - Анна 208 6 лучников офицер поднятие мёртвых
  - нейтралы 909 2 минотавра раны=1
"""
    table = "Игрок;Золото;Клетка;Воины;Число;Офицер\nБорис;1 200;213;латники;4;ИСТИНА\n"
    world = game_from(position, table, "word-and-sword").state.world
    assert [
        (p.owner, p.at, p.count, p.unit, p.officer, p.wizard, p.wounds) for p in world.platoons.values()
    ] == [
        ("anna", "208", 6, "archer", True, "raising", 0),
        ("", "909", 2, "minotaur", False, "", 1),
        ("boris", "213", 4, "man_at_arms", True, "", 0),
    ]
    assert (world.round, world.queue[:2], world.factions["clara"].allies) == (7, ["boris", "anna"], ["anna"])
    assert (world.factions["boris"].gold, world.factions["boris"].home) == (1200, "212")
    assert (world.buildings["208"].kind, world.buildings["208"].owner) == ("farm", "anna")


def test_warfront():
    position = """
раунд: 5
армии:
  Анна: {название: Стальной легион, база: 20, владеет: [Ржавая Долина], стоит: 8, герой: Полковник Штерн}
отношения: {Анна+Борис: жёлтый союз}
"""
    table = """Игрок,Казна,Название,Слот,Цена,Кол-во,Опыт
Анна,350,Комиссар,Штаб,60,1,
Анна,,Полковник Штерн,Штаб,120,1,4
Анна,,Стрелки,Войска,8,45,
"""
    state = game_from(position, table, "warfront").state
    army = state.armies["anna"]
    assert (state.round, army.name, army.at, state.held_by("anna")) == (
        5,
        "Стальной легион",
        "8",
        ["8", "20"],
    )
    assert [(unit.name, unit.count) for unit in state.roster("anna").values()][1:] == [
        ("Полковник Штерн", 1),
        ("Стрелки", 45),
    ]
    assert (state.units[army.hero].profile.xp, state.commands["anna"].treasury) == (4, 350)
    assert state.relation("anna", "boris").stance == "yellow" and state.roster("boris")


def test_borders():
    table = 'Player,Faction,Position,Plots,Points\nboris,Nordgard,Silver Pass,"4, 8",7\nanna,Wildland,,,3\n'
    state = game_from("day: 6", table, "borders").state
    boris = state.players["boris"]
    assert (state.day, state.order[:2], boris.at, boris.points) == (6, ["boris", "anna"], "4", 7)
    assert (state.owners["8"], state.players["anna"].at) == ("boris", "11")


@pytest.mark.parametrize(
    "saved",
    [
        "Дом;Земля;Золото;Еда;Пехота\r\nАнна;2;1 200;5,00;3\r\n;;;;\r\n".encode("cp1251"),
        "\ufeffsep=;\r\nДом;Земля;Золото;Еда;Пехота\r\nАнна;2;1\u00a0200;5;3\r\n".encode(),
        "Дом\tЗемля\tЗолото\tЕда\tПехота\r\nАнна\t2\t1200\t5\t3\r\n".encode("utf-16"),
        b"Round 5,,,,\r\n,,,,\r\nHouse,Land,Gold (coins),Food,Infantry\r\n"
        b'anna,Windgrass,"1,200",5,3\r\nTotal,,1200,5,3',
        "Игрок,Анна,Клара\nЗолото,1200,\nЕда,5,\nПехота,3,\nКонница,-,\n".encode(),
        'Земля,Золото,Еда,Пехота,Заметки\nКовыльная степь,1200,5,3,"долг,\nвернёт"\n'.encode(),
    ],
)
def test_a_spreadsheet_as_it_is_saved(saved):
    state = game_from(TWO, decode(saved)).state
    assert (state.houses["anna"].gold, state.lands["2"].food) == (1200, 5)
    assert troops(state, "anna") == {"infantry": 3}


@pytest.mark.parametrize(
    ("added", "line", "code"),
    [
        ("  vera: {}", 5, "position_player"),
        ("  Анна: {}", 5, "repeated_key"),
        ("  clara:\n    glod: 3", 6, "position_word"),
        ("  clara:\n    gold: много", 6, "position_value"),
        ("  clara:\n    gold: -3", 6, "position_value"),
        ("  clara:\n    gold:", 6, "position_value"),
        ("  clara:\n    lands:\n      - 7\n      - 3", 8, "land_taken"),
        ("  clara: {lands: 7, out: 3}", 5, "fallen_with_lands"),
        ("  clara:\n    fleets: {north: 3 infantry}", 6, "no_berths"),
        ("  clara:\n    crowned: 6", 6, "in_the_future"),
        ("lands:\n  2: {units: some infantry}", 6, "unknown_thing"),
        ("lands:\n  2:\n    units:\n      - пехота: 2\n      - 3 дракона", 9, "unknown_thing"),
        ("lands:\n  4:\n    units: {infantry: 1}", 7, "neutral_land"),
        ("lands:\n  2:\n    people: 14\n    apm: 14", 8, "too_many_workers"),
        ("lands:\n  2:\n    siege: {by: anna, units: 1 infantry}", 7, "bad_besieger"),
        ("lands:\n  2:\n    siege: {units: 1 infantry}", 7, "position_missing"),
        ("set:\n  lands.2.apm: 999", 5, "against_the_rules"),
        ("persons:\n  A: {house: anna, gender: m, father: A}", 6, "no_parent"),
        ("set:\n  nowhere.at.all: 1", 6, "no_such_path"),
        ("set:\n  houses.anna.seat: moon", 5, "unplayable"),
        ("format: 2", 5, "newer_format"),
    ],
)
def test_a_fault_in_the_position_names_its_line(added, line, code):
    assert faults(TWO + added) == [("p.yaml", line, code)]


@pytest.mark.parametrize(
    ("table", "line", "code"),
    [
        ("a,b\n1,2", 1, "position_no_header"),
        ("house,food,infantri\nanna,1,2", 1, "position_word"),
        ("house,food,еда\nanna,1,2", 1, "repeated_key"),
        ("house,food\nanna,1\nanna,2", 3, "said_otherwise"),
        ("house,food\nboris,1", 2, "which_land"),
        ("house,food\nanna,1,5", 2, "position_no_heading"),
        ("house;food\nanna;1,5", 2, "position_value"),
        ('house,food\nanna,"1\nboris,2', 2, "position_quotes"),
        ("house,land\n\nclara,2", 3, "land_taken"),
        ("land,infantry\n2,1\n9,1", 3, "neutral_land"),
        ("house,food\n" + "anna,1\n" * 2000, 0, "too_many_lines"),
    ],
)
def test_a_fault_in_the_spreadsheet_names_its_line(table, line, code):
    assert faults(TWO, table) == [("t.csv", line, code)]


@pytest.mark.parametrize(
    ("game", "position", "code"),
    [
        ("sss-1.2", "round: 3\nhouses: {anna: {reputation: {trade: 40}}}", "reputation"),
        ("word-and-sword", "round: 3\nplatoons: [anna 208 900 levy]", "platoon_too_big"),
        ("word-and-sword", "round: 3\nplatoons: [anna 208 2 levy, boris 208 2 levy]", "hex_full"),
        ("word-and-sword", "round: 3\nbuildings: {208: anna mine}", "wrong_ground"),
        ("warfront", "round: 3\narmies: {anna: {holds: 8}, boris: {holds: 8}}", "taken"),
        ("warfront", "round: 3\narmies: {anna: {units: {Tank: {slot: heavy, price: 9}}}}", "no_hero"),
        ("warfront", "round: 3\nrelations: {anna: red}", "not_a_pair"),
        (
            "borders",
            "day: 3\nplayers: {anna: {faction: nordgard}, boris: {faction: wildland, at: 3}}",
            "enemies_together",
        ),
    ],
)
def test_each_game_says_what_its_rules_forbid(game, position, code):
    assert faults(position, game=game) == [("p.yaml", 2, code)]


def choices_in(shape):
    match shape:
        case Id():
            yield shape
        case Keys():
            yield shape
            for member in shape.members.values():
                yield from choices_in(member)
        case Table():
            yield from (*choices_in(shape.key), *choices_in(shape.value))
        case ListOf():
            yield from choices_in(shape.item)
        case Either():
            for option in shape.options:
                yield from choices_in(option)


@pytest.mark.parametrize("game", GAMES)
def test_every_key_has_a_name_in_both_languages_that_reads_back(game):
    lexicon = Lexicon(ruleset(game), SEATS)
    for among in {*choices_in(lexicon.shape), *choices_in(lexicon.positions.columns(lexicon.players))}:
        for say in lexicon.narrators.values():
            for item, domain in domains_of(among).items():
                assert lexicon.find(among, say.noun(domain, item)) == [item]
                assert f"{domain}.{item}" not in say.missing
