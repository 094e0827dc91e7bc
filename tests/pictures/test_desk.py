"""Arms and portraits at the desk, on a phone, in Russian."""

import os
from datetime import UTC, datetime

from PIL import Image

from sss_pages.pages.desk import write_desk
from sss_pages.pages.news import write_desk_news
from sss_pages.pages.output import Output
from sss_pages.pages.render import open_workshop, write_art
from sss_pages.pages.source import read_source
from sss_pages.sealing.line import LONGEST_MESSAGE, find_lines, line_of
from sss_pages.sealing.picture import Picture, read_picture
from tests.browser import PHONE, axe_findings, served, visit
from tests.desk.stage import CLIPBOARD, downloaded, press, sign_in
from tests.maps.pictures import bomb, svg


def look(page, name):
    if folder := os.environ.get("SCREENSHOTS"):
        page.screenshot(path=f"{folder}/{name}.png")
    assert page.locator("dialog").evaluate("box => box.scrollWidth <= box.clientWidth")


def publish(stage):
    source, site = read_source(stage.campaign, datetime.now(UTC)), stage.folder / "site"
    write_art(open_workshop(source, Output(site)))
    settled = write_desk(stage.campaign, source, Output(site), {})
    write_desk_news(stage.campaign, source.status.entry, source.now, settled, Output(site))
    return site


def test_a_player_composes_arms_and_uploads_a_portrait(stage, browser):
    photo = stage.folder / "photo.png"
    Image.effect_mandelbrot((1200, 1600), (-2, -1.5, 1, 1.5), 30).save(photo)
    with served(publish(stage)) as address, visit(browser, PHONE, permissions=CLIPBOARD) as tab:
        page = tab.page
        page.set_default_timeout(60_000)
        page.goto(f"{address}desk/index.html?lang=ru")
        sign_in(page, stage.key("anna"))
        press(page, "Герб и портреты")
        press(page, "Составить герб")
        for choice in ("бирюзовое", "серебро", "волны", "орёл"):
            press(page, choice)
        assert axe_findings(page) == []
        look(page, "compose")
        press(page, "Готово")
        page.locator("dialog [data-route=hand] button").last.click()
        look(page, "send-arms")
        arms = next(find_lines(page.input_value("dialog textarea"))).parcel
        assert read_picture(arms) == Picture("arms", (5, 1, 3, 12))
        assert len(line_of(arms)) < LONGEST_MESSAGE
        press(page, "Назад")

        upload = page.locator("[data-subject=anna-2]")
        for content, kind, said in (
            (b"<html>", "image/jpeg", "не годится как картинка"),
            (bomb(9000), "image/png", "до 25 МБ и 65 Мп"),
            (svg(), "image/svg+xml", "не годится как картинка"),
        ):
            upload.set_input_files({"name": "a", "mimeType": kind, "buffer": content})
            page.get_by_text(said).wait_for()
        look(page, "list")
        upload.set_input_files(photo)
        face = next(find_lines(downloaded(page, "Скачать файл").decode())).parcel
        look(page, "send-portrait")
        press(page, "Закрыть")

        stage.deliver(arms, face)
        publish(stage)
        press(page, "Герб и портреты")
        page.locator(".desk-likeness [src*=portraits]").wait_for()
        assert page.get_by_role("button", name="Убрать").count() == 2
        look(page, "shown")
