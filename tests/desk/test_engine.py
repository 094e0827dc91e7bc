"""The desk with its engine running, in Chromium, by touch. The tests share one start of it."""

import json
import re
from collections.abc import Iterator

import pytest
from playwright.sync_api import Page, expect

from sss_pages.kernel.menu import menu_to_json
from tests.browser import PHONE, axe_findings, scrolls_sideways, served, visit
from tests.desk.stage import sign_in
from tests.kernel import menus
from tests.parity.comparing import both
from tests.support import sss

STARTING = 240_000
POST = "Речь: Мир вам!\nПриват:\nсбор еды 2\nсбор сырья 1\nпостроить дирижабль"


def enter(page: Page, address: str, played, tab: str) -> None:
    page.goto(f"{address}desk/index.html?lang=ru")
    sign_in(page, played.key)
    page.tap(f"#tab-{tab}")


def forecast_is_shown(page: Page) -> None:
    expect(page.locator(".desk-forecast[aria-busy=false] .desk-holdings")).to_be_visible(timeout=STARTING)


@pytest.fixture(scope="module")
def address(played) -> Iterator[str]:
    with served(played.site) as address:
        yield address


@pytest.fixture(scope="module")
def running(browser, address, played) -> Iterator[Page]:
    with visit(browser, PHONE, engine=True, has_touch=True, is_mobile=True) as tab:
        tab.page.add_init_script("""
          const post = Worker.prototype.postMessage;
          window.told = [];
          Worker.prototype.postMessage = function (message) {
            told.push(message.given ?? "");
            post.call(this, message);
          };""")
        enter(tab.page, address, played, "orders")
        forecast_is_shown(tab.page)
        yield tab.page
        assert tab.faults == []


@pytest.fixture
def page(running) -> Page:
    """On the text view, emptied."""
    running.tap("#tab-orders")
    if not running.locator("#yaml").count():
        running.tap("#view")
    write(running, "orders: []")
    return running


def write(page: Page, text: str) -> None:
    page.fill("#yaml", text)
    expect(page.locator("[aria-busy=true]")).to_have_count(0)


def to_form(page: Page, text: str) -> None:
    write(page, text)
    page.tap("#view")
    forecast_is_shown(page)


def test_a_forum_post_reads_as_in_the_terminal_and_its_good_lines_can_be_kept_and_sealed(page, played):
    write(page, POST)
    key = played.demo.campaign.root.parent / "keys/alder.key"
    where = ("-C", played.demo.campaign.root, "--key", key, "--lang", "ru")
    terminal = sss("check", "-", *where, stdin=POST, code=1).output
    shown = page.locator(".desk-meaning, .desk-meaning small, .desk-lines .desk-problem")
    sentences = shown.evaluate_all("all => all.map((item) => item.firstChild.textContent)")
    assert len(sentences) >= 4
    assert [sentence for sentence in sentences if sentence not in terminal] == []
    expect(page.locator(".desk-lines li:has(.is-error) code")).to_have_text("построить дирижабль")
    assert not scrolls_sideways(page)
    assert axe_findings(page) == []

    page.tap("#keep-good")
    forecast_is_shown(page)
    page.tap("#tab-send")
    sealed = played.opened(page.input_value("textarea[readonly]"))
    assert sealed["speech"] == "Мир вам!"
    assert sealed["orders"] == [{"gather_food": {"workers": "2"}}, {"gather_raw": {"workers": "1"}}]


def test_the_form_opens_as_words_to_which_a_line_can_be_added(page):
    to_form(page, "orders:\n- gather_food: 2")
    page.tap("#view")
    expect(page.locator("#yaml")).to_have_value(re.compile("^Сбор еды — работники: 2; земля: "))
    write(page, page.input_value("#yaml") + "Одного на сырьё")
    expect(page.locator(".desk-meaning.is-good")).to_contain_text(["Сбор еды", "Сбор ресурсов"])
    # Lines of orders would lose the speech.
    to_form(page, "speech: Мир вам!\norders:\n- gather_food: 2")
    page.tap("#view")
    expect(page.locator(".desk-meaning.is-good")).to_have_count(2)
    assert "speech: Мир вам!" in page.input_value("#yaml")


def test_a_line_in_plain_words_is_mended_with_one_tap(page):
    write(page, "Тренирую 1 пехоту на рассвете\nостальных на еду :)\nНалоги не собираю")
    fixes = page.locator(".desk-fix")
    expect(fixes).to_contain_text(["Тренировка войск — войска: пехота × 1", "Оставить как заметку"])
    assert not scrolls_sideways(page)
    fixes.first.tap()
    expect(fixes).to_have_count(1, timeout=STARTING)
    fixes.tap()
    expect(page.locator(".desk-meaning.is-good")).to_contain_text(["Тренировка войск", "Сбор еды"])
    expect(page.locator(".desk-lines .is-error")).to_have_count(0, timeout=STARTING)


def test_slips_of_a_phones_keyboard_are_read_or_pointed_out_and_a_fix_is_one_tap(page):
    write(page, "речь: “Мы первые”\nприказы:\n\t— сбор еды:\t2\n\t— сбор сыря: 1")
    page.locator(".desk-fix").tap()
    expect(page.locator(".desk-meaning.is-good")).to_contain_text(["Сбор еды", "Сбор ресурсов", "Мы первые"])
    write(page, "speech: We are #1\norders: []")
    expect(page.locator(".desk-lines li:has(code) .desk-problem")).to_contain_text("«#»")
    # Also for one who goes on before the text is read.
    page.evaluate("""() => {
      const box = document.getElementById("yaml");
      box.value = "speech: We are #2\\norders: []";
      box.dispatchEvent(new Event("input"));
      document.getElementById("view").click();
    }""")
    expect(page.locator(".desk-note", has_text="«#»")).to_be_visible()
    page.tap("#warnings-seen")
    expect(page.locator("#speech")).to_have_value("We are")


def test_orders_under_a_speech_are_not_published_and_the_worker_is_never_told_the_key(page, played):
    write(page, "speech: |\n  Peace!\n  - gather_food: 3")
    expect(page.locator(".desk-lines li:has(code)")).to_contain_text("попал приказ «gather_food»")
    expect(page.locator("#keep-good")).to_have_count(0)
    write(page, f"orders: []\n{played.key.secret}")
    expect(page.locator(".desk-lines")).to_contain_text("секретный ключ")
    assert played.key.secret[16:] not in page.evaluate("told.join()")


def test_a_certain_loss_is_told_beside_the_draft_and_before_sealing(page):
    to_form(page, "orders: [tax]")
    expect(page.locator(".desk-forecast .is-error").first).to_contain_text(re.compile("голод", re.I))
    assert axe_findings(page) == []
    page.tap("#tab-send")
    expect(page.locator(".desk-warnings .desk-note").first).to_contain_text(re.compile("голод", re.I))


def test_a_rehearsal_plays_on_and_changes_the_draft_only_when_asked(page):
    to_form(page, "orders:\n- gather_raw: 1")
    page.tap("#rehearse")
    expect(page.get_by_text("Понарошку.")).to_be_visible()
    page.tap('[id="order.0"]')
    page.fill('[id="order.0.workers"]', "2")
    page.tap("#rivals")
    page.select_option('[id="rival.birch"]', "*")
    expect(page.locator('[id="rival.birch.order"]')).to_be_visible()
    page.tap("#rehearsal-play")
    page.tap("#rehearsal-again")
    expect(page.get_by_role("heading", name="попытка 2")).to_be_visible()
    assert not scrolls_sideways(page)
    assert axe_findings(page) == []
    page.tap("#rehearsal-go_on")
    page.tap("#rehearsal-play")
    expect(page.locator(".desk-pretend h2", has_text="3")).to_be_visible()
    page.tap("#tab-send")
    expect(page.locator(".desk-summary")).to_contain_text(": 1")

    page.tap("#tab-orders")
    page.tap("#rehearse")
    page.tap("#rehearsal-take")
    page.tap("#tab-send")
    expect(page.locator(".desk-summary")).to_contain_text(": 2")


def test_texts_and_a_short_game_come_out_as_they_do_here(running):
    offer = {"ruleset": "", "menu": menu_to_json(menus.MENU), "words": menus.VOCABULARY.words}
    texts = ["orders: [tax", "orders:\n-\ttax", "letters: [{to: boris, text: Кто там?}]", "ПРИКАЗЫ:\n— набек"]
    there, here = both(running, "readings", offer=offer | {"player": "anna", "repeating": []}, texts=texts)
    assert there == here
    assert here[2]["read"]["letters"][0]["text"] == "Кто там?"
    there, here = both(running, "bot_record", ruleset="sss-2.1", seed="slice", rounds=2)
    assert there == here
    assert len({json.dumps(entry) for entry in here}) >= 3


def test_with_a_damaged_engine_the_desk_says_so_and_still_sends(browser, address, played):
    with visit(browser, PHONE, engine=True, has_touch=True) as tab:
        page = tab.page
        page.context.route("**/engine/rules-*", lambda route: route.fulfill(body="Pay for the Wi-Fi"))
        enter(page, address, played, "orders")
        expect(page.get_by_text("Правила игры не загрузились")).to_be_visible()
        page.fill("#speech", "Без прогноза")
        page.tap("#tab-send")
        expect(page.get_by_text("не проверены на потери")).to_be_visible()
        assert played.opened(page.input_value("textarea[readonly]"))["speech"] == "Без прогноза"
