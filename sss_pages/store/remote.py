"""The campaign's git remote, and a scratch copy of its tip to work in.

A run changes only its scratch copy until the push has succeeded. So a run that is killed, or that loses a
race, leaves nothing to undo, and the organiser's own checkout is never reset.
"""

import os
import re
import subprocess
import tempfile
from base64 import b64encode
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from ..kernel.problems import Refused, refusal

_NETWORK_TIMEOUT = 600
_TIP = "refs/sss/tip"
# Git sets these for its hooks, and they would point every command at the hook's repository.
_LOCATING = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE")


class Git:
    """Runs git in one folder, with extra settings that stay out of its files and its command line."""

    def __init__(self, folder: Path, config: Mapping[str, str] | None = None) -> None:
        self.folder = folder
        self.config = dict(config or {})

    def run(self, *arguments: str, data: bytes = b"") -> subprocess.CompletedProcess[bytes]:
        environ = {name: value for name, value in os.environ.items() if name not in _LOCATING}
        given = int(environ.get("GIT_CONFIG_COUNT") or 0)
        for index, (name, value) in enumerate(self.config.items(), given):
            environ |= {f"GIT_CONFIG_KEY_{index}": name, f"GIT_CONFIG_VALUE_{index}": value}
        environ |= {"GIT_CONFIG_COUNT": str(given + len(self.config)), "GIT_TERMINAL_PROMPT": "0"}
        command = ["git", "-C", str(self.folder), *arguments]
        try:
            return subprocess.run(
                command, input=data, env=environ, capture_output=True, timeout=_NETWORK_TIMEOUT
            )
        except subprocess.TimeoutExpired:
            return subprocess.CompletedProcess(command, 1, b"", b"timed out")

    def must(self, *arguments: str, data: bytes = b"", failure: str = "remote_git") -> bytes:
        done = self.run(*arguments, data=data)
        if done.returncode:
            raise complaint(failure, done)
        return done.stdout

    def ask(self, *arguments: str) -> str:
        """The answer, or nothing if git has none."""
        done = self.run(*arguments)
        return "" if done.returncode else done.stdout.decode(errors="replace").strip()

    def holds(self, commit: str, ancestor: str) -> bool:
        return commit == ancestor or self.run("merge-base", "--is-ancestor", ancestor, commit).returncode == 0

    def borrow_objects(self, objects: Path, *options: str) -> None:
        """Makes the folder a repository that reads another's objects and never writes there."""
        self.must("init", "--quiet", "--template=", *options)
        inside = self.folder if "--bare" in options else self.folder / ".git"
        (inside / "objects/info/alternates").write_bytes(os.fsencode(objects.as_posix()) + b"\n")


def complaint(code: str, done: subprocess.CompletedProcess[bytes]) -> Refused:
    lines = [line.strip() for line in done.stderr.decode(errors="replace").splitlines()]
    said = " ".join([line for line in lines if line and not line.startswith("hint:")][:3])
    return refusal(code, said=re.sub(r"(?<=://)[^/\s]+@", "", said)[:400])


def remote_name(root: Path) -> str:
    """Empty if there is none. In a player's clone of their own fork, the campaign is `upstream`."""
    remotes = Git(root).ask("remote").split() if (root / ".git").exists() else []
    return next((name for name in ("upstream", "origin") if name in remotes), "")


def token_config(server: str, token: str) -> dict[str, str]:
    """Git settings that show the token to that server, and to no other."""
    credentials = b64encode(f"x-access-token:{token}".encode()).decode()
    return {f"http.{server}/.extraHeader": f"Authorization: Basic {credentials}"} if token else {}


class Scratch:
    """The remote's branch, with the checkout's unpushed commits on top."""

    def __init__(self, folder: Path, root: Path, branch: str, config: Mapping[str, str]) -> None:
        self.root = folder
        self.branch = branch
        self.checkout = Git(root)
        self.remote = remote_name(root)
        url = self.checkout.ask("config", f"remote.{self.remote}.url")
        self.url = str((root / url).resolve()) if ":" not in url and (root / url).exists() else url
        common = root / self.checkout.ask("rev-parse", "--git-common-dir")
        # The checkout's own settings say who commits, and how to reach the remote.
        self.settings = (common / "config").resolve().as_posix()
        if self.checkout.ask("config", "--get-regexp", r"^http\..*extraheader$"):
            # Two Authorization headers are an error.
            config = {}
        self.git = Git(
            folder, {"core.autocrlf": "false", "gc.auto": "0", "maintenance.auto": "false", **config}
        )
        if (common / "shallow").exists():
            Git(root, config).must(
                "fetch", "--quiet", "--unshallow", self.remote, failure="remote_unreachable"
            )
        self.git.borrow_objects((common / "objects").resolve())
        self.git.must("config", "include.path", self.settings)
        self.local = self.checkout.ask("rev-parse", "HEAD")
        self.tip = ""

    @property
    def head(self) -> str:
        return self.git.ask("rev-parse", "HEAD")

    def start_over(self) -> None:
        """Forgets what was done here, and takes the remote as it is now."""
        self.tip = self._fetch()
        start = self.tip if self.tip and self.git.holds(self.tip, self.local) else self.local
        self.git.must("checkout", "--quiet", "--force", "--detach", start)
        if self.tip and not self.git.holds(start, self.tip):
            self._merge_tip()

    def rewind(self) -> None:
        """Back to what the remote holds."""
        self.git.must("checkout", "--quiet", "--force", "--detach", self.tip or self.local)

    def has_pull_requests(self) -> bool:
        return bool(self.git.must("ls-remote", self.url, "refs/pull/*/head", failure="remote_unreachable"))

    def push(self) -> bool:
        """False if someone else pushed first. Never forces."""
        head = self.head
        if head == self.tip:
            return True
        done = self.git.run("push", "--quiet", self.url, f"{head}:refs/heads/{self.branch}")
        if done.returncode:
            latest = self._fetch()
            # The push may have arrived, and only its answer been lost.
            if not (latest and self.git.holds(latest, head)):
                if latest == self.tip:
                    raise complaint("remote_refused_push", done)
                return False
        self.tip = head
        return True

    def update_checkout(self) -> bool:
        """Fast-forwards the checkout to this copy. False if its own changes are in the way."""
        tracking = f"+{_TIP}:refs/remotes/{self.remote}/{self.branch}"
        return (
            self.git.run("update-ref", _TIP, self.tip).returncode == 0
            and self.checkout.run(
                "fetch", "--quiet", "--no-tags", str(self.root), "HEAD", tracking
            ).returncode
            == 0
            and self.checkout.run("merge", "--quiet", "--ff-only", self.head).returncode == 0
        )

    def changed_since_checkout(self, path: str) -> bool:
        return bool(self.git.ask("diff", "--name-only", self.local, "HEAD", "--", path))

    def _fetch(self) -> str:
        """The branch's tip; empty if the remote has no such branch yet."""
        reference = f"refs/heads/{self.branch}"
        done = self.git.run("fetch", "--quiet", "--no-tags", self.url, f"+{reference}:{_TIP}")
        if done.returncode == 0:
            return self.git.ask("rev-parse", _TIP)
        if self.git.must("ls-remote", self.url, reference, failure="remote_unreachable"):
            raise complaint("remote_unreachable", done)
        return ""

    def _merge_tip(self) -> None:
        # An entry written here knows nothing of the orders and cards that the remote took meanwhile.
        if self.git.ask("diff", "--name-only", f"{self.tip}...{self.local}", "--", "campaign/record"):
            raise refusal("remote_forked_record", remote=self.remote, branch=self.branch)
        author = (
            []
            if self.git.ask("config", "user.email")
            else ["-c", "user.name=sss", "-c", "user.email=sss@invalid"]
        )
        if self.git.run(
            *author, "merge", "--quiet", "--no-edit", "--ff", "-m", "Merge the remote", self.tip
        ).returncode:
            raise refusal("remote_conflict", remote=self.remote, branch=self.branch)


@contextmanager
def scratch_copy(root: Path, branch: str, config: Mapping[str, str]) -> Iterator[Scratch]:
    current = Git(root).ask("symbolic-ref", "--short", "HEAD")
    if current and current != branch:
        raise refusal("remote_other_branch", current=current, branch=branch)
    with tempfile.TemporaryDirectory(prefix="sss-", ignore_cleanup_errors=True) as folder:
        yield Scratch(Path(folder), root.resolve(), branch, config)
