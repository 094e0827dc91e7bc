"""The clerk of each kind of signed parcel. Every route takes the kinds that are listed here."""

from datetime import datetime

from ..kernel.text import text
from ..sealing.parcel import SignedParcel
from ..store.campaign import Campaign
from ..store.engine import envelope_format
from .clerk import Clerk
from .commands import CommandClerk
from .pictures import PictureClerk
from .post import LetterClerk, SpeechClerk
from .route import Verdict

CLERKS: dict[str, type[Clerk]] = {
    "command": CommandClerk,
    "letter": LetterClerk,
    "picture": PictureClerk,
    "speech": SpeechClerk,
}


class Clerks:
    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        self._clerks = {kind: clerk(campaign) for kind, clerk in CLERKS.items()}

    def is_authentic(self, parcel: SignedParcel) -> bool:
        return parcel.kind in self._clerks and self._clerks[parcel.kind].is_authentic(parcel)

    def is_new(self, parcel: SignedParcel) -> bool:
        """Only its sender can have made such a one, so a route gives it room that junk cannot take."""
        return self.is_authentic(parcel) and not self._clerks[parcel.kind].is_held(parcel)

    def judge(self, parcel: SignedParcel, verdict: Verdict, now: datetime) -> None:
        if parcel.kind not in self._clerks:
            verdict.lines.append(text("admit.line_newer"))
        elif envelope_format(self._campaign) == 1:
            verdict.lines.append(text("admit.kind_needs_upgrade"))
        else:
            self._clerks[parcel.kind].judge(parcel, verdict, now)
