"""The positions in which the labelled lines were typed. Anna is the one who writes."""

from collections.abc import Callable
from functools import cache

from sss_pages.kernel.dice import Dice
from sss_pages.kernel.registry import load_ruleset
from sss_pages.kernel.ruleset import Seat
from sss_pages.orders.validator import Checked, Source
from sss_pages.play.game import Game
from sss_pages.rulesets.sss.realm.names import house_name, personal_name
from sss_pages.testing.scenario import ScriptedStream

PLAYERS = {"anna": "Анна", "gleb": "Глеб", "marfa": "Марфа", "olga": "Ольга"}
LORDS = {
    "anna": ("Ratibor", "Ратибор"),
    "gleb": ("Vseslav", "Всеслав"),
    "marfa": ("Lev", "Лев"),
    "olga": ("Gustav", "Густав"),
}
HOUSES = {
    "anna": ("Sokolov", "Соколовых"),
    "gleb": ("Volkov", "Волковых"),
    "marfa": ("Orlov", "Орловых"),
    "olga": ("Karpov", "Карповых"),
}
LAST_ROUND = [{"gather_food": 6}, {"gather_raw": 4}]


def _game(ruleset_id: str, given: dict) -> Game:
    ruleset = load_ruleset(ruleset_id)
    state = ruleset.position(given)
    players = [standing["player"] for standing in ruleset.public(state)["standings"]]
    return Game(ruleset, [Seat(player, PLAYERS[player]) for player in sorted(players)], state)


def _realm(edition: str = "sss-2.1", sieges: dict | None = None) -> Game:
    family = {"sons": 1, "daughters": 1}
    houses = {
        "anna": {"lands": [2], "gold": 20, "spies": {1: 1}, **family},
        "gleb": {"lands": [1], **family},
        "marfa": {"lands": [3], **family},
        "olga": {"lands": [7], **family},
    }
    lands = {
        2: {"units": {"infantry": 6, "cavalry": 2, "ship": 2}, "food": 30, "raw": 20, "iron": 2, "pine": 2}
    }
    for land, siege in (sieges or {}).items():
        lands.setdefault(land, {})["siege"] = siege
    game = _game(edition, {"round": 6, "routes": [[2, 7]], "houses": houses, "lands": lands})
    for player, house in game.state.houses.items():
        house.name = house_name(*HOUSES[player])
        game.state.people[house.lord].name = personal_name(*LORDS[player], "m")
    return game


def _after_a_round() -> Game:
    game = _realm()
    step = game.step()
    orders = {
        player: game.check(player, slot, {"orders": LAST_ROUND} if player == "anna" else None)
        for player, slot in step.awaiting.items()
    }
    stream = ScriptedStream({}, game.ruleset.quiet_dice, [])
    game.play(step, orders, Dice(stream, stream))
    return game


POSITIONS: dict[str, Callable[[], Game]] = {
    "realm": _realm,
    "after_a_round": _after_a_round,
    "besieging": lambda: _realm(sieges={1: {"by": "anna", "units": {"infantry": 6}}}),
    "besieged": lambda: _realm(sieges={2: {"by": "gleb", "units": {"infantry": 6}}}),
    "founding": lambda: _game("sss-2.1", {"round": 0, "houses": {"anna": {}, "gleb": {}}}),
    "first_edition": lambda: _realm("sss-1.2"),
    "borders": lambda: _game(
        "borders", {"players": {"anna": {"faction": "nordgard"}, "gleb": {"faction": "wildland"}}}
    ),
    "warfront": lambda: _game("warfront", {"armies": {"anna": {}, "gleb": {"at": 9, "holds": [9]}}}),
    "sword": lambda: _game(
        "word-and-sword",
        {
            "players": ["anna", "gleb"],
            "gold": {"anna": 5000},
            "platoons": ["anna 208 6 levy officer", "anna 306 4 cavalry", "gleb 305 3 levy"],
        },
    ),
}


@cache
def game_at(position: str) -> Game:
    return POSITIONS[position]()


def check(position: str, source: Source) -> Checked:
    game = game_at(position)
    return game.check("anna", game.step().awaiting["anna"], source)
