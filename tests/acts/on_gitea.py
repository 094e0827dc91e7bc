"""One terminal command, and then a campaign is run from a phone: a real Gitea, and the shipped workflows.

It is slow, so the suite leaves it out: `pytest tests/acts/on_gitea.py`.
"""

import json
import re
import time
from contextlib import ExitStack

from playwright.sync_api import expect

from sss_pages.forge import api
from sss_pages.store.campaign import Campaign
from sss_pages.store.files import read_key
from sss_pages.store.sealed import SealedRecord
from tests.acts.desks import LOOK, PATIENCE, close, come_back, look_at, make_card, open_act, outcomes, sign_in
from tests.browser import PHONE, served, visit
from tests.desk.stage import CLIPBOARD, press
from tests.forge.gitea import PASSWORD, running_gitea
from tests.forge.runner import Runner
from tests.support import git, require, sss

REPOSITORY = "host/war"
PETITION, ANSWER = "Отравляю колодец у соседа", "Стража ничего не заметила"


def test_a_campaign_is_run_from_the_masters_desk(browser, tmp_path, monkeypatch):
    require("gitea")
    require("act")
    monkeypatch.setattr(api, "pause", time.sleep)
    with ExitStack() as stack:
        gitea = stack.enter_context(running_gitea())
        site = stack.enter_context(served(tmp_path / "runner/pages"))
        printed = sss(
            *("found", tmp_path / "war", "--yes", "--game", "sss-2.1", "--lang", "ru"),
            *("--forge", f"{gitea.url}/{REPOSITORY}", "--forge-kind", "gitea", "--site", site),
            env={"SSS_FORGE_TOKEN": gitea.token("host")},
        ).stdout
        assert f"{site}master/" in printed
        runner = Runner(gitea, REPOSITORY, tmp_path / "runner")
        runner.dispatch("publish.yml")
        tabs = {}
        for user in ("host", "player"):
            gitea.token(user)
            tabs[user] = stack.enter_context(visit(browser, PHONE, locale="en-GB", permissions=CLIPBOARD))
            tabs[user].page.goto(f"{gitea.url}/user/login")
            tabs[user].page.fill("#user_name", user)
            tabs[user].page.fill("#password", PASSWORD)
            with tabs[user].page.expect_navigation(timeout=PATIENCE):
                tabs[user].page.press("#password", "Enter")
            # What Gitea's own page logs is not the desk's.
            tabs[user].page.goto("about:blank")
            tabs[user].faults.clear()
        master, player = tabs["host"].page, tabs["player"].page

        def send(page):
            with page.context.expect_page(timeout=PATIENCE) as opened:
                page.get_by_role("link", name="Отправить через Gitea").click()
            opened.value.set_default_timeout(PATIENCE)
            opened.value.wait_for_load_state()
            opened.value.get_by_role("button", name="Create Issue").click()
            opened.value.wait_for_url(re.compile(r"/issues/\d+$"))
            opened.value.close()
            if page is master:
                close(page)

        def run_workflows():
            issue = gitea.api("host", "GET", f"/repos/{REPOSITORY}/issues?type=issues")[0]
            runner.take("intake.yml", "issues", issue=issue, action="opened")
            runner.take("resolve.yml", "workflow_run")
            runner.take("publish.yml", "workflow_dispatch")

        def play():
            master.click("#tab-now")
            master.click('[data-act="play"]')
            press(master, LOOK)
            send(master)
            run_workflows()
            assert outcomes(master, 1) == [("play", "done")]

        for name, id in (("Анна", "anna"), ("Борис", "boris")):
            make_card(player, site, name, tmp_path / f"{id}.key")
            send(player)
            player.goto("about:blank")
        run_workflows()
        sign_in(master, f"{site}master/", tmp_path / "war-master.key")
        expect(master.locator("[data-card]")).to_have_count(2)
        look_at(master, "cards")
        for id in ("anna", "boris"):
            master.click(f'[data-card="{id}"] [data-act="approve"]')
            send(master)
        master.click('[data-act="start"]')
        press(master, LOOK)
        expect(master.get_by_text("в таком составе: Анна, Борис")).to_be_visible()
        look_at(master, "start")
        send(master)
        look_at(master, "on-its-way")
        run_workflows()
        assert outcomes(master, 3) == [("approve", "done"), ("approve", "done"), ("start", "done")]
        play()

        sign_in(player, f"{site}desk/", tmp_path / "anna.key")
        player.click("#tab-orders")
        player.fill("#to-master", PETITION)
        press(player, "Дальше")
        send(player)
        play()
        come_back(player)
        expect(player.get_by_text("мастер читает обращения").first).to_be_visible()
        look_at(player, "player-in-review")

        master.click("#tab-petitions")
        expect(master.locator('[data-petition="anna"]')).to_contain_text(PETITION)
        press(master, "Ответить")
        master.get_by_label("Текст").fill(ANSWER)
        press(master, LOOK)
        send(master)
        master.click('[data-act="give"]')
        master.select_option("#player", "anna")
        master.select_option("#what-0", "infantry")
        master.fill("#count-0", "2")
        press(master, LOOK)
        expect(master.locator(".master-changes td")).to_have_count(2)
        before, after = map(int, master.locator(".master-changes td").all_inner_texts())
        send(master)
        press(master, "Закончить и сыграть шаг")
        send(master)
        run_workflows()
        assert outcomes(master, 3) == [("secret", "done"), ("give", "done"), ("play", "done")]
        expect(master.locator('[data-command="give"]')).to_contain_text(f"{before} → {after}")
        come_back(player)
        player.click("#tab-report")
        expect(player.get_by_text(ANSWER)).to_be_visible()
        look_at(player, "player-answered")

        open_act(master, "reopen")
        master.get_by_label("Причина").fill("Борис не успел")
        press(master, LOOK)
        send(master)
        player.goto("about:blank")
        make_card(player, site, "Вера", tmp_path / "vera.key", is_late=True)
        send(player)
        run_workflows()
        assert outcomes(master, 1) == [("reopen", "done")]
        master.click("#tab-now")
        look_at(master, "latecomers-card")
        master.click('[data-card="vera"] [data-act="join"]')
        press(master, LOOK)
        send(master)
        run_workflows()
        assert outcomes(master, 1) == [("join", "done")]

        player.goto("about:blank")
        sign_in(player, f"{site}desk/", tmp_path / "vera.key")
        player.click("#tab-orders")
        player.fill('[id="order.0.name"]', "Олаф")
        look_at(player, "latecomer-creates")
        press(player, "Дальше")
        send(player)
        play()
        player.goto(f"{site}ru/round-1.html")
        player.click(".void summary")
        look_at(player, "chronicle")
        assert not [fault for tab in tabs.values() for fault in tab.faults]

        git(tmp_path, "clone", f"{gitea.url}/{REPOSITORY}.git", "audit")
        issues = f"/repos/{REPOSITORY}/issues"
        posted = [
            gitea.api("host", "GET", f"{issues}{part}limit=50") for part in ("?state=all&", "/comments?")
        ]

    campaign, host_key = Campaign(tmp_path / "audit"), tmp_path / "war-host.key"
    assert [entry["command"]["name"] for entry in campaign.entries()] == [
        *("start", "play", "review", "secret", "give", "play", "reopen", "join", "play")
    ]
    past = SealedRecord(campaign, read_key(host_key)).past
    troops = [len(past.hidden(number)["state"]["houses"]["anna"]["units"]) for number in (3, 4)]
    assert troops[1] - troops[0] == after - before == 2
    assert past.hidden(8)["state"]["people"]["vera-1"]["name"]["ru"] == "Олаф"
    assert "holds together" in sss("verify", "-C", campaign.root, "--lang", "en").stdout
    assert "is whole" in sss("verify", "-C", campaign.root, "--lang", "en", "--host-key", host_key).stdout
    pages = "".join(file.read_text(errors="ignore") for file in runner.pages.rglob("*") if file.is_file())
    public = (
        runner.log
        + json.dumps(posted, ensure_ascii=False)
        + git(campaign.root, "log", "-p", "campaign")
        + pages
    )
    assert "2 infantry" not in runner.log + json.dumps(posted)
    assert PETITION not in public and ANSWER not in public
