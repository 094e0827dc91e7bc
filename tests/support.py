"""What all tests share."""

import os
import shutil
import subprocess

import pytest
from click.testing import CliRunner

from sss_pages.cli import main


def require(program):
    """The program's path. Without it a test is skipped, except in CI, where it fails."""
    path = shutil.which(program)
    if path is None:
        if os.environ.get("CI"):
            pytest.fail(f"{program} is not installed, and CI must not skip")
        pytest.skip(f"{program} is not installed")
    return path


def sss(*arguments, code=0, stdin=None, env=None):
    """Runs the command in this process, and gives its result. Any traceback fails the test."""
    result = CliRunner().invoke(
        main.sss, [str(item) for item in arguments], input=stdin, env=env, catch_exceptions=False
    )
    assert code in (None, result.exit_code), result.output
    return result


def git(folder, *arguments):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    done = subprocess.run(
        ["git", *identity, "-C", str(folder), *map(str, arguments)], capture_output=True, check=True
    )
    return done.stdout.decode(errors="replace")
