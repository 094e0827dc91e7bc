"""What the desk says of a player's orders is true, and what they wrote is not lost."""

import re
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from sss_pages.kernel.nodes import dump
from sss_pages.sealing.envelope import open_letter, seal, seal_letter
from sss_pages.sealing.keys import Key
from tests.browser import axe_findings
from tests.desk.every_field import MENU, WORDS
from tests.desk.stage import ANNA, BORIS, CAMPAIGN, HOST, SLOT, come_back, copied, press, sign_in

GREEN = re.compile("is-good")


@pytest.fixture
def page(stage):
    stage.report(MENU, WORDS)
    return stage.open("orders")


def sealed_elsewhere(serial, **orders):
    return seal(ANNA, HOST.age, CAMPAIGN, SLOT, "anna", serial, dump(orders, block=True), final=False)


def send(page, speech):
    page.click("#tab-orders")
    page.fill("#speech", speech)
    press(page, "Next")
    return copied(page)


def expect_line(page, words):
    line = page.locator(".desk-progress")
    expect(line).to_have_text(words)
    assert bool(GREEN.search(line.get_attribute("class"))) == (words == "The host has your orders")


def test_the_line_is_green_only_while_the_form_says_what_the_host_holds(stage, page):
    press(page, "Next")
    expect(page.get_by_role("button", name="Copy the message")).to_be_visible()
    expect_line(page, "No orders sent yet")
    first = send(page, "First")
    expect_line(page, "The host has not confirmed your orders yet")
    stage.hold(first)
    come_back(page)
    expect_line(page, "The host has your orders")
    expect(page.get_by_text("The host has these orders")).to_be_visible()
    page.click("#tab-orders")
    page.fill("#speech", "Second thoughts")
    expect_line(page, "Your changes are not sent")
    page.fill("#speech", "First")
    expect_line(page, "The host has your orders")

    stage.hold(sealed_elsewhere(first.serial + 1, speech="From the laptop"))
    come_back(page)
    expect_line(page, "The host holds other orders than this form")
    expect_line(stage.open("received"), "The host holds other orders than this form")
    page.once("dialog", lambda asked: asked.accept())
    press(page, "Revise")
    expect(page.locator("#speech")).to_have_value("From the laptop")
    expect_line(page, "The host has your orders")


def test_a_second_device_starts_from_the_orders_held_and_is_not_green_once_they_are_edited(stage):
    stage.report(MENU, WORDS)
    stage.hold(sealed_elsewhere(5, speech="From the phone"))
    page = stage.open("orders")
    expect_line(page, "The host has your orders")
    page.fill("#speech", "Other words")
    expect_line(page, "The host holds other orders than this form")


def test_another_envelope_with_the_same_serial_or_one_the_host_cannot_read_is_not_green(stage, page):
    ours = send(page, "Ours")
    stage.hold(sealed_elsewhere(ours.serial, speech="Theirs"))
    come_back(page)
    expect_line(page, "The host holds other orders than this form")
    problem = {"line": 0, "severity": "error", "code": "set_aside", "en": "Unreadable.", "ru": ""}
    stage.hold(send(page, "Again"), {"orders": [], "problems": [problem]})
    come_back(page)
    expect_line(page, "The host could not read your orders")


@pytest.mark.parametrize("revision", ["unsent", "sent too late", "none"])
def test_a_revision_that_did_not_count_is_offered_back(stage, page, revision):
    first = send(page, "First")
    if revision == "sent too late":
        send(page, "Revised")
    elif revision == "unsent":
        page.click("#tab-orders")
        page.fill("#speech", "Revised")
    stage.play(MENU, WORDS, used=first)
    come_back(page)
    expect(page.get_by_text("Your orders have been played")).to_be_visible()
    if revision == "none":
        page.click("#tab-orders")
        expect(page.locator("#speech")).to_have_value("")
        expect(page.get_by_text("Bring back")).to_have_count(0)
    else:
        press(page, "Bring back the unsent draft")
        expect(page.locator("#speech")).to_have_value("Revised")


def test_orders_that_were_replaced_from_another_device_are_not_offered_back(stage, page):
    first = send(page, "First")
    stage.play(MENU, WORDS, used=sealed_elsewhere(first.serial + 1, speech="From the laptop"))
    come_back(page)
    expect(page.get_by_text("Your orders have been played")).to_be_visible()
    expect(page.get_by_text("Bring back")).to_have_count(0)


def test_orders_that_counted_are_not_offered_back_when_the_next_menu_lacks_them(stage):
    stage.report(replace(MENU, starter=[{"gather": {"repeat": False, "workers": 1}}]), WORDS)
    page = stage.open("orders")
    stage.play(replace(MENU, orders=MENU.orders[1:]), WORDS, used=send(page, "First"))
    come_back(page)
    expect(page.get_by_text("Your orders have been played")).to_be_visible()
    page.click("#tab-orders")
    expect(page.locator("#speech")).to_have_value("")
    expect(page.get_by_text("Bring back")).to_have_count(0)


def test_a_stale_page_offers_no_button_and_keeps_the_draft(stage, page):
    page.fill("#speech", "Too late")
    stage.play(MENU, WORDS)
    press(page, "Next")
    expect(page.get_by_text("The game has moved on")).to_be_visible()
    expect(page.locator(".desk-route")).to_have_count(0)
    page.click("#tab-orders")
    press(page, "Bring back the unsent draft")
    expect(page.locator("#speech")).to_have_value("Too late")


def test_a_page_woken_after_a_long_sleep_is_not_passed_off_as_current_while_it_asks(page):
    waiting = []
    page.route("**/campaign.json*", lambda route: waiting.append(route), times=1)
    page.clock.set_system_time(datetime.now(UTC) + timedelta(days=3))
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.get_by_text("Looking for news")).to_be_visible()
    while not waiting:
        page.wait_for_timeout(20)
    waiting[0].continue_()
    expect(page.get_by_text("Looking for news")).to_have_count(0)


def test_the_envelope_that_counts_is_shown_with_its_receipt_and_can_be_made_final(stage):
    stage.report(MENU, WORDS)
    ahead = 10**14  # Sealed on a device whose clock runs fast.
    letters = [{"to": "boris", "sealed": seal_letter("Hello", BORIS.age)}]
    problem = {"line": 4, "severity": "error", "code": "overspent", "en": "Too few people.", "ru": ""}
    stage.hold(sealed_elsewhere(5, orders=[{"feast": {}}]))
    held = sealed_elsewhere(ahead, orders=[{"gather": {"workers": 7}}], letters=letters)
    stage.hold(held, {"orders": [], "problems": [problem]})
    page = stage.open("received")
    expect(page.locator(".desk-summary li")).to_contain_text(["workers: 7", "Letter to Boris"])
    expect(page.get_by_text("Too few people.")).to_be_visible()
    assert axe_findings(page) == []
    press(page, "Mark as final")
    envelope = copied(page)
    assert (envelope.final, envelope.serial) == (True, ahead + 1)
    said = envelope.open(HOST).plain()
    assert said["orders"] == [{"gather": {"workers": "7"}}]
    assert open_letter(said["letters"][0]["sealed"], BORIS) == "Hello"


def test_marking_final_takes_the_revision_that_is_on_its_way(stage, page):
    stage.hold(send(page, "Old"))
    revision = send(page, "New")
    page.click("#tab-received")
    expect(page.get_by_text("does not show the orders you sealed")).to_be_visible()
    press(page, "Mark as final")
    final = copied(page)
    assert (final.final, final.open(HOST).plain()["speech"]) == (True, "New")
    assert final.serial > revision.serial


def test_an_envelope_that_was_set_aside_is_named_so_and_a_new_one_is_sealed(stage, page):
    first = send(page, "First")
    stage.publish(entry=1, set_aside=[{"slot": SLOT, "player": "anna", "serial": first.serial}])
    come_back(page)
    expect_line(page, "The organiser set your orders aside")
    page.click("#tab-received")
    expect(page.get_by_text("so they do not count")).to_be_visible()
    expect(page.get_by_text("does not show the orders")).to_have_count(0)
    press(page, "Go to sending")
    assert copied(page).serial > first.serial


def test_an_amendment_is_not_called_a_move_of_the_game(stage, page):
    page.fill("#speech", "Mine")
    stage.publish(entry=1)
    press(page, "Next")
    expect(page.get_by_text("Your holdings and your draft are as they were")).to_be_visible()
    assert copied(page).open(HOST).plain()["speech"] == "Mine"
    stage.report(MENU, WORDS, page={"blocks": [{"type": "paragraph", "text": "Gold: 0"}]})
    stage.publish(entry=2)
    come_back(page)
    expect(page.get_by_text("changes your position")).to_be_visible()
    stage.campaign["seats"]["anna"]["age"] = Key.generate().age
    stage.publish(entry=3)
    come_back(page)
    expect(page.get_by_text("replaced the key to this seat")).to_be_visible()


@pytest.mark.parametrize("when", ["before the round is played", "after"])
def test_a_letter_to_a_replaced_key_can_be_sent_again(stage, page, when):
    page.select_option("#letter-to", "boris")
    page.get_by_label("Letter to Boris", exact=True).fill("Meet me at the ford")
    first, new_key = send(page, ""), Key.generate()
    stage.hold(first)
    stage.campaign["seats"]["boris"]["age"] = new_key.age
    if when == "after":
        stage.play(MENU, WORDS, used=first)
        come_back(page)
        press(page, "Put the letter in my orders")
        press(page, "Next")
    else:
        stage.publish(entry=1)
        come_back(page)
        expect_line(page, "A letter needs sending again")
        expect(page.get_by_text("Boris has a new key")).to_be_visible()
    (letter,) = copied(page).open(HOST).plain()["letters"]
    assert open_letter(letter["sealed"], new_key) == "Meet me at the ford"


def test_two_tabs_share_one_draft(stage, page):
    other = page.context.new_page()
    other.goto(stage.address)
    sign_in(other, ANNA)
    other.click("#tab-orders")
    page.fill("#speech", "From the first tab")
    expect(other.locator("#speech")).to_have_value("From the first tab")
    other.select_option("#letter-to", "boris")
    other.get_by_label("Letter to Boris", exact=True).fill("From the second")
    expect(page.get_by_label("Letter to Boris", exact=True)).to_have_value("From the second")
    expect(stage.open("orders").locator("#speech")).to_have_value("From the first tab")


def test_back_goes_through_the_tabs_and_warns_before_it_leaves(page):
    press(page, "Next")
    page.go_back()
    expect(page.locator("#speech")).to_be_visible()
    page.go_back()
    expect(page.locator("#tab-report")).to_have_attribute("aria-current", "page")
    page.go_back()
    expect(page.get_by_text("leaves the desk")).to_be_visible()
    page.click("#tab-orders")
    expect(page.locator("#speech")).to_be_visible()


def test_a_passed_deadline_is_pointed_out_once(stage, page):
    stage.publish(step=stage.campaign["step"] | {"deadline": "2001-01-01T00:00:00+00:00"})
    send(page, "Late")
    expect(page.get_by_text("the deadline has passed")).to_have_count(1)
