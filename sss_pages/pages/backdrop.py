"""Finds the picture that a site's maps are drawn over."""

from collections.abc import Sequence

from ..kernel.map_pins import PICTURE
from ..kernel.problems import Problem, Refused, refusal
from ..record.entries import Entry, sha256
from ..store.campaign import Campaign
from ..store.map_picture import Picture, bare_pixels, checked_picture, read_picture


def picture_address(picture: Picture) -> str:
    """From the site's root."""
    return f"assets/maps/picture-{sha256(picture.webp)[:8]}.webp"


def read_backdrop(campaign: Campaign, amendments: Sequence[Entry]) -> tuple[Picture | None, list[Problem]]:
    """The one that the record pins, or before the start the one that map.yaml names.

    If it is lost or changed, that is a warning, and the maps are drawn: no round waits for a picture.
    """
    try:
        if not amendments:
            file = checked_picture(campaign)
            return file and bare_pixels(file.content), []
        commands = [entry.get("command", {}) for entry in amendments]
        charts = [command["written"]["map"] for command in commands if "written" in command]
        pinned = ((charts and charts[-1]) or {}).get(PICTURE)
        if not isinstance(pinned, dict) or "sha256" not in pinned:
            return None, []
        file = read_picture(campaign.root, pinned["file"])
        if sha256(file.content) != pinned["sha256"]:
            raise refusal("picture_changed", file=campaign.root / file.path)
        return bare_pixels(file.content), []
    except Refused as failure:
        for problem in failure.problems:
            problem.severity = "warning"
        return None, failure.problems
