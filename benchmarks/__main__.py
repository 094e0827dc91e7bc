"""python3 run.py bench [--keep DIR] [--only NAME...] [--rounds N]"""

import argparse
import compileall
import gc
import os
import platform
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from sss_pages.cli.main import GC_THRESHOLD
from sss_pages.store.bundled import PACKAGE

from . import building, hosting, readers
from .campaigns import LONG, SHORT, campaign, lasting
from .processes import Job, Row, side_by_side


def _engine(folder: Path, scratch: Path) -> Iterator[Row]:
    yield from _beside_diplomacy()
    usual = gc.get_threshold()
    gc.set_threshold(GC_THRESHOLD)
    rows = list(_beside_diplomacy())
    gc.set_threshold(*usual)
    for title, mine, theirs, ratio, _ in rows:
        yield f"{title} (both collecting garbage as rarely as sss does)", mine, theirs, ratio, None


def _beside_diplomacy() -> Iterator[Row]:
    from . import engine  # Only this part needs the peer installed.

    runs = [(engine.ours(seed), engine.peer(seed)) for seed in range(11)][1:]  # The first warms both up.
    (ours, our_menus, our_orders), (peer, peer_menus, peer_orders) = (
        map(sum, zip(*side, strict=True)) for side in zip(*runs, strict=True)
    )
    for title, mine, theirs, limit in (
        ("Engine per order, beside diplomacy", ours, peer, 0.7),
        ("The same, both also listing legal orders", ours + our_menus, peer + peer_menus, 2.0),
    ):
        mine, theirs = mine / our_orders * 1e6, theirs / peer_orders * 1e6
        yield title, f"{mine:.0f} µs", f"{theirs:.0f} µs", mine / theirs, limit


def _site(folder: Path, scratch: Path) -> Iterator[Row]:
    yield from building.from_nothing(campaign(folder, SHORT), scratch)


def _rebuild(folder: Path, scratch: Path) -> Iterator[Row]:
    yield from building.after_a_parcel(campaign(folder, SHORT), scratch)
    yield from building.after_a_round(campaign(folder, SHORT), scratch)


def _check(folder: Path, scratch: Path) -> Iterator[Row]:
    check, _ = hosting.check_job(campaign(folder, SHORT), scratch)
    bare = Job([sys.executable, "-c", "import yaml, pydantic, pyrage, cryptography"])
    mine, theirs = (cost.seconds * 1e3 for cost in side_by_side([check, bare], 21))
    yield (
        "sss check, beside importing its libraries",
        f"{mine:.0f} ms",
        f"{theirs:.0f} ms",
        mine / theirs,
        2.0,
    )


def _resolve(folder: Path, scratch: Path) -> Iterator[Row]:
    yield from hosting.beside_release(scratch)


def _live(folder: Path, scratch: Path) -> Iterator[Row]:
    yield from hosting.send_to_receipt(campaign(folder, SHORT), scratch)


def _growth(folder: Path, scratch: Path, rounds: int = LONG) -> Iterator[Row]:
    demos = lasting(folder, rounds, rounds // 10)
    resolves = [hosting.resolve_job(demo, scratch / f"resolve-{demo.name}") for demo in demos]
    builds = [building.build_job(demo, scratch / f"site-{demo.name}") for demo in demos]
    for work, jobs, times, limit in (("resolve", resolves, 7, 1.1), ("build", builds, 3, 10)):
        long, short = side_by_side(jobs, times)
        yield (
            f"sss {work} after round {rounds}, beside round {rounds // 10} (CPU)",
            f"{long.cpu_seconds:.2f} s",
            f"{short.cpu_seconds:.2f} s",
            long.cpu_seconds / short.cpu_seconds,
            limit,
        )
    yield "That build's peak memory", f"{long.megabytes:.0f} MB", "500 MB", long.megabytes / 500, 1.0


def _files(folder: Path, scratch: Path) -> Iterator[Row]:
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
        "200 KB",
        size / 200e3,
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
    "rebuild": _rebuild,
    "check": _check,
    "resolve": _resolve,
    "live": _live,
    "files": _files,
    "growth": _growth,
    "readers": _readers,
    "desk": _desk,
    "letters": _letters,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--keep", type=Path, metavar="DIR", help="keep the played campaigns here")
    parser.add_argument("--only", nargs="+", choices=MEASURES, default=list(MEASURES))
    parser.add_argument("--rounds", type=int, default=LONG, help="how long `growth` plays")
    options = parser.parse_args()
    MEASURES["growth"] = partial(_growth, rounds=options.rounds)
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
