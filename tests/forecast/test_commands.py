"""The forecast in a real campaign: the commands, the receipt, and a campaign that is not upgraded."""

import json

import pytest

from sss_pages.host.resolving.receipts import issue_receipts
from tests.host.stage import Stage
from tests.thawing import FOLDER, Thawed

ORDERS = "orders:\n  - tax\n  - ambush: {troops: {knight: 1}}\n"


@pytest.fixture(scope="module")
def stage(tmp_path_factory):
    return Stage.in_round_one(tmp_path_factory.mktemp("forecast"))


def test_check_and_the_receipt_warn_alike(stage):
    told = json.loads(stage.as_player("anna", "check", stage.write(ORDERS), "--json").stdout)["problems"]
    (warning,) = [problem for problem in told if problem["code"] == "will_lapse"]
    assert (warning["line"], warning["severity"]) == (3, "warning")
    assert "read the warnings" in stage.as_player("anna", "check", stage.write(ORDERS)).stdout
    stage.seal("anna", ORDERS)
    issue_receipts(stage.campaign, stage.host)
    assert warning["message"] in stage.as_player("anna", "report").stdout


def test_the_forecast_in_words_and_as_data(stage):
    file = stage.write(ORDERS)
    said = stage.as_player("anna", "forecast", file, "--lang", "ru").stdout
    assert "[точно] Сорвётся." in said and "Казна: " in said and "Из чего исходит прогноз" in said
    data = json.loads(stage.as_player("anna", "forecast", file, "--json").stdout)
    assert [order["status"] for order in data["orders"]] == ["done", "lapsed"]
    assert [(warning["code"], warning["number"]) for warning in data["warnings"]] == [("will_lapse", 2)]


def test_orders_with_errors_have_no_forecast(stage):
    result = stage.as_player("anna", "forecast", stage.write("orders: [fly]"), code=1)
    assert "orders.yaml:1" in result.stderr and not result.stdout


def test_a_campaign_of_the_first_release_is_checked_but_needs_an_upgrade_for_a_forecast(
    tmp_path, monkeypatch
):
    monkeypatch.setattr("sss_pages.store.engine.engine_copy", dict)
    thawed, file = Thawed(FOLDER / "1.0.0" / "sss-1.2", tmp_path), tmp_path / "orders.yaml"
    player = next(iter(thawed.campaign.started()["next"]["awaiting"]))
    file.write_text("orders: [tax]")
    assert "The orders are sound" in thawed.run("check", file, key=player).stdout
    assert "sss upgrade" in thawed.run("forecast", file, key=player, code=1).stderr
    thawed.run("upgrade", "--yes", key="host")
    assert "Treasury: " in thawed.run("forecast", file, key=player).stdout
