"""What a player's orders will probably do, as plain data in both languages. See docs/forecast.md."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from ..kernel.foresight import Ended, Holding
from ..kernel.orders import Order
from ..kernel.text import LANGUAGES, Text, text
from ..orders.validator import Checked
from ..play.conditions import KEPT
from ..play.prospects import Prospect, loss_prospects, order_prospects
from ..play.trials import Standpoint, Trial, sound_orders, trials
from ..play.warnings import CODES
from .outlook import Outlook

FORECAST_FORMAT = 1
TRIALS = 60
# A range leaves out this many trials at each end: a 61st would fall within it 49 times in 61.
_LEFT_OUT = 5
_HEADINGS = ("losses", "orders", "holdings", "assumptions", "now", "after", "certain")
Json = dict[str, Any]


def forecast(outlook: Outlook, checked: Checked, slot: str) -> Json:
    """Raises `Refused` if the game or the campaign has none. Orders that the check refused are left out."""
    standpoint = outlook.standpoint
    checked = replace(checked, problems=[item for item in checked.problems if item.code not in CODES])
    words = {lang: outlook.briefed.describer(slot, lang) for lang in LANGUAGES}
    result = foresee(standpoint, checked, slot)
    listed = [*checked.read.orders, *checked.repeated]
    for row in result["orders"]:
        row["text"] = {lang: describer.order(listed[row["number"] - 1]) for lang, describer in words.items()}
    result["warnings"] = [
        {
            "line": item.line,
            "severity": item.severity,
            "code": item.code,
            "number": item.args.get("number", 0),
        }
        | {lang: describer.problem(item) for lang, describer in words.items()}
        for item in outlook.warnings(checked, slot)
    ]
    return result


def foresee(standpoint: Standpoint, checked: Checked, slot: str) -> Json:
    """The forecast without the warnings and the orders' own words."""
    played = list(trials(standpoint, checked, slot, TRIALS))
    losses = [
        {"certain": loss.certain, **_chance(standpoint, loss), "text": standpoint.worded(loss.note)}
        for loss in loss_prospects(standpoint, played)
        if loss.note
    ]
    holdings = list(_holdings(standpoint, played))
    # Last, since the odds of an army that is still on its way come of playing the trials further.
    orders = [
        {"number": number, "line": 0 if order in checked.repeated else order.line}
        | {"repeated": order in checked.repeated}
        | _order(standpoint, order, played)
        for number, order in enumerate([*checked.read.orders, *checked.repeated], 1)
        if order not in checked.refused
    ]
    assumptions = [
        text("forecast.assumes.peace"),
        *([text("forecast.assumes.quiet_wait")] if played[0].waited else []),
        *standpoint.foresight.assumptions(standpoint.view, sound_orders(checked)),
    ]
    return {
        "format": FORECAST_FORMAT,
        "slot": slot,
        "trials": TRIALS,
        "losses": losses,
        "orders": orders,
        "holdings": holdings,
        "assumptions": [standpoint.worded(assumption) for assumption in assumptions],
        "headings": {key: standpoint.worded(text(f"forecast.heading.{key}")) for key in _HEADINGS},
    }


def _order(standpoint: Standpoint, order: Order, played: Sequence[Trial]) -> Json:
    prospects = order_prospects(standpoint, order, played)
    outcomes = [
        {"status": item.status, **_chance(standpoint, item), "text": standpoint.worded(_verdict(item, order))}
        for item in prospects
    ]
    return {
        "status": prospects[0].status,
        "certain": prospects[0].certain,
        "outcomes": outcomes,
        "odds": _odds(standpoint, order, played),
    }


def _verdict(prospect: Prospect, order: Order) -> Text:
    """A success is quoted only if it always reads the same: the ranges say what it may bring."""
    note = None if prospect.varies and prospect.status == "done" and not order.condition else prospect.note
    verdict = text("condition.passed_over" if prospect.passed_over else f"forecast.status.{prospect.status}")
    if note == KEPT:
        verdict = text("plan.planned")
    return text(
        "forecast.varying_verdict" if prospect.varies else "forecast.verdict", verdict=verdict, note=note
    )


def _odds(standpoint: Standpoint, order: Order, played: Sequence[Trial]) -> list[Json]:
    endings: dict[str, list[Ended]] = {}
    for trial in played:
        if (fate := trial.fates.get(order)) and fate.status != "lapsed" and fate.note != KEPT:
            given = order.branch(fate.decision) or order
            ending = standpoint.foresight.outcome(given, fate, trial.events, trial.game.state, trial.dice)
            if ending:
                endings.setdefault(repr(ending), []).append(ending)
    return [
        {"good": good, **_chance(standpoint, Prospect("", None, len(rest) + 1, False))}
        | {"text": standpoint.worded(told)}
        for (told, good), *rest in sorted(endings.values(), key=len, reverse=True)
    ]


def _chance(standpoint: Standpoint, prospect: Prospect) -> Json:
    percent = round(100 * prospect.count / TRIALS)
    # Sixty trials cannot tell 35% from 37%.
    rounded = min(95, 5 * round(percent / 5))
    if prospect.certain or prospect.needs_others:
        word = "certain" if prospect.certain else "needs_others"
    else:
        word = "every_trial" if prospect.count == TRIALS else "about" if rounded else "rare"
    likelihood = text(f"forecast.likelihood.{word}", percent=rounded)
    return {
        "chance": percent,
        "likelihood": {lang: say.say(likelihood) for lang, say in standpoint.narrators.items()},
    }


def holdings_by_id(standpoint: Standpoint, view: Any) -> dict[str, Holding]:
    return {f"{stock.place}/{stock.item}".lstrip("/"): stock for stock in standpoint.foresight.holdings(view)}


def _holdings(standpoint: Standpoint, played: Sequence[Trial]) -> Iterator[Json]:
    now = holdings_by_id(standpoint, standpoint.view)
    later = [holdings_by_id(standpoint, trial.game.view(standpoint.player)) for trial in played]
    known = {key: stock for stocks in (now, *later) for key, stock in stocks.items()}
    groups = list(dict.fromkeys(repr(stock.group) for stock in known.values()))
    for key, stock in sorted(known.items(), key=lambda item: groups.index(repr(item[1].group))):
        amounts = sorted(stocks[key].amount if key in stocks else 0 for stocks in later)
        span = {
            "now": now[key].amount if key in now else 0,
            "low": amounts[_LEFT_OUT],
            "high": amounts[-1 - _LEFT_OUT],
        }
        if any(span.values()):
            yield {
                "id": key,
                "group": standpoint.worded(stock.group),
                "label": standpoint.worded(stock.name or text(f"{stock.domain}.{stock.item}")),
                "domain": stock.domain,
                "item": stock.item,
                "place": stock.place,
                **span,
            }
