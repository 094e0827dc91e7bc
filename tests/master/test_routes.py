"""A command by the live host and by a chat. tests/forge/guided_on_gitea.py has issues and pull requests."""

from dataclasses import replace

from sss_pages.sealing.boxes import open_box
from sss_pages.sealing.line import line_of
from tests.chats.conftest import ANNA, bot, clock, game, pauses, prepared, telegram_only  # noqa: F401
from tests.live.hosting import hosted, until
from tests.support import sss


def test_the_live_host_takes_a_command_and_serves_its_outcome(stage):
    pause = stage.sealed("pause", reason="Rest")
    with hosted(stage.campaign, stage.host) as host:
        assert host.post(line_of(replace(pause, serial=pause.serial + 1))).status_code == 422
        assert host.post(line_of(pause)).status_code == 200

        def answered():
            newest = host.client.get("desk/master.json").json()["commands"][0]
            return newest["serial"] == pause.serial and newest["outcome"]

        sealed = host.client.get(f"desk/{until(answered)}").content
        assert open_box(sealed, [stage.key("master")])["verdict"] == "done"
        assert host.desk_facts()["phase"] == "paused"


@telegram_only
def test_a_bot_takes_a_command(game, bot, tmp_path):  # noqa: F811
    game.run("amend", "master-key", key := tmp_path / "master.key", "--reason", "A master")
    bot.write(ANNA, sss("-C", game.root, "amend", "pause", "--reason", "Rest", "--key", key, "--line").stdout)
    assert "Answered 1 command" in game.resolve()
    assert game.latest["paused"]
    assert bot.said[0].text.startswith("The master's command is received")
