"""Who holds shares of a blind campaign's host key, and how many it takes."""

from itertools import combinations

import pytest

from sss_pages.sealing.keys import Key
from sss_pages.sealing.shares import gather, split_key
from sss_pages.store import shares
from sss_pages.store.master import master_file
from sss_pages.store.writing import public_keys
from tests.master.table import MasterStage


@pytest.mark.parametrize(("count", "needed"), [(1, 1), (2, 2), (3, 2), (4, 3), (5, 3)])
def test_every_majority_and_no_minority_gives_the_key(count, needed):
    key = Key.generate()
    words = split_key(key, shares.majority(count), count)
    for size in range(1, count + 1):
        for some in combinations(words, size):
            [found], damaged = gather(" ".join(some))
            assert (found.key and found.key.secret, damaged) == (key.secret if size >= needed else None, 0)


@pytest.fixture(scope="module")
def enrolled(tmp_path_factory):
    stage = MasterStage.with_master(tmp_path_factory.mktemp("blind"))
    stage.campaign.git.commit(master_file({**public_keys(stage.key("master")), "blind": True}), "Blind")
    return stage


def test_shares_follow_the_seats_and_a_preview_tells_nothing(enrolled, tmp_path):
    stage = enrolled.copy(tmp_path / "stage")
    stage.command("start")
    stage.command("play")
    answers = [stage.command("replay", reason="A probe", preview=True)]
    with pytest.MonkeyPatch.context() as patch:
        # Whether a step can be played again depends on everyone's secrets.
        patch.setattr("sss_pages.record.secret_half.play_again", lambda *_: 1 / 0)
        answers.append(stage.command("replay", reason="A probe", preview=True))
        stage.command("replay", reason="A probe")
    assert answers[0] | {"serial": 0} == answers[1] | {"serial": 0}
    assert stage.causes() == ["command_refused_blindly"]
    assert {path.parts[-3] for path in shares.current_shares(stage.campaign).values()} == {"0000"}
    stage.command("bot", player="boris", temper="random", reason="He left")
    assert list(shares.current_shares(stage.campaign)) == ["anna", "gustav"]
    assert "Any 2 of the 2" in stage.as_player("anna", "share").stderr
    text = "".join(stage.as_player(player, "share").stdout for player in ("anna", "gustav"))
    stage.run("recover", "-", "--keep", kept := tmp_path / "kept.key", stdin=text)
    stage.host_file = kept
    stage.deliver(stage.sealed("end", winners=["anna"], reason="Enough"))
    stage.resolve()
    stage.as_master("reveal", "--yes")
    stage.resolve()
    assert "The record is whole" in stage.run("verify").stdout


def test_the_audit_finds_shares_of_another_key(enrolled, tmp_path, monkeypatch):
    stage = enrolled.copy(tmp_path / "stage")
    monkeypatch.setattr("sss_pages.sealing.shares.split_key", lambda _, *how: split_key(Key.generate(), *how))
    stage.command("start")
    assert "does not give the host key" in stage.as_host("verify", code=1).stdout
