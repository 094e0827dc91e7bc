"""The answers to the guided set-up, and the campaign that is made of them. Every step may be repeated."""

import json
import re
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from ...kernel.problems import refusal
from ...kernel.text import Lang
from ...record.entries import sha256
from ...sealing.keys import Key
from ...store.campaign import Campaign
from ...store.git import Git
from ...store.layout import RULES, SETTINGS
from ...store.remote import find_remote
from .create import create_campaign, generated_text

_NOTE = "sss-founding.json"
_FORMAT = 1


@dataclass(frozen=True, kw_only=True)
class Plan:
    """It holds no key or token."""

    language: Lang
    title: str
    game: str
    # The number of players and the seed of a generated map; empty for the game's own.
    map_for: str = ""
    map_seed: str = ""
    timezone: str
    # Either days and a time, or a step's length.
    days: str
    time: str
    every: str
    open_enrolment: bool
    # The repository's address, or "".
    forge: str
    forge_kind: str
    site: str
    issues: bool
    blind: bool
    live_host: str
    telegram: str
    vk: str
    # How long a round with petitions waits for the master.
    review: str
    slavic_names: bool = False
    # Of campaign.yaml as it was last written from these answers.
    settings_hash: str = ""


def earlier_plan(root: Path) -> Plan | None:
    """That of a run which has got as far as making the folder."""
    if not (root / ".git").is_dir() or not (note := Git(root).private_path(_NOTE)).is_file():
        return None
    try:
        saved = json.loads(note.read_bytes())
        return Plan(**saved["answers"]) if saved["format"] == _FORMAT else None
    except (ValueError, KeyError, TypeError):
        raise refusal("damaged_file", file=note) from None


def earlier_address(root: Path) -> tuple[str, bool]:
    """The repository that an earlier run turned to, or ""; and whether it got as far as a push."""
    remote = find_remote(root)
    if remote is None:
        return "", False
    return remote.url.removesuffix(".git"), bool(Git(root).ask("for-each-ref", f"refs/remotes/{remote.name}"))


def make_campaign(root: Path, plan: Plan, host_key: Key) -> Campaign:
    """Makes the folder, or brings it into line with answers that have changed."""
    earlier = earlier_plan(root)
    if earlier is None:
        root.mkdir(parents=True, exist_ok=True)
        Git(root).run("init", "--quiet", "--initial-branch=main")
        _remember(root, plan)
    Git(root).heal()
    known, has_pushed = earlier_address(root)
    if known not in ("", plan.forge) and not has_pushed:
        Git(root).run("remote", "remove", "origin")
    if not (root / SETTINGS).exists():
        chart = plan.map_for and generated_text(plan.game, int(plan.map_for), plan.map_seed, plan.language)
        create_campaign(root, plan.game, host_key, plan.title, plan.language, chart)
    written = (root / SETTINGS).read_bytes()
    if earlier and earlier.settings_hash:
        if replace(earlier, settings_hash="") == plan:
            return Campaign(root)
        if earlier.settings_hash != sha256(written) and _with_answers(written, plan) != written:
            raise refusal("found_settings_edited", file=root / SETTINGS)
    written = _with_answers(written, plan)
    Git(root).commit({SETTINGS: written, RULES: _with_names(root, plan, earlier)}, "Set the campaign up")
    _remember(root, replace(plan, settings_hash=sha256(written)))
    return Campaign(root)


def _with_names(root: Path, plan: Plan, earlier: Plan | None) -> bytes:
    """A choice that the organiser wrote into rules.yaml stands, until they change their answer."""
    rules = (root / RULES).read_bytes()
    if plan.slavic_names == bool(earlier and earlier.settings_hash and earlier.slavic_names):
        return rules
    rows = [row for row in rules.splitlines() if not row.startswith((b"names:", "имена:".encode()))]
    chosen = "имена: славянские" if plan.language == "ru" else "names: slavic"
    return b"\n".join([*rows, *[chosen.encode()] * plan.slavic_names, b""])


def _remember(root: Path, plan: Plan) -> None:
    note = Git(root).private_path(_NOTE)
    draft = note.with_suffix(".part")
    draft.write_text(json.dumps({"format": _FORMAT, "answers": asdict(plan)}), encoding="utf-8")
    draft.replace(note)


def _with_answers(written: bytes, plan: Plan) -> bytes:
    """Line by line, so that the file keeps the comments that explain it."""
    rows = [
        row
        for row in written.decode().splitlines()
        if not re.match("forge:|routes:|  (days|time|every):", row)
    ]
    pace = {"every": plan.every} if plan.every else {"days": plan.days, "time": plan.time}
    values = {
        "title": plan.title,
        "language": plan.language,
        "enrolment": "open" if plan.open_enrolment else "approved",
        "review": plan.review,
        "timezone": plan.timezone,
        # Half a day always fits between two game days, and a step's own length needs no minimum.
        "minimum": "0" if plan.every else "12h",
    }
    edited = []
    for row in rows:
        name = row.partition(":")[0].strip()
        comment = "" if name == "title" else "".join(row.partition(" # ")[1:])
        edited.append(f"{row.partition(':')[0]}: {_yaml(values[name])}{comment}" if name in values else row)
        edited += [f"  {key}: {_yaml(value)}" for key, value in pace.items() if name == "timezone"]
    forge = {"kind": plan.forge_kind, "site": plan.site}
    routes = {"issues": plan.issues, "host": plan.live_host, "telegram": plan.telegram, "vk": plan.vk}
    return "\n".join([*edited, f"forge: {_yaml(forge)}", f"routes: {_yaml(routes)}", ""]).encode()


def _yaml(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
