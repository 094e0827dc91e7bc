"""Give, take, tell, roll and naming an event, in each game's words."""

import json

import pytest

from sss_pages.kernel.dice import Stream, commitment
from sss_pages.kernel.problems import Refused
from sss_pages.record.commands import Correct, Give, NameEvent, Replay, Roll, Take, Tell, TellSecret
from sss_pages.record.corrections import read_correction
from sss_pages.words.amounts import read_amounts
from tests.acts.table import Table


@pytest.fixture(scope="module")
def realm_record():
    return Table("sss-2.1").play().record


@pytest.fixture
def realm(realm_record):
    table = Table.__new__(Table)
    table.record, table.review = list(realm_record), None
    return table


def cause(table, command):
    with pytest.raises(Refused) as failure:
        table.do(command)
    return failure.value.problems[0]


@pytest.mark.parametrize(
    ("ruleset", "english", "russian", "held", "is_public"),
    [
        ("sss-1.2", "7319 gold", "7319 золотых", lambda state: state.houses["anna"].gold, False),
        ("sss-2.1", "gold: 7319", "7 319 золота", lambda state: state.houses["anna"].gold, False),
        ("word-and-sword", "7319 gold", "золото 7319", lambda state: state.world.factions["anna"].gold, True),
        ("warfront", "7319 points", "7319 очков", lambda state: state.commands["anna"].treasury, False),
        ("borders", "7319 points", "7319 очков", lambda state: state.players["anna"].points, True),
    ],
)
def test_every_game_gives_takes_and_tells(ruleset, english, russian, held, is_public):
    table = Table(ruleset).play()
    before = held(table.state)
    gift = table.do(Give(player="anna", what=english))
    assert held(table.state) == before + 7319
    assert [str(before), str(before + 7319)] in [row[1:] for row in table.shown()["rows"]]
    assert "7319" in table.happened("anna")[-1]
    for told in (gift.entry["amendment"], gift.entry["events"], table.shown(public_only=True)):
        assert ("7319" in json.dumps(told)) == is_public
    assert ("7319" in " ".join(table.happened("boris"))) == is_public
    table.do(Take(player="anna", what=russian))
    assert held(table.state) == before
    table.do(Tell(text="A comet"))
    assert table.happened("boris", "ru") == ["A comet"]
    secret = table.do(TellSecret(player="anna", text="The well is poisoned"))
    assert "The well is poisoned" in table.happened("anna")[-1]
    assert "poisoned" not in json.dumps([secret.entry, secret.reports["boris"]])
    assert "anna" not in json.dumps([secret.entry[part] for part in ("command", "amendment", "events")])
    table.play(2)


@pytest.mark.parametrize(
    "typed",
    [
        "5 gold, 2 infantry",
        "5 Gold and two infantry.",
        "gold 5; infantry x2",
        "{gold: 5, infantry: 2}",
        "5gold + 2 × infantry",
        "5 золота, 2 пехоты",
        "5 золота 2 пехоты",
        "- 5\u200b gold\r\n• 2 infantry",
        "«5 золотых и двух пехотинцев»",
        "золото — 5\nпехота — 2",
        "3 ЗОЛОТЫХ,\u00a02\u00a0пехотинца, 2 золота",
    ],
)
def test_amounts_are_read_as_people_type_them(realm, typed):
    things = [("good", "gold"), ("unit", "infantry"), ("unit", "mounted_infantry")]
    assert read_amounts(typed, things, realm.game.narrators()) == {things[0]: 5, things[1]: 2}


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        *((typed, "bad_amounts") for typed in ("", "0 gold", "-5 gold", "1,5 gold", "9" * 40 + " gold")),
        ("5 glod", "unknown_thing"),
        ("501 infantry", "too_many_units"),
    ],
)
def test_what_is_no_gift_is_refused(realm, typed, code):
    assert cause(realm, Give(player="anna", what=typed)).code == code


def test_troops_come_to_a_named_land_and_can_be_used(realm):
    home = realm.state.houses["anna"].seat
    name = realm.last.entry["view"]["names"]["land"][home]["ru"]
    before = realm.game.view("anna").army.get(home, {}).get("cavalry", 0)
    realm.do(Give(player="anna", what="2 cavalry, 4 мешка еды", place=name.upper(), publicly=True))
    assert realm.game.view("anna").army[home]["cavalry"] == before + 2
    assert "2 cavalry" in realm.shown(public_only=True)["says"][0]
    assert not list(realm.game.ruleset.faults(realm.state, realm.state, []))
    other = realm.state.houses["boris"].seat
    assert cause(realm, Give(player="anna", what="1 food", place=other)).code == "unknown_thing"


def test_the_master_may_give_more_mercenaries_than_there_are_to_hire():
    table = Table("sss-2.1").play()
    faults, before = table.game.ruleset.faults, table.state
    table.do(Give(player="anna", what="11 merc_mounted_infantry"))
    assert not list(faults(table.state, table.state, []))
    assert "more than 10 of merc_mounted_infantry are in service" in faults(before, table.state, [])


def test_approval_is_public_and_stays_within_its_bounds(realm):
    land = max(realm.state.lands.values(), key=lambda land: (bool(land.owner), land.approval))
    assert land.approval > 1
    realm.do(Take(player=land.owner, what="99 одобрения, 1 еды"))
    assert realm.state.lands[land.id].approval == 1
    assert (
        f"{land.approval - 1} approval. The rest is not public." in realm.shown(public_only=True)["says"][0]
    )
    realm.do(Give(player=land.owner, what="99 approval"))
    assert realm.state.lands[land.id].approval == land.approval


def test_warriors_fill_platoons_and_the_last_takes_his_platoon_with_him():
    table = Table("word-and-sword")
    before = sum(one.count for one in table.state.world.platoons.values() if one.owner == "anna")
    table.do(Give(player="anna", what="25 новобранцев"))
    assert sum(one.count for one in table.state.world.platoons.values() if one.owner == "anna") == before + 25
    assert not list(table.game.ruleset.faults(table.state, table.state, []))
    assert cause(table, Give(player="anna", what="9999 levy")).code == "no_room_for_gift"
    table.do(Take(player="anna", what="9999 levy"))
    assert not [one for one in table.state.world.platoons.values() if one.owner == "anna"]
    assert str(before + 25) in table.shown()["says"][0]


@pytest.mark.parametrize("ruleset", ["sss-2.1", "warfront"])
def test_a_blind_master_sees_the_same_whatever_a_rival_holds(ruleset):
    money = "points" if ruleset == "warfront" else "gold"
    seen = []
    for hoard in (1, 900):
        table = Table(ruleset, blind=True).play()
        table.do(Give(player="anna", what=f"{hoard} {money}"))
        taken = table.do(Take(player="anna", what=f"500 {money}", publicly=True))
        seen.append([taken.master_report, taken.entry["events"], table.shown(public_only=True)])
    assert seen[0] == seen[1]
    assert cause(table, Correct(changes={"round": 3})).code == "blind_correction"


def test_a_warfront_roster_grows_by_its_own_names_unless_the_master_is_blind():
    for blind in (False, True):
        table = Table("warfront", blind=blind).play()
        key, unit = next(item for item in table.state.roster("anna").items() if not item[1].profile)
        gift = Give(player="anna", what=f"2 {unit.name}", publicly=True)
        if blind:
            assert cause(table, gift).code == "unknown_thing"
            assert unit.name not in json.dumps(table.last.master_report, ensure_ascii=False)
        else:
            assert not table.do(gift).entry["amendment"]["what"]
            assert table.state.units[key].count == unit.count + 2


def test_a_roll_is_by_the_key_that_the_entry_before_promised(realm):
    promised = realm.last.entry["roll_commitment"]
    entry = realm.do(Roll(dice="3 Д6 − 1")).entry
    key = bytes.fromhex(entry["open_key"])
    assert commitment(key) == promised
    assert entry["amendment"]["total"] == sum(Stream(key).many("master", 3, 6)) - 1
    assert realm.shown(dry_run=True)["says"] == [
        "The master will roll 3d6-1 for all to see. The result is not shown beforehand."
    ]
    assert realm.do(Roll(dice="3d6-1")).entry["open_key"] != entry["open_key"]
    assert {cause(realm, Roll(dice=typed)).code for typed in ("6", "0d6", "d1", "101d6")} == {"bad_dice"}


def test_the_named_event_comes_and_a_seer_stays_right(realm):
    realm.do(Correct(changes={"houses.anna.foreseen": {"2": [6, 7, 8]}}))
    named = realm.do(NameEvent(event="Чума"))
    assert "plague" not in json.dumps([named.entry[part] for part in ("command", "amendment", "events")])
    foreseen = realm.state.houses["anna"].foreseen["2"]
    assert len(foreseen) == 3 and realm.state.future[0] in foreseen
    assert realm.play().game.view("boris").event == "plague"
    assert cause(Table("borders"), NameEvent(event="plague")).code == "no_random_events"


def test_a_correction_adds_subtracts_and_shows_both_figures(realm):
    realm.do(read_correction(["houses.anna.gold=14"]))
    realm.do(read_correction(["houses.anna.gold += 5"]))
    assert ["`houses.anna.gold`", "14", "19"] in realm.shown()["rows"]
    realm.do(read_correction(["houses.anna.gold−=2", "event=plague"]))
    assert (realm.state.houses["anna"].gold, realm.game.view("anna").event) == (17, "plague")
    with pytest.raises(Refused, match="ambiguous_change"):
        read_correction(["houses.anna.gold=+5"])
    assert cause(realm, read_correction(["houses.anna.seat+=1"])).code == "not_a_number"
    assert cause(realm, Replay()).code == "replay_would_undo"


def test_a_senseless_correction_is_refused_with_its_cause(realm):
    realm.do(Give(player="anna", what="infantry"))
    units, land = realm.last.hidden["state"]["houses"]["anna"]["units"], realm.state.houses["boris"].seat
    for changes, why in (
        ({f"lands.{land}.besieger": "anna"}, "objection.siege"),
        ({f"houses.anna.units.{len(units)}": units[0]}, "objection.unit_id"),
        ({f"lands.{land}.owner": "nobody"}, "objection.no_house"),
        ({"houses.anna.gold": -3}, "problem.cause.invariant"),
    ):
        assert cause(realm, Correct(changes=changes)).args["cause"]["key"] == why
