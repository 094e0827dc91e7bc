"""Random orders from lords who start with armies and fleets, so that the rules of war meet odd cases."""

from collections import Counter

import pytest

from sss_pages.kernel.nodes import parse_trusted
from sss_pages.kernel.playout import play_campaign
from sss_pages.kernel.registry import load_ruleset, ruleset_class

ARMY = {
    "infantry": 9,
    "cavalry": 2,
    "knight": 3,
    "fire_archer": 2,
    "pirate": 1,
    "ship": 3,
    "brotherhood_ship": 1,
}


def armed(ruleset_id):
    board = parse_trusted(ruleset_class(ruleset_id).map_file)
    for land in board["lands"].values():
        land["units"] = ARMY
        land["stock"] = {"food": 250, "raw": 60, "gold": 40, "peat": 4, "pine": 2}
    return load_ruleset(ruleset_id, board)


@pytest.mark.parametrize("ruleset_id", ["sss-1.2", "sss-2.1"])
def test_armed_lords_keep_the_invariants(ruleset_id):
    ruleset = armed(ruleset_id)
    events = Counter()
    for seed in range(2):
        events += play_campaign(ruleset, 8, seed, ["random", "raider"], rounds=8).events
    assert events["siege_began"] and events["battle_won"]
