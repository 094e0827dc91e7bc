"""The master's desk on a phone, off the happy path. on_gitea.py runs a whole campaign from it."""

import pytest
from playwright.sync_api import expect

from sss_pages.pages.build import build_site
from tests.acts.desks import LOOK, close, come_back, look_at, open_act, outcomes, sign_in
from tests.browser import PHONE, axe_findings, served, visit
from tests.desk.stage import CLIPBOARD, press

MARKUP = "<img src=x onerror=alert(1)> колодец"


@pytest.fixture
def desk(browser, stage, monkeypatch):
    """The page, not yet signed in, of a round that waits for the master."""
    monkeypatch.setattr("sss_pages.pages.settled.write_engine", lambda *_: None)
    stage.seal("anna", f"orders: [census]\nto_master: {MARKUP}")
    stage.as_host("resolve", "--force")
    with served(build_site(stage.campaign)) as site, visit(browser, PHONE, permissions=CLIPBOARD) as tab:
        yield tab.page, f"{site}master/"
        assert tab.faults == []


def copied(page):
    press(page, "Скопировать сообщение")
    expect(page.get_by_text("вступит в силу")).to_be_visible()
    close(page)
    return page.evaluate("navigator.clipboard.readText()")


def test_a_ruling_with_wrong_keys_a_second_tab_and_a_stale_command(desk, stage):
    page, address = desk

    def deliver(*lines):
        stage.run("submit", "-", stdin="\n".join(lines))
        stage.resolve()
        build_site(stage.campaign)

    for key, said in ((stage.key_file("anna"), "Это ключ игрока"), (stage.host_file, "Это ключ ведущего")):
        sign_in(page, address, key)
        expect(page.get_by_text(said)).to_be_visible()
    look_at(page, "wrong-key")
    sign_in(page, address, stage.key_file("master"))
    expect(page.locator('[data-petition="anna"]')).to_contain_text(MARKUP)
    look_at(page, "petition")
    page.click("#tab-now")
    expect(page.locator('[data-seat="boris"]')).to_contain_text("приказов нет")
    look_at(page, "now")

    page.click("#tab-petitions")
    press(page, "Ответить")
    press(page, LOOK)
    expect(page.get_by_text("Заполните поле «Текст»")).to_be_visible()
    page.get_by_label("Текст").fill("Вода позеленела")
    close(page)
    press(page, "Ответить")
    press(page, LOOK)
    expect(page.locator("dialog")).to_contain_text("Вода позеленела")
    answer = copied(page)

    other = page.context.new_page()
    sign_in(other, address, stage.key_file("master"))
    expect(other.get_by_text("Ваше распоряжение в пути")).to_be_visible()
    open_act(other, "give")
    other.select_option("#player", "boris")
    other.select_option("#what-0", "gold")
    other.fill("#count-0", "5")
    press(other, "Ещё что-нибудь")
    other.select_option("#what-1", "cavalry")
    look_at(other, "give")
    press(other, LOOK)
    gold = stage.hidden["state"]["houses"]["boris"]["gold"]
    expect(other.locator(".master-changes td").nth(1)).to_have_text(str(gold + 5))
    look_at(other, "give-preview")
    assert axe_findings(other) == []
    gift = copied(other)

    # Both are sealed for the round under review. One is delivered too late, and the other is never finished.
    open_act(other, "roll")
    press(other, LOOK)
    late = copied(other)
    open_act(other, "tell")
    other.get_by_label("Текст").fill("Комета")
    page.bring_to_front()
    look_at(page, "sent")
    press(page, "Закончить и сыграть шаг")
    deliver(answer, gift, gift, copied(page))
    deliver(late)
    assert outcomes(page, 4) == [("secret", "done"), ("give", "done"), ("roll", "refused"), ("play", "done")]
    expect(page.locator('[data-command="give"]')).to_contain_text(f"{gold} → {gold + 5}")
    look_at(page, "journal")
    assert axe_findings(page) == []
    other.bring_to_front()
    come_back(other)
    press(other, LOOK)
    expect(other.get_by_text("игра ушла вперёд").first).to_be_visible()
    look_at(other, "moved-on")
    assert [entry["command"]["name"] for entry in stage.campaign.entries()][-3:] == ["secret", "give", "play"]
