"""What sending a letter and speaking in the hall share."""

from datetime import datetime

from ..kernel.problems import excerpt, refusal
from ..sealing.keys import SECRET_KEY, Key
from ..sealing.parcel import SignedParcel
from ..sealing.speech import MAX_HALL_SPEECH, sign_speech
from ..store.campaign import Campaign
from ..store.post import FOLDERS, id_in, post_paths, senders_keys


def next_serial(campaign: Campaign, sender: str, now: datetime) -> int:
    ids = (id_in(path).rpartition("-") for kind in FOLDERS for path in post_paths(campaign.root, kind))
    return max([int(now.timestamp() * 1000), *(int(serial) + 1 for who, _, serial in ids if who == sender)])


def require_held(campaign: Campaign, kind: str, id: str) -> None:
    if id not in map(id_in, post_paths(campaign.root, kind)):
        raise refusal(f"no_such_{kind}", typed=excerpt(id))


def make_speech(campaign: Campaign, key: Key, words: str, now: datetime, reply_to: str = "") -> SignedParcel:
    """With a player's key or the master's. Raises `Refused`. Nothing is written."""
    entry, words = campaign.started(), words.strip()
    sender = next((sender for sender, keys in senders_keys(entry).items() if keys["age"] == key.age), None)
    if sender is None:
        raise refusal("no_voice")
    if not 1 <= len(words) <= MAX_HALL_SPEECH:
        raise refusal("post_length", length=len(words), limit=MAX_HALL_SPEECH)
    if SECRET_KEY.search(words):
        raise refusal("key_in_speech")
    if reply_to:
        require_held(campaign, "speech", reply_to)
    return sign_speech(words, reply_to, key, entry["campaign"], sender, next_serial(campaign, sender, now))
