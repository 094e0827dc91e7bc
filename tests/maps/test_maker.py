"""The map maker on a phone, in Russian. With SCREENSHOTS=FOLDER it keeps pictures, and the chronicle."""

import json
import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from sss_pages.kernel.registry import load_ruleset, ruleset_ids
from sss_pages.pages.build import build_site
from sss_pages.pages.map_form import MapForm
from sss_pages.pages.maps import maker
from tests.acts.desks import LOOK, look_at, sign_in
from tests.browser import PHONE, axe_findings, served, visit
from tests.desk.stage import CLIPBOARD, downloaded, press
from tests.maps.hands import open_maker, tap, tap_place, upload
from tests.maps.pictures import bomb, drawn, svg

LANDS = [
    ("Белозерье", "forest", 20, 40),
    ("Дикое Поле", "steppe", 52, 42),
    ("Чудские Дебри", "forest", 80, 38),
    ("Вороний Брод", "swamp", 20, 74),
    ("Лысая Гора", "mountains", 50, 72),
    ("Эльдария", "desert", 80, 72),
]
JOINS = "1-2 2-3 4-5 5-6 1-4 2-5 3-6 1-sea1 sea1-2 3-sea1"
FOUNDING = {"anna": ("Половецкие", 2), "boris": ("Рюриковичи", 1), "gustav": ("Вороновы", 3)}


def draw_the_world(page):
    for content, said in ((svg(), "Это не картинка"), (bomb(15_000), "слишком велика")):
        upload(page, content)
        expect(page.get_by_text(said)).to_be_visible()
    look_at(page, "first")
    upload(page, drawn())
    expect(page.locator(".maker-sheet image")).to_be_visible()
    press(page, "Чистый лист")
    expect(page.get_by_text("хотя бы две земли")).to_be_visible()
    press(page, "+ Земля")
    for name, terrain, x, y in LANDS:
        tap(page, x, y)
        page.fill("#name", name)
        page.get_by_label("Местность").select_option(terrain)
    page.get_by_label("Население").fill("1 500")
    page.get_by_label("Еда", exact=True).fill("-3")
    page.get_by_label("Золото", exact=True).fill("20")
    press(page, "+ Море")
    tap(page, 50, 12)
    page.fill("#name", "Студёное море")
    press(page, "Выбрать")
    tap_place(page, "2")
    page.get_by_text("Ещё", exact=True).click()
    page.get_by_label("Войска: Добавить").select_option("cavalry")
    expect(page.locator(".is-warning", has_text="6. Эльдария")).to_contain_text("Сюда не попасть")
    look_at(page, "cut-off")
    assert axe_findings(page) == []
    press(page, "Соединить")
    for pair in JOINS.split():
        tap_place(page, *pair.split("-"))
    press(page, "Выбрать")
    tap_place(page, "5")
    press(page, "Удалить")
    press(page, "Отменить")
    page.reload()
    expect(page.locator(".maker-sheet .link")).to_have_count(10)
    expect(page.get_by_text("Карта годится. Игроков: 2–6.")).to_be_visible()
    look_at(page, "drawn")


def test_a_world_drawn_over_a_picture_is_started_and_played(browser, stage):
    def deliver(lines):
        stage.run("submit", "-", stdin=lines)
        stage.resolve()
        build_site(stage.campaign)

    with (
        served(build_site(stage.campaign)) as site,
        visit(browser, PHONE, engine=True, permissions=CLIPBOARD, locale="ru") as tab,
    ):
        page = tab.page
        open_maker(page, site)
        draw_the_world(page)
        press(page, "Баланс")
        press(page, "Сыграть 30 кампаний")
        press(page, "Остановить")
        expect(page.locator(".maker-results tr")).to_have_count(1 + 3)
        look_at(page, "balance")
        press(page, "Сохранить")
        assert "картинка: map.webp" in downloaded(page, "Скачать map.yaml").decode()
        page.set_input_files("#key-file", stage.key_file("master"))
        expect(page.get_by_text("отправляют файлом")).to_be_visible()
        look_at(page, "send")
        deliver(downloaded(page, "Скачать файл").decode())
        page.reload()
        press(page, "Сохранить")
        page.set_input_files("#key-file", stage.key_file("master"))
        expect(page.get_by_text("Дикое Поле: Дикого Поля, Дикому Полю")).to_be_visible()
        look_at(page, "taken")
        last = stage.campaign.ruleset().map.lands["6"]
        assert (last.terrain, last.people, last.stock["food"], last.stock["gold"]) == ("desert", 1500, 0, 20)

        sign_in(page, f"{site}master/", stage.key_file("master"))
        press(page, "Начать игру")
        press(page, LOOK)
        press(page, "Скопировать сообщение")
        deliver(page.evaluate("navigator.clipboard.readText()"))
        for player, (dynasty, land) in FOUNDING.items():
            stage.seal(player, f"orders:\n- found_house: {{dynasty: {dynasty}, lands: [{land}]}}")
        stage.as_host("resolve", "--force")
        for player in ("boris", "gustav"):
            stage.amend("bot", player)
        stage.seal("anna", "orders:\n- raid: {target: Белозерье, units: {cavalry: 1}}")
        for _ in range(2):
            stage.as_host("resolve", "--force")
        stage.as_host("verify")
        build_site(stage.campaign)

        chronicle = ""
        for number in range(3):
            page.goto(f"{site}ru/round-{number}.html")
            chronicle += page.inner_text("main")
            look_at(page, f"round-{number}")
        if folder := os.environ.get("SCREENSHOTS"):
            Path(folder, "chronicle.txt").write_text(chronicle, "utf-8")
        assert "дома Половецких" in chronicle
        # The stand-in for a name that has no cases: «земли «Дикое Поле»».
        assert not [name for name, *_ in LANDS if f"«{name}»" in chronicle]
        sign_in(page, f"{site}desk/", stage.key_file("anna"))
        expect(page.locator('svg.map image[href*="picture-"]').first).to_be_visible()
        look_at(page, "desk")
        page.goto(f"{site}practice/?lang=ru")
        expect(page.locator('svg.map image[href*="picture-"]').first).to_be_visible()
        look_at(page, "practice")
        page.goto(f"{site}mapmaker/")
        expect(page.get_by_text("Кампания уже началась")).to_be_visible()
        assert tab.faults == []


@pytest.mark.parametrize("game", ruleset_ids())
def test_every_part_of_every_map_has_a_control(game):
    described = MapForm(load_ruleset(game)).described()
    assert described["tables"] or described["hexes"]
    assert '"type": "other"' not in json.dumps(described)


@pytest.mark.parametrize(
    ("game", "spoil", "place", "said"),
    [
        ("warfront", lambda chart: chart["provinces"]["3"].update(capacity=0), "3", "вместимость"),
        ("borders", lambda chart: chart["plots"].update({"99": {"ru": "Буян"}}), "99", "99"),
        ("word-and-sword", lambda chart: chart["capitals"][1].update(at="4040"), "4040", "4040"),
        ("sss-2.1", lambda chart: chart["lands"]["2"]["name"].update(cases=["а"]), "2", "падеж"),
    ],
)
def test_a_fault_is_told_in_russian_at_its_place(game, spoil, place, said, monkeypatch):
    monkeypatch.setattr(maker.calls, "ruleset", lambda: load_ruleset(game))
    chart = maker.generate(4, "1")
    assert maker.check(chart, None, False, "ru")["faults"] == []
    spoil(chart)
    [fault] = maker.check(chart, None, False, "ru")["faults"]
    assert (fault["place"], said in fault["text"]) == (place, True)
