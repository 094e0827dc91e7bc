"""The master's picture of the map. Only its pixels, encoded afresh, ever reach a site or a chat."""

import warnings
from functools import lru_cache
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from ..kernel.map_pins import names_picture, split_picture
from ..kernel.nodes import Node
from ..kernel.problems import Refused, excerpt, refusal
from ..kernel.registry import ruleset_class
from .campaign import Campaign
from .files import read_bytes
from .layout import MAP

MOST_MEGABYTES = 10
MOST_MEGAPIXELS = 25
_LEAST_SIDE, _LONGEST_SIDE, _MOST_STRETCH = 200, 2400, 4
# Each scan of a progressive JPEG costs a pass over all its pixels, and an honest one has about ten.
_MOST_SCANS = 100


class Picture(NamedTuple):
    webp: bytes
    width: int
    height: int


class PictureFile(NamedTuple):
    # From the folder of map.yaml.
    name: str
    content: bytes

    @property
    def path(self) -> str:
        return str(PurePosixPath(MAP).parent / self.name)


@lru_cache(maxsize=2)
def bare_pixels(content: bytes) -> Picture:
    """Raises `Refused`. Limits are checked before any pixel is decoded."""
    from PIL import Image, ImageOps

    too_big = refusal("picture_too_big", megabytes=MOST_MEGABYTES, megapixels=MOST_MEGAPIXELS)
    if len(content) > MOST_MEGABYTES << 20:
        raise too_big
    try:
        with warnings.catch_warnings(action="ignore"):
            original = Image.open(BytesIO(content), formats=("PNG", "JPEG", "WEBP"))
            if original.width * original.height > MOST_MEGAPIXELS * 10**6:
                raise too_big
            short, long = sorted(original.size)
            if short < _LEAST_SIDE or long > short * _MOST_STRETCH:
                raise refusal("picture_shape", least=_LEAST_SIDE, stretch=_MOST_STRETCH)
            if content.startswith(b"\xff\xd8") and content.count(b"\xff\xda") > _MOST_SCANS:
                raise refusal("picture_unreadable")
            upright = ImageOps.exif_transpose(original)
            if upright.mode.startswith("I"):  # Sixteen bits of grey, which `convert` would clip to white.
                upright = upright.point(lambda grey: grey / 256)
            upright = upright.convert("RGBA")
    except Refused:
        raise
    except Image.DecompressionBombError:
        raise too_big from None
    except Exception:  # Decoders raise all sorts.
        raise refusal("picture_unreadable") from None
    upright.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    flat = Image.new("RGB", upright.size, "white")
    flat.paste(upright, mask=upright)
    flat.save(encoded := BytesIO(), "WEBP", quality=85, method=2)
    return Picture(encoded.getvalue(), *flat.size)


def read_picture(root: Path, name: str) -> PictureFile:
    """Raises `Refused` unless the file lies in the folder of map.yaml, or below it."""
    folder = (root / MAP).parent.resolve()
    try:
        path = (folder / name.replace("\\", "/")).resolve()
        if path.is_relative_to(folder) and path.is_file():
            return PictureFile(path.relative_to(folder).as_posix(), read_bytes(path, MOST_MEGABYTES << 20))
    except (OSError, RuntimeError, ValueError):  # A name that no file can have, or a circle of links.
        pass
    raise refusal("picture_missing", name=excerpt(name))


def map_and_picture(campaign: Campaign, tree: Node | None) -> tuple[Node | None, PictureFile | None]:
    """map.yaml's tree without its key `picture`, and the file which that names. Raises `Refused`."""
    if tree is None or not names_picture(tree):
        return tree, None
    rest, named = split_picture(tree, ruleset_class(campaign.settings.ruleset).map_type)
    try:
        return rest, read_picture(campaign.root, f"{named.plain()}{named.cut}") if named else None
    except Refused as failure:
        failure.problems[0].line = named.line if named else 0
        raise failure.in_file(campaign.root / MAP) from None


def checked_picture(campaign: Campaign) -> PictureFile | None:
    """The one that map.yaml now names. Raises `Refused` if it could not be shown."""
    _, file = map_and_picture(campaign, campaign.config_trees()["map"])
    if file:
        try:
            bare_pixels(file.content)
        except Refused as failure:
            raise failure.in_file(campaign.root / file.path) from None
    return file
