"""A scenario must be able to fail. The one in docs/scenarios.md is the starting point."""

import re
from pathlib import Path

import pytest

from tests.support import sss

GUIDE = (Path(__file__).parents[2] / "docs/scenarios.md").read_text(encoding="utf-8")
SCENARIO = re.search(r"```yaml\n(.*?)```", GUIDE, re.DOTALL)[1]


def run(tmp_path, scenario, code):
    (tmp_path / "test.yaml").write_text(scenario, encoding="utf-8")
    return sss("scenario", tmp_path / "test.yaml", code=code).output


def test_the_guides_example_passes(tmp_path):
    assert "2 passed, 0 failed" in run(tmp_path, SCENARIO, 0)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("lands.1.food: 4", "lands.1.food: 5", "state.lands.1.food: expected 5, found 4"),
        ("gather: [3]", "gather: [1]", "state.lands.1.food"),
        ("gather: [3]", "gather: [3, 3]", "1 scripted die for gather was not rolled"),
        ("gather: [3]", "gather: [7]", "does not fit a die of 6"),
        ("[done]", "[lapsed]", "fates.anna"),
        ("gather_food: 4", "gather_fod: 4", "unknown_order"),
        ("expect:", "expekt:", 'no setting "expekt"'),
        ("given:", "given:\n  weather: bad", "cannot be set up"),
        ("  fates:", "  events: [{kind: speech}]\n  fates:", "events: expected"),
        ("  fates:", "  no_events: [{kind: typo}]\n  fates:", "there is no event typo"),
    ],
)
def test_a_wrong_one_fails_and_says_why(tmp_path, old, new, message):
    assert old in SCENARIO
    assert message in run(tmp_path, SCENARIO.replace(old, new), 1)
