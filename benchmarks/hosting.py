"""What a game master's machine does: resolving a round, and answering a parcel."""

import compileall
import json
import os
import shutil
import socket
import sys
import threading
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from statistics import median
from subprocess import check_output
from unittest import SkipTest
from unittest.mock import Mock

import httpx

from sss_pages.cli.host import build
from sss_pages.client.player import Player
from sss_pages.host.live.running import LiveHost
from sss_pages.sealing.line import line_of
from sss_pages.store.campaign import Campaign
from sss_pages.store.files import read_key
from tests.releases import unpack_release

from .campaigns import PLAYERS
from .processes import Job, Row, side_by_side, sss

_RELEASE = "1.0.0"
# No house has fallen yet.
_ROUND_BESIDE_RELEASE = 5
# Its `sss demo` would also build the site, with a library that this engine no longer installs.
_RELEASE_PLAYS = f"""
import datetime, pathlib, sys
from sss_pages.host.demo import Demo
now = lambda: datetime.datetime.now(datetime.UTC)
demo = Demo.enrolled(pathlib.Path(sys.argv[1]), "sss-2.1", {PLAYERS}, "benchmark", "en", now)
demo.start()
demo.play({_ROUND_BESIDE_RELEASE})
"""
_PARCELS = 7
_SECONDS_BETWEEN_LOOKS = 0.05


def resolve_job(demo: Path, copy: Path, prefix: Sequence[str | Path] = ()) -> Job:
    """Resolves the open round in a copy of the demo's campaign, again and again."""
    shutil.copytree(demo / "campaign-repo", copy)
    git = ["git", "-C", str(copy)]
    head = check_output([*git, "rev-parse", "HEAD"]).strip().decode()
    command = [*prefix, *sss("resolve", "--force", "-C", copy, "--host-key", demo / "keys/host.key")]
    return Job(command, partial(check_output, [*git, "reset", "--quiet", "--hard", head]))


def check_job(demo: Path, scratch: Path) -> tuple[Job, str]:
    """`sss check` of the orders that a bot has sent, and whose they are."""
    slot = max((demo / "campaign-repo/orders").glob("round-*"))
    player = min(slot.iterdir()).name.rpartition("-")[0]
    where = ("-C", demo / "campaign-repo", "--key", demo / f"keys/{player}.key")
    (scratch / "orders.yaml").write_bytes(check_output(sss("draft", "--again", *where)))
    return Job(sss("check", scratch / "orders.yaml", *where)), player


def beside_release(scratch: Path) -> Iterator[Row]:
    """The release plays the campaign and seals the orders. This engine gets it after `sss upgrade`."""
    engine, released, upgraded = (scratch / name for name in ("release", "released", "upgraded"))
    try:
        unpack_release(_RELEASE, engine)
    except SkipTest as lack:
        raise SystemExit(f"Cannot measure `resolve`: {lack}. Run `git fetch --unshallow`.") from None
    compileall.compile_dir(engine, quiet=1)
    as_release = ["env", "PYTHONSAFEPATH=1", f"PYTHONPATH={engine}"]
    check_output([*as_release, sys.executable, "-c", _RELEASE_PLAYS, released])
    campaign = Campaign(released / "campaign-repo")
    campaign.git.run("reset", "--quiet", "--hard", "HEAD~")
    assert len(campaign.status(datetime.now(UTC)).sent) == PLAYERS
    shutil.copytree(released, upgraded)
    check_output(
        sss("upgrade", "--yes", "-C", upgraded / "campaign-repo", "--host-key", upgraded / "keys/host.key")
    )
    jobs = [resolve_job(upgraded, scratch / "ours"), resolve_job(released, scratch / "theirs", as_release)]
    mine, theirs = (cost.cpu_seconds for cost in side_by_side(jobs, 7))
    title = f"sss resolve for ten players, beside release {_RELEASE} (CPU)"
    yield title, f"{mine:.2f} s", f"{theirs:.2f} s", mine / theirs, 0.6


def send_to_receipt(demo: Path, scratch: Path) -> Iterator[Row]:
    """From posting a bot's orders until their receipt has been fetched from the site, as the desk does it."""
    check, name = check_job(demo, scratch)
    campaign = Campaign(shutil.copytree(demo / "campaign-repo", scratch / "live"))
    player = Player.with_key(campaign, read_key(demo / f"keys/{name}.key"))
    slot = player.slot()
    orders = player.briefed.check((scratch / "orders.yaml").read_text("utf-8"), slot).read
    # The host's clock stands still, so that a kept campaign's deadline does not pass.
    step = campaign.started()["next"]
    assert step
    now, runs = datetime.fromisoformat(step["opened"]), []
    # The bots' orders are all final, so the host would play the round at once.
    path, envelope = player.seal(orders, slot, now, final=False)
    campaign.git.commit({path: envelope.text().encode()}, "Keep the round open")
    with _hosted(campaign, demo / "keys/host.key", now) as client:
        _receipt_of(client, name, envelope.serial)
        for _ in range(_PARCELS):
            [checked] = side_by_side([check], 1)
            _, envelope = player.seal(orders, slot, now, final=False, for_line=True)
            began, worked = time.perf_counter(), _hosts_cpu_seconds()
            answer = client.post("parcels", content=line_of(envelope))
            assert answer.is_success, answer.text
            client.get(f"desk/{_receipt_of(client, name, envelope.serial)}").raise_for_status()
            waited, worked = time.perf_counter() - began, _hosts_cpu_seconds() - worked
            runs.append((waited, checked.seconds, worked, checked.cpu_seconds))
    waited, peer_waited, worked, peer_worked = map(median, zip(*runs, strict=True))
    for title, mine, theirs in (
        ("The live host, from Send to the receipt, beside sss check", waited, peer_waited),
        ("The same in CPU time", worked, peer_worked),
    ):
        yield title, f"{mine:.2f} s", f"{theirs:.2f} s", mine / theirs, 2.0


@contextmanager
def _hosted(campaign: Campaign, key: Path, now: datetime) -> Iterator[httpx.Client]:
    ready, stop, log = threading.Event(), threading.Event(), Mock()
    host = LiveHost(Campaign(campaign.root), partial(read_key, key), build, lambda: now, log)
    with socket.create_server(("127.0.0.1", 0)) as listener, ThreadPoolExecutor(1) as thread:
        address = f"http://127.0.0.1:{listener.getsockname()[1]}/"
        running = thread.submit(host.run, listener, ready.set, stop)
        running.add_done_callback(lambda _: ready.set())
        try:
            ready.wait()
            with httpx.Client(base_url=address, timeout=60, trust_env=False) as client:
                yield client
        finally:
            stop.set()
            running.result()


def _receipt_of(client: httpx.Client, player: str, serial: int) -> str:
    give_up = time.monotonic() + 300
    while time.monotonic() < give_up:
        for held in json.loads(client.get("desk/campaign.json").content)["envelopes"]:
            if (held["player"], held["serial"]) == (player, serial) and held["receipt"]:
                return str(held["receipt"])
        time.sleep(_SECONDS_BETWEEN_LOOKS)
    raise SystemExit("The live host wrote no receipt.")


def _hosts_cpu_seconds() -> float:
    """This process's and its children's, without the thread that plays the desk."""
    times = os.times()
    return time.process_time() - time.thread_time() + times.children_user + times.children_system
