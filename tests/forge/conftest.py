import subprocess

import pytest

from sss_pages.forge import api
from tests.forge.github import fake_github


@pytest.fixture(autouse=True)
def pauses(monkeypatch):
    """The waits that a run asked for, without taking them."""
    asked = []
    monkeypatch.setattr(api, "pause", asked.append)
    return asked


@pytest.fixture
def github(tmp_path):
    bare = tmp_path / "forge.git"
    subprocess.run(["git", "init", "-q", "--bare", "--template=", "-b", "main", bare], check=True)
    with fake_github(bare) as github:
        github.git("config", "uploadpack.allowFilter", "true")
        yield github
