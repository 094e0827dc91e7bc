"""The pages of threads, for a campaign that release 1.0.0 stored."""

import re
from collections import Counter
from datetime import UTC, datetime
from pathlib import Path

import pytest

from sss_pages.pages.edition import Edition
from sss_pages.pages.output import Output
from sss_pages.pages.render import open_workshop
from sss_pages.pages.sections import home, houses, rounds, stories
from sss_pages.pages.source import read_source
from sss_pages.store.campaign import Campaign
from tests.site.reading import Page

FROZEN = Path(__file__).parents[1] / "frozen/1.0.0-games/sss-2.1-last-house"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("stories")
    source = read_source(Campaign(FROZEN), datetime(2030, 1, 1, tzinfo=UTC))
    edition = Edition(open_workshop(source, Output(folder)), "en")
    for write in (home.write_home, rounds.write_rounds, stories.write_stories, houses.write_houses):
        write(edition)
    return folder / "en", source.history


def test_every_thread_is_listed_and_has_a_page_whose_ids_differ(site):
    folder, _ = site
    pages = {path.name for path in folder.glob("story-*.html")}
    assert {"story-reign-1.html", "story-fall-1.html", "story-race-1.html"} <= pages
    assert pages <= set(Page(folder / "stories.html").links)
    for name in pages:
        assert max(Counter(re.findall(r' id="(.*?)"', Page(folder / name).source)).values()) == 1


def test_a_thread_s_maps_clip_their_lands_by_ids_that_are_on_the_page(site):
    source = Page(site[0] / "story-war-1.html").source
    used = set(re.findall(r'clip-path="url\(#(.*?)\)"', source))
    assert used and used == set(re.findall(r'<clipPath id="(.*?)"', source))


def test_a_fallen_house_has_a_last_ruler_an_obituary_and_its_fall_among_its_deeds(site):
    folder, history = site
    for player, round in history.fallen().items():
        page = Page(folder / f"house-{player}.html")
        assert "Last ruler" in page.text and "Led by" not in page.text
        assert re.search(rf"(died .* in round {round}|In round {round} he went into exile)", page.text)
        assert f"round-{round}.html" in page.between("<h2>Deeds</h2>", "</dl>")
    assert history.fallen()


def test_a_finished_campaign_has_an_epilogue_and_a_paragraph_for_newcomers(site):
    folder, history = site
    last = history.last_played.number
    assert "The last word belonged to " in Page(folder / f"round-{last}.html").text
    assert "Epilogue" not in Page(folder / f"round-{last - 1}.html").text
    assert "The campaign lasted " in Page(folder / "index.html").text
