"""In a blind campaign, the players' shares of the host key. They lie with the entry that dealt them."""

from pathlib import Path
from typing import TypedDict

from ..record.entries import Entry
from ..record.timeline import Timeline
from ..sealing.boxes import pack, rounded_up, seal_box
from ..sealing.keys import Key
from .campaign import Campaign
from .layout import SHARES, entry_folder

# SLIP-39 has room for no more in one group.
_MOST_HOLDERS = 16
_SHARE_STEP = 1024


class PlayerShare(TypedDict):
    """`campaign/record/NNNN/shares/<player>.age`, once opened."""

    format: int
    campaign: str
    player: str
    # How many of how many holders it takes.
    needed: int
    holders: int
    words: str


def share_name(player: str) -> str:
    return f"{SHARES}/{player}.age"


def holders(entry: Entry) -> dict[str, str]:
    """The age key of each person who plays: a bot keeps no share, nor does a house that the master plays."""
    master = entry.get("master")
    if master is None or not master["blind"]:
        return {}
    seats = sorted(entry["seats"].items())
    people = [(player, seat["keys"]["age"]) for player, seat in seats if not seat["bot"]]
    return dict([(player, age) for player, age in people if age != master["age"]][:_MOST_HOLDERS])


def dealt_to(before: Timeline, entry: Entry) -> dict[str, str]:
    """Those who get new shares with this entry: all, whenever a holder or the host key changes."""
    is_same = before.length and (holders(before.latest), before.latest["host"]) == (
        holders(entry),
        entry["host"],
    )
    return {} if is_same else holders(entry)


def majority(count: int) -> int:
    return count // 2 + 1


def share_files(before: Timeline, entry: Entry, host_key: Key) -> dict[str, bytes]:
    """The entry's attachments. Each is sealed to the host too, for the audit."""
    if not (people := dealt_to(before, entry)):
        return {}
    from ..sealing.shares import split_key

    files, needed = {}, majority(len(people))
    for (player, age), words in zip(people.items(), split_key(host_key, needed, len(people)), strict=True):
        share = PlayerShare(
            format=1,
            campaign=entry["campaign"],
            player=player,
            needed=needed,
            holders=len(people),
            words=words,
        )
        packed = pack(share)
        files[share_name(player)] = seal_box(
            packed, rounded_up(len(packed), _SHARE_STEP), [age, host_key.age]
        )
    return files


def current_shares(campaign: Campaign) -> dict[str, Path]:
    """By player; empty unless the campaign is blind and has started."""
    if (latest := campaign.latest()) is None or not (people := holders(latest)):
        return {}
    for number in reversed(campaign.numbers()):
        if (folder := campaign.root / entry_folder(number)).joinpath(SHARES).is_dir():
            return {player: folder / share_name(player) for player in people}
    return {}
