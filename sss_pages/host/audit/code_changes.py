"""Every commit that changed what runs with the host key, or in the players' browsers."""

import hashlib
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from ... import __version__
from ...record.entries import act_of
from ...store import engine, layout
from ...store.campaign import Campaign
from ...store.commands import command_of, command_path

_BESIDE_THE_ENGINE = (".github", ".gitea", ".forgejo", layout.REQUIREMENTS, layout.TEMPLATES)
_OF_A_CHECKOUT = ("sss_pages", "pyproject.toml", "requirements.txt")


@dataclass(frozen=True, slots=True)
class CodeChange:
    commit: str
    # As the commit claims it.
    date: str
    occasion: Literal["founding", "upgrade", "outside"]
    # Outside an upgrade, what it changed. Otherwise what differs from this sss; None for another version.
    paths: list[str] | None
    version: str = ""


def code_changes(campaign: Campaign) -> Iterator[CodeChange]:
    """Oldest first. It needs the whole history, and a record that has passed the audit."""
    git, is_checkout = campaign.git, engine.is_engine_checkout(campaign.root)
    watched = [*_BESIDE_THE_ENGINE, *(_OF_A_CHECKOUT if is_checkout else [layout.ENGINE])]
    added = git.ask("log", "--full-history", "--diff-filter=A", "--format=%H %cs", "--", layout.SETTINGS)
    if not added:
        return
    founding, date = added.splitlines()[-1].split()
    upgrades = _upgrade_commits(campaign)
    if not is_checkout:
        yield _compared(campaign, founding, date, "founding", watched)
    options = ("--reverse", "--topo-order", "--full-history", "--format=%H %cs %P")
    for row in git.run("log", *options, f"{founding}..HEAD", "--", *watched).decode().splitlines():
        commit, date, *parents = row.split()
        if commit in upgrades and not is_checkout:
            yield _compared(campaign, commit, date, "upgrade", watched)
        elif paths := _changed(campaign, commit, parents, watched):
            yield CodeChange(commit, date, "outside", paths)


def _upgrade_commits(campaign: Campaign) -> set[str]:
    """A master's upgrade brings the engine with the command, and the entry follows from CI."""
    commits = set()
    for entry in campaign.entries():
        if act_of(entry) == "upgrade":
            signed = command_of(campaign, entry)
            path = command_path(signed.serial) if signed else layout.entry_path(entry["number"])
            commits.add(campaign.git.adding_commit(path))
    return commits


def _changed(campaign: Campaign, commit: str, parents: list[str], watched: list[str]) -> list[str]:
    """A merge answers for what neither side had, and for one side's change that it dropped."""
    own = _blobs(campaign, commit, watched)
    sides = [_blobs(campaign, parent, watched) for parent in parents] or [{}]
    base = _blobs(campaign, campaign.git.ask("merge-base", *parents), watched) if len(parents) > 1 else None

    def is_changed(path: str) -> bool:
        differs = [side.get(path) != own.get(path) for side in sides]
        return all(differs) or (any(differs) and base is not None and base.get(path) == own.get(path))

    return sorted(filter(is_changed, set(own).union(*sides)))


def _compared(
    campaign: Campaign, commit: str, date: str, occasion: Literal["founding", "upgrade"], watched: list[str]
) -> CodeChange:
    version = engine.version_at(campaign, commit)
    if version != __version__:
        return CodeChange(commit, date, occasion, None, version or "")
    held = _blobs(campaign, commit, watched)
    algorithm = "sha1" if re.fullmatch(".{40}", commit) else "sha256"
    ours = {
        path: hashlib.new(algorithm, b"blob %d\0%b" % (len(content), content)).hexdigest()
        for path, content in (engine.engine_copy() | engine.workflows()).items()
        if content is not None
    }
    paths = sorted(path for path in held | ours if held.get(path) != ours.get(path))
    return CodeChange(commit, date, occasion, paths, version)


def _blobs(campaign: Campaign, commit: str, watched: list[str]) -> dict[str, str]:
    listed = campaign.git.run("ls-tree", "-r", "-z", commit, "--", *watched) if commit else b""
    rows = (row.partition("\t") for row in listed.decode(errors="replace").split("\0") if row)
    return {path: facts.split()[2] for facts, _, path in rows}
