"""Where the engine's own files are: beside the package in a checkout, or inside it once installed."""

from collections.abc import Iterator
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent
_BUNDLE = PACKAGE / "_bundled"
_PROJECT = _BUNDLE if _BUNDLE.is_dir() else PACKAGE.parent
_PROJECT_FILES = ("pyproject.toml", "requirements.txt", "LICENSE", "README.md")


def templates_folder() -> Path:
    return _PROJECT / "templates"


def engine_files() -> Iterator[tuple[str, Path]]:
    """An installable copy of this engine: (path within it, file)."""
    yield from ((name, _PROJECT / name) for name in _PROJECT_FILES)
    for name, folder in (("sss_pages", PACKAGE), ("templates", templates_folder())):
        for path in sorted(folder.rglob("*")):
            parts = path.relative_to(folder).parts
            if path.is_file() and not {"__pycache__", "_bundled", "node_modules"} & set(parts):
                yield "/".join((name, *parts)), path
