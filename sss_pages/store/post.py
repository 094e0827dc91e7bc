"""Letters, speeches and pictures admitted between rounds. A file for each, in a folder for each day."""

import base64
import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date, datetime
from pathlib import Path

from ..kernel.problems import Refused, refusal
from ..record.entries import Entry, PublicKeys
from ..sealing.parcel import MASTER, MAX_PARCEL_BYTES, PARCEL_ID, SignedParcel
from .files import read_bytes
from .layout import HALL, LETTERS, PICTURES

POST_FORMAT = 1
FOLDERS = {"letter": LETTERS, "speech": HALL, "picture": PICTURES}
_NAME = re.compile(rf"([0-9]{{4}}-[0-9]{{2}}-[0-9]{{2}})/[0-9]{{6}}-({PARCEL_ID})\.json$")
_TYPES = {
    **dict.fromkeys(("kind", "campaign", "sender", "signature", "body", "time"), str),
    **dict.fromkeys(("format", "serial", "entry", "round"), int),
}


@dataclass(frozen=True, slots=True)
class Posted:
    parcel: SignedParcel
    # When it was sent, by its route's clock: ISO 8601, UTC.
    time: str
    # The latest entry when it was admitted, and the round that was then open.
    entry: int
    round: int

    def fields(self) -> dict[str, str | int]:
        parcel = self.parcel
        return {
            "format": POST_FORMAT,
            "kind": parcel.kind,
            "campaign": parcel.campaign,
            "sender": parcel.sender,
            "serial": parcel.serial,
            "time": self.time,
            "entry": self.entry,
            "round": self.round,
            "signature": parcel.signature,
            "body": base64.b64encode(parcel.body).decode(),
        }

    def content(self) -> bytes:
        return json.dumps(self.fields(), indent=2).encode() + b"\n"


def post_path(parcel: SignedParcel, local_time: datetime) -> str:
    return f"{FOLDERS[parcel.kind]}/{local_time:%Y-%m-%d/%H%M%S}-{parcel.id}.json"


def id_in(path: str) -> str:
    """Empty if the path is not one of the post's."""
    return found[2] if (found := _NAME.search(path)) else ""


def count_of_day(paths: Iterable[str], kind: str, sender: str, day: date) -> int:
    folder = f"{FOLDERS[kind]}/{day}/"
    return sum(path.startswith(folder) and id_in(path).rpartition("-")[0] == sender for path in paths)


def post_paths(root: Path, kind: str, since: date = date.min) -> list[str]:
    """Oldest first. No file is opened."""
    folder = FOLDERS[kind]
    days = sorted(day for day in (root / folder).glob("*/") if day.name >= since.isoformat())
    paths = (f"{folder}/{day.name}/{file.name}" for day in days for file in day.iterdir())
    return sorted(filter(id_in, paths), key=_place)


def _place(path: str) -> tuple[str, int, str]:
    """Within one second, the senders' own clocks decide."""
    id = id_in(path)
    return path.partition(id)[0], int(id.rpartition("-")[2]), id


def read_posted(root: Path, path: str) -> Posted:
    """Raises `Refused`. It does not check the signature."""
    try:
        kept = json.loads(read_bytes(root / path, MAX_PARCEL_BYTES))
        if kept["format"] != POST_FORMAT or {name: type(value) for name, value in kept.items()} != _TYPES:
            raise ValueError
        body = base64.b64decode(kept["body"], validate=True)
        parcel = SignedParcel(
            kept["kind"], kept["campaign"], kept["sender"], kept["serial"], body, kept["signature"]
        )
        is_in_place = parcel.id == id_in(path) and path.startswith(f"{FOLDERS[parcel.kind]}/")
        if not (is_in_place and datetime.fromisoformat(kept["time"]).tzinfo):
            raise ValueError
    except (ValueError, LookupError, TypeError, RecursionError):
        raise refusal("damaged_file", file=root / path) from None
    return Posted(parcel, kept["time"], kept["entry"], kept["round"])


def read_post(root: Path, kind: str, since: date = date.min) -> Iterator[Posted]:
    """Oldest first. A damaged file stops nothing: the audit names it."""
    # The live host and CI may each have admitted the same parcel.
    seen: set[str] = set()
    for path in post_paths(root, kind, since):
        try:
            posted = read_posted(root, path)
        except Refused:
            continue
        if posted.parcel.id not in seen:
            seen.add(posted.parcel.id)
            yield posted


def senders_keys(entry: Entry) -> dict[str, PublicKeys]:
    """Of all who have a voice: every seat, fallen or not, and the master."""
    keys = {player: seat["keys"] for player, seat in entry["seats"].items()}
    if master := entry.get("master"):
        keys[MASTER] = {"age": master["age"], "sign": master["sign"]}
    return keys


class KeyHistory:
    """Whose key was whose. It knows an entry if it was given that one, or the last amendment before it."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        # By sender: each entry at which their keys changed, in order.
        self.changes: dict[str, list[tuple[int, PublicKeys]]] = {}
        self._campaign = ""
        for entry in entries:
            self._campaign = entry["campaign"]
            for sender, keys in senders_keys(entry).items():
                own = self.changes.setdefault(sender, [])
                if not own or own[-1][1] != keys:
                    own.append((entry["number"], keys))

    def at(self, sender: str, entry: int) -> PublicKeys | None:
        return next((keys for since, keys in reversed(self.changes.get(sender, ())) if since <= entry), None)

    def has_signed(self, posted: Posted) -> bool:
        parcel = posted.parcel
        keys = self.at(parcel.sender, posted.entry)
        return bool(keys and parcel.campaign == self._campaign and parcel.is_signed_by(keys["sign"]))
