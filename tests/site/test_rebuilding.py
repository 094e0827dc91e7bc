"""A rebuild keeps what has not changed, and gives the bytes of a build from nothing."""

import shutil
import sys
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from sss_pages.kernel.problems import Refused
from sss_pages.pages.build import Memory, build_site
from sss_pages.store.campaign import Campaign
from sss_pages.store.layout import RECORD
from tests.letters.conftest import PostStage
from tests.site.test_overrides import write
from tests.support import git
from tests.test_frozen import FOLDER, FROZEN


class Follower:
    """Builds a campaign again and again, as the live host does, or with no memory, as `sss build` does."""

    def __init__(self, root, scratch, memory=None):
        self.root, self.scratch, self.memory, self.now = root, scratch, memory, datetime.now(UTC)
        self.site = build_site(Campaign(root), scratch / "site", now=self.now, memory=memory)

    def rebuild(self):
        """Returns the files that were not written again."""
        before = {path: (self.site / path).stat() for path in contents(self.site)}
        build_site(Campaign(self.root), self.site, now=self.now, memory=self.memory)
        again = contents(self.site)
        shutil.rmtree(self.scratch / "fresh", ignore_errors=True)
        fresh = contents(build_site(Campaign(self.root), self.scratch / "fresh", now=self.now))
        assert [path for path in again.keys() | fresh.keys() if again.get(path) != fresh.get(path)] == []
        # The old site is there while the new one is written, so a new file cannot take an old one's number.
        return {
            path for path in again.keys() & before if (self.site / path).stat().st_ino == before[path].st_ino
        }


def contents(site):
    return {
        file.relative_to(site).as_posix(): file.read_bytes() for file in site.rglob("*") if file.is_file()
    }


def follow_the_record(folder, scratch, last):
    """Gives what each of a stored campaign's last entries left unwritten."""
    root = shutil.copytree(folder, scratch / "repo", ignore=shutil.ignore_patterns("revealed", "orders"))
    git(root, "init")
    git(root, "commit", "--allow-empty", "-m", "Begin")
    held = [entry.rename(scratch / entry.name) for entry in sorted((root / RECORD).iterdir())[1:][-last:]]
    follower = Follower(root, scratch, Memory())
    for entry in held:
        entry.rename(root / RECORD / entry.name)
        yield follower.rebuild()


@pytest.fixture(scope="module")
def started(tmp_path_factory):
    return PostStage.in_round_one(tmp_path_factory.mktemp("rebuilding"))


@pytest.fixture
def stage(started, tmp_path):
    return PostStage(started.copy(tmp_path / "stage").folder)


def test_after_orders_or_a_letter_only_the_news_is_written(stage, tmp_path):
    follower = Follower(stage.root, tmp_path)
    stage.seal("anna", "speech: Hear me")
    stage.letter("boris", "At dawn", "anna")
    written = {path for path in follower.rebuild() ^ contents(follower.site).keys() if "desk/" not in path}
    assert written == {"en/index.html", "ru/index.html", "build.json", ".rebuild.json"}
    sent, _, awaited = (
        (follower.site / "en/index.html").read_text().split("roll call-->")[1].rpartition("<h3>")
    )
    assert ("house-anna" in sent, "house-anna" in awaited, "house-boris" in awaited) == (True, False, True)

    (follower.site / "en/map.html").unlink()
    assert "en/round-0.html" not in follower.rebuild()
    write(stage.root, {"campaign/pages/world.md": "# The world"})
    assert "en/round-0.html" not in follower.rebuild()


def test_a_campaign_s_own_home_page_is_told_who_has_sent_orders(stage, tmp_path):
    write(stage.root, {"templates/home.html": "Sent by {{ sent|length }}"})
    follower = Follower(stage.root, tmp_path, Memory())
    stage.seal("anna", "speech: Hear me")
    follower.rebuild()
    assert (follower.site / "en/index.html").read_text() == "Sent by 1"


def test_a_remembering_build_follows_speeches_rounds_amendments_and_the_reveal(stage, tmp_path):
    stage.speak("anna", "To arms")
    stage.as_host("resolve", "--force")
    follower = Follower(stage.root, tmp_path, Memory())
    stage.speak("boris", "Never", "--reply", stage.ids("speech")[0])
    stage.seal("anna", "speech: Hear me")
    assert "en/round-1.html" in follower.rebuild()
    stage.as_host("resolve", "--force")
    (follower.site / "en/chronicle.epub").write_bytes(b"Damaged, so its rounds must be written again")
    assert {
        "en/round-0.html",
        "ru/map-0.html",
        "en/rules.html",
        "desk/reports/1/anna.age",
    } <= follower.rebuild()

    write(stage.root, {"templates/hall.html": "{{ lost }}"})
    with pytest.raises(Refused):
        follower.rebuild()
    (stage.root / "templates/hall.html").unlink()
    for acts in (["reopen"], None, ["hide", stage.ids("speech")[0]], ["end"]):
        stage.amend(*acts) if acts else stage.as_host("resolve", "--force")
        follower.rebuild()
    stage.as_host("reveal", "--yes")
    assert "en/round-0.html" not in follower.rebuild()


def test_a_remembering_build_follows_a_campaign_that_a_release_played(tmp_path):
    [kept] = follow_the_record(FOLDER / "1.0.0/sss-2.1", tmp_path, 1)
    assert {"en/round-1.html", "ru/map-1.html"} <= kept and "en/index.html" not in kept


if __name__ == "__main__":
    # python -m tests.site.test_rebuilding [CAMPAIGN...]: every entry of those, or of every frozen campaign.
    for campaign in list(map(Path, sys.argv[1:])) or FROZEN:
        with TemporaryDirectory() as temporary:
            print(campaign.name, [len(kept) for kept in follow_the_record(campaign, Path(temporary), 10_000)])
