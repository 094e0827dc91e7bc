"""Puts the players' own arms and portraits on the site, and lists them for the desks."""

import base64
import json
from dataclasses import asdict, dataclass, field, replace
from io import BytesIO
from typing import Any

from ..kernel.text import LANGUAGES
from ..record.entries import sha256
from ..sealing.picture import ARMS, MAX_PICTURE_BYTES, OWN_PORTRAIT
from ..store.pictures import PICTURES_IN_A_DAY, family_of
from .addresses import arms_address, slug
from .heraldry import CHARGES, METALS, ORDINARIES, TINCTURES, Arms, grant_arms
from .output import Output
from .pictures import reencoded
from .source import Source


@dataclass(frozen=True, slots=True)
class Exhibit:
    id: str
    sender: str
    subject: str
    address: str


@dataclass(slots=True)
class Gallery:
    arms: dict[str, Arms]
    # Addresses: of each player's own portrait, and by person.
    portraits: dict[str, str] = field(default_factory=dict)
    faces: dict[str, str] = field(default_factory=dict)
    exhibits: list[Exhibit] = field(default_factory=list)


def hang_gallery(source: Source, output: Output) -> Gallery:
    history = source.history
    standings = history.rounds[-1].standings if history.rounds else []
    gallery = Gallery(grant_arms(list(source.players), standings))
    fixed = {row["player"] for row in standings if "team" in row or "colour" in row}
    for shown in source.pictures:
        player, picture, arms = shown.sender, shown.picture, gallery.arms
        image = reencoded(picture.image) if picture.image else None
        address = arms_address(player)
        if picture.blazon:
            # The lands take the field's colour, unless that would make the map ambiguous.
            is_free = all(other.colour != picture.blazon[0] for other in arms.values())
            arms[player] = arms[player].composed(picture.blazon, recolour=is_free and player not in fixed)
        elif image and picture.subject == ARMS:
            arms[player] = replace(arms[player], image=_embedded(image))
        elif image and picture.subject == OWN_PORTRAIT:
            address = gallery.portraits[player] = _written(output, slug(player), image)
        elif image and picture.subject in family_of(player, history.people.values()):
            address = gallery.faces[picture.subject] = _written(output, f"kin/{sha256(image)[:16]}", image)
        else:
            continue
        gallery.exhibits.append(Exhibit(shown.id, player, picture.subject, address))
    for person in history.people.values():
        if person.get("portrait") and person["house"] in gallery.portraits:
            gallery.faces.setdefault(person["id"], gallery.portraits[person["house"]])
    output.write("assets/gallery.json", json.dumps(_for_desks(source, gallery), ensure_ascii=False))
    return gallery


def _embedded(webp: bytes) -> str:
    """Arms go into the book too, and few of its readers show WebP."""
    from PIL import Image

    Image.open(BytesIO(webp)).convert("RGB").save(jpeg := BytesIO(), "JPEG", quality=85)
    return f"data:image/jpeg;base64,{base64.b64encode(jpeg.getvalue()).decode()}"


def _written(output: Output, name: str, image: bytes) -> str:
    output.write(f"assets/portraits/{name}.webp", image)
    return f"../assets/portraits/{name}.webp"


def _for_desks(source: Source, gallery: Gallery) -> dict[str, Any]:
    """See templates/desk/gallery-types.d.ts."""
    history = source.history
    present = history.current["view"].get("people", []) if history.latest else []
    names = history.names.get("person", {})

    def sitters(player: str) -> list[dict[str, Any]]:
        family = [one for one in family_of(player, present) if "died" not in history.people[one]]
        # A founder's is the player's own portrait.
        subjects = {OWN_PORTRAIT if _is_founder(source, one, player) else one: one for one in family}
        return [
            {
                "subject": subject,
                "name": {lang: names[one][lang] if one else source.players[player] for lang in LANGUAGES},
                "address": gallery.faces.get(one, "") if one else gallery.portraits.get(player, ""),
            }
            for subject, one in (subjects or {OWN_PORTRAIT: ""}).items()
        ]

    return {
        "format": 1,
        "limits": {"bytes": MAX_PICTURE_BYTES, "per_day": PICTURES_IN_A_DAY},
        "heraldry": {"tinctures": TINCTURES, "metals": METALS, "divisions": ORDINARIES, "charges": CHARGES},
        "houses": {
            player: {"arms": arms_address(player), "blazon": arms.blazon, "sitters": sitters(player)}
            for player, arms in gallery.arms.items()
        },
        "shown": [asdict(exhibit) for exhibit in gallery.exhibits],
    }


def _is_founder(source: Source, person: str, player: str) -> bool:
    known = source.history.people[person]
    return bool(known.get("portrait")) and known["house"] == player
