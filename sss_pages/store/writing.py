"""Seals and signs what the host has made, into the files of a commit."""

import json
from collections.abc import Mapping

from ..record.applying import Applied
from ..record.entries import Entry, PublicKeys, sha256, signed_bytes
from ..record.private import Receipt, Report, Secrets
from ..sealing.boxes import pack, rounded_up, seal_box
from ..sealing.card import Card
from ..sealing.envelope import seal_letter
from ..sealing.keys import Key, Undecryptable, decrypt_with_any, encrypt
from . import layout
from .sealed import SealedRecord

Files = dict[str, bytes | None]
_REPORT_STEP = 1024
# Nearly all receipts fit in one step.
_RECEIPT_STEP = 2 * 1024
_MASTER_STEP = 8 * 1024
_STATE_STEP = 4 * 1024


def public_keys(holder: Key | Card) -> PublicKeys:
    return {"age": holder.age, "sign": holder.sign}


def entry_files(applied: Applied, key: Key, attachments: Mapping[str, bytes]) -> Files:
    """Completes and signs the entry. Whatever a player gets is sealed to the host too, for the audit."""
    entry, state = applied.entry, pack(applied.hidden)
    files = {**attachments, layout.HIDDEN: seal_box(state, rounded_up(len(state), _STATE_STEP), [key.age])}
    readers = {player: (seat["keys"]["age"], key.age) for player, seat in entry["seats"].items()}
    packed = {
        player: pack(_with_sealed_letters(report, readers[player]))
        for player, report in applied.reports.items()
    }
    sizes = report_sizes(entry, {player: len(report) for player, report in packed.items()})
    for player, report in packed.items():
        files[layout.report_name(player)] = seal_box(report, sizes[player], readers[player])
    if applied.master_report:
        for_master = pack(applied.master_report)
        files[layout.MASTER_REPORT] = seal_box(
            for_master, rounded_up(len(for_master), _MASTER_STEP), [entry["master"]["age"], key.age]
        )
    entry["files"] = {name: sha256(content) for name, content in files.items()}
    entry["signature"] = key.signature(signed_bytes(entry))
    return {
        layout.words_path(sha256(applied.shared_words)): applied.shared_words,
        **{f"{layout.entry_folder(entry['number'])}/{name}": content for name, content in files.items()},
        # Last: an entry exists once this file does.
        layout.entry_path(entry["number"]): readable(entry),
    }


def report_sizes(entry: Entry, lengths: Mapping[str, int]) -> dict[str, int]:
    """One size for all who play on, and one for all who are out, as everyone can see that they are."""
    out = {row["player"] for row in entry["view"]["standings"] if row.get("out")}
    sizes: dict[str, int] = {}
    for group in (lengths.keys() - out, lengths.keys() & out):
        longest = max((lengths[player] for player in group), default=0)
        sizes |= dict.fromkeys(group, rounded_up(longest, _REPORT_STEP))
    return sizes


def readable(entry: Entry) -> bytes:
    """A line for each field: small, and still possible to look through."""
    lines = (
        f'"{key}":{json.dumps(value, ensure_ascii=False, separators=(",", ":"))}'
        for key, value in entry.items()
    )
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode()


def new_holder_files(record: SealedRecord, player: str, card: Card) -> dict[str, bytes]:
    """An entry's attachments when a seat gets a new key: the card, and the earlier reports sealed again."""
    files = {layout.NEW_CARD: card.text().encode()}
    for entry in record.timeline.with_seat(player):
        name = layout.report_name(player)
        try:
            padded = decrypt_with_any(record.sealed_file(entry, name), record.keys)
        except Undecryptable:
            raise record.damaged(entry, name) from None
        files[layout.resealed_name(player, entry["number"])] = encrypt(padded, [card.age, record.keys[0].age])
    return files


def receipt_files(receipt: Receipt, entry: Entry) -> Files:
    packed, player = pack(receipt), receipt["player"]
    readers = [entry["seats"][player]["keys"]["age"], entry["host"]["age"]]
    sealed = seal_box(packed, rounded_up(len(packed), _RECEIPT_STEP), readers)
    return {layout.receipt_path(receipt["slot"], player, receipt["serial"]): sealed}


def revealed_files(secrets: Mapping[int, Secrets], key: Key) -> Files:
    files: Files = {
        layout.secrets_path(number): json.dumps(kept, ensure_ascii=False).encode()
        for number, kept in secrets.items()
    }
    notice = "# sss-pages key, format 1. Published on purpose: this campaign is over."
    return files | {layout.REVEALED_KEY: f"{notice}\n{key.secret}\n".encode()}


def _with_sealed_letters(report: Report, readers: tuple[str, str]) -> Report:
    letters = [
        {"from": letter["from"], "sealed": seal_letter(letter["text"], *readers)}
        if "text" in letter
        else letter
        for letter in report["letters"]
    ]
    return {**report, "letters": letters}
