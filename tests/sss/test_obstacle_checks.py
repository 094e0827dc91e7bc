"""Each invariant of "What stops what" must object to a round that breaks it."""

import pytest

from sss_pages.kernel.registry import load_ruleset
from sss_pages.rulesets.sss.core.world import World
from sss_pages.rulesets.sss.model.war_state import Mission
from sss_pages.rulesets.sss.war.obstacle_checks import obstacle_faults

RULESET = load_ruleset("sss-1.2")
GIVEN = {
    "houses": {"anna": {"lands": [1]}, "boris": {"lands": [2, 3, 6, 7]}},
    "lands": {
        "2": {"units": {"infantry": 1}, "siege": {"by": "anna", "units": {"infantry": 1, "ship": 1}}},
        "3": {"units": {"cavalry": 1}},
        "6": {"units": {"knight": 1}},
    },
}


def faults(*events, change=lambda state: None, **given):
    before, after = (RULESET.position({**GIVEN, **given}) for _ in range(2))
    change(after)
    told = [{"kind": kind, "round": 2, "data": data} for kind, data in events]
    return list(obstacle_faults(World(RULESET.rules, before), World(RULESET.rules, after), told))


def gain(land, why):
    return "ledger", {"lines": [[land, why, {"food": 1}]]}


def trade(*path):
    return "traded", {"land": "1", "target": "7", "path": list(path)}


def move(kind, home):
    def change(state):
        next(unit for unit in state.houses["boris"].units if unit.kind == kind).home = home

    return change


def close(state):
    state.lands["7"].closed = True


def set_sail(state):
    state.war.marches["march:1"] = Mission("anna", "raid", "1", "7", "north", sea_left=1)


FROM_THE_ISLE = {"house": "boris", "origin": "7", "target": "2"}


@pytest.mark.parametrize(
    ("events", "options", "fault"),
    [
        ([gain("2", "why.raid")], {}, "food reached besieged land 2 by why.raid"),
        ([gain("2", "order.trade")], {}, "food reached besieged land 2 by order.trade"),
        ([], {"change": move("infantry", "3")}, "left besieged land 2"),
        ([], {"change": move("knight", "2")}, "entered besieged land 2"),
        ([("relief_failed", FROM_THE_ISLE)], {}, "past its blockade"),
        ([trade("1", "2", "7")], {}, "closed borders of land 2"),
        ([trade("1", "5", "7")], {}, "closed borders of land 5"),
        ([gain("7", "order.guild_trade")], {"change": close}, "closed land 7"),
        ([], {"change": move("cavalry", "6")}, "from land 3 to land 6 within a round"),
        ([], {"change": move("knight", "3")}, "from land 6 to land 3 within a round"),
        ([trade()], {"event": "storm"}, "a ship traded in a storm"),
        ([("route_opened", {})], {"event": "storm"}, "route_opened in a storm"),
        ([], {"event": "storm", "change": set_sail}, "went on in a storm"),
    ],
)
def test_a_breach_is_reported(events, options, fault):
    assert any(fault in found for found in faults(*events, **options))


def test_what_the_rules_allow_is_not():
    relief = [("blockade_run", FROM_THE_ISLE), ("relief_failed", FROM_THE_ISLE)]
    assert not faults(gain("2", "why.common_stock"), gain("7", "why.raid"), trade(), *relief)


def test_trade_may_pass_a_land_that_was_taken_and_left_masterless_in_one_round():
    assert faults(("annexation", {"house": "anna", "target": "5"}), trade("1", "5", "7")) == []
