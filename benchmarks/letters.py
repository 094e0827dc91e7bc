"""A campaign with 2,000 letters between rounds, beside the same campaign with none."""

import random
import shutil
import threading
from collections.abc import Iterator
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta
from pathlib import Path
from statistics import median
from subprocess import check_output
from time import perf_counter

from playwright.sync_api import Browser, Page, sync_playwright

from sss_pages.pages.build import build_site
from sss_pages.pages.server import make_server
from sss_pages.record.entries import timestamp
from sss_pages.sealing.keys import Key
from sss_pages.sealing.letter import Writing, seal_writing
from sss_pages.store.campaign import Campaign
from sss_pages.store.files import read_key
from sss_pages.store.post import Posted, post_path

from .processes import Job, Row, side_by_side, sss

LETTERS = 2000
_TIMES = 7


def _add_letters(campaign: Campaign, keys: dict[str, Key]) -> None:
    """Evenly over the rounds, twenty a day, each to one, two or three players."""
    rng, entries = random.Random(1), list(campaign.entries())
    ages = {player: key.age for player, key in keys.items()}
    began = datetime.now(UTC) - timedelta(days=LETTERS / 20)
    files: dict[str, bytes | None] = {}
    for number in range(LETTERS):
        entry, sent = entries[number * len(entries) // LETTERS], began + timedelta(days=number / 20)
        sender, *to = rng.sample(sorted(keys), rng.choice([2, 2, 2, 3, 4]))
        writing = Writing(tuple(to), f"Письмо {number}. " + "Предлагаю союз против севера. " * 8)
        address = (entry["campaign"], sender, int(sent.timestamp() * 1000), entry["number"])
        parcel = seal_writing(writing, keys[sender], *address, ages)
        posted = Posted(parcel, timestamp(sent), entry["number"], (entry["next"] or entry)["round"])
        files[post_path(parcel, sent)] = posted.content()
    campaign.git.commit(files, "Add letters")


def _resolving(root: Path, host_key: Path, remote: Path | None) -> Job:
    def git(folder: Path, *arguments: str | Path) -> str:
        return check_output(["git", "-C", folder, *arguments]).strip().decode()

    head = git(root, "rev-parse", "HEAD")
    if remote:
        git(root, "clone", "--quiet", "--bare", ".", remote)
        git(root, "remote", "add", "origin", remote)

    def take_back() -> None:
        git(root, "reset", "--quiet", "--hard", head)
        if remote:
            git(remote, "update-ref", "HEAD", head)

    return Job(sss("resolve", "--force", "-C", root, "--host-key", host_key), take_back)


def _open_desk(page: Page, address: str, key: Key) -> float:
    began = perf_counter()
    page.goto(f"{address}desk/index.html?lang=ru")
    page.fill("#key", key.secret)
    page.press("#key", "Enter")
    page.wait_for_selector(".desk-stocks")
    page.click("#tab-orders")
    page.wait_for_selector("#view")
    return perf_counter() - began


def _open_letters(page: Page) -> float:
    """Until every letter has been tried."""
    began = perf_counter()
    page.click("#tab-letters")
    page.wait_for_selector(".desk-conversation")
    page.get_by_text("Ищем ваши письма").wait_for(state="detached")
    return perf_counter() - began


def _new_device(browser: Browser) -> Page:
    page = browser.new_context(viewport={"width": 360, "height": 740}, service_workers="block").new_page()
    page.set_default_timeout(300_000)
    # The engine is the same for both, and would only hide a difference.
    page.route("**/engine/engine.json", lambda route: None)
    return page


def _desk(sites: list[Path], key: Key) -> Iterator[Row]:
    with ExitStack() as stack:
        addresses = []
        for site in sites:
            server = stack.enter_context(make_server(site, 0))
            threading.Thread(target=server.serve_forever, daemon=True).start()
            stack.callback(server.shutdown)
            addresses.append(f"http://127.0.0.1:{server.server_port}/")
        playwright = stack.enter_context(sync_playwright())
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))

        def first_visit(address: str) -> float:
            page = _new_device(browser)
            seconds = _open_desk(page, address, key)
            page.context.close()
            return seconds

        new = [[first_visit(address) for address in addresses] for _ in range(_TIMES + 1)][1:]
        page = _new_device(browser)
        _open_desk(page, addresses[0], key)
        search = _open_letters(page)
        later = [[_open_desk(page, address, key) for address in addresses] for _ in range(_TIMES + 1)][1:]
        _open_desk(page, addresses[0], key)
        recall = _open_letters(page)
    for title, runs in (("on a new device", new), ("on a later visit", later)):
        many, none = map(median, zip(*runs, strict=True))
        yield f"The same, opening the desk {title}", f"{many:.2f} s", f"{none:.2f} s", many / none, 1.5
    title = "Listing one's conversations on a later visit, beside trying every letter on a new device"
    yield title, f"{recall:.1f} s", f"{search:.1f} s", recall / search, None


def measure(demo: Path, scratch: Path) -> Iterator[Row]:
    roots = [shutil.copytree(demo / "campaign-repo", scratch / name) for name in ("letters", "no-letters")]
    latest = Campaign(roots[0]).started()
    keys = {player: read_key(demo / f"keys/{player}.key") for player in latest["seats"]}
    _add_letters(Campaign(roots[0]), keys)
    sites = [build_site(Campaign(root), root.with_suffix(".site")) for root in roots]
    for title, is_remote in (
        (f"With {LETTERS:,} letters beside none, sss resolve (CPU time)", False),
        ("The same through a remote, as in CI", True),
    ):
        remotes = [root.with_suffix(".git") if is_remote else None for root in roots]
        jobs = [_resolving(root, demo / "keys/host.key", at) for root, at in zip(roots, remotes, strict=True)]
        many, none = (cost.cpu_seconds for cost in side_by_side(jobs, _TIMES))
        for job in jobs:
            job.prepare()
        yield title, f"{many:.2f} s", f"{none:.2f} s", many / none, 1.5
    assert latest["next"]
    yield from _desk(sites, keys[next(iter(latest["next"]["awaiting"]))])
