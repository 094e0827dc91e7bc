"""The site that the live host serves. Each build has its own folder, so no reader meets half of one."""

import hashlib
import json
import shutil
from collections.abc import Callable, Mapping
from datetime import datetime
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import Any

from ...kernel.problems import refusal
from ...store.campaign import Campaign
from ...store.walking import walk

# Writes the campaign's site, as of that moment, into the folder. It is given what it returned last time.
Build = Callable[[Campaign, Path, datetime, Any], object]


class LiveSite:
    def __init__(self, folder: Path, build: Build, addresses: Mapping[str, str | None]) -> None:
        """`addresses` tell the desk what this host offers."""
        self._folder = folder
        self._build = build
        self._addresses = addresses
        self._numbers = count()
        self._builds: list[Path] = []
        self._memory: object = None
        # By address. A request only ever looks a name up here, so it can name no other file.
        self.files: dict[str, str] = {}
        self.clear()

    def rebuild(self, campaign: Campaign, now: datetime) -> None:
        """Raises `Refused`, and the last good site stays up."""
        _refuse_links(campaign)
        folder = self._folder / str(next(self._numbers))
        self._memory = self._build(campaign, folder, now, self._memory)
        facts = folder / "desk" / "campaign.json"
        facts.write_text(json.dumps(json.loads(facts.read_bytes()) | {"live": self._addresses}), "ascii")
        self.files = _served(folder)
        self._builds.append(folder)
        # A request may just have looked a file up in the last one.
        if len(self._builds) > 2:
            shutil.rmtree(self._builds.pop(0), ignore_errors=True)

    def clear(self) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)


def _served(folder: Path) -> dict[str, str]:
    return {
        path: item.path
        for path, item in walk(folder)
        if item.is_file(follow_symlinks=False) and "/." not in f"/{path}"
    }


def _refuse_links(campaign: Campaign) -> None:
    """A build would publish what they lead to, and this machine holds the host key."""
    # In these the build passes over links by itself.
    safe = (campaign.pages_folder, campaign.templates_folder / "assets")
    for folder in (campaign.pages_folder.parent, campaign.templates_folder):
        for path in _links(folder):
            if not any(parent in safe for parent in path.parents):
                raise refusal("live_link", file=path)


def _links(folder: Path) -> list[Path]:
    if folder.is_symlink():
        return [folder]
    return [Path(item.path) for _, item in walk(folder) if item.is_symlink()]


@lru_cache(1024)
def fingerprint(file: str) -> str:
    """Of the content, so that a browser fetches again only what a rebuild has changed."""
    with Path(file).open("rb") as content:
        return hashlib.file_digest(content, "sha256").hexdigest()[:32]
