"""A bot's orders in the making, held against the menu as each is added."""

from collections.abc import Mapping
from typing import Any

from ..kernel.menu import Menu, OrderKind
from .checking import FieldCheck, claims_of
from .reading import MAX_ORDERS
from .values import holds


class BotOrders:
    """Takes only the orders that the menu allows, and keeps count of what they leave of its budgets."""

    def __init__(self, menu: Menu) -> None:
        self.kinds = {kind.id: kind for kind in menu.orders}
        # (kind, fields), in the order given.
        self.orders: list[tuple[str, dict[str, Any]]] = []
        self.policies: dict[str, Any] = {}
        # What is left of each.
        self.budgets = {key: budget.amount for key, budget in menu.budgets.items()}
        self._claims: dict[str, str] = {}
        self._room = MAX_ORDERS

    def as_file(self) -> dict[str, Any]:
        """What `Ruleset.bot` returns."""
        return {"orders": [{kind: args} for kind, args in self.orders], "policies": self.policies}

    def is_open(self, kind: str) -> bool:
        return kind in self.kinds and self.kinds[kind].closed is None

    def options(self, kind: str, field_id: str) -> list[str]:
        """The choices of an order's field; none if the order is not open."""
        fields = self.kinds[kind].fields if self.is_open(kind) else ()
        return [choice.id for field in fields if field.id == field_id for choice in field.choices]

    def given(self, kind: str) -> list[dict[str, Any]]:
        return [args for other, args in self.orders if other == kind]

    def add(self, kind_id: str, /, **args: Any) -> bool:
        """Gives an order, unless it is closed, clashes, is out of range or overspends any budget."""
        if not self.is_open(kind_id):
            return False
        kind = self.kinds[kind_id]
        # The limit on a sheet counts the orders within orders too.
        size = 1 + sum(len(args.get(field.id, ())) for field in kind.fields if field.type == "orders")
        if size > self._room:
            return False
        values = _with_defaults(kind, args)
        claims = claims_of(kind, values)
        check = FieldCheck(0)
        check.pay(kind.cost, 1, values)
        check.fields([field for field in kind.fields if holds(field.when, values)], values, {})
        if check.problems or self._clashes(kind, values, claims):
            return False
        spent = check.cost
        if any(amount > 0 and amount > self.budgets.get(key, amount) for key, amount in spent.items()):
            return False
        for key, amount in spent.items():
            if key in self.budgets:
                self.budgets[key] -= amount
        self._claims |= claims
        self._room -= size
        self.orders.append((kind_id, args))
        return True

    def _clashes(self, kind: OrderKind, values: Mapping[str, Any], claims: Mapping[str, str]) -> bool:
        earlier = [_with_defaults(kind, args) for args in self.given(kind.id)]
        if kind.limit is not None and len(earlier) >= kind.limit:
            return True
        if kind.once_per and any(all(o.get(f) == values.get(f) for f in kind.once_per) for o in earlier):
            return True
        return any(key in self._claims and (not v or self._claims[key] != v) for key, v in claims.items())


def _with_defaults(kind: OrderKind, args: Mapping[str, Any]) -> dict[str, Any]:
    return {field.id: field.default for field in kind.fields if field.default is not None} | dict(args)
