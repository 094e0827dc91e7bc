from dataclasses import replace

import pytest

from sss_pages.routes.contents import read_message
from sss_pages.sealing.keys import Key
from sss_pages.sealing.line import line_of
from sss_pages.sealing.parcel import KINDS, MASTER, SignedParcel

KEY = Key.generate()


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("sender", ["no", MASTER])
def test_a_line_and_a_file_carry_the_same_parcel(kind, sender):
    parcel = SignedParcel(kind, "saga", sender, 7, b"\0any bytes\0").signed(KEY)
    for sent in (f"here: {line_of(parcel)}", parcel.text(), parcel.text().replace("\n", "\r\n").encode()):
        assert read_message(sent, is_public=True).signed == [parcel]


@pytest.mark.parametrize(
    "change", [{"kind": "speech"}, {"campaign": "other"}, {"sender": "boris"}, {"serial": 8}, {"body": b"b"}]
)
def test_the_signature_covers_every_field(change):
    parcel = SignedParcel("letter", "saga", "anna", 7, b"a").signed(KEY)
    assert parcel.is_signed_by(KEY.sign)
    assert not replace(parcel, **change).is_signed_by(KEY.sign)
