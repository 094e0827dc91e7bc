"""Making a player's card, and putting it in a campaign that is enrolling."""

from pathlib import Path

from ..kernel.problems import refusal
from ..sealing.card import MAX_PORTRAIT_BYTES, Card
from .campaign import Campaign
from .layout import PLAYERS, card_path
from .master import master_of

_PORTRAIT_SIDE = 512
_MAX_PICTURE_PIXELS = 60_000_000


def read_portrait(path: Path) -> bytes:
    """Any usual picture as a small JPEG, without the metadata that a camera adds."""
    import io
    import warnings

    from PIL import Image, ImageOps

    try:
        with (
            warnings.catch_warnings(),
            Image.open(path, formats=("JPEG", "PNG", "WEBP", "GIF", "BMP")) as picture,
        ):
            warnings.simplefilter("ignore")
            if picture.width * picture.height > _MAX_PICTURE_PIXELS:
                raise refusal("bad_portrait", file=path)
            upright = ImageOps.exif_transpose(picture).convert("RGBA")
    except FileNotFoundError:
        raise refusal("no_file", file=path) from None
    except (OSError, SyntaxError, Image.DecompressionBombError):
        raise refusal("bad_portrait", file=path) from None
    upright.thumbnail((_PORTRAIT_SIDE, _PORTRAIT_SIDE))
    flat = Image.new("RGB", upright.size, "white")
    flat.paste(upright, mask=upright)
    for quality in (85, 40):
        flat.save(saved := io.BytesIO(), "JPEG", quality=quality)
        if saved.tell() <= MAX_PORTRAIT_BYTES:
            break
    return saved.getvalue()


def card_files(card: Card, portrait: bytes | None) -> dict[str, bytes | None]:
    files: dict[str, bytes | None] = {f"{PLAYERS}/{card.id}.jpg": portrait} if portrait else {}
    return files | {card_path(card.id): card.text().encode()}


def check_vacancy(campaign: Campaign, card: Card) -> None:
    """A player may send their card again, with the same key, to change it."""
    cards = campaign.cards()
    if card.age == campaign.host()["age"]:
        raise refusal("host_key_as_player")
    if (master := master_of(campaign)) and card.age == master["age"]:
        raise refusal("master_key_as_player")
    for other in cards.values():
        if other.id == card.id and other.age != card.age:
            raise refusal("id_taken", player=card.id)
        if other.id != card.id and other.age == card.age:
            raise refusal("key_taken", player=other.id)
    most = campaign.edited_ruleset().seats_allowed()[-1]
    if card.id not in cards and len(cards) >= most:
        raise refusal("campaign_full", most=most)


def enrol(campaign: Campaign, card: Card, portrait: bytes | None = None) -> None:
    with campaign.git.exclusive():
        if campaign.latest():
            raise refusal("already_started")
        check_vacancy(campaign, card)
        campaign.git.commit(card_files(card, portrait), f"Enrol {card.id}")
