"""Holds orders against a menu: choices, limits, clashes and budgets, in the order listed."""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from typing import Any

from ..kernel.menu import Choice, Cost, Field, Menu, OrderKind
from ..kernel.orders import Order
from ..kernel.problems import Problem, has_errors
from ..kernel.text import text
from .values import MAX_FAULTS, holds


@lru_cache(maxsize=1024)
def _split(pattern: str) -> tuple[str, list[tuple[str, str]]]:
    """What comes before the first `{name}`, and each name with what follows it."""
    head, *parts = pattern.split("{")
    return head, [(name, tail) for part in parts for name, _, tail in [part.partition("}")]]


def expand(pattern: str, values: Mapping[str, Any], item: str = "") -> str:
    """Fills in `{item}` and `{field}` in a budget id or a claim; a field with no value gives nothing."""
    if "{" not in pattern:
        return pattern
    head, parts = _split(pattern)
    for name, tail in parts:
        head += (item if name == "item" and item else str(values.get(name, ""))) + tail
    return head


def claims_of(kind: OrderKind, values: Mapping[str, Any]) -> dict[str, str]:
    return {expand(key, values): expand(value, values) for key, value in kind.claims.items()}


class FieldCheck:
    """The problems and the cost of one order or policy."""

    def __init__(self, line: int) -> None:
        self.problems: list[Problem] = []
        self.cost: dict[str, int] = {}
        self.nested: list[list[Order]] = []
        self._line = line

    def pay(self, cost: Cost, times: int, values: Mapping[str, Any], item: str = "") -> None:
        for pattern, amount in cost.items():
            budget = expand(pattern, values, item) if "{" in pattern else pattern
            self.cost[budget] = self.cost.get(budget, 0) + amount * times

    def fields(self, fields: Sequence[Field], values: Mapping[str, Any], outer: Mapping[str, Any]) -> None:
        scope = {**outer, **values} if outer else values
        for field in fields:
            if field.id in values:
                self.value(field, values[field.id], scope)

    def value(self, field: Field, value: Any, scope: Mapping[str, Any]) -> None:
        match field.type:
            case "choice":
                self._chosen(field, value, 1, scope)
            case "number":
                self._within(field, value, "number_range")
                self.pay(field.cost, value * scope.get(field.times, 1), scope)
            case "flag" if value:
                self.pay(field.cost, 1, scope)
            case "counts":
                for item, count in value.items():
                    self._chosen(field, item, count, scope)
                self._within(field, sum(value.values()), "total_range")
            case "list":
                for item in value:
                    self._chosen(field, item, 1, scope)
                self._within(field, len(value), "total_range")
                if not field.repeats and len(set(value)) < len(value):
                    self._complain("listed_twice", field)
            case "group":
                self.fields(field.fields, value, scope)
            case "rows":
                self._within(field, len(value), "total_range")
                for row in value:
                    self.fields(field.fields, row, scope)
                    self.pay(field.cost, 1, {**scope, **row})
            case "orders":
                self._within(field, len(value), "total_range")
                self.nested.append(value)

    def _chosen(self, field: Field, item: str, count: int, scope: Mapping[str, Any]) -> None:
        if len(self.problems) >= MAX_FAULTS:
            return
        choice = open_choice(field, item, scope)
        if choice is None:
            offered = dict.fromkeys(other.id for other in field.choices if holds(other.when, scope))
            known = [text(f"{field.domain}.{other}") for other in list(offered)[:12]]
            self._complain("not_offered", field, item=text(f"{field.domain}.{item}"), known=known)
            return
        if choice.most is not None and count > choice.most:
            self._complain(
                "too_many_of", field, item=text(f"{field.domain}.{item}"), most=choice.most, count=count
            )
        if choice.cost:
            self.pay(choice.cost, count, scope, item)
        if field.cost:
            self.pay(field.cost, count, scope, item)

    def _within(self, field: Field, amount: int, code: str) -> None:
        if amount < field.least:
            self._complain(code, field, amount=amount, expected=text("expected.at_least", bound=field.least))
        elif field.most is not None and amount > field.most:
            self._complain(code, field, amount=amount, expected=text("expected.at_most", bound=field.most))

    def _complain(self, code: str, field: Field, **args: Any) -> None:
        self.problems.append(Problem(code, {"field": text(field.word), **args}, self._line))


def open_choice(field: Field, item: str, scope: Mapping[str, Any]) -> Choice | None:
    """A choice may be listed several times, with a different `when` and cost each time."""
    for choice in field.choices:
        if choice.id == item and (not choice.when or holds(choice.when, scope)):
            return choice
    return None


def _about(order: Order, code: str, **args: Any) -> Problem:
    return Problem(code, {"order": text(f"order.{order.kind}"), **args}, order.line)


class Ledger:
    """What the orders accepted so far have used up."""

    def __init__(self, menu: Menu, kinds: Mapping[str, OrderKind] | None = None) -> None:
        """`kinds` are the menu's by id, if they are at hand."""
        self._menu = menu
        self.kinds = kinds or {kind.id: kind for kind in menu.orders}
        self._given: dict[str, list[Order]] = {}
        self._claims: dict[str, tuple[str, Order]] = {}
        # What each order that was examined claims, if anything.
        self._claimed: dict[Order, Collection[tuple[str, str]]] = {}
        self.spent: dict[str, int] = {}
        self.costs: dict[Order, dict[str, int]] = {}

    def admit(self, order: Order) -> list[Problem]:
        """The order's problems. Unless one is an error, the order is entered."""
        problems = self.examine(order)
        if not problems or not has_errors(problems):
            self.enter([order])
        return problems

    def examine(self, order: Order) -> list[Problem]:
        kind, args = self.kinds[order.kind], order.args
        if kind.closed:
            return [_about(order, "order_closed", why=text(f"closed.{kind.id}"))]
        check = FieldCheck(order.line)
        if kind.cost:
            check.pay(kind.cost, 1, args)
        check.fields(kind.fields, args, {})
        cost = self.costs[order] = {}
        for budget, amount in check.cost.items():
            if amount and budget in self._menu.budgets:
                cost[budget] = amount
        problems = check.problems
        if order.repeat and not kind.repeatable:
            problems.append(_about(order, "not_repeatable"))
        if kind.claims:
            self._claimed[order] = claims_of(kind, args).items()
        if clash := self._clash(kind, order):
            problems.append(clash)
        if cost and not problems:
            problems = self._overspent(order, cost)
        for alternative in check.nested:
            apart = Ledger(self._menu, self.kinds)
            problems += [problem for inner in alternative for problem in apart.admit(inner)]
        return problems

    def enter(self, branches: Sequence[Order]) -> None:
        """Orders that were examined, of which one will be carried out. Room is kept for the dearest."""
        for order in branches:
            self._given.setdefault(order.kind, []).append(order)
            for key, value in self._claimed.get(order, ()):
                self._claims.setdefault(key, (value, order))
        for budget, amount in self._dearest(branches).items():
            self.spent[budget] = self.spent.get(budget, 0) + amount

    def left(self) -> dict[str, int]:
        return {key: budget.amount - self.spent.get(key, 0) for key, budget in self._menu.budgets.items()}

    def _dearest(self, branches: Sequence[Order]) -> Cost:
        if len(branches) == 1:
            return self.costs[branches[0]]
        costs = [self.costs[order] for order in branches]
        return {budget: max(cost.get(budget, 0) for cost in costs) for one in costs for budget in one}

    def _clash(self, kind: OrderKind, order: Order) -> Problem | None:
        earlier = self._given.get(kind.id, ())
        if kind.limit is not None and len(earlier) >= kind.limit:
            return _about(order, "order_limit", limit=kind.limit)
        for other in earlier if kind.once_per else ():
            if all(other.get(field) == order.get(field) for field in kind.once_per):
                return _about(order, "order_twice", other_line=other.line)
        for key, value in self._claimed.get(order, ()):
            if key in self._claims and (not value or self._claims[key][0] != value):
                other = self._claims[key][1]
                return _about(order, "orders_clash", other=text(f"order.{other.kind}"), other_line=other.line)
        return None

    def _overspent(self, order: Order, cost: Mapping[str, int]) -> list[Problem]:
        problems = []
        for budget_id, amount in cost.items():
            budget = self._menu.budgets[budget_id]
            left = budget.amount - self.spent.get(budget_id, 0)
            if amount > left and amount > 0:
                code = "may_overspend" if budget.kind == "soft" else "overspent"
            elif budget.kind == "exact" and amount < left:
                code = "underspent"
            else:
                continue
            args = {"budget": text(f"budget.{budget_id}"), "needs": amount, "left": max(left, 0)}
            problems.append(
                Problem(code, args, order.line, severity="warning" if budget.kind == "soft" else "error")
            )
        return problems
