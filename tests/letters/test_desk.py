"""Letters and the hall at the desk, on a phone, in Russian."""

import os
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from playwright.sync_api import Expect

from sss_pages.pages.desk import write_desk
from sss_pages.pages.news import write_desk_news
from sss_pages.pages.output import Output
from sss_pages.pages.source import read_source
from sss_pages.pages.theme import Theme
from sss_pages.store.bundled import templates_folder
from tests.browser import PHONE, axe_findings, scrolls_sideways, served, visit
from tests.desk.stage import CLIPBOARD, come_back, parcel_in, press, sign_in
from tests.live.hosting import hosted

expect = Expect()
expect.set_options(timeout=60_000)
RIDDLES = """async () => {
  const { button } = await import("./dom.js");
  (await import("./attachments.js")).ATTACHMENTS.riddle = {
    label: "post.attachment",
    load: async () => ({
      compose: async () => ({ kind: "riddle", ask: "Сдаётесь?" }),
      render: ({ ask }, letter, talk) => button(ask, () => talk.send("Сдаюсь", undefined, letter.id)),
    }),
  };
}"""


def desk_only(campaign, folder, now, memory=None):
    source = read_source(campaign, now)
    Theme([templates_folder()]).write_assets(Output(folder))
    write_desk_news(
        campaign, source.status.entry, now, write_desk(campaign, source, Output(folder), {}), Output(folder)
    )


@contextmanager
def desk_of(browser, address, key):
    with visit(browser, PHONE, permissions=CLIPBOARD) as tab:
        tab.page.set_default_timeout(60_000)
        tab.page.route(
            "**/assets/arms/*", lambda route: route.fulfill(path=templates_folder() / "assets/icon.svg")
        )
        tab.page.goto(f"{address}desk/index.html?lang=ru")
        sign_in(tab.page, key)
        yield tab.page
        assert [fault for fault in tab.faults if "Failed to load resource" not in fault] == []


def look(page, name):
    if folder := os.environ.get("SCREENSHOTS"):
        page.screenshot(path=Path(folder) / f"{name}.png", full_page=True)
    assert not scrolls_sideways(page)


def begin(page, *addressees):
    page.click("#tab-letters")
    press(page, "Новое письмо")
    for player in addressees:
        page.check(f"#to-{player}")
    press(page, "Написать")


def said(page):
    return page.locator(".desk-message:not([data-id='']) > :is(.desk-prose, .desk-markdown)")


def test_players_talk_within_a_round_on_the_live_host(stage, browser):
    with (
        hosted(stage.campaign, stage.host, build=desk_only) as host,
        desk_of(browser, host.address, stage.key("anna")) as anna,
        desk_of(browser, host.address, stage.key("boris")) as boris,
    ):
        for page in (anna, boris):
            page.evaluate(RIDDLES)
        begin(anna, "boris", "gustav")
        press(anna, "Отправить")
        anna.get_by_text("Сначала напишите").wait_for()
        anna.fill("#post-text", "Мир? <b>Навеки</b>\nЖду.")
        press(anna, "Вложение")
        anna.get_by_text("Сдаётесь?").wait_for()
        press(anna, "Отправить")
        expect(said(anna)).to_have_text(["Мир? <b>Навеки</b>\nЖду."])
        come_back(boris)
        expect(boris.locator("#unread")).to_have_text("1")
        boris.click("#tab-letters")
        boris.get_by_text("новых: 1").wait_for()
        look(boris, "list")
        boris.click(".desk-conversation")
        expect(boris.locator("#unread")).to_have_text("")
        press(boris, "Ответить")
        boris.fill("#post-text", "Согласен")
        look(boris, "replying")
        anna.fill("#post-text", "Недописанное")
        press(boris, "Отправить")
        expect(anna.locator(".desk-message .desk-quoted")).to_contain_text("Мир?")
        assert anna.input_value("#post-text") == "Недописанное"
        assert axe_findings(anna) == []
        look(anna, "conversation")

        anna.click("#post-hall")
        anna.fill("#post-text", "Слушайте все!")
        anna.route("**/parcels", lambda route: route.abort(), times=1)
        press(anna, "Отправить")
        anna.get_by_text("Ответа нет").wait_for()
        look(anna, "hall-unsent")
        anna.click("[data-route=live] button")
        expect(boris.locator("#post-hall mark")).to_have_text("1")
        boris.click("#post-hall")
        expect(said(boris)).to_have_text(["Слушайте все!"])
        boris.go_back()
        expect(said(boris)).to_have_count(2)
        press(boris, "Сдаётесь?")
        expect(said(boris)).to_have_count(3)
    assert stage.texts("gustav") == ["Мир? <b>Навеки</b>\nЖду.", "Согласен", "Сдаюсь"]
    assert "3 letters and 1 speech" in stage.run("verify").output


def test_a_second_device_has_it_all_and_sends_again_for_a_new_key(stage, browser):
    site = stage.folder / "site"

    def publish():
        desk_only(stage.campaign, site, datetime.now(UTC))

    def copied_line(page):
        page.locator("[data-route=hand] button").last.click()
        page.get_by_text("Дальше дело за организатором").last.wait_for()
        return parcel_in(page.evaluate("navigator.clipboard.readText()"))

    stage.seal("anna", "letters: [{to: boris, text: С приказами туда}]")
    stage.seal("boris", "letters: [{to: anna, text: С приказами обратно}]")
    stage.as_host("resolve", "--force")
    stage.deliver(stage.sealed("boris", ["anna"], "Вопрос", attachment={"kind": "constructor"}))
    stage.letter("anna", "Ответ", "boris")
    stolen = stage.sealed("boris", ["anna"], "Чужое")
    stage.deliver(replace(stolen, sender="gustav").signed(stage.key("gustav")))
    publish()
    with served(site) as address, desk_of(browser, address, stage.key("anna")) as anna:
        anna.click("#tab-letters")
        anna.click(".desk-conversation")
        expect(said(anna)).to_have_count(4)
        assert set(said(anna).all_inner_texts()) == {
            "С приказами туда",
            "С приказами обратно",
            "Вопрос",
            "Ответ",
        }
        anna.get_by_text("показать его не получается").wait_for()
        assert anna.locator(".desk-message mark").count() == 0
        anna.fill("#post-text", "В пути")
        press(anna, "Запечатать и отправить…")
        anna.get_by_text("Ещё не отправлено").wait_for()
        look(anna, "by-hand")
        on_its_way = copied_line(anna)
        assert len(on_its_way.body) == len(stolen.body)

        stage.replace_key("boris")
        publish()
        anna.reload()
        sign_in(anna, stage.key("anna"))
        expect(anna.locator("#unread")).to_have_text("1")
        anna.click("#tab-letters")
        anna.click(".desk-conversation")
        anna.get_by_text("Boris теперь с новым ключом").wait_for()
        look(anna, "new-key")
        press(anna, "Запечатать заново")
        anna.get_by_text("Ещё не отправлено").wait_for()
        stage.deliver(copied_line(anna))
        anna.locator(".desk-note button", has_text="Отправить ещё раз").click()
        anna.get_by_text("Ещё не отправлено").wait_for()
        stage.deliver(copied_line(anna))
        publish()
        come_back(anna)
        expect(anna.locator(".desk-message[data-id='']")).to_have_count(0)
        expect(said(anna)).to_have_count(5)
        assert anna.get_by_text("с новым ключом").count() == 0
        assert "В пути" not in anna.evaluate("JSON.stringify(localStorage)")
    assert sorted(stage.texts("boris")) == ["В пути", "Ответ"]
