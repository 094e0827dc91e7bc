"""The files of a new campaign."""

import json
import secrets
from pathlib import Path

from ..kernel.ruleset import AnyRuleset
from ..record.entries import PublicKeys
from ..sealing.card import ascii_id
from ..words.narrator import Narrator
from . import engine
from .files import SETTINGS_FORMAT
from .layout import HOST, MAP, ORDERS, PLAYERS, RULES, SETTINGS
from .schedule import SCHEDULE_TEMPLATE

_VERSION_LINE = f"format: {SETTINGS_FORMAT}\n"
IGNORED = """\
/site/
/site.*/
.venv/
__pycache__/

# Keys and plaintext orders must never be committed.
*.key
*.agekey
*key*.txt
keys/
draft*.y*ml
*orders*.y*ml
*orders*.txt
*заявк*
*приказ*
!/engine/**
!/orders/*/*-*.yaml
!/campaign/players/*
!/campaign/revealed/*
__pycache__/
"""
ATTRIBUTES = """\
# Hashes name these files, so git must not change their line ends.
*.age binary
*.bin binary -delta
/orders/** -text
/campaign/record/** -text
"""


def host_file(host: PublicKeys, say: Narrator) -> dict[str, bytes | None]:
    return {
        HOST: f"# {say('scaffold.host')}\n{_VERSION_LINE}age: {host['age']}\nsign: {host['sign']}\n".encode()
    }


def map_file(chart: str, say: Narrator) -> str:
    return f"# {say('scaffold.map')}\n{_VERSION_LINE}{chart}"


def campaign_files(
    root: Path, ruleset: type[AnyRuleset], title: str, host: PublicKeys, say: Narrator, chart: str = ""
) -> dict[str, bytes | None]:
    """The settings come last: they are what makes a folder a campaign."""
    identity = f"{ascii_id(title) or 'campaign'}-{secrets.token_hex(3)}"
    texts = {
        f"{ORDERS}/.gitkeep": "",
        f"{PLAYERS}/.gitkeep": "",
    }
    # What is already there is the organiser's.
    for path, content in (
        (MAP, map_file(chart or ruleset.map_file.read_text(encoding="utf-8"), say)),
        (RULES, f"{say('scaffold.rules')}{_VERSION_LINE}"),
        ("README.md", say("scaffold.readme")),
    ):
        if not (root / path).exists():
            texts[path] = content
    files = host_file(host, say)
    if not engine.is_engine_checkout(root):
        files |= engine.engine_copy()
        for path, content in ((".gitignore", IGNORED), (".gitattributes", ATTRIBUTES)):
            before = (root / path).read_bytes() if (root / path).exists() else b""
            files[path] = (
                before if content.encode() in before else (before + b"\n" + content.encode()).lstrip()
            )
    texts[SETTINGS] = _VERSION_LINE + say(
        "scaffold.settings",
        id=identity,
        title=json.dumps(title, ensure_ascii=False),
        ruleset=ruleset.id,
        schedule=SCHEDULE_TEMPLATE[say.lang].rstrip(),
    )
    return files | engine.workflows() | {path: content.encode() for path, content in texts.items()}
