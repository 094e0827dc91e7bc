"""python3 run.py bench [--keep DIR] [--only NAME...]"""

import argparse
import compileall
import gzip
import os
import platform
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from subprocess import check_output

from sss_pages.store.bundled import PACKAGE

from . import readers, sites
from .campaigns import LONG, SHORT, campaign
from .processes import Job, Row, side_by_side, sss


def _engine(folder: Path, scratch: Path) -> Iterator[Row]:
    from . import engine  # Only this part needs the peer installed.

    runs = [(engine.ours(seed), engine.peer(seed)) for seed in range(11)][1:]  # The first warms both up.
    (ours, our_menus, our_orders), (peer, peer_menus, peer_orders) = (
        map(sum, zip(*side, strict=True)) for side in zip(*runs, strict=True)
    )
    for title, mine, theirs, limit in (
        ("Engine per order, beside diplomacy", ours, peer, 1.0),
        ("The same, both also listing legal orders", ours + our_menus, peer + peer_menus, None),
    ):
        mine, theirs = mine / our_orders * 1e6, theirs / peer_orders * 1e6
        yield title, f"{mine:.0f} µs", f"{theirs:.0f} µs", mine / theirs, limit


def _build_job(demo: Path, out: Path) -> Job:
    return Job(
        sss("build", "-C", demo / "campaign-repo", "--out", out),
        partial(shutil.rmtree, out, ignore_errors=True),
    )


def _site(folder: Path, scratch: Path) -> Iterator[Row]:
    ours = _build_job(campaign(folder, SHORT), scratch / "site")
    side_by_side([ours], 1)
    texts = sites.page_texts(scratch / "site")
    mkdocs = [sys.executable, "-m", "mkdocs", "build", "--quiet", "-f"]
    short = sites.write_mkdocs(scratch / "short", texts, sites.SHORT_MENU)
    peers = {
        "MkDocs": (Job([*mkdocs, sites.write_mkdocs(scratch / "mkdocs", texts)]), 0.5),
        "MkDocs with a one-item menu": (Job([*mkdocs, short]), None),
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


def _check(folder: Path, scratch: Path) -> Iterator[Row]:
    demo = campaign(folder, SHORT)
    slot = max((demo / "campaign-repo/orders").glob("round-*"))
    player = min(slot.iterdir()).name.rpartition("-")[0]
    where = ("-C", demo / "campaign-repo", "--key", demo / f"keys/{player}.key")
    (scratch / "orders.yaml").write_bytes(check_output(sss("draft", "--again", *where)))
    bare = Job([sys.executable, "-c", "import yaml, pydantic, pyrage, cryptography"])
    mine, theirs = (
        cost.seconds * 1e3
        for cost in side_by_side([Job(sss("check", scratch / "orders.yaml", *where)), bare], 21)
    )
    yield (
        "sss check, beside importing its libraries",
        f"{mine:.0f} ms",
        f"{theirs:.0f} ms",
        mine / theirs,
        2.0,
    )


def _resolve(folder: Path, scratch: Path) -> Iterator[Row]:
    def job(rounds: int) -> Job:
        demo, copy = campaign(folder, rounds), scratch / f"resolve-{rounds}"
        shutil.copytree(demo / "campaign-repo", copy)
        git = ["git", "-C", str(copy)]
        head = check_output([*git, "rev-parse", "HEAD"]).strip().decode()
        command = sss("resolve", "--force", "-C", copy, "--host-key", demo / "keys/host.key")
        return Job(command, partial(check_output, [*git, "reset", "--quiet", "--hard", head]))

    late, early = (cost.seconds for cost in side_by_side([job(LONG), job(SHORT)], 7))
    yield (
        f"sss resolve after round {LONG}, beside round {SHORT}",
        f"{late:.2f} s",
        f"{early:.2f} s",
        late / early,
        1.5,
    )


def _growth(folder: Path, scratch: Path) -> Iterator[Row]:
    jobs = [_build_job(campaign(folder, rounds), scratch / f"site-{rounds}") for rounds in (LONG, SHORT)]
    long, short = side_by_side(jobs, 3)
    yield (
        f"sss build of {LONG} rounds, beside {SHORT}",
        f"{long.seconds:.1f} s",
        f"{short.seconds:.1f} s",
        long.seconds / short.seconds,
        12,
    )
    yield f"Its peak memory at {LONG} rounds", f"{long.megabytes:.0f} MB", "500 MB", long.megabytes / 500, 1.0
    root = campaign(folder, SHORT) / "campaign-repo"
    size = (
        sum(
            path.stat().st_size
            for name in ("campaign", "orders")
            for path in (root / name).rglob("*")
            if path.is_file()
        )
        / SHORT
    )
    yield (
        "Files added per round, before git compresses them",
        f"{size / 1e3:.0f} KB",
        "400 KB",
        size / 400e3,
        1.0,
    )


def _desk(folder: Path, scratch: Path) -> Iterator[Row]:
    from . import desk  # It needs Chromium, and Pyodide from `npm install`.

    yield from desk.measure(campaign(folder, SHORT), scratch)


def _letters(folder: Path, scratch: Path) -> Iterator[Row]:
    from . import letters  # It needs Chromium.

    yield from letters.measure(campaign(folder, SHORT), scratch)


def _readers(folder: Path, scratch: Path) -> Iterator[Row]:
    yield from readers.growth()
    yield from readers.worst_checks(scratch)


MEASURES: dict[str, Callable[[Path, Path], Iterator[Row]]] = {
    "engine": _engine,
    "site": _site,
    "check": _check,
    "resolve": _resolve,
    "growth": _growth,
    "readers": _readers,
    "desk": _desk,
    "letters": _letters,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--keep", type=Path, metavar="DIR", help="keep the played campaigns here")
    parser.add_argument("--only", nargs="+", choices=MEASURES, default=list(MEASURES))
    options = parser.parse_args()
    compileall.compile_dir(PACKAGE, quiet=1)  # As pip does for an installed package, the peers included.
    with tempfile.TemporaryDirectory() as scratch:
        folder = (options.keep or Path(scratch)).resolve()
        rows = [row for name in options.only for row in MEASURES[name](folder, Path(scratch))]
    print(platform.platform(), f"{os.cpu_count()} cores", f"Python {platform.python_version()}\n", sep=", ")
    print("| Work | sss-pages | Beside | Ratio | Target |\n|---|---|---|---|---|")
    for title, mine, theirs, ratio, limit in rows:
        verdict = "" if limit is None else f"at most {limit:g}" + ("" if ratio <= limit else ": MISSED")
        print(f"| {title} | {mine} | {theirs} | {ratio:.2f} | {verdict} |")
    sys.exit(any(limit is not None and ratio > limit for *_, ratio, limit in rows))


main()
