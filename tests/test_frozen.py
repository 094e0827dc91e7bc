"""Campaigns stored by releases open whole, build and play on. Never change their files to pass this."""

import json
import re
from contextlib import ExitStack
from datetime import UTC, datetime

import pytest

from sss_pages import __version__
from sss_pages.client.demo import Demo
from sss_pages.client.letterbox import Letterbox
from sss_pages.client.player import Player
from sss_pages.kernel.registry import ruleset_class
from sss_pages.record.entries import sha256, signed_bytes
from sss_pages.record.released import RELEASES
from sss_pages.sealing.boxes import open_box, pack, seal_box
from sss_pages.sealing.envelope import seal
from sss_pages.sealing.line import line_of
from sss_pages.store.bundled import PACKAGE
from sss_pages.store.commands import unanswered
from sss_pages.store.engine import fingerprint
from sss_pages.store.files import read_key
from tests.chats.telegram import FakeTelegram
from tests.chats.vk import FakeVk
from tests.releases import run_release, unpack_release
from tests.support import git, sss
from tests.thawing import FOLDER, FROZEN, Thawed, name_of


@pytest.fixture
def chats(folder, monkeypatch):
    """A step waits while the campaign's bots cannot be read."""
    with ExitStack() as servers:
        for kind in (FakeTelegram, FakeVk) if folder.name.endswith("-chats") else ():
            for name, value in servers.enter_context(kind().serving()).environ().items():
                monkeypatch.setenv(name, value)
        yield


@pytest.mark.parametrize("folder", FROZEN, ids=name_of)
@pytest.mark.usefixtures("chats")
def test_a_frozen_campaign_opens_builds_and_plays_on(folder, tmp_path, monkeypatch):
    monkeypatch.setattr("sss_pages.store.engine.engine_copy", dict)
    thawed = Thawed(folder, tmp_path)
    campaign, frozen = thawed.campaign, thawed.campaign.started()
    published = {path: path.read_bytes() for path in (thawed.root / "campaign/record").rglob("*.*")}
    is_older = frozen["engine"] != __version__

    thawed.run("verify")
    check_what_players_read(thawed)
    if is_older:
        thawed.run("build")
    if frozen["next"]:
        if is_older:
            assert "sss upgrade" in thawed.run("resolve", "--force", key="host", code=1).stderr
            said = thawed.run("upgrade", "--yes", key="host").stdout
            changes = ruleset_class(frozen["ruleset"]).changes
            assert said.count("\n- ") == sum(len(changes[v]) for v in changes if v > frozen["rules_version"])
        play_the_waiting_orders(thawed)
        if is_older:
            play_a_round(thawed)

    # This fails if the same version of the engine, or of the rules, now makes anything differently.
    said = thawed.run("verify", key="host").stdout
    older = sum(entry["engine"] != __version__ for entry in campaign.entries())
    own = len(campaign.numbers()) - older
    assert not own or f"Played {own} entries again" in said
    assert sum(map(int, re.findall(r"not vouched for: (\d+)", said))) == older
    assert ("whole" in said) == (not older)
    if frozen["next"] or not is_older:
        thawed.run("build")
    for lang in ("en", "ru"):
        assert (thawed.root / "site" / lang / f"round-{frozen['round']}.html").exists()
    for speech in thawed.kept("typed").get("speeches", ()):
        assert speech in (thawed.root / "site/ru/hall.html").read_text(encoding="utf-8")
    assert all(path.read_bytes() == content for path, content in published.items())


def check_what_players_read(thawed):
    typed = thawed.kept("typed")
    for name in thawed.players:
        assert json.loads(thawed.run("report", "--json", key=name).stdout)["player"] == name
        player = Player.with_key(thawed.campaign, thawed.key(name))
        letters = [letter.text for letter in Letterbox(player).letters()]
        assert letters == typed.get("letters", {}).get(name, [])
        for number in thawed.campaign.report_files(name):
            report = player.report_at(number)
            # A letter to a key that has been replaced stays shut.
            assert not typed or all(player.read_letter(letter["sealed"]) for letter in report["letters"])
        if speech := typed.get("waiting", {}).get(name):
            envelope, receipt = player.sent(player.slot())
            assert speech in envelope.plaintext(player.key).decode()
            assert receipt["serial"] == envelope.serial


def play_a_round(thawed):
    campaign, keys = thawed.campaign, {player: thawed.key(player) for player in thawed.players}
    demo = Demo(campaign, thawed.key("host"), keys, "thawed", lambda: datetime.now(UTC))
    first = campaign.started()["next"]
    while (step := campaign.started()["next"]) and step["round"] == first["round"]:
        demo.send_orders(campaign.ruleset(), keys)
        thawed.run("resolve", "--force", key="host")


def play_the_waiting_orders(thawed):
    before = thawed.campaign.started()
    thawed.run("resolve", "--force", key="host")
    # The master's waiting command comes first.
    made = map(thawed.campaign.entry, thawed.campaign.numbers()[before["number"] + 1 :])
    played = next(entry for entry in made if entry["kind"] == "step")
    assert not unanswered(thawed.campaign)
    used = {use["player"] for use in played["envelopes"] if use["status"] == "used"}
    assert used == before["next"]["awaiting"].keys() & thawed.players
    for speech in thawed.kept("typed").get("waiting", {}).values():
        assert speech in json.dumps(played["events"], ensure_ascii=False)


@pytest.mark.parametrize(
    "version", sorted({folder.parent.name.partition("-")[0] for folder in FROZEN} - {__version__})
)
def test_an_earlier_release_is_known_by_its_code_and_has_a_driver(version, tmp_path):
    unpack_release(version, tmp_path)
    paths = [*(tmp_path / "sss_pages").rglob("*"), tmp_path / "pyproject.toml"]
    code = {path.relative_to(tmp_path).as_posix(): path.read_bytes() for path in paths if path.is_file()}
    assert {version: fingerprint(code)}.items() <= {
        name: its.fingerprint for name, its in RELEASES.items()
    }.items()
    assert (PACKAGE / f"host/audit/drivers/{version}.py").exists()


@pytest.mark.parametrize("name", ["borders-amended", "borders-points", "sss-2.1-amended"])
def test_the_release_in_the_history_replays_its_own_entries(name, tmp_path):
    thawed = Thawed(FOLDER / "1.0.0-games" / name, tmp_path, "1.0.0")
    said = thawed.run("verify", "--old-engines", key="host").stdout
    assert f"Played {len(thawed.campaign.numbers())} entries again" in said and "The record is whole" in said


def test_the_release_finds_a_report_that_its_host_rewrote(tmp_path):
    thawed = Thawed(FOLDER / "1.0.0" / "borders", tmp_path, "1.0.0")
    entry, key = thawed.campaign.started(), read_key(thawed.keys / "host.txt")
    path = thawed.campaign.report_file(entry["number"], "alder")
    report = open_box(path.read_bytes(), [key])
    report["pages"]["en"]["notes"].append("Surrender at once.")
    path.write_bytes(seal_box(pack(report), 0, [key.age]))
    entry["files"]["reports/alder.age"] = sha256(path.read_bytes())
    entry["signature"] = key.signature(signed_bytes(entry))
    thawed.campaign.entry_file(entry["number"]).write_text(json.dumps(entry))
    assert "reports.alder.pages.en.notes" in thawed.run("verify", "--old-engines", key="host", code=1).stdout


def test_a_changed_engine_in_the_history_is_not_run(tmp_path):
    thawed = Thawed(FOLDER / "1.0.0" / "borders", tmp_path, "1.0.0")
    with (thawed.root / "engine/sss_pages/__init__.py").open("a") as code:
        code.write(f"open({str(tmp_path / 'ran')!r}, 'w')\n")
    git(thawed.root, "update-ref", "-d", "HEAD")
    thawed.commit()
    assert "engine_not_released" in thawed.run("verify", "--old-engines", key="host", code=1).stderr
    assert not (tmp_path / "ran").exists()


def test_with_no_upgrade_a_newer_sss_only_reads_and_seals(tmp_path):
    thawed = Thawed(FOLDER / "1.0.0-games" / "sss-2.1-mid-siege", tmp_path, "1.0.0")
    frozen, orders = thawed.campaign.started(), tmp_path / "orders.yaml"
    orders.write_text(
        "speech: Sealed by a newer sss\norders: [census]\nletters: [{to: birch, text: Peace}]\n"
    )
    thawed.run("seal", orders, key="alder")
    head = git(thawed.root, "rev-parse", "HEAD")
    assert "sss upgrade" in thawed.run("seal", orders, "--line", key="alder", code=1).stderr
    slot, alder = frozen["next"]["awaiting"]["alder"], read_key(thawed.keys / "alder.txt")
    compressed = seal(alder, frozen["host"]["age"], frozen["campaign"], slot, "alder", 9, "", final=False)
    assert "sss upgrade" in sss("-C", thawed.root, "submit", "-", stdin=line_of(compressed), code=1).output
    (tmp_path / "envelope.yaml").write_text(compressed.text())
    assert "sss upgrade" in sss("-C", thawed.root, "submit", tmp_path / "envelope.yaml", code=1).output
    for command in (["resolve", "--force"], ["amend", "deadline", "+1", "day", "--reason", "Ill"]):
        assert "sss upgrade" in thawed.run(*command, key="host", code=1).stderr
    assert git(thawed.root, "rev-parse", "HEAD") == head

    as_host = ("-C", thawed.root, "--host-key", thawed.keys / "host.txt")
    run_release(thawed.root / "engine", "resolve", "--force", *as_host)
    played = thawed.campaign.started()
    assert (played["number"], played["engine"]) == (frozen["number"] + 1, "1.0.0")
    assert "Sealed by a newer sss" in json.dumps(played["events"])
    assert "Peace" in thawed.run("report", key="birch").stdout


def test_a_campaign_made_by_a_release_is_upgraded_before_a_newer_sss_starts_it(tmp_path):
    unpack_release("1.0.0", tmp_path / "release")
    root, host = tmp_path / "repo", ("--host-key", tmp_path / "host.key")
    run_release(tmp_path / "release", "init", root, "--ruleset", "borders", *host)
    for name in ("Anna", "Boris"):
        sss("join", name, "--key", tmp_path / f"{name}.key", "-C", root)
    assert "sss upgrade" in sss("start", "-C", root, *host, code=1).stderr
    sss("upgrade", "-C", root, *host)
    sss("start", "-C", root, *host)


def test_a_campaign_keeps_its_tables_when_the_defaults_change(tmp_path, monkeypatch):
    monkeypatch.setattr("sss_pages.store.engine.engine_copy", dict)
    thawed = Thawed(FOLDER / "1.0.0" / "sss-2.1", tmp_path)
    monkeypatch.setattr(
        "sss_pages.kernel.registry.default_tables", lambda game: pytest.fail("the defaults were read")
    )
    thawed.run("upgrade", "--yes", key="host")
    thawed.run("resolve", "--force", key="host")
    assert (
        thawed.campaign.entry(thawed.campaign.started()["config_from"])["config"]["tables"]["round_limit"]
        == 40
    )
