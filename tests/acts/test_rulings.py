"""Petitions, reviews and taking a step back, in a real repository."""

import re
from datetime import UTC, datetime, timedelta

from sss_pages.host.resolving.steps import resolve_due
from sss_pages.sealing.line import find_lines
from sss_pages.store.master import master_report
from tests.host.stage import PLAYERS
from tests.live.games import sketch
from tests.live.hosting import Clock, hosted, until
from tests.support import git

PETITION = "orders: [census]\nмастеру: Я отравляю колодец-zebra"


def verifies(stage):
    stage.run("verify")
    return "The record is whole" in stage.as_host("verify").stdout


def test_a_petition_holds_the_round_for_a_ruling(stage):
    stage.seal("boris", "orders: [taxes]", "--final")
    stage.seal("anna", PETITION, "--final")
    late = stage.as_player("boris", "seal", stage.write("orders: [census]"), "--line").stdout
    stage.seal("gustav", "orders: []", "--final")
    assert "no petitions" in stage.as_master("amend", "petitions").stdout
    assert "reading petitions" in stage.resolve().stdout
    assert (stage.status()["phase"], stage.status()["due"]) == ("review", False)
    for read in (stage.as_master, stage.as_host):
        assert "Anna (anna):\n  Я отравляю колодец-zebra" in read("amend", "petitions").stdout
    assert "closed_for_review" in stage.as_player("boris", "seal", stage.write("orders: []"), code=1).stderr
    assert "master is reading petitions" in stage.run("submit", "-", stdin=late, code=None).stdout
    stage.put(next(find_lines(late)).parcel)
    until = stage.status()["deadline"]
    stage.as_host("amend", "tell", "The water turns okapi-green", "--to", "Anna")
    stage.as_host("amend", "take", "boris", "1 food")
    stage.amend("correct", "houses.anna.gold+=1")
    assert (stage.status()["phase"], stage.status()["deadline"]) == ("review", until)
    assert "okapi-green" in master_report(stage.campaign, stage.key("master"))["petitions"][0]["answer"]
    assert stage.command("play")["verdict"] == "done"
    assert stage.fates("boris")[0][0] == "Collect taxes" and stage.latest["round"] == 1
    assert "okapi-green" in stage.as_player("anna", "report").stdout
    assert verifies(stage)


def test_the_round_goes_on_by_itself_when_the_time_is_up(stage):
    stage.seal("anna", PETITION)
    closing = datetime.fromisoformat(stage.status()["deadline"])
    assert resolve_due(stage.campaign, stage.host, closing).held
    assert not resolve_due(stage.campaign, stage.host, closing + timedelta(hours=11, minutes=59)).entries
    assert resolve_due(stage.campaign, stage.host, closing + timedelta(hours=12)).entries
    assert [seat["misses"] for seat in stage.latest["seats"].values()] == [1, 2, 2]
    assert verifies(stage)


def test_the_live_host_holds_the_round_and_plays_it_when_the_time_is_up(stage):
    stage.seal("anna", PETITION)
    late = stage.as_player("boris", "seal", stage.write("orders: [census]"), "--line").stdout
    clock, number = Clock(), stage.latest["number"]
    with hosted(stage.campaign, stage.host, clock, sketch, poll=timedelta(days=99)) as host:
        clock.set(datetime.fromisoformat(stage.latest["next"]["deadline"]) + timedelta(seconds=1))
        until(lambda: number + 1 in stage.campaign.numbers())
        assert "reading petitions" in host.post(late).json()["words"]["en"]
        clock.set(clock() + timedelta(hours=12))
        until(lambda: number + 2 in stage.campaign.numbers())
    assert [stage.campaign.entry(number + n)["command"]["name"] for n in (1, 2)] == ["review", "play"]


def test_with_no_petition_or_no_review_nothing_waits(stage):
    stage.seal("anna", "orders: [census]")
    assert resolve_due(stage.campaign, stage.host, datetime.now(UTC), force=True).entries
    settings = stage.root / "campaign/campaign.yaml"
    settings.write_text(settings.read_text().replace("review: 12 hours", "review: нет"))
    stage.seal("anna", PETITION)
    assert resolve_due(stage.campaign, stage.host, datetime.now(UTC), force=True).entries
    assert "Round 2. Anna" in stage.as_master("amend", "petitions").stdout


def test_the_masters_play_holds_a_round_that_has_petitions(stage):
    stage.seal("anna", PETITION)
    assert "waits for the master" in stage.command("play")["told"][-1]["en"]
    assert verifies(stage)


def test_a_step_that_is_taken_back_is_played_again_with_fresh_dice(stage):
    before = stage.hidden["state"]
    stage.seal("anna", "speech: First words\norders: [gather_food: 3]", "--final")
    stage.seal("boris", "orders: [taxes]", "--final")
    stage.as_host("resolve", "--force")
    void = stage.latest
    stage.as_host("amend", "give", "anna", "50 gold")
    for player in PLAYERS:
        stage.seal(player, "orders: [census]", "--final")
    said = stage.as_host("amend", "reopen").stdout
    assert "Round 2 → Round 1" in said.replace("round", "Round") and "cannot be undone" in said
    assert stage.hidden["state"] == before and stage.latest["voids"] == [void["number"], void["number"] + 1]
    assert stage.latest["seats"]["gustav"]["misses"] == void["seats"]["gustav"]["misses"] - 1
    assert [sent["final"] for sent in stage.status()["sent"].values()] == [False, False]
    stage.seal("anna", "speech: Second words\norders: [census]")
    stage.as_host("resolve", "--force")
    assert (stage.fates("anna")[0][0], stage.fates("boris")[0][0]) == ("Census", "Collect taxes")
    assert stage.latest["round"] == 1 and stage.latest["open_key"] != void["open_key"]
    # Those that were written for a round 2 which never came wait for a second look.
    assert len(stage.status()["sent"]) == 3 and not stage.status()["due"]
    assert stage.campaign.entry(void["number"]) == void and verifies(stage)
    stage.run("build")
    standing, _, voided = (stage.root / "site/en/round-1.html").read_text().partition('class="void"')
    assert "Second words" in standing and "First words" not in standing and "First words" in voided


def test_a_dry_run_of_any_act_shows_it_and_writes_nothing(stage):
    stage.as_player("vera", "join", "Vera", "--id", "vera")
    card, key = stage.folder / "vera-card.yaml", stage.folder / "unmade.key"
    stage.seal("anna", "orders: [census]")
    (stage.root / "campaign/rules.yaml").write_text("round_limit: 7\n")
    head, edits = git(stage.root, "rev-parse", "HEAD"), git(stage.root, "status", "--porcelain")
    for arguments, shown in (
        (["tell", "A comet"], "A comet"),
        (["give", "anna", "2", "infantry"], "nfantry"),
        (["take", "anna", "1 food"], "ood"),
        (["roll", "2d6"], "not shown beforehand"),
        (["event", "storm"], "event of round 2"),
        (["reopen"], "took back"),
        (["join", card, "--mine"], "— → the master"),
        (["join-bot", "Орда", "raider"], "A bot plays"),
        (["pause"], "takes orders → paused"),
        (["deadline", "+2 days"], "The deadline: "),
        (["seat", "boris", card], "Boris → Vera"),
        (["bot", "boris"], "Boris → a bot"),
        (["key", "boris", card], "key: …"),
        (["host-key", key], "The host key: …"),
        (["master-key", key], "The master's key: …"),
        (["set-aside", "anna"], "0 → 1"),
        (["correct", "houses.anna.gold=77"], "→ 77"),
        (["rules"], "to 7"),
        (["replay"], "played again"),
        (["end", "anna"], "→ over"),
    ):
        assert shown in stage.as_host("amend", *arguments, "--dry-run").stdout, arguments
    assert (git(stage.root, "rev-parse", "HEAD"), git(stage.root, "status", "--porcelain")) == (head, edits)
    assert not key.exists()


def test_a_latecomer_reads_forecasts_and_is_on_the_site(stage):
    stage.as_player("vera", "join", "Vera", "--id", "vera")
    assert stage.command("join", card=(stage.folder / "vera-card.yaml").read_text())["verdict"] == "done"
    assert stage.command("join-bot", newcomer="Орда", temper="raider")["verdict"] == "done"
    assert "Vera joins the game" in stage.as_player("vera", "report").stdout
    draft = stage.write(stage.as_player("vera", "draft").stdout)
    assert "warning" not in stage.as_player("vera", "check", draft).stderr
    stage.as_player("vera", "forecast", draft)
    stage.as_player("vera", "seal", draft)
    stage.as_player("anna", "forecast", stage.write("orders: [census]"))
    stage.run("build")
    stage.as_host("resolve", "--force")
    stage.as_player("again", "join", "Vera", "--id", "again")
    stage.amend("key", "vera", stage.folder / "again-card.yaml")
    assert stage.report("again")["view"]["lord"] == "vera-1" and verifies(stage)
    stage.run("build")


def test_the_round_waits_for_the_masters_own_house_and_a_bot_stands_in(stage):
    stage.as_player("mine", "join", "The Crown", "--id", "mine")
    stage.amend("seat", "gustav", stage.folder / "mine-card.yaml", "--mine")
    for player in ("anna", "boris"):
        stage.seal(player, "orders: []", "--final")
    assert stage.status()["missing"] == ["gustav"]
    # Gustav's miss at lord creation went with him.
    assert (
        stage.campaign.entry(1)["seats"]["gustav"]["misses"],
        stage.latest["seats"]["gustav"]["misses"],
    ) == (1, 0)
    stage.as_host("resolve", "--force")
    assert {"kind": "bot_played", "round": 1, "data": {"players": ["gustav"]}} in stage.latest["events"]
    assert stage.latest["seats"]["gustav"]["misses"] == 0


def test_amendments_are_told_apart_and_rules_say_their_numbers(stage):
    stage.amend("pause", reason="holidays")
    (stage.root / "campaign/rules.yaml").write_text("round_limit: 7\n")
    stage.amend("rules", reason="shorter")
    stage.run("build")
    page = (stage.root / "site/en/round-1.html").read_text()
    assert "“holidays”.</p>" in page and re.search(r"round_limit from \d+ to 7", page)
    assert stage.as_player("anna", "report").stdout.count("holidays") == 1
