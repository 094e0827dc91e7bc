"""Reads what pull requests change from their git objects, as data. Nothing is checked out."""

import re
import tempfile
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from .remote import Git, Scratch

_PLAIN_MODES = ("100644", "100755")
_BATCH = 100
_REMOTE = "sss-pulls"


@dataclass(frozen=True)
class Change:
    path: str
    # A for added, D for deleted; anything else altered a file that was there.
    status: str
    mode: str
    blob: str

    @property
    def is_file(self) -> bool:
        """Not a symbolic link or a submodule."""
        return self.mode in _PLAIN_MODES


class PullFiles:
    """A throw-away repository, so that what was sent by mistake is never copied into the campaign's."""

    def __init__(self, folder: Path, scratch: Scratch, largest: int) -> None:
        self.git = Git(folder, scratch.git.config)
        self.git.borrow_objects(scratch.root / ".git/objects", "--bare")
        self.scratch = scratch
        self.largest = largest
        self._config = (folder / "config").read_bytes()

    def fetch(self, numbers: Collection[int]) -> dict[int, str]:
        """The head of each of these pull requests that the remote serves."""
        self.git.must("config", "include.path", self.scratch.settings)
        # Only a named remote may leave large files out.
        self.git.must("config", f"remote.{_REMOTE}.url", self.scratch.url)
        served = self.git.must("ls-remote", _REMOTE, "refs/pull/*/head", failure="remote_unreachable")
        wanted = sorted(set(_heads(served)) & set(numbers))
        for start in range(0, len(wanted), _BATCH):
            references = [f"+refs/pull/{n}/head:refs/pull/{n}/head" for n in wanted[start : start + _BATCH]]
            options = ("--quiet", "--no-tags", f"--filter=blob:limit={self.largest + 1}")
            self.git.must("fetch", *options, _REMOTE, *references, failure="remote_unreachable")
        # Forget the remote, or git would download a file that was left out as soon as we asked its size.
        (self.git.folder / "config").write_bytes(self._config)
        return _heads(self.git.must("for-each-ref", "--format=%(objectname)%09%(refname)", "refs/pull"))

    def changes(self, head: str) -> list[Change]:
        """What that commit changed since it left the campaign's history."""
        base = self.git.ask("merge-base", self.scratch.tip, head)
        if not base:
            return []
        fields = self.git.run("diff-tree", "-r", "-z", "--raw", "--no-renames", base, head).stdout.split(
            b"\0"
        )
        changes = []
        for header, path in zip(fields[0::2], fields[1::2], strict=False):
            _, mode, _, blob, status = header.decode().split()
            changes.append(Change(path.decode(errors="replace"), status, mode, blob))
        return changes

    def read(self, change: Change) -> bytes | None:
        """None if the file is too large."""
        size = self.git.must(
            "cat-file", "--batch-check=%(objectsize)", data=f"{change.blob}\n".encode()
        ).strip()
        if not size.isdigit() or int(size) > self.largest:
            return None
        return self.git.must("cat-file", "blob", change.blob)


def _heads(listing: bytes) -> dict[int, str]:
    found = re.findall(r"^(\w+)\trefs/pull/(\d+)/head$", listing.decode(errors="replace"), re.MULTILINE)
    return {int(number): commit for commit, number in found}


@contextmanager
def pull_files(scratch: Scratch, largest: int) -> Iterator[PullFiles]:
    with tempfile.TemporaryDirectory(prefix="sss-pulls-", ignore_cleanup_errors=True) as folder:
        yield PullFiles(Path(folder), scratch, largest)
