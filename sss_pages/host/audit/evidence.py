"""Holds an entry against what lies outside it: files, signatures, cards, envelopes and dice keys."""

from ... import __version__
from ...kernel.dice import Stream, commitment
from ...kernel.problems import Refused, excerpt
from ...record import commands
from ...record.entries import RECORD_FORMAT, Entry, entry_hash, handover_message, sha256, signed_bytes
from ...record.released import RELEASES
from ...record.timeline import Timeline, plays_a_step
from ...sealing.card import Card
from ...sealing.keys import is_signed
from ...store import layout
from ...store.campaign import Campaign
from ...store.edited import card_input, content_hash, rules_inputs, seat_of
from ...store.history import GitHistory
from ...store.inbox import deliveries, open_deliveries, read_delivery
from ...store.master import first_master
from ...store.shares import dealt_to, share_name
from ...store.writing import public_keys
from .findings import Mismatch

# Only the host key can tell these from a good envelope.
_SEEN_FROM_INSIDE = ("undecryptable", "unreadable", "copied")


def check_place(campaign: Campaign, before: Timeline, entry: Entry) -> None:
    """That it follows the entry before, was written by a known engine, and has exactly its own files."""
    number, previous = before.length, entry_hash(before.latest) if before.length else ""
    if (entry["number"], entry["previous"]) != (number, previous):
        raise Mismatch("chain")
    formats = {version: release.format for version, release in RELEASES.items()} | {
        __version__: RECORD_FORMAT
    }
    if formats.get(entry["engine"]) != entry["format"]:
        raise Mismatch("unknown_engine", engine=excerpt(entry["engine"]))
    held = {name: sha256(content) for name, content in campaign.entry_attachments(number).items()}
    for name in {**entry["files"], **held}:
        if entry["files"].get(name) != held.get(name):
            raise Mismatch("file_changed", path=f"{layout.entry_folder(number)}/{excerpt(name)}")
    campaign.shared_words(entry["shared_words"])


def check_dice(before: Timeline, entry: Entry) -> None:
    dice = Stream(bytes.fromhex(entry["open_key"]))
    for index, (label, sides, value) in enumerate(entry["rolls"], 1):
        rolled = dice.roll(label, sides) if 0 < sides < 1 << 63 else 0
        if rolled != value:
            raise Mismatch("roll", index=index, label=excerpt(label), recorded=str(value), rolled=str(rolled))
    if plays_a_step(entry):
        step = before.played_from(entry)["next"]
        if not step or commitment(bytes.fromhex(entry["open_key"])) != step["commitment"]:
            raise Mismatch("open_key")


def check_envelopes(campaign: Campaign, history: GitHistory, base: Entry, entry: Entry) -> None:
    """Of the step that `base` opened and `entry` played."""
    assert base["next"]
    awaiting = base["next"]["awaiting"]
    used: dict[str, int] = {}
    passed_over = []
    for use in entry["envelopes"]:
        item = read_delivery(campaign.root, base, use["path"])
        if item.digest != use["sha256"] or item.player != use["player"]:
            raise Mismatch("order_changed", path=excerpt(use["path"]))
        honest = [item.fault] if item.fault else ["used", "superseded", *_SEEN_FROM_INSIDE]
        is_awaited = item.slot == awaiting.get(item.player) or not item.player
        if use["status"] not in honest or not is_awaited or (use["status"] == "used" and item.player in used):
            raise Mismatch("order_misjudged", path=item.path)
        if use["status"] == "used":
            used[item.player] = item.serial
        elif use["status"] == "superseded":
            passed_over.append(item)
    listed = {use["sha256"] for use in entry["envelopes"]}
    for item in passed_over:
        if item.serial > used.get(item.player, 0):
            raise Mismatch("order_left_out", path=item.path)
    for slot in dict.fromkeys(awaiting.values()):
        for item in deliveries(campaign.root, base, slot):
            is_unlisted = not item.fault and awaiting.get(item.player) == slot and item.digest not in listed
            # With no forge to refuse it, a late envelope can be committed after its step was first played.
            if is_unlisted and not history.came_after(item.path, base["number"] + 1):
                raise Mismatch("order_left_out", path=item.path)


def check_review(campaign: Campaign, history: GitHistory, base: Entry, entry: Entry) -> None:
    """That closing the orders left out none that had come."""
    assert base["next"] and entry["next"]
    for item in open_deliveries(campaign.root, base):
        is_good = not item.fault and base["next"]["awaiting"].get(item.player) == item.slot
        is_listed = item.digest in entry["next"]["review"]["envelopes"]
        if is_good and not is_listed and not history.came_after(item.path, entry["number"]):
            raise Mismatch("order_left_out", path=item.path)


def check_command(campaign: Campaign, before: Timeline, entry: Entry, command: commands.Command) -> None:
    """That what the command brought in is what the cards, keys and files say."""
    expected = {layout.HIDDEN, *map(layout.report_name, entry["seats"])}
    expected |= {layout.MASTER_REPORT} if "master" in entry else set()
    expected |= {layout.SIGNED_COMMAND} & entry["files"].keys()
    expected |= {*map(share_name, dealt_to(before, entry))}
    if isinstance(command, commands.Start):
        if command.master != first_master(campaign):
            raise Mismatch("file_changed", path=layout.MASTER)
        if (command.host, command.campaign) != (campaign.first_host(), campaign.settings.id):
            raise Mismatch("host_changed")
        for player, seat in command.seats.items():
            card = _card(campaign, layout.card_path(player))
            if (card.id, seat_of(card)) != (player, seat) or card_input(
                card
            ).items() - command.inputs.items():
                raise Mismatch("file_changed", path=layout.card_path(player))
        if command.inputs.keys() - {layout.SETTINGS, layout.MAP, layout.RULES} != {
            *map(layout.card_path, command.seats)
        }:
            raise Mismatch("malformed")
    elif isinstance(command, commands.ReplaceHostKey):
        message = handover_message(entry["previous"], command.host)
        if not is_signed(before.latest["host"]["sign"], command.handover, message):
            raise Mismatch("host_changed")
    elif isinstance(command, commands.HandToPlayer | commands.ReplaceKey):
        card = _card(campaign, f"{layout.entry_folder(entry['number'])}/{layout.NEW_CARD}")
        is_renamed = isinstance(command, commands.HandToPlayer) and (
            (command.newcomer, command.login) != (card.name, card.login)
        )
        if is_renamed or (card.campaign, public_keys(card)) != (entry["campaign"], command.keys):
            raise Mismatch("seat", player=excerpt(command.player))
        expected |= {
            layout.NEW_CARD,
            *(
                layout.resealed_name(command.player, one["number"])
                for one in before.with_seat(command.player)
            ),
        }
    elif isinstance(command, commands.Join):
        card = _card(campaign, f"{layout.entry_folder(entry['number'])}/{layout.NEW_CARD}")
        said = (command.player, command.newcomer, command.login, command.portrait, command.keys)
        if card.campaign != entry["campaign"] or said != (
            (card.id, card.name, card.login, card.portrait, public_keys(card))
        ):
            raise Mismatch("seat", player=excerpt(command.player))
        expected.add(layout.NEW_CARD)
    if isinstance(command, commands.Start | commands.ChangeRules):
        for path, digest in rules_inputs(command.written).items():
            # Format 1 stored the default map where there was no file.
            if entry["inputs"][path] not in (digest, content_hash(None) if entry["format"] == 1 else ""):
                raise Mismatch("file_changed", path=path)
    for name in sorted(expected ^ entry["files"].keys()):
        raise Mismatch("file_changed", path=f"{layout.entry_folder(entry['number'])}/{excerpt(name)}")


def check_signature(entry: Entry) -> None:
    if not is_signed(entry["host"]["sign"], entry["signature"], signed_bytes(entry)):
        raise Mismatch("signature")


def _card(campaign: Campaign, path: str) -> Card:
    try:
        return campaign.card_at(path)
    except Refused:
        raise Mismatch("file_changed", path=path) from None
