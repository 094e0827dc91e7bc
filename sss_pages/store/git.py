"""Commits that survive being killed: a change is staged whole, noted in a journal, then put in place."""

import json
import os
import re
import shutil
import subprocess
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path

from ..kernel.problems import Refused, excerpt, refusal

# Commits carry no one's name: an envelope's signature says who sent it.
_NAME, _EMAIL = "sss-pages", "game-master@sss-pages.invalid"
_OPTIONS = (
    "-c",
    "commit.gpgsign=false",
    "-c",
    "core.autocrlf=false",
    "-c",
    "gc.autoDetach=false",
    "--literal-pathspecs",
)
# Set inside a git hook, these would point our commands at another repository.
_FOREIGN = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "SSS_HOST_KEY")
_WAIT_SECONDS = 120
_LONGEST_SECONDS = 900


def complaint(code: str, command: str, errors: bytes) -> Refused:
    """Git's first words, less any password in an address."""
    if b"No space left" in errors:
        return refusal("disk_full")
    lines = [line.strip() for line in errors.decode(errors="replace").splitlines()]
    said = " ".join([line for line in lines if line and not line.startswith("hint:")][:3])
    return refusal(code, command=excerpt(command), cause=re.sub(r"(?<=://)[^/\s]+@", "", said)[:400])


class Git:
    def __init__(self, root: Path, config: Mapping[str, str] | None = None) -> None:
        """`config` reaches git through the environment, so a token stays out of files and command lines."""
        self.root = root
        self.config = dict(config or {})
        self._held = False

    def run(self, *args: str, stdin: bytes = b"", failure: str = "git_failed") -> bytes:
        """Raises `Refused`, with the code `failure`, if git fails."""
        done = self.attempt(*args, stdin=stdin)
        if done.returncode:
            raise complaint(failure, args[0], done.stderr)
        return done.stdout

    def attempt(self, *args: str, stdin: bytes = b"") -> subprocess.CompletedProcess[bytes]:
        with self.started(*args) as process:
            try:
                output, errors = process.communicate(stdin, _LONGEST_SECONDS)
            except subprocess.TimeoutExpired:
                process.kill()
                output, errors = b"", b"timed out"
        return subprocess.CompletedProcess(args, process.returncode, output, errors)

    def started(self, *args: str) -> "subprocess.Popen[bytes]":
        environment = {name: value for name, value in os.environ.items() if name not in _FOREIGN}
        for role in ("AUTHOR", "COMMITTER"):
            environment |= {f"GIT_{role}_NAME": _NAME, f"GIT_{role}_EMAIL": _EMAIL}
        given = int(environment.get("GIT_CONFIG_COUNT") or 0)
        for index, (name, value) in enumerate(self.config.items(), given):
            environment |= {f"GIT_CONFIG_KEY_{index}": name, f"GIT_CONFIG_VALUE_{index}": value}
        environment |= {"GIT_CONFIG_COUNT": str(given + len(self.config)), "GIT_TERMINAL_PROMPT": "0"}
        command, pipe = ["git", *_OPTIONS, *args], subprocess.PIPE
        try:
            return subprocess.Popen(
                command, cwd=self.root, env=environment, stdin=pipe, stdout=pipe, stderr=pipe
            )
        except FileNotFoundError:
            raise refusal("no_git") from None

    def ask(self, *args: str) -> str:
        """The answer, or "" if git has none."""
        done = self.attempt(*args)
        return "" if done.returncode else done.stdout.decode(errors="replace").strip()

    def head(self) -> str:
        """The current commit; "" if there is none, or no repository."""
        return self.ask("rev-parse", "--quiet", "--verify", "HEAD")

    def prefer_rebase(self) -> None:
        """A player's own commit comes back from the forge as another; a rebase lets `git pull` drop it."""
        if self.ask("remote") and not self.ask("config", "pull.rebase"):
            self.attempt("config", "pull.rebase", "true")

    def ever_added(self, *folders: str) -> list[str]:
        """Every file that the history has added under the folders, oldest first."""
        names = self.attempt(
            "log",
            "--reverse",
            "--no-renames",
            "--diff-filter=A",
            "--name-only",
            "--format=",
            "-z",
            "--",
            *folders,
        )
        return [name for name in names.stdout.decode(errors="replace").split("\0") if name]

    def adding_commit(self, path: str) -> str:
        found = self.attempt("log", "-1", "--no-renames", "--diff-filter=A", "--format=%H", "--", path)
        return found.stdout.decode().strip()

    def file_at(self, commit: str, path: str) -> bytes | None:
        found = self.attempt("cat-file", "blob", f"{commit}:{path}")
        return None if found.returncode else found.stdout

    @cached_property
    def _folder(self) -> Path:
        if (self.root / ".git").is_dir():
            return self.root / ".git"
        if not (self.root / ".git").exists():
            raise refusal("no_repository", file=self.root)
        return Path(self.run("rev-parse", "--absolute-git-dir").decode().strip())

    @contextmanager
    def exclusive(self) -> Iterator[None]:
        """Keeps other runs out of this checkout, and first finishes what a dead one left undone."""
        if self._held:
            yield
            return
        from filelock import FileLock, Timeout

        try:
            with FileLock(self._folder / "sss-lock", timeout=_WAIT_SECONDS):
                self._held = True
                try:
                    self._recover()
                    yield
                finally:
                    self._held = False
        except Timeout:
            raise refusal("busy") from None

    def commit(self, files: Mapping[str, bytes | None], message: str) -> None:
        """Writes the files (None deletes one), in the order given, and commits them and nothing else."""
        with self.exclusive():
            staging = self._folder / "sss-staging"
            shutil.rmtree(staging, ignore_errors=True)
            staging.mkdir()
            for index, content in enumerate(files.values()):
                if content is not None:
                    (staging / str(index)).write_bytes(content)
            deleted = [path for path, content in files.items() if content is None]
            journal = {"paths": list(files), "deleted": deleted, "message": message}
            (staging / "journal.part").write_text(json.dumps(journal), encoding="utf-8")
            (staging / "journal.part").replace(self._journal)  # From here on, the change will happen.
            self._finish()

    @property
    def _journal(self) -> Path:
        return self._folder / "sss-journal"

    def _recover(self) -> None:
        if self._journal.exists():
            # The run that wrote the journal is gone, so git's lock files are its litter.
            for pattern in ("index.lock", "HEAD.lock", "next-index-*.lock", "refs/heads/**/*.lock"):
                for lock in self._folder.glob(pattern):
                    lock.unlink()
            self._finish()

    def _finish(self) -> None:
        journal = json.loads(self._journal.read_text(encoding="utf-8"))
        staging = self._folder / "sss-staging"
        for index, path in enumerate(journal["paths"]):
            target = self.root / path
            if path in journal["deleted"]:
                target.unlink(missing_ok=True)
                with suppress(OSError):
                    os.removedirs(target.parent)
            elif (staging / str(index)).exists():
                target.parent.mkdir(parents=True, exist_ok=True)
                shutil.move(staging / str(index), target)
        self.run(
            "update-index", "--add", "--remove", "-z", "--stdin", stdin="\0".join(journal["paths"]).encode()
        )
        staged = set(self.run("diff", "--cached", "--name-only", "--no-renames", "-z").split(b"\0"))
        if changed := [path.encode() for path in journal["paths"] if path.encode() in staged]:
            only = ("--only", "--pathspec-from-file=-", "--pathspec-file-nul")
            self.run(
                "commit", "--quiet", "--no-verify", "-m", journal["message"], *only, stdin=b"\0".join(changed)
            )
        self._journal.unlink()
        shutil.rmtree(staging, ignore_errors=True)
