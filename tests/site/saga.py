"""An invented record with all that is hard for a site: twelve houses with awkward names, six generations,
and a map without coordinates.
"""

from datetime import UTC, datetime
from pathlib import Path
from typing import ClassVar
from zoneinfo import ZoneInfo

from sss_pages.kernel.events import EventStyle
from sss_pages.kernel.menu import Menu, OrderKind
from sss_pages.kernel.registry import configure, ruleset_class
from sss_pages.kernel.text import plain_name, text
from sss_pages.kernel.views import paragraph, table
from sss_pages.pages.history import gather
from sss_pages.pages.output import replacing
from sss_pages.pages.render import open_workshop, write_pages
from sss_pages.pages.source import Source
from sss_pages.store.bundled import templates_folder
from sss_pages.store.status import Status

AWKWARD = ['Bran "Red" <II> & Co', "a\\N", "李明", "Ш" * 60, "[b]Bold[/b]", "{{ 7*7 }} ]]> '", "Bob src="]
PLAYERS = {f"p{index:02}": name for index, name in enumerate([*AWKWARD, *(f"House {c}" for c in "BCDEF")])}
SPEECH = (
    "**Hear me**, <b>lords</b> & [quote]ladies[/quote]!\x0b\n\n# A heading\n\n"
    "![a banner](https://example.org/banner.png) [a lost page](nowhere.html) [a script](javascript:void)"
    ' <a href="pasted.html">from a forum</a>'
)
DEADLINE = "2030-03-10T18:00:00+00:00"
NOW = datetime(2030, 3, 8, 15, tzinfo=UTC)
LANDS = [str(number) for number in range(1, 13)]
BORDERS = [("1", "2"), ("2", "3"), ("3", "1"), ("3", "4"), ("5", "6"), ("7", "8"), ("8", "9"), ("11", "12")]
COASTS = {"north": ["1", "2", "5", "6", "10"], "south": ["4", "7", "9", "10", "11"]}


class Saga(ruleset_class("borders")):
    """Borrows a map and tables, which the record never mentions."""

    id = "saga"
    word_folders = (Path(__file__).parent / "words",)
    event_styles: ClassVar = {
        "raid": EventStyle("war", 60, ("raid", "origin", "target"), battle=True),
        "birth": EventStyle("court", 40),
        "harvest": EventStyle("court", 5),
    }

    def storyteller(self):
        return None

    def manual(self):
        return [{"id": "costs", "title": text("saga.score"), "blocks": [table(list("abcdefg"), [range(7)])]}]

    def sample_menus(self):
        return [Menu([OrderKind("rest")])]

    def rulings(self, lang):
        return "# Rulings\n\nNone."

    def seats_allowed(self):
        return range(2, 13)


RULESET = configure(Saga)


def board(owners=None):
    owners = dict(zip(LANDS, PLAYERS, strict=True)) | (owners or {})
    terrains = ("forest", "mountains", "swamp")
    return {
        "layout": "regions",
        "domain": "land",
        "places": [
            *(
                {"id": land, "kind": "land", "terrain": terrains[int(land) % 3], "owner": owners[land]}
                for land in LANDS
            ),
            *({"id": sea, "kind": "sea"} for sea in COASTS),
        ],
        "links": [
            *({"a": a, "b": b, "kind": "border"} for a, b in BORDERS),
            *({"a": land, "b": sea, "kind": "coast"} for sea, lands in COASTS.items() for land in lands),
            {"a": "north", "b": "south", "kind": "strait"},
            {"a": "4", "b": "7", "kind": "route"},
        ],
        "marks": [
            {
                "place": "3",
                "icon": "army",
                "owner": player,
                "count": 3,
                "text": text("saga.army", player=player),
            }
            for player in PLAYERS
        ],
    }


def people():
    """Six lords of p00, each with a wife, an heir and a daughter; the third weds again, into p01."""
    family = [
        {"id": "neighbour", "house": "p01", "gender": "m", "crowned": 0},
        {
            "id": "bride",
            "house": "p01",
            "gender": "f",
            "father": "neighbour",
            "born": 2,
            "spouses": ["lord2"],
        },
    ]
    for generation in range(6):
        lord = {"id": f"lord{generation}", "house": "p00", "gender": "m", "crowned": generation * 5}
        lord["spouses"] = [f"wife{generation}"]
        if generation:
            mother = "bride" if generation == 3 else f"wife{generation - 1}"
            parents = {"father": f"lord{generation - 1}", "mother": mother, "born": generation * 5 - 3}
            lord |= parents
            family.append({"id": f"daughter{generation}", "house": "p00", "gender": "f", **parents})
        else:
            lord |= {"portrait": True, "rumours": SPEECH}
        if generation < 5:
            lord |= {"died": generation * 5 + 5, "cause": text("saga.fever")}
        family += [lord, {"id": f"wife{generation}", "house": "p00", "gender": "f"}]
    return family


def event(kind, number, **data):
    return {"kind": kind, "round": number, "data": data}


def entry(number, played, events=(), owners=None, **changes):
    family = people()
    names = {
        "land": {
            land: plain_name(name)
            for land, name in zip([*LANDS, *COASTS], [*AWKWARD, *"BCDEFNS"], strict=True)
        },
        "person": {person["id"]: plain_name(person["id"].title()) for person in family},
    }
    names["person"] |= {f"lord{index}": plain_name(name) for index, name in enumerate(AWKWARD)}
    ground = board(owners)
    held = [place.get("owner") for place in ground["places"]]
    standings = [{"player": p, "score": held.count(p), "progress": (held.count(p), 5)} for p in PLAYERS]
    alliances = {"type": "graph", "players": list(PLAYERS), "edges": [("p00", "p03", text("saga.pact"))]}
    return {
        "number": number,
        "kind": "step" if number else "start",
        "round": played,
        "time": f"2030-03-{number + 1:02}T18:00:00+00:00",
        "view": {
            "names": names,
            "standings": sorted(standings, key=lambda row: -row["score"]),
            "score": text("saga.score"),
            "goal": text("saga.goal"),
            "board": ground,
            "people": family,
            "sheets": [{"id": "pacts", "title": text("saga.sheet"), "blocks": [alliances], "featured": True}],
            "notices": [],
        },
        "title": text("saga.title", n=played),
        "events": list(events),
        "envelopes": [],
        "next": {
            "round": played + 1,
            "title": text("saga.title", n=played + 1),
            "step": number,
            "deadline": DEADLINE,
            "awaiting": dict.fromkeys(PLAYERS, "next"),
        },
        "ending": None,
        "paused": False,
        "seats": {player: {"name": name, "bot": "", "portrait": ""} for player, name in PLAYERS.items()},
        **changes,
    }


def entries():
    battle = event("raid", 1, player="p00", origin="1", target="2")
    battle["details"] = [
        paragraph(text("saga.goal")),
        table(["side", "source", "die", "modifier"], [[side, "luck", 6, "+2"] for side in "aabb"]),
    ]
    first = [
        *(event("harvest", 1, player=player, n=21) for player in PLAYERS),
        event("birth", 1, player="p00", child="lord1"),
        battle,
        event("raid", 1, player="p04", origin="5", target="4"),
        event("speech", 1, player="p00", text=SPEECH),
    ]
    return [entry(0, 0), entry(1, 1, first), entry(2, 2, owners={"2": "p00"})]


def source(record=None, **changes):
    defaults = {
        "id": "saga",
        "title": f"The War of {AWKWARD[0]}; «война, какой ещё не видывал свет»",
        "language": "ru",
        "zone": ZoneInfo("Europe/Moscow"),
        "now": NOW,
        "ruleset": RULESET,
        "history": gather(entries() if record is None else record),
        "status": Status("open", sent={"p01": None}, missing=[p for p in PLAYERS if p != "p01"]),
        "players": PLAYERS,
        "templates": [templates_folder()],
        "lore": Path(__file__).parent / "no-lore",
        "site_url": "https://example.org/saga",
    }
    return Source(**defaults | changes)


def build(folder, record=None, **changes):
    """With empty files where the desk, the map maker and the record would be, since those need a campaign."""
    with replacing(folder) as output:
        write_pages(open_workshop(source(record, **changes), output))
        for file in (
            "build.json",
            "desk/index.html",
            "mapmaker/index.html",
            "record/index.json",
            *(f"record/{n:04}.json" for n in range(6)),
        ):
            output.write(file, "")
    return folder
