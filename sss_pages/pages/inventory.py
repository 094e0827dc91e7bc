"""What a site's settled files are made from. It is found without reading the record or loading the game."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.metadata import entry_points
from importlib.util import find_spec
from pathlib import Path

from ..kernel.registry import ENTRY_POINTS
from ..record.entries import open_slots, sha256
from ..store import layout
from ..store.bundled import PACKAGE, templates_folder
from ..store.campaign import Campaign
from ..store.status import Status
from ..store.walking import walk

# Only the news is made from these. A folder that is not named here counts.
_NEWS = (layout.RECEIPTS, layout.LETTERS, layout.COMMANDS, layout.APPLICANTS, layout.ROUTES, layout.STALLS)
# Play adds to these.
_GROWING = tuple(f"{folder}/" for folder in (layout.RECORD, layout.WORDS, layout.HALL, layout.ORDERS))
# These are many, and none is ever written twice, so a file's size and time stand for its content.
_WRITTEN_ONCE = tuple(f"{folder}/" for folder in (layout.RECORD, layout.HALL, layout.PICTURES, layout.ORDERS))
# A path, and what changes when the file does.
_File = tuple[str, str]


@dataclass(frozen=True, slots=True)
class Inventory:
    files: frozenset[_File]
    # The engine, the game and the forge.
    setting: str
    # What the home page shows outside its roll call.
    shown: str
    # Nobody knows what these show on which page.
    has_own_templates: bool

    @property
    def digest(self) -> str:
        return sha256(ascii((sorted(self.files), self.setting, self.shown)).encode())

    def grew_from(self, earlier: "Inventory") -> bool:
        """Whether nothing has happened since but play."""
        return (
            self.setting == earlier.setting
            and not self.has_own_templates
            and self.files >= earlier.files
            and all(path.startswith(_GROWING) for path, _ in self.files - earlier.files)
        )


def take_inventory(campaign: Campaign, status: Status) -> Inventory:
    entry, root = status.entry, campaign.root
    slots = {slot for player in entry["seats"] for slot in open_slots(entry, player)} if entry else set()
    left_out = {*_NEWS, *(f"{layout.ORDERS}/{slot}" for slot in slots)}
    # In a fork of the engine, that folder is the engine's own.
    is_fork = campaign.templates_folder.resolve() == templates_folder()
    templates = [] if is_fork else list(_files(root, layout.TEMPLATES, left_out))
    has_own = any(path.endswith((".html", ".xhtml")) for path, _ in templates)
    game = entry["ruleset"] if entry else campaign.settings.ruleset
    return Inventory(
        frozenset(
            (path, mark if path.startswith(_WRITTEN_ONCE) else _content(root / path, mark))
            for path, mark in (
                *_files(root, "campaign", left_out),
                *_files(root, layout.ORDERS, left_out),
                *templates,
            )
        ),
        f"{_code_digest(game)} {campaign.settings.forge.located(root)}",
        f"{status.phase} {(list(status.sent), status.missing) if has_own else ''}",
        has_own,
    )


@lru_cache(maxsize=4096)
def _content(file: Path, mark: str) -> str:
    """A commit may write a file again as it was. A link is not followed."""
    try:
        return sha256(file.read_bytes()) if file.is_file() and not file.is_symlink() else mark
    except OSError:
        return mark


@cache
def _code_digest(game: str) -> str:
    """Found once, as the code is loaded once."""
    homes = {PACKAGE, templates_folder()}
    for point in entry_points(group=ENTRY_POINTS, name=game):
        if (spec := find_spec(point.module.partition(".")[0])) and spec.origin:
            homes.update(map(Path, spec.submodule_search_locations or [spec.origin]))
    files = sorted(file for home in homes for file in _files(home.parent, home.name, set()))
    return sha256(ascii(files).encode())


def _mark(facts: os.stat_result) -> str:
    return f"{facts.st_size} {facts.st_mtime_ns}"


def _files(root: Path, path: str, left_out: set[str]) -> Iterator[_File]:
    """Those at or under the path. A link to a folder is not followed."""
    if (root / path).is_file():
        yield path, _mark((root / path).stat())
    found = walk(root / path, f"{path}/", lambda inner: inner in left_out or inner.endswith("/__pycache__"))
    for inner, item in found:
        yield inner, _mark(item.stat(follow_symlinks=item.is_file()))
