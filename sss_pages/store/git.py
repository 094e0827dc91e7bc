"""Commits that survive being killed: a change is staged whole, noted in a journal, then put in place."""

import json
import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path

from ..kernel.problems import Refused, excerpt, refusal

# Commits carry no one's name: an envelope's signature says who sent it.
_NAME, _EMAIL = "sss-pages", "game-master@sss-pages.invalid"
_SETTINGS = ("commit.gpgsign=false", "core.safecrlf=false", "core.quotePath=false", "gc.autoDetach=false")
_OPTIONS = (*(part for setting in _SETTINGS for part in ("-c", setting)), "--literal-pathspecs")
# Set inside a git hook, these would point our commands at another repository.
_FOREIGN = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "SSS_HOST_KEY")
_WAIT_SECONDS = 120
_LONGEST_SECONDS = 900
# In the git folder. While no run holds the lock, any of them means that one was cut off.
_JOURNAL, _ADVANCING, _SCRATCH = _UNFINISHED = ("sss-journal", "sss-advancing", "sss-scratch")
# The engine's largest files are gzipped already, and deflating them again would be most of `sss init`.
_LARGE_AS_THEY_ARE = {"core.bigFileThreshold": "400k", "pack.compression": "0"}
_PATHS_FROM_INPUT = ("--pathspec-from-file=-", "--pathspec-file-nul")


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
        # Git's messages are searched for a cause, so they must not be translated.
        environment["LANGUAGE"] = "en"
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
        return "" if done.returncode else os.fsdecode(done.stdout).strip()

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
        return [name for name in os.fsdecode(names.stdout).split("\0") if name]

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
        return Path(os.fsdecode(self.run("rev-parse", "--absolute-git-dir")).strip())

    @contextmanager
    def exclusive(self, wait: float = _WAIT_SECONDS) -> Iterator[None]:
        """Keeps other runs out of this checkout, and first finishes what a dead one left undone."""
        if self._held:
            yield
            return
        from filelock import FileLock, Timeout

        try:
            with FileLock(self._folder / "sss-lock", timeout=wait):
                self._held = True
                try:
                    self._recover()
                    yield
                finally:
                    self._held = False
        except Timeout:
            raise refusal("busy") from None

    def heal(self) -> None:
        """Finishes what a dead run left undone, if that is possible now, so that a reader sees no half."""
        with suppress(Refused, OSError):
            if self._was_cut_off:
                with self.exclusive(wait=0):
                    pass

    def private_path(self, name: str) -> Path:
        """A place for this checkout's own notes, which are never committed."""
        return self._folder / name

    @contextmanager
    def scratch_folder(self) -> Iterator[Path]:
        """An empty folder. It lives under the lock, so the next run can remove one that was left behind."""
        with self.exclusive():
            folder = self._folder / _SCRATCH
            folder.mkdir(exist_ok=True)
            try:
                with tempfile.TemporaryDirectory(dir=folder, ignore_cleanup_errors=True) as inner:
                    yield Path(inner)
            finally:
                shutil.rmtree(folder, ignore_errors=True)

    def fast_forward(self, commit: str) -> bool:
        """False if the checkout's own changes are in the way."""
        with self.exclusive():
            (self._folder / _ADVANCING).write_text(commit, encoding="ascii")
            return self._advance(commit)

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
            journal = {"format": 1, "paths": list(files), "deleted": deleted, "message": message}
            (staging / "journal.part").write_text(json.dumps(journal), encoding="utf-8")
            (staging / "journal.part").replace(self._journal)  # From here on, the change will happen.
            self._finish()

    @property
    def _journal(self) -> Path:
        return self._folder / _JOURNAL

    @property
    def _was_cut_off(self) -> bool:
        return any((self._folder / name).exists() for name in _UNFINISHED)

    def _recover(self) -> None:
        if not self._was_cut_off:
            return
        # That run is gone, so git's lock files are its litter.
        for lock in [*self._folder.glob("*.lock"), *self._folder.glob("refs/**/*.lock")]:
            lock.unlink()
        if self._journal.exists():
            self._finish()
        if (self._folder / _ADVANCING).exists():
            commit = (self._folder / _ADVANCING).read_text(encoding="ascii")
            self._take_back_files_of(commit)
            self._advance(commit)
        shutil.rmtree(self._folder / _SCRATCH, ignore_errors=True)

    def _advance(self, commit: str) -> bool:
        done = self.attempt("merge", "--quiet", "--ff-only", commit)
        if b"No space left" in done.stderr:
            raise refusal("disk_full")
        if done.returncode and b"would be overwritten" not in done.stderr:
            # Git stops wherever a write fails, and keeps what it has written.
            self._take_back_files_of(commit)
        (self._folder / _ADVANCING).unlink()
        return done.returncode == 0

    def _take_back_files_of(self, commit: str) -> None:
        """Undoes an unfinished fast-forward. A file that someone has edited stays as it is."""
        if self.attempt("merge-base", "--is-ancestor", "HEAD", commit).returncode:
            return
        written = []
        for name in self.run("diff", "--name-only", "--no-renames", "-z", "HEAD", commit).split(b"\0")[:-1]:
            file = self.root / os.fsdecode(name)
            whole = self.attempt("cat-file", "--filters", f"{commit}:{os.fsdecode(name)}").stdout
            if not file.is_file() or whole.startswith(file.read_bytes()):
                file.unlink(missing_ok=True)
                written.append(name)
        if written:
            self.run("reset", "--quiet", *_PATHS_FROM_INPUT, stdin=b"\0".join(written))
            self.attempt("checkout-index", "--quiet", "--index", "-z", "--stdin", stdin=b"\0".join(written))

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
        paths = [os.fsencode(path) for path in journal["paths"]]
        adding = Git(self.root, self.config | _LARGE_AS_THEY_ARE)
        adding.run("update-index", "--add", "--remove", "-z", "--stdin", stdin=b"\0".join(paths))
        staged = set(self.run("diff", "--cached", "--name-only", "--no-renames", "-z").split(b"\0"))
        if changed := [path for path in paths if path in staged]:
            # Git takes a message for UTF-8, whatever the locale.
            message = os.fsdecode(journal["message"].encode(errors="replace"))
            options = ("--quiet", "--no-verify", "-m", message, "--only", *_PATHS_FROM_INPUT)
            self.run("commit", *options, stdin=b"\0".join(changed))
        self._journal.unlink()
        shutil.rmtree(staging, ignore_errors=True)
