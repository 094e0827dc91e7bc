"""Remembered keys, and joining."""

import base64
import io
import json
import random
import shutil

from PIL import Image
from playwright.sync_api import expect

from sss_pages.pages.desk import write_page
from sss_pages.record.entries import sha256
from sss_pages.sealing.envelope import Envelope
from sss_pages.sealing.keys import Key
from sss_pages.sealing.line import find_lines
from sss_pages.words.catalogue import folder_entries
from tests.browser import axe_findings
from tests.desk.every_field import MENU, WORDS
from tests.desk.stage import ANNA, BORIS, GITHUB, come_back, copied, downloaded, press, sign_in
from tests.releases import unpack_release

PHRASE = "seven ravens fly"


def remember(page, key, phrase):
    page.get_by_label("Remember the key").check()
    page.fill("#new-passphrase", phrase)
    sign_in(page, key)
    page.wait_for_selector("#tab-report")


def unlock(page, phrase):
    page.fill("#passphrase", phrase)
    press(page, "Unlock")


def test_keys_are_remembered_only_when_asked_and_each_under_its_passphrase(stage):
    stage.report(MENU, WORDS)
    page = stage.open()
    assert page.evaluate("localStorage.length + sessionStorage.length") == 0
    for key, phrase in ((ANNA, PHRASE), (BORIS, "a different phrase")):
        press(page, "Sign out")
        remember(page, key, phrase)
    (stored,) = page.evaluate("Object.values(localStorage)")
    for kept in json.loads(stored)["keys"]:
        opening = base64.b64decode("".join(kept["locked"].splitlines()[1:-1]))
        assert opening.startswith(b"age-encryption.org/v1\n-> scrypt ")
    page.reload()
    unlock(page, PHRASE)
    expect(page.get_by_text("does not unlock")).to_be_visible()
    page.once("dialog", lambda asked: asked.accept())
    expect(page.locator("#whose option")).to_have_text(["Boris", "Anna"])
    press(page, "Forget the key on this device")
    unlock(page, PHRASE)
    expect(page.get_by_role("button", name="Write orders")).to_be_visible()


def test_a_passkey_unlocks_the_key_where_it_can_derive_one(stage):
    stage.report(MENU, WORDS)
    page = stage.page
    devices = page.context.new_cdp_session(page)
    devices.send("WebAuthn.enable")

    def plug_in(derives):
        options = {"protocol": "ctap2", "ctap2Version": "ctap2_1", "transport": "internal", "hasPrf": derives}
        options |= dict.fromkeys(("hasResidentKey", "hasUserVerification", "isUserVerified"), True)
        return devices.send("WebAuthn.addVirtualAuthenticator", {"options": options})

    device = plug_in(derives=False)
    # A passkey belongs to a name, never to an address.
    page.goto(stage.address.replace("127.0.0.1", "localhost"))
    page.get_by_label("Remember the key").check()
    page.get_by_label("a passkey").check()
    sign_in(page, ANNA)
    expect(page.get_by_text("No passkey was made")).to_be_visible()
    devices.send("WebAuthn.removeVirtualAuthenticator", device)
    device = plug_in(derives=True)
    press(page, "Sign in")
    press(page, "Sign out")
    press(page, "Unlock with the passkey")
    page.wait_for_selector("#tab-report")
    (stored,) = page.evaluate("Object.values(localStorage)")
    assert "AGE-SECRET-KEY" not in stored
    press(page, "Sign out")
    devices.send("WebAuthn.clearCredentials", device)
    press(page, "Unlock with the passkey")
    expect(page.get_by_text("The passkey did not unlock")).to_be_visible()


def test_a_key_and_a_draft_that_the_first_release_stored_still_open(stage, tmp_path_factory):
    release = tmp_path_factory.mktemp("release")
    unpack_release("1.0.0", release)
    shutil.copytree(release / "templates/desk", stage.folder, dirs_exist_ok=True)
    (release / "en").mkdir()
    shutil.copy(release / "sss_pages/words/en/desk.yaml", release / "en")
    (stage.folder / "words.json").write_text(json.dumps({"en": folder_entries((release,), "en")}))
    stage.report(MENU, WORDS)
    page = stage.page
    page.goto(stage.address)
    remember(page, ANNA, PHRASE)
    page.click("#tab-orders")
    page.fill("#speech", "Sealed by the release")
    page.select_option("#letter-to", "boris")
    page.get_by_label("Letter to Boris", exact=True).fill("An old letter")
    page.click("#tab-send")
    press(page, "Seal the orders")
    envelope = Envelope.parse(page.locator("textarea[readonly]").text_content().encode())

    write_page(stage.folder)
    stage.report(MENU, WORDS)
    stage.publish()
    page.reload()
    # Another player's key must not push out the one whose owner is not known.
    remember(page, BORIS, "a different phrase")
    press(page, "Sign out")
    page.select_option("#whose", label="The key saved earlier")
    unlock(page, PHRASE)
    page.click("#tab-orders")
    expect(page.locator("#speech")).to_have_value("Sealed by the release")
    expect(page.get_by_label("Letter to Boris", exact=True)).to_have_value("An old letter")
    expect(page.locator(".desk-progress")).to_have_text("The host has not confirmed your orders yet")
    stage.hold(envelope)
    come_back(page)
    expect(page.locator(".desk-progress")).to_have_text("The host has your orders")
    press(page, "Sign out")
    expect(page.locator("#whose option")).to_have_text(["Anna", "Boris"])


def enrolling(stage, **changes):
    stage.publish(phase="enrolling", step=None, reports=[], entry=-1, **changes)
    stage.page.goto(stage.address)
    return stage.page


def save_key(page):
    key = Key.from_text(downloaded(page, "Download the key").decode())
    page.check("#key-saved")
    press(page, "Next")
    return key


def test_a_new_key_outlasts_a_change_of_language_and_the_back_button(stage):
    page = enrolling(stage)
    press(page, "Join the campaign")
    page.fill("#join-name", "Вера")
    press(page, "Русский")
    expect(page.locator("#join-name")).to_have_value("Вера")
    press(page, "Создать ключ")
    shown = page.input_value("#new-key")
    press(page, "English")
    page.go_back()
    press(page, "Join the campaign")
    press(page, "Next")
    expect(page.get_by_text("Save the key first")).to_be_visible()
    key = save_key(page)
    assert key.secret == shown
    press(page, "Change the card")
    page.fill("#join-name", "Вера Холодная")
    press(page, "Make my card")
    card = copied(page)
    assert (card.id, card.name, card.age) == ("vera-kholodnaya", "Вера Холодная", key.age)


def test_a_tab_that_was_left_at_the_card_is_loaded_again_at_signing_in(stage):
    page = enrolling(stage)
    press(page, "Join the campaign")
    page.fill("#join-name", "Vera")
    press(page, "Make my key")
    save_key(page)
    page.reload()
    expect(page.locator("#key")).to_be_visible()


def test_a_card_that_the_live_host_accepts_leads_to_the_desk(stage):
    step = stage.campaign["step"]
    page = enrolling(stage, live={"parcels": "../parcels"})
    press(page, "Join the campaign")
    page.fill("#join-name", "Vera")
    press(page, "Make my key")
    stage.campaign["seats"]["vera"] = {"name": "Vera", "age": save_key(page).age}
    stage.publish()
    page.route(
        "**/parcels", lambda route: route.fulfill(json={"verdict": "accepted", "words": {"en": "Yes."}})
    )
    page.click("[data-route=live] button")
    expect(page.get_by_text("may have to approve")).to_have_count(0)
    press(page, "Go on to the desk")
    press(page, "Sign in")
    expect(page.get_by_text("Come back when the organiser starts")).to_be_visible()
    stage.publish(phase="open", entry=0, step=step)
    come_back(page)
    expect(page.get_by_text("The game has begun")).to_be_visible()


def test_a_card_with_a_portrait_is_one_line_that_fits_an_issue(stage):
    page = enrolling(stage, forge=GITHUB)
    photo = io.BytesIO()
    Image.frombytes("RGB", (480, 480), random.Random(1).randbytes(480 * 480 * 3)).save(photo, "PNG")
    press(page, "Join the campaign")
    for name, why in (("Анна", "That short name is taken"), ("anna", "If it is yours, sign in")):
        page.fill("#join-name", name)
        press(page, "Make my key")
        expect(page.get_by_text(why)).to_be_visible()
    page.fill("#join-name", " Ярослав \u00a0 Мудрый ")
    picture = {"name": "me.png", "mimeType": "image/png", "buffer": photo.getvalue()}
    page.set_input_files("#join-portrait", picture)
    assert axe_findings(page) == []
    press(page, "Make my key")
    key = save_key(page)
    expect(page.locator("[data-route=issue]")).to_contain_text("paste into the large field")
    page.click("#other-routes > summary")
    line = downloaded(page, "Download the file").decode()
    (found,) = find_lines(line)
    card = found.parcel
    assert (card.id, card.name, card.age) == ("yaroslav-mudryy", "Ярослав Мудрый", key.age)
    assert card.portrait == sha256(found.portrait)
    assert len(line) < 65_536


def test_a_full_campaign_says_so_even_if_it_filled_while_the_form_was_open(stage):
    page = enrolling(stage)
    press(page, "Join the campaign")
    page.fill("#join-name", "Vera")
    stage.publish(most_seats=2)
    press(page, "Make my key")
    expect(page.get_by_text("The campaign is full")).to_be_visible()
    press(page, "Back to signing in")
    expect(page.get_by_text("The campaign is full")).to_be_visible()
    expect(page.get_by_role("button", name="Join")).to_have_count(0)


def test_a_player_who_lost_their_key_gives_their_own_name(stage):
    stage.campaign["seats"]["anna"]["name"] = "Анна Болотная"
    stage.publish(forge=GITHUB)
    page = stage.page
    page.goto(stage.address)
    press(page, "Lost your key, or joining late?")
    page.fill("#join-name", "анна болотная")
    press(page, "Make my key")
    key = save_key(page)
    expect(page.get_by_text("a new key to the seat of Анна Болотная")).to_be_visible()
    card = copied(page)
    assert (card.id, card.age) == ("anna", key.age)
