"""Building the site: from nothing, and again."""

import gzip
import shutil
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from . import sites
from .processes import Job, Row, side_by_side, sss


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
