"""The master's signed commands: each applies once, to the game that the master saw, and no one else's do."""

import json
from dataclasses import replace
from datetime import UTC, datetime

import pytest

from sss_pages.host.amend import amend
from sss_pages.host.resolving.commanding import job
from sss_pages.record import commands
from sss_pages.routes.contents import read_message
from sss_pages.routes.judging import Judge
from sss_pages.routes.route import Message
from sss_pages.sealing.card import make_card
from sss_pages.sealing.command import Request, seal_command
from sss_pages.sealing.keys import Key
from sss_pages.sealing.line import line_of
from sss_pages.store.applicants import applicants
from sss_pages.store.commands import command_path, seen_by_now
from tests.master.table import MasterStage


def test_an_act_is_carried_out_and_its_secret_stays_sealed(stage):
    stage.as_master("amend", "correct", "houses.boris.gold=73219", "--reason", "A miscount")
    printed = stage.resolve().output
    assert stage.hidden["state"]["houses"]["boris"]["gold"] == 73219
    assert (stage.outcome()["verdict"], stage.outcome()["entry"]) == ("done", 2)
    assert "correct: done." in stage.as_master("master").stdout
    stage.run("build")
    public = [path for path in stage.root.rglob("*.*") if path.is_file() and ".git" not in path.parts]
    assert "73219" not in printed
    assert not [path for path in public if b"boris.gold" in path.read_bytes()]
    listed = json.loads((stage.root / "site/desk/master.json").read_text())
    assert listed["after"] == seen_by_now(stage.campaign.timeline())
    assert [item["act"] for item in listed["commands"]] == ["correct", "play", "start"]
    assert (stage.root / "site/desk" / listed["commands"][0]["outcome"]).is_file()
    assert "good on 3 entries" in stage.run("verify").stdout
    assert "The record is whole" in stage.as_host("verify").stdout


def test_forged_commands_and_a_players_are_refused(stage):
    good, entry = stage.sealed("pause", reason="Rest"), stage.latest
    address = (entry["host"]["age"], entry["campaign"], seen_by_now(stage.campaign.timeline()), good.serial)
    request = Request({"name": "end", "winners": ["anna"], "reason": "I win"})
    by_player = seal_command(stage.key("anna"), *address, request)
    forgeries = [
        by_player,
        replace(by_player, sender="anna").signed(stage.key("anna")),
        seal_command(Key.generate(), *address, request),
        seal_command(stage.host, *address, request),
        replace(good, serial=good.serial + 1),
        replace(good, body=by_player.body),
        replace(good, campaign="another").signed(stage.key("master")),
    ]
    assert stage.deliver(*forgeries, code=1).stdout.count("Not accepted") == len(forgeries)
    assert "wrong_master_key" in stage.as_player("anna", "amend", "pause", "--reason", "Me", code=1).stderr
    # Nor does it help to put one into the repository by hand.
    stage.campaign.git.commit({command_path(by_player.serial): by_player.text().encode()}, "Smuggle")
    stage.resolve()
    assert stage.causes(by_player) == ["command_forged"]
    assert stage.latest == entry


def test_a_replayed_command_does_nothing(stage):
    later = stage.sealed("deadline", by=3600, reason="An hour more")
    stage.deliver(later, later)
    stage.resolve()
    entry = stage.latest
    assert entry["number"] == 2
    assert "not carried out twice" in stage.deliver(later).stdout
    stage.resolve()
    assert stage.latest == entry


def test_a_refused_command_is_not_tried_again(stage):
    resume = stage.sealed("resume", reason="Go on")
    stage.deliver(resume)
    stage.resolve()
    assert stage.causes(resume) == ["not_paused"]
    stage.command("pause", reason="Rest")
    stage.deliver(resume)
    stage.resolve()
    assert stage.latest["paused"]


@pytest.mark.parametrize("meanwhile", ["step", "own step", "the host's act", "a later command"])
def test_a_stale_command_is_refused(stage, meanwhile):
    first = stage.sealed("play")
    pause = replace(stage.sealed("pause", reason="Rest"), serial=first.serial + 1).signed(stage.key("master"))
    if meanwhile == "step":
        stage.as_host("resolve", "--force")
    elif meanwhile == "own step":
        stage.deliver(first)
    elif meanwhile == "the host's act":
        stage.amend("deadline", "+1 day")
    else:
        stage.command("deadline", by=60, reason="A minute")
    stage.deliver(pause)
    stage.resolve()
    assert stage.causes(pause) == ["command_stale"]
    assert (stage.latest["number"], stage.latest["paused"]) == (2, False)


def test_several_commands_need_not_wait_for_one_another_and_bad_ones_stop_nothing(stage):
    card = make_card(Key.generate(), stage.latest["campaign"], "Vera")
    asked = {
        "done": [
            stage.sealed("seat", player="Boris", card=line_of(card), reason="Boris left"),
            stage.sealed("bot", player="gustav", temper="random", reason="So did Gustav"),
        ],
        "previewed": [stage.sealed("pause", reason="Rest", preview=True)],
        "refused": [
            stage.sealed("fly"),
            stage.sealed("pause", reason="Rest", colour="red"),
            stage.sealed("deadline", to="soon", reason="Later"),
            stage.sealed("deadline", by=10**30, reason="Never"),
            stage.sealed("key", player="anna", reason="No card"),
            stage.sealed("host-key", reason="Mine"),
            stage.sealed("rules", written={"map": None, "rules": {"round_limit": 3}}, reason="Shorter"),
        ],
    }
    stage.deliver(*(parcel for parcels in asked.values() for parcel in parcels))
    stage.resolve()
    for verdict, parcels in asked.items():
        assert [stage.outcome(parcel)["verdict"] for parcel in parcels] == [verdict] * len(parcels)
    assert (stage.latest["seats"]["boris"]["name"], stage.latest["paused"]) == ("Vera", False)
    assert "The record is whole" in stage.as_host("verify").stdout


def test_a_run_cut_off_after_the_entry_answers_done(stage, monkeypatch):
    stage.deliver(stage.sealed("deadline", by=3600, reason="An hour more"))
    with monkeypatch.context() as patched:
        patched.setattr(job, "_outcome", lambda *_: (_ for _ in ()).throw(OSError("Cut off")))
        stage.as_host("resolve", code=1)
    stage.resolve()
    assert (stage.outcome()["verdict"], stage.latest["number"]) == ("done", 2)


def test_an_old_masters_key_commands_no_more(stage):
    stage.as_master("amend", "master-key", stage.key_file("heir"), "--reason", "Handing over")
    stage.deliver(late := stage.sealed("pause", reason="Rest"))
    stage.resolve()
    assert stage.latest["master"]["age"] == stage.key("heir").age
    assert not stage.latest["paused"]
    assert "not signed with the master's key" in stage.deliver(late, code=1).stdout
    stage.as_player("heir", "amend", "pause", "--reason", "Rest")
    stage.resolve()
    assert stage.latest["paused"]
    stage.as_host("verify")


@pytest.mark.parametrize(
    ("cheat", "finding", "needs_key"),
    [
        ("signer", "did not sign", False),
        ("act", "not what the master's command asked for", False),
        ("twice", "used before", False),
        ("amount", "not what the master's command asked for", True),
    ],
)
def test_the_audit_finds_a_host_that_hides_behind_the_master(stage, cheat, finding, needs_key):
    parcel = stage.sealed("pause" if cheat == "act" else "deadline", by=60, reason="Why")
    parcel = parcel.signed(stage.host) if cheat == "signer" else parcel
    evidence = {"command.yaml": parcel.text().encode()}
    for by in {"twice": [60, 120], "amount": [120]}.get(cheat, [60]):
        amend(
            stage.campaign,
            stage.host,
            datetime.now(UTC),
            commands.MoveDeadline(by=by),
            "Why",
            attachments=evidence,
        )
    assert (finding in stage.run("verify", code=None).stdout) != needs_key
    assert finding in stage.as_host("verify", code=1).stdout


def test_the_master_approves_and_refuses_cards_and_starts_with_those_they_saw(tmp_path):
    stage = MasterStage.with_master(tmp_path)
    vera, troll = (make_card(Key.generate(), stage.campaign.settings.id, name) for name in ("Вера", "Troll"))

    def sent_by_chat(card):
        verdict = Judge(stage.campaign, datetime.now(UTC)).judge(
            Message("", None, read_message(line_of(card), is_public=False))
        )
        stage.campaign.git.commit(verdict.files, "Admit")
        return [line["key"] for line in verdict.lines]

    assert sent_by_chat(vera) == sent_by_chat(troll) == ["admit.card_waits"]
    assert "Waits for your word: Вера" in stage.as_master("master").stdout
    stage.as_master("master", "approve", "вера")
    stage.as_master("master", "refuse", "troll")
    stage.as_master("start")
    stage.resolve()
    assert stage.causes() == ["roster_changed"]
    assert not applicants(stage.campaign)
    assert sent_by_chat(troll) == ["admit.card_refused"]
    line = stage.as_master("start", "--line").stdout
    stage.run("submit", "-", stdin=f"Here we go: {line}")
    stage.resolve()
    assert list(stage.latest["seats"]) == ["anna", "boris", "gustav", "vera"]
    stage.as_host("verify")


def test_a_running_campaign_can_get_a_master(tmp_path):
    stage = MasterStage.in_round_one(tmp_path)
    assert "no_master" in stage.as_player("anna", "amend", "pause", "--reason", "Rest", code=1).stderr
    stage.amend("master-key", stage.key_file("master"))
    assert stage.command("pause", reason="Rest")["verdict"] == "done"
    stage.as_host("verify")
