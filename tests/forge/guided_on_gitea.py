"""A blind campaign on a real Gitea: set up in a terminal, commanded by its master, lost and recovered.

The shipped workflows are run by `act`, with the secret that Gitea hands to its runner. It takes minutes,
so the suite leaves it out: `pytest -s tests/forge/guided_on_gitea.py`.
"""

import os
import pty
import select
import subprocess
import sys
import time

from sss_pages.forge import api
from sss_pages.sealing.card import make_card
from sss_pages.sealing.keys import SECRET_KEY
from sss_pages.sealing.line import line_of
from sss_pages.store.campaign import Campaign
from sss_pages.store.files import key_at, read_key
from tests.forge.runner import Runner
from tests.forge.table import MARKER, NAMES, git, run_sss, sealed
from tests.forge.test_blind import opened_by
from tests.forge.test_gitea import gitea  # noqa: F401 (a fixture)
from tests.support import sss

REPOSITORY = "host/zima"


def in_terminal(folder, arguments, dialogue):
    """Waits for each question, and types its answer. Gives the exit code and all that the screen showed."""
    screen, keyboard = pty.openpty()
    environ = {
        name: value for name, value in os.environ.items() if "TOKEN" not in name and "SSS_" not in name
    }
    command = ["setsid", "--ctty", "--wait", sys.executable, "-m", "sss_pages", *arguments]
    process = subprocess.Popen(
        command, cwd=folder, env=environ, stdin=keyboard, stdout=keyboard, stderr=keyboard
    )
    shown, answered, patience = b"", 0, time.monotonic() + 600
    try:
        while (is_ready := select.select([screen], [], [], 0.2)[0]) or process.poll() is None:
            assert time.monotonic() < patience, shown.decode()
            shown += os.read(screen, 4096) if is_ready else b""
            if not is_ready and shown[answered:].endswith(b": "):
                question, answer = dialogue.pop(0)
                assert question in shown[answered:].decode(), shown.decode()
                answered = len(shown)
                os.write(screen, f"{answer}\n".encode())
    finally:
        process.kill()
        os.close(screen)
        os.close(keyboard)
    print(shown.decode())
    assert not dialogue
    return process.wait(), shown.decode()


def test_from_the_first_question_to_a_recovered_key(gitea, tmp_path, monkeypatch):  # noqa: F811
    monkeypatch.setattr(api, "pause", time.sleep)
    gitea.token("host")
    root, master = tmp_path / "zima", tmp_path / "zima-master.key"
    # With no more rights than the question asks for.
    rights = ("--token-name", "least", "--scopes", "write:repository,write:user,write:issue", "--raw")
    token = gitea._run("admin", "user", "generate-access-token", "-u", "host", *rights).split()[-1]
    gitea.api("host", "POST", "/user/repos", {"name": "old", "auto_init": True})
    # An archived repository passes for an empty one, and refuses the push.
    gitea.api("host", "POST", "/user/repos", {"name": "shut"})
    gitea.api("host", "PATCH", "/repos/host/shut", {"archived": True})
    dialogue = [
        *(("Язык", "ru"), ("папка", "zima"), ("играем", "шахматы"), ("Игры «шахматы» нет", "2")),
        ("создать карту", ""),
        *(("Название", "Зимняя война"), ("славянские", "да")),
        *(("пояс", "Атлантида"), ("пояс", ""), ("Дни", "иногда")),
        *(("не дни недели", "48 часов"), ("желающих", ""), ("Адрес репозитория", gitea.url)),
        *(("Нужен адрес", f"{gitea.url}/anna/zima"), ("На этом сервере", "gitlab"), ("Ответьте", "")),
        *(("токен", "wrong"), ("не принимает этот токен", token)),
        *(("Поставьте в адрес host", f"{gitea.url}/host/old"), ("На этом сервере", "")),
        *(("не пуст", f"{gitea.url}/host/shut.git"), ("На этом сервере", "Forgejo"), ("вслепую", "да")),
        *(("Адрес сайта", "zima.example.org"), ("issues", ""), ("Telegram", ""), ("ВКонтакте", "")),
    ]
    code, failed = in_terminal(tmp_path, ["found"], dialogue)
    assert (code, "sss found" in failed) == (1, True)
    code, done = in_terminal(
        tmp_path,
        ["found", "zima"],
        [("host/shut", f"{gitea.url}/{REPOSITORY}"), ("На этом сервере", ""), ("токен", token)],
    )
    assert (code, "https://zima.example.org/desk/" in done) == (0, True)
    assert token not in failed + done
    assert [path.name for path in tmp_path.glob("*.key")] == [master.name]

    monkeypatch.setenv("SSS_FORGE_TOKEN", token)
    monkeypatch.setenv("SSS_LANG", "en")
    runner = Runner(gitea, REPOSITORY, tmp_path / "runner")
    keys = {player: key_at(tmp_path / f"{player}.key", root)[0] for player in NAMES}

    def by_issue(user, line):
        gitea.api(user, "POST", f"/repos/{REPOSITORY}/issues", {"title": "Here", "body": line})

    def command(*arguments):
        return sss("-C", root, *arguments, "--key", master, "--line").stdout

    def resolved():
        runner.dispatch("resolve.yml")
        git(root, "pull", "-q")
        return Campaign(root).latest()

    for player, name in NAMES.items():
        by_issue(player, line_of(make_card(keys[player], Campaign(root).settings.id, name)))
    resolved()
    by_issue("host", "".join(command("master", "approve", player) for player in NAMES))
    resolved()
    gitea.pull_request("anna", REPOSITORY, {"orders/start.txt": command("start")})
    assert resolved()["master"]["blind"]
    by_issue("boris", line_of(sealed(Campaign(root), keys["boris"], "boris")))
    by_issue("host", command("master", "play"))
    assert [use["player"] for use in resolved()["envelopes"]] == ["boris"]

    gitea.api("host", "DELETE", f"/repos/{REPOSITORY}/actions/secrets/SSS_HOST_KEY")
    assert "sss recover" in run_sss(root, "doctor", expect=1)
    by_issue("anna", line_of(sealed(Campaign(root), keys["anna"], "anna")))
    shares = [
        sss("-C", root, "share", "--key", tmp_path / f"{player}.key").stdout for player in ("anna", "clara")
    ]
    sss("-C", root, "recover", "-", stdin="".join(shares))
    run_sss(root, "master", "play", "--key", master)
    entry = resolved()
    assert (entry["number"], [use["status"] for use in entry["envelopes"]]) == (3, ["used"])
    opened = dict(opened_by(read_key(master), root))
    assert all(path.parent.name == "commands" or path.name == "master.age" for path in opened)
    assert MARKER not in str(opened)

    by_issue("host", command("amend", "end", "anna", "--reason", "Enough"))
    resolved()
    by_issue("host", command("reveal", "--yes").splitlines()[-1])
    resolved()
    print(verified := run_sss(root, "verify"), run_sss(root, "master", "--key", master))
    assert all(
        said in verified for said in ("is whole", "exactly as this sss has it", "never changed outside")
    )
    assert MARKER not in runner.log
    assert not SECRET_KEY.search(runner.log + failed + done)
