"""What the pages say."""

import html
import re
from xml.etree import ElementTree

import pytest
from PIL import Image

from sss_pages.kernel.text import text
from sss_pages.pages.addresses import slug
from sss_pages.pages.prose import players_prose
from sss_pages.store.status import Status
from tests.site import saga
from tests.site.reading import Page
from tests.site.saga import AWKWARD, entry, event

ATOM = "{http://www.w3.org/2005/Atom}"


def test_a_round_is_a_story_with_its_heaviest_event_on_top(site):
    page = Page(site / "en/round-1.html")
    assert page.between("<h1>", "</h1>") == "a\\N burns"
    assert re.findall("<h2>(.*?)</h2>", page.source) == ["War", "At court", "Speeches"]
    assert " raided " in page.text and "Riders of " in page.text
    assert {"house-p00.html", "place-2.html", "person-lord1.html"} <= set(page.links)
    battle = page.between('<details class="unfold">', "</details>")
    assert battle.count("<td>+2</td>") == 4 and re.findall('"rowgroup">(.)', battle) == ["a", "b"]
    assert "жнёт 21 сноп." in Page(site / "ru/round-1.html").text


def test_a_run_of_small_news_is_folded_away_but_kept(site):
    page = Page(site / "en/round-1.html")
    story = page.between('class="column story chronicle"', "</article>")
    assert story.count("reaped") == 12
    assert re.sub("(?s)<details.*?</details>", "", story).count("reaped") == 2


def test_battles_fought_at_once_are_told_one_by_one(tmp_path):
    raids = [
        event("raid", 1, player=player, origin="1", target=land)
        for player, land in zip(("p06", "p07", "p08"), "787", strict=True)
    ]
    page = Page(saga.build(tmp_path / "site", [entry(0, 0), entry(1, 1, raids)]) / "en/round-1.html")
    told = page.between("<h2>War</h2>", "</article>").split("</p>")[:-1]
    assert [re.findall(r"house-(\w+)", paragraph) for paragraph in told] == [["p06", "p08"], ["p07"]]


def test_both_languages_have_the_same_pages_and_each_leads_to_its_twin(site):
    names = sorted(path.name for path in (site / "en").glob("*.html"))
    assert names == sorted(path.name for path in (site / "ru").glob("*.html"))
    for name in names:
        for lang, other in (("en", "ru"), ("ru", "en")):
            source = (site / lang / name).read_text()
            assert f'<a href="../{other}/{name}" lang="{other}"' in source
            assert not re.search(r"\bsite\.(?!css|js)[a-z]+", source), "a word is missing from the catalogue"
    assert "url=ru/index.html" in (site / "index.html").read_text()


@pytest.mark.parametrize("name", ["index", "round-1", "map-1", "houses", "house-p00", "sheet-pacts", "plots"])
def test_names_stay_text(site, name):
    page = Page(site / f"en/{name}.html")
    assert all(awkward in page.text for awkward in AWKWARD[:1] + AWKWARD[2:4] + AWKWARD[5:6])
    assert not page.all("ii") and not page.all("b")
    for drawing in re.findall("<svg.*?</svg>", page.source):
        ElementTree.fromstring(drawing)


def test_a_speech_is_markdown_without_images_headings_or_dead_links(site):
    speech = (
        Page(site / "en/round-1.html")
        .between('<figure class="speech">', "</figure>")
        .partition("<blockquote")[2]
    )
    assert "<strong>Hear me</strong>, &lt;b&gt;lords&lt;/b&gt;" in speech
    assert "a banner" in speech and "a lost page" in speech
    assert "&lt;a href=&quot;pasted.html&quot;&gt;" in speech
    assert not re.search("<img|<h1|<a [^>]*href=", speech)
    assert 'href="https://example.org"' in players_prose("[there](https://example.org)")


@pytest.mark.parametrize("mark", ["> ", "- ", "[", "*a "])
def test_endless_nesting_does_not_stop_the_build(mark):
    assert players_prose(f"Before\n\n{mark * 1500}deep").startswith("<p>Before</p>")


def test_bbcode_holds_only_our_own_tags(site):
    bbcode = html.unescape(
        Page(site / "en/round-1.html").between("<textarea", "</textarea>").partition(">")[2]
    )
    assert "［b］Bold［/b］" in bbcode and "[b]Hear me[/b]" in bbcode
    assert bbcode.count("[quote]") == bbcode.count("[/quote]") == 1
    assert bbcode.endswith("[url]https://example.org/saga/en/round-1.html[/url]")


def test_the_feed_is_atom_with_the_latest_round_first(site):
    entries = ElementTree.parse(site / "en/feed.xml").findall(f"{ATOM}entry")
    assert [item.find(f"{ATOM}link").get("href") for item in entries] == [
        f"https://example.org/saga/en/round-{number}.html" for number in (2, 1, 0)
    ]
    assert f"{AWKWARD[0]}: Hear me" in "".join(entries[1].itertext())


def test_the_calendar_has_the_deadline_in_short_escaped_lines(site):
    calendar = (site / "ru/deadlines.ics").read_bytes()
    assert max(map(len, calendar.split(b"\r\n"))) <= 75
    unfolded = calendar.decode().replace("\r\n ", "")
    assert "DTSTART:20300310T180000Z\r\n" in unfolded
    assert "& Co\\; «война\\, какой" in unfolded


def test_a_portrait_is_reencoded_and_a_bad_one_left_out(site):
    assert [path.name for path in (site / "assets/portraits").iterdir()] == ["p00.webp"]
    assert Image.open(site / "assets/portraits/p00.webp").size == (450, 600)
    assert b"home address" not in (site / "assets/portraits/p00.webp").read_bytes()
    assert "../assets/portraits/p00.webp" in Page(site / "en/person-lord0.html").source


def test_home_says_who_leads_who_has_sent_orders_and_when_they_are_due(site):
    page = Page(site / "en/index.html")
    assert f"{AWKWARD[0]} leads" in page.text
    assert "10 March 2030, 21:00 (Europe/Moscow)" in page.text
    assert re.findall(r"house-(\w+)", page.between("Orders are in", "Still awaited")) == ["p01"]
    previews = {meta.get("property"): meta.get("content") for meta in page.all("meta")}
    assert previews["og:image"] == "https://example.org/saga/assets/preview.png"
    assert Image.open(site / "assets/preview.png").size == (1200, 630)


@pytest.mark.parametrize(
    ("phase", "words"),
    [
        ("overdue", 'id="overdue">The deadline has passed'),
        ("paused", "is paused"),
        ("stalled", "could not resolve"),
    ],
)
def test_home_says_when_something_is_amiss(site, tmp_path, phase, words):
    assert words in (saga.build(tmp_path / "site", status=Status(phase)) / "en/index.html").read_text()
    assert words not in (site / "en/index.html").read_text()


def test_an_ended_and_revealed_campaign_names_its_winner_and_tells_its_secrets(site, tmp_path):
    record = saga.entries()
    record[-1] |= {"next": None, "ending": {"round": 2, "winners": ["p02"], "reason": "organiser"}}
    record[-1]["events"] = [event("ended", 2, winners=["p02"], how=text("ending.organiser"))]
    fates = {"p06": [{"order": "Rest <now>", "status": "done", "verdict": "Done", "note": ""}]}
    hidden = [event("plot", 1, player="p07") | {"to": ["p08"]}]
    secrets = {1: {"events": hidden, "names": {}, "fates": {"en": fates, "ru": fates}}}
    built = saga.build(tmp_path / "site", record, status=Status("over"), secrets=secrets)
    assert "李明 has won" in Page(built / "en/index.html").text
    told = Page(built / "en/round-1.html").text
    assert all(
        words in told for words in ("Told only to House C", "House B plotted in secret.", "Rest <now>")
    )
    assert "secret history" not in Page(built / "en/round-2.html").text
    assert "secret history" not in Page(site / "en/round-1.html").text
    assert b"VEVENT" not in (built / "en/deadlines.ics").read_bytes()


def test_a_round_gathers_its_steps_and_drops_a_replaced_one(tmp_path):
    def harvest(number, n):
        return [event("harvest", number, player="p06", n=n)]

    record = [
        entry(0, 0),
        entry(1, 1, harvest(1, 11)),
        entry(2, 1, harvest(1, 22) + harvest(2, 33)),
        entry(3, 1, harvest(1, 44) + harvest(2, 55), kind="amendment", replaces=2),
    ]
    record[2]["view"]["people"].append({"id": "unborn", "house": "p00", "gender": "m"})
    built = saga.build(tmp_path / "site", record)
    first, second = (
        Page(built / f"en/round-{number}.html").between("<article>", "</article>") for number in (1, 2)
    )
    assert re.findall(r"reaped (\d+)", first) == ["11", "44"] and "played again" in first
    assert re.findall(r"reaped (\d+)", second) == ["55"] and "still being played" in second
    assert "round-1.html" in Page(built / "en/index.html").between('class="kicker"', "</p>")
    assert not (built / "en/person-unborn.html").exists()


def test_a_land_remembers_its_owners_and_its_news(site):
    page = Page(site / "en/place-2.html")
    assert re.findall(r"<dt>(From.*?)</dt>.*?house-(\w+)", page.source) == [
        ("From round 2", "p00"),
        ("From the start", "p01"),
    ]
    assert "round-1.html" in page.links


def test_a_game_without_people_has_no_family_pages(tmp_path):
    record = [entry(0, 0), entry(1, 1)]
    for item in record:
        item["view"]["people"] = []
    built = saga.build(tmp_path / "site", record)
    assert not list(built.glob("*/person-*")) and not list(built.glob("*/dynasties.html"))
    assert "Family tree" not in Page(built / "en/house-p00.html").text


def test_a_game_without_a_board_has_no_map(tmp_path):
    record = saga.entries()
    for item in record:
        item["view"]["board"] |= {"places": [], "links": [], "marks": []}
    built = saga.build(tmp_path / "site", record)
    assert not [*built.glob("*/map*.html"), *built.glob("*/place*.html")]
    assert " raided " in Page(built / "en/round-1.html").text


def test_rounds_that_a_step_played_through_have_pages(tmp_path):
    built = saga.build(tmp_path / "site", [entry(0, 0), entry(1, 1), entry(2, 4)])
    assert "round-3.html" in Page(built / "en/round-2.html").links
    assert "still being played" not in Page(built / "en/round-2.html").text


def test_ids_that_differ_get_addresses_that_differ():
    ids = ["a", "A", "a b", "a-b", "a_b", "лес", "бор", "a/b", "-1,2", "1,-2", "x" * 300]
    slugs = {slug(item) for item in ids}
    assert len(slugs) == len(ids)
    assert all(re.fullmatch("[a-z0-9_-]{1,60}", item) for item in slugs)


def test_a_reign_ends_when_its_house_falls(site, tmp_path):
    record = [entry(number, number) for number in range(5)]
    for item in record[3:]:
        next(row for row in item["view"]["standings"] if row["player"] == "p01")["out"] = True
    built = saga.build(tmp_path / "site", record)
    assert "ruled in rounds 1–3" in Page(built / "en/person-neighbour.html").text
    assert "ruling since round 1" in Page(site / "en/person-neighbour.html").text


def test_news_that_comes_every_other_round_is_not_always_told_alike(tmp_path):
    record = [entry(0, 0)] + [
        entry(step, 2 * step, [event("raid", 2 * step, player="p06", origin="1", target="7")])
        for step in (1, 2)
    ]
    told = Page(saga.build(tmp_path / "site", record) / "en/place-7.html").text
    assert told.count(" raided ") == told.count("Riders of ") == 1
