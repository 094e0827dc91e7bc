"""What the map maker calls. It runs in the browser, and reads a map as the host will."""

import json
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any

from ...kernel.dice import step_dice
from ...kernel.glossary import Glossary
from ...kernel.map_files import generate_map, map_text
from ...kernel.map_marks import place_tables
from ...kernel.map_pins import PICTURE
from ...kernel.nodes import Node, node_of
from ...kernel.problems import Problem, Refused
from ...kernel.registry import configure
from ...kernel.ruleset import AnyRuleset
from ...kernel.schema import read_model, save
from ...kernel.text import Lang, text
from ...kernel.views import Board
from ...play.game import begin
from ...player.browser import calls
from ...testing.playout import bot_seats, play_campaign
from ...words.narrator import Narrator, capitalised, narrator_for


def check(chart: dict[str, Any], rules: Any, pictured: bool, lang: Lang) -> dict[str, Any]:
    """`MapVerdict` of templates/mapmaker/maker.d.ts."""
    game = type(calls.ruleset())
    say, tree = (
        Narrator(lang, game.word_folders),
        node_of({**chart, **({PICTURE: "yes"} if pictured else {})}),
    )
    places = _number_places(tree, game)
    try:
        ruleset = configure(game, tree, rules)
    except Refused as failure:
        faults = [
            {"place": places[problem.line], "text": _worded(problem, game, say)}
            for problem in failure.problems
        ]
        return {"faults": faults, "warnings": [], "seats": []}
    boards = dict(_boards(ruleset))
    warnings = [{"place": place, "text": say("map.cut_off")} for place in _cut_off(*[*boards.values()][:1])]
    return {"faults": [], "warnings": warnings, "seats": list(boards) or list(ruleset.seats_allowed())}


def _number_places(tree: Node, game: type[AnyRuleset]) -> list[str]:
    """A problem has only a line to say where it is, so each place gets a line to itself. Gives their ids."""
    places, tables = [""], place_tables(game.map_type)
    for key, table in tree.value.items() if isinstance(tree.value, dict) else ():
        if isinstance(table.value, list):
            records = [(item.plain(), item) for item in table.value if isinstance(item.value, dict)]
            members = [(str(record.get("id") or record.get("at") or ""), item) for record, item in records]
        else:
            members = list(table.value.items()) if isinstance(table.value, dict) and key in tables else []
        for place, item in members:
            for node in item.walk():
                node.line = len(places)
            places.append(place)
    return places


def _worded(problem: Problem, game: type[AnyRuleset], say: Narrator) -> str:
    """With keys as the form labels them, and nothing of files."""
    if "key" in problem.args and say.lang == "ru":
        problem.args["key"] = " → ".join(map(_glossary(game).russian, problem.args["key"].split(".")))
    if (expected := problem.args.get("expected")) and expected["key"] == "expected.too_short":
        return capitalised(say("map.too_few", what=problem.args["key"], least=expected["args"]["bound"]))
    said = capitalised(say.say(problem.args["cause"] if problem.code == "bad_map" else problem.text))
    return said if said.endswith((".", "?")) else f"{said}."


@lru_cache(maxsize=1)
def _glossary(game: type[AnyRuleset]) -> Glossary:
    return Glossary(game.word_folders)


def _boards(ruleset: AnyRuleset) -> Iterator[tuple[int, Board]]:
    """By each number of players that can begin."""
    board = None
    for players in ruleset.seats_allowed():
        with suppress(Refused):
            game, _ = begin(ruleset, bot_seats(players), step_dice(b"map", 0))
            board = board or ruleset.public(game.state)["board"]
            yield players, board


def _cut_off(board: Board | None = None) -> list[str]:
    """The regions that nothing joins to the greater part of the map."""
    if board is None or board["layout"] != "regions":
        return []
    parts = {place["id"]: {place["id"]} for place in board["places"]}
    for link in board["links"]:
        joined = parts[link["a"]] | parts[link["b"]]
        parts.update(dict.fromkeys(joined, joined))
    greatest = max(parts.values(), key=len, default=set())
    return [place for place in parts if place not in greatest]


@lru_cache(maxsize=1)
def _configured(written: str) -> AnyRuleset:
    return configure(type(calls.ruleset()), *json.loads(written))


def try_out(chart: dict[str, Any], rules: Any, players: int, seed: int, lang: Lang) -> list[dict[str, Any]]:
    """One campaign of like bots: where each began, and its part of the win."""
    ruleset = _configured(json.dumps([chart, rules]))
    played = play_campaign(ruleset, players, seed, ruleset.tempers[:1], check=False)
    view, winners = ruleset.public(played.game.state), played.ending.winners if played.ending else ()
    say = narrator_for(ruleset, lang, view["names"])
    seats: list[dict[str, Any]] = []
    for player in played.tempers:
        traits = played.traits.get(player, {})
        domain = next((each for each in (view["board"]["domain"], *traits) if each in traits), "")
        start = say.noun(domain, traits[domain]) if domain else say.say(text("map.seat", seat=len(seats) + 1))
        seats.append({"start": capitalised(start), "won": (player in winners) / (len(winners) or 1)})
    return seats


def generate(players: int, seed: str) -> dict[str, Any]:
    ruleset = calls.ruleset()
    chart = read_model(node_of(generate_map(ruleset, players, seed)), ruleset.map_type)
    plain: dict[str, Any] = save(chart, ruleset.map_type, defaults=False)
    return plain


def as_file(chart: dict[str, Any], picture: str, lang: Lang) -> str:
    return "format: 1\n" + map_text(type(calls.ruleset()), chart, lang, picture)
