"""The first screen and the map, on a real site of By Word and Sword and on hand-made reports."""

import gzip
import json
import re
from datetime import UTC, datetime
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from sss_pages.api import Menu, OrderKind
from sss_pages.host.founding.start import start
from tests.browser import PHONE, axe_findings, scrolls_sideways, served, visit
from tests.desk.stage import press, sign_in
from tests.host.stage import Stage as Campaign

MENU = Menu([OrderKind("heal"), OrderKind("pray", closed={"key": "x", "args": {}})])
WORDS = {"order.heal": {"en": "Heal", "ru": "Лечить"}, "order.pray": {"en": "Pray", "ru": "Молиться"}}


def stock(name, amount):
    return {"id": name, "icon": "gold", "text": name, "amount": amount}


def publish(stage, *pages):
    """Reports, oldest first. All but the first came after the player's last visit."""
    reports = []
    for number, page in enumerate(pages):
        before = pages[number - 1].get("stocks", []) if number else []
        stage.report(MENU, WORDS, page={"title": f"Turn {number}", "stocks_before": before, **page})
        (stage.folder / str(number)).mkdir()
        (stage.folder / "anna.age").rename(stage.folder / f"{number}/anna.age")
        entry = {"title": {"en": f"Turn {number}"}, "folder": str(number), "unread": ["anna"][:number]}
        reports.insert(0, stage.campaign["reports"][0] | entry)
    stage.publish(reports=reports)


def test_the_first_screen_tells_all_since_the_last_visit_and_offers_the_answer(stage):
    battle = {"text": "Your raiders fell.", "tone": "bad", "outcome": "lost", "verdict": "Defeat"}
    dying = {"text": "Your lord is dying.", "urgent": True, "answers": [{"heal": {}}, {"pray": {}}]}
    publish(
        stage,
        {"stocks": [stock("gold", 10), stock("horse", 2)], "happened": [{"text": "Old news."}]},
        {"stocks": [stock("gold", 50)], "happened": [{"text": "A gift came."}]},
        {"stocks": [stock("gold", 7)], "happened": [battle], "alerts": [dying]},
    )
    page = stage.open()
    expect(page.locator(".desk-battle, .desk-news")).to_contain_text(["Your raiders fell.", "A gift came."])
    expect(page.get_by_text("Old news.")).to_have_count(0)
    expect(page.locator("[data-stock]")).to_have_text(["7−3gold", "0−2horse"])
    expect(page.locator(".desk-alert button")).to_have_text(["Heal"])
    expect(page.locator(".desk-alert button")).to_be_in_viewport()
    assert axe_findings(page) == []
    press(page, "Heal")
    page.click("#tab-report")
    press(page, "✓ Heal")
    expect(page.locator("details.desk-card > summary[id^=order]")).to_have_count(1)

    page.click("#tab-report")
    page.select_option("#which-report", label="Turn 0")
    expect(page.locator(".desk-news")).to_have_text(["Old news."])


def test_many_offers_of_one_kind_do_not_bury_another(stage):
    alike = [{"text": f"Bride {number}", "answers": [{"pray": {}}]} for number in range(1, 6)]
    publish(stage, {"alerts": [*alike, {"text": "Peace", "answers": [{"heal": {}}]}]})
    page = stage.open()
    expect(page.locator(".desk-alert p:visible")).to_have_text(["Bride 1", "Bride 2", "Bride 3", "Peace"])
    page.get_by_text("More like these (2)").click()
    expect(page.get_by_text("Bride 5")).to_be_visible()


def test_the_two_sides_of_a_battle_get_equal_room(stage):
    rows = [["Troops", "22 infantry, 1 mercenary horseman, 1 fire archer and 3 knights", "5 mercenaries"]]
    summary = [{"type": "table", "head": ["", "Yours", "Theirs"], "rows": rows}]
    publish(stage, {"happened": [{"text": "A sally.", "verdict": "Victory", "summary": summary}]})
    page = stage.open()
    page.set_viewport_size(PHONE)
    cells = page.locator(".desk-battle tbody tr > :not(:first-child)")
    ours, theirs = (cells.nth(side).bounding_box()["width"] for side in (0, 1))
    assert abs(ours - theirs) < 2


def test_a_report_of_the_first_release_shows_its_news_and_no_green_done(stage):
    fate = {"order": "Raid", "status": "done", "verdict": "Done", "note": ""}
    publish(stage, {"news": [{"text": "Loot came."}], "fates": [fate]})
    page = stage.open()
    expect(page.locator(".desk-news")).to_have_text(["Loot came."])
    expect(page.locator(".desk-fate.is-plain")).to_have_text("Done")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """A cyclops stands two hexes from the only platoon of the player whose turn it is."""
    game = Campaign.enrolling(tmp_path_factory.mktemp("hexes"), "word-and-sword")
    start(game.campaign, game.host, datetime.now(UTC), b"a seed for tests".ljust(32))
    (player,) = game.latest["next"]["awaiting"]
    report = game.report(player)
    platoons = report["view"]["world"]["platoons"]
    piece = report["pages"]["en"]["pieces"][0]
    around = game.campaign.ruleset().grid.around[piece["place"]]
    lair = next(place for place in piece["reach"]["move"] if place not in around)
    cyclops = next(key for key, platoon in platoons.items() if platoon["unit"] == "cyclops")
    game.amend("correct", f"world.platoons.{cyclops}.at={json.dumps(lair)}")
    game.run("build")
    with served(game.root / "site") as address:
        yield SimpleNamespace(
            folder=game.root / "site", address=address, key=game.key(player), piece=piece, lair=lair
        )


@pytest.fixture(scope="module")
def hexes(browser, site):
    with visit(browser, PHONE, has_touch=True) as tab:
        tab.page.goto(f"{site.address}desk/index.html?lang=en")
        sign_in(tab.page, site.key)
        yield tab.page, site.piece, site.lair
        assert tab.faults == []


def tap(page, selector):
    """With a finger, on whatever is uppermost there."""
    target = page.locator(f"dialog {selector}").first
    target.scroll_into_view_if_needed()
    box = target.bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def test_a_token_is_named_on_a_tap_and_an_attack_on_it_is_drawn_with_its_approach(hexes):
    page, piece, lair = hexes
    page.click("#tab-report")
    expect(page.locator(".desk-standing .desk-arms")).to_be_in_viewport()
    expect(page.locator("[data-stock=gold]")).to_be_in_viewport()
    press(page, "Order on the map")
    expect(page.locator("dialog .desk-ring")).to_be_in_viewport()
    tap(page, ".desk-ring")
    expect(page.locator("dialog .is-target")).not_to_have_count(0)
    assert page.locator("dialog .in-reach").count() <= 18, "two steps on a grid of hexes"
    tap(page, f'.mark[data-at="{lair}"] image')
    expect(page.locator(".desk-panel")).to_contain_text("cyclops")
    page.click("dialog [data-kind=attack]")
    expect(page.locator(f'dialog .arrow.move[data-from="{piece["place"]}"]')).to_have_count(1)
    stop = page.locator("dialog .arrow.move").get_attribute("data-to")
    expect(page.locator(f'dialog .arrow.attack[data-from="{stop}"][data-to="{lair}"]')).to_have_count(1)
    press(page, "Undo")
    expect(page.locator("dialog .arrow.attack")).to_have_count(0)
    press(page, "Close")
    assert not scrolls_sideways(page)


def test_a_target_is_chosen_by_tapping_its_token_and_is_listed_by_what_stands_there(hexes):
    page, _, lair = hexes
    page.click("#tab-orders")
    page.click("#order")
    page.click("dialog [data-kind=attack]")
    press(page, "Map")
    expect(page.locator("dialog .pickable")).not_to_have_count(0)
    tap(page, f'.mark[data-at="{lair}"] image')
    expect(page.locator("select[id$='.target']")).to_have_value(lair)
    expect(page.locator("select[id$='.target'] option:checked")).to_contain_text("cyclops")


def test_the_report_and_the_form_work_on_the_first_200_kb(browser, site):
    """Fonts, pictures, the engine and the code that sends never arrive here."""
    late, weights = re.compile(r"\.(woff2|svg|png)$|^engine/|/(send|received)\.js$"), {}

    def weigh(route):
        path = route.request.url.removeprefix(site.address).partition("?")[0]
        if late.search(path):
            route.abort()
        else:
            weights[path] = len(gzip.compress((site.folder / path).read_bytes()))
            route.continue_()

    with visit(browser, PHONE) as tab:
        page = tab.page
        page.route("**/*", weigh)
        page.goto(f"{site.address}desk/index.html?lang=ru", wait_until="commit")
        sign_in(page, site.key)
        expect(page.locator("[data-stock=gold]")).to_be_visible()
        page.click("#tab-orders")
        page.click("#order")
        page.click("dialog [data-kind=attack]")
        expect(page.locator("select[id$='.target']")).to_be_visible()
        assert sum(weights.values()) <= 200_000, weights
        press(page, "English")
        expect(page.locator(".desk-card summary, summary").get_by_text("Attack").first).to_be_visible()


def test_the_pictures_that_are_fetched_betray_no_secret(stage):
    asked = set()
    stage.report(MENU, WORDS, page={"stocks": [stock("gold", 1)]})
    stage.page.on("request", lambda request: asked.add(request.url.rpartition("/")[2]))
    expect(stage.open().locator("[data-stock] img")).to_have_js_property("complete", True)
    assert {"spy.svg", "cavalry.svg", "gold.svg"} <= asked
