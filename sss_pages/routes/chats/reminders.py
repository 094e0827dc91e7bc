"""Whom to remind, in the group or in private."""

from datetime import datetime, timedelta

from ...store.campaign import Campaign
from ...store.status import Status


def to_remind(campaign: Campaign, status: Status, now: datetime) -> list[str]:
    """The silent players, once the deadline is near. A step that has only just been announced needs none."""
    entry, deadline = status.entry, status.deadline
    if not (entry and deadline and (step := entry["next"])) or step["optional"] or entry["paused"]:
        return []
    if "review" in step:
        return []
    remind_at = deadline - (campaign.settings.notifications.remind or timedelta(0))
    return status.missing if datetime.fromisoformat(entry["time"]) < remind_at <= now < deadline else []
