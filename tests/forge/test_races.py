"""One result and no lost order, however late, doubled or interrupted the runs are."""

import sys
from datetime import timedelta

import pytest

from sss_pages.forge.client import Forge
from sss_pages.store.campaign import Campaign
from sss_pages.store.remote import Scratch
from tests.forge.github import Fault
from tests.forge.table import MARKER, NAMES, change_settings, git, path_of, run_sss

NO_MISSES = dict.fromkeys(NAMES, 0)


@pytest.fixture
def before_the_push(monkeypatch):
    """Lets something happen between a run's work and its first push."""
    waiting, push = [], Scratch.push

    def interrupted(scratch):
        while waiting:
            waiting.pop()()
        return push(scratch)

    monkeypatch.setattr(Scratch, "push", interrupted)
    return waiting.append


def send_all(table, **changes):
    envelopes = [table.envelope(player, **changes) for player in NAMES]
    return {path_of(envelope) for envelope in envelopes}, [table.send(envelope) for envelope in envelopes]


def answered_once(pulls):
    return all((len(pull.comments), pull.state, pull.said[:8]) == (1, "closed", "Accepted") for pull in pulls)


def test_an_intake_that_never_ran_only_delays_orders(table):
    paths, pulls = send_all(table)
    table.pass_deadline()
    table.resolve()
    assert (table.steps_played(), table.used(), table.misses()) == (1, paths, NO_MISSES)
    assert answered_once(pulls)


@pytest.mark.parametrize("forced", [False, True])
def test_two_resolvers_racing_from_one_commit(table, github, before_the_push, forced):
    paths, pulls = send_all(table)
    arguments = ["--force"] if forced else []
    if not forced:
        table.pass_deadline()
    rival = table.clone("rival")
    before_the_push(lambda: table.resolve(*arguments, at=rival))
    table.resolve(*arguments)
    assert (table.steps_played(), table.used()) == (1, paths)
    assert git(table.root, "rev-parse", "HEAD") == git(rival, "rev-parse", "HEAD")
    assert answered_once(pulls)
    assert len(github.issues) == 1


@pytest.mark.parametrize("seconds_apart", [0, 1])
def test_orders_arriving_together_at_two_intakes(table, before_the_push, monkeypatch, seconds_apart):
    """In the same second both make the very same commit, so each takes the push for its own."""

    def commit_at(second):
        for name in ("GIT_AUTHOR_DATE", "GIT_COMMITTER_DATE"):
            monkeypatch.setenv(name, f"{1_800_000_000 + second} +0000")

    commit_at(0)
    rival, pulls = table.clone("rival"), [table.send(table.envelope("anna"))]

    def second_intake():
        commit_at(seconds_apart)
        pulls.extend(table.send(table.envelope(player)) for player in ("boris", "clara"))
        run_sss(rival, "admit")

    before_the_push(second_intake)
    table.admit()
    assert len(table.held()) == 3
    assert answered_once(pulls)


def test_orders_admitted_during_a_resolve_count(table, before_the_push):
    send_all(table, final=True)
    rival, revision = table.clone("rival"), table.envelope("anna", final=True)
    before_the_push(lambda: (table.send(revision), run_sss(rival, "admit")))
    table.resolve()
    assert (table.steps_played(), path_of(revision) in table.used()) == (1, True)


def test_a_revision_that_loses_the_race_against_final_orders_is_told_so(table, before_the_push):
    paths, pulls = send_all(table, final=True)
    revision = table.envelope("anna")
    before_the_push(lambda: pulls.append(table.send(revision)))
    table.resolve()
    table.admit()
    assert table.used() == paths
    assert "everyone's orders were final" in pulls[-1].said


def test_a_run_that_straddles_the_deadline_leaves_the_step_to_the_next(table, github):
    envelope = table.envelope("anna")
    table.send(table.envelope("boris"))
    github.meanwhile["GET .*/comments"] = lambda: (table.send(envelope), table.pass_deadline())
    table.resolve()
    assert table.steps_played() == 0
    table.resolve()
    assert path_of(envelope) in table.used()


def test_the_forges_clock_decides_when_ours_is_fast(table, monkeypatch):
    late = table.deadline + timedelta(minutes=1)
    monkeypatch.setattr("sss_pages.cli.common.Context.now", lambda context: late)
    table.resolve()
    assert table.steps_played() == 0


def test_a_resolver_nine_days_late(table, github):
    envelope = table.envelope("anna")
    table.send(envelope)
    table.pass_deadline(timedelta(days=9))
    resumed = github.now()
    table.resolve()
    table.resolve()
    assert (table.steps_played(), table.used(), table.misses()) == (1, {path_of(envelope)}, NO_MISSES)
    assert table.deadline - resumed >= timedelta(hours=48)


def test_an_absent_or_late_player_misses_the_step(table):
    table.send(table.envelope("anna"))
    table.pass_deadline()
    late = table.send(table.envelope("boris"))
    table.resolve()
    assert (table.misses(), "Not accepted" in late.said) == ({"anna": 0, "boris": 1, "clara": 1}, True)


@pytest.mark.parametrize("failing", ["GET /repos/host/war$", "GET .*/pulls", "GET .*/comments"])
def test_a_forge_that_is_down_resolves_nothing(table, github, failing):
    paths, pulls = send_all(table)
    table.pass_deadline()
    github.faults.append(Fault(failing, 503, times=99))
    assert "forge_down" in table.resolve(expect=1)
    assert table.steps_played() == 0
    github.faults.clear()
    table.resolve()
    assert (table.steps_played(), table.used(), answered_once(pulls)) == (1, paths, True)


def test_without_a_token_nothing_resolves_and_githubs_goes_nowhere_else(table, github, monkeypatch):
    monkeypatch.delenv("SSS_FORGE_TOKEN")
    monkeypatch.setenv("GITHUB_TOKEN", "for-github-only")
    assert "forge_no_token" in table.resolve("--force", expect=1)
    assert (table.steps_played(), github.requests) == (0, [])


def test_a_pull_request_that_is_not_served_holds_the_step_for_an_hour(table, github):
    pull = table.send(table.envelope("anna"), table.deadline)
    github.git("update-ref", "-d", f"refs/pull/{pull.number}/head")
    table.pass_deadline()
    assert "pull_unread" in table.resolve(expect=1)
    table.pass_deadline(timedelta(minutes=61))
    table.resolve()
    assert table.steps_played() == 1


def test_a_refused_push_changes_nothing_and_is_announced(table, github, in_ci):
    paths, pulls = send_all(table)
    table.pass_deadline()
    hook = github.bare / "hooks/pre-receive"
    hook.parent.mkdir()
    hook.write_text("#!/bin/sh\necho 'protected branch' >&2\nexit 1\n")
    hook.chmod(0o755)
    assert "protected branch" in table.resolve(expect=1)
    assert [(pull.state, pull.comments) for pull in pulls] == [("open", [])] * 3
    assert (table.campaign.numbers(), "stalled" in github.issues[0].said) == ([0], True)
    hook.unlink()
    table.resolve()
    assert (table.steps_played(), table.used(), answered_once(pulls)) == (1, paths, True)


@pytest.mark.parametrize("killed", ["comment", "close_pull"])
def test_a_run_killed_between_its_push_and_its_answer(table, monkeypatch, killed):
    paths, pulls = send_all(table)
    table.pass_deadline()
    with monkeypatch.context() as patch:
        patch.setattr(Forge, killed, lambda *arguments: sys.exit(137))
        table.resolve(expect=137)
    assert (table.steps_played(), [pull.state for pull in pulls]) == (1, ["open"] * 3)
    table.resolve()
    assert (table.steps_played(), table.used(), answered_once(pulls)) == (1, paths, True)


def test_orders_that_are_malformed_inside_are_never_quoted(table):
    for player, body in zip(
        NAMES, (f"orders: [{MARKER}: {{", f"{MARKER}: 1\n", f"orders: !{MARKER} x"), strict=True
    ):
        table.send(table.envelope(player, body))
    table.resolve()
    assert len(table.held("campaign/receipts")) == 3
    table.resolve("--dry-run", "--force")
    table.resolve("--force")
    assert table.steps_played() == 1


def test_a_dry_run_pushes_and_says_nothing(table, github):
    _, pulls = send_all(table, final=True)
    tip = github.git("rev-parse", "main")
    table.resolve("--dry-run")
    assert (github.git("rev-parse", "main"), github.issues, pulls[0].comments) == (tip, [], [])


def test_a_plain_remote_merges_direct_commits_and_keeps_the_organisers_edits(table, github):
    change_settings(table.root)
    git(table.root, "push", "-q", "origin", "HEAD:main")
    other = table.clone("other", "--depth=1")
    anna, boris, clara = map(table.envelope, NAMES)
    table.campaign.git.commit({path_of(anna): anna.text().encode()}, "Seal")
    github.commit("refs/heads/main", {path_of(boris): boris.text()})
    (table.root / path_of(clara)).write_text(clara.text())
    (table.root / "README.md").write_text("Half written")
    table.resolve("--force")
    assert (table.steps_played(), table.used()) == (1, {path_of(anna), path_of(boris), path_of(clara)})
    assert ((table.root / "README.md").read_text(), github.requests) == ("Half written", [])
    table.resolve(at=other)
    assert git(other, "rev-parse", "HEAD") == github.git("rev-parse", "main")


def test_a_forge_taken_for_a_plain_remote_is_refused(table):
    table.configure(forge="{}")
    table.send(table.envelope("anna"))
    assert "forge_unknown" in table.resolve("--force", expect=1)


def test_a_step_resolved_offline_is_never_merged_over_newer_orders(table, github):
    table.configure(forge="{}")
    envelope = table.envelope("anna")
    git(table.root, "remote", "rename", "origin", "away")
    table.resolve("--force")
    git(table.root, "remote", "rename", "away", "origin")
    github.commit("refs/heads/main", {path_of(envelope): envelope.text()})
    assert "remote_forked_record" in table.resolve(expect=1)
    assert table.steps_played() == 0


def test_a_clone_of_another_checkout_works_in_place(table, tmp_path):
    table.configure(forge="{}")
    git(tmp_path, "clone", "-q", table.root, "copy")
    table.resolve("--force", at=tmp_path / "copy")
    assert (Campaign(tmp_path / "copy").numbers(), table.campaign.numbers()) == ([0, 1], [0])


def test_a_push_whose_answer_was_lost_amends_only_once(table, github):
    hook = github.bare / "hooks/post-receive"
    hook.parent.mkdir()
    # The hook's parent is the receiving git: the branch has moved, and the connection drops.
    hook.write_text("#!/bin/sh\nkill -9 $PPID\n")
    hook.chmod(0o755)
    before = table.deadline
    run_sss(table.root, "amend", "deadline", "+1 day", "--reason", "Holiday", "--host-key", table.key_file)
    assert table.deadline - before == timedelta(days=1)


def test_broken_settings_are_named_and_a_correction_on_the_remote_is_taken(table, github):
    path = table.root / "campaign/campaign.yaml"
    sound = path.read_text()
    github.commit("refs/heads/main", {"campaign/campaign.yaml": sound.replace("48 hours", "soon")})
    assert table.resolve(expect=1).startswith(f"{path}:")
    git(table.root, "pull", "-q", "origin", "main")
    github.commit("refs/heads/main", {"campaign/campaign.yaml": sound})
    table.resolve()
    assert path.read_text() == sound
