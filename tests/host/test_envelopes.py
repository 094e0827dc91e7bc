"""Only a player can order for that player, and nobody's bad envelope stops the game."""

from dataclasses import replace

import pytest

from sss_pages.sealing.envelope import Envelope
from sss_pages.sealing.keys import Key, encrypt


def resigned(envelope, key, **changes):
    changed = replace(envelope, **changes)
    return replace(changed, signature=key.signature(changed.message()))


def corrupt(stage):
    _, path = stage.seal_unchecked("anna", "orders: [taxes]\n", 9)
    path.write_bytes(path.read_bytes()[:400])


def forged(stage):
    stage.seal_unchecked("anna", "orders: [taxes]\n", 9, key=stage.key("boris"))


def made_final(stage):
    envelope, _ = stage.seal_unchecked("anna", "orders: [taxes]\n", 9)
    stage.put(replace(envelope, final=True))


def another_players_file(stage):
    envelope, path = stage.seal_unchecked("boris", "speech: MARKER\norders: [taxes]\n", 9)
    path.unlink()
    stage.put(envelope, player="anna")


def another_players_ciphertext(stage):
    envelope, path = stage.seal_unchecked("boris", "orders: [MARKER]\n", 9)
    path.unlink()
    stage.put(resigned(envelope, stage.key("anna"), player="anna"))


def another_slot(stage):
    envelope, _ = stage.seal_unchecked("anna", "orders: [taxes]\n", 9, slot="round-002")
    stage.put(envelope, slot="round-001")


def another_campaign(stage):
    envelope, _ = stage.seal_unchecked("anna", "orders: [taxes]\n", 9)
    stage.put(resigned(envelope, stage.key("anna"), campaign="elsewhere"))


def sealed_to_a_stranger(stage):
    envelope, _ = stage.seal_unchecked("anna", "orders: [taxes]\n", 9)
    sealed = encrypt(b"orders: []", [Key.generate().age], armoured=True).decode()
    stage.put(resigned(envelope, stage.key("anna"), sealed=sealed))


def not_yaml_inside(stage):
    stage.seal_unchecked("anna", "orders: [MARKER: {\n", 9)


@pytest.mark.parametrize(
    ("spoil", "status"),
    [
        (corrupt, "corrupt"),
        (forged, "forged"),
        (made_final, "forged"),
        (another_players_file, "copied"),
        (another_players_ciphertext, "copied"),
        (another_slot, "wrong_slot"),
        (another_campaign, "foreign"),
        (sealed_to_a_stranger, "undecryptable"),
        (not_yaml_inside, "unreadable"),
    ],
)
def test_a_bad_envelope_is_set_aside_and_the_latest_good_one_counts(stage, spoil, status):
    stage.seal_unchecked("anna", "orders: [taxes]\n", 1)
    stage.seal_unchecked("anna", "orders: [gather_food: 2]\n", 2)
    spoil(stage)
    output = stage.as_host("resolve", "--force").output
    statuses = {use["path"].rpartition("/")[2]: use["status"] for use in stage.latest["envelopes"]}
    assert statuses == {"anna-9.yaml": status, "anna-2.yaml": "used", "anna-1.yaml": "superseded"}
    assert [order for order, _ in stage.fates("anna")] == ["Gather food"]
    report = stage.as_player("anna", "report").stdout
    assert "anna-9.yaml was set aside" in report
    assert "MARKER" not in report + output
    stage.as_host("verify")


def test_a_faulty_line_costs_only_that_line(stage):
    stage.seal_unchecked("anna", "orders:\n- gather_food: 1.5\n- fly\n- taxes\npolicies: {nonsense: 1}\n")
    stage.as_host("resolve", "--force")
    assert [status for _, status in stage.fates("anna")] == ["refused", "done", "refused", "refused"]
    assert 'not "1.5"' in stage.as_player("anna", "report").stdout


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: ("\ufeff" + text + "\n\n").encode(),
        lambda text: text.replace("\n", "  \n").encode("utf-16"),
    ],
)
def test_an_envelope_survives_how_it_is_saved(stage, saved):
    envelope, _ = stage.seal_unchecked("anna", "orders: [taxes]\n")
    again = Envelope.parse(saved(envelope.text()))
    assert again.digest() == envelope.digest()
    assert again.is_signed_by(stage.key("anna").sign)
    assert again.open(stage.host).plain()["orders"] == ["taxes"]


def test_a_revision_outranks_a_serial_from_a_fast_clock(stage):
    stage.seal_unchecked("anna", "orders: [taxes]\n", 9_000_000_000_000)
    assert stage.seal("anna", "orders: [census]").name == "anna-9000000000001.yaml"
