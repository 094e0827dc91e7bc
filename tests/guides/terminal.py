"""Types the manual's commands."""

import os
import re
import shlex
import signal
import subprocess
import sys
import sysconfig
from pathlib import Path

import httpx

from tests.forge.github import OWNER
from tests.support import sss

# So that long runs are short, and a server takes a free port.
_ADDED = {
    "simulate": "--games 1 --rounds 2 --jobs 1",
    "demo": "--rounds 1 --players 2 --no-serve",
    "host": "--port 0",
    "serve": "--port 0",
}


class Terminal:
    def __init__(self, home, monkeypatch):
        self.home, self._monkeypatch = home, monkeypatch
        self.typed = set()
        # What the manual writes -> what stands for it here.
        self.instead = {"~": str(home), "=…": f"={OWNER}"}
        monkeypatch.chdir(home)
        monkeypatch.setenv("HOME", str(home))
        monkeypatch.setenv("TMPDIR", str(home))
        monkeypatch.setattr("tempfile.tempdir", str(home))
        (home / ".gitconfig").write_text("[user]\nname = Test\nemail = test@example.invalid\n")

    def cd(self, folder):
        self._monkeypatch.chdir(folder)

    def type(self, *lines, stdin=None):
        """Gives what the last one printed. `sss` runs in this process, unless it is a server."""
        for line in lines:
            program, *words = shlex.split(self._spelled(line))
            if program == "cd":
                self.cd(words[0])
                printed = ""
            elif program == "export":
                self._monkeypatch.setenv(*words[0].split("="))
                printed = ""
            elif program != "sss":
                printed = self.script(line)
            elif words[0] in ("host", "serve"):
                printed = _visit(words)
            elif ">" in words:
                Path(words[-1]).write_text(printed := sss(*words[:-2]).stdout, encoding="utf-8")
            else:
                printed = sss(*words, stdin=stdin).stdout
        return printed

    def script(self, *lines, stdin=""):
        """In one shell, where pip has no registry and finds the libraries that these tests run with."""
        offline = {"PIP_NO_INDEX": "1", "PIP_NO_BUILD_ISOLATION": "false", "PIP_CONFIG_FILE": os.devnull}
        done = subprocess.run(
            ["bash", "-e", "-o", "pipefail", "-c", "\n".join(map(self._spelled, lines))],
            env=os.environ | offline | {"PIP_COMPILE": "false", "PYTHONPATH": str(self._libraries())},
            input=stdin,
            capture_output=True,
            text=True,
            check=False,
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def _spelled(self, line):
        self.typed.add(line)
        for written, here in self.instead.items():
            line = line.replace(written, here)
        command = re.match(r"(?:sss|python3 run\.py) (\w+)", line)
        return f"{line} {_ADDED.get(command[1], '')}" if command else line

    def _libraries(self):
        folder = self.home / "libraries"
        if not folder.exists():
            folder.mkdir()
            for library in Path(sysconfig.get_path("purelib")).iterdir():
                if not re.match(r"sss_|pip\b|setuptools", library.name):
                    (folder / library.name).symlink_to(library)
        return folder


def _visit(arguments):
    """Starts the server, and gives the home page that it shows."""
    command = [sys.executable, "-m", "sss_pages", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = next(
                found[0] for row in server.stdout if (found := re.search(r"http://127.0.0.1:\d+/", row))
            )
            return httpx.get(f"{address}en/index.html", trust_env=False, timeout=120).raise_for_status().text
        finally:
            server.send_signal(signal.SIGINT)
