"""Every command in a block of the manual is typed as it stands there, in both languages."""

import os
import shutil
import sys
from pathlib import Path

import pytest

from sss_pages.sealing.card import make_card
from sss_pages.sealing.keys import Key
from sss_pages.store.bundled import engine_files
from sss_pages.store.campaign import Campaign
from sss_pages.store.layout import card_path
from tests.forge.github import REPOSITORY, fake_github
from tests.guides.pages import GUIDES, ROOT, blocks, shown
from tests.guides.terminal import Terminal
from tests.host.stage import Stage
from tests.moving.examples import NAMES, manual
from tests.support import git, sss
from tests.thawing import FOLDER, Thawed

DOCS = ROOT / "docs"
# Other pages repeat these, which the README's walk types.
INSTALLING = [line for line in shown(ROOT / "README.md") if line.startswith(("python3 -m venv", "pip "))]
# They start this suite, as .ci/run does.
THE_SUITE = {"python3 run.py test", "python3 run.py test tests/kernel -k dice"}
WALKS = []


def walk(*names, languages=("",)):
    """The function is given a terminal and those pages, and must type all their commands."""

    def register(function):
        for lang in languages:
            pages = [(DOCS / lang / name).resolve() for name in names]
            WALKS.append(pytest.param(function, pages, id=f"{function.__name__}-{lang or 'en'}"))
        return function

    return register


def in_both_languages(*names):
    return walk(*names, languages=("", "ru"))


def clone_the_project(terminal):
    clone = terminal.home / "sss-pages"
    for name, path in [
        *engine_files(),
        *((path.name, path) for path in [ROOT / "run.py", *ROOT.glob("requirements-*")]),
    ]:
        (clone / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(path, clone / name)
    shutil.copytree(ROOT / "examples", clone / "examples")
    terminal.cd(clone)


@walk("../README.md", "ru/README.md", "contributing.md", "rulesets.md")
def from_a_clone(terminal, readme, russian, contributing, rulesets):
    clone_the_project(terminal)
    demo, *installing, found = shown(readme)
    assert demo in shown(contributing)
    terminal.type(demo, *shown(russian))
    assert len(list(terminal.home.glob("sss-demo-*/campaign-repo/site/practice/index.html"))) == 2
    terminal.instead["DIR"] = "../my-campaign"
    *trying, copy, name = shown(rulesets)
    terminal.script(*installing, *trying, found, stdin="\n" * 20)
    terminal.type(copy, name)
    assert Campaign(terminal.home / "my-campaign").settings.ruleset == "sss-2.1"


@in_both_languages("organiser.md", "live-host.md")
def from_the_questions_to_a_live_host(terminal, organiser, live_host):
    home, found, *commanding = (line for line in shown(organiser) if line not in INSTALLING)
    terminal.type(home, found, stdin="\n" * 20)
    [root] = [path.parent for path in terminal.home.glob("*/campaign")]
    terminal.cd(root)
    for name in ("Anna", "Boris"):
        sss("join", name, "--key", terminal.home / f"{name}.key")
    terminal.type(*commanding)
    terminal.instead |= {
        "/home/sss/sss/bin/": "",
        "/home/sss": "..",
        "winter-war": root.name,
        "zima": root.name,
    }
    for line in shown(live_host):
        assert Campaign(root).settings.title in terminal.type(line)
    sss("resolve", "--host-key", f"{root}-host.key")
    assert list(Campaign(root).started()["seats"]) == ["anna", "boris"]


@in_both_languages("hosting.md", "terminal.md", "files.md", "amendments.md")
def through_a_round_on_a_forge(terminal, hosting, playing, files, amendments):
    *cron, hourly = [line for line in shown(hosting) if "~/" in line]
    init, enter, token, setup, admit, start = [line for line in shown(hosting) if "~/" not in line]
    home, name = terminal.home, enter.split()[1]
    terminal.instead = {
        f"{setup.split()[2]}.git": setup.split()[2],
        setup.split()[2]: str(home / "forge.git"),
        **terminal.instead,
    }
    (home / "organiser").mkdir()
    terminal.cd(home / "organiser")
    terminal.type(init, enter, token)
    root = Path.cwd()
    git(home, "init", "--bare", "-b", "main", "forge.git")
    with fake_github(home / "forge.git") as github:
        settings = root / "campaign/campaign.yaml"
        fixed = [
            row for row in settings.read_text().splitlines() if row.startswith(("id:", "ruleset:", "title:"))
        ]
        forge = f"forge: {{kind: github, url: '{github.url}', repository: {REPOSITORY}}}"
        settings.write_text("\n".join([*fixed, forge, blocks(hosting, "yaml")[0]]))
        github.exists = False
        terminal.type(setup)
        git(home, "clone", "forge.git", "clone")
        terminal.cd(home / "clone")
        terminal.type(*shown(playing)[:2])
        card = make_card(Key.generate(), Campaign(root).settings.id, "Boris")
        github.pull_request("boris", {card_path("boris"): card.text()})
        terminal.cd(root)
        terminal.type(admit, start)

        terminal.cd(home / "clone")
        for file in ("peace.txt", "challenge.md"):
            (home / file).write_text("Until spring.")
        terminal.type(*shown(playing)[2:])
        shutil.copy(f"{root}-host.key", home)
        terminal.script(*cron, hourly)
        assert len(list((home / name).glob("orders/*/anna*"))) == 1

        terminal.cd(root)
        (root / "campaign/lore.md").write_text("# Lore")
        terminal.type(*shown(files))
        assert "Lore" in git(home / "forge.git", "show", "main:campaign/lore.md")
        sss("resolve", "--force", *start.split()[2:])
        assert [use["status"] for use in Campaign(root).started()["envelopes"]] == ["used"]
        assert terminal.type(*shown(amendments))
        assert Campaign(root).started()["amendment"]["act"] == "deadline"


@in_both_languages("upgrading.md")
def from_the_first_release(terminal, page):
    thawed = Thawed(FOLDER / "1.0.0" / "borders", terminal.home)
    for name in ("winter-war", "zima"):
        shutil.copy(thawed.keys / "host.txt", terminal.home / f"{name}-host.key")
    terminal.cd(thawed.root)
    assert terminal.type(shown(page)[0]).count("\n- ") == 2
    terminal.type(*shown(page)[1:])
    assert thawed.campaign.started()["format"] == 2 and thawed.campaign.started()["master"]


@in_both_languages("maps.md", "moving-in.md")
def on_to_a_map_and_into_a_running_game(terminal, maps, moving):
    terminal.type(*shown(maps))
    [generated] = terminal.home.glob("*/campaign/map.yaml")
    assert len(Campaign(generated.parents[1]).ruleset().map.lands) == 15
    sss("init", "war", "--host-key", "host.key")
    position, _, troops = manual(moving.parent.name)
    for name, text in {
        "position.yaml": position,
        "troops.csv": troops,
        "story.txt": "Round 1\nPeace.",
    }.items():
        Path(name).write_text(text, encoding="utf-8")
    terminal.cd("war")
    for player, name in NAMES.items():
        sss("join", name, "--id", player, "--key", f"../{player}.key")
    terminal.type(*shown(moving))
    assert Campaign(Path.cwd()).started()["next"]["round"] == 12


@walk("automation.md")
def by_hand(terminal, page):
    stage = Stage.in_round_one(terminal.home)
    line = stage.as_player("anna", "seal", stage.write("orders: []"), "--line").stdout
    (terminal.home / "chat.txt").write_text(f"Anna, 19:58\n{line}")
    terminal.cd(stage.root)
    terminal.type(*shown(page))
    assert list(stage.root.glob("orders/*/anna-*"))


@walk(
    "odds.md", "simulation.md", "scenarios.md", "games/word-and-sword.md", "ru/games.md", "ru/simulation.md"
)
def with_no_key(terminal, odds, *others):
    sss("init", "war")
    terminal.cd("war")
    Path("my-test.yaml").write_text(blocks(DOCS / "scenarios.md", "yaml")[0], encoding="utf-8")
    for line, block in zip(shown(odds), blocks(odds, "console"), strict=True):
        printed = " ".join(terminal.type(line).split())
        assert [row for row in block.splitlines()[1:] if " ".join(row.split()) not in printed] == []
    for page in others:
        terminal.type(*shown(page))


@pytest.mark.parametrize(("function", "pages"), WALKS)
def test_a_walk_types_all_that_its_pages_show(function, pages, tmp_path, monkeypatch):
    if function not in (from_a_clone, through_a_round_on_a_forge):
        monkeypatch.setattr("sss_pages.store.engine.engine_copy", dict)
    # `python3` is the Python of these tests.
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    function(terminal := Terminal(tmp_path, monkeypatch), *pages)
    elsewhere = THE_SUITE if function is from_a_clone else set(INSTALLING)
    assert {line for page in pages for line in shown(page)} - terminal.typed - elsewhere == set()


def test_every_page_that_shows_a_command_has_a_walk():
    walked = {page for param in WALKS for page in param.values[1]}
    assert [page for page in GUIDES if shown(page) and page not in walked] == []
