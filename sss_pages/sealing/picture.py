"""A player's own arms, or a portrait: signed, and sealed to nobody."""

import re
from dataclasses import dataclass

from .keys import Key
from .parcel import SignedParcel

ARMS = "arms"
# The player's own, in place of the one on their card.
OWN_PORTRAIT = "portrait"
# So that the parcel, as a line, fits an issue.
MAX_PICTURE_BYTES = 45 * 1024
# How many fields, metals, divisions and charges there are to choose from.
BLAZON_CHOICES = (12, 2, 7, 16)
_BODY = re.compile(rb"([a-z][a-z0-9-]{0,39})\n((?:[0-9]{1,2} ){3}[0-9]{1,2}|)\n(.*)", re.DOTALL)


@dataclass(frozen=True, slots=True)
class Picture:
    """With neither a blazon nor an image, it takes back what was sent before."""

    # `ARMS`, `OWN_PORTRAIT` or a person's id.
    subject: str
    blazon: tuple[int, ...] = ()
    image: bytes = b""

    def signed(self, key: Key, campaign: str, sender: str, serial: int) -> SignedParcel:
        head = f"{self.subject}\n{' '.join(map(str, self.blazon))}\n"
        return SignedParcel("picture", campaign, sender, serial, head.encode() + self.image).signed(key)


def read_picture(parcel: SignedParcel) -> Picture | None:
    """None if it is no such parcel. The image is not looked at."""
    if not (found := _BODY.fullmatch(parcel.body)):
        return None
    picture = Picture(found[1].decode(), tuple(map(int, found[2].split())), found[3])
    is_known = all(choice < count for choice, count in zip(picture.blazon, BLAZON_CHOICES, strict=False))
    is_composed = picture.subject == ARMS and is_known and not picture.image
    return picture if is_composed or not picture.blazon else None
