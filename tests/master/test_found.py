"""The guided set-up, with no forge. tests/forge/guided_on_gitea.py has it with one."""

from datetime import time, timedelta

import pytest

from sss_pages.store.campaign import Campaign
from sss_pages.store.files import read_key
from sss_pages.store.master import master_of
from tests.support import git, sss


@pytest.fixture(autouse=True)
def without_the_engine(monkeypatch):
    monkeypatch.setattr("sss_pages.store.engine.engine_copy", dict)


def test_it_asks_again_until_each_answer_is_good(tmp_path):
    (tmp_path / "taken").write_text("")
    answers = [
        *("deutsch", "Русский"),
        *("taken", "зима"),
        *("9", "словом и мечом"),
        *("много", "11", "5 игроков"),
        *("я" * 121, 'Зима: "война" #1'),
        *("Атлантида", "мск+2"),
        *("когда-нибудь", "0", "Вт и ПТ"),
        *("25:00", "21.30"),
        *("может быть", "Д"),
        *("github.com", "https://me:secret@github.com/me/war", "https://github.com/me/war/tree/main", "нет"),
        *("да", "zima.example.org"),
        *("123456:ABC-token", "@zima_bot"),
        "",
    ]
    printed = sss("found", "-C", tmp_path, stdin="\n".join(answers) + "\n").stdout
    campaign = Campaign(tmp_path / "зима")
    settings, schedule = campaign.settings, campaign.settings.schedule
    assert (settings.title, settings.ruleset, settings.language) == (
        'Зима: "война" #1',
        "word-and-sword",
        "ru",
    )
    assert (schedule.timezone, schedule.days, schedule.time) == ("Etc/GMT-5", (1, 4), time(21, 30))
    assert (settings.enrolment, settings.routes.telegram, settings.routes.vk) == ("open", "zima_bot", "")
    assert len(campaign.ruleset().map.capitals) == 5
    assert master_of(campaign)["age"] == read_key(tmp_path / "зима-master.key").age
    campaign.require_host(read_key(tmp_path / "зима-host.key"))
    assert "Игрокам: https://zima.example.org/desk/" in printed
    assert "Мастеру: https://zima.example.org/master/" in printed
    assert not git(campaign.root, "status", "--porcelain")


def test_flags_answer_and_a_second_run_changes_only_what_they_say(tmp_path):
    root = tmp_path / "war"
    sss("found", root, "--yes", "--game", "borders", "--pace", "2 days")
    first = git(root, "rev-parse", "HEAD")
    assert "localhost:8000/desk/" in sss("found", root).stdout
    assert git(root, "rev-parse", "HEAD") == first
    sss("found", root, "--title", "Another")
    assert (Campaign(root).settings.title, Campaign(root).settings.schedule.every) == (
        "Another",
        timedelta(2),
    )
    assert "found_fixed" in sss("found", root, "--game", "warfront", code=1).stderr
    settings = root / "campaign/campaign.yaml"
    settings.write_text(edited := settings.read_text().replace("max_revisions: 20", "max_revisions: 9"))
    assert "found_settings_edited" in sss("found", root, "--pace", "Monday", "--yes", code=1).stderr
    assert settings.read_text() == edited


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (["--yes", "--timezone", "Atlantis"], "--timezone: error[schedule_zone]"),
        (["--yes", "--blind"], "found_blind_needs_forge"),
        (["--yes", "--pace", "2 days", "--time", "20:00"], "schedule_both"),
        ([], "add --yes"),
    ],
)
def test_nothing_is_made_until_all_is_answered(tmp_path, flags, said):
    assert said in sss("found", tmp_path / "war", *flags, code=1).stderr
    assert not list(tmp_path.iterdir())


def test_it_offers_slavic_names(tmp_path):
    sss("found", "-C", tmp_path, "rus", "--yes", "--slavic-names", "--lang", "ru")
    assert Campaign(tmp_path / "rus").ruleset().tables.names == "slavic"
    sss("found", "-C", tmp_path, "rus", "--yes", "--western-names")
    assert Campaign(tmp_path / "rus").ruleset().tables.names == "western"
