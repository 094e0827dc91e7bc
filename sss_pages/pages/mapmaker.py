"""Writes `mapmaker/`: the page on which a campaign that has not started gets its map."""

import json

from ..kernel.map_files import generates_maps
from ..kernel.schema import save
from ..store.bundled import templates_folder
from ..store.campaign import Campaign
from ..store.map_picture import MOST_MEGAPIXELS, checked_picture
from .backdrop import picture_address
from .map_form import MapForm
from .output import Output
from .source import Source


def write_map_maker(campaign: Campaign, source: Source, output: Output) -> None:
    """The page stays after the start, to say so to a bookmark."""
    # It handles the master's key, so like the desk it comes from the engine alone.
    for path in (templates_folder() / "mapmaker").iterdir():
        if path.suffix != ".ts":
            output.write(f"mapmaker/{path.name}", path.read_bytes())
    facts = None if source.history.latest else _facts(campaign, source)
    output.write("mapmaker/maker.json", json.dumps(facts, ensure_ascii=False))


def _facts(campaign: Campaign, source: Source) -> dict[str, object]:
    ruleset, picture = source.ruleset, source.picture
    file = checked_picture(campaign) if picture else None
    rules = campaign.config_trees()["rules"]
    return {
        **MapForm(ruleset).described(),
        "map": save(ruleset.map, ruleset.map_type, defaults=False),
        "rules": rules and rules.plain(),
        "picture": picture
        and file
        and {
            "source": f"../{picture_address(picture)}",
            "tall": picture.height / picture.width,
            "file": file.name,
        },
        "players": [ruleset.players[0], ruleset.players[-1]],
        "generates": generates_maps(ruleset),
        "megapixels": MOST_MEGAPIXELS,
    }
