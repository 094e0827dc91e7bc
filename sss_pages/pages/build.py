"""Builds a campaign's site. It takes no key, and so can tell no secret."""

import json
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path

from .. import __version__
from ..kernel.problems import Problem
from ..store.campaign import Campaign
from ..store.zones import zone_warnings
from .desk import write_desk
from .engine import write_engine
from .keeping import kept_files, story_digest, story_files
from .mapmaker import write_map_maker
from .output import STAMP, Output, replacing
from .render import Progress, render_home, render_site
from .source import Source, read_source


def build_site(
    campaign: Campaign,
    out: Path | None = None,
    progress: Progress | None = None,
    now: datetime | None = None,
    warn: Callable[[list[Problem]], None] | None = None,
    last: Path | None = None,
) -> Path:
    """Returns the site's folder. Raises `Refused`, leaving the last good site as it was.

    `last` is an earlier site to take unchanged files from, if that is not the one being replaced.
    """
    folder = out or campaign.site_folder
    last = last or folder
    source = read_source(campaign, now or datetime.now(UTC))
    with replacing(folder) as output:
        output.warn(*zone_warnings(campaign.settings.schedule.timezone))
        digest = story_digest(campaign, source)
        if kept := kept_files(last, digest):
            output.keep(last, kept)
            maps = render_home(source, output)
        else:
            maps = render_site(source, output, progress)
            _write_record(campaign, source, output)
        write_desk(campaign, source, output.folder, maps)
        write_map_maker(campaign, source, output)
        write_engine(source.ruleset, output.folder, last)
        latest = source.history.latest
        stamp = {
            "commit": campaign.git.head(),
            "engine": __version__,
            "entry": latest["number"] if latest else None,
            "phase": source.status.phase,
            "pages": len(output.pages),
            # Warnings come only of writing the pages, and an enrolling campaign's feed has the time in it.
            "story": digest if latest and not output.warnings else "",
            "story_files": len(story_files(output.folder)),
        }
        output.write(STAMP, json.dumps(stamp, indent=2))
    if warn:
        warn(sorted(output.warnings, key=lambda problem: (problem.file, problem.line)))
    return folder


def _write_record(campaign: Campaign, source: Source, output: Output) -> None:
    files = {f"{number:04}.json": campaign.entry_file(number) for number in campaign.numbers()}
    for name, path in files.items():
        output.write(f"record/{name}", path.read_bytes())
    index = {
        "campaign": source.id,
        "title": source.title,
        "ruleset": source.ruleset.id,
        "entries": list(files),
    }
    output.write("record/index.json", json.dumps(index, ensure_ascii=False, indent=2))
