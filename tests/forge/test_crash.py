"""`admit` is killed, or meets a full disk, at its writes and git operations; the next run finishes the job.

The suite tries every thirteenth of them. CRASH_EVERY=1 tries them all.
"""

import os
import shutil

import pytest

from tests.crash import interrupted_copies
from tests.forge.table import git, path_of, run_sss


@pytest.mark.parametrize("fault", ["kill", "full"])
def test_an_interrupted_admit_is_finished_by_the_next(table, github, tmp_path, fault):
    envelope = table.envelope("anna")
    good, bad = table.send(envelope), table.send(table.envelope("boris", slot="round-099"))
    git(table.root, "remote", "set-url", "origin", "../forge.git")
    before = git(table.root, "rev-parse", "HEAD")
    for folder in (table.root, github.bare):
        shutil.copytree(folder, tmp_path / "both" / folder.name)
    every = int(os.environ.get("CRASH_EVERY", 13))
    for copy in interrupted_copies(
        tmp_path / "both", tmp_path, lambda copy: ["-C", copy / "war", "admit"], fault, every
    ):
        run_sss(copy / "war", "admit")
        for repository in ("forge.git", "war"):
            added = git(copy / repository, "log", "--format=", "--name-only", f"{before}..main")
            assert added == path_of(envelope)
        assert git(copy / "war", "status", "--porcelain") == ""
        for pull, verdict in ((good, "Accepted"), (bad, "Not accepted")):
            assert (pull.state, len(pull.comments), pull.said.partition(":")[0]) == ("closed", 1, verdict)
            pull.state, pull.comments = "open", []
