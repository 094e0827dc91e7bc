"""A seat that is added to a running game."""

import pytest

from sss_pages.kernel.problems import Refused
from sss_pages.record.commands import Join, JoinBot, Reopen
from tests.acts.table import Table, keys


def joining(name, **more):
    return Join(player=name.lower(), newcomer=name, login="", keys=keys(name), **more)


@pytest.mark.parametrize("edition", ["sss-1.2", "sss-2.1"])
def test_a_latecomer_creates_a_lord_while_the_others_play_their_round(edition):
    table = Table(edition).play(3)
    free = table.game.ruleset.master_powers().free_places(table.state)
    table.do(joining("Vera"))
    joined = table.do(
        JoinBot(player="horde", newcomer="Horde", temper="raider", keys=keys("horde"), land=free[0])
    )
    awaiting = joined.entry["next"]["awaiting"]
    assert awaiting == {
        "anna": "round-003",
        "boris": "round-003",
        "vera": "creation-003",
        "horde": "creation-003",
    }
    before = table.state
    table.play(vera=f"orders: [found_house: {{name: Olaf, lands: ['{free[1]}'], skill: seer}}]")
    state = table.state
    lord = state.people[state.houses["vera"].lord]
    assert (lord.name["en"], lord.skills, lord.crowned) == ("Olaf", {"seer": 1}, 3)
    assert (state.lands[free[0]].owner, state.lands[free[1]].owner) == ("horde", "vera")
    assert (state.round, state.initiative[2:]) == (4, ["vera", "horde"])
    events = [*table.last.entry["events"], *table.last.hidden["events"]]
    assert not list(table.game.ruleset.faults(before, state, events))
    assert table.last.reports["vera"]["pages"]["en"]["fates"][0]["status"] == "done"
    table.play(2)


def test_a_latecomer_may_come_while_lords_are_created_and_keeps_the_granted_land():
    table = Table("sss-2.1")
    table.do(joining("Vera", land="3"))
    table.play(anna="orders: [found_house: {lands: ['3']}]")
    assert table.state.lands["3"].owner == "vera" and table.state.houses["anna"].seat


def test_what_cannot_be_joined():
    table = Table("sss-1.2").play()
    for command, code in (
        (joining("ANNA"), "seat_taken"),
        (joining("Vera", land=table.state.houses["anna"].seat), "unknown_thing"),
        (Join(player="vera", newcomer="Vera", login="", keys=keys("boris")), "key_not_new"),
    ):
        with pytest.raises(Refused, match=code):
            table.do(command)
    for number in range(len(table.state.lands) - 2):
        table.do(joining(f"Late{number}"))
    with pytest.raises(Refused, match="no_free_land"):
        table.do(joining("Vera"))
    with pytest.raises(Refused, match="reopen_would_undo"):
        table.do(Reopen())
    assert all(land.owner for land in table.play().state.lands.values())
    with pytest.raises(Refused, match="no_latecomers"):
        Table("warfront").do(joining("Vera"))
