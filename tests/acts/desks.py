"""The master's and the players' hands on a phone, in Russian."""

import os
from pathlib import Path

from playwright.sync_api import Page, expect

from tests.browser import scrolls_sideways
from tests.desk.stage import downloaded, press

LOOK = "Посмотреть, что выйдет"
PATIENCE = 90_000
expect.set_options(timeout=PATIENCE)


def look_at(page: Page, name: str) -> None:
    """With SCREENSHOTS=FOLDER, it also keeps a picture."""
    assert not scrolls_sideways(page)
    if folder := os.environ.get("SCREENSHOTS"):
        page.screenshot(path=Path(folder) / f"{name}.png", full_page=not page.locator("dialog[open]").count())


def come_back(page: Page) -> None:
    with page.expect_response("**/campaign.json*"):
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def sign_in(page: Page, address: str, key_file: Path) -> None:
    page.set_default_timeout(PATIENCE)
    page.goto(f"{address}?lang=ru")
    page.set_input_files("#key-file", key_file)


def make_card(page: Page, site: str, name: str, key_file: Path, *, is_late: bool = False) -> None:
    """Leaves the page at the buttons that send it."""
    page.set_default_timeout(PATIENCE)
    page.goto(f"{site}desk/?lang=ru")
    press(page, "Потеряли ключ или опоздали к началу?" if is_late else "Записаться в кампанию")
    page.get_by_label("Ваше имя").fill(name)
    press(page, "Создать ключ")
    key_file.write_bytes(downloaded(page, "Скачать ключ"))
    page.check("#key-saved")
    press(page, "Дальше")


def open_act(page: Page, act: str) -> None:
    page.click("#tab-acts")
    page.click(f'[data-act="{act}"]')


def close(page: Page) -> None:
    press(page, "Закрыть")


def outcomes(page: Page, count: int) -> list[tuple[str, str]]:
    """The newest commands' acts and verdicts, oldest first."""
    come_back(page)
    page.click("#tab-journal")
    cards = page.locator("[data-command]")
    return [
        (
            cards.nth(n).get_attribute("data-command"),
            cards.nth(n).locator("[data-verdict]").get_attribute("data-verdict"),
        )
        for n in reversed(range(count))
    ]
