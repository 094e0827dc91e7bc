"""Each form of the master's desk, sent to a live host, in an open campaign and a blind one.

It is slow, so the suite leaves it out: `pytest tests/acts/every_act.py`.
"""

from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from sss_pages.sealing.keys import Key
from sss_pages.store.master import master_file
from sss_pages.store.writing import public_keys
from tests.acts.desks import LOOK, close, come_back, look_at, open_act, sign_in
from tests.browser import PHONE, visit
from tests.desk.stage import press
from tests.letters.test_desk import desk_only
from tests.live.hosting import hosted, until
from tests.master.table import MasterStage


class Hands:
    def __init__(self, page):
        self.page = page

    def fill(self, fields):
        for label, value in fields.items():
            control = self.page.locator("dialog[open]").last.get_by_label(label).last
            if value is True:
                control.check()
            elif control.evaluate("element => element.tagName") == "SELECT":
                control.select_option(value)
            else:
                control.fill(value)

    def send(self, act, verdict="done"):
        before = self.page.locator("#latest").all_inner_texts()
        self.page.locator("dialog[open]").last.get_by_role(
            "button", name="Отправить", exact=True
        ).last.click()
        until(lambda: self.page.locator("#latest").all_inner_texts() != before)
        answer = self.page.locator(f'#latest [data-command="{act}"] [data-verdict]')
        assert answer.get_attribute("data-verdict") == verdict, self.page.inner_text("#latest")
        expect(self.page.locator("dialog")).to_have_count(0)
        expect(self.page.locator("#latest h3")).to_be_in_viewport()
        return self.page.inner_text("#latest")

    def act(self, act, fields=None, verdict="done"):
        open_act(self.page, act)
        self.fill(fields or {})
        if fields is not None:
            press(self.page, LOOK)
        expect(self.page.get_by_text("Что произойдёт")).to_be_visible()
        look_at(self.page, f"act-{act}")
        return self.send(act, verdict)


@pytest.fixture
def table(browser, tmp_path, request):
    game, blind = request.param
    stage = MasterStage.enrolling(tmp_path, game)
    key = Key.generate()
    stage.key_file("master").write_text(key.secret)
    stage.campaign.git.commit(master_file({**public_keys(key), "blind": blind}), "Name the master")
    stage.as_host("start")
    stage.as_host("resolve", "--force")
    with hosted(stage.campaign, stage.host, build=desk_only) as host, visit(browser, PHONE) as tab:
        sign_in(tab.page, f"{host.address}master/", stage.key_file("master"))
        yield stage, Hands(tab.page)
        assert tab.faults == [] and not host.troubles
    assert "The record is whole" in stage.as_host("verify").stdout


def card(stage, name):
    return stage.as_player(name, "join", name, "--id", name, "--line").stdout


@pytest.mark.parametrize("table", [("sss-2.1", False)], indirect=True)
def test_every_form_makes_its_act(table):
    stage, hands = table
    page, why = hands.page, {"Причина": "Так надо"}
    page.click("#tab-acts")
    look_at(page, "acts")
    hands.act("tell", {"Текст": "**Комета**"})
    assert "Мастер бросил 3d6+1" in hands.act("roll", {"Кубики": "3 д6 + 1"})
    hands.act("event", {"Событие": "plague"})
    hands.act("take", {"Игрок": "anna", "Что": "food", "Сколько": "1"})
    assert "→" in hands.act("correct", {"Изменение": "houses.anna.gold += 5", **why})
    assert "нет «houses.nobody.gold»" in hands.act(
        "correct", {"Изменение": "houses.nobody.gold=1", **why}, "refused"
    )
    open_act(page, "reopen")
    hands.fill({"Причина": "Проба"})
    press(page, LOOK)
    press(page, "Сначала спросить ведущего")
    expect(page.get_by_text("Это только вопрос")).to_be_visible()
    assert "ничего не изменено" in hands.send("reopen", "previewed")
    press(page, "Вернуться к действию")
    expect(page.get_by_label("Причина")).to_have_value("Проба")
    close(page)
    hands.act("pause", why)
    hands.act("resume", why)
    hands.act("deadline", why)
    hands.act("join-bot", {"Имя": "Орда", "Нрав": "raider"})
    hands.act("join", {"Сообщение с карточкой": card(stage, "crown"), "играю я": True})
    hands.act("key", {"Игрок": "anna", "Сообщение с карточкой": card(stage, "found"), **why})
    hands.act("seat", {"Игрок": "boris", "Сообщение с карточкой": card(stage, "vera"), **why})
    hands.act("bot", {"Игрок": "gustav", **why})
    hands.act("set-aside", {"Игрок": "anna", **why}, "refused")
    stage.campaign.git.commit({"campaign/rules.yaml": b"round_limit: 7\n"}, "Shorten the game")
    until(lambda: come_back(page) or page.locator('[data-act="rules"]').count())
    assert "на 7" in hands.act("rules", why)
    hands.act("play", {})
    hands.act("replay", why)
    open_act(page, "hall")
    hands.fill({"Текст": "Тише!"})
    press(page, "Сказать")
    press(page, "Отправить")
    expect(page.locator("dialog .is-good")).to_be_visible()
    close(page)
    until(lambda: page.request.get(urljoin(page.url, "../desk/campaign.json")).json()["post"]["speeches"])
    come_back(page)
    open_act(page, "hall")
    page.click('[data-act="hide"]')
    hands.fill(why)
    press(page, LOOK)
    hands.send("hide")
    hands.act("end", {"Anna": True, **why})
    hands.act("reveal")
    assert stage.latest["seats"]["crown"]["by_master"] and stage.campaign.is_revealed()


@pytest.mark.parametrize("table", [("sss-2.1", False)], indirect=True)
def test_a_command_that_another_device_has_overtaken_is_refused_in_sight(table, browser):
    stage, hands = table
    open_act(hands.page, "roll")
    press(hands.page, LOOK)
    expect(hands.page.get_by_text("Что произойдёт")).to_be_visible()
    with visit(browser, PHONE) as other:
        sign_in(other.page, hands.page.url.partition("?")[0], stage.key_file("master"))
        Hands(other.page).act("play", {})
    assert "игра ушла вперёд" in hands.send("roll", "refused")


@pytest.mark.parametrize(
    ("table", "thing", "before"),
    [
        (("sss-1.2", True), "gold", "?"),
        (("word-and-sword", True), "levy", None),
        (("warfront", False), "points", None),
    ],
    indirect=["table"],
)
def test_gifts_in_other_games_and_from_a_blind_master(table, thing, before):
    _, hands = table
    open_act(hands.page, "give")
    hands.fill({"Игрок": "anna", "Что": thing, "Сколько": "3"})
    press(hands.page, LOOK)
    was, now = (
        hands.page.locator(".master-changes td").first.inner_text(),
        hands.page.locator(".master-changes td").last.inner_text(),
    )
    said = hands.send("give")
    if before:
        assert (was, now) == ("?", "+3") and "→" not in said
        assert not hands.page.locator('[data-act="correct"]').count()
    else:
        assert int(now) == int(was) + 3 and "→" in said
