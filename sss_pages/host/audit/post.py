"""Checks the letters, speeches and pictures between rounds, as far as anyone but a letter's readers can."""

from ...kernel.problems import excerpt
from ...sealing.letter import sealed_as_of
from ...sealing.speech import read_speech
from ...store.campaign import Campaign
from ...store.post import FOLDERS, KeyHistory, id_in, post_paths, read_posted
from .findings import Audit, Mismatch


def check_post(campaign: Campaign, audit: Audit) -> None:
    """Call once the entries have been checked. That no file was changed or removed is history's to show."""
    root, numbers = campaign.root, campaign.numbers()
    paths = [path for kind in ("letter", "speech") for path in post_paths(root, kind)]
    pictures = post_paths(root, "picture")
    entries = [campaign.entry(number) for number in numbers] if paths or pictures else []
    keys = KeyHistory(entries)
    for path in pictures:
        posted = read_posted(root, path)
        # Before the start, a card may have been replaced or left out. The site then shows no such picture.
        if posted.entry and not keys.has_signed(posted):
            raise Mismatch("post_forged", path=excerpt(path))
    for path in paths:
        posted = read_posted(root, path)
        parcel = posted.parcel
        if not (0 <= posted.entry < len(entries) and keys.has_signed(posted)):
            raise Mismatch("post_forged", path=excerpt(path))
        entry = entries[posted.entry]
        is_sound = sealed_as_of(parcel) is not None if parcel.kind == "letter" else read_speech(parcel)
        if not is_sound or posted.round != (entry["next"] or entry)["round"]:
            raise Mismatch("file_changed", path=excerpt(path))
    audit.letters, audit.speeches = (
        len({id_in(path) for path in paths if path.startswith(FOLDERS[kind])})
        for kind in ("letter", "speech")
    )
