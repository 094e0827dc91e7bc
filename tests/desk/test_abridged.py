"""The desk reads an abridged report as Python does."""

from tests.browser import PHONE, served, visit
from tests.host.stage import Stage

READ = """async text => {
  const site = await import("./site.js");
  const key = await (await import("./keys.js")).readKey(text);
  const session = { campaign: await site.loadCampaign(), key, player: "anna" };
  const report = await site.loadReport(session, site.ownReports(session)[0]);
  await site.completeSharedWords();
  return JSON.parse(JSON.stringify(report));
}"""


def test_the_desk_restores_every_menu_and_word(browser, tmp_path):
    stage = Stage.enrolling(tmp_path, "sss-2.1")
    stage.as_host("start")
    stage.as_host("resolve", "--force")
    stage.run("build")
    assert stage.record.reports(stage.latest)["anna"]["format"] == 2
    with served(stage.root / "site") as address, visit(browser, PHONE) as tab:
        tab.page.goto(f"{address}desk/index.html")
        read = tab.page.evaluate(READ, stage.key_file("anna").read_text())
    whole = stage.report("anna")
    assert (read["menus"], read["words"]) == (whole["menus"], whole["words"])
