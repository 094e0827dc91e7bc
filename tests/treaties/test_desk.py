"""Two players make a deal and fall out, on the live host, on phones, in Russian."""

import re
from datetime import datetime, timedelta

from playwright.sync_api import expect

from tests.browser import axe_findings
from tests.desk.stage import come_back, press
from tests.letters.test_desk import begin, desk_of, look
from tests.live.hosting import Clock, hosted, until

# The host and the browser must tidy these in the same way, or the signatures would not hold.
WORDS = '  Ни шагу,\u00a0ни «стрелы» — <b>"навеки"</b> #1: и\u0306 🕊 '


def count(page, field, item, amount):
    page.wait_for_selector("[id='deal.get']")
    stepper = page.locator(f"[id='deal.{field}.{item}']")
    if not stepper.count():
        page.select_option(f"[id='deal.{field}']", item)
    stepper.fill(str(amount))


def offer_exchange(page, food, iron):
    press(page, "Предложить обмен")
    count(page, "give", "food", food)
    count(page, "get", "iron", iron)
    press(page, "Внести в приказы")


def send_letter(page):
    with page.expect_response("**/parcels"):
        press(page, "Отправить")


def send_orders(page):
    page.click("#tab-send")
    with page.expect_response("**/parcels"):
        page.click("[data-route=live] button")
    page.get_by_role("button", name="Посмотреть").wait_for()


def test_a_deal_within_one_round_a_breach_and_its_publication(stage, browser):
    clock = Clock()
    with (
        hosted(stage.campaign, stage.host, clock) as host,
        desk_of(browser, host.address, stage.key("anna")) as anna,
        desk_of(browser, host.address, stage.key("boris")) as boris,
    ):

        def next_round():
            facts = host.desk_facts()
            clock.set(datetime.fromisoformat(facts["step"]["deadline"]) + timedelta(minutes=30))
            until(lambda: host.desk_facts()["entry"] > facts["entry"])
            for page in (anna, boris):
                come_back(page)
                expect(page.locator(".desk-standing")).to_contain_text(
                    host.desk_facts()["step"]["title"]["ru"]
                )

        def chronicle(lang, number):
            page = anna.context.new_page()
            page.goto(f"{host.address}{lang}/round-{number}.html")
            words = page.inner_text("main")
            page.close()
            return words

        begin(anna, "boris")
        press(anna, "Предложить обмен")
        count(anna, "give", "food", 3)
        press(anna, "Внести в приказы")
        anna.get_by_text("Укажите и что вы отдаёте, и что получаете").wait_for()
        count(anna, "get", "iron", 1)
        look(anna, "exchange-form")
        press(anna, "Внести в приказы")
        anna.fill("#post-text", "Три еды за железо?")
        look(anna, "exchange-attached")
        send_letter(anna)
        press(anna, "Предложить договор")
        anna.select_option("[id='deal.terms']", "peace")
        anna.check("[id='deal.secret']")
        anna.fill("[id='deal.words']", WORDS)
        look(anna, "treaty-form")
        assert axe_findings(anna) == []
        press(anna, "Внести в приказы")
        send_letter(anna)
        # Boris has only one iron, and the first exchange takes it.
        offer_exchange(anna, 9, 2)
        send_letter(anna)

        boris.click("#tab-letters")
        boris.click(".desk-conversation")
        accept = boris.get_by_role("button", name="Принять", exact=True)
        expect(accept).to_have_count(3)
        look(boris, "offers")
        for left in (2, 1, 0):
            with boris.expect_response("**/parcels"):
                accept.first.click()
            expect(accept).to_have_count(left)
        expect(anna.get_by_text("Принимаю.")).to_have_count(3)
        look(boris, "accepted")
        # Gustav never answers.
        anna.click("#post-list")
        begin(anna, "gustav")
        offer_exchange(anna, 1, 1)
        send_letter(anna)
        send_orders(anna)
        send_orders(boris)
        next_round()

        boris.click("#tab-report")
        boris.get_by_text("не нашлось всего условленного").first.wait_for()
        look(boris, "report-sworn")
        anna.click("#tab-report")
        anna.click("#treaties")
        expect(anna.locator(".desk-deal.is-in_force")).to_contain_text("Тайный договор с домом")
        expect(anna.locator(".desk-deal.is-offered")).to_contain_text("Обмен с домом Густава")
        look(anna, "my-treaties")
        press(anna, "Закрыть")
        lands = stage.hidden["state"]["lands"]
        assert (lands["1"]["iron"], lands["2"]["iron"]) == (1, 0)
        assert "совершил обмен" in chronicle("ru", 2)
        assert "договор" not in chronicle("ru", 2).lower()

        stage.seal("anna", "orders: [raid: {target: 2, troops: {infantry: 2}}]")
        next_round()
        assert "treaty" not in chronicle("en", 3).lower()
        boris.click("#tab-report")
        boris.get_by_text("нарушил тайный договор").first.wait_for()
        look(boris, "report-broken")
        boris.click("#treaties")
        boris.get_by_role("dialog").get_by_role("button", name="Обнародовать договор").click()
        look(boris, "publishing")
        press(boris, "К отправке")
        send_orders(boris)
        next_round()

        english, russian = chronicle("en", 4), chronicle("ru", 4)
        # The chronicle has two wordings in each language.
        assert re.search("laid bare a secret treaty|had secretly sworn", english)
        assert re.search("(had broken it|was broken) in round 3 by", english)
        assert re.search("предал огласке тайный договор|втайне дали друг другу клятву", russian)
        assert re.search("Нарушен он был|она была нарушена", russian)
        assert 'Ни шагу, ни «стрелы» — <b>"навеки"</b> #1: й 🕊' in russian
        boris.goto(f"{host.address}ru/treaties.html")
        assert boris.locator(".ties .tie-broken").count() == 1
        assert boris.locator(".oaths tbody tr").first.locator("td").all_inner_texts() == ["0", "1", "0"]
        boris.click(".treaty summary")
        assert boris.locator(".treaty code").count() == 2
        look(boris, "site")
        assert axe_findings(boris) == []
    stage.run("verify")
