"""Issues receipts: the host's own check of an envelope, sealed to the player before the deadline."""

from ...kernel.problems import Refused
from ...record.applying import require_own_engine
from ...record.entries import open_slots
from ...record.receipts import write_receipt
from ...sealing.keys import Key
from ...store.campaign import Campaign
from ...store.inbox import Delivery, latest_sent
from ...store.sealed import SealedRecord, arrivals
from ...store.writing import Files, receipt_files


def unreceipted(campaign: Campaign) -> list[Delivery]:
    """Each player's latest envelope in each open slot, if it has no receipt yet. This needs no key."""
    entry = campaign.latest()
    if entry is None:
        return []
    senders: dict[str, list[str]] = {}
    for player in entry["seats"]:
        for slot in open_slots(entry, player):
            senders.setdefault(slot, []).append(player)
    return [
        item
        for slot, players in senders.items()
        for item in latest_sent(campaign.root, entry, dict.fromkeys(players, slot)).values()
        if not campaign.receipt_file(slot, item.player, item.serial).exists()
    ]


def issue_receipts(campaign: Campaign, host_key: Key) -> list[str]:
    """Commits the receipts that are owed, and gives their paths."""
    with campaign.git.exclusive():
        owed = unreceipted(campaign)
        if not owed:
            return []
        record = SealedRecord(campaign, host_key)
        require_own_engine(record.timeline.latest)
        files: Files = {}
        for item, arrival in zip(owed, arrivals(owed, record.keys), strict=True):
            try:
                files |= receipt_files(
                    write_receipt(record.past, arrival, item.serial), record.timeline.latest
                )
            except Refused:
                raise
            except Exception:
                continue  # Its text may quote the orders; `resolve` will meet the fault and seal the details.
        if files:
            campaign.git.commit(files, "Issue receipts")
        return list(files)
