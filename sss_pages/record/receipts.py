"""A receipt: the host's own check of an envelope, made before the deadline."""

from collections.abc import Mapping, Sequence

from ..kernel.orders import Order
from ..kernel.problems import Problem, Refused
from ..kernel.text import LANGUAGES, text
from ..orders.describing import Describer
from ..play.trials import standpoint_in
from ..play.warnings import with_warnings
from ..words.vocabulary import MenuVocabulary
from .inputs import Arrival, Past
from .private import REPORT_FORMAT, Receipt
from .secret_half import current_game


def write_receipt(past: Past, item: Arrival, serial: int) -> Receipt:
    """For a good envelope in a slot that the latest entry has open."""
    assert item.open
    game = current_game(past)
    view = game.view(item.player)
    menu = game.menu(item.player, item.slot, view)
    public = past.timeline.latest["view"]
    narrators = game.narrators(public["names"], game.ruleset.briefing(view)["names"])
    vocabulary = MenuVocabulary(menu, narrators)
    words = {lang: Describer(menu, vocabulary, lang, lambda: game.ruleset.word_folders) for lang in LANGUAGES}
    try:
        checked = game.check_against(item.player, menu, vocabulary, item.open())
        orders, problems, refused = checked.read.orders, checked.problems, checked.refused
        away = checked.read.away
        if standpoint := standpoint_in(game, item.player, public):
            problems = with_warnings(standpoint, checked, item.slot)
    except Refused as failure:
        refused, away = {}, None
        orders, problems = [], [Problem("set_aside", {"why": text(f"aside.{failure.problems[0].code}")})]
    receipt: Receipt = {
        "format": REPORT_FORMAT,
        "campaign": past.timeline.latest["campaign"],
        "slot": item.slot,
        "player": item.player,
        "serial": serial,
        "number": past.timeline.latest["number"],
        "orders": [{lang: describer.order(order) for lang, describer in words.items()} for order in orders],
        "problems": [
            {"line": problem.line, "severity": problem.severity, "code": problem.code}
            | {"order": _place_of(problem, orders, refused)}
            | {lang: describer.problem(problem) for lang, describer in words.items()}
            for problem in problems
        ],
    }
    if away:
        receipt["away"] = {lang: describer.absence(away) for lang, describer in words.items()}
    return receipt


def _place_of(problem: Problem, orders: Sequence[Order], refused: Mapping[Order, Sequence[Problem]]) -> int:
    """Of the order that the problem is with, from 1; 0 if it is with none."""
    is_warning = problem.severity == "warning"
    places = [
        place
        for place, order in enumerate(orders, 1)
        if any(problem is each for each in refused.get(order, ()))
        or (is_warning and problem.line == order.line)
    ]
    return places[0] if len(places) == 1 else 0
