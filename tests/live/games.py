"""A four-player campaign, and its players' lines."""

import shutil
from datetime import UTC, datetime
from itertools import count
from unittest.mock import patch

from sss_pages.client.demo import Demo
from sss_pages.sealing.envelope import ENVELOPE_FORMAT, seal
from sss_pages.sealing.line import line_of
from sss_pages.store.campaign import Campaign
from tests.live.hosting import Clock, hosted, until
from tests.support import git, sss

PLAYERS = ("alder", "birch", "cedar", "elm")
_serials = count(1)


def sketch(campaign, folder, now, memory):
    """A build for tests that read no page."""
    (folder / "desk").mkdir(parents=True)
    (folder / "desk/campaign.json").write_text("{}")


class Game:
    def __init__(self, folder, host, keys):
        self.folder, self.host, self.keys = folder, host, keys
        self.root = folder / "campaign-repo"
        self.host_file = folder / "keys/host.key"
        self.clock = Clock()

    @classmethod
    def enrolled(cls, folder, rounds=None):
        """With `rounds`, it is started, and the bots have played that many."""
        with patch("sss_pages.store.engine.engine_copy", dict):  # Hundreds of files for every test to copy.
            demo = Demo.enrolled(folder, "sss-1.2", len(PLAYERS), "live", "en", lambda: datetime.now(UTC))
        if rounds is not None:
            demo.start()
            demo.play(rounds)
        return cls(folder, demo.host, demo.keys)

    def copy(self, folder):
        shutil.copytree(self.folder, folder)
        return Game(folder, self.host, self.keys)

    @property
    def campaign(self):
        return Campaign(self.root)

    @property
    def latest(self):
        return self.campaign.started()

    @property
    def deadline(self):
        return datetime.fromisoformat(self.latest["next"]["deadline"])

    def line(self, player, *, final=False, key=None):
        entry = self.latest
        address = (entry["campaign"], entry["next"]["awaiting"][player], player, next(_serials))
        key, host = key or self.keys[player], entry["host"]["age"]
        return line_of(seal(key, host, *address, "orders: []\n", final=final, format=ENVELOPE_FORMAT))

    def hosted(self, build=sketch, **options):
        return hosted(self.campaign, self.host, self.clock, build, **options)

    def run(self, *arguments, **options):
        return sss(*arguments, "-C", self.root, **options)

    def as_host(self, *arguments, **options):
        return self.run(*arguments, "--host-key", self.host_file, **options)

    def committed(self, repository=None):
        """Whose envelopes for the open step a repository's commit holds, with repeats."""
        [slot] = set(self.latest["next"]["awaiting"].values())
        names = git(repository or self.root, "ls-tree", "--name-only", "HEAD", f"orders/{slot}/").split()
        return [name.rpartition("/")[2].partition("-")[0] for name in names]

    def used(self, number):
        return sorted(
            use["player"] for use in self.campaign.entry(number)["envelopes"] if use["status"] == "used"
        )

    def await_entry(self, number):
        until(lambda: number in self.campaign.numbers())
        with self.campaign.git.exclusive():
            return self.campaign.entry(number)
