"""What leaves the site: the book, the feed, and addresses that others have kept."""

import os
import subprocess
import zipfile
from xml.etree import ElementTree

import feedparser
import pytest

from tests.releases import COMMITS, run_release, unpack_release
from tests.support import require
from tests.thawing import FROZEN, Thawed, name_of

EVERY = os.environ.get("EVERY_FROZEN")
RELEASED = {
    folder: version for folder in FROZEN for version in COMMITS if name_of(folder).startswith(version)
}
CAMPAIGNS = [folder for folder in RELEASED if EVERY or name_of(folder) == "1.0.0/sss-2.1"]


def epubcheck(book):
    program = require("epubcheck")
    # Debian's is the Java archive itself.
    command = [require("java"), "-jar", program] if zipfile.is_zipfile(program) else [program]
    done = subprocess.run([*command, "--failonwarnings", book], capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr[:3000]


def test_the_book_is_a_valid_epub_with_every_round_its_map_and_the_trees(site):
    with zipfile.ZipFile(site / "ru/chronicle.epub") as book:
        leaves = {name: book.read(name) for name in book.namelist() if name.endswith(".xhtml")}
    for page in (site / "ru").glob("round-*.html"):
        leaf = ElementTree.fromstring(leaves[f"book/{page.stem}.xhtml"])
        assert leaf.find(".//{*}svg").get("class").startswith("map")
    assert "всадник" in leaves["book/round-1.xhtml"].decode()
    assert any(b'class="tree"' in content for content in leaves.values())
    epubcheck(site / "ru/chronicle.epub")


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_a_feed_reader_finds_whole_links_to_pages_that_exist(site, lang):
    feed = feedparser.parse((site / lang / "feed.xml").read_bytes())
    assert not feed.bozo and feed.version == "atom10"
    within = [
        link.get("href")
        for entry in feed.entries
        for link in ElementTree.fromstring(f"<div>{entry.content[0].value}</div>").iter("a")
    ]
    assert within
    for link in [*(each.href for each in feed.feed.links), *(entry.link for entry in feed.entries), *within]:
        before, _, path = link.partition("https://example.org/saga/")
        assert not before and (site / path).is_file(), link


@pytest.mark.parametrize("folder", CAMPAIGNS, ids=name_of)
def test_every_address_of_the_releases_site_still_leads_somewhere(folder, tmp_path):
    thawed = Thawed(folder, tmp_path)
    unpack_release(RELEASED[folder], tmp_path / "release")
    run_release(tmp_path / "release", "build", "-C", thawed.root, "--out", tmp_path / "old")
    thawed.run("build", "--out", tmp_path / "new")
    old, new = (
        {path.relative_to(site).as_posix() for path in site.rglob("*.*")}
        for site in (tmp_path / "old", tmp_path / "new")
    )
    # The desk's scripts and a map's ground are parts of pages, which name them afresh.
    assert {path for path in old - new if not path.startswith(("desk/", "assets/maps/"))} == set()
    assert {"desk/index.html", "desk/campaign.json", "desk/words.json"} <= old & new
    for lang in ("en", "ru") if EVERY == "books" else ():
        epubcheck(tmp_path / "new" / lang / "chronicle.epub")
