"""A player's public card: who they are, and the keys that stand for them."""

import json
import re
import unicodedata
from dataclasses import dataclass, replace

from ..kernel.problems import refusal
from ..kernel.source import clean
from .keys import Key, is_recipient, is_signed
from .signed import CAMPAIGN_ID, FORMAT, PLAYER_ID, SIGNATURE, read_fields, signed_message

MAX_CARD_BYTES = 4 * 1024
MAX_PORTRAIT_BYTES = 200 * 1024
MAX_NAME = 60
LOGIN = r"[A-Za-z0-9][A-Za-z0-9._-]{0,39}"
_REQUIRED = {
    "campaign": CAMPAIGN_ID,
    "id": PLAYER_ID,
    "name": rf"[^\n\t]{{1,{MAX_NAME}}}",
    "age": r"age1[0-9a-z]{58}",
    "sign": r"[A-Za-z0-9+/]{43}=",
    "signature": SIGNATURE,
}
_OPTIONAL = {"login": LOGIN, "portrait": r"[0-9a-f]{64}"}
_LATIN = dict(
    zip(
        "абвгдеёжзийклмнопрстуфхцчшщъыьэюяіїєґ",
        "a,b,v,g,d,e,e,zh,z,i,y,k,l,m,n,o,p,r,s,t,u,f,kh,ts,ch,sh,shch,,y,,e,yu,ya,i,yi,ye,g".split(","),  # noqa: SIM905
        strict=True,
    )
)
# An id names files, and Windows keeps these names for devices.
_RESERVED = re.compile(r"con|prn|aux|nul|com[0-9]|lpt[0-9]")


@dataclass(frozen=True, slots=True)
class Card:
    campaign: str
    id: str
    name: str
    age: str
    sign: str
    login: str = ""
    portrait: str = ""
    signature: str = ""

    @classmethod
    def parse(cls, raw: bytes) -> "Card":
        """Raises `Refused`: not_a_card, forged_card, too_big or newer_format."""
        card = cls(**read_fields(raw, "not_a_card", MAX_CARD_BYTES, _REQUIRED, _OPTIONAL))
        usable = {
            "name": card.name == " ".join(clean(card.name).split()),
            "id": not _RESERVED.fullmatch(card.id),
            "age": is_recipient(card.age),
        }
        for name in (name for name, fine in usable.items() if not fine):
            raise refusal("not_a_card", field=name)
        if not is_signed(card.sign, card.signature, card.message()):
            raise refusal("forged_card")
        return card

    def message(self) -> bytes:
        return signed_message(
            "card", self.campaign, self.id, self.name, self.age, self.sign, self.login, self.portrait
        )

    def text(self) -> str:
        lines = [f"format: {FORMAT}"]
        for name in ("campaign", "id", "name", "age", "sign", "login", "portrait", "signature"):
            if value := getattr(self, name):
                quoted = name in ("id", "name", "login")
                lines.append(f"{name}: {json.dumps(value, ensure_ascii=False) if quoted else value}")
        return "\n".join(lines) + "\n"


def make_card(
    key: Key, campaign: str, name: str, player: str = "", login: str = "", portrait: str = ""
) -> Card:
    name = " ".join(clean(name).split())
    player = player.strip().lower() or ascii_id(name) or f"player-{key.age[-6:]}"
    login = login.strip().removeprefix("@")
    if not 1 <= len(name) <= MAX_NAME:
        raise refusal("bad_name", limit=MAX_NAME)
    if not re.fullmatch(PLAYER_ID, player) or _RESERVED.fullmatch(player):
        raise refusal("bad_id")
    if login and not re.fullmatch(LOGIN, login):
        raise refusal("bad_login")
    card = Card(campaign, player, name, key.age, key.sign, login, portrait)
    return replace(card, signature=key.signature(card.message()))


def ascii_id(name: str) -> str:
    """A name as an id; "" if it has no Latin or Cyrillic letter."""
    latin = unicodedata.normalize("NFKD", "".join(_LATIN.get(char, char) for char in name.lower()))
    words = re.findall("[a-z0-9]+", latin.encode("ascii", "ignore").decode())
    return "-".join(words).lstrip("0123456789-")[:24].rstrip("-")
