"""The master at a terminal, with their own key and no other."""

from dataclasses import dataclass
from datetime import datetime

from ..kernel.problems import refusal
from ..sealing.command import Request, seal_command
from ..sealing.keys import Key
from ..sealing.parcel import SignedParcel
from ..store.campaign import Campaign
from ..store.commands import seen_by_now, serials
from ..store.master import master_of


@dataclass(frozen=True)
class Master:
    campaign: Campaign
    key: Key

    def __post_init__(self) -> None:
        if (master := master_of(self.campaign)) is None:
            raise refusal("no_master")
        if master["sign"] != self.key.sign:
            raise refusal("wrong_master_key")

    def seal(self, request: Request, now: datetime, *, preview: bool = False) -> SignedParcel:
        """For the campaign as this checkout has it."""
        campaign = self.campaign
        serial = max([int(now.timestamp() * 1000), *(known + 1 for known in serials(campaign)[-1:])])
        host, after = campaign.host()["age"], seen_by_now(campaign.timeline())
        return seal_command(self.key, host, campaign.settings.id, after, serial, request, preview=preview)
