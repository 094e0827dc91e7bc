"""The campaigns that are measured: ten bots play sss-2.1 through sealed orders."""

import shutil
from datetime import UTC, datetime
from pathlib import Path

from sss_pages.host.demo import Demo
from sss_pages.kernel.nodes import dump
from sss_pages.store.campaign import MAP, RULES
from sss_pages.store.files import read_versioned

SHORT, LONG = 40, 400
# A campaign lasts 400 rounds only if nobody can win it and houses do not die out.
_ENDLESS = {"round_limit": 1000, "family": {"child_from": 4}}


def campaign(folder: Path, rounds: int) -> Path:
    """The folder of a demo with that many rounds played and the next one's orders sent. It is made once."""
    target = folder / f"round-{rounds}"
    if not target.exists():
        _play(folder)
    return target


def _play(folder: Path) -> None:
    work = folder / "playing"
    for stale in (work, folder / f"round-{SHORT}"):
        shutil.rmtree(stale, ignore_errors=True)
    demo = Demo.enrolled(work, "sss-2.1", 10, "benchmark", "en", lambda: datetime.now(UTC))
    root = demo.campaign.root
    (root / MAP).write_text(dump({**read_versioned(root / MAP).plain(), "crown": []}), encoding="utf-8")
    (root / RULES).write_text(dump(_ENDLESS), encoding="utf-8")
    demo.start()
    for rounds in (SHORT, LONG):
        demo.play(rounds, lambda done, total: print(f"\rPlaying round {done} of {LONG}", end="", flush=True))
        if demo.campaign.started()["next"] is None:
            raise SystemExit(f"\nThe campaign ended before round {rounds}; choose another seed.")
        demo.send_orders(demo.campaign.ruleset())
        shutil.copytree(work, folder / f"round-{rounds}")
    shutil.rmtree(work)
    print()
