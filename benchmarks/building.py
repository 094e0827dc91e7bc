"""Building the site: from nothing, and again."""

import gzip
import shutil
import sys
import time
from collections.abc import Iterator
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from statistics import median

from sss_pages.cli.host import build
from sss_pages.client.demo import Demo
from sss_pages.host.live.site import LiveSite
from sss_pages.store.campaign import Campaign
from sss_pages.store.files import read_key

from . import sites
from .processes import Job, Row, side_by_side, sss

_ROUNDS = 7


def build_job(demo: Path, out: Path) -> Job:
    return Job(
        sss("build", "-C", demo / "campaign-repo", "--out", out),
        partial(shutil.rmtree, out, ignore_errors=True),
    )


def from_nothing(demo: Path, scratch: Path) -> Iterator[Row]:
    ours = build_job(demo, scratch / "site")
    side_by_side([ours], 1)
    texts = sites.page_texts(scratch / "site")
    mkdocs = [sys.executable, "-m", "mkdocs", "build", "--quiet", "-f"]
    short = sites.write_mkdocs(scratch / "short", texts, sites.SHORT_MENU)
    peers = {
        "MkDocs": (Job([*mkdocs, sites.write_mkdocs(scratch / "mkdocs", texts)]), None),
        "MkDocs with a one-item menu": (Job([*mkdocs, short]), 0.5),
    }
    if shutil.which("hugo"):
        peers["Hugo"] = (Job(["hugo", "--quiet", "-s", sites.write_hugo(scratch / "hugo", texts)]), None)
    mine, *others = (
        cost.seconds / len(texts) * 1e3
        for cost in side_by_side([ours, *(job for job, _ in peers.values())], 11)
    )
    for (name, (_, limit)), theirs in zip(peers.items(), others, strict=True):
        yield (
            f"Build per page ({len(texts)} pages), beside {name}",
            f"{mine:.1f} ms",
            f"{theirs:.1f} ms",
            mine / theirs,
            limit,
        )
    page = max(len(gzip.compress(path.read_bytes())) for path in (scratch / "site").glob("*/round-*.html"))
    shared = sum(
        len(gzip.compress(path.read_bytes()))
        for path in (scratch / "site/assets").rglob("*")
        if path.suffix in (".css", ".js", ".svg") and "search" not in path.name
    )
    yield (
        "Heaviest chronicle page with its assets, gzipped",
        f"{(page + shared) / 1e3:.0f} KB",
        "150 KB",
        (page + shared) / 150e3,
        1.0,
    )


def after_a_parcel(demo: Path, scratch: Path) -> Iterator[Row]:
    """Whole `sss build` processes. Before each rebuild, an envelope arrives or is taken away again."""
    root = shutil.copytree(demo / "campaign-repo", scratch / "parcel/campaign-repo")
    envelope = min(max((root / "orders").glob("round-*")).iterdir())
    sealed = envelope.read_bytes()

    def deliver() -> object:
        return envelope.unlink() if envelope.exists() else envelope.write_bytes(sealed)

    again = Job(sss("build", "-C", root, "--out", scratch / "parcel/again"), deliver)
    side_by_side([again], 1)
    jobs = [again, build_job(root.parent, scratch / "parcel/fresh")]
    mine, whole = (cost.seconds for cost in side_by_side(jobs, 7))
    title = "A rebuild after one parcel, beside a build from nothing"
    yield title, f"{mine:.2f} s", f"{whole:.2f} s", mine / whole, 0.4


def after_a_round(demo: Path, scratch: Path) -> Iterator[Row]:
    """The bots play on, and the live host's site follows. Hugo builds the pages that each round leaves."""
    if not shutil.which("hugo"):
        return
    root = shutil.copytree(demo / "campaign-repo", scratch / "round/campaign-repo")
    keys = {file.stem: read_key(file) for file in sorted((demo / "keys").glob("*.key"))}
    host = keys.pop("host")
    game = Demo(Campaign(root), host, keys, "benchmark", partial(datetime.now, UTC))
    site, runs = LiveSite(scratch / "round/site", build, {}), []
    site.rebuild(Campaign(root), datetime.now(UTC))
    for index in range(_ROUNDS):
        step = game.campaign.started()["next"]
        if not step:
            break
        game.play(step["round"])
        began = time.perf_counter()
        site.rebuild(Campaign(root), datetime.now(UTC))
        seconds = time.perf_counter() - began
        texts = sites.page_texts(Path(site.files["index.html"]).parent)
        peer = sites.write_hugo(scratch / f"round/hugo-{index}", texts)
        [cost] = side_by_side([Job(["hugo", "--quiet", "-s", peer])], 1)
        runs.append((seconds, cost.seconds))
    mine, theirs = map(median, zip(*runs, strict=True))
    title = "A rebuild after one more round, in the live host, beside Hugo's whole build"
    yield title, f"{mine:.2f} s", f"{theirs:.2f} s", mine / theirs, 1.0
