"""`sss report` opens with what happened to the player since they last sealed orders."""

from datetime import UTC, datetime, timedelta

from sss_pages.host.founding.start import start
from sss_pages.record.timeline import Timeline
from sss_pages.store.unread import unread_entries
from tests.host.stage import Stage

DAWN = datetime(2030, 1, 1, tzinfo=UTC)


def record(*steps):
    """Entries an hour apart. A step is (player -> hour of sealing, who may send ahead)."""
    entries = [
        {
            "number": number,
            "seats": dict.fromkeys(("anna", "boris")),
            "kind": "step" if number else "start",
            "time": (DAWN + timedelta(hours=number)).isoformat(),
            "envelopes": [
                {
                    "player": player,
                    "status": "used",
                    "path": f"orders/x/{player}-{(DAWN.timestamp() + hour * 3600) * 1000:.0f}.yaml",
                }
                for player, hour in used.items()
            ],
            "next": {"early": {player: ["x"] for player in early}},
        }
        for number, (used, early) in enumerate(steps)
    ]
    return Timeline(entries.__getitem__, len(entries))


def test_what_came_while_a_move_sent_ahead_waited_is_still_unread():
    timeline = record(({}, []), ({}, ["anna"]), ({}, ["anna"]), ({}, []), ({"anna": 1.5}, []), ({}, []))
    assert unread_entries(timeline, "anna") == [2, 3, 4, 5]


def test_missed_rounds_are_unread_and_a_slow_clock_adds_none():
    timeline = record(({}, []), ({"anna": 0.5}, []), ({"anna": -99}, []), ({}, []), ({}, []))
    assert unread_entries(timeline, "anna") == [2, 3, 4]


def test_a_fast_clock_hides_no_answer_that_the_master_gave_in_a_review():
    timeline = record(({}, []), ({}, []), ({}, []), ({}, []), ({"anna": 3.5}, []))
    for number in (2, 3):
        timeline.entry(number).update(kind="amendment", amendment={"name": "secret"}, next={"review": {}})
    assert unread_entries(timeline, "anna") == [2, 3, 4]


def test_a_lost_battle_opens_the_report_and_is_no_done_order(tmp_path):
    stage = Stage.in_round_one(tmp_path)
    report = stage.report("anna")
    (home,) = report["view"]["lands"]
    owners = {place["id"]: place.get("owner") for place in stage.latest["view"]["board"]["places"]}
    target = next(p for p in report["pages"]["en"]["pieces"][0]["reach"]["attack"] if not owners[p])
    level = [f"lands.{land}.terrain=steppe" for land in (home, target)]
    stage.amend("correct", *level, f"lands.{home}.raw=9", f"lands.{home}.food=30")
    stage.seal(
        "anna", f"orders:\n- train: {{infantry: 1}}\n- attack: {{target: {target}, troops: {{infantry: 1}}}}"
    )
    stage.as_host("resolve", "--force")

    page = stage.report("anna")["pages"]["en"]
    battle, attack = page["happened"][0], page["fates"][1]
    assert attack["status"] == "done"
    assert (attack["outcome"], attack["verdict"], attack["tone"]) == ("lost", "Defeat", "bad")
    assert battle["outcome"] == "lost"
    assert [row[0] for row in battle["summary"][0]["rows"]] == ["Troops", "Losses", "Rolls"]
    printed = stage.as_player("anna", "report").stdout
    assert printed.index(f"Defeat. {battle['text']}") < printed.index("Your orders")
    assert battle["text"] not in stage.as_player("boris", "report").stdout


def test_a_letter_that_came_while_a_move_waited_is_in_the_report(tmp_path):
    stage = Stage.enrolling(tmp_path, "word-and-sword")
    start(stage.campaign, stage.host, datetime.now(UTC) - timedelta(minutes=1), b"a seed for tests".ljust(32))
    first, second = stage.report("anna")["view"]["world"]["queue"][:2]
    stage.seal_unchecked(
        second, "orders: []", serial=int(datetime.now(UTC).timestamp() - 30) * 1000, slot="turn-01"
    )
    stage.seal(first, f"orders: []\nletters: [{{to: {second}, text: Meet me at the ford}}]")
    while second in stage.report(second)["view"]["world"]["queue"] and stage.latest["next"]["round"] == 1:
        stage.as_host("resolve", "--force")
    assert not stage.report(second)["letters"]
    assert "Meet me at the ford" in stage.as_player(second, "report").stdout


def test_a_receipt_says_which_order_a_problem_is_with(tmp_path):
    stage = Stage.in_round_one(tmp_path)
    stage.seal_unchecked("anna", "orders: [census, conjure, tax]\n")
    stage.as_host("resolve")
    (receipt,) = stage.report("anna")["receipts"]
    assert [order["en"].split(" — ")[0] for order in receipt["orders"]] == ["Census", "Collect taxes"]
    assert sorted(problem["order"] for problem in receipt["problems"]) == [0, 2]
