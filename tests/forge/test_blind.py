"""A master who plays: the forge alone holds the host key, and the players can bring it back."""

import json
import re
from datetime import UTC, datetime

import pytest
import shamir_mnemonic

from sss_pages import __version__
from sss_pages.host.founding.setup import set_up
from sss_pages.sealing.boxes import open_box
from sss_pages.sealing.keys import Key, Undecryptable
from sss_pages.store.commands import read_outcome, serials
from sss_pages.store.files import key_at, read_key
from sss_pages.store.sealed import SealedRecord
from sss_pages.store.writing import public_keys
from tests.forge.github import OWNER
from tests.forge.table import MARKER, NAMES, git, run_sss
from tests.support import sss

SECRET = "host/SSS_HOST_KEY"


class Blind:
    def __init__(self, table, folder):
        self.table, self.folder, self.root, self.github = table, folder, table.root, table.github
        self.master = key_at(folder / "master.key", self.root)[0]
        set_up(table.campaign, None, {}, lambda: datetime.now(UTC), blind_master=public_keys(self.master))
        for player, name in NAMES.items():
            self.run("join", name, "--key", folder / f"{player}.key")
            table.keys[player] = read_key(folder / f"{player}.key")
        self.command("start")

    def run(self, *arguments, expect=0):
        return run_sss(self.root, *arguments, expect=expect)

    def ci(self, *arguments, code=0):
        """With whatever secret the forge has."""
        secrets = {"SSS_HOST_KEY": self.github.secrets.get(SECRET, "")}
        return sss("-C", self.root, *arguments, env=secrets, code=code).output

    def command(self, *arguments):
        self.run(*arguments, "--key", self.folder / "master.key")
        self.ci("resolve")
        return read_outcome(self.table.campaign, serials(self.table.campaign)[-1], self.master)

    def share(self, player):
        return sss("-C", self.root, "share", "--key", self.folder / f"{player}.key").stdout

    def recover(self, *shares, code=0):
        chat = "".join(f"[20:0{index}] Here is mine:\n{share}\n" for index, share in enumerate(shares))
        printed = sss("-C", self.root, "recover", "-", stdin=chat, code=code).output
        assert not any(" ".join(share.split()[4:7]) in printed for share in shares)
        return printed


@pytest.fixture
def blind(lobby, tmp_path, monkeypatch):
    monkeypatch.setenv("SSS_FORGE_TOKEN", OWNER)
    return Blind(lobby, tmp_path)


def opened_by(key, root):
    """The paths of all that the key opens in the repository and its site."""
    for path in sorted(root.rglob("*.age")):
        try:
            yield path, open_box(path.read_bytes(), [key])
        except Undecryptable:
            continue


def test_a_blind_campaign_loses_its_key_is_recovered_and_goes_on(blind):
    table, github = blind.table, blind.github
    first = github.secrets[SECRET]
    blind.command("master", "play")
    table.send(table.envelope("boris"))
    blind.command("master", "play")
    assert table.used()

    # The master can give, but never learns what that makes.
    gold = SealedRecord(table.campaign, Key.from_text(first)).past.hidden(2)["state"]["houses"]["boris"][
        "gold"
    ]
    assert blind.command("amend", "give", "boris", "731 gold")["verdict"] == "done"
    assert "blind_no_host_key" in blind.run("amend", "show", expect=1)

    # Clara's seat changes hands, and the shares are dealt again.
    outdated = blind.share("clara")
    blind.run("join", "Vera", "--key", blind.folder / "vera.key")
    blind.command("amend", "seat", "clara", blind.folder / "vera-card.yaml", "--reason", "Clara left")
    assert "no_share" in blind.run("share", "--key", blind.folder / "clara.key", expect=1)

    table.send(waiting := table.envelope("anna", "orders: [census]"))
    del github.secrets[SECRET]
    assert "sss recover" in blind.ci("resolve", "--force", code=1)
    assert "sss recover" in blind.run("setup", expect=1)
    anna, vera = blind.share("anna"), blind.share("vera")
    assert len(shamir_mnemonic.combine_mnemonics([anna, vera])) == 32
    assert "It takes 2" in blind.recover(anna, anna, code=1)
    assert "do not fit" in blind.recover(anna, outdated, code=1)
    assert "mistyped" in blind.recover(anna, vera.rsplit(" ", 1)[0], code=1)
    numbered = "\r\n".join(f"{place}. {word.upper()}" for place, word in enumerate(vera.split(), 1))
    printed = blind.recover(anna, numbered)
    second = github.secrets[SECRET]
    assert second != first
    assert "shares_outdated" in blind.recover(anna, vera, code=1)

    blind.command("master", "play")
    assert [use["sha256"] for use in table.campaign.latest()["envelopes"]] == [waiting.digest()]
    assert "The record is whole" in blind.ci("verify")
    assert "holds together" in blind.run("verify")

    # Neither host key was ever shown or saved, and the master's key opens no rival's secret.
    blind.run("build")
    kept = b"".join(path.read_bytes() for path in blind.folder.rglob("*") if path.is_file())
    for secret in (first, second):
        assert secret not in printed + github.posted() + github.git("log", "-p", "main")
        assert secret.encode() not in kept
    opened = dict(opened_by(blind.master, blind.root))
    assert all(path.parent.name in ("commands", "outcomes") or "master" in path.name for path in opened)
    assert MARKER not in json.dumps(list(opened.values()))
    assert not re.search(rf"\b{gold + 731}\b", json.dumps(list(opened.values())))
    with pytest.raises(Undecryptable):
        waiting.padded(blind.master)
    assert json.loads((blind.root / "site/desk/campaign.json").read_text())["shares"] == list(NAMES)


def test_verify_tells_an_upgrade_from_other_changes_to_the_code(blind, monkeypatch):
    assert "never changed outside" in blind.run("verify")
    engine = {"engine/sss_pages/__init__.py": f'__version__ = "{__version__}"'.encode()}
    monkeypatch.setattr("sss_pages.store.engine.engine_copy", lambda: dict(engine))
    assert blind.command("upgrade")["entry"] == 1
    printed = blind.run("verify")
    assert "never changed outside" in printed
    assert "exactly as this sss has it" in printed

    # A peek at the key, taken back at once; and one that hides in a merge.
    workflow, campaign = ".github/workflows/resolve.yml", blind.table.campaign
    honest = (blind.root / workflow).read_bytes()
    campaign.git.commit({workflow: honest + b"# Peek"}, "Tidy")
    campaign.git.commit({workflow: honest}, "Tidy")
    git(blind.root, "checkout", "-qb", "side")
    campaign.git.commit({"README.md": b"Side"}, "Words")
    git(blind.root, "checkout", "-q", "main")
    git(blind.root, "merge", "--no-ff", "--no-commit", "side")
    (blind.root / "engine/peek.py").write_text("")
    git(blind.root, "add", "engine")
    git(blind.root, "commit", "-qm", "Merge")
    listed = [row for row in blind.run("verify").splitlines() if row.startswith("Changed outside")]
    assert [row.split(": ")[1].split(". ")[0] for row in listed] == [workflow, workflow, "engine/peek.py"]

    engine["engine/sss_pages/__init__.py"] += b"# As released"
    assert "but not as this sss has it" in blind.run("verify")
