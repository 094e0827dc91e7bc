import http.client
import os
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from pathlib import Path

import pytest

from sss_pages.cli.common import Context
from sss_pages.cli.host import build
from sss_pages.cli.serve import listening
from sss_pages.host.live import intake
from sss_pages.host.live.allowances import Allowances, Rate
from sss_pages.host.resolving import job
from sss_pages.sealing.keys import Key
from tests.forge.table import change_settings
from tests.live.games import PLAYERS, sketch
from tests.live.hosting import until
from tests.support import git, sss

SECOND = timedelta(seconds=1)


def raw_get(host, path):
    """As typed: a client library would tidy the path first."""
    connection = http.client.HTTPConnection("127.0.0.1", host.client.base_url.port)
    connection.request("GET", path)
    with connection.getresponse() as response:
        return response.status


def test_a_round_is_played_and_told(game):
    number = game.latest["number"]
    with game.hosted(build) as host:
        assert host.desk_facts()["live"] == {"parcels": "../parcels", "seat": None}
        style = host.client.get("desk/desk.css")
        line = game.line("alder", final=True)
        for sent in (line, f"Вот мои приказы:\r\n> {line[:900]}\r\n> {line[900:]}\r\n".encode("cp1251")):
            answer = host.post(sent)
            assert (answer.status_code, answer.json()["verdict"]) == (200, "accepted")
            assert game.committed() == ["alder"]
        assert answer.json()["message"].startswith("Accepted: the orders of Alder")
        assert answer.json()["words"]["ru"].startswith("Приказы игрока Alder приняты")
        [held] = until(lambda: [item for item in host.desk_facts()["envelopes"] if item["receipt"]])
        assert game.keys["alder"].decrypt(host.client.get(f"desk/{held['receipt']}").content)

        for player in PLAYERS[1:]:
            assert host.post(game.line(player, final=True)).status_code == 200
        until(lambda: host.desk_facts()["entry"] == number + 1)
        assert game.used(number + 1) == list(PLAYERS)
        assert host.client.get("ru/round-1.html").status_code == 200
        unchanged = host.client.get("desk/desk.css", headers={"If-None-Match": style.headers["ETag"]})
        assert unchanged.status_code == 304
        assert not host.troubles
    assert not git(game.root, "status", "--porcelain", "--ignored")
    game.as_host("verify")


def test_it_serves_nothing_but_the_site(game):
    assets = game.root / "templates/assets"
    assets.mkdir(parents=True)
    (assets / "linked.txt").symlink_to(game.host_file)
    with game.hosted(build) as host:
        (game.root / "site.live/0/planted.txt").symlink_to(game.host_file)
        assert [raw_get(host, path) for path in ("/", "/desk/", "/desk")] == [200, 200, 302]
        for path in (
            *("/../../../keys/host.key", "/..%2f..%2f..%2fkeys/host.key", "/%2e%2e/%2e%2e/.git/config"),
            *("/.git/config", f"/{game.host_file}", "/campaign/campaign.yaml", "/..\\..\\.git\\config"),
            *("/assets/linked.txt", "/planted.txt", "/assets/", "/seat", "/index.html%00", "/%ff"),
        ):
            assert raw_get(host, path) == 404, path
        assert (host.client.put("index.html").status_code, raw_get(host, "/parcels")) == (405, 405)

        (game.root / "templates/styles").mkdir()
        (game.root / "templates/styles/custom.css").symlink_to(game.host_file)
        assert host.post(game.line("alder")).status_code == 200
        until(lambda: host.troubles == ["live_link"])
        assert game.host.secret not in host.client.get("assets/site.css").raise_for_status().text


def test_refusals_say_why_and_commit_nothing(game):
    line, head = game.line("alder"), game.campaign.git.head()
    with game.hosted() as host:
        for body, status, words in (
            (b"", 400, "no sealed line"),
            (b"\xff\xfe\x00\xd8", 400, "no sealed line"),
            (line[:1000], 400, "cut short"),
            (line[:500] + line[501:], 400, "damaged"),
            (f"{line} {line}", 400, "one line at a time"),
            ("orders:\n- raid the marsh", 400, "not sealed"),
            (game.keys["alder"].file_text(), 400, "secret key"),
            (game.line("alder", key=game.keys["birch"]), 422, "signature"),
        ):
            answer = host.post(body)
            assert (answer.status_code, answer.json()["verdict"]) == (status, "refused")
            assert words in answer.json()["message"]
            assert "marsh" not in answer.text and "AGE-SECRET" not in answer.text
        connection = http.client.HTTPConnection("127.0.0.1", host.client.base_url.port)
        connection.request("POST", "/parcels", headers={"Content-Length": str(1 << 20)})
        with connection.getresponse() as response:
            assert response.status == 413
    assert game.campaign.git.head() == head


def test_nothing_is_accepted_before_it_is_on_disk(game, monkeypatch):
    flushed = []
    monkeypatch.setattr(os, "fsync", lambda descriptor: flushed.append(os.fstat(descriptor).st_ino))
    with game.hosted() as host:
        monkeypatch.setattr("sss_pages.host.live.duties.flush", lambda git, since: None)
        assert host.post(game.line("alder")).status_code == 200
        [file] = game.campaign.status(game.clock()).sent.values()
        written = [game.root / file.path, (game.root / file.path).parent, game.root / ".git/refs/heads"]
        assert {path.stat().st_ino for path in written} <= set(flushed)
        assert git(game.root, "config", "core.fsync") == "all\n"

        def fail(descriptor):
            raise OSError(5, "Input/output error")

        monkeypatch.setattr(os, "fsync", fail)
        line = game.line("birch")
        assert [host.post(line).status_code for _ in range(2)] == [503, 503]


def test_a_parcel_that_waits_for_a_run_keeps_its_time(game, monkeypatch):
    """The run has the checkout when the parcel comes, and looks at the clock only after the deadline."""
    number, late = game.latest["number"], game.line("birch")
    is_running, may_go_on = threading.Event(), threading.Event()
    go = job.Run.go

    def slow_go(run):
        with run.checkout.git.exclusive():
            is_running.set()
            may_go_on.wait()
            return go(run)

    monkeypatch.setattr(job.Run, "go", slow_go)
    monkeypatch.setattr(intake, "PATIENCE_SECONDS", 0.1)
    with game.hosted() as host:
        try:
            is_running.wait()
            line = game.line("alder")
            answer = host.post(line)
            assert (answer.status_code, answer.json()["verdict"], game.committed()) == (503, "busy", [])
            game.clock.set(game.deadline + SECOND)
        finally:
            monkeypatch.undo()
            may_go_on.set()
        entry = game.await_entry(number + 1)
        assert game.used(number + 1) == ["alder"]
        assert entry["seats"]["birch"]["misses"] == 1
        assert host.post(line).status_code == 200
        answer = host.post(late)
        assert answer.status_code == 422 and "the deadline" in answer.json()["message"]


def test_a_build_keeps_no_parcel_waiting(game):
    is_building, may_go_on = threading.Event(), threading.Event()

    def slow_build(campaign, folder, now, memory):
        if game.committed():
            is_building.set()
            may_go_on.wait()
        sketch(campaign, folder, now, memory)

    with game.hosted(slow_build) as host:
        try:
            host.post(game.line("alder"))
            is_building.wait()
            assert host.post(game.line("birch")).status_code == 200
            assert host.desk_facts()["live"]
        finally:
            may_go_on.set()


def test_a_deadline_that_passed_while_it_was_down_costs_no_miss(game):
    number = game.latest["number"]
    game.clock.set(game.deadline + SECOND)
    with game.hosted():
        assert [seat["misses"] for seat in game.await_entry(number + 1)["seats"].values()] == [0] * 4


def test_a_flood_uses_up_no_allowance_of_a_player(game, monkeypatch):
    # Time stands still for the allowances, so what the flood has used up stays so.
    monkeypatch.setattr(intake, "Allowances", lambda: Allowances(lambda: 0))
    number, public = game.latest["number"], game.line("alder")
    junk = ["hello", game.line("alder", key=Key.generate()), public, "x" * 200_000]
    with game.hosted() as host, ThreadPoolExecutor(4) as flood:
        host.post(public)
        answers = list(flood.map(host.post, junk * 35))
        assert {answer.status_code for answer in answers} == {200, 400, 422, 429}
        for answer in map(host.post, junk):
            assert (answer.status_code, answer.json()["verdict"]) == (429, "busy")
            assert int(answer.headers["Retry-After"]) > 0
        during = flood.map(host.post, junk * 35)
        assert host.post(game.line("alder")).status_code == 200
        assert game.committed() == ["alder", "alder"]
        game.clock.set(game.deadline + SECOND)
        game.await_entry(number + 1)
        assert game.used(number + 1) == ["alder"]
        assert {answer.status_code for answer in during} == {429}


def test_an_allowance_comes_back():
    now, rate = [0], Rate(2, 10)
    allowances = Allowances(lambda: now[0])
    assert [allowances.spend(rate) for _ in range(4)] == [0, 0, 10, 10]
    assert allowances.spend(rate, "another") == 0
    now[0] = 10
    assert [allowances.spend(rate) for _ in range(2)] == [0, 10]
    now[0] = 1000
    assert [allowances.spend(rate) for _ in range(3)] == [0, 0, 10]


def test_a_remote_that_is_down_loses_nothing(game, tmp_path):
    remote, away = tmp_path / "remote.git", tmp_path / "away.git"
    git(tmp_path, "clone", "--bare", game.root, remote)
    git(game.root, "remote", "add", "origin", remote)
    other = game.copy(tmp_path / "other")
    number = game.latest["number"]
    (other.folder / "orders.yaml").write_text("orders: []")
    other.run("submit", other.folder / "orders.yaml", "--key", other.folder / "keys/birch.key")
    remote.rename(away)
    with game.hosted(poll=SECOND) as host:
        until(lambda: host.troubles == ["remote_unreachable"])
        assert host.post(game.line("alder")).status_code == 200
        game.clock.set(game.deadline + SECOND)
        away.rename(remote)
        game.await_entry(number + 1)
        assert game.used(number + 1) == ["alder", "birch"]
        assert git(remote, "rev-parse", "HEAD") == git(game.root, "rev-parse", "HEAD")
        until(lambda: not host.troubles)


def test_it_says_why_it_cannot_start(game):
    def refusal(*arguments):
        return game.run("host", "--port", "0", *arguments, code=1).stderr

    assert "wrong_host_key" in refusal("--host-key", game.folder / "keys/alder.key")
    assert "no_host_key" in refusal()
    assert "not an IP address" in refusal("--host-key", game.host_file, "--bind", "my machine")
    with listening(0) as taken:
        assert taken.getsockname()[0] == "127.0.0.1"
        assert "port_taken" in refusal("--host-key", game.host_file, "--port", taken.getsockname()[1])
    with game.hosted():
        assert "already running" in refusal("--host-key", game.host_file)


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_a_released_campaign_is_sent_to_upgrade(tmp_path, lang):
    root = shutil.copytree(Path(__file__).parents[1] / "frozen/1.0.0/borders", tmp_path / "old")
    options = ("--host-key", root / "test-keys/host.txt", "--port", "0", "--lang", lang)
    assert "sss upgrade" in sss("host", "-C", root, *options, code=1).stderr


def test_ci_leaves_the_step_to_the_host(game, monkeypatch):
    number = game.latest["number"]
    change_settings(game.root, title="War", forge="{kind: none}", routes="{host: 'https://war.invalid'}")
    monkeypatch.setattr(Context, "now", lambda context: game.deadline + SECOND)
    ci = {"GITHUB_WORKSPACE": str(game.root), "GITHUB_REPOSITORY": "host/war"}
    game.as_host("resolve", env=ci)
    assert game.latest["number"] == number
    game.as_host("resolve", "--force", env=ci)
    assert game.latest["number"] == number + 1
