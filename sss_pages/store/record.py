"""An entry's signature and hashes, and its files as they go into a commit."""

import json
from collections.abc import Mapping
from datetime import UTC, datetime

from ..kernel.nodes import Node
from ..sealing.boxes import pack, rounded_up, seal_box
from ..sealing.keys import Key, is_signed
from .campaign import MAP, RULES, SETTINGS, Campaign, entry_folder
from .files import canonical_json, read_versioned, sha256
from .formats import Entry, PublicKeys, Report, Vault

_REPORT_STEP = 4 * 1024
_STATE_STEP = 16 * 1024


def timestamp(moment: datetime) -> str:
    return moment.astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def public_keys(key: Key) -> PublicKeys:
    return {"age": key.age, "sign": key.sign}


def _message(entry: Entry) -> bytes:
    return b"sss-pages entry\n" + canonical_json(
        {key: value for key, value in entry.items() if key != "signature"}
    )


def entry_hash(entry: Entry) -> str:
    return sha256(_message(entry))


def is_signed_entry(entry: Entry, public_key: str) -> bool:
    return is_signed(public_key, entry["signature"], _message(entry))


def handover_message(previous: str, host: PublicKeys) -> bytes:
    """What an old host key signs to name its successor."""
    return "\n".join(("sss-pages handover", previous, host["age"], host["sign"])).encode()


def tree_hash(tree: Node | None) -> str:
    """Of the content alone, so that comments and line ends may change."""
    return sha256(canonical_json((tree and tree.plain()) or {}))


def config_hashes(campaign: Campaign) -> dict[str, str]:
    trees = campaign.config_trees()
    return {MAP: tree_hash(trees["map"]), RULES: tree_hash(trees["rules"])}


def settings_hash(campaign: Campaign) -> dict[str, str]:
    return {SETTINGS: tree_hash(read_versioned(campaign.root / SETTINGS))}


def entry_files(
    entry: Entry, vault: Vault, reports: Mapping[str, Report], key: Key, extra: Mapping[str, bytes]
) -> dict[str, bytes | None]:
    """Seals the state and reports, completes and signs the entry. Paths in `extra` are within its folder."""
    state = pack(vault)
    files = {**extra, "state.age": seal_box(state, rounded_up(len(state), _STATE_STEP), [key.age])}
    packed = {player: pack(report) for player, report in reports.items()}
    size = rounded_up(max(map(len, packed.values())), _REPORT_STEP)
    for player, report in packed.items():
        # The host's copy is what lets it seal old reports again for a player who lost their key.
        files[f"reports/{player}.age"] = seal_box(
            report, size, [entry["seats"][player]["keys"]["age"], key.age]
        )
    entry["files"] = {path: sha256(content) for path, content in files.items()}
    entry["signature"] = key.signature(_message(entry))
    files["public.json"] = _readable(entry).encode()
    return {f"{entry_folder(entry['number'])}/{path}": content for path, content in files.items()}


def _readable(entry: Entry) -> str:
    """A line for each field: small, and still possible to look through."""
    lines = (
        f'"{key}":{json.dumps(value, ensure_ascii=False, separators=(",", ":"))}'
        for key, value in entry.items()
    )
    return "{\n" + ",\n".join(lines) + "\n}\n"
