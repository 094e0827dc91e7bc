"""The hall's speeches, as anyone may be shown them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ..kernel.problems import excerpt, refusal
from ..record.entries import Entry
from ..sealing.speech import read_speech
from .campaign import Campaign
from .post import KeyHistory, Posted, read_post


@dataclass(frozen=True, slots=True)
class Speech:
    id: str
    # A player, or `MASTER`.
    sender: str
    time: str
    round: int
    reply_to: str
    # Empty if the master has hidden it.
    text: str


def speeches_among(post: Iterable[Posted], entries: Sequence[Entry]) -> list[Speech]:
    """Those that are truly signed. `entries` hold every amendment since the first, and the keys before it."""
    keys = KeyHistory(entries)
    hidden = {entry["amendment"].get("speech") for entry in entries if entry["kind"] == "amendment"}
    speeches = []
    for posted in post:
        parcel = posted.parcel
        if (said := read_speech(parcel)) and keys.has_signed(posted):
            words = "" if parcel.id in hidden else said[0]
            speeches.append(Speech(parcel.id, parcel.sender, posted.time, posted.round, said[1], words))
    return speeches


def require_shown(campaign: Campaign, speech: str) -> None:
    """Raises `Refused` unless the hall has that speech, and it is not hidden."""
    post = [posted for posted in read_post(campaign.root, "speech") if posted.parcel.id == speech]
    if not post:
        raise refusal("no_such_speech", typed=excerpt(speech))
    if not any(found.text for found in speeches_since(campaign, post)):
        raise refusal("already_hidden")


def speeches_since(campaign: Campaign, post: Sequence[Posted]) -> list[Speech]:
    """Reads only the entries since the first of them."""
    first = min((posted.entry for posted in post), default=None)
    numbers = [] if first is None else [number for number in campaign.numbers() if number >= first]
    return speeches_among(post, [campaign.entry(number) for number in numbers])
