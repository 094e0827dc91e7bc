"""The commands, examples and links in the docs work."""

import re
import shlex
from pathlib import Path

import pytest

from sss_pages.sealing.card import make_card
from sss_pages.sealing.keys import Key
from sss_pages.store.campaign import Campaign
from sss_pages.store.layout import card_path
from tests.forge.github import OWNER, REPOSITORY, fake_github
from tests.host.stage import Stage
from tests.support import git, sss

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
LANGUAGES = pytest.mark.parametrize("docs", [ROOT / "docs", ROOT / "docs/ru"], ids=["en", "ru"])


def blocks(page, language):
    return re.findall(
        rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE
    )


def commands(page):
    """Each `sss` command that the page shows, as its arguments."""
    lines = [
        line.removeprefix("$ ") for block in blocks(page, "(?:sh|console)") for line in block.splitlines()
    ]
    return [shlex.split(line, comments=True)[1:] for line in lines if line.startswith("sss ")]


def run(arguments, home):
    arguments = [argument.replace("~", str(home)) for argument in arguments]
    if ">" in arguments:
        Path(arguments[-1]).write_text(sss(*arguments[:-2]).stdout, encoding="utf-8")
    else:
        sss(*arguments)


@LANGUAGES
def test_the_guides_take_an_organiser_and_a_player_through_a_campaign(docs, tmp_path, monkeypatch):
    organiser, player = commands(docs / "hosting.md"), commands(docs / "terminal.md")
    assert [command[0] for command in organiser] == ["init", "setup", "admit", "start"]
    init, setup, admit, start = organiser
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SSS_FORGE_TOKEN", OWNER)
    run(init, tmp_path)
    root = tmp_path / init[1]
    monkeypatch.chdir(root)
    git(tmp_path, "init", "--bare", "-b", "main", "forge.git")
    with fake_github(tmp_path / "forge.git") as github:
        settings = root / "campaign/campaign.yaml"
        fixed = [
            line
            for line in settings.read_text().splitlines()
            if line.startswith(("id:", "ruleset:", "title:"))
        ]
        forge = f"forge: {{kind: github, url: '{github.url}', repository: {REPOSITORY}}}"
        settings.write_text("\n".join([*fixed, forge, blocks(docs / "hosting.md", "yaml")[0]]))
        github.exists = False
        run([setup[0], str(tmp_path / "forge.git"), *setup[2:]], tmp_path)
        git(root, "pull")
        git(tmp_path, "clone", "forge.git", "clone")
        with monkeypatch.context() as as_player:
            as_player.chdir(tmp_path / "clone")
            run(player[0], tmp_path)
            run(player[1], tmp_path)
        card = make_card(Key.generate(), Campaign(root).settings.id, "Boris")
        github.pull_request("boris", {card_path("boris"): card.text()})
        run(admit, tmp_path)
        run(start, tmp_path)
        with monkeypatch.context() as as_player:
            as_player.chdir(tmp_path / "clone")
            git(tmp_path / "clone", "pull")
            for name in ("peace.txt", "challenge.md"):
                (tmp_path / name).write_text("Until spring.")
            for command in player[2:]:
                run(command, tmp_path)
        sss("resolve", "--force", *start[1:])
        assert [use["status"] for use in Campaign(root).started()["envelopes"]] == ["used"]
        for command in commands(docs / "amendments.md"):
            run(command, tmp_path)
        assert Campaign(root).started()["amendment"]["act"] == "deadline"


@LANGUAGES
def test_the_guide_takes_a_master_from_the_questions_to_the_start(docs, tmp_path, monkeypatch):
    found, *commanding = commands(docs / "organiser.md")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sss_pages.store.engine.engine_copy", dict)
    sss(*found, stdin="\n" * 20)
    [root] = [path for path in tmp_path.iterdir() if path.is_dir()]
    monkeypatch.chdir(root)
    for name in ("Anna", "Boris"):
        sss("join", name, "--key", tmp_path / f"{name}.key")
    for command in commanding:
        run(command, tmp_path)
    sss("resolve", "--host-key", f"{root}-host.key")
    assert list(Campaign(root).started()["seats"]) == ["anna", "boris"]


@pytest.mark.parametrize(
    "page", ["odds.md", "simulation.md", "games/word-and-sword.md", "ru/games.md", "ru/simulation.md"]
)
def test_commands_that_need_no_forge(page, tmp_path, monkeypatch):
    sss("init", tmp_path / "war")
    monkeypatch.chdir(tmp_path / "war")
    shown = commands(ROOT / "docs" / page)
    assert shown
    for command in shown:
        quick = {
            "simulate": ["--games", "1", "--rounds", "2"],
            "demo": [tmp_path / "demo", "--rounds", "1", "--no-serve"],
        }
        sss(*command, *quick.get(command[0], []))


@LANGUAGES
def test_the_example_order_file_is_sound(docs, tmp_path):
    stage = Stage.in_round_one(tmp_path)
    assert (
        stage.as_player("anna", "check", stage.write(blocks(docs / "orders.md", "yaml")[0])).stdout.count("✓")
        == 6
    )


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)", prose):
        file = page.parent / target if target else page
        assert file.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", file.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [
                re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings
            ]
