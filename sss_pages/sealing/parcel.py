"""The one shape of every parcel but envelopes and cards: a signed body, which its kind gives a meaning."""

import base64
import hashlib
from dataclasses import dataclass, replace

from ..kernel.problems import refusal
from .keys import Key, is_signed
from .signed import CAMPAIGN_ID, FORMAT, PLAYER_ID, SIGNATURE, read_fields, signed_message

# Each kind, and its letter in a line. E and C are taken, and S cannot be used.
KINDS = {
    "command": "M",
    "letter": "L",
    "picture": "P",
    "speech": "H",
}
# The sender's name for the master. No player's id can be this.
MASTER = "_master"
MAX_PARCEL_BYTES = 512 * 1024
PARCEL_ID = rf"(?:{PLAYER_ID}|{MASTER})-[1-9][0-9]{{0,14}}"
_FIELDS = {
    "kind": "[a-z]{1,24}",
    "campaign": CAMPAIGN_ID,
    "sender": f"{PLAYER_ID}|{MASTER}",
    "serial": r"[1-9][0-9]{0,14}",
    "signature": SIGNATURE,
    "body": "[A-Za-z0-9+/]+={0,2}",
}


@dataclass(frozen=True, slots=True)
class SignedParcel:
    kind: str
    campaign: str
    sender: str
    # The sender's clock, in milliseconds.
    serial: int
    # Never empty.
    body: bytes
    signature: str = ""

    @classmethod
    def parse(cls, raw: bytes) -> "SignedParcel":
        """Raises `Refused`: not_an_envelope, too_big or newer_format. It does not check the signature."""
        values = read_fields(raw, "not_an_envelope", MAX_PARCEL_BYTES, _FIELDS, {})
        if values["kind"] not in KINDS or len(values["body"]) % 4:
            raise refusal("not_an_envelope")
        return cls(
            values["kind"],
            values["campaign"],
            values["sender"],
            int(values["serial"]),
            base64.b64decode(values["body"]),
            values["signature"],
        )

    @property
    def id(self) -> str:
        return f"{self.sender}-{self.serial}"

    def message(self) -> bytes:
        body = base64.b64encode(self.body).decode()
        return signed_message(self.kind, self.campaign, self.sender, self.serial, body)

    def signed(self, key: Key) -> "SignedParcel":
        return replace(self, signature=key.signature(self.message()))

    def is_signed_by(self, public_key: str) -> bool:
        return is_signed(public_key, self.signature, self.message())

    def digest(self) -> str:
        """The same for two copies, however they were saved or signed."""
        return hashlib.sha256(self.message()).hexdigest()

    def text(self) -> str:
        return (
            f'format: {FORMAT}\nkind: {self.kind}\ncampaign: {self.campaign}\nsender: "{self.sender}"\n'
            f"serial: {self.serial}\nsignature: {self.signature}\n"
            f"body: {base64.b64encode(self.body).decode()}\n"
        )
