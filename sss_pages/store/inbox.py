"""The envelopes that the repository holds for a slot, judged as far as that needs no key."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from ..kernel.problems import Refused
from ..sealing.envelope import MAX_ENVELOPE_BYTES, Envelope
from ..sealing.signed import PLAYER_ID
from .campaign import ORDERS, Campaign
from .files import read_bytes, sha256
from .formats import Entry

_NAMED = re.compile(rf"({PLAYER_ID})-[0-9]+\.ya?ml")


@dataclass(frozen=True, slots=True)
class Delivery:
    path: str
    # Whose it is, or is named as; "" if neither is known.
    player: str
    digest: str
    envelope: Envelope | None
    # Why it cannot count (`aside.<fault>`), or "".
    fault: str


def open_slots(entry: Entry, player: str) -> list[str]:
    """The slot that the player is awaited in, if any, then those they may answer ahead."""
    step = entry["next"]
    if step is None:
        return []
    awaited = [step["awaiting"][player]] if player in step["awaiting"] else []
    return list(dict.fromkeys([*awaited, *step["early"].get(player, ())]))


def envelope_fault(entry: Entry, envelope: Envelope) -> str:
    """foreign, unknown_player, forged or slot_closed; "" if the envelope can count as things stand."""
    if envelope.campaign != entry["campaign"]:
        return "foreign"
    if envelope.player not in entry["seats"]:
        return "unknown_player"
    if not envelope.is_signed_by(entry["seats"][envelope.player]["keys"]["sign"]):
        return "forged"
    return "" if envelope.slot in open_slots(entry, envelope.player) else "slot_closed"


def deliveries(campaign: Campaign, entry: Entry, slot: str) -> list[Delivery]:
    """Every file in the slot's folder, the highest serial first."""
    folder = campaign.root / ORDERS / slot
    found = []
    for file in sorted(folder.iterdir()) if folder.is_dir() else ():
        if (
            file.is_file()
            and not file.is_symlink()
            and file.name.isprintable()
            and not file.name.startswith(".")
        ):
            found.append(read_delivery(campaign, entry, f"{ORDERS}/{slot}/{file.name}"))
    return sorted(
        found, key=lambda item: (item.envelope.serial if item.envelope else 0, item.digest), reverse=True
    )


def read_delivery(campaign: Campaign, entry: Entry, path: str) -> Delivery:
    """One file, judged as of the entry. A file that is missing counts as a corrupt one."""
    file = campaign.root / path
    return judge(entry, path, read_bytes(file, MAX_ENVELOPE_BYTES) if file.is_file() else b"")


def judge(entry: Entry, path: str, raw: bytes) -> Delivery:
    _, slot, name = path.split("/")
    match = _NAMED.fullmatch(name)
    named = match[1] if match and match[1] in entry["seats"] else ""
    try:
        envelope = Envelope.parse(raw)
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


def latest_sent(campaign: Campaign, entry: Entry, slots: Mapping[str, str]) -> dict[str, Delivery]:
    """For each player, the envelope with the highest serial in their slot that looks good from outside."""
    sent: dict[str, Delivery] = {}
    for slot in dict.fromkeys(slots.values()):
        for item in deliveries(campaign, entry, slot):
            if not item.fault and slots.get(item.player) == slot:
                sent.setdefault(item.player, item)
    return sent


def next_serial(campaign: Campaign, entry: Entry, slot: str, player: str, milliseconds: int) -> int:
    known = latest_sent(campaign, entry, {player: slot}).get(player)
    return max(milliseconds, known.envelope.serial + 1 if known and known.envelope else 1)
