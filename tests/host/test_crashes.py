"""Killed at any write or git operation, or out of disk, the next run finishes the job exactly once."""

import pytest

from tests.crash import interrupted_copies
from tests.host.stage import Stage
from tests.support import git

FAULTS = pytest.mark.parametrize("fault", ["kill", "full"])


def as_host(*arguments):
    return lambda folder: [*arguments, "-C", Stage(folder).root, "--host-key", Stage(folder).host_file]


def result(stage):
    assert not git(stage.root, "status", "--porcelain")
    stage.run("verify")
    entry = stage.latest
    return entry["number"], entry["events"], entry["envelopes"], stage.table.vault["state"]


@FAULTS
def test_resolve(stage, tmp_path, fault):
    for player in stage.latest["seats"]:
        stage.seal(player, "orders: [taxes]", "--final")
    undisturbed = stage.copy(tmp_path / "undisturbed")
    undisturbed.as_host("resolve")
    assert undisturbed.latest["number"] == 2
    for copy in map(Stage, interrupted_copies(stage.folder, tmp_path, as_host("resolve"), fault)):
        copy.as_host("resolve")
        assert result(copy) == result(undisturbed)


@FAULTS
def test_amend(stage, tmp_path, fault):
    arguments = ("amend", "correct", "houses.anna.gold=50", "--reason", "A slip")
    undisturbed = stage.copy(tmp_path / "undisturbed")
    undisturbed.as_host(*arguments)
    for copy in map(Stage, interrupted_copies(stage.folder, tmp_path, as_host(*arguments), fault)):
        copy.as_host(*arguments)
        assert result(copy) == result(undisturbed)


def test_the_host_key_is_never_lost(stage, tmp_path):
    def arguments(folder):
        return as_host("amend", "host-key", folder / "second.key", "--reason", "Leaked")(folder)

    for copy in map(Stage, interrupted_copies(stage.folder, tmp_path, arguments, "kill")):
        copy.run(*arguments(copy.folder))
        copy.host_file = copy.folder / "second.key"
        assert result(copy)[0] == 2
