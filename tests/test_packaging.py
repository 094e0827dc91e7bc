"""The engine works once installed, away from the checkout, and can pass itself on to a campaign."""

import os
import re
import subprocess
import sys
import zipfile
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


def installed(project, folder):
    """Builds the project's wheel and unpacks it; gives a function that runs `sss` from there."""
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder], cwd=project, check=True
    )
    (wheel,) = folder.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(folder / "packages")

    def run(*arguments):
        environment = {**os.environ, "PYTHONPATH": str(folder / "packages")}
        return subprocess.run(
            [sys.executable, *arguments], cwd=folder, env=environment, check=True, capture_output=True
        ).stdout

    assert str(folder).encode() in run("-c", "import sss_pages; print(sss_pages.__file__)")
    return run


def files(folder):
    return {
        path.relative_to(folder)
        for path in folder.rglob("*")
        if path.is_file() and "__pycache__" not in path.parts
    }


def test_a_wheel_plays_a_demo_and_so_does_the_copy_that_it_leaves_in_the_campaign(tmp_path):
    project = ROOT
    for name in ("first", "second"):
        run = installed(project, tmp_path / name)
        run("-m", "sss_pages", "demo", "demo", "--players", "2", "--rounds", "1", "--no-serve")
        campaign = tmp_path / name / "demo/campaign-repo"
        assert (campaign / "site/ru/round-1.html").exists() and (campaign / "site/desk/index.html").exists()
        needed = re.findall(r'"([\w.-]+\.bin)"', (campaign / "site/engine/engine.json").read_text())
        assert needed and all((campaign / "site/engine" / file).exists() for file in needed)
        assert (campaign / "site/practice/index.html").exists()
        project = campaign / "engine"
    assert files(tmp_path / "first/packages") == files(tmp_path / "second/packages")


def pinned(name):
    return set(re.findall(r"^(.+)==", (ROOT / name).read_text(), re.MULTILINE))


@pytest.mark.parametrize(
    ("package", "requirements"), [("sss_pages", "requirements.txt"), ("benchmarks", "requirements-bench.txt")]
)
def test_nothing_but_the_tests_needs_their_libraries(package, requirements):
    of_the_tests = pinned("requirements-dev.txt") - pinned(requirements)
    modules = [
        module
        for module, names in packages_distributions().items()
        if {name.lower().replace("_", "-") for name in names} <= of_the_tests
    ]
    assert "pytest" in modules
    without_them = f"""
import importlib, pkgutil, sys
sys.modules.update(dict.fromkeys({modules}))
for found in pkgutil.walk_packages(["{package}"], "{package}."):
    if not found.name.endswith("__main__"):
        importlib.import_module(found.name)
"""
    subprocess.run([sys.executable, "-c", without_them], cwd=ROOT, check=True)
