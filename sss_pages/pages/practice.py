"""Writes `practice/`: the page, and the pictures that a browser cannot draw for itself."""

import json
from dataclasses import replace

from ..kernel.dice import step_dice
from ..kernel.ruleset import Seat
from ..play.game import begin
from ..player.practice_seats import seat_ids
from ..store.bundled import templates_folder
from .addresses import practice_arms_file
from .desk import order_file_facts
from .edition import Workshop
from .heraldry import TINCTURES, grant_arms
from .maps.portable import packed

# A side may ask for any of the first tinctures by name.
_NAMED_COLOURS = 4


def write_practice(shop: Workshop) -> None:
    """Call before `write_art`, which writes the ground of its map."""
    source, output, ruleset = shop.source, shop.output, shop.source.ruleset
    # It shares the desk's origin, so like the desk it comes from the engine alone.
    for path in (templates_folder() / "practice").iterdir():
        if path.suffix != ".ts":
            output.write(f"practice/{path.name}", path.read_bytes())
    facts = {"id": source.id, "title": source.title, **order_file_facts()}
    output.write("practice/practice.json", json.dumps(facts, ensure_ascii=False))

    players = sorted(seat_ids(ruleset))
    for player, arms in grant_arms(players).items():
        for colour in range(min(max(len(players), _NAMED_COLOURS), len(TINCTURES))):
            drawing = shop.theme.render("art/arms.svg", {"arms": replace(arms, colour=colour)})
            output.write(practice_arms_file(player, colour), drawing)
    game, _ = begin(ruleset, [Seat(player, player) for player in players], step_dice(b"practice", 0))
    board = ruleset.public(game.state)["board"]
    output.write("practice/survey.json", packed(shop.atlas.chart(board)) if board["places"] else "null")
