"""What the routes need to know of a kind of signed parcel."""

from abc import ABC, abstractmethod
from datetime import datetime

from ..sealing.parcel import SignedParcel
from ..store.campaign import Campaign
from .route import Verdict


class Clerk(ABC):
    """Has no key. One serves a whole run, and each verdict's files are committed before the next message."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign

    @abstractmethod
    def is_authentic(self, parcel: SignedParcel) -> bool:
        """Whether it is for this campaign, and signed by a sender who may send such. All else is junk."""

    @abstractmethod
    def is_held(self, parcel: SignedParcel) -> bool:
        """Whether the repository has it already. Anyone can send such a one again."""

    @abstractmethod
    def judge(self, parcel: SignedParcel, verdict: Verdict, now: datetime) -> None:
        """Of any parcel of its kind, junk too. Adds a line to the verdict, and the files to commit."""
