"""Runs sss-pages from a clone, with nothing installed but Python and git.

    python3 run.py demo      any `sss` command works here
    python3 run.py test      the checks and the tests; further arguments go to pytest alone

The first run makes a virtual environment in .venv.
"""

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(PROGRAMS / "python")
PINS = ("pyproject.toml", "requirements.txt", "requirements-dev.txt", "requirements-bench.txt")


def must(*command: str) -> None:
    path = f"{PROGRAMS}{os.pathsep}{os.environ.get('PATH', '')}"
    environment = {**os.environ, "PATH": path, "PYTHONDONTWRITEBYTECODE": ""}  # Tests start many processes.
    if code := subprocess.call(command, cwd=ROOT, env=environment):
        sys.exit(code)


def install(requirements: str) -> None:
    wanted = hashlib.sha256(
        b"".join([bytes(ROOT), *((ROOT / name).read_bytes() for name in PINS)])
    ).hexdigest()
    stamp = ENVIRONMENT / f"installed-{requirements}"
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Installing {requirements} into {ENVIRONMENT}; this is done once.", file=sys.stderr)
    if not shutil.which("pip", path=PROGRAMS):
        venv.create(ENVIRONMENT, with_pip=True)
    must(
        PYTHON,
        "-m",
        "pip",
        "install",
        "--quiet",
        "--disable-pip-version-check",
        "-r",
        requirements,
        "-e",
        ".",
    )
    stamp.write_text(wanted)


def check() -> None:
    must(PYTHON, "-m", "ruff", "check")
    must(PYTHON, "-m", "ruff", "format", "--check", "--quiet")
    must(PYTHON, "-m", "mypy")
    must(str(PROGRAMS / "lint-imports"))
    npm = shutil.which("npm")
    if npm:
        must(npm, "install", "--silent", "--no-audit", "--no-fund")
        must(npm, "run", "--silent", "check")
    elif os.environ.get("CI"):
        sys.exit("npm is not installed, and CI must not skip the desk's checks.")
    else:
        print("Skipping the desk's lint and type checks: npm is not installed.")


def main(arguments: list[str]) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 (this file is what an old Python meets first)
        sys.exit("sss-pages needs Python 3.11 or later.")
    if arguments[:1] == ["test"]:
        install("requirements-dev.txt")
        if not arguments[1:]:
            check()
        must(PYTHON, "-m", "pytest", "-q", "-rs", "-n", "auto", *arguments[1:])
    elif arguments[:1] == ["bench"]:
        install("requirements-bench.txt")
        must(PYTHON, "-m", "benchmarks", *arguments[1:])
    else:
        install("requirements.txt")
        sys.exit(subprocess.call([PYTHON, "-m", "sss_pages", *arguments]))


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
