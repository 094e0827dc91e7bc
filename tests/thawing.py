"""The frozen campaigns, and a repository made from one. tests/frozen/README.md describes a folder."""

import json
import shutil
from pathlib import Path

from sss_pages.store.campaign import Campaign
from sss_pages.store.files import read_key
from sss_pages.store.shared_note import SharedNote
from tests.releases import unpack_release
from tests.support import git, sss

FOLDER = Path(__file__).parent / "frozen"
# Those that have started.
FROZEN = sorted(record.parents[1] for record in FOLDER.glob("*/*/campaign/record"))
KEYS, OUTSIDE = "test-keys", "outside"
# What a campaign keeps in .git between runs.
PRIVATE_FILES = ("sss-founding.json", "sss-announced", "sss-cards/*")


def name_of(folder):
    return f"{folder.parent.name}/{folder.name}"


class Thawed:
    def __init__(self, folder, scratch, engine=None):
        self.root, self.keys, self.outside = scratch / "repo", folder / KEYS, folder / OUTSIDE
        shutil.copytree(folder, self.root, ignore=shutil.ignore_patterns(KEYS, OUTSIDE))
        if engine:
            unpack_release(engine, self.root / "engine")
        git(self.root, "init", "-b", "main")
        self.campaign = Campaign(self.root)
        # The audit would take an envelope that waits for one that a step left out.
        used = {use["path"] for entry in self.campaign.entries() for use in entry["envelopes"]}
        sent = {str(file.relative_to(self.root)) for file in self.root.glob("orders/*/*")}
        self.commit(*(f":!{path}" for path in sent - used))
        self.commit()
        if (self.outside / "git").exists():
            shutil.copytree(self.outside / "git", self.root / ".git", dirs_exist_ok=True)
        for note in self.outside.glob("refs/sss/*/*.json"):
            SharedNote(self.campaign.git, "", f"{note.parent.name}/{note.stem}").replace(note.read_bytes())

    def commit(self, *but):
        git(self.root, "add", ".", *but)
        git(self.root, "commit", "--allow-empty", "-m", "Thaw")

    @property
    def players(self):
        """Nobody holds the key of a bot's seat."""
        return [
            name
            for name, seat in self.campaign.started()["seats"].items()
            if not seat["bot"] or "by_master" in seat
        ]

    def key(self, name):
        return read_key(self.keys / f"{name}.txt")

    def kept(self, name):
        file = self.outside / f"{name}.json"
        return json.loads(file.read_bytes()) if file.exists() else {}

    def run(self, *arguments, key=None, **options):
        keyed = ["--host-key" if key == "host" else "--key", self.keys / f"{key}.txt"] if key else []
        return sss(*arguments, "-C", self.root, *keyed, "--lang", "en", **options)
