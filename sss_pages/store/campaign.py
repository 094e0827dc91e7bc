"""A campaign repository, as anyone can read it without a key."""

import json
import os
from collections.abc import Iterator
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..kernel.problems import Refused, refusal
from ..kernel.text import Lang
from .files import read_bytes, read_versioned, sha256
from .formats import RECORD_FORMAT, Entry, PublicKeys
from .languages import read_language

if TYPE_CHECKING:
    from ..kernel.nodes import Node
    from ..kernel.ruleset import AnyRuleset
    from ..sealing.card import Card
    from .git import Git
    from .settings import Settings
    from .status import Status

SETTINGS = "campaign/campaign.yaml"
HOST = "campaign/host.yaml"
MAP = "campaign/map.yaml"
RULES = "campaign/rules.yaml"
PLAYERS = "campaign/players"
PAGES = "campaign/pages"
RECORD = "campaign/record"
WORDS = "campaign/words"
RECEIPTS = "campaign/receipts"
STALLS = "campaign/stalls"
REVEALED = "campaign/revealed"
REVEALED_KEY = f"{REVEALED}/host-key.txt"
ORDERS = "orders"
PORTRAIT_SUFFIXES = (".png", ".jpg", ".webp")


def entry_folder(number: int) -> str:
    return f"{RECORD}/{number:04}"


def words_path(digest: str) -> str:
    return f"{WORDS}/{digest}.json"


def card_path(player: str) -> str:
    return f"{PLAYERS}/{player}.yaml"


def envelope_path(slot: str, player: str, serial: int) -> str:
    return f"{ORDERS}/{slot}/{player}-{serial}.yaml"


def receipt_path(slot: str, player: str, serial: int) -> str:
    return f"{RECEIPTS}/{slot}/{player}-{serial}.age"


class Campaign:
    """Settings are read once; make a new `Campaign` after changing them. All else is read when asked for."""

    def __init__(self, root: Path) -> None:
        self.root = root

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
        from ..kernel.schema import read_model
        from .settings import Settings

        try:
            return read_model(read_versioned(self.root / SETTINGS), Settings)
        except Refused as failure:
            raise failure.in_file(self.root / SETTINGS) from None

    @cached_property
    def language(self) -> Lang:
        members = read_versioned(self.root / SETTINGS).plain()
        typed = {key.lower(): value for key, value in members.items()} if isinstance(members, dict) else {}
        return read_language(typed.get("language", "en"))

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
        from ..sealing.card import MAX_CARD_BYTES, Card

        cards: dict[str, Card] = {}
        for path in sorted((self.root / PLAYERS).glob("*.y*ml")):
            try:
                card = Card.parse(read_bytes(path, MAX_CARD_BYTES))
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

    def portrait(self, player: str, digest: str) -> Path | None:
        """The file that a card or seat names by its hash."""
        from ..sealing.card import MAX_PORTRAIT_BYTES

        for suffix in PORTRAIT_SUFFIXES if digest else ():
            path = self.root / PLAYERS / f"{player}{suffix}"
            if path.is_file() and sha256(read_bytes(path, MAX_PORTRAIT_BYTES)) == digest:
                return path
        return None

    def pages(self) -> list[Path]:
        """The organiser's Markdown pages."""
        return sorted((self.root / PAGES).glob("*.md"))

    def config_trees(self) -> "dict[str, Node | None]":
        """map.yaml and rules.yaml as they are now; None for one that is absent."""
        paths = {"map": self.root / MAP, "rules": self.root / RULES}
        return {name: read_versioned(path) if path.exists() else None for name, path in paths.items()}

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
        from ..kernel.registry import load_ruleset

        latest = self.latest()
        if latest is None:
            return self.edited_ruleset()
        config = self.entry(latest["config_from"])["config"]
        return load_ruleset(latest["ruleset"], config["map"], config["rules"])

    def numbers(self) -> list[int]:
        """An entry exists once its public file does, which is put in place last."""
        try:
            names = os.listdir(self.root / RECORD)  # noqa: PTH208 (far quicker, and this runs in every command)
        except FileNotFoundError:
            return []
        numbers = sorted(int(name) for name in names if name.isascii() and name.isdigit())
        if numbers and not (self.root / entry_folder(numbers[-1]) / "public.json").exists():
            numbers.pop()
        return numbers

    def entry(self, number: int) -> Entry:
        path = self.root / entry_folder(number) / "public.json"
        try:
            entry: Entry = json.loads(path.read_bytes())
            if entry["format"] > RECORD_FORMAT:
                raise refusal("newer_record", file=path, engine=str(entry.get("engine", ""))[:40])
            whole = entry.keys() >= Entry.__required_keys__
        except Refused:
            raise
        except (FileNotFoundError, ValueError, KeyError, TypeError):
            whole = False
        if not whole:
            raise refusal("damaged_file", file=path)
        return entry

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
        return self.root / f"{entry_folder(number)}/reports/{player}.age"

    def report_files(self, player: str) -> dict[int, Path]:
        """All of a player's reports by entry, each as last sealed: a new key gets the earlier ones again."""
        files = {number: self.report_file(number, player) for number in self.numbers()}
        for path in sorted((self.root / RECORD).glob(f"*/resealed/{player}/*.age")):
            files[int(path.stem)] = path
        return files

    def shared_words(self, digest: str) -> dict[str, Any]:
        path = self.root / words_path(digest)
        raw = path.read_bytes() if path.is_file() else b""
        if sha256(raw) != digest:
            raise refusal("damaged_file", file=path)
        words: dict[str, Any] = json.loads(raw)["words"]
        return words

    def status(self, now: datetime) -> "Status":
        from .status import read_status

        return read_status(self, now)

    def is_revealed(self) -> bool:
        return (self.root / REVEALED_KEY).exists()

    def secret_history(self) -> "dict[int, Any] | None":
        """By entry number, a `formats.Secrets`; None until `sss reveal`."""
        if not self.is_revealed():
            return None
        folder = self.root / REVEALED
        return {int(path.stem): json.loads(path.read_bytes()) for path in sorted(folder.glob("*.json"))}
