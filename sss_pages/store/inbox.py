"""The envelopes that the repository holds for a slot, judged as far as that needs no key."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from ..kernel.problems import Refused
from ..record.entries import Entry, is_closed_for_review, open_slots, sha256
from ..sealing.envelope import MAX_ENVELOPE_BYTES, Envelope
from ..sealing.signed import PLAYER_ID, SLOT
from .files import read_bytes
from .layout import ORDERS, slot_of

_NAMED = re.compile(rf"({PLAYER_ID})-[0-9]+\.ya?ml")
# One run looks at the same envelopes several times.
_parsed = lru_cache(32)(Envelope.parse)


@dataclass(frozen=True, slots=True)
class Delivery:
    path: str
    # Whose it is, or is named as; "" if neither is known.
    player: str
    digest: str
    envelope: Envelope | None
    # Why it cannot count (`aside.<fault>`), or "".
    fault: str

    @property
    def slot(self) -> str:
        """That it lies in, which may not be the one that it was sealed for."""
        return slot_of(self.path)

    @property
    def serial(self) -> int:
        return self.envelope.serial if self.envelope else 0


def envelope_fault(entry: Entry, envelope: Envelope) -> str:
    """foreign, unknown_player, forged or slot_closed; "" if the envelope can count as things stand."""
    if envelope.campaign != entry["campaign"]:
        return "foreign"
    if envelope.player not in entry["seats"]:
        return "unknown_player"
    if not envelope.is_signed_by(entry["seats"][envelope.player]["keys"]["sign"]):
        return "forged"
    if (step := entry["next"]) and is_closed_for_review(entry, envelope.player, envelope.slot):
        return "" if envelope.digest() in step["review"]["envelopes"] else "slot_closed"
    return "" if envelope.slot in open_slots(entry, envelope.player) else "slot_closed"


def deliveries(root: Path, entry: Entry, slot: str) -> list[Delivery]:
    """Every file in the slot's folder, the highest serial first."""
    folder = root / ORDERS / slot
    found = []
    for file in sorted(folder.iterdir()) if folder.is_dir() else ():
        if (
            file.is_file()
            and not file.is_symlink()
            and file.name.isprintable()
            and not file.name.startswith(".")
        ):
            found.append(read_delivery(root, entry, f"{ORDERS}/{slot}/{file.name}"))
    return sorted(found, key=lambda item: (item.serial, item.digest), reverse=True)


def open_deliveries(root: Path, entry: Entry) -> list[Delivery]:
    """The files of every slot that the entry has open."""
    slots = dict.fromkeys(slot for player in entry["seats"] for slot in open_slots(entry, player))
    return [item for slot in slots for item in deliveries(root, entry, slot)]


def read_delivery(root: Path, entry: Entry, path: str) -> Delivery:
    """One file, judged as of the entry. A file that is missing counts as a corrupt one."""
    if not re.fullmatch(rf"{ORDERS}/{SLOT}/[^/]+", path):
        raise ValueError("not a path in a slot")
    file = root / path
    return judge(entry, path, read_bytes(file, MAX_ENVELOPE_BYTES) if file.is_file() else b"")


def judge(entry: Entry, path: str, raw: bytes) -> Delivery:
    _, slot, name = path.split("/")
    match = _NAMED.fullmatch(name)
    named = match[1] if match and match[1] in entry["seats"] else ""
    try:
        envelope = _parsed(raw)
    except Refused:
        return Delivery(path, named, sha256(raw.replace(b"\r", b"")), None, "corrupt")
    fault = envelope_fault(entry, envelope)
    if entry["next"] and envelope.digest() in entry["next"].get("void", ()):
        fault = "void"
    elif named and named != envelope.player:
        fault = "copied"
    elif envelope.slot != slot and fault in ("", "slot_closed"):
        fault = "wrong_slot"
    player = named or (envelope.player if envelope.player in entry["seats"] else "")
    return Delivery(path, player, envelope.digest(), envelope, fault)


def latest_sent(root: Path, entry: Entry, slots: Mapping[str, str]) -> dict[str, Delivery]:
    """For each player, the envelope with the highest serial in their slot that looks good from outside."""
    sent: dict[str, Delivery] = {}
    for slot in dict.fromkeys(slots.values()):
        for item in deliveries(root, entry, slot):
            if not item.fault and slots.get(item.player) == slot:
                sent.setdefault(item.player, item)
    return sent


def next_serial(root: Path, entry: Entry, slot: str, player: str, milliseconds: int) -> int:
    known = latest_sent(root, entry, {player: slot}).get(player)
    return max(milliseconds, known.serial + 1 if known else 1)
