"""The site in Chromium."""

from datetime import timedelta
from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.browser import DESKTOP, PHONE, axe_findings, scrolls_sideways, served, visit
from tests.site import saga

KINDS = [
    "index", "round-1", "chronicle", "map-1", "houses", "house-p00", "person-lord3", "dynasties", "places",
    "place-4", "sheets", "sheet-pacts", "plots", "rules", "rules-costs", "orders", "rulings", "pages",
    "page-world", "join", "search",
]  # fmt: skip
UNFOLD = "document.querySelectorAll('details').forEach((fold) => { fold.open = true })"
BOXES = "(nodes) => nodes.map((node) => node.getBoundingClientRect().toJSON())"


@pytest.fixture(scope="module")
def address(site):
    with served(site.parent.parent) as root:
        yield f"{root}under/a%20path/"


@pytest.mark.parametrize(("viewport", "lang", "scheme"), [(PHONE, "ru", "dark"), (DESKTOP, "en", "light")])
def test_every_kind_of_page_is_clean_accessible_and_fits(browser, address, viewport, lang, scheme):
    faults = {}
    with visit(browser, viewport, color_scheme=scheme) as tab:
        for kind in KINDS:
            tab.page.goto(f"{address}{lang}/{kind}.html")
            tab.page.evaluate(UNFOLD)
            faults[kind] = axe_findings(tab.page) + ["scrolls sideways"] * scrolls_sideways(tab.page)
        assert not tab.faults
    assert not {kind: found for kind, found in faults.items() if found}


def test_the_site_reads_from_disk_without_scripts_and_the_map_zooms(browser, site):
    with visit(browser, PHONE, java_script_enabled=False) as tab:
        page = tab.page
        page.goto((site / "index.html").as_uri())
        page.get_by_role("link", name="English").click()
        page.get_by_role("link", name="Chronicle", exact=True).click()
        page.get_by_role("link", name="burns").click()
        page.get_by_role("link", name="Русский").click()
        assert page.url.endswith("/ru/round-1.html")
        assert page.locator("svg.map").bounding_box()["width"] <= PHONE["width"]
        page.get_by_label("Крупнее").check()
        assert page.locator(".labels .land").first.bounding_box()["height"] > 18
        assert not scrolls_sideways(page) and not tab.faults


def test_labels_keep_off_each_other_and_within_their_cards(browser, address):
    with visit(browser) as tab:
        tab.page.goto(f"{address}ru/map-1.html")
        tab.page.evaluate("document.fonts.ready")
        labels = tab.page.locator(".labels > text").evaluate_all(BOXES)
        assert len(labels) >= 14
        for one, other in combinations(labels, 2):
            same_name = abs(one["left"] + one["right"] - other["left"] - other["right"]) < 2
            across = one["left"] < other["right"] and other["left"] < one["right"]
            assert same_name or not (across and one["top"] < other["bottom"] and other["top"] < one["bottom"])
        tab.page.goto(f"{address}ru/house-p00.html")
        tab.page.evaluate("document.fonts.ready")
        for card in tab.page.locator(".tree .person").all():
            frame, *lines = card.locator("rect, text").evaluate_all(BOXES)
            assert all(frame["left"] <= line["left"] and line["right"] <= frame["right"] for line in lines)


def test_the_deadline_is_in_the_readers_time_and_counts_down(browser, address):
    with visit(browser, timezone_id="Asia/Tokyo") as tab:
        tab.page.clock.install(time=saga.NOW)
        tab.page.goto(f"{address}en/index.html")
        expect(tab.page.locator("#deadline")).to_contain_text("Monday, March 11 at 3:00")
        expect(tab.page.locator("#countdown")).to_have_text("2 days 3 hours left")
        expect(tab.page.locator("#overdue")).to_be_hidden()
        tab.page.clock.fast_forward(int(timedelta(days=3).total_seconds() * 1000))
        expect(tab.page.locator("#overdue")).to_be_visible()


@pytest.mark.parametrize("from_disk", [False, True])
def test_history_plays_and_steps_with_an_address_for_each_round(browser, site, address, from_disk):
    root = f"{site.as_uri()}/" if from_disk else address
    with visit(browser) as tab:
        tab.page.goto(f"{root}en/map.html")
        tab.page.get_by_role("button", name="Play").click()
        for name in ("Prologue", "Round 1", "Round 2"):
            expect(tab.page.locator("h1")).to_have_text(f"The map: {name}")
        tab.page.get_by_role("slider").press("ArrowLeft")
        expect(tab.page).to_have_url(f"{root}en/map-1.html")
        expect(tab.page.get_by_role("slider")).to_have_attribute("max", "2")
        assert not tab.faults


def test_a_round_is_copied_for_a_forum(browser, address):
    with visit(browser, permissions=["clipboard-read", "clipboard-write"]) as tab:
        tab.page.goto(f"{address}en/round-1.html")
        tab.page.get_by_role("button", name="Copy for a forum").click()
        expect(tab.page.get_by_role("button", name="Copied")).to_be_visible()
        assert tab.page.evaluate("navigator.clipboard.readText()").startswith("[b]Round 1. ")


def test_search_works_from_disk_in_any_case_of_a_word(browser, site):
    with visit(browser) as tab:
        tab.page.goto((site / "ru/search.html").as_uri())
        for query, first in (
            ("ВСАДНИКАМИ", "round-1.html"),
            ("жнет", "round-1.html"),
            ("flat", "page-world.html"),
            ("«Ютте»,", "page-world.html"),
            ("топи", "page-world.html"),
            ("орла", "page-world.html"),
            ("heron's", "page-world.html"),
        ):
            tab.page.get_by_role("searchbox").fill(query)
            expect(tab.page.locator("#results a").first).to_have_attribute("href", first)
        tab.page.get_by_role("searchbox").fill("дракон")
        expect(tab.page.get_by_role("status")).to_have_text("Ничего не нашлось.")
        assert not tab.faults


def test_on_a_phone_the_deadline_comes_first_and_the_zoom_follows_to_another_round(browser, address):
    with visit(browser, PHONE) as tab:
        page = tab.page
        page.goto(f"{address}ru/index.html")
        expect(page.locator(".due time")).to_be_in_viewport()
        for kind in ("round", "map"):
            page.goto(f"{address}ru/{kind}-2.html")
            page.check("#zoom")
            page.evaluate("document.querySelector('.viewport').scrollTo(120, 0)")
            page.click(".pager [rel=prev]")
            page.wait_for_url(f"**/{kind}-1.html*")
            expect(page.locator("#zoom")).to_be_checked()
            expect(page.locator(".viewport")).to_have_js_property("scrollLeft", 120)
