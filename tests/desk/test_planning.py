"""Conditions, later rounds and absences in the form."""

import json
import random

from playwright.sync_api import expect

from sss_pages.kernel.dice import step_dice
from sss_pages.kernel.menu import menu_to_json
from sss_pages.kernel.nodes import dump
from sss_pages.kernel.orders import order_file
from sss_pages.kernel.registry import load_ruleset
from sss_pages.play.game import begin
from sss_pages.play.random_bot import random_orders
from sss_pages.testing.playout import bot_seats
from tests.browser import axe_findings, scrolls_sideways
from tests.desk.stage import HOST, copied, press
from tests.forecast.table import Desk, game_at
from tests.forecast.test_forecast import SECRETIVE
from tests.plans.test_conditions import realm

_REVIEW = """
const modules = await Promise.all(["canonical", "checking", "drafts"].map(use));
const { draftOf, review, hasErrors, orderFile } = Object.assign({}, ...modules);
const { campaign, menu, words, texts } = JSON.parse(given);
return JSON.stringify(texts.map((text) => {
  const { draft, partly } = draftOf(text, menu);
  const work = { session: { campaign, player: "anna" }, report: { repeating: [] }, menu, words, draft };
  const { problems } = review(work);
  const refused = draft.orders.map((order) => hasErrors(problems.get(order)));
  return { partly, file: orderFile(work), refused };
}));
"""


def filled(value):
    """The form leaves out an optional field that is empty."""
    if not isinstance(value, dict):
        return value
    return {key: kept for key, item in value.items() if (kept := filled(item)) not in ({}, [])}


def said(order):
    return order.kind, filled(order.canonical(defaults=True))


def opened(stage, **more):
    briefed = Desk(realm()).outlook.briefed
    stage.report(briefed.menu("round-002"), briefed.report["words"], **more)
    return stage.open("orders"), briefed


def sent(page, briefed):
    press(page, "Next")
    checked = briefed.check(copied(page).open(HOST), "round-002")
    assert not checked.refused
    return order_file(checked.read)


def test_a_condition_an_alternative_rounds_and_an_absence_reach_the_envelope(stage):
    page, briefed = opened(stage)
    page.locator("[id='order.0']").wait_for()
    while page.locator("[id='order.0']").count():
        if not page.get_by_role("button", name="Remove", exact=True).count():
            page.click("[id='order.0']")
        press(page, "Remove")
    page.click("#order")
    page.fill("dialog input", "ambush")
    page.click("dialog [data-kind=ambush]")
    page.get_by_text("Condition and rounds").click()
    page.get_by_role("button", name="Add a condition").click()
    page.select_option("[id='order.0.if.0']", "not attacked")
    press(page, "+ or…")
    page.select_option("[id='order.0.if.1']", "raided")
    press(page, "+ and…")
    page.select_option("[id='order.0.if.2']", "gold")
    page.get_by_label("How many: one more").click()
    page.click("[id='order.0.else']")
    page.fill("dialog input", "tax")
    page.click("dialog [data-kind=tax]")
    page.get_by_label("First given in").select_option("3")
    page.get_by_label("Last given in").select_option("5")
    page.click("#away")
    page.get_by_label("When will you be away?").select_option("5")
    page.get_by_label("Let a bot play").check()
    assert not scrolls_sideways(page) and not axe_findings(page)
    riders = {"if": "raided and gold >= 3 or not attacked", "else": {"tax": {}}, "round": "3-5"}
    assert sent(page, briefed) == {"orders": [{"ambush": riders}], "away": {"until": 5, "bot": True}}


def test_founding_a_house_takes_no_condition(stage):
    game, _ = begin(load_ruleset("sss-2.1"), bot_seats(2), step_dice(bytes(32), 0))
    briefed = Desk(game, game.seats[0].id).outlook.briefed
    stage.report(briefed.menu("creation"), briefed.report["words"])
    page = stage.open("orders")
    expect(page.get_by_role("button", name="Remove", exact=True)).to_have_count(2)  # Both are open.
    expect(page.get_by_text("Condition and rounds")).to_have_count(0)


def test_an_absence_with_no_plan_and_no_bot_is_warned_of(stage):
    page, _ = opened(stage)
    page.click("#away")
    page.get_by_label("When will you be away?").select_option("5")
    expect(page.get_by_text("Your plan is empty")).to_be_visible()
    page.get_by_label("Let a bot play").check()
    expect(page.get_by_text("Your plan is empty")).to_have_count(0)


def test_the_plan_in_force_can_be_changed_and_the_absence_ended(stage):
    plan = {"orders": ["Rounds 2–4. Collect taxes"], "away": "You are away until the end of round 4."}
    page, briefed = opened(stage, repeating=[{"tax": {"round": "2-4"}}], page={"plan": plan})
    briefed.report["repeating"] = [{"tax": {"round": "2-4"}}]
    expect(page.get_by_label(plan["orders"][0])).to_be_checked()
    press(page, "Change")
    page.get_by_text("Condition and rounds").click()
    page.get_by_label("Last given in").select_option("3")
    page.get_by_text(plan["away"]).click()
    page.get_by_label("When will you be away?").select_option("back")
    assert sent(page, briefed) == {"orders": [{"tax": {"round": "2-3"}}], "cancel": [1], "away": False}


def test_an_envelope_with_conditions_opens_as_it_was_and_is_judged_as_the_host_judges_it(stage):
    rng = random.Random(3)
    for ruleset_id in ("sss-2.1", "warfront", "borders"):
        desk = Desk(game_at(ruleset_id, SECRETIVE[ruleset_id][0]))
        briefed, checks = desk.outlook.briefed, []
        menu = briefed.menu(desk.slot)
        for _ in range(40):
            orders = [order for _ in range(3) for order in random_orders(menu, rng)["orders"]]
            for values in (values for order in orders for values in order.values() if rng.random() < 0.2):
                values["round"] = rng.choice((menu.round + 1, f"{menu.round}-{menu.round + 2}"))
            checks.append(briefed.check({"orders": orders, "away": rng.choice((0, 2))}, desk.slot))
        texts = [dump(order_file(checked.read), block=True) for checked in checks]
        given = {"campaign": stage.campaign, "menu": menu_to_json(menu), "words": briefed.report["words"]}
        for checked, seen in zip(
            checks, json.loads(stage.run(_REVIEW, json.dumps(given | {"texts": texts}))), strict=True
        ):
            again = briefed.check(seen["file"], desk.slot).read
            assert not seen["partly"] and again.away == checked.read.away
            assert list(map(said, again.orders)) == list(map(said, checked.read.orders))
            for order, is_refused in zip(checked.read.orders, seen["refused"], strict=True):
                assert is_refused == (order in checked.refused), (order, checked.refused.get(order))
