"""Orders for later rounds, and absences."""

import json
from datetime import datetime, timedelta

import pytest

from sss_pages.player.rehearsal import Rehearsal
from sss_pages.routes.chats.reminders import to_remind
from sss_pages.sealing.envelope import Envelope
from sss_pages.sealing.keys import decrypt_with_any
from sss_pages.store.status import read_status
from tests.forecast.table import Desk, game_at, play
from tests.forecast.test_forecast import SECRETIVE
from tests.host.conftest import round_one, stage  # noqa: F401 (fixtures)
from tests.plans.test_conditions import realm


def due(game, source=None):
    """The kinds of order that the rules get from Anna in this step, which is then played."""
    checked = game.check("anna", game.step().awaiting["anna"], source)
    play(game, anna=source)
    return [order.kind for order in checked.allowed.orders]


def test_each_order_is_given_in_its_rounds_and_the_plan_then_ends():
    game = realm()
    plan = "orders:\n- ambush: {times: 2}\n- census: {round: 4}\n- gather_raw: {workers: 1, round: 3-4}"
    rounds = [due(game, plan), due(game), due(game), due(game)]
    assert rounds == [["ambush"], ["ambush", "gather_raw"], ["census", "gather_raw"], []]
    assert game.repeating["anna"] == []


def test_written_orders_outrank_the_plan_and_can_cancel_it():
    game = realm()
    due(game, "orders:\n- train: {infantry: 2, round: 3-5}\n- ambush: {round: 3-5}")
    greedy = "orders:\n- gather_raw: 14"
    assert "written orders come first" in Desk(game).problems(greedy)[0][2]
    assert due(game, greedy) == ["gather_raw", "ambush"]
    assert due(game, "cancel: [2]") == ["train"]


@pytest.mark.parametrize(
    ("source", "code"),
    [
        ("orders:\n- tax: {round: 1}", "round_out_of_reach"),
        ("orders:\n- tax: {round: 15}", "round_out_of_reach"),
        ("orders:\n- tax: {round: 5-3}", "not_rounds"),
        ("orders:\n- tax: {round: [3, 5]}", "not_rounds"),
        ("orders:\n- tax: {times: 0}", "not_rounds"),
        ("orders:\n- tax: {rounds: 3}", "round_or_times"),
        ("orders:\n- tax: {else: census}", "else_without_if"),
        ("orders:\n- tax: {if: raided, else: [census, ambush]}", "not_one_alternative"),
        ("orders:\n- tax: {if: raided, else: {census: {if: raided}}}", "nested_condition"),
        ("orders:\n- tax: {if: raided, если: besieged}", "repeated_key"),
        ("away: 7", "absence_out_of_reach"),
        ("away: yes", "not_an_absence"),
        ("away: {rounds: 2, until: 5}", "not_an_absence"),
        (
            "orders:\n"
            + "".join(f"- gather_raw: {{workers: {n % 9 + 1}, round: {n // 9 + 3}}}\n" for n in range(31)),
            "plan_full",
        ),
    ],
)
def test_a_plan_that_cannot_be_kept_is_refused(source, code):
    assert Desk(realm()).codes(source) == [code]


@pytest.mark.parametrize(
    ("ruleset_id", "order"),
    [
        ("warfront", "move: {province: 9"),
        ("word-and-sword", "move: {platoon: 1, to: 210"),
        ("borders", "barricade: {"),
    ],
)
def test_a_plan_waits_through_the_other_steps_of_a_round(ruleset_id, order):
    game = game_at(ruleset_id, SECRETIVE[ruleset_id][0])
    now = game.step().round
    assert due(game, f"orders:\n- {order}{'' if order.endswith('{') else ','} round: {now + 1}}}") == []
    given = []
    while (step := game.step()).round <= now + 2:
        if "anna" in step.awaiting:
            given += [step.round for _ in game.check("anna", step.awaiting["anna"], None).repeated]
        play(game)
    assert given == [now + 1]


def test_a_slot_that_is_answered_early_knows_its_round():
    game = game_at("borders", SECRETIVE["borders"][0])
    now = game.step().round
    play(game)
    (slot,) = game.step().early["anna"]
    assert game.menu("anna", slot, game.view("anna")).round == now + 1


def test_a_rehearsal_plays_the_plan_in_later_rounds():
    rehearsal = Rehearsal(Desk(realm()).outlook)
    first = rehearsal.play(rehearsal.begin(), "orders:\n- tax: {round: 3, if: gold > 0}")
    assert first["steps"][-1]["report"]["pages"]["en"]["plan"]["orders"][0].startswith("Round 3. If gold > 0")
    (fate,) = rehearsal.play(first["session"], "orders: []")["steps"][-1]["report"]["pages"]["en"]["fates"]
    assert fate["status"] == "done" and fate["note"].startswith("The condition is met (gold: 2).")


HOLIDAY = """\
приказы:
  - Сбор еды: {работники: 2, раунд: 2-4, если: золото >= 999, иначе: {Сбор ресурсов: 1}}
  - close_borders: {round: 3, if: I was not attacked}
отъезд: 3
"""


def test_a_player_away_for_three_rounds_follows_the_plan_and_misses_nothing(stage):  # noqa: F811
    envelopes = [stage.seal("anna", HOLIDAY), stage.seal("boris", "orders: []\naway: {rounds: 2, bot: yes}")]
    assert len({len(Envelope.parse(path.read_bytes()).padded(stage.host)) for path in envelopes}) == 1
    stage.as_host("resolve")
    assert "You are away until the end of round 4" in stage.as_player("anna", "report").stdout
    stage.as_host("resolve", "--force")
    assert "away" not in [event["kind"] for event in stage.latest["events"]]
    assert len(stage.report("anna")["pages"]["ru"]["plan"]["orders"]) == 2
    for number in (2, 3, 4):
        stage.as_host("resolve", "--force")
        page = stage.report("anna")["pages"]["ru"]
        gold = stage.hidden["state"]["houses"]["anna"]["gold"]
        assert page["notes"][0] == "Вы в отъезде, поэтому пропуск не засчитан."
        assert page["fates"][0]["note"].startswith(
            f"Условие не выполнено (золото: {gold}). Взамен: Сбор ресурсов."
        )
        assert [fate["status"] for fate in page["fates"][1:]] == ["done"] * (number == 3)
        assert "anna" not in stage.hidden["orders"] and ("boris" in stage.hidden["orders"]) == (number < 4)
        reports = [stage.campaign.report_file(stage.latest["number"], one) for one in stage.latest["seats"]]
        assert len({len(decrypt_with_any(path.read_bytes(), [stage.host])) for path in reports}) == 1
    seats = stage.latest["seats"]
    assert [seats[player]["misses"] for player in ("anna", "boris", "gustav")] == [1, 2, 5]
    assert stage.report("anna")["pages"]["en"]["plan"] == {"orders": [], "away": ""}
    stage.as_host("verify")
    stage.run("verify")


def test_one_who_comes_back_early_can_miss_again(stage):  # noqa: F811
    stage.seal("anna", "away: {rounds: 6, bot: yes}")
    stage.as_host("resolve", "--force")
    stage.as_host("resolve", "--force")
    played = stage.hidden["orders"]["anna"]
    stage.amend("replay")
    assert stage.hidden["orders"]["anna"] == played and played["by_bot"]
    stage.seal("anna", "orders: [census]\naway: no")
    stage.as_host("resolve", "--force")
    assert stage.fates("anna")[-1][0].startswith("You are back")
    misses = stage.latest["seats"]["anna"]["misses"]
    stage.as_host("resolve", "--force")
    assert stage.latest["seats"]["anna"]["misses"] == misses + 1


def test_an_absence_ends_when_the_seat_changes_hands(stage):  # noqa: F811
    stage.seal("anna", "away: 6")
    stage.as_host("resolve", "--force")
    assert stage.hidden["away"] == {"anna": {"until": 7}}
    stage.amend("bot", "anna")
    assert "away" not in stage.hidden and "away" not in stage.latest["next"]


def status_of(stage):  # noqa: F811
    return json.loads(stage.run("status", "--json").stdout)


def test_nobody_waits_for_one_who_is_away_or_reminds_them(stage):  # noqa: F811
    stage.seal("anna", "away: 2")
    assert status_of(stage)["away"] == []
    stage.as_host("resolve", "--force")
    assert stage.latest["next"]["away"] == ["anna"]
    assert (status_of(stage)["missing"], status_of(stage)["away"]) == (["boris", "gustav"], ["anna"])
    assert "(anna): away" in stage.run("status").stdout
    eve = datetime.fromisoformat(stage.latest["next"]["deadline"]) - timedelta(minutes=1)
    assert to_remind(stage.campaign, stage.campaign.status(eve), eve) == ["boris", "gustav"]
    stage.run("build")
    assert "<h3>В отъезде</h3>" in (stage.campaign.root / "site/ru/index.html").read_text(encoding="utf-8")

    stage.seal("boris", "orders: []", "--final")
    assert not status_of(stage)["due"]
    stage.seal("gustav", "orders: []", "--final")
    assert status_of(stage)["due"]
    # Whoever writes is here, and is given time to finish.
    stage.seal("anna", "orders: [census]")
    assert not status_of(stage)["due"] and status_of(stage)["away"] == []
    stage.as_host("verify")
    stage.run("verify")


def test_while_everyone_is_away_each_step_waits_for_its_deadline(stage):  # noqa: F811
    for player in stage.latest["seats"]:
        stage.seal(player, "away: 6", "--final")
    before = stage.latest["number"]
    stage.as_host("resolve")
    assert stage.latest["number"] == before + 1 and not status_of(stage)["due"]
    assert stage.campaign.status(datetime.fromisoformat(stage.latest["next"]["deadline"])).due


@pytest.mark.parametrize(("fallen", "is_due"), [((), True), (("boris", "gustav"), False)])
def test_a_turn_that_is_an_absent_players_alone_is_played_at_once_if_anyone_is_left(stage, fallen, is_due):  # noqa: F811
    entry = stage.latest
    entry["next"] |= {"awaiting": {"anna": "turn"}, "away": ["anna"]}
    entry["view"]["standings"] = [{"player": player, "out": player in fallen} for player in entry["seats"]]
    assert read_status(stage.root, entry, False, datetime.fromisoformat(entry["time"])).due == is_due
