"""What people's browsers keep: the pages are used in Chromium, on a live host."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Page, sync_playwright

from tests.acts.desks import LOOK, open_act, sign_in
from tests.acts.every_act import Hands
from tests.browser import PHONE, visit
from tests.desk.stage import press
from tests.desk.test_entering import PHRASE, remember
from tests.live.hosting import hosted
from tests.maps.hands import open_maker, upload
from tests.maps.pictures import drawn
from tests.practice.test_page import PATIENCE, is_at, play, take_tip
from tests.test_frozen_outside import open_letter

from .table import Table


@contextmanager
def _browsing(table: Table) -> Iterator[tuple[Page, str]]:
    with hosted(table.campaign, table.host) as host, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        with visit(browser, PHONE, engine=True, has_touch=True, locale="ru") as tab:
            tab.page.set_default_timeout(PATIENCE)
            yield tab.page, host.address
            table.browser = tab.page.evaluate("({...localStorage})")


def draw_a_map(table: Table, cards: list[str]) -> None:
    """The cards are sent to the host, which keeps them for the master."""
    with _browsing(table) as (page, site):
        for line in cards:
            page.request.post(f"{site}parcels", data=line)
        open_maker(page, site)
        upload(page, drawn(size=(400, 300)))
        page.locator(".maker-sheet image").wait_for()


def leave_drafts(table: Table) -> None:
    """A locked key, unsent orders and an unsent letter; a command of the master's; a practice game."""
    typed = table.typed["browser"] = {
        "passphrase": PHRASE,
        "speech": "Черновик речи",
        "letter": "Не дописано",
    }
    with _browsing(table) as (page, site):
        sign_in(page, f"{site}master/", table.key_file("master"))
        open_act(page, "roll")
        Hands(page).fill({"Кубики": "2d6"})
        press(page, LOOK)
        Hands(page).send("roll")

        page.goto(f"{site}desk/?lang=en")
        remember(page, table.key("anna"), PHRASE)
        page.click("#tab-orders")
        page.fill("#speech", typed["speech"])
        open_letter(page, "boris")
        page.fill("#post-text", typed["letter"])

        page.goto(f"{site}practice/?lang=ru")
        is_at(page, "Создание лордов")
        take_tip(page)
        play(page)
        is_at(page, "Раунд 1")
        press(page, "К советам и приказам")
        take_tip(page)
