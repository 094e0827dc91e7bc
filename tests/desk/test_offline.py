"""The desk as an app on a phone."""

from playwright.sync_api import expect

from tests.browser import PHONE, served, visit
from tests.desk.every_field import MENU, WORDS
from tests.desk.stage import ANNA, CLIPBOARD, Stage, come_back, copied, press, sign_in

IS_KEPT = """Promise.race([
  navigator.serviceWorker.ready.then(() => true),
  new Promise((done) => setTimeout(done, 90_000, false)),
])"""


def test_it_can_be_installed_opens_with_no_network_and_never_passes_for_current(browser, tmp_path):
    with visit(browser, PHONE, locale="en-GB", permissions=CLIPBOARD, service_workers="allow") as tab:
        page = tab.page
        with served(tmp_path) as address:
            stage = Stage(tmp_path, address, tab)
            stage.report(MENU, WORDS, page={"news": [{"text": "The harvest is in"}]})
            stage.open("send")
            first = copied(page)
            stage.hold(first)
            come_back(page)
            expect(page.locator(".desk-progress.is-good")).to_be_visible()
            assert page.evaluate(IS_KEPT)
            obstacles = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")
            # A test's profile is a private one, from which nothing can be installed.
            assert {error["errorId"] for error in obstacles["installabilityErrors"]} <= {"in-incognito"}
            # A round is played, and the player sees only the page for signing in.
            stage.play(MENU, WORDS, used=first)
            press(page, "Sign out")
            page.wait_for_selector("#key")
            assert tab.faults == []

        page.goto(f"{address}desk/")
        sign_in(page, ANNA)
        expect(page.get_by_text("The harvest is in")).to_be_visible()
        expect(page.get_by_text("the game may have moved on")).to_be_visible()
        expect(page.get_by_text("Round 1")).to_be_visible()
        expect(page.locator(".desk-progress")).to_have_class("desk-progress is-warning")
        page.click("#tab-orders")
        page.fill("#speech", "Written on the train")

        with served(tmp_path, int(address.strip("/").rpartition(":")[2])):
            come_back(page)
            expect(page.get_by_text("Round 2")).to_be_visible()
            expect(page.get_by_text("may have moved on")).to_have_count(0)
            press(page, "Bring back the unsent draft")
            expect(page.locator("#speech")).to_have_value("Written on the train")
            # A newer page is used at once, whatever copy is kept.
            words = stage.folder / "said/en.json"
            words.write_text(words.read_text().replace("Your key", "Your own key"))
            press(page, "Sign out")
            expect(page.get_by_label("Your own key")).to_be_visible()
