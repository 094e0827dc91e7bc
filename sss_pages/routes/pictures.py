"""Judges players' arms and portraits, which may come as soon as their card has."""

from datetime import datetime, timedelta

from ..kernel.text import Text, text
from ..record.entries import Entry, timestamp
from ..sealing.parcel import SignedParcel
from ..sealing.picture import ARMS, MAX_PICTURE_BYTES, OWN_PORTRAIT, read_picture
from ..store.pictures import LONGEST_SIDE, PICTURES_IN_A_DAY, PICTURES_IN_ALL, family_of, is_small_image
from ..store.post import Posted, count_of_day, id_in, post_path, post_paths, read_posted
from .clerk import Clerk
from .route import Verdict


class PictureClerk(Clerk):
    def is_authentic(self, parcel: SignedParcel) -> bool:
        if entry := self.campaign.latest():
            campaign, seat = entry["campaign"], entry["seats"].get(parcel.sender)
            key = seat["keys"]["sign"] if seat else ""
        else:
            campaign, card = self.campaign.settings.id, self.campaign.cards().get(parcel.sender)
            key = card.sign if card else ""
        return bool(key) and parcel.campaign == campaign and parcel.is_signed_by(key)

    def is_held(self, parcel: SignedParcel) -> bool:
        return parcel.id in map(id_in, post_paths(self.campaign.root, "picture"))

    def judge(self, parcel: SignedParcel, verdict: Verdict, now: datetime) -> None:
        if not self.is_authentic(parcel):
            return verdict.lines.append(text("admit.picture.unknown_key"))
        paths = [*post_paths(self.campaign.root, "picture"), *filter(id_in, verdict.files)]
        own = [path for path in paths if id_in(path).rpartition("-")[0] == parcel.sender]
        if held := next((path for path in own if id_in(path) == parcel.id), None):
            if held in verdict.files or read_posted(self.campaign.root, held).parcel != parcel:
                return verdict.lines.append(text("admit.picture.malformed"))
            return verdict.accept(text("admit.picture.accepted"))
        sent = max(verdict.message.sent or now, now - timedelta(days=1))
        local, entry = sent.astimezone(self.campaign.settings.schedule.zone), self.campaign.latest()
        if len(own) >= PICTURES_IN_ALL:
            return verdict.lines.append(text("admit.picture.no_room", limit=PICTURES_IN_ALL))
        if count_of_day(own, "picture", parcel.sender, local.date()) >= PICTURES_IN_A_DAY:
            return verdict.lines.append(text("admit.picture.too_many", limit=PICTURES_IN_A_DAY))
        if objection := _objection(parcel, entry):
            return verdict.lines.append(objection)
        number, round = (entry["number"], (entry["next"] or entry)["round"]) if entry else (0, 0)
        verdict.files[post_path(parcel, local)] = Posted(parcel, timestamp(sent), number, round).content()
        return verdict.accept(text("admit.picture.accepted"))


def _objection(parcel: SignedParcel, entry: Entry | None) -> Text | None:
    if (picture := read_picture(parcel)) is None:
        return text("admit.picture.malformed")
    family = family_of(parcel.sender, entry["view"].get("people", ())) if entry else []
    # Anyone may take back their own, even of one long dead.
    if picture.image and picture.subject not in (ARMS, OWN_PORTRAIT, *family):
        return text("admit.picture.not_kin")
    if picture.image and not is_small_image(picture.image):
        return text("admit.picture.bad_image", side=LONGEST_SIDE, size=MAX_PICTURE_BYTES // 1024)
    return None
