"""What all tests share."""

import os
import shutil

import pytest


def require(program):
    """The program's path. Without it a test is skipped, except in CI, where it fails."""
    path = shutil.which(program)
    if path is None:
        if os.environ.get("CI"):
            pytest.fail(f"{program} is not installed, and CI must not skip")
        pytest.skip(f"{program} is not installed")
    return path
