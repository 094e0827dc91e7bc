"""Writes all of a site that the record and the organiser's files settle."""

import json
from datetime import datetime
from functools import partial

from ..store.campaign import Campaign
from .desk import write_desk
from .edition import Workshop
from .engine import FOLDER, write_engine
from .mapmaker import write_map_maker
from .news import Settled
from .output import Output
from .render import Progress, desk_maps, open_workshop, write_pages
from .sections.home import roll_words
from .source import Source, read_source


def write_settled(
    campaign: Campaign, now: datetime, output: Output, progress: Progress | None, earlier: Workshop | None
) -> tuple[Settled, Workshop]:
    source = read_source(campaign, now, earlier.source.history if earlier else None)
    shop = open_workshop(source, output, earlier)
    editions = write_pages(shop, progress)
    _write_record(campaign, source, output)
    desk = write_desk(campaign, source, output, desk_maps(editions))
    write_map_maker(campaign, source, output)
    output.once(FOLDER, (), partial(_write_engine, source, output))
    rolls = {edition.lang: roll_words(edition) for edition in editions if source.history.latest}
    return {"pages": output.pages, "desk": desk, "rolls": rolls}, shop


def _write_engine(source: Source, output: Output) -> None:
    write_engine(source.ruleset, output.folder, output.last)
    output.adopt(FOLDER)


def _write_record(campaign: Campaign, source: Source, output: Output) -> None:
    files = {f"{number:04}.json": campaign.entry_file(number) for number in campaign.numbers()}
    for name, path in files.items():
        output.copy(f"record/{name}", path)
    index = {
        "campaign": source.id,
        "title": source.title,
        "ruleset": source.ruleset.id,
        "entries": list(files),
    }
    output.write("record/index.json", json.dumps(index, ensure_ascii=False, indent=2))
