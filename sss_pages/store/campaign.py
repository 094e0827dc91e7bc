"""A campaign repository, as anyone can read it without a key."""

import json
import os
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from functools import cached_property, lru_cache
from itertools import dropwhile
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..kernel.problems import Refused, refusal
from ..kernel.text import Lang
from ..record.entries import ENTRY_KEYS, RECORD_FORMAT, Entry, PublicKeys, sha256, signed_bytes
from ..record.timeline import Timeline
from . import layout
from .files import read_bytes, read_key, read_versioned
from .languages import read_language
from .layout import (
    HOST,
    MAP,
    PAGES,
    PLAYERS,
    PORTRAIT_SUFFIXES,
    RECORD,
    REVEALED_KEY,
    RULES,
    SETTINGS,
    card_path,
    entry_folder,
    entry_path,
    words_path,
)
from .settings_words import setting_for

if TYPE_CHECKING:
    from ..kernel.nodes import Node
    from ..kernel.ruleset import AnyRuleset
    from ..record.abridging import Sample
    from ..sealing.card import Card
    from ..sealing.keys import Key
    from .git import Git
    from .settings import Settings
    from .status import Status


@lru_cache(2)
def _sample_in(raw: bytes) -> "Sample":
    sample: Sample = json.loads(raw)
    return sample


class Campaign:
    """Settings are read once; make a new `Campaign` after changing them. All else is read when asked for."""

    def __init__(self, root: Path) -> None:
        self.root = root
        # Hashes of the entries' files whose signatures have been checked.
        self._signed: set[str] = set()

    @classmethod
    def find(cls, start: Path) -> "Campaign":
        folder = start.resolve()
        for candidate in (folder, *folder.parents) if folder.is_dir() else ():
            if (candidate / SETTINGS).is_file():
                return cls(candidate)
        raise refusal("no_campaign", folder=str(start.absolute()))

    @cached_property
    def git(self) -> "Git":
        from .git import Git

        return Git(self.root)

    @cached_property
    def settings(self) -> "Settings":
        from .settings import read_settings

        try:
            return read_settings(read_versioned(self.root / SETTINGS))
        except Refused as failure:
            raise failure.in_file(self.root / SETTINGS) from None

    @cached_property
    def language(self) -> Lang:
        members = read_versioned(self.root / SETTINGS).plain()
        keys = members if isinstance(members, dict) else ()
        return read_language(next((members[key] for key in keys if setting_for(key, ["language"])), "en"))

    def first_host(self) -> PublicKeys:
        """The keys that `init` published."""
        keys = read_versioned(self.root / HOST).plain()
        if not isinstance(keys, dict) or keys.keys() != {"age", "sign"}:
            raise refusal("damaged_file", file=self.root / HOST)
        return {"age": str(keys["age"]), "sign": str(keys["sign"])}

    def host(self) -> PublicKeys:
        latest = self.latest()
        return latest["host"] if latest else self.first_host()

    def cards(self) -> "dict[str, Card]":
        """Those who have enrolled. Once the campaign has started, its entries' `seats` count instead."""
        cards: dict[str, Card] = {}
        for path in sorted((self.root / PLAYERS).glob("*.y*ml")):
            try:
                card = self.card_at(f"{PLAYERS}/{path.name}")
                if card.campaign != self.settings.id:
                    raise refusal("foreign_card")
                if path != self.root / card_path(card.id):
                    raise refusal("card_misnamed", path=card_path(card.id))
                if any(card.age == other.age for other in cards.values()):
                    raise refusal("card_twice", player=card.id)
            except Refused as failure:
                raise failure.in_file(path) from None
            cards[card.id] = card
        return dict(sorted(cards.items()))

    def card_at(self, path: str) -> "Card":
        from ..sealing.card import MAX_CARD_BYTES, Card

        return Card.parse(read_bytes(self.root / path, MAX_CARD_BYTES))

    def portrait(self, player: str, digest: str) -> Path | None:
        """The file that a card or seat names by its hash."""
        from ..sealing.card import MAX_PORTRAIT_BYTES

        for suffix in PORTRAIT_SUFFIXES if digest else ():
            path = self.root / PLAYERS / f"{player}{suffix}"
            if path.is_file() and sha256(read_bytes(path, MAX_PORTRAIT_BYTES)) == digest:
                return path
        return None

    @property
    def pages_folder(self) -> Path:
        """The organiser's Markdown pages."""
        return self.root / PAGES

    @property
    def templates_folder(self) -> Path:
        return self.root / layout.TEMPLATES

    @property
    def site_folder(self) -> Path:
        return self.root / layout.SITE

    def config_files(self) -> dict[str, Path]:
        """Those of map.yaml and rules.yaml that exist."""
        paths = {"map": self.root / MAP, "rules": self.root / RULES}
        return {name: path for name, path in paths.items() if path.exists()}

    def config_trees(self) -> "dict[str, Node | None]":
        """map.yaml and rules.yaml as they are now; None for one that is absent."""
        trees = {name: read_versioned(path) for name, path in self.config_files().items()}
        return {"map": None, "rules": None} | trees

    def edited_ruleset(self) -> "AnyRuleset":
        """The ruleset with the map and rule numbers now in the files."""
        from ..kernel.registry import load_ruleset

        try:
            return load_ruleset(self.settings.ruleset, **self.config_trees())
        except Refused as failure:
            for problem in failure.problems:
                if problem.file in ("map.yaml", "rules.yaml", ""):
                    problem.file = str(self.root / "campaign" / (problem.file or "campaign.yaml"))
            raise

    def ruleset(self) -> "AnyRuleset":
        """The ruleset in force: as the record has it, or as the files do before the start."""
        from ..record.pinned import ruleset_in_force

        timeline = self.timeline()
        return ruleset_in_force(timeline) if timeline.length else self.edited_ruleset()

    def numbers(self) -> list[int]:
        """An entry exists once its public file does, which is put in place last."""
        try:
            names = os.listdir(self.root / RECORD)  # noqa: PTH208 (far quicker, and this runs in every command)
        except FileNotFoundError:
            return []
        numbers = sorted(int(name) for name in names if name.isascii() and name.isdigit())
        if numbers and not self.entry_file(numbers[-1]).exists():
            numbers.pop()
        return numbers

    def entry_file(self, number: int) -> Path:
        return self.root / entry_path(number)

    def entry(self, number: int) -> Entry:
        """One edited by hand has lost its signature, so no reader meets a value of the wrong shape."""
        from ..sealing.keys import is_signed

        entry, digest = self.unchecked_entry(number)
        if digest not in self._signed:
            with suppress(KeyError, TypeError, ValueError):
                if is_signed(entry["host"]["sign"], entry["signature"], signed_bytes(entry)):
                    self._signed.add(digest)
        if digest not in self._signed:
            raise refusal("edited_entry", file=self.entry_file(number))
        return entry

    def unchecked_entry(self, number: int) -> tuple[Entry, str]:
        """With the hash of its file."""
        path = self.entry_file(number)
        try:
            entry: Entry = json.loads(raw := path.read_bytes())
            if entry["format"] > RECORD_FORMAT:
                raise refusal("newer_record", file=path, engine=str(entry.get("engine", ""))[:40])
            whole = entry.keys() >= ENTRY_KEYS
        except Refused:
            raise
        except (FileNotFoundError, ValueError, KeyError, TypeError, RecursionError):
            whole = False
        if not whole:
            raise refusal("damaged_file", file=path)
        return entry, sha256(raw)

    def entry_attachments(self, number: int) -> dict[str, bytes]:
        """All else in an entry's folder, by name within it. What a file manager leaves there is hidden."""
        folder, own = self.root / entry_folder(number), self.entry_file(number)
        files = (path for path in folder.rglob("[!.]*") if path.is_file() and path != own)
        return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}

    def timeline(self) -> Timeline:
        """As it is now. Its entries are shared between those who ask for them, so change none."""
        numbers = self.numbers()
        return Timeline(lru_cache(8)(self.entry), numbers[-1] + 1 if numbers else 0)

    def latest(self) -> Entry | None:
        """None while the campaign is enrolling."""
        numbers = self.numbers()
        return self.entry(numbers[-1]) if numbers else None

    def started(self) -> Entry:
        """The latest entry. Raises `Refused` while the campaign is enrolling."""
        latest = self.latest()
        if latest is None:
            raise refusal("not_started")
        return latest

    def entries(self) -> Iterator[Entry]:
        return (self.entry(number) for number in self.numbers())

    def report_file(self, number: int, player: str) -> Path:
        return self.root / entry_folder(number) / layout.report_name(player)

    def report_files(self, player: str) -> dict[int, Path]:
        """All of a player's reports by entry, each as last sealed: a new key gets the earlier ones again."""
        files = {number: self.report_file(number, player) for number in self.numbers()}
        # A latecomer has none from before he joined.
        files = dict(dropwhile(lambda item: not item[1].exists(), files.items())) or files
        for path in sorted((self.root / RECORD).glob(f"*/resealed/{player}/*.age")):
            files[int(path.stem)] = path
        return files

    def receipt_file(self, slot: str, player: str, serial: int) -> Path:
        return self.root / layout.receipt_path(slot, player, serial)

    def receipts(self) -> Iterator[tuple[str, bytes]]:
        """Each sealed, with its path."""
        for path in sorted((self.root / layout.RECEIPTS).glob("*/*.age")):
            yield path.relative_to(self.root).as_posix(), path.read_bytes()

    def words_files(self) -> list[Path]:
        return sorted((self.root / layout.WORDS).glob("*.json"))

    def shared_words(self, digest: str) -> "Sample":
        path = self.root / words_path(digest)
        raw = path.read_bytes() if path.is_file() else b""
        if sha256(raw) != digest:
            raise refusal("damaged_file", file=path)
        return _sample_in(raw)

    def status(self, now: datetime) -> "Status":
        from .status import read_status

        return read_status(self.root, self.latest(), self.settings.schedule.early, now)

    def is_revealed(self) -> bool:
        return (self.root / REVEALED_KEY).exists()

    def revealed_key(self) -> "Key | None":
        return read_key(self.root / REVEALED_KEY) if self.is_revealed() else None

    def require_host(self, key: "Key") -> None:
        if key.age != self.host()["age"]:
            raise refusal("wrong_host_key")

    def secret_history(self) -> "dict[int, Any] | None":
        """By entry number, a `Secrets`; None until `sss reveal`."""
        if not self.is_revealed():
            return None
        history = {}
        for number in self.numbers():
            path = self.root / layout.secrets_path(number)
            try:
                history[number] = json.loads(path.read_bytes())
            except (FileNotFoundError, ValueError):
                raise refusal("damaged_file", file=path) from None
        return history
