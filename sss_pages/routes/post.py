"""Judges letters and speeches. The judge learns who sent a letter and when, and nothing else."""

from abc import abstractmethod
from datetime import datetime, timedelta
from functools import cached_property
from typing import ClassVar

from ..kernel.text import Text, text
from ..record.entries import Entry, timestamp
from ..sealing.letter import sealed_as_of
from ..sealing.parcel import MASTER, SignedParcel
from ..sealing.speech import read_speech
from ..store.post import Posted, count_of_day, id_in, post_path, post_paths, read_posted, senders_keys
from .clerk import Clerk
from .contents import WHOLE_KEY
from .route import Verdict

# A pull request keeps the date of its opening, which must not earn its sender the caps of days long past.
_LONGEST_DELAY = timedelta(days=1)


class _PostClerk(Clerk):
    kind: ClassVar[str]

    @property
    @abstractmethod
    def cap(self) -> int:
        """For one sender in a day; 0 if the campaign takes none."""

    @abstractmethod
    def objection(self, parcel: SignedParcel, entry: Entry) -> Text | None:
        """To what an authentic parcel holds."""

    @cached_property
    def _entry(self) -> Entry | None:
        return self.campaign.latest()

    @cached_property
    def _paths(self) -> dict[str, str]:
        """By id; also of what this run has let in."""
        return {id_in(path): path for path in post_paths(self.campaign.root, self.kind)}

    def is_authentic(self, parcel: SignedParcel) -> bool:
        return not self._forgery(parcel)

    def is_held(self, parcel: SignedParcel) -> bool:
        return parcel.id in self._paths

    def judge(self, parcel: SignedParcel, verdict: Verdict, now: datetime) -> None:
        if forgery := self._forgery(parcel):
            return verdict.lines.append(forgery)
        entry = self._entry
        assert entry
        if path := self._paths.get(parcel.id):
            if path in verdict.files or read_posted(self.campaign.root, path).parcel != parcel:
                return verdict.lines.append(text("admit.post.serial_taken"))
            return verdict.accept(text(f"admit.{self.kind}.accepted"))
        sent = max(verdict.message.sent or now, now - _LONGEST_DELAY)
        local = sent.astimezone(self.campaign.settings.schedule.zone)
        if not self.cap:
            return verdict.lines.append(text(f"admit.{self.kind}.off"))
        if objection := self.objection(parcel, entry):
            return verdict.lines.append(objection)
        today = count_of_day(self._paths.values(), self.kind, parcel.sender, local.date())
        if today >= self.cap and parcel.sender != MASTER:
            return verdict.lines.append(text(f"admit.{self.kind}.too_many", limit=self.cap))
        path = self._paths[parcel.id] = post_path(parcel, local)
        posted = Posted(parcel, timestamp(sent), entry["number"], (entry["next"] or entry)["round"])
        verdict.files[path] = posted.content()
        return verdict.accept(text(f"admit.{self.kind}.accepted"))

    def _forgery(self, parcel: SignedParcel) -> Text | None:
        if self._entry is None:
            return text("admit.post.not_started")
        if parcel.campaign != self._entry["campaign"]:
            return text("admit.other_campaign")
        keys = senders_keys(self._entry).get(parcel.sender)
        return None if keys and parcel.is_signed_by(keys["sign"]) else text("admit.post.bad_signature")


class LetterClerk(_PostClerk):
    kind = "letter"

    @property
    def cap(self) -> int:
        return self.campaign.settings.letters_per_day

    def objection(self, parcel: SignedParcel, entry: Entry) -> Text | None:
        number = sealed_as_of(parcel)
        if number is None or number > entry["number"] or parcel.sender == MASTER:
            return text("admit.post.malformed")
        then, now = (
            (entry if number == entry["number"] else self.campaign.entry(number))["seats"],
            entry["seats"],
        )
        # Whoever its readers are: if only some were sealed again, that would name them.
        if changed := [now[id]["name"] for id in then if id in now and now[id]["keys"] != then[id]["keys"]]:
            return text("admit.letter.new_key", names=changed)
        return None


class SpeechClerk(_PostClerk):
    kind = "speech"

    @property
    def cap(self) -> int:
        return self.campaign.settings.speeches_per_day

    def objection(self, parcel: SignedParcel, entry: Entry) -> Text | None:
        if (said := read_speech(parcel)) is None:
            return text("admit.post.malformed")
        if WHOLE_KEY.search(said[0]):
            return text("admit.speech.has_key")
        return text("admit.speech.no_such", id=said[1]) if said[1] and said[1] not in self._paths else None
