"""The public API, and the example package that uses it."""

import ast
import json
import os
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from sss_pages import api

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples" / "orchards"
PUBLIC = """
    Block Board Briefing BrokenRules Budget Cell Choice Dice Ending Event EventStyle Field Lang Link Log Mark
    Menu Name Names Order OrderKind Orders Person Place Playout PublicView Refused Ruleset Seat Sheet Standing
    Step Text choices load_ruleset paragraph plain_name play_campaign refusal ruleset_ids run_scenarios
    section table text
    Known Line Storyteller Thread
    BotOrders CASES Cost Gauge Gender LANGUAGES Node Problem Stream Vocabulary all_fields
    Bond Dealing Signature TreatyText treaty_text
    Fact Fate Foresight Holding
    HexRows PlaceIn Places
    PositionFault Positions shapes
    Aim Alert Lesson News Outcome Piece Stock
    Asset MasterPowers
    ByRoll IdOf Named Roster Telling Wording house_names
    family_of latin_id person_cases place_cases romanised
    decline excerpt file_key fold node_of read_flag read_words
"""
SCENARIO = """
title: Five levies cost 250
rulesets: [word-and-sword]
orders: {anna: [train: {levy: 5}]}
expect: {state: {world.factions.anna.gold: GOLD}}
"""


def test_the_public_names_are_pinned():
    assert sorted(api.__all__) == sorted(PUBLIC.split())
    assert all(hasattr(api, name) for name in api.__all__)


def test_the_docs_list_every_public_name():
    documented = set(re.findall(r"`(\w+)[`(]", (ROOT / "docs" / "api.md").read_text(encoding="utf-8")))
    assert set(api.__all__) <= documented


def test_scenarios_say_what_went_wrong():
    assert api.run_scenarios(SCENARIO.replace("GOLD", "750")) == []
    (failure,) = api.run_scenarios(SCENARIO.replace("GOLD", "700"))
    assert "Five levies cost 250" in failure
    assert "750" in failure
    with pytest.raises(api.Refused):
        api.run_scenarios("# nothing")


def test_the_example_imports_only_the_api():
    imported = set()
    for node in ast.walk(ast.parse((EXAMPLE / "sss_orchards" / "__init__.py").read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom):
            imported |= {f"{node.module}.{alias.name}" for alias in node.names}
        elif isinstance(node, ast.Import):
            imported |= {alias.name for alias in node.names}
    ours = {".".join(name.split(".")[:2]) for name in imported if name.startswith("sss_pages")}
    assert ours == {"sss_pages.api"}


@pytest.fixture(scope="module")
def sss(tmp_path_factory):
    """Runs `sss` with the example's wheel unpacked on its path, which is all that installing it does."""
    folder = tmp_path_factory.mktemp("example")
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", str(folder)]
    subprocess.run(build, cwd=EXAMPLE, check=True, capture_output=True)
    with zipfile.ZipFile(next(folder.glob("*.whl"))) as wheel:
        wheel.extractall(folder / "installed")
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join([str(folder / "installed"), str(ROOT)])}

    def run(*arguments):
        command = [sys.executable, "-c", "from sss_pages.cli.main import main; main()", "--lang", "en"]
        done = subprocess.run(
            [*command, *map(str, arguments)],
            cwd=folder,
            env=environment,
            capture_output=True,
            encoding="utf-8",
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run


def test_the_installed_example_plays_a_demo_to_its_end(sss, tmp_path):
    sss("demo", tmp_path, "--ruleset", "orchards", "--players", "3", "--no-serve")
    campaign = tmp_path / "campaign-repo"
    last = json.loads(max(campaign.glob("campaign/record/*/public.json")).read_text(encoding="utf-8"))
    assert (last["ruleset"], last["ending"]["reason"], last["ending"]["round"]) == ("orchards", "winter", 6)
    assert "Winter has come" in (campaign / "site" / "en" / "round-6.html").read_text(encoding="utf-8")
    assert "Пришла зима" in (campaign / "site" / "ru" / "round-6.html").read_text(encoding="utf-8")


def test_the_installed_example_passes_its_own_checks(sss):
    assert "2 passed, 0 failed" in sss("scenario", EXAMPLE / "scenarios.yaml")
    summary = json.loads(sss("simulate", "--ruleset", "orchards", "--games", "10", "--check", "--json"))
    assert (summary["failures"], summary["never_succeeded"]) == ([], [])
