"""The list of lands and seas, and a page for each with its history."""

from collections import defaultdict
from collections.abc import Iterator

from markupsafe import Markup

from ...kernel.text import text
from ...kernel.views import Board, Place
from ..addresses import address
from ..blocks import render_facts, render_table
from ..edition import Edition
from ..maps.atlas import FIXED_LINKS
from ..maps.overlay import marks_by_place
from ..voice import Voice


def write_places(edition: Edition) -> None:
    voice, history = edition.voice, edition.history
    if not history.places:
        return
    board = history.rounds[-1].board
    neighbours: dict[str, list[str]] = defaultdict(list)
    for link in board["links"]:
        if link["kind"] in FIXED_LINKS:
            neighbours[link["a"]].append(link["b"])
            neighbours[link["b"]].append(link["a"])
    columns = ["name", "terrain", "owner", *(["neighbours"] if neighbours else [])]
    rows = [
        [voice.link(board["domain"], place["id"]), _nature(place, voice), _owner(place, voice)]
        + ([voice.listed(board["domain"], neighbours[place["id"]])] if neighbours else [])
        for place in board["places"]
    ]
    listing = render_table([text(f"site.place.{column}") for column in columns], rows, voice)
    edition.article("places.html", voice.word("nav.places"), listing)

    # Place -> (first round, owner), for each change of hands.
    tenures: dict[str, list[tuple[int, str]]] = {place: [] for place in history.places}
    for played in history.rounds:
        for place in played.board["places"]:
            held, owner = tenures[place["id"]], place.get("owner", "")
            if owner != (held[-1][1] if held else ""):
                held.append((played.number, owner))
    for here, last_board in history.places.items():
        place = next(place for place in last_board["places"] if place["id"] == here)
        _write_place(edition, last_board, place, tenures[here])


def _write_place(edition: Edition, board: Board, place: Place, tenures: list[tuple[int, str]]) -> None:
    voice, here = edition.voice, place["id"]
    edition.page(
        address("place", here),
        "place.html",
        voice.name(board["domain"], here),
        "places.html",
        _nature(place, voice),
        searched=_nature(place, voice),
        vignette=edition.cartographer.vignette(board, here),
        facts=render_facts([*_surroundings(board, place, voice), *place.get("facts", ())], voice),
        tenures=[
            (voice.word("place.since", n=since) if since else voice.word("place.from_start"), owner)
            for since, owner in reversed(tenures)
        ],
        annals=edition.annals([(board["domain"], here)]),
    )


def _nature(place: Place, voice: Voice) -> str:
    if "terrain" in place:
        return voice.name("terrain", place["terrain"])
    return voice.word(f"place.kind.{place['kind']}")


def _owner(place: Place, voice: Voice) -> str:
    return voice.house(place["owner"]) if "owner" in place else ""


def _surroundings(board: Board, place: Place, voice: Voice) -> Iterator[tuple[str, str]]:
    here = place["id"]
    if "owner" in place:
        yield voice.word("place.owner"), _owner(place, voice)
    if marks := marks_by_place(board).get(here):
        yield voice.word("place.marks"), Markup("<br>").join(voice.html(mark["text"]) for mark in marks)
    neighbours: dict[str, list[str]] = {}
    for link in board["links"]:
        if here in (link["a"], link["b"]):
            neighbours.setdefault(link["kind"], []).append(link["b"] if link["a"] == here else link["a"])
    for kind, others in neighbours.items():
        label = "shores" if kind == "coast" and place["kind"] == "sea" else kind
        yield voice.word(f"place.link.{label}"), voice.listed(board["domain"], others)
