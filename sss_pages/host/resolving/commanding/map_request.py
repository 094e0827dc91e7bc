"""The map maker's command: a new map.yaml, with or without a picture, before the start."""

from ....kernel.map_files import map_text
from ....kernel.map_pins import PICTURE
from ....kernel.problems import Refused, refusal
from ....kernel.registry import configure, ruleset_class
from ....kernel.text import Text, text
from ....sealing.command import Request
from ....store.campaign import Campaign
from ....store.files import parse_versioned, read_versioned
from ....store.layout import MAP, MAP_PICTURE, RULES
from ....store.map_picture import PictureFile, bare_pixels, checked_picture
from ....store.scaffold import map_file
from ....words.narrator import Narrator


def replace_map(campaign: Campaign, request: Request) -> list[Text]:
    """Commits, and says what came of it. The picture is attached, or with `keep_picture` the present one."""
    if campaign.numbers():
        raise refusal("already_started")
    if not isinstance(chart := request.command.get("map"), dict) or PICTURE in chart:
        raise refusal("command_fields", fields=["map"])
    picture = None
    if request.attached:
        picture = PictureFile(MAP_PICTURE, bare_pixels(request.attached[0]).webp)
    elif request.command.get("keep_picture") is True and not (picture := checked_picture(campaign)):
        raise refusal("picture_missing", name=MAP_PICTURE)
    game, say = ruleset_class(campaign.settings.ruleset), Narrator(campaign.language)
    written = map_file(map_text(game, chart, say.lang, picture.name if picture else ""), say)
    rules = read_versioned(campaign.root / RULES) if "rules" in campaign.config_files() else None
    try:
        ruleset = configure(game, parse_versioned(written), rules)
    except Refused as failure:
        raise failure.in_file(MAP) from None
    most, enrolled = ruleset.seats_allowed()[-1], len(campaign.cards())
    if enrolled > most:
        raise refusal("map_too_small", most=most, enrolled=enrolled)
    files: dict[str, bytes | None] = {picture.path: picture.content} if picture else {}
    campaign.git.commit({**files, MAP: written.encode()}, "Replace the map")
    declined = [
        text("map.declined", name=name["ru"], cases=", ".join(name["forms"].values()))
        for name in ruleset.place_names().values()
        if name.get("forms")
    ]
    return [text("map.replaced", most=most), *declined]
