"""Conditions: how they are read, when they are tested, and what they cannot know."""

import copy

import pytest

from sss_pages.kernel.conditions import Clause, Condition
from sss_pages.kernel.dice import step_dice
from sss_pages.kernel.registry import ruleset_ids
from sss_pages.kernel.ruleset import Ruleset
from sss_pages.orders.validator import check_orders
from sss_pages.player.draft import draft
from tests.forecast.table import Desk, game_at, play
from tests.forecast.test_forecast import HOUSES, SECRETIVE, other_secrets

LANDS = {"2": {"food": 40, "raw": 12, "units": {"infantry": 2}}, "1": {"food": 40, "units": {"infantry": 9}}}
RAID = "orders: [raid: {target: 2, troops: {infantry: 9}}]"


def realm(edition="sss-1.2", gold=2):
    houses = {"boris": HOUSES["boris"], "anna": {"lands": ["2"], "gold": gold}}
    return game_at(edition, {"houses": houses, "lands": LANDS})


def fates(game, orders, player="anna", **others):
    """Plays the step, and gives the fate of each of the player's orders."""
    step = game.step()
    sources = {player: orders, **others}
    checked = {one: game.check(one, slot, sources.get(one)) for one, slot in step.awaiting.items()}
    assert not any(each.refused for each in checked.values())
    played = game.play(step, checked, step_dice(b"a seed", 1))
    return [played.fates[order] for order in (*checked[player].read.orders, *checked[player].repeated)]


def why(game, fate, lang="en"):
    return game.narrators(game.ruleset.public(game.state)["names"])[lang].say(fate.decision.why)


@pytest.fixture(scope="module")
def desk():
    return Desk(realm())


def read(desk, typed):
    return desk.outlook.briefed.check({"orders": [{"tax": {"if": typed}}]}, desk.slot)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("gold>=3", "gold >= 3"),
        ("I have at least 3 gold", "gold >= 3"),
        ("3 gold or more", "gold >= 3"),
        ("gold is not more than 3", "gold <= 3"),
        ("not gold >= 3", "gold < 3"),
        ("I have no gold", "gold <= 0"),
        ("I can't afford it", "not affordable"),
        ("I was attacked or I am besieged and food < 5", "attacked or besieged and food < 5"),
        ("ЗОЛОТО ≥ 3", "gold >= 3"),
        ("у меня не меньше 3 золота", "gold >= 3"),
        ("пехоты больше 4", "infantry > 4"),
        ("еды в 2 меньше 10", "food@2 < 10"),
        ("элитной пехоты больше 1 или нет кораблей", "elite_infantry > 1 or ship <= 0"),
        ("хватит", "affordable"),
        ("на меня не нападали и нет золота", "not attacked and gold <= 0"),
    ],
)
def test_a_condition_is_read_as_people_write_it(desk, typed, meant):
    checked = read(desk, typed)
    assert (str(checked.read.orders[0].condition), checked.problems) == (meant, [])


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("boris attacks", "unknown_gauge"),
        ("food@1 > 3", "unknown_gauge"),
        ("gold > -3", "not_a_condition"),
        ("gold > 2.5", "not_a_condition"),
        ("gold > food", "unknown_gauge"),
        ("3 < gold", "not_a_condition"),
        ("gold 3", "not_a_condition"),
        ("gold > 1 and", "not_a_condition"),
        ("", "not_a_condition"),
        ("not attacked or raided", "condition_not_or"),
        ("gold > 1 and (raided or besieged)", "condition_brackets"),
        ("not (raided and besieged)", "condition_brackets"),
        (" and ".join(["raided"] * 7), "condition_too_long"),
    ],
)
def test_a_doubtful_condition_costs_its_order_and_is_not_guessed_at(desk, typed, code):
    checked = read(desk, typed)
    assert ([problem.code for problem in checked.problems], checked.allowed.orders) == ([code], [])


@pytest.mark.parametrize("ruleset_id", ruleset_ids())
@pytest.mark.parametrize("lang", ["en", "ru"])
def test_every_gauge_reads_back_from_its_own_words(ruleset_id, lang):
    desk = Desk(game_at(ruleset_id, SECRETIVE[ruleset_id][0]))
    words = desk.outlook.briefed.describer(desk.slot, lang)
    kind = words.menu.orders[0].id
    for name, gauge in words.menu.gauges.items():
        clause = Clause(name) if gauge.flag else Clause(name, ">=", 3)
        for condition in (Condition(((one,),)) for one in (clause, clause.negated())):
            checked = desk.outlook.briefed.check([{kind: {"if": words.condition(condition)}}], desk.slot)
            assert checked.read.orders[0].condition == condition


@pytest.mark.parametrize("edition", ["sss-1.2", "sss-2.1"])
def test_housekeeping_is_tested_when_its_turn_comes(edition):
    game = realm(edition)
    gold = "if: gold >= 3, else: {gather_raw: 1}" if edition == "sss-1.2" else "if: food < 40"
    bought = "- guild_trade: {gold: 1}\n" if edition == "sss-1.2" else ""
    *_, fate = fates(game, f"orders:\n{bought}- train: {{infantry: 1, {gold}}}")
    assert fate.decision.met and fate.status == "done" and game.state.lands["2"].recruits


def test_the_alternative_is_given_instead_and_the_numbers_are_told():
    game = realm()
    (fate,) = fates(game, "orders:\n- census: {if: gold >= 3, else: {train: {infantry: 1}}}")
    assert not fate.decision.met and len(game.state.lands["2"].recruits) == 1
    assert why(game, fate) == "The condition is not met (gold: 2)."
    assert why(game, fate, "ru") == "Условие не выполнено (золото: 2)."


def test_what_cannot_be_afforded_in_full_is_not_begun():
    game = realm()
    (fate,) = fates(game, "orders:\n- train: {cavalry: 5, if: affordable}")
    assert not fate.decision.met and not game.state.lands["2"].recruits and "needed" in why(game, fate)


def test_an_order_that_reaches_others_cannot_notice_a_raid_or_a_gift_of_the_same_round():
    gift = "orders: [trade: {house: anna, goods: {food: 20}}]"
    answer = (
        "orders:\n- trade: {house: boris, goods: {raw: 1}, if: food > 40}\n- close_borders: {if: food < 30}"
    )
    for boris in (None, gift, RAID):
        game = realm()
        told = [why(game, fate) for fate in fates(game, answer, boris=boris)]
        assert told == ["The condition is not met (food: 40)."] * 2


def test_a_raid_is_known_in_the_next_round_and_then_forgotten():
    game, orders = realm(), "orders:\n- ambush: {if: raided, else: census}\n- tax: {if: attacked}"
    rounds = [fates(game, orders, boris=boris) for boris in (RAID, None, None)]
    assert [[fate.decision.met for fate in each] for each in rounds] == [[False] * 2, [True] * 2, [False] * 2]
    assert not fates(realm(), RAID, "boris")[0].decision


@pytest.mark.parametrize("ruleset_id", ["warfront", "word-and-sword", "borders"])
def test_an_attack_is_remembered_by_its_victim_alone_until_their_next_such_step(ruleset_id):
    given, attack = SECRETIVE[ruleset_id]
    game = game_at(ruleset_id, given)
    slot = game.step().awaiting["anna"]
    play(game, anna=attack)

    def attacked(player):
        return game.menu(player, slot, game.view(player)).gauges["attacked"].amount

    assert (attacked("anna"), attacked("boris")) == (0, 1)
    for _ in range(12):
        is_his_turn = game.step().awaiting.get("boris", "").rpartition("-")[2] in ("move", "orders")
        if is_his_turn or (ruleset_id == "word-and-sword" and "boris" in game.step().awaiting):
            break
        play(game)
    assert attacked("boris")
    play(game)
    assert not attacked("boris")


_PLAIN = {
    "sss-1.2": [("census", {}), ("ambush", {})],
    "sss-2.1": [("gather_food", {"workers": 1}), ("ambush", {})],
    "warfront": [("attack", {"province": "10"})],
    "word-and-sword": [("attack", {"platoon": "1", "target": "211"})],
    "borders": [("barricade", {})],
}
_RIVALS = {
    "sss-1.2": "orders:\n- tax\n- ambush",
    "sss-2.1": "orders:\n- tax\n- ambush",
    "warfront": "orders:\n- attack: 9",
}


@pytest.mark.parametrize("ruleset_id", ruleset_ids())
def test_worlds_that_differ_in_the_secrets_of_others_take_the_same_branch_of_every_condition(ruleset_id):
    one = game_at(ruleset_id, SECRETIVE[ruleset_id][0])
    other = other_secrets(one.copy())
    assert one.save_state() != other.save_state()
    gauges = one.menu("anna", one.step().awaiting["anna"], one.view("anna")).gauges
    conditions = ["affordable"] + [
        name if gauge.flag else f"{name} >= {gauge.amount}" for name, gauge in gauges.items()
    ]
    seen = set()
    for kind, fields in _PLAIN[ruleset_id]:
        for condition in conditions:
            orders = [{kind: {**fields, "if": condition}}]
            (here,) = fates(one.copy(), orders)
            (there,) = fates(other.copy(), orders, boris=_RIVALS.get(ruleset_id))
            assert here.decision == there.decision, condition
            seen.add(here.decision.met)
    assert seen == {True, False}


def test_an_alternative_cannot_get_round_a_limit(desk):
    assert desk.codes("orders:\n- tax\n- train: {infantry: 1, if: raided, else: tax}") == ["order_twice"]
    game = realm()
    fates(game, "orders:\n- tax\n- train: {infantry: 1, if: gold > 99, else: tax}")
    plain = realm()
    fates(plain, "orders:\n- tax")
    assert game.save_state() == plain.save_state()


def test_a_game_that_knows_nothing_of_conditions_has_them_on_its_budgets():
    game = realm()
    members = {name: getattr(Ruleset, name) for name in ("gauges", "alarms", "alarms_of", "tested_in_turn")}
    game.ruleset = copy.copy(game.ruleset)
    for name, member in members.items():
        setattr(game.ruleset, name, member.__get__(game.ruleset) if callable(member) else member)
    first, second = fates(game, "orders:\n- guild_trade: {gold: 1, if: gold = 2}\n- census: {if: gold = 2}")
    assert first.decision.met and why(game, second) == "The condition is not met (gold: 3)."


@pytest.mark.parametrize(
    "source", ["orders:\n- tax: {if: gold > 1}", "orders:\n- tax: {round: 3}", "away: 2"]
)
def test_a_campaign_of_the_first_release_is_told_to_upgrade(source):
    game = realm()
    view = game.view("anna")
    menu = game.ruleset.menu(view, "round-002")
    checked = check_orders(source, menu, game.vocabulary(view, menu), "anna")
    assert [problem.code for problem in checked.problems] == ["plans_need_upgrade"]


def test_the_forecast_says_which_way_it_will_go_and_warns_of_no_order_that_is_passed_over(desk):
    orders = "orders:\n- train: {cavalry: 5, if: affordable}\n- tax: {round: 3}"
    assert desk.codes(orders) == []
    told = [order["outcomes"][0]["text"]["en"] for order in desk.forecast(orders)["orders"]]
    assert told[0].startswith("Not needed") and "is not met" in told[0] and told[1].startswith("Planned")


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_a_draft_gives_back_conditions_rounds_and_an_absence(desk, lang):
    briefed = desk.outlook.briefed
    source = "orders: [ambush: {if: raided or food@2 < 9, else: tax, times: 3}]\naway: {until: 5, bot: y}"
    start = briefed.check(source, desk.slot).read
    again = briefed.check(draft(briefed.describer(desk.slot, lang), "", start=start), desk.slot)
    assert not again.problems and again.read.away == start.away
    assert again.read.orders[0].canonical() == start.orders[0].canonical()
