import json
from collections import Counter

import pytest

from tests.endurance import campaigns
from tests.endurance.__main__ import main

FIRST_RECORDED = (campaigns.RECORDED - 1) * len(campaigns.GAMES)


@pytest.mark.parametrize("seed", [*range(len(campaigns.GAMES)), FIRST_RECORDED + 1, FIRST_RECORDED + 4])
def test_a_few_rounds_with_a_busy_master_break_nothing(seed):
    seen = campaigns.play(seed, rounds=3, chance=0.7)
    assert seen.keys() & {"give", "take", "tell", "secret", "roll", "reopen", "event", "join-bot"}


def test_the_run_goes_on_from_its_tally_and_tries_failures_again(tmp_path, monkeypatch):
    file, played = tmp_path / "tally.json", []

    def play(seed):
        played.append(seed)
        if played == [0, 1]:
            raise KeyError("gold")
        return Counter(campaigns.must_occur(campaigns.plan(seed)[0]))

    monkeypatch.setattr(campaigns, "play", play)
    wrong = main([str(file), "--campaigns", "3"])
    assert "Seed 1 failed in sss-2.1: KeyError('gold')" in wrong and "Never came about in borders" in wrong
    assert main([str(file), "--campaigns", "6"]) == 0
    assert played == [0, 1, 2, 1, 3, 4, 5]
    assert json.loads(file.read_text())["games"]["sss-1.2"]["in_memory"] == 2
