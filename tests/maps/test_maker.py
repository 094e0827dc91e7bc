"""The map maker. whole_game.py sends a map from it, and plays on that."""

import json

import pytest
from playwright.sync_api import expect

from sss_pages.kernel.registry import load_ruleset, ruleset_ids
from sss_pages.pages.build import build_site
from sss_pages.pages.map_form import MapForm
from sss_pages.pages.maps import maker
from tests.browser import PHONE, served, visit
from tests.desk.stage import press
from tests.maps.hands import draw_the_world, open_maker, tap_place
from tests.master.table import MasterStage


def test_a_world_is_drawn_over_a_picture_on_a_phone(browser, stage):
    with served(build_site(stage.campaign)) as site, visit(browser, PHONE, engine=True, locale="ru") as tab:
        open_maker(tab.page, site)
        draw_the_world(tab.page)

        page, other = tab.page, tab.page.context.new_page()
        other.goto(page.url)
        tap_place(other, "4")
        tap_place(page, "6")
        page.get_by_text("Ещё", exact=True).click()
        page.get_by_label("Кого? Чего?").fill("Эльдарии")
        expect(page.get_by_text("все пять падежей").first).to_be_visible()
        page.fill("#name", "Буян")
        expect(other.locator(".maker-sheet")).to_contain_text("Буян")
        other.fill("#name", "Калинов Мост")
        expect(page.locator(".maker-sheet")).to_contain_text("Калинов Мост")
        expect(page.locator(".maker-sheet")).to_contain_text("Буян")
        assert tab.faults == []


def test_hexes_are_painted_by_terrain(browser, tmp_path, monkeypatch):
    monkeypatch.setattr("sss_pages.pages.settled.write_engine", lambda *_: None)
    campaign = MasterStage.enrolling(tmp_path, "word-and-sword").campaign
    with served(build_site(campaign)) as site, visit(browser, PHONE, locale="ru") as tab:
        open_maker(tab.page, site)
        painted = tab.page.locator('.on-water[data-place="506"]')
        press(tab.page, "Вода")
        expect(painted).to_have_count(0)
        tap_place(tab.page, "506")
        tab.page.reload()
        expect(painted).to_have_count(1)


@pytest.mark.parametrize("game", ruleset_ids())
def test_every_part_of_every_map_has_a_control(game):
    described = MapForm(load_ruleset(game)).described()
    assert described["tables"] or described["hexes"]
    assert '"type": "other"' not in json.dumps(described)


@pytest.mark.parametrize(
    ("game", "spoil", "place", "said"),
    [
        ("warfront", lambda chart: chart["provinces"]["3"].update(capacity=0), "3", "вместимость"),
        ("borders", lambda chart: chart["plots"].update({"99": {"ru": "Буян"}}), "99", "99"),
        ("word-and-sword", lambda chart: chart["capitals"][1].update(at="4040"), "4040", "4040"),
        ("sss-2.1", lambda chart: chart["lands"]["2"]["name"].update(cases=["а"]), "2", "падеж"),
    ],
)
def test_a_fault_is_told_in_russian_at_its_place(game, spoil, place, said, monkeypatch):
    monkeypatch.setattr(maker.calls, "ruleset", lambda: load_ruleset(game))
    chart = maker.generate(4, "1")
    assert maker.check(chart, None, False, "ru")["faults"] == []
    spoil(chart)
    [fault] = maker.check(chart, None, False, "ru")["faults"]
    assert (fault["place"], said in fault["text"]) == (place, True)
