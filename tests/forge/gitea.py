"""A real Gitea on loopback, for any test that needs a forge.

    with running_gitea() as gitea:
        gitea.create_repository("host", "war", checkout)     # pushes it, and sets its origin
        number = gitea.pull_request("anna", "host/war", {"orders/round-001/anna-1.yaml": text})
        os.environ["SSS_FORGE_TOKEN"] = gitea.token("host")  # for `sss admit` and `sss resolve`

Users are made when first named. The campaign's settings need `forge: {kind: gitea}`.
"""

import base64
import itertools
import os
import shutil
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import httpx

PASSWORD = "test-pass-123"
_SETTINGS = """\
RUN_USER = {user}
RUN_MODE = prod
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = {port}
ROOT_URL = http://127.0.0.1:{port}/
DISABLE_SSH = true
OFFLINE_MODE = true
[database]
DB_TYPE = sqlite3
SQLITE_JOURNAL_MODE = WAL
SQLITE_TIMEOUT = 20000
[security]
INSTALL_LOCK = true
[cron.update_checker]
ENABLED = false
[actions]
ENABLED = true
[log]
LEVEL = Warn
"""


class Gitea:
    def __init__(self, folder: Path) -> None:
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            port = probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{port}"
        self.folder = folder
        self._tokens: dict[str, str] = {}
        self._branches = itertools.count(1)
        self._http = httpx.Client(base_url=f"{self.url}/api/v1", timeout=120, trust_env=False)
        # Gitea refuses to run as root.
        as_root = os.geteuid() == 0
        user = "nobody" if as_root else subprocess.check_output(["id", "-un"], text=True).strip()
        (folder / "custom/conf").mkdir(parents=True)
        (folder / "home").mkdir()
        (folder / "custom/conf/app.ini").write_text(_SETTINGS.format(user=user, port=port))
        program = Path(shutil.which("gitea") or "gitea")
        self._command = [str(program), "-w", str(folder)]
        self._options: dict[str, Any] = {
            "env": {"PATH": f"{program.parent}:/usr/bin:/bin", "HOME": str(folder / "home"), "USER": user},
            "cwd": folder,
        }
        if as_root:
            subprocess.run(["chown", "-R", "nobody:", folder], check=True)
            self._options |= {"user": "nobody", "group": folder.stat().st_gid, "extra_groups": []}

    def token(self, user: str) -> str:
        if user not in self._tokens:
            details = ["--username", user, "--password", PASSWORD, "--email", f"{user}@example.invalid"]
            self._run("admin", "user", "create", *details, "--must-change-password=false")
            made = self._run("admin", "user", "generate-access-token", "-u", user, "--scopes", "all", "--raw")
            self._tokens[user] = made.split()[-1]
        return self._tokens[user]

    def api(self, user: str, method: str, path: str, body: Any = None) -> Any:
        headers = {"Authorization": f"Bearer {self.token(user)}"}
        reply = self._http.request(method, path, json=body, headers=headers)
        assert reply.is_success, f"{method} {path}: {reply.status_code} {reply.text}"
        return reply.json() if reply.content else None

    def create_repository(self, user: str, name: str, checkout: Path) -> str:
        self.api(user, "POST", "/user/repos", {"name": name, "default_branch": "main"})
        git = ["git", "-C", str(checkout)]
        subprocess.run([*git, "remote", "add", "origin", f"{self.url}/{user}/{name}.git"], check=True)
        header = f"http.extraHeader=Authorization: Bearer {self.token(user)}"
        subprocess.run([*git, "-c", header, "push", "-q", "-u", "origin", "HEAD:main"], check=True)
        while self.api(user, "GET", f"/repos/{user}/{name}")["empty"]:
            time.sleep(0.1)
        return f"{user}/{name}"

    def pull_request(self, user: str, repository: str, files: Mapping[str, str | bytes]) -> int:
        """Does what the web editor does: forks once, commits to a new branch, and proposes it."""
        forks = self.api(user, "GET", f"/repos/{repository}/forks")
        if all(fork["owner"]["login"] != user for fork in forks):
            self.api(user, "POST", f"/repos/{repository}/forks", {})
        branch = f"patch-{next(self._branches)}"
        changes = [
            {
                "operation": "create",
                "path": path,
                "content": base64.b64encode(data.encode() if isinstance(data, str) else data).decode(),
            }
            for path, data in files.items()
        ]
        fork = f"{user}/{repository.partition('/')[2]}"
        commit = {"branch": "main", "new_branch": branch, "files": changes}
        self.api(user, "POST", f"/repos/{fork}/contents", commit)
        proposal = {"head": f"{user}:{branch}", "base": "main", "title": f"Add {next(iter(files))}"}
        return self.api(user, "POST", f"/repos/{repository}/pulls", proposal)["number"]

    def comments(self, repository: str, number: int) -> list[str]:
        listed = self.api(
            repository.partition("/")[0], "GET", f"/repos/{repository}/issues/{number}/comments"
        )
        return [comment["body"] for comment in listed]

    def _run(self, *arguments: str) -> str:
        done = subprocess.run([*self._command, *arguments], capture_output=True, text=True, **self._options)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    @contextmanager
    def serving(self) -> Iterator[None]:
        self._run("migrate")
        with (self.folder / "web.log").open("wb") as log:
            server = subprocess.Popen([*self._command, "web"], stdout=log, stderr=log, **self._options)
        try:
            while not self._answers():
                assert server.poll() is None, (self.folder / "web.log").read_text()
                time.sleep(0.1)
            yield
        finally:
            self._http.close()
            server.kill()
            server.wait()

    def _answers(self) -> bool:
        try:
            return self._http.get("/version").is_success
        except httpx.TransportError:
            return False


@contextmanager
def running_gitea() -> Iterator[Gitea]:
    # Not under pytest's own folder, which only its owner may enter.
    with tempfile.TemporaryDirectory(prefix="sss-gitea-", ignore_cleanup_errors=True) as folder:
        gitea = Gitea(Path(folder))
        with gitea.serving():
            yield gitea
