"""The site's bitmaps: portraits, and the picture in link previews."""

from collections.abc import Mapping
from io import BytesIO

from ..kernel.views import Board
from .heraldry import Arms
from .maps.geography import Geography

_PORTRAIT = (480, 600)
# A small file can unpack to an enormous picture.
_MOST_PIXELS = 25_000_000
_PREVIEW = (1200, 630)
_SEA, _SHOAL, _LAND, _INK = "#bfd3cd", "#d9e4d8", "#eee2bf", "#4d3c26"


def reencoded(portrait: bytes) -> bytes | None:
    """The picture as a new WebP with nothing but its pixels, or None if it is not one that we can read."""
    from PIL import Image, ImageOps

    try:
        with Image.open(BytesIO(portrait), formats=("PNG", "JPEG", "WEBP")) as original:
            if original.width * original.height > _MOST_PIXELS:
                return None
            picture = ImageOps.exif_transpose(original).convert("RGBA")
        picture.thumbnail(_PORTRAIT)
        picture.info.clear()
        encoded = BytesIO()
        picture.save(encoded, "WEBP", quality=82, method=2)
    except Exception:  # Decoders raise all sorts, and one player's file must not stop the site.
        return None
    return encoded.getvalue()


def preview(board: Board, geography: Geography, arms: Mapping[str, Arms], under: bytes = b"") -> bytes:
    """The map in its owners' colours, perhaps over a picture, as a PNG: link previews show no SVG."""
    from PIL import Image, ImageDraw

    picture = Image.new("RGB" if under else "P", _PREVIEW, _SEA)
    pen = ImageDraw.Draw(picture)
    scale = min(_PREVIEW[0] / geography.width, _PREVIEW[1] / geography.height)
    left, top = (_PREVIEW[0] - geography.width * scale) / 2, (_PREVIEW[1] - geography.height * scale) / 2

    if under:
        size = (round(geography.width * scale), round(geography.height * scale))
        picture.paste(Image.open(BytesIO(under)).resize(size), (round(left), round(top)))

    def placed(loop: list[tuple[float, float]]) -> list[tuple[float, float]]:
        return [(left + x * scale, top + y * scale) for x, y in [*loop, loop[0]]]

    for loop in geography.coast:
        pen.line(placed(loop), _SHOAL, 16, "curve")
    for place in board["places"]:
        owner = arms.get(place.get("owner", ""))
        colour = owner.tincture if owner else _SEA if place["kind"] == "sea" else _LAND
        loops = geography.outlines.get(place["id"])
        if loops and under:
            pen.line(placed(loops[0]), colour if owner else _INK, 10 if owner else 1, "curve")
        elif loops:
            outline = placed(max(loops, key=len))
            pen.polygon(outline, colour)
            pen.line(outline, _INK, 2)
    encoded = BytesIO()
    picture.save(encoded, "PNG", compress_level=3)
    return encoded.getvalue()
