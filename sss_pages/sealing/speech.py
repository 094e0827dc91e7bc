"""A speech in the hall: signed, and sealed to nobody."""

import re

from ..kernel.source import CONTROL
from .keys import Key
from .packing import Malformed, squeeze, unsqueeze
from .parcel import PARCEL_ID, SignedParcel

MAX_HALL_SPEECH = 4_000
_SPEECH = re.compile(rf"({PARCEL_ID}|)\n(.{{1,{MAX_HALL_SPEECH}}})", re.DOTALL)


def sign_speech(words: str, reply_to: str, key: Key, campaign: str, sender: str, serial: int) -> SignedParcel:
    return SignedParcel("speech", campaign, sender, serial, squeeze(f"{reply_to}\n{words}")).signed(key)


def read_speech(parcel: SignedParcel) -> tuple[str, str] | None:
    """Its words, and the id of the speech that it answers, if any. None if it is no speech."""
    try:
        found = _SPEECH.fullmatch(CONTROL.sub("", unsqueeze(parcel.body, 5 * MAX_HALL_SPEECH)))
    except Malformed:
        return None
    return (found[2], found[1]) if found and found[2].strip() else None
