"""Speeches between rounds, and how the site shows them."""

from datetime import UTC, datetime

from sss_pages.pages.build import build_site
from sss_pages.sealing.keys import Key
from sss_pages.sealing.speech import sign_speech
from tests.forge.table import change_settings


def said(stage, player, words, *arguments):
    before = stage.ids("speech")
    stage.speak(player, words, *arguments)
    [new] = set(stage.ids("speech")) - set(before)
    return new


def test_speeches_stand_with_their_round_and_a_hidden_one_is_nowhere_on_the_site(stage):
    first = said(stage, "anna", "To arms! <script>alert(1)</script> ![x](https://elsewhere.invalid/x.png)")
    rude = said(stage, "gustav", "Грубость")
    said(stage, "boris", "Never", "--reply", first)
    stage.as_host("resolve", "--force")
    said(stage, "master", "Mind your tongue", "--reply", rude)
    stage.amend("hide", f"https://war.example/en/round-1.html#{rude}", reason="Rudeness")
    assert "already_hidden" in stage.amend("hide", rude, code=1).output
    assert "no_such_speech" in stage.amend("hide", "anna-1", code=1).output
    assert stage.latest["amendment"] == {"act": "hide", "reason": "Rudeness", "speech": rude}
    site = build_site(stage.campaign, stage.folder / "site")
    played, hall = ((site / f"en/{page}.html").read_text() for page in ("round-1", "hall"))
    assert played.index("To arms! &lt;script&gt;") < played.index("Never") < played.index("has hidden this")
    assert "elsewhere.invalid" not in played
    assert ("Mind your tongue" in hall, "Mind your tongue" in played) == (True, False)
    assert f'href="round-1.html#{rude}"' in hall
    files = [file for file in site.rglob("*") if file.suffix in (".html", ".json", ".xml")]
    assert [file for file in files if "Грубость" in file.read_text()] == []
    assert "0 letters and 4 speeches" in stage.as_host("verify").output


def test_the_hall_has_its_own_cap_and_stays_open_after_the_end(stage):
    change_settings(stage.root, speeches_per_day="1", letters_per_day="0")
    stage.amend("end", "boris")
    stage.speak("anna", "Well played")
    assert "1 speech a day" in stage.speak("anna", "Really", code=1).output
    change_settings(stage.root, speeches_per_day="0")
    assert "hall is closed" in stage.speak("boris", "Thanks", code=1).output


def test_what_is_no_speech_of_a_seat_is_refused(stage):
    serial, campaign = int(datetime.now(UTC).timestamp()), stage.latest["campaign"]
    for words, reply_to, sender, cause in (
        ("I am the master", "", "_master", "not signed"),
        (" ", "", "anna", "not made as the desk"),
        ("x" * 100_000, "", "anna", "not made as the desk"),
        (Key.generate().secret, "", "anna", "secret key"),
        ("Yes", "boris-1", "anna", "no such speech"),
    ):
        speech = sign_speech(words, reply_to, stage.key("anna"), campaign, sender, serial)
        assert cause in stage.deliver(speech, code=1)
    assert "no_voice" in stage.speak("host", "Hello", code=1).output
    assert stage.ids("speech") == []
