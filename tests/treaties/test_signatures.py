"""Treaties in a real campaign: what is signed, what stays secret, and what anyone can check."""

import json
from copy import deepcopy

import pytest

from sss_pages.host.audit.findings import Mismatch
from sss_pages.host.audit.treaties import check_treaties
from sss_pages.sealing.keys import is_signed
from tests.letters.conftest import PostStage

PEACE = "orders: [treaty: {with: %s, terms: peace, rounds: 5, secret: yes, words: 'Ни шагу, ни стрелы'}]"
RAID = "orders: [raid: {target: 2, troops: {infantry: 2}}]"


def play(stage, **orders):
    for player, written in orders.items():
        stage.seal(player, written)
    stage.as_host("resolve", "--force")


def told(stage, kind):
    return [event["data"] for event in stage.latest["events"] if event["kind"] == kind]


def test_a_secret_treaty_changes_no_third_report_and_nothing_public(stage, tmp_path):
    twin = PostStage(stage.copy(tmp_path / "twin").folder)
    rounds = [({"anna": PEACE % "boris", "boris": PEACE % "anna"}, "orders: []"), ({}, RAID)]
    for sworn, annas in rounds:
        play(twin, anna=annas, boris="orders: []")
        play(stage, **{"anna": annas, "boris": "orders: []", **sworn})
        assert stage.record.reports(stage.latest)["gustav"] == twin.record.reports(twin.latest)["gustav"]
        assert [stage.latest[part] == twin.latest[part] for part in ("events", "view", "rolls")] == [True] * 3
    assert [event["kind"] for event in stage.report("boris")["events"]].count("treaty_broken") == 1


def test_a_published_treaty_is_checked_with_no_key_by_the_keys_of_its_day(stage):
    play(stage, anna=PEACE % "boris")
    play(stage, boris="приказы: [согласиться: anna]")
    annas_key = stage.key("anna").sign
    play(stage, anna=RAID)
    stage.replace_key("anna")
    play(stage, boris="orders: [publish_treaty: anna]")
    (published,) = told(stage, "treaty_published")
    # As docs/formats.md spells it out.
    lines = ["sss-pages treaty", "1", stage.latest["campaign"], "round-002", "anna", "anna,boris", "peace"]
    message = "\n".join([*lines, "", "", "5", "secret", "Ни шагу, ни стрелы"]).encode()
    assert is_signed(annas_key, published["signatures"]["anna"]["signature"], message)
    assert annas_key != stage.key("anna").sign
    stage.run("verify")
    stage.as_host("verify")

    def reworded(data):
        data["words"] = data["text"]["words"] = "Всё отдаю Борису"

    forgeries = [
        reworded,
        lambda data: data["text"].update(secret=False),
        lambda data: data.update(until=30),
        lambda data: data["signatures"].pop("anna"),
        lambda data: data["signatures"].clear(),
        lambda data: data["signatures"].update(anna=data["signatures"]["boris"]),
        lambda data: data["signatures"]["anna"].update(by="host"),
    ]
    before = stage.campaign.timeline().before(stage.latest["number"])
    for forge in forgeries:
        entry = deepcopy(stage.latest)
        forge(next(event["data"] for event in entry["events"] if event["kind"] == "treaty_published"))
        with pytest.raises(Mismatch):
            check_treaties(before, entry)


@pytest.mark.parametrize("signatures", ["", "signatures: [nonsense, {a: b}]"])
def test_an_order_with_no_true_signature_swears_nothing(stage, signatures):
    stage.seal_unchecked("anna", f"{PEACE % 'boris'}\n{signatures}\n")
    play(stage, boris=PEACE % "anna")
    assert stage.fates("anna") == [("Treaty", "lapsed")]
    assert stage.hidden["state"]["diplomacy"]["treaties"] == []


def test_the_host_signs_for_a_bots_seat(stage, monkeypatch):
    monkeypatch.setattr("sss_pages.rulesets.shared.treaties.bots.Envoy._accepts", lambda *_: True)
    stage.amend("bot", "gustav")
    play(stage, anna="orders: [treaty: {with: gustav, terms: open_borders}]")
    play(stage)
    (sworn,) = told(stage, "treaty_sworn")
    assert {party: one["by"] for party, one in sworn["signatures"].items()} == {
        "anna": "player",
        "gustav": "host",
    }
    stage.run("verify")


def test_a_bot_that_stands_in_cannot_sign(stage, monkeypatch):
    monkeypatch.setattr("sss_pages.rulesets.shared.treaties.bots.Envoy._accepts", lambda *_: True)
    play(stage, anna="orders: [treaty: {with: gustav, terms: peace}]", gustav="away: {rounds: 2, bot: yes}")
    play(stage)
    assert ("Agree", "lapsed") in stage.fates("gustav")
    assert told(stage, "treaty_sworn") == []


def test_the_terminal_prints_the_order_that_accepts_a_letters_offer(stage):
    terms = {"with": "boris", "give": {"food": 3}, "get": {"iron": 1}}
    for offered in (terms, "nonsense", {**terms, "with": "gustav"}):
        stage.deliver(stage.sealed("anna", ["boris"], "", attachment={"kind": "exchange", "terms": offered}))
    printed = stage.as_player("boris", "report", "--letters").stdout
    assert printed.count("not one that you could accept") == 2
    (answer,) = (line.strip() for line in printed.splitlines() if line.strip().startswith("- "))
    play(stage, anna=json.dumps({"orders": [{"exchange": terms}]}), boris=f"orders:\n{answer}")
    assert told(stage, "exchanged")[0]["lots"] == {
        "anna": {"goods": {"food": 3}},
        "boris": {"goods": {"iron": 1}},
    }
