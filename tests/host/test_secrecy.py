"""Secrets stay secret in a public repository."""

import base64
import gzip
import json
import subprocess

import pytest

from sss_pages.rulesets.sss.v1_2 import SlashSellSail12
from sss_pages.sealing.envelope import Envelope, open_letter
from sss_pages.store.writing import report_sizes
from tests.host.stage import PLAYERS
from tests.support import git, require

MARKER = "zebra-crossing-7731"


def everything_public(stage):
    """Every git object and every file of the checkout, the site included."""
    objects = subprocess.run(
        ["git", "cat-file", "--batch-all-objects", "--batch"], cwd=stage.root, capture_output=True, check=True
    )
    return objects.stdout + b"".join(path.read_bytes() for path in stage.root.rglob("*") if path.is_file())


def payload_size(sealed):
    """age's header has a filler of random length, which says nothing of the content."""
    return len(sealed) - sealed.index(b"\n--- ")


def test_stock_age_opens_an_order_and_a_report(stage):
    age = require("age")
    envelope = Envelope.parse(stage.seal("anna", "orders: [gather_food: 4]").read_bytes())
    for key in (stage.host_file, stage.key_file("anna")):
        opened = subprocess.run(
            [age, "-d", "-i", key], input=envelope.sealed.encode(), capture_output=True, check=True
        )
        assert b"gather_food" in opened.stdout and len(opened.stdout) == 2048
    other = subprocess.run(
        [age, "-d", "-i", stage.key_file("boris")], input=envelope.sealed.encode(), capture_output=True
    )
    assert other.returncode
    report = stage.campaign.report_file(1, "anna")
    padded = subprocess.run(
        [age, "-d", "-i", stage.key_file("anna"), report], capture_output=True, check=True
    ).stdout
    assert json.loads(gzip.decompress(padded[4:]))["player"] == "anna"


def test_markers_in_secret_orders_appear_nowhere_public(stage):
    stage.seal("anna", f"# {MARKER}\norders: [taxes]\nletters: [{{to: Boris, text: {MARKER}}}]")
    stage.seal_unchecked("boris", f"orders: [{MARKER}, gather_food: {MARKER}]\n{MARKER}: 1\n")
    stage.seal_unchecked("gustav", f"orders: [{MARKER}: {{\n")
    output = "".join(
        stage.as_host(*command).output
        for command in (["resolve"], ["resolve", "--force", "--dry-run"], ["resolve", "--force"], ["verify"])
    )
    output += "".join(stage.run(*command).output for command in (["status"], ["status", "--json"], ["build"]))
    assert MARKER in stage.as_player("boris", "report").stdout
    assert MARKER not in output
    public = everything_public(stage)
    assert b"gather_food" in public  # The rules pages: the search does see the site.
    for secret in (MARKER, stage.host.secret, stage.key("anna").secret, stage.hidden["seed"]):
        assert secret.encode() not in public


def test_a_letter_is_for_its_recipient_alone(stage):
    stage.seal("anna", f"письма:\n  - кому: Густаву\n    текст: {MARKER}".replace("Густаву", "густав"))
    stage.as_host("resolve", "--force")
    (letter,) = stage.report("gustav")["letters"]
    assert (letter["from"], letter["text"]) == ("anna", MARKER)
    assert open_letter(letter["sealed"], stage.host) is None
    assert stage.report("boris")["letters"] == []


def test_file_sizes_do_not_betray_orders_or_news(stage):
    busy = "orders:\n- gather_food: 3\n- gather_raw: 3\n- train: {infantry: 1}\nspeech: A long day."
    envelopes = [Envelope.parse(stage.seal("anna", orders).read_bytes()) for orders in (busy, "orders: []")]
    assert (
        len({payload_size(base64.b64decode("".join(item.sealed.split("\n")[1:-2]))) for item in envelopes})
        == 1
    )
    stage.as_host("resolve", "--force")
    assert len({payload_size(stage.campaign.report_file(2, player).read_bytes()) for player in PLAYERS}) == 1
    long = stage.as_player("anna", "seal", stage.write("speech: " + "word " * 600))
    assert "padded to 4 KiB" in long.stderr


@pytest.fixture
def failing_engine(monkeypatch):
    """An engine that fails, with a secret in its message, on any order of taxes."""
    sound = SlashSellSail12.resolve

    def resolve(self, state, orders, dice, log):
        if any(sheet.of_kind("tax") for sheet in orders.values()):
            raise RuntimeError(MARKER)
        sound(self, state, orders, dice, log)

    monkeypatch.setattr(SlashSellSail12, "resolve", resolve)


def test_an_engine_failure_is_sealed_to_the_host_and_the_order_can_be_set_aside(stage, failing_engine):
    stage.seal("anna", "orders: [census]")
    stage.seal("boris", "orders: [taxes]")
    output = stage.as_host("resolve", "--force", code=1).output
    head = git(stage.root, "rev-parse", "HEAD")
    stage.as_host("resolve", "--force", code=1)
    assert git(stage.root, "rev-parse", "HEAD") == head
    assert MARKER not in output and MARKER.encode() not in everything_public(stage)
    assert (stage.status()["phase"], stage.status()["entry"]) == ("stalled", 1)
    details = stage.as_host("status", "--failure").stdout
    assert MARKER in details and "without the orders of: boris\n" in details
    assert MARKER not in stage.as_host("status", "--failure", env={"GITHUB_ACTIONS": "true"}, code=1).output
    stage.amend("set-aside", "boris")
    stage.as_host("resolve", "--force")
    assert (stage.fates("anna")[0][0], stage.fates("boris")) == ("Census", [])
    assert stage.latest["seats"]["boris"]["streak"] == 1  # Still only that of lord creation.
    stage.as_host("verify")


def test_only_being_out_sets_a_reports_size_apart():
    standings = [{"player": "anna"}, {"player": "boris", "out": False}]
    standings += [{"player": player, "out": True} for player in ("gustav", "dora")]
    lengths = {"anna": 20_000, "boris": 900, "gustav": 900, "dora": 5_000, "unranked": 900}
    sizes = report_sizes({"view": {"standings": standings}}, lengths)
    assert sizes == {"anna": 20_480, "boris": 20_480, "unranked": 20_480, "gustav": 5_120, "dora": 5_120}
