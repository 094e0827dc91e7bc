"""The players' arms and portraits that anyone may be shown."""

import warnings
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from io import BytesIO

from ..kernel.problems import excerpt, refusal
from ..kernel.views import Person
from ..record.commands import PICTURE_MARK
from ..record.entries import Entry
from ..sealing.picture import MAX_PICTURE_BYTES, OWN_PORTRAIT, Picture, read_picture
from .campaign import Campaign
from .post import KeyHistory, Posted, read_post

# From one player. Every one stays in the repository for good.
PICTURES_IN_A_DAY, PICTURES_IN_ALL = 12, 150
LONGEST_SIDE = 640


@dataclass(frozen=True, slots=True)
class Shown:
    # What the master takes it down by.
    id: str
    sender: str
    picture: Picture


def is_small_image(image: bytes) -> bool:
    """Its size is known before any pixel is decoded."""
    from PIL import Image

    if len(image) > MAX_PICTURE_BYTES:
        return False
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(BytesIO(image), formats=("PNG", "JPEG", "WEBP")) as opened,
        ):
            return max(opened.size) <= LONGEST_SIDE and opened.load() is not None
    except Exception:  # Decoders raise all sorts.
        return False


def family_of(player: str, people: Iterable[Person]) -> list[str]:
    """Those born in the house, and those whom they married."""
    own = [person for person in people if person["house"] == player]
    return list(dict.fromkeys(one for person in own for one in (person["id"], *person.get("spouses", ()))))


def is_truly_signed(posted: Posted, keys: KeyHistory, signers: Mapping[str, str]) -> bool:
    """`signers` are the cards' keys, while there is no record."""
    if posted.parcel.sender in signers:
        return posted.parcel.is_signed_by(signers[posted.parcel.sender])
    return keys.has_signed(posted)


def shown_pictures(campaign: Campaign, entries: Sequence[Entry], latest: Entry | None) -> list[Shown]:
    """The last word on each subject, with the cards' portraits. `entries` hold every one that is no step."""
    if latest:
        signers, digests = {}, {player: seat["portrait"] for player, seat in latest["seats"].items()}
    else:
        cards = campaign.cards()
        signers = {player: card.sign for player, card in cards.items()}
        digests = {player: card.portrait for player, card in cards.items()}
    last = {
        (player, OWN_PORTRAIT): Shown(
            f"{PICTURE_MARK}{player}", player, Picture(OWN_PORTRAIT, (), path.read_bytes())
        )
        for player, digest in digests.items()
        if (path := campaign.portrait(player, digest))
    }
    keys = KeyHistory(entries)
    for posted in sorted(read_post(campaign.root, "picture"), key=lambda one: one.parcel.serial):
        parcel, picture = posted.parcel, read_picture(posted.parcel)
        if picture and parcel.sender in digests and is_truly_signed(posted, keys, signers):
            last.pop((parcel.sender, picture.subject), None)
            last[parcel.sender, picture.subject] = Shown(f"{PICTURE_MARK}{parcel.id}", parcel.sender, picture)
    hidden = {entry["amendment"].get("speech") for entry in entries if entry["kind"] == "amendment"}
    return [
        one for one in last.values() if one.id not in hidden and (one.picture.image or one.picture.blazon)
    ]


def require_picture(campaign: Campaign, id: str) -> None:
    """Raises `Refused`, listing those that are shown, unless this is one."""
    entries = [entry for entry in campaign.entries() if entry["kind"] != "step"]
    shown = shown_pictures(campaign, entries, campaign.latest())
    if all(one.id != id for one in shown):
        listed = [f"{one.id} ({one.picture.subject})" for one in shown]
        raise refusal("no_such_picture", typed=excerpt(id), shown=listed)
