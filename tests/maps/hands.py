"""A master's fingers on the map maker's sheet."""

from playwright.sync_api import expect

from tests.acts.desks import PATIENCE, look_at
from tests.browser import axe_findings
from tests.desk.stage import press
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


def open_maker(page, site):
    page.set_default_timeout(PATIENCE)
    page.goto(f"{site}ru/index.html")
    page.get_by_role("link", name="Карта и её редактор").click()


def tap(page, x, y):
    """At percents of the sheet."""
    sheet = page.locator(".maker-sheet")
    box = sheet.bounding_box()
    sheet.click(position={"x": box["width"] * x / 100, "y": box["height"] * y / 100})


def tap_place(page, *ids):
    for place in ids:
        page.locator(f'[data-place="{place}"] .face').click()


def upload(page, content):
    page.set_input_files("#picture", {"name": "мир.png", "mimeType": "image/png", "buffer": content})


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
    assert not (findings := axe_findings(page)), findings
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
