"""A campaign that begins at round 12, through the commands."""

import re

import pytest

from sss_pages.kernel.problems import Refused
from sss_pages.store.earlier_rounds import earlier_rounds_file, split_rounds
from tests.master.table import MasterStage
from tests.support import git

from .examples import NAMES, manual

SECRET_GOLD = "73519"
STORY = """Жили-были четыре дома.

[b]Раунд 1: Начало[/b]
Все собирали еду.
Раунд 2 обещал быть тише. <script>alert(1)</script>

## Раунд 10
Эдмунд осадил Зеленолесье.
"""


def files(folder):
    position, _, table = manual("ru")
    position = position.replace("золото: 14", f"золото: {SECRET_GOLD}")
    for name, source in (("p.yaml", position), ("t.csv", table), ("story.txt", STORY)):
        (folder / name).write_bytes(source.encode("cp1251"))
    return [
        "--position",
        folder / "p.yaml",
        "--position",
        folder / "t.csv",
        "--earlier",
        folder / "story.txt",
    ]


@pytest.fixture(scope="module")
def waiting(tmp_path_factory):
    stage = MasterStage.enrolling(tmp_path_factory.mktemp("moving"), "sss-2.1")
    for player, name in NAMES.items():
        if name not in [card.name for card in stage.campaign.cards().values()]:
            stage.run("join", name, "--key", stage.key_file(player))
    stage.amend("master-key", stage.key_file("master"))
    return stage


def page(stage, name):
    return (stage.campaign.site_folder / "ru" / name).read_text(encoding="utf-8")


def test_a_dry_run_shows_what_was_understood_and_a_fault_its_line(waiting, tmp_path):
    head, options = git(waiting.root, "rev-parse", "HEAD"), files(tmp_path)
    shown = waiting.run("start", *options, "--dry-run", "--lang", "ru").output
    assert f"золото — {SECRET_GOLD}" in shown and "Корабельный Бор" in shown and "сроки жизни" in shown
    assert "ничего не сказано: Густав" in shown
    (tmp_path / "t.csv").write_text("Дом;Земля\nКлара;Зеленолесье\n", encoding="utf-8")
    refused = waiting.as_host("start", *options, "--lang", "ru", code=1).output
    assert "t.csv:2: " in refused and "«Зеленолесье» уже отдана: ею владеет Борис" in refused
    assert git(waiting.root, "rev-parse", "HEAD") == head


def test_it_plays_on_verifies_keeps_its_secrets_and_reveals_them(waiting, tmp_path):
    stage = waiting.copy(tmp_path / "stage")
    stage.as_host("start", *files(tmp_path))
    assert stage.latest["next"]["awaiting"]["anna"] == "round-012"
    assert SECRET_GOLD in stage.as_player("anna", "report").output.replace(" ", "").replace(",", "")
    stage.seal("anna", "orders: [gather_food: 5]")
    stage.as_host("resolve", "--force")
    assert stage.latest["next"]["round"] == 13
    stage.run("verify")
    stage.as_host("verify")
    assert "round: 13" in stage.as_host("position", "--lang", "en").output
    stage.as_host("position", env={"GITHUB_ACTIONS": "true"}, code=1)

    stage.run("build")
    links = re.findall(r'<dd><a href="([a-z]+-\d+)', page(stage, "chronicle.html"))
    assert [link for link in links if link != "round-13"] == [
        *("round-12", "round-11"),
        *("earlier-10", "earlier-1", "earlier-0"),
    ]
    assert "Раунд 2 обещал" in page(stage, "earlier-1.html") and "<script>alert" not in page(
        stage, "earlier-1.html"
    )
    assert "раунда 12" in page(stage, "round-11.html") and "Зеленолесье" in page(stage, "map-11.html")
    assert 'min="11"' in page(stage, "map.html")
    assert all(name in page(stage, "house-anna.html") for name in ("Эдмунд", "Матильда", "Гарольд", "Эдита"))
    public = [
        path.read_bytes()
        for path in stage.root.rglob("*")
        if path.suffix in (".html", ".md", ".json", ".xml")
    ]
    assert not any(re.search(rf"\b{SECRET_GOLD}\b".encode(), content) for content in public)

    stage.amend("end", "anna")
    stage.as_host("reveal", "--yes")
    stage.run("verify")
    stage.run("build")
    assert f"золото — {SECRET_GOLD}" in page(stage, "round-11.html")


def test_a_master_moves_in_with_a_signed_command(waiting, tmp_path):
    stage = waiting.copy(tmp_path / "stage")
    stage.as_master("start", *files(tmp_path))
    stage.resolve()
    assert (stage.outcome()["verdict"], stage.latest["next"]["round"]) == ("done", 12)
    assert (stage.root / "campaign/earlier-rounds.md").read_text(encoding="utf-8").endswith(STORY)
    stage.as_host("verify")


def test_the_story_is_split_at_its_headings():
    rounds = split_rounds(STORY)
    assert [(one.number, one.title, one.line) for one in rounds] == [
        (0, "", 1),
        (1, "Начало", 3),
        (10, "", 7),
    ]


@pytest.mark.parametrize(
    ("story", "line", "code"),
    [
        ("Once upon a time", 0, "earlier_no_heading"),
        ("Round 2\nA\nRound 1\nB", 3, "earlier_order"),
        ("Round 11\nA\nRound 12\nB", 3, "earlier_too_late"),
    ],
)
def test_a_fault_in_the_story_names_its_line(story, line, code):
    with pytest.raises(Refused) as refused:
        earlier_rounds_file(story, 12)
    assert [(problem.line, problem.code) for problem in refused.value.problems] == [(line, code)]
