"""A world from the map maker to its second round: `pytest tests/maps/whole_game.py`.

With SCREENSHOTS=FOLDER it keeps pictures, and the chronicle.
"""

import os
from pathlib import Path

from playwright.sync_api import expect

from sss_pages.pages.build import build_site
from tests.acts.desks import LOOK, look_at, sign_in
from tests.browser import PHONE, served, visit
from tests.desk.stage import CLIPBOARD, downloaded, press
from tests.maps.hands import LANDS, draw_the_world, open_maker

FOUNDING = {"anna": ("Половецкие", 2), "boris": ("Рюриковичи", 1), "gustav": ("Вороновы", 3)}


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
