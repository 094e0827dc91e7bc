"""A campaign's own copy of the engine: as it is now, and as its history has it."""

import io
import re
import tarfile
from collections.abc import Mapping
from pathlib import Path

from ..record.entries import canonical_json, sha256
from ..sealing.envelope import ENVELOPE_FORMAT
from .bundled import PACKAGE, engine_files
from .campaign import Campaign
from .layout import ENGINE
from .workflows import workflow_files

_CODE = (PACKAGE.name, "pyproject.toml")


def is_engine_checkout(root: Path) -> bool:
    """This project's own checkout is a campaign repository too, and is its own engine."""
    return (root / PACKAGE.name / "__init__.py").is_file() and (root / "pyproject.toml").is_file()


def engine_copy() -> dict[str, bytes | None]:
    return {f"{ENGINE}/{name}": path.read_bytes() for name, path in engine_files()}


def workflows() -> dict[str, bytes | None]:
    return {str(path): content.encode() for path, content in workflow_files().items()}


def engine_changes(campaign: Campaign) -> dict[str, bytes | None]:
    """The files to write or delete so that the campaign runs this engine, with its workflows."""
    root = campaign.root
    wanted = workflows()
    if not is_engine_checkout(root):
        tracked = campaign.git.run("ls-files", "-z", "--", ENGINE).decode().split("\0")
        wanted = dict.fromkeys(filter(None, tracked)) | wanted | engine_copy()
    return {
        path: content
        for path, content in wanted.items()
        if content is None or not (root / path).is_file() or (root / path).read_bytes() != content
    }


def own_version(root: Path) -> str | None:
    """The version that the campaign's CI runs; None if it has no copy."""
    marker = _home(root) / PACKAGE.name / "__init__.py"
    return _version_in(marker.read_bytes()) if marker.is_file() else None


def version_at(campaign: Campaign, commit: str) -> str | None:
    return _version_in(campaign.git.file_at(commit, f"{ENGINE}/{PACKAGE.name}/__init__.py") or b"")


def _version_in(source: bytes) -> str | None:
    found = re.search(rb'__version__ = "([^"]{1,40})"', source)
    return found[1].decode(errors="replace") if found else None


def envelope_format(campaign: Campaign) -> int:
    """The newest that the campaign's own engine opens. One that stops at 1 takes no lines either."""
    entry = campaign.latest()
    is_first_release = entry["format"] == 1 if entry else own_version(campaign.root) == "1.0.0"
    return 1 if is_first_release else ENVELOPE_FORMAT


def code_at(campaign: Campaign, commit: str) -> dict[str, bytes]:
    """The engine's code, tables and words in a commit, by path within the engine; empty if it has none."""
    folder = "" if is_engine_checkout(campaign.root) else ENGINE
    archive = campaign.git.attempt("archive", "--format=tar", f"{commit}:{folder}", *_CODE)
    if archive.returncode:
        return {}
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as tar:
        return {item.name: file.read() for item in tar if item.isfile() and (file := tar.extractfile(item))}


def fingerprint(code: Mapping[str, bytes]) -> str:
    """The same however git wrote the ends of lines."""
    hashes = {path: sha256(content.replace(b"\r\n", b"\n")) for path, content in code.items()}
    return sha256(canonical_json(hashes))


def _home(root: Path) -> Path:
    return root if is_engine_checkout(root) else root / ENGINE
