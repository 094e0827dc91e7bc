"""The referee's "are you sure?": what `sss check`, the desk and a receipt add to a check of orders."""

from collections.abc import Iterator

from ..kernel.problems import Problem, has_errors
from ..kernel.text import Text, text
from ..orders.validator import Checked
from .prospects import loss_prospects, losses_in, order_prospects
from .trials import Standpoint, sound_orders, trials

# Enough for each die to show every face.
TRIALS = 6
MOST_WARNINGS = 20
_VERBS = {"lapsed": "lapse", "reduced": "shrink"}
CODES = (
    *(f"{how}_{verb}" for how in ("will", "likely") for verb in ("lapse", "shrink", "lose")),
    *("will_be_refused", "forecast_failed"),
)


def warnings(standpoint: Standpoint, checked: Checked, slot: str) -> list[Problem]:
    """There are none for orders that have errors, since mending those changes what would happen."""
    if has_errors(checked.problems):
        return []
    try:
        found = list(_refusals(standpoint, checked)) or list(_foreseen(standpoint, checked, slot))
    except Exception:  # A fault in a game's imagination must not keep anybody from sending orders.
        return [Problem("forecast_failed", severity="warning")]
    return found[:MOST_WARNINGS]


def with_warnings(standpoint: Standpoint, checked: Checked, slot: str) -> list[Problem]:
    return sorted([*checked.problems, *warnings(standpoint, checked, slot)], key=lambda problem: problem.line)


def _refusals(standpoint: Standpoint, checked: Checked) -> Iterator[Problem]:
    for order, why in standpoint.foresight.refusals(standpoint.view, checked.allowed.orders):
        number = {"number": checked.read.orders.index(order) + 1} if order in checked.read.orders else {}
        args = {"why": _worded(standpoint, why), **number}
        yield Problem("will_be_refused", args, order.line if order else 0)


def _foreseen(standpoint: Standpoint, checked: Checked, slot: str) -> Iterator[Problem]:
    """Only what happens in every trial is worth a warning, so one good trial is the end of it."""
    playing = trials(standpoint, checked, slot, TRIALS)
    first = next(playing)
    failing = [order for order in sound_orders(checked) if order in first.fates]
    failing = [order for order in failing if first.fates[order].status in _VERBS]
    if not failing and not losses_in(standpoint, first):
        return
    played = [first, *playing]
    for loss in loss_prospects(standpoint, played):
        if loss.count == TRIALS and loss.note:
            code = "will_lose" if loss.certain else "likely_lose"
            yield Problem(code, {"what": _worded(standpoint, loss.note)}, severity="warning")
    numbers = {order: number for number, order in enumerate([*checked.read.orders, *checked.repeated], 1)}
    doubted = {problem.line for problem in checked.problems if problem.line}
    for order in failing:
        prospect, *others = order_prospects(standpoint, order, played)
        is_doomed = all(
            item.status == prospect.status and not (item.needs_others or item.passed_over)
            for item in (prospect, *others)
        )
        line = 0 if order in checked.repeated else order.line
        is_news = prospect.certain or line not in doubted
        if is_doomed and is_news:
            args = {
                "number": numbers[order],
                "order": _worded(standpoint, text(f"order.{order.kind}")),
                "why": prospect.note and _worded(standpoint, prospect.note),
            }
            code = f"{'will' if prospect.certain else 'likely'}_{_VERBS[prospect.status]}"
            yield Problem(code, args, line, severity="warning")


def _worded(standpoint: Standpoint, content: Text) -> Text:
    """Whoever tells of a problem has neither the game's words nor the cases of its names."""
    return {"key": "forecast.worded", "args": dict(standpoint.worded(content).items())}
