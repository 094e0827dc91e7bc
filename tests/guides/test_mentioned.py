"""A command that the manual mentions in passing is run too: by a walk in test_shown.py, or here."""

import re
import shutil
from pathlib import Path

import click
import pytest

from sss_pages.cli.main import sss as group
from sss_pages.store.campaign import Campaign
from sss_pages.store.files import read_key
from sss_pages.store.master import master_file
from sss_pages.store.writing import public_keys
from tests.forge.github import REPOSITORY, fake_github
from tests.guides.pages import GUIDES, ROOT, mentioned, prose, shown
from tests.guides.terminal import Terminal
from tests.support import git, require

HOST, MASTER, ANNA = "--host-key ../war-host.key", "--key ../war-master.key", "--key ../anna.key"
FOUNDING = f"""
sss found --help
sss simulate --help --lang ru
sss init open --ruleset borders
cd open
sss join Anna {ANNA}
sss join Boris --key ../boris.key
sss start --host-key ../open-host.key
sss resolve --force --host-key ../open-host.key
sss amend show --host-key ../open-host.key
sss amend correct players.anna.points+=1 --reason Why --host-key ../open-host.key
cd ..
sss found war --yes --game warfront
cd war
sss rules --russian
sss names
sss simulate --rules campaign/rules.yaml
sss join Anna {ANNA}
sss join Boris --key ../boris.key
"""
PLAYING = f"""
sss start {HOST}
sss draft --from roster.csv {ANNA} > ../orders.yaml
sss check ../orders.yaml --json {ANNA}
sss forecast ../orders.yaml --json {ANNA}
sss seal ../orders.yaml --line {ANNA}
sss seal ../orders.yaml --drop-faulty {ANNA}
sss amend set-aside anna --reason Why {HOST}
sss status --failure {HOST}
sss resolve --outage {HOST}
sss resolve --force {HOST}
echo 'round_limit: 30' >> campaign/rules.yaml
sss amend rules --reason Why {HOST}
echo Silence > ../speech.md
sss speak ../speech.md {MASTER}
sss upgrade {MASTER}
sss master play {MASTER}
sss resolve {HOST}
sss position {HOST} > ../position.yaml
sss amend host-key ../next.key --reason Why {HOST}
mv ../next.key ../war-host.key
sss build
sss serve
"""
READING = "age -d -i ../anna.key campaign/record/0000/reports/anna.age | tail -c +5 | gunzip"
RECOVERING = f"""
sss share {ANNA} > ../one.txt
sss share --key ../boris.key > ../two.txt
sss recover ../one.txt ../two.txt --keep ../kept.key
sss amend hide SPEECH --reason Why --host-key ../kept.key
sss amend end --reason Why --host-key ../kept.key
sss verify --old-engines --host-key ../kept.key
"""
ON_A_FORGE = f"""
export SSS_FORGE_TOKEN=…
sss share {ANNA} > ../one.txt
sss share --key ../boris.key > ../two.txt
sss recover ../one.txt ../two.txt
sss setup
sss doctor
sss reveal --yes {MASTER}
"""
# How those that no test runs begin.
NOT_RUN = (
    # They need github.com, a machine's own systemd, or a registry. A walk runs the unit's ExecStart.
    *("gh auth", "systemctl", "journalctl", 'pip install "./engine[old-engines]"'),
    # They are this suite, or the checks that run.py makes before it.
    *("python3 run.py test", "pytest tests/", "npm install", "npm run check"),
    # A contributor's: they rewrite this repository's files, or run for long.
    *("npm run format", "npm run bundle", "npm run runtime", "python -m scripts.", "python scripts/"),
    "python -m tests.parity",
)


def lines(script):
    return script.strip().splitlines()


def test_the_mentioned_commands_run(tmp_path, monkeypatch):
    require("age")
    monkeypatch.setattr("sss_pages.store.engine.engine_copy", dict)
    terminal = Terminal(tmp_path, monkeypatch)
    terminal.instead["roster.csv"] = str(shutil.copy(ROOT / "docs/games/roster.csv", tmp_path))
    terminal.type(*lines(FOUNDING))
    campaign, master = Campaign(Path.cwd()), read_key(tmp_path / "war-master.key")
    campaign.git.commit(master_file({**public_keys(master), "blind": True}), "Deal shares")
    terminal.type(*lines(PLAYING))
    # gunzip warns of the padding, and says so by its status.
    assert '"player":"anna"' in terminal.script(f"{READING} || test $? = 2").replace(" ", "")
    [speech] = Path("campaign/hall").rglob("*.json")
    terminal.instead["SPEECH"] = speech.stem.partition("-")[2]
    assert "The record is whole" in terminal.type(*lines(RECOVERING))

    git(tmp_path, "init", "--bare", "-b", "main", "forge.git")
    with fake_github(tmp_path / "forge.git") as github:
        settings = Path("campaign/campaign.yaml")
        forge = f"forge: {{kind: github, url: '{github.url}', repository: {REPOSITORY}}}"
        settings.write_text(re.sub("(?m)^forge:.*", forge, settings.read_text()))
        git(".", "commit", "--all", "-m", "Move to a forge")
        git(".", "remote", "add", "origin", tmp_path / "forge.git")
        git(".", "push", "--set-upstream", "origin", "main")
        terminal.type(*lines(ON_A_FORGE))
    assert Campaign(Path.cwd()).host()["age"] != read_key(tmp_path / "kept.key").age


def words_of(command):
    """Without files, placeholders and texts."""
    return [word for word in command.split() if re.fullmatch("[a-z-][a-z0-9-]*", word)]


@pytest.mark.parametrize("page", GUIDES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_mentioned_command_is_among_those_that_run(page):
    here = lines(FOUNDING + PLAYING + READING + RECOVERING + ON_A_FORGE)
    run = [words_of(line) for line in [*here, *(line for page in GUIDES for line in shown(page))]]

    def is_run(words):
        return any(words[:2] == other[: len(words[:2])] and set(words) <= set(other) for other in run)

    assert [
        command
        for command in mentioned(page)
        if not (command.startswith(NOT_RUN) or is_run(words_of(command)))
    ] == []


def test_every_flag_that_is_mentioned_alone_exists():
    context = click.Context(group)
    commands = [group.get_command(context, name) for name in group.list_commands(context)]
    flags = {flag for command in commands for option in command.params for flag in option.opts}
    named = {flag for page in GUIDES for flag in re.findall("`(--[a-z][a-z-]*)", prose(page))}
    assert named - flags == set() and len(named) > 20
