"""What a release left in browsers, in git's references, in shares and in a campaign that had not started."""

import json

import pytest
from playwright.sync_api import expect

from sss_pages import __version__
from sss_pages.host.founding.blind import key_from_shares
from sss_pages.host.founding.plan import earlier_plan
from sss_pages.kernel.problems import Refused
from sss_pages.player.practice import Practice
from sss_pages.routes.chats.memory import Memory, read_cover
from sss_pages.sealing.tokens import open_with_token
from sss_pages.store.applicants import applicants
from sss_pages.store.shared_note import SharedNote
from tests.browser import PHONE, browser, served, visit  # noqa: F401 (a fixture)
from tests.chats.conftest import ANNA
from tests.chats.telegram import FakeTelegram
from tests.chats.vk import FakeVk
from tests.desk.stage import press
from tests.desk.test_entering import unlock
from tests.thawing import FOLDER, Thawed, name_of

expect.set_options(timeout=30_000)
KEPT_BY_THE_MASTER = """async ([id, secret]) => {
  const key = await (await import("./keys.js")).readKey(secret);
  return (await import("../master/outbox.js")).sentCommands({ campaign: { id }, key });
}"""


def each_frozen(name):
    return pytest.mark.parametrize("folder", sorted(FOLDER.glob(f"*/{name}")), ids=name_of)


@pytest.fixture
def thawed(folder, tmp_path, monkeypatch):
    monkeypatch.setattr("sss_pages.store.engine.engine_copy", dict)
    return Thawed(folder, tmp_path)


def open_letter(page, addressee):
    page.click("#tab-letters")
    press(page, "New letter")
    page.check(f"#to-{addressee}")
    press(page, "Write")


def fill_storage(page, address, thawed):
    page.goto(address)
    page.evaluate("kept => Object.assign(localStorage, kept)", thawed.kept("browser"))
    page.reload()


@each_frozen("sss-2.1-own-world")
def test_a_browser_still_has_its_key_drafts_and_commands(thawed, browser):  # noqa: F811
    typed = thawed.kept("typed")["browser"]
    thawed.run("build")
    with served(thawed.root / "site") as site, visit(browser, PHONE) as tab:
        page = tab.page
        fill_storage(page, f"{site}desk/?lang=en", thawed)
        unlock(page, typed["passphrase"])
        page.click("#tab-orders")
        expect(page.locator("#speech")).to_have_value(typed["speech"])
        open_letter(page, "boris")
        expect(page.locator("#post-text")).to_have_value(typed["letter"])
        sent = page.evaluate(KEPT_BY_THE_MASTER, [thawed.campaign.settings.id, thawed.key("master").secret])
        assert [command["act"] for command in sent] == ["roll"] and tab.faults == []


@each_frozen("sss-2.1-own-world")
def test_a_practice_game_goes_on_or_is_named_as_another_engines(thawed):
    kept, prefix = thawed.kept("browser"), f"sss-desk/{thawed.campaign.settings.id}"
    saved, draft = kept[f"{prefix}/practice"], json.loads(kept[f"{prefix}/practice-draft"])
    assert (draft["format"], draft["lesson"]) == (1, 1)
    if json.loads(saved)["engine"] == __version__:
        practice = Practice.restore(thawed.campaign.ruleset(), saved)
        practice.play({"orders": draft["draft"]["orders"]})
        assert practice.slot == "round-002"
    else:
        with pytest.raises(Refused, match="practice_other_engine"):
            Practice.restore(thawed.campaign.ruleset(), saved)


@each_frozen("sss-2.1-enrolling")
def test_a_campaign_that_had_not_started_keeps_its_answers_cards_and_drawing(thawed, browser):  # noqa: F811
    assert earlier_plan(thawed.root).map_seed == "frozen"
    assert [card.id for card in applicants(thawed.campaign)] == ["clara"]
    thawed.run("build")
    with served(thawed.root / "site") as site, visit(browser, PHONE) as tab:
        fill_storage(tab.page, f"{site}mapmaker/", thawed)
        # The campaign's own map has no picture.
        expect(tab.page.locator(".maker-sheet image")).to_be_visible()
    thawed.run("submit", next((thawed.root / ".git/sss-cards").glob("clara-*")))
    thawed.run("start", key="host")
    assert sorted(thawed.campaign.started()["seats"]) == ["anna", "boris", "clara"]


@each_frozen("word-and-sword-chats")
@pytest.mark.parametrize(("service", "bot"), [("telegram", FakeTelegram), ("vk", FakeVk)])
def test_a_bot_remembers_its_players_and_the_hall(thawed, service, bot):
    cover = read_cover(SharedNote(thawed.campaign.git, "", f"chats/{service}"), service)
    memory = Memory.model_validate_json(open_with_token(bot.token, cover.sealed))
    [(sender, contact)] = memory.contacts.items()
    assert contact.chat == ANNA and sender in [thawed.key(player).sign for player in thawed.players]
    told = json.loads(SharedNote(thawed.campaign.git, "", f"hall/{service}").read())["told"]
    assert [speech.partition("-")[0] for speech in told] == ["boris"]


@each_frozen("sss-2.1-moved-in-blind")
def test_a_majority_of_shares_gives_the_host_key(thawed):
    shares = "".join(thawed.run("share", key=player).stdout for player in thawed.players[1:])
    assert key_from_shares(thawed.campaign, shares).secret == thawed.key("host").secret
