"""Plays the part of a CI runner: takes the runs that Gitea has queued and gives them to `act`.

Gitea decides which workflows an event starts, and `act` runs the campaign's own workflow files. The actions
that would reach the internet have stand-ins: Python comes from the tests' environment, and Pages is a folder.
"""

import json
import os
import re
import subprocess
import sys
import sysconfig
import time
import venv
from pathlib import Path
from typing import Any

from sss_pages.store.workflows import workflow_files
from tests.forge.gitea import Gitea

# The real pip, but like a runner's cache it installs the engine once and not in every job.
_PIP = """\
#!/bin/sh
[ -e "{python}/bin/sss" ] || exec "{python}/bin/python" -m pip "$@" --no-index --no-build-isolation
"""


class Runner:
    def __init__(self, gitea: Gitea, repository: str, folder: Path, secrets: dict[str, str]) -> None:
        self.gitea = gitea
        self.repository = repository
        self.owner = repository.partition("/")[0]
        self.folder = folder
        self.secrets = secrets | {"GITHUB_TOKEN": gitea.token(self.owner)}
        self.pages = folder / "pages"
        self.log = ""
        self._seen: set[int] = set()
        self._stand_ins = self._write_stand_ins()

    def take(self, workflow: str, event: str, **payload: Any) -> None:
        """Waits until Gitea has queued the workflow for that event, and runs it.

        As in a concurrency group, all the runs that wait for one workflow collapse into this one.
        """
        for _ in range(600):
            listed = self.gitea.api(self.owner, "GET", f"/repos/{self.repository}/actions/runs?limit=50")
            runs = [run for run in listed["workflow_runs"] if run["path"].startswith(workflow)]
            waiting = {run["id"]: run["event"] for run in runs if run["id"] not in self._seen}
            # Gitea names the webhook's event, which for pull_request_target is pull_request.
            if event.removesuffix("_target") in waiting.values():
                self._seen |= waiting.keys()
                return self.run(workflow, event, **payload)
            time.sleep(0.2)
        raise AssertionError(f"Gitea never queued {workflow} for {event}")

    def run(self, workflow: str, event: str, **payload: Any) -> None:
        checkout = self.folder / f"checkout-{len(self.log)}"
        subprocess.run(
            ["git", "clone", "-q", f"{self.gitea.url}/{self.repository}.git", checkout], check=True
        )
        details = self.gitea.api(self.owner, "GET", f"/repos/{self.repository}")
        event_file = self.folder / "event.json"
        event_file.write_text(json.dumps({"repository": details, "ref": "refs/heads/main", **payload}))
        command = ["act", event, "-W", f".github/workflows/{workflow}", "-e", str(event_file)]
        command += ["-P", "ubuntu-latest=-self-hosted", "--container-daemon-socket", "-", "--no-cache-server"]
        command += ["--artifact-server-addr", "127.0.0.1", "--cache-server-addr", "127.0.0.1"]
        command += ["--action-offline-mode", *self._stand_ins]
        command += [
            "--env",
            f"GITHUB_API_URL={self.gitea.url}/api/v1",
            "--env",
            f"GITHUB_REPOSITORY={self.repository}",
        ]
        command += [part for name in self.secrets for part in ("-s", name)]
        environ = {"PATH": os.environ["PATH"], "HOME": str(self.folder), "ACT_DISABLE_VERSION_CHECK": "1"}
        done = subprocess.run(
            command, cwd=checkout, env=environ | self.secrets, capture_output=True, text=True
        )
        output = done.stdout + done.stderr
        self.log += f"{workflow}\n{output}"
        assert done.returncode == 0, f"{workflow} on {event}:\n{output}"

    def _write_stand_ins(self) -> list[str]:
        python = self.folder / "python"
        venv.create(python, symlinks=True)
        # The tests' packages, but not their copy of the engine.
        packages = Path(sysconfig.get_path("purelib"))
        own = python / packages.relative_to(sys.prefix)
        for package in packages.iterdir():
            if "sss_pages" not in package.name:
                (own / package.name).symlink_to(package)
        (python / "bin/pip").write_text(_PIP.format(python=python))
        (python / "bin/pip").chmod(0o755)
        scripts = {
            "actions/setup-python": f'echo "{python}/bin" >> "$GITHUB_PATH"',
            "actions/upload-pages-artifact": f'cp -r "${{{{ inputs.path }}}}" "{self.folder}/artifact"',
            "actions/deploy-pages": f'rm -rf "{self.pages}" && mv "{self.folder}/artifact" "{self.pages}"',
        }
        options = []
        for name, script in scripts.items():
            pinned = re.search(rf"{name}@\w+", "".join(workflow_files().values()))[0]
            action = {"name": name, "inputs": {"path": {}, "python-version": {}}}
            action["runs"] = {"using": "composite", "steps": [{"run": script, "shell": "bash"}]}
            (self.folder / name).mkdir(parents=True)
            (self.folder / name / "action.yml").write_text(json.dumps(action))
            options += ["--local-repository", f"{pinned}={self.folder / name}"]
        return options
