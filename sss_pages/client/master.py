"""The master at a terminal, with their own key and no other."""

from dataclasses import dataclass
from datetime import datetime

from .. import __version__
from ..kernel.problems import refusal
from ..record.applying import is_by_this_engine
from ..record.released import is_later
from ..sealing.command import Request, seal_command
from ..sealing.keys import Key
from ..sealing.parcel import SignedParcel
from ..store.campaign import Campaign
from ..store.commands import command_path, seen_by_now, serials
from ..store.engine import engine_changes, own_version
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

    def upgrade(self, now: datetime) -> bool:
        """Commits this engine with the command that moves the record to it. False if there is nothing to do.

        CI's token may not change workflows, so the files have to come from here.
        """
        campaign = self.campaign
        if (own := own_version(campaign.root)) and is_later(own, __version__):
            raise refusal("newer_record", engine=own)
        files, latest = engine_changes(campaign), campaign.latest()
        if latest and not campaign.is_revealed() and (files or not is_by_this_engine(latest)):
            parcel = self.seal(Request({"name": "upgrade", "reason": f"sss-pages {__version__}"}), now)
            files[command_path(parcel.serial)] = parcel.text().encode()
        if files:
            campaign.git.commit(files, f"Move to sss-pages {__version__}")
        return bool(files)
