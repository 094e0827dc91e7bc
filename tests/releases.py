"""The released engines, from this project's own history."""

import io
import os
import subprocess
import sys
import tarfile
from pathlib import Path
from unittest import SkipTest  # The benchmark uses this file, and has no pytest.

COMMITS = {"1.0.0": "36f3f93"}


def unpack_release(version, folder):
    """As `sss init` of that release copied it into a campaign's engine/."""
    parts = ["sss_pages", "templates", "pyproject.toml", "requirements.txt", "LICENSE", "README.md"]
    command = ["git", "-C", Path(__file__).parents[1], "archive", COMMITS[version], *parts]
    archive = subprocess.run(command, capture_output=True, check=False)
    if archive.returncode:
        raise SkipTest(f"this checkout's history does not reach sss-pages {version}")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as tar:
        tar.extractall(folder, filter="data")


def run_release(engine, *arguments):
    """That release's own `sss`; gives what it printed."""
    done = subprocess.run(
        [sys.executable, "-B", "-m", "sss_pages", *map(str, arguments)],
        cwd=engine,
        env=os.environ | {"PYTHONPATH": str(engine)},
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, done.stderr
    return done.stdout
