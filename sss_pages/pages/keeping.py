"""What a rebuild may take from the last site. Orders and letters change only the desk and the home page."""

import hashlib
import json
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from ..kernel.text import LANGUAGES
from ..store import layout
from ..store.bundled import PACKAGE
from ..store.campaign import Campaign
from .output import STAMP
from .source import Source

_POST = (layout.RECEIPTS, layout.LETTERS, layout.COMMANDS, layout.APPLICANTS, layout.ROUTES, layout.STALLS)
_ALWAYS_WRITTEN = ("desk/", "master/", "engine/", STAMP, *(f"{lang}/index.html" for lang in LANGUAGES))


def story_digest(campaign: Campaign, source: Source) -> str:
    """Of all that the other pages are made from. A file that is not known to be post counts."""
    digest = hashlib.sha256(f"{source.site_url} {source.repository_url}".encode())
    for file in _files(campaign.pages_folder.parent):
        within = f"{campaign.pages_folder.parent.name}/{file}"
        if not (within.startswith(_POST) or within.endswith(".age") or (campaign.root / within).is_symlink()):
            digest.update(
                os.fsencode(within) + hashlib.sha256((campaign.root / within).read_bytes()).digest()
            )
    # Reading the engine and the templates would take as long as it saves.
    for folder in (PACKAGE, *source.ruleset.word_folders, *source.templates):
        for file in _files(folder):
            facts = os.lstat(f"{folder}/{file}")
            digest.update(os.fsencode(f"{file} {facts.st_size} {facts.st_mtime_ns}"))
    return digest.hexdigest()


def kept_files(last: Path, digest: str) -> list[str]:
    """Nothing, unless the last site was made from the same things and is still whole."""
    with suppress(OSError, ValueError, KeyError, TypeError):
        stamp = json.loads((last / STAMP).read_bytes())
        if stamp["story"] == digest and len(files := story_files(last)) == stamp["story_files"]:
            return files
    return []


def story_files(site: Path) -> list[str]:
    return [file for file in _files(site) if not file.startswith(_ALWAYS_WRITTEN)]


def _files(folder: Path) -> Iterator[str]:
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if name != "__pycache__")
        prefix = Path(parent).relative_to(folder).as_posix()
        yield from (f"{prefix}/{name}".removeprefix("./") for name in sorted(names))
