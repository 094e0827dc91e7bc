"""Whatever the engine can store has a frozen example. What is missing is added in scripts/freezing/."""

import inspect
import json
import re
from collections import defaultdict
from dataclasses import fields
from functools import cache
from typing import get_args, get_type_hints

import pytest
from typing_extensions import is_typeddict

from sss_pages.host.resolving.commanding import requests
from sss_pages.kernel.registry import ruleset_ids
from sss_pages.record import commands
from sss_pages.record.entries import AmendmentEntry
from sss_pages.record.private import Hidden, MasterReport, Receipt, Report, Secrets
from sss_pages.sealing.boxes import open_box
from sss_pages.sealing.envelope import ENVELOPE_FORMAT, Envelope
from sss_pages.sealing.keys import Key
from sss_pages.sealing.parcel import KINDS
from sss_pages.store import commands as stored_commands
from sss_pages.store import layout
from sss_pages.store.bundled import templates_folder
from sss_pages.store.campaign import Campaign
from sss_pages.store.files import read_key
from sss_pages.store.shares import PlayerShare
from tests.thawing import FOLDER, FROZEN, KEYS, OUTSIDE, PRIVATE_FILES

GAMES = FOLDER / "1.0.0-games"
# All but the first release's, which could store less.
LATER = sorted(folder for folder in FOLDER.glob("*/*") if not folder.parent.name.startswith("1.0.0"))
SSS_ENDINGS = {"last_house", "all_fell", "crown", "dominion", "round_limit"}
ENDINGS = {
    "sss-2.1": SSS_ENDINGS | {"organiser"},
    "sss-1.2": SSS_ENDINGS,
    "word-and-sword": {"last_capital", "round_limit"},
    "warfront": {"mission", "provinces", "last_army", "no_army"},
    "borders": {"points", "organiser"},
}
AMENDMENTS = {
    *("pause", "resume", "deadline", "end"),
    *("seat", "bot", "key", "host-key", "set-aside"),
    *("correct", "rules", "replay", "upgrade"),
}


def entries(game="*"):
    paths = sorted(GAMES.glob(f"{game}/campaign/record/*/public.json"))
    return [json.loads(path.read_bytes()) for path in paths]


@pytest.mark.parametrize("ruleset", ENDINGS)
def test_every_ending_is_frozen(ruleset):
    endings = [entry["ending"] for entry in entries(f"{ruleset}-*") if entry["ending"]]
    assert {ending["reason"] for ending in endings} == ENDINGS[ruleset]


def test_every_amendment_is_frozen():
    assert {entry["amendment"]["act"] for entry in entries() if "amendment" in entry} == AMENDMENTS


def test_sieges_successions_tabletop_battles_and_absences_are_frozen():
    kinds = {event["kind"] for entry in entries() for event in entry["events"]}
    assert kinds >= {
        "siege_began",
        "succession",
        "battle_held",
        "neutrals_won",
        "speech",
        "missed",
        "bot_played",
    }


@pytest.mark.parametrize("ruleset", ["sss-2.1", "sss-1.2", "word-and-sword"])
def test_a_siege_is_frozen_with_orders_waiting(ruleset):
    latest = entries(f"{ruleset}-mid-siege")[-1]
    assert '"icon": "siege"' in json.dumps(latest["view"])
    for player, slot in latest["next"]["awaiting"].items():
        assert list(GAMES.glob(f"{ruleset}-mid-siege/orders/{slot}/{player}-*.yaml"))


def files(pattern):
    return [file for folder in LATER for file in sorted(folder.glob(pattern)) if file.is_file()]


@cache
def keys_of(folder):
    """With the host's earlier ones, which its latest state keeps."""
    keys = [read_key(file) for file in (folder / KEYS).iterdir()]
    for state in sorted(folder.glob(f"{layout.RECORD}/*/{layout.HIDDEN}"))[-1:]:
        keys += map(Key.from_text, open_box(state.read_bytes(), keys)["old_keys"])
    return keys


@cache
def content(file):
    if file.suffix == ".json":
        return json.loads(file.read_bytes())
    return open_box(file.read_bytes(), keys_of(next(folder for folder in LATER if folder in file.parents)))


def test_every_ruleset_is_frozen_by_each_release():
    games = defaultdict(set)
    for folder in FROZEN:
        games[folder.parent.name].add(Campaign(folder).started()["ruleset"])
    assert set().union(*games.values()) == set(ruleset_ids())
    assert all(frozen >= set(ENDINGS) for frozen in games.values())


def test_every_path_of_the_layout_is_frozen():
    class Anything:
        def __format__(self, _):
            return "*"

    paths = {value for name, value in vars(layout).items() if name.isupper() and isinstance(value, str)}
    for name, spell in vars(layout).items():
        if name.endswith(("_path", "_name")):
            paths.add(spell(*(Anything() for _ in inspect.signature(spell).parameters)))
    paths -= {layout.ENGINE, layout.SITE}
    assert [path for path in paths if not any(any(folder.rglob(path)) for folder in LATER)] == []


def test_what_is_kept_outside_the_history_is_frozen():
    notes = [f"refs/sss/{kind}/{chat}.json" for kind in ("chats", "hall") for chat in ("telegram", "vk")]
    wanted = [*notes, *(f"git/{name}" for name in PRIVATE_FILES)]
    assert [path for path in wanted if not files(f"{OUTSIDE}/{path}")] == []


def test_every_item_that_a_browser_keeps_is_frozen():
    pages = templates_folder().glob("*/*.js")
    source = "".join(file.read_text(encoding="utf-8") for file in pages)
    written = set(re.findall(r'\b(?:preference|item)\([\w., ]*"([a-z-]+)"', source))
    frozen = {
        part
        for file in files(f"{OUTSIDE}/browser.json")
        for item in content(file)
        for part in item.split("/")
    }
    # The first is written by 1.0.0 alone: see tests/desk/test_entering.py. The others hold one word.
    assert written - frozen <= {"key", "route", "language"} and len(written) > 6


def test_every_command_request_parcel_and_envelope_is_frozen():
    made = [content(file).get("command", {}) for file in files(f"{layout.RECORD}/*/public.json")]
    secret = [content(file).get("command", {}) for file in files(f"{layout.RECORD}/*/{layout.HIDDEN}")]
    given = defaultdict(set)
    for public, hidden in zip(made, secret, strict=True):
        given[public.get("name")] |= {*public, *hidden}
    assert {
        name: missing
        for name, kind in commands._BY_NAME.items()
        if (missing := {"name", *(field.name for field in fields(kind))} - given[name])
    } == {}

    outcomes = [content(file) for file in files(f"{layout.COMMANDS}/*.age")]
    assert {outcome["act"] for outcome in outcomes} >= requests._OTHERS.keys()
    assert {outcome["verdict"] for outcome in outcomes} == {"done", "previewed", "refused"}
    texts = [
        file.read_text(encoding="utf-8")
        for file in files("campaign/**/*-*.json") + files(f"{layout.COMMANDS}/*.yaml")
    ]
    assert {kind for text in texts for kind in re.findall(r'kind"?: "?(\w+)', text)} >= KINDS.keys()
    envelopes = {Envelope.parse(file.read_bytes()).format for file in files(f"{layout.ORDERS}/*/*.yaml")}
    assert envelopes == set(range(1, ENVELOPE_FORMAT + 1))


def unfilled(shape, values):
    """The keys of a typed dictionary, and of those within it, that none of the values has."""
    for key, hint in get_type_hints(shape).items():
        found = [value[key] for value in values if key in value]
        if not found:
            yield f"{shape.__name__}.{key}"
        elif is_typeddict(hint):
            yield from unfilled(hint, found)
        elif inner := next(filter(is_typeddict, get_args(hint)), None):
            holder = getattr(hint, "__origin__", None)
            parts = [
                one.values() if holder is dict else one if holder is list else [one] for one in found if one
            ]
            yield from unfilled(inner, [item for part in parts for item in part])


@pytest.mark.parametrize(
    ("shape", "pattern"),
    [
        (AmendmentEntry, f"{layout.RECORD}/*/public.json"),
        (Hidden, f"{layout.RECORD}/*/{layout.HIDDEN}"),
        (Report, f"{layout.RECORD}/*/{layout.report_name('*')}"),
        (MasterReport, f"{layout.RECORD}/*/{layout.MASTER_REPORT}"),
        (PlayerShare, f"{layout.RECORD}/*/{layout.SHARES}/*"),
        (Receipt, f"{layout.RECEIPTS}/*/*"),
        (stored_commands.Outcome, f"{layout.COMMANDS}/*.age"),
        (Secrets, f"{layout.REVEALED}/*.json"),
    ],
    ids=lambda value: getattr(value, "__name__", ""),
)
def test_every_field_of_a_stored_file_is_frozen(shape, pattern):
    # The first release's entries count too: its games were played to their ends.
    found = FOLDER.glob(f"*/*/{pattern}") if shape is AmendmentEntry else files(pattern)
    # A public event is told to all, and no game of ours has more to say of a person.
    assert set(unfilled(shape, list(map(content, found)))) <= {"Event.to", "Person.facts"}


def test_deals_plans_ladies_and_names_are_frozen():
    states = [content(file) for file in files(f"{layout.RECORD}/*/{layout.HIDDEN}")]
    events = [event for file in files(f"{layout.RECORD}/*/public.json") for event in content(file)["events"]]
    assert {event["kind"] for event in events} >= {"treaty_sworn", "treaty_broken", "exchanged"}
    plans = [order for state in states for orders in state["repeating"].values() for order in orders]
    assert all(f'"{key}"' in json.dumps(plans) for key in ("if", "round", "repeat"))
    people = [person for state in states for person in state["state"].get("people", {}).values()]
    [lady, *_] = [person for person in people if person["name"]["ru"] == "Ольга" and person["skills"]]
    assert (lady["gender"], lady["name"]["forms"]["dat"]) == ("f", "Ольге")
    assert "Святослав" in json.dumps([state["state"] for state in states], ensure_ascii=False)


def format_of(file):
    if file.suffix == ".json" or (file.suffix == ".age" and file.parent.name != "stalls"):
        return content(file).get("format")
    raw = file.read_bytes()
    if file.suffix == ".age":
        raw = read_key(file.parents[2] / KEYS / "host.txt").decrypt(raw)
    found = re.search(rb"(?m)^format: (\d+)$|\A<!-- .*format (\d+) -->|\Asss(\d)[A-Z]", raw)
    return found and int(found[found.lastindex])


def test_every_stored_file_names_its_format():
    # Pictures, the organiser's own pages and look, and files in the formats of age and pip.
    foreign = (
        rf"\.(png|jpg|webp|gitkeep)$|/({layout.PAGES}|{layout.TEMPLATES}|{KEYS})/"
        rf"|{layout.REVEALED_KEY}|{layout.REQUIREMENTS}|{OUTSIDE}/(typed|browser)\.json"
    )
    stored = [file for file in files("**/*") if not re.search(foreign, f"/{file.relative_to(FOLDER)}")]
    assert len(stored) > 300 and [file for file in stored if not format_of(file)] == []
