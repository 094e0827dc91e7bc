"""Decides a condition. It is given a player's own gauges and nothing else, so it can betray nothing."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import reduce

from ..kernel.conditions import AFFORDABLE, Condition, Decision
from ..kernel.menu import Gauge, Menu
from ..kernel.orders import Order
from ..kernel.problems import Problem, has_errors
from ..kernel.text import Text, text
from .checking import Ledger

_OVERSPENDING = ("may_overspend", "overspent", "underspent")


@dataclass(slots=True)
class Fork:
    """A conditional order that was allowed."""

    condition: Condition
    menu: Menu
    # What the order costs, and what the orders listed above it leave of each budget.
    cost: Mapping[str, int]
    left: Mapping[str, int]
    # None if it waits for the order's turn.
    decision: Decision | None = None

    def decide(self, holdings: Mapping[str, Gauge] | None = None) -> Decision:
        """By the menu, or else by `holdings` as they stand within the step."""
        left = {**self.left, **{name: gauge.amount for name, gauge in (holdings or {}).items()}}
        amounts: dict[str, int] = {}
        readings: list[Text] = []
        for name in self.condition.gauges:
            if name == AFFORDABLE:
                lacking = [budget for budget, amount in self.cost.items() if amount > left[budget]]
                amounts[name] = not lacking
                readings += [self._need(budget, left[budget]) for budget in lacking or self.cost]
                readings += [] if self.cost else [text("condition.free")]
                continue
            gauge = (self.menu.gauges or {})[name]
            if holdings is not None and not gauge.past:
                amounts[name] = holdings[name].amount if name in holdings else 0
            else:
                amounts[name] = max(0, left[gauge.budget]) if gauge.budget in left else gauge.amount
            readings.append(self._reading(gauge, amounts[name]))
        met = self.condition.holds(amounts)
        shown = reduce(lambda one, other: text("condition.both", one=one, other=other), readings)
        return Decision(met, text("condition.met" if met else "condition.unmet", readings=shown))

    def _need(self, budget: str, left: int) -> Text:
        name = self.menu.budgets[budget].label
        return text("condition.need", name=name, needs=self.cost[budget], left=max(0, left))

    def _reading(self, gauge: Gauge, amount: int) -> Text:
        if gauge.flag:
            return text(gauge.word if amount else gauge.denial)
        name = self.menu.budgets[gauge.budget].label if gauge.word.startswith("budget.") else text(gauge.word)
        return text("condition.reading", name=name, place=gauge.place and text(gauge.place), amount=amount)


def admit_fork(order: Order, menu: Menu, ledger: Ledger) -> tuple[Fork, list[Order], list[Problem]]:
    """Also gives the branches that the ruleset is to get, not yet entered in the ledger, and the problems."""
    assert order.condition
    problems = ledger.examine(order)
    cost = {
        budget: amount
        for budget, amount in ledger.costs.get(order, {}).items()
        if amount > 0 and not menu.budgets[budget].internal
    }
    fork = Fork(order.condition, menu, cost, ledger.left())
    branches = [order, order.otherwise] if order.otherwise else [order]
    gauges = menu.gauges or {}
    is_live = any(name not in gauges or not gauges[name].past for name in order.condition.gauges)
    if is_live and not has_errors(problems) and all(branch.kind in menu.in_turn for branch in branches):
        # The condition is the player's own answer to a warning of overspending.
        problems = [problem for problem in problems if problem.code != "may_overspend"]
        if order.otherwise and has_errors(faults := ledger.examine(order.otherwise)):
            return fork, [order], [*problems, _doubt(order, faults[0])]
        return fork, branches, problems
    fork.decision = fork.decide()
    if fork.decision.met:
        return fork, [order], [*problems, *doubts(order.otherwise, menu)]
    problems = [problem for problem in problems if problem.code == "not_repeatable"] or doubts(order, menu)
    return fork, branches[1:], [*problems, *(ledger.examine(order.otherwise) if order.otherwise else ())]


def doubts(order: Order | None, menu: Menu, *, closed_too: bool = False) -> list[Problem]:
    """A warning for an order that is not to be given now, if it could not be."""
    spared = _OVERSPENDING if closed_too else (*_OVERSPENDING, "order_closed")
    faults = [fault for fault in Ledger(menu).examine(order) if fault.code not in spared] if order else []
    return [_doubt(order, faults[0])] if order and faults else []


def _doubt(order: Order, fault: Problem) -> Problem:
    return Problem("not_as_things_stand", {"why": fault.text}, order.line, severity="warning")
