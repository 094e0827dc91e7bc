"""What the host key adds: each entry is applied again, and all that came with it is compared."""

import json
from typing import Any

from ...kernel.dice import commitment, step_key
from ...kernel.problems import Refused, excerpt
from ...record import commands
from ...record.applying import apply, is_by_this_engine, recorded_command
from ...record.comparing import difference, result_difference
from ...record.entries import Entry
from ...record.inputs import Occasion
from ...record.pinned import ruleset_in_force
from ...record.private import Receipt, Report
from ...record.receipts import write_receipt
from ...record.secret_history import secrets_of_latest
from ...sealing.boxes import open_box
from ...sealing.envelope import open_letter
from ...sealing.keys import Key, Undecryptable
from ...store import layout
from ...store.inbox import deliveries
from ...store.sealed import SealedRecord, arrivals
from ...store.shares import dealt_to, majority, share_name
from .findings import Mismatch, entry_difference


def check_seed(record: SealedRecord, entry: Entry) -> None:
    """This holds under any engine."""
    seed, step = bytes.fromhex(record.past.hidden(entry["number"])["seed"]), entry["next"]
    if commitment(seed) != entry["seed_hash"] or (
        step and commitment(step_key(seed, step["step"], "open")) != step["commitment"]
    ):
        raise Mismatch("seed")


def check_shares(record: SealedRecord, entry: Entry) -> None:
    """That a majority, and no fewer, gives the host key, and that nobody's share is a dud."""
    if not (people := list(dealt_to(record.timeline.before(entry["number"]), entry))):
        return
    from ...sealing.shares import gather

    needed, shares = majority(len(people)), [record.opened(entry, share_name(player)) for player in people]
    for place, player in enumerate(people):
        share, together = shares[place], (shares * 2)[place : place + needed]
        found = [
            (item.needed, item.key and item.key.age)
            for item in gather(" ".join(s["words"] for s in together))[0]
        ]
        said = (share["campaign"], share["player"], share["needed"], share["holders"])
        if found != [(needed, entry["host"]["age"])] or said != (
            entry["campaign"],
            player,
            needed,
            len(people),
        ):
            raise Mismatch("shares")


def replay_difference(record: SealedRecord, entry: Entry, occasion: Occasion) -> str:
    """For an entry by this engine: where it, its hidden state or a report differs from what `apply` gives."""
    past, hidden = record.before(entry["number"]), record.past.hidden(entry["number"])
    command = recorded_command(past.timeline, entry, hidden)
    try:
        made = apply(past, command, occasion)
        if isinstance(command, commands.ReplaceHostKey) and (
            Key.from_text(command.old_key).age != past.timeline.latest["host"]["age"]
        ):
            return "old_keys"
    except Refused as failure:
        if failure.problems[0].code == "damaged_file":
            raise
        return "command"
    reports = record.reports(entry)
    return (
        entry_difference(entry, made.entry)
        or difference(hidden, made.hidden)
        # The order of a state's keys can decide who goes first.
        or ("" if json.dumps(hidden["state"]) == json.dumps(made.hidden["state"]) else "state")
        or difference(_with_letters_opened(reports, made.reports, record.keys), made.reports, "reports")
        or difference(
            made.master_report and record.opened(entry, layout.MASTER_REPORT), made.master_report, "master"
        )
        or _resealed_difference(record, entry, command)
    )


def results_difference(record: SealedRecord, entry: Entry) -> str:
    """For a step by another engine under the same rules."""
    past = record.before(entry["number"] + 1)
    return result_difference(past, entry, ruleset_in_force(past.timeline))


def _with_letters_opened(
    stored: dict[str, Report], made: dict[str, Report], keys: list[Key]
) -> dict[str, Report]:
    """A letter that reached the host in plain was sealed afterwards, and no two sealings are alike."""
    for player, report in stored.items():
        for letter, expected in zip(report["letters"], made[player]["letters"], strict=False):
            if "text" in expected:
                sealed = letter.pop("sealed")
                opened = next(filter(None, (open_letter(sealed, key) for key in keys)), "")
                letter["text"] = expected["text"] if opened == expected["text"].strip() else ""
    return stored


def _resealed_difference(record: SealedRecord, entry: Entry, command: commands.Command) -> str:
    if isinstance(command, commands.HandToPlayer | commands.ReplaceKey):
        for earlier in record.timeline.before(entry["number"]).with_seat(command.player):
            name = layout.resealed_name(command.player, earlier["number"])
            if difference(
                record.opened(entry, name), record.opened(earlier, layout.report_name(command.player)), name
            ):
                return name
    return ""


def check_receipts(record: SealedRecord, older_slots: set[str]) -> int:
    """Gives the number that could not be checked: those of slots that an older engine had open."""
    unchecked = 0
    for path, sealed in record.campaign.receipts():
        try:
            receipt = open_box(sealed, record.keys)
            number = range(record.timeline.length).index(receipt["number"])
            is_ours = is_by_this_engine(record.timeline.entry(number))
        except (Undecryptable, KeyError, TypeError, ValueError):
            is_ours = False
        if not is_ours and layout.slot_of(path) in older_slots:
            unchecked += 1
        elif not is_ours or difference(receipt, _receipt_at(record, number, path), "receipt"):
            raise Mismatch("receipt", path=excerpt(path))
    return unchecked


def _receipt_at(record: SealedRecord, number: int, path: str) -> Receipt:
    for item in deliveries(record.campaign.root, record.timeline.entry(number), layout.slot_of(path)):
        if not item.fault and layout.receipt_path(item.slot, item.player, item.serial) == path:
            return write_receipt(record.before(number + 1), arrivals([item], record.keys)[0], item.serial)
    raise Mismatch("receipt", path=excerpt(path))


def check_secret_history(record: SealedRecord, entry: Entry, published: Any) -> None:
    made: Any = secrets_of_latest(record.before(entry["number"] + 1), record.reports(entry))
    if not is_by_this_engine(record.timeline.latest):
        made["names"] = published["names"]  # The engine that revealed it chose these.
    if difference(published, made, "secrets"):
        raise Mismatch("file_changed", path=layout.secrets_path(entry["number"]))
