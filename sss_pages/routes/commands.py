"""Lets in what the master has signed. What comes of it is for the keyed job to say."""

from datetime import datetime

from ..kernel.problems import Refused
from ..kernel.text import text
from ..sealing.command import SealedCommand
from ..sealing.parcel import SignedParcel
from ..store.commands import command_path, held
from ..store.master import master_of
from .clerk import Clerk
from .route import Verdict


class CommandClerk(Clerk):
    def is_authentic(self, parcel: SignedParcel) -> bool:
        return not self._objection(parcel)

    def is_held(self, parcel: SignedParcel) -> bool:
        return (self.campaign.root / command_path(parcel.serial)).exists()

    def judge(self, parcel: SignedParcel, verdict: Verdict, now: datetime) -> None:
        path = command_path(parcel.serial)
        if objection := self._objection(parcel):
            verdict.lines.append(text(f"admit.{objection}"))
        elif not (self.is_held(parcel) or path in verdict.files):
            verdict.files[path] = parcel.text().encode()
            verdict.accept(text("admit.command.taken"))
        elif any(own.parcel.digest() == parcel.digest() for own in held(self.campaign, [parcel.serial])):
            verdict.accept(text("admit.command.known"))
        else:
            verdict.lines.append(text("admit.command.serial_taken"))

    def _objection(self, parcel: SignedParcel) -> str:
        if parcel.campaign != self.campaign.settings.id:
            return "other_campaign"
        if (master := master_of(self.campaign)) is None:
            return "command.no_master"
        try:
            return (
                "" if SealedCommand.of(parcel).is_from(parcel.campaign, master["sign"]) else "command.forged"
            )
        except Refused:
            return "line_damaged"
