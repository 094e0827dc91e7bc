"""The browser and Python derive the same keys, and accept each other's sealed and signed files."""

import json
import random
from pathlib import Path

import pytest

from sss_pages.kernel.nodes import parse
from sss_pages.sealing.card import Card, make_card
from sss_pages.sealing.envelope import Envelope, open_letter, seal, seal_letter
from sss_pages.sealing.keys import Key
from sss_pages.sealing.line import find_lines, line_of

VECTORS = json.loads(Path(__file__).with_name("vectors.json").read_text(encoding="utf-8"))
LINES = json.loads(Path(__file__).with_name("line-vectors.json").read_text(encoding="utf-8"))
HOST, PLAYER = (Key.from_text(VECTORS["keys"][who]["identity"]) for who in ("host", "player"))
ADDRESS = {"campaign": "test-war", "slot": "round-001", "player": "anna", "serial": 1798171200000}


def as_player(stage, body, given=None):
    start = (
        'const sealing = { ...(await use("sealing")), ...(await use("opening")),'
        '...(await use("own-envelope")) };'
        f'const key = await (await use("keys")).readKey("{PLAYER.secret}");'
    )
    return stage.run(start + body, given)


def test_both_derive_the_keys_of_the_vectors(stage):
    for vector in VECTORS["keys"].values():
        key = Key.from_text(vector["identity"])
        found = stage.run('return (await use("keys")).readKey(given)', vector["identity"])
        assert (key.age, key.sign) == (found["age"], found["sign"]) == (vector["age"], vector["sign"])


def test_both_sign_the_card_of_the_vectors(stage):
    who = VECTORS["card"]["who"]
    card = Card.parse(as_player(stage, "return sealing.makeCard(key, given).text", who).encode())
    assert card == make_card(PLAYER, who["campaign"], who["name"], who["id"], who["login"])
    assert card.signature == VECTORS["card"]["signature"]


def test_both_open_the_envelope_of_the_vectors(stage):
    text, plain = VECTORS["envelope"]["text"], VECTORS["envelope"]["plain"]
    envelope = Envelope.parse(text.encode())
    assert envelope.is_signed_by(PLAYER.sign)
    assert envelope.open(HOST).plain()["speech"] == "Мир вам"
    for saved in (text, text.replace("\n", "\r\n")):
        assert as_player(stage, "return sealing.openEnvelope(key, given)", saved).rstrip() == plain.rstrip()


def test_both_refuse_an_envelope_with_a_changed_field(stage):
    changes = {"final: true": "final: false", "round-001": "round-002", "200000": "200001", "anna": "boris"}
    for old, new in changes.items():
        text = VECTORS["envelope"]["text"].replace(old, new)
        assert not Envelope.parse(text.encode()).is_signed_by(PLAYER.sign)
        answer = as_player(stage, "return sealing.openEnvelope(key, given).catch((no) => no.message)", text)
        assert answer == "envelope_damaged"


def test_the_browser_opens_what_python_seals(stage):
    envelope = seal(PLAYER, HOST.age, *ADDRESS.values(), "speech: Ёж\n", final=False)
    assert "speech: Ёж\n" in as_player(stage, "return sealing.openEnvelope(key, given)", envelope.text())
    assert (
        as_player(stage, "return sealing.openLetter(key, given)", seal_letter("Ёж\n🦔", PLAYER.age))
        == "Ёж\n🦔"
    )


def test_both_spell_the_lines_of_the_vectors(stage):
    vectors = list(LINES["parcels"].values())
    spelt = stage.run(
        'const { lineOf } = await use("line"); return given.map((item) => lineOf(item))', vectors
    )
    for vector, line in zip(vectors, spelt, strict=True):
        [found] = find_lines(vector["line"])
        assert line == vector["line"] == line_of(found.parcel)
        assert found.parcel.text() == vector["text"]


def test_both_open_the_compressed_envelope_of_the_vectors(stage):
    text = LINES["parcels"]["envelope"]["text"]
    said = Envelope.parse(text.encode()).open(HOST).plain()
    assert parse(as_player(stage, "return sealing.openEnvelope(key, given)", text)).plain() == said
    assert said["speech"] == LINES["speech"]
    sealed = said["letters"][0]["sealed"]
    opening = 'return sealing.openLetter(await (await use("keys")).readKey(given[0]), given[1])'
    assert as_player(stage, opening, [HOST.secret, sealed]) == open_letter(sealed, HOST) == LINES["letter"]


@pytest.mark.parametrize(
    ("format", "speech", "size"),
    [(1, "no", 2048), (2, LINES["speech"] * 99, 1344), (2, random.Random(1).randbytes(700).hex(), 2304)],
    ids=["released", "usual", "long"],
)
def test_python_opens_what_the_browser_seals(stage, format, speech, size):
    made, line = as_player(
        stage,
        """const { host, address, speech, format } = given;
           const letters = [{ to: "boris", sealed: await sealing.sealLetter(speech, [host], format) }];
           const made = await sealing.makeEnvelope(key, host, address, { speech, letters }, format);
           return [made, (await use("line")).lineOf(made)]""",
        {"host": HOST.age, "address": {**ADDRESS, "final": True}, "speech": speech, "format": format},
    )
    envelope = Envelope.parse(made["text"].encode())
    assert made["path"] == "orders/round-001/anna-1798171200000.yaml"
    assert (envelope.final, envelope.format) == (True, format)
    assert envelope.is_signed_by(PLAYER.sign)
    assert [found.parcel.digest() for found in find_lines(line)] == [envelope.digest()]
    said = envelope.open(HOST).plain()
    assert said["speech"] == envelope.open(PLAYER).plain()["speech"] == speech
    assert len(HOST.decrypt(envelope.sealed.encode())) == size
    assert open_letter(said["letters"][0]["sealed"], HOST) == speech
    assert open_letter(said["letters"][0]["sealed"], PLAYER) is None
