"""Builds a campaign's site. It takes no key, and so can tell no secret.

Most of a site is settled by the record and the organiser's files. The rest is news of the open step.
"""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING

from .. import __version__
from ..kernel.problems import Problem
from ..store.campaign import Campaign
from ..store.zones import zone_warnings
from .inventory import Inventory, take_inventory
from .news import Settled, write_news
from .output import STAMP, Output, replacing

if TYPE_CHECKING:
    from .edition import Workshop
    from .render import Progress

# What the next build needs to know of this one.
_NOTES = ".rebuild.json"


@dataclass(slots=True)
class Memory:
    """What a process that builds again and again keeps from one build for the next."""

    site: Path | None = None
    # The last time that pages were written: from what, and with what.
    pages: "tuple[Inventory, Workshop] | None" = None


def build_site(
    campaign: Campaign,
    out: Path | None = None,
    progress: "Progress | None" = None,
    now: datetime | None = None,
    warn: Callable[[list[Problem]], None] | None = None,
    memory: Memory | None = None,
) -> Path:
    """Returns the site's folder. Raises `Refused`, leaving the last good site as it was."""
    folder, now, memory = out or campaign.site_folder, now or datetime.now(UTC), memory or Memory()
    status = campaign.status(now)
    inventory = take_inventory(campaign, status)
    digest = inventory.digest
    # A build that fails leaves the workshop half way.
    pages, memory.pages = memory.pages, None
    with replacing(folder, memory.site or folder) as output:
        if (settled := _kept_whole(output, digest)) is None:
            from .settled import write_settled  # Loading it takes longer than all the rest of a rebuild.

            earlier = pages[1] if pages and inventory.grew_from(pages[0]) else None
            settled, shop = write_settled(campaign, now, output, progress, earlier)
            pages = inventory, shop
        files = sorted(output.files)
        write_news(campaign, status, now, settled, output)
        stamp = {
            "commit": campaign.git.head(),
            "engine": __version__,
            "entry": status.entry["number"] if status.entry else None,
            "phase": status.phase,
            "pages": settled["pages"],
        }
        output.write(STAMP, json.dumps(stamp, indent=2))
        output.check_links()
        # Warnings come only of writing the pages, and an enrolling campaign's feed has the time in it.
        if status.entry and not output.warnings:
            notes = {"format": 1, "digest": digest, "files": files, "settled": settled}
            output.write(_NOTES, json.dumps(notes))
        output.warn(*zone_warnings(campaign.settings.schedule.timezone))
    memory.site, memory.pages = folder, pages
    if warn:
        warn(sorted(output.warnings, key=lambda problem: (problem.file, problem.line)))
    return folder


def _kept_whole(output: Output, digest: str) -> Settled | None:
    """Takes every settled file from the last site, if that was made from the same things and is whole."""
    with suppress(OSError, ValueError, KeyError, TypeError):
        notes = json.loads((output.last / _NOTES).read_bytes())
        if notes["digest"] == digest and output.keep(notes["files"]):
            settled: Settled = notes["settled"]
            return settled
    return None
