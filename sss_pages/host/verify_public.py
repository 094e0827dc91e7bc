"""What anyone can check with no key: the chain, the files it names, signatures, and the open dice."""

from typing import Any

from ..kernel.dice import Stream, commitment
from ..kernel.nodes import node_of
from ..kernel.problems import Problem, Refused, excerpt
from ..kernel.text import text
from ..sealing.card import MAX_CARD_BYTES, Card
from ..sealing.envelope import Envelope
from ..sealing.keys import is_signed
from ..store.campaign import MAP, ORDERS, RECORD, RULES, Campaign, card_path, entry_folder
from ..store.files import read_bytes, sha256
from ..store.formats import Entry
from ..store.inbox import deliveries, read_delivery
from ..store.record import config_hashes, entry_hash, handover_message, is_signed_entry, tree_hash
from .replaying import played_from

# Only the host key can tell these from a good envelope.
_SEEN_FROM_INSIDE = ("undecryptable", "unreadable", "copied")
_SEAT_ACTS = ("seat", "bot", "key")


class Mismatch(Exception):
    """The catalogue entry `mismatch.<code>` says what differs."""

    def __init__(self, code: str, **args: Any) -> None:
        self.what = text(f"mismatch.{code}", **args)

    def at(self, entry: Entry | None) -> Problem:
        if entry is None:
            return Problem("record_differs", {"what": self.what})
        return Problem(
            "entry_differs", {"what": self.what, "number": str(entry["number"]), "round": str(entry["round"])}
        )


def act_of(entry: Entry) -> str:
    return str(entry.get("amendment", {}).get("act", ""))


def check_entry(campaign: Campaign, entry: Entry, number: int, previous: Entry | None) -> None:
    """Facts are checked before the signature, which any change breaks, so that the change itself is named."""
    if entry["number"] != number or entry["previous"] != (entry_hash(previous) if previous else ""):
        raise Mismatch("chain")
    for path, digest in entry["files"].items():
        file = campaign.root / entry_folder(number) / path
        if ".." in path or not file.is_file() or sha256(file.read_bytes()) != digest:
            raise Mismatch("file_changed", path=f"{entry_folder(number)}/{excerpt(path)}")
    campaign.shared_words(entry["shared_words"])
    _check_rolls(entry)
    if previous is None:
        if entry["host"] != campaign.first_host():
            raise Mismatch("host_changed")
    else:
        _check_continuity(entry, previous)
    if previous and (entry["kind"] == "step" or "replaces" in entry):
        base = campaign.entry(played_from(campaign, entry))
        if not base["next"] or commitment(bytes.fromhex(entry["open_key"])) != base["next"]["commitment"]:
            raise Mismatch("open_key")
        _check_envelopes(campaign, entry, base)
    if "config" in entry:
        for path, part in ((MAP, entry["config"]["map"]), (RULES, entry["config"]["rules"])):
            if entry["inputs"][path] not in (tree_hash(node_of(part)), tree_hash(None)):
                raise Mismatch("file_changed", path=path)
    if not is_signed_entry(entry, entry["host"]["sign"]):
        raise Mismatch("signature")


def _check_rolls(entry: Entry) -> None:
    dice = Stream(bytes.fromhex(entry["open_key"]))
    for index, (label, sides, value) in enumerate(entry["rolls"]):
        rolled = dice.roll(label, sides) if 0 < sides < 1 << 63 else 0
        if rolled != value:
            raise Mismatch(
                "roll", index=index + 1, label=excerpt(label), recorded=str(value), rolled=str(rolled)
            )


def _check_continuity(entry: Entry, previous: Entry) -> None:
    act = act_of(entry)
    if act == "host-key":
        message = handover_message(entry["previous"], entry["host"])
        if not is_signed(previous["host"]["sign"], entry["amendment"]["handover"], message):
            raise Mismatch("host_changed")
    elif entry["host"] != previous["host"]:
        raise Mismatch("host_changed")
    elif entry["seed_hash"] != previous["seed_hash"]:
        raise Mismatch("seed")
    step, before = entry["next"], previous["next"]
    if step and before:
        if step["step"] != before["step"] + (entry["kind"] == "step"):
            raise Mismatch("chain")
        if entry["kind"] != "step" and act != "host-key" and step["commitment"] != before["commitment"]:
            raise Mismatch("seed")
    for player in {**previous["seats"], **entry["seats"]}:
        if _holder(entry, player) != _holder(previous, player) and not (
            act in _SEAT_ACTS and entry["amendment"]["player"] == player
        ):
            raise Mismatch("seat", player=excerpt(player))
    rules_kept = entry["config_from"] == previous["config_from"] and all(
        entry["inputs"][path] == previous["inputs"][path] for path in (MAP, RULES)
    )
    if (entry["campaign"], entry["ruleset"]) != (previous["campaign"], previous["ruleset"]) or not (
        rules_kept or act == "rules"
    ):
        raise Mismatch("rules")


def _holder(entry: Entry, player: str) -> object:
    seat = entry["seats"].get(player)
    return seat and (seat["name"], seat["keys"], seat["bot"])


def _check_envelopes(campaign: Campaign, entry: Entry, base: Entry) -> None:
    assert base["next"]
    used: dict[str, int] = {}
    passed_over = []
    for use in entry["envelopes"]:
        item = read_delivery(campaign, base, use["path"])
        if item.digest != use["sha256"] or item.player != use["player"]:
            raise Mismatch("order_changed", path=excerpt(use["path"]))
        honest = [item.fault] if item.fault else ["used", "superseded", *_SEEN_FROM_INSIDE]
        if use["status"] not in honest or (use["status"] == "used" and item.player in used):
            raise Mismatch("order_misjudged", path=item.path)
        if use["status"] == "used" and item.envelope:
            used[item.player] = item.envelope.serial
        elif use["status"] == "superseded" and item.envelope:
            passed_over.append((item, item.envelope.serial))
    for item, serial in passed_over:
        if serial > used.get(item.player, 0):
            raise Mismatch("order_left_out", path=item.path)
    if entry["kind"] != "step":
        return
    listed = {use["sha256"] for use in entry["envelopes"]}
    awaiting = base["next"]["awaiting"]
    for slot in dict.fromkeys(awaiting.values()):
        for item in deliveries(campaign, base, slot):
            unlisted = not item.fault and awaiting.get(item.player) == slot and item.digest not in listed
            if unlisted and not _came_after(campaign, item.path, entry["number"]):
                raise Mismatch("order_left_out", path=item.path)


def _came_after(campaign: Campaign, path: str, number: int) -> bool:
    """With no forge to refuse it, a late envelope can be committed after its step was played."""
    commit = campaign.git.adding_commit(f"{entry_folder(number)}/public.json")
    return bool(commit) and campaign.git.file_at(commit, path) is None


def check_repository(campaign: Campaign, latest: Entry | None) -> None:
    """The files that the latest entry names, and what git remembers but the folder lacks."""
    for path in campaign.git.ever_added(RECORD, ORDERS):
        if (campaign.root / path).exists():
            continue
        if path.endswith("/public.json"):
            raise Mismatch("entry_missing", number=path.split("/")[-2].lstrip("0") or "0")
        if path.startswith(ORDERS) and _was_envelope(campaign, path):
            raise Mismatch("order_changed", path=excerpt(path))
    if latest is None:
        return
    for path, digest in config_hashes(campaign).items():
        if latest["inputs"][path] != digest:
            raise Mismatch("config_edited", path=path)
    for player, seat in campaign.entry(0)["seats"].items():
        if not _card_stands(campaign, player, latest["inputs"][card_path(player)], seat["keys"]["sign"]):
            raise Mismatch("file_changed", path=card_path(player))


def _was_envelope(campaign: Campaign, path: str) -> bool:
    """Plaintext that was committed by mistake may be removed."""
    try:
        Envelope.parse(campaign.git.file_at(campaign.git.adding_commit(path), path) or b"")
    except Refused:
        return False
    return True


def _card_stands(campaign: Campaign, player: str, digest: str, sign: str) -> bool:
    try:
        card = Card.parse(read_bytes(campaign.root / card_path(player), MAX_CARD_BYTES))
    except Refused:
        return False
    return sha256(card.message()) == digest and card.sign == sign
