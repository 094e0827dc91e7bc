"""What git remembers of the record, the envelopes and the settings, for the audit."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from ..kernel.problems import Refused
from ..kernel.source import decode
from ..sealing.envelope import Envelope
from . import layout
from .campaign import Campaign
from .edited import content_hash
from .files import parse_versioned, read_bytes
from .settings import Settings, read_settings

_WRITTEN_ONCE = (
    layout.RECORD,
    layout.RECEIPTS,
    layout.WORDS,
    layout.REVEALED,
    layout.COMMANDS,
    layout.LETTERS,
    layout.HALL,
    layout.PICTURES,
)
_CHANGE = re.compile(r"\x01([0-9a-f]+)|:\d+ \d+ [0-9a-f]+ ([0-9a-f]+) ([A-Z])\d*\x00([^\x00]*)\x00")


@dataclass(slots=True)
class _Life:
    """Of one path."""

    added_in: str
    blobs: dict[str, None] = field(default_factory=dict)
    was_removed: bool = False


class GitHistory:
    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        self._git = campaign.git
        self._settings: dict[bytes, tuple[str, Settings] | None] = {}

    @cached_property
    def is_whole(self) -> bool:
        """False for a shallow clone, and for files that came without their repository."""
        has_own = (self._campaign.root / ".git").exists()
        return has_own and self._git.ask("rev-parse", "--is-shallow-repository") == "false"

    @cached_property
    def _lives(self) -> dict[str, _Life]:
        # Each side of a merge is walked, so that a merge cannot drop an entry unseen.
        log = self._git.attempt(
            *("log", "--reverse", "--topo-order", "--full-history", "--root", "-m", "--no-renames"),
            *("--raw", "--no-abbrev", "--format=%x01%H", "-z", "--", *_WRITTEN_ONCE, layout.ORDERS),
        )
        lives: dict[str, _Life] = {}
        commit = ""
        for named, blob, status, path in _CHANGE.findall(log.stdout.decode(errors="replace")):
            commit = named or commit
            if path:
                life = lives.setdefault(path, _Life(commit))
                life.was_removed |= status == "D"
                life.blobs |= {} if status == "D" else {blob: None}
        return lives

    def commit_of(self, number: int) -> str:
        """That added the entry; "" if none has."""
        life = self._lives.get(layout.entry_path(number))
        return life.added_in if life else ""

    def came_after(self, path: str, number: int) -> bool:
        commit = self.commit_of(number)
        return bool(commit) and self._git.file_at(commit, path) is None

    def lost_entries(self) -> list[int]:
        """Those that were once committed, and are not in the folder."""
        names = (re.fullmatch(rf"{layout.RECORD}/([0-9]+)/public\.json", path) for path in self._lives)
        return [int(name[1]) for name in names if name and not (self._campaign.root / name[0]).exists()]

    def rewritten(self) -> Iterator[str]:
        """The files of the record that were ever changed or removed."""
        for path, life in self._lives.items():
            if not path.startswith(layout.ORDERS) and self._was_touched(path, life):
                yield path

    def withdrawn(self) -> Iterator[str]:
        """The same for envelopes. Plaintext that was committed by mistake may be removed."""
        for path, life in self._lives.items():
            if path.startswith(layout.ORDERS) and self._was_touched(path, life):
                digests = {_digest(self._git.attempt("cat-file", "blob", blob).stdout) for blob in life.blobs}
                is_gone = life.was_removed or not (self._campaign.root / path).exists()
                if digests != {""} and (is_gone or len(digests) > 1):
                    yield path

    def settings_of(self, number: int, digest: str) -> Settings | None:
        """The settings as the entry's commit has them, if they are those with that hash."""
        commit = self.commit_of(number)
        committed = self._git.file_at(commit, layout.SETTINGS) if commit else None
        raw = read_bytes(self._campaign.root / layout.SETTINGS) if committed is None else committed
        if raw not in self._settings:
            try:
                tree = parse_versioned(decode(raw))
                self._settings[raw] = (content_hash(tree.plain()), read_settings(tree))
            except Refused:
                self._settings[raw] = None
        found = self._settings[raw]
        return found[1] if found and found[0] == digest else None

    def _was_touched(self, path: str, life: _Life) -> bool:
        return life.was_removed or len(life.blobs) > 1 or not (self._campaign.root / path).exists()


def _digest(raw: bytes) -> str:
    try:
        return Envelope.parse(raw).digest()
    except Refused:
        return ""
