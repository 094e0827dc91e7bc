"""Times whole processes."""

import os
import subprocess
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from time import perf_counter


@dataclass(frozen=True)
class Job:
    command: Sequence[str | Path]
    # Runs before each timing, untimed.
    prepare: Callable[[], object] = lambda: None


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float


def sss(*arguments: str | Path) -> list[str | Path]:
    return [sys.executable, "-m", "sss_pages", *arguments]


def side_by_side(jobs: Sequence[Job], times: int) -> list[Cost]:
    """Each job's median time and peak memory. They take turns, so that a busy moment costs all alike."""
    runs = [[_run(job) for job in jobs] for _ in range(times)]
    return [
        Cost(median(cost.seconds for cost in costs), max(cost.megabytes for cost in costs))
        for costs in zip(*runs, strict=True)
    ]


def _run(job: Job) -> Cost:
    job.prepare()
    began = perf_counter()
    process = subprocess.Popen(job.command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = perf_counter() - began
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise SystemExit(f"Failed: {job.command}")
    return Cost(seconds, usage.ru_maxrss / (1 << 20 if sys.platform == "darwin" else 1 << 10))
