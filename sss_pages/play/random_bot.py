"""A bot for any game: it picks among whatever the menu allows."""

import random
from collections.abc import Mapping, Sequence
from typing import Any

from ..kernel.conditions import AFFORDABLE, Clause
from ..kernel.menu import Field, Gauge, Menu, OrderKind
from ..orders.validator import check_orders
from ..orders.values import holds
from ..words.vocabulary import Vocabulary

_TRIES = 8
_WORDS = ("Alder", "Birch", "Cedar", "Ольха", "Берёза", "Кедр")


def random_orders(menu: Menu, rng: random.Random) -> dict[str, Any]:
    kinds = [kind for kind in menu.orders if not kind.closed]
    wanted = [random_order(rng.choice(kinds), rng) for _ in range(rng.randint(1, _TRIES))] if kinds else []
    if menu.gauges:
        wanted = [_with_condition(order, kinds, menu.gauges, rng) for order in wanted]
    # The starter comes last, for a slot whose one order is too exacting to hit by chance.
    checked = check_orders({"orders": [*wanted, *menu.starter]}, menu, Vocabulary({}), "")
    policies = {}
    if menu.policies and rng.random() < 0.3:
        policy = rng.choice(menu.policies)
        value = _value(policy, {}, rng)
        if (
            value is not None
            and not check_orders({"policies": {policy.id: value}}, menu, Vocabulary({}), "").problems
        ):
            policies[policy.id] = value
    return {"orders": [order.canonical() for order in checked.sound.orders], "policies": policies}


def _with_condition(
    order: dict[str, Any], kinds: Sequence[OrderKind], gauges: Mapping[str, Gauge], rng: random.Random
) -> dict[str, Any]:
    """One order in four gets a condition that may go either way, and half of those an alternative."""
    if rng.random() >= 0.25:
        return order
    name = rng.choice([AFFORDABLE, rng.choice(list(gauges))])
    clause = (
        Clause(name)
        if name == AFFORDABLE or gauges[name].flag
        else Clause(name, ">=", max(0, gauges[name].amount))
    )
    riders: dict[str, Any] = {"if": str(rng.choice((clause, clause.negated())))}
    if rng.random() < 0.5:
        riders["else"] = random_order(rng.choice(kinds), rng)
    return {kind: values | riders for kind, values in order.items()}


def random_order(
    kind: OrderKind, rng: random.Random, fixed: Mapping[str, Any] | None = None
) -> dict[str, Any]:
    """An order within its fields' own limits, with the `fixed` values. It may still clash or overspend."""
    return {kind.id: _values(kind.fields, {}, rng, fixed or {})}


def _values(
    fields: Sequence[Field], outer: Mapping[str, Any], rng: random.Random, fixed: Mapping[str, Any]
) -> dict[str, Any]:
    values = dict(fixed)
    for field in sorted(fields, key=_depends):
        scope = {**outer, **values}
        if field.id in values or not holds(field.when, scope) or (field.optional and rng.random() < 0.5):
            continue
        if (value := _value(field, scope, rng)) is not None:
            values[field.id] = value
    return values


def _depends(field: Field) -> tuple[bool, bool, bool]:
    return bool(field.fields), any(choice.when for choice in field.choices), bool(field.when)


def _value(field: Field, scope: Mapping[str, Any], rng: random.Random) -> Any:
    offered = {choice.id: choice for choice in field.choices if holds(choice.when, scope)}
    most = max(field.least, field.least + 5 if field.most is None else field.most)
    size = rng.randint(field.least, min(most, field.least + 5))
    match field.type:
        case "number":
            return rng.choice((size, rng.randint(field.least, most)))
        case "flag":
            return rng.random() < 0.5
        case "choice":
            return rng.choice(list(offered)) if offered else None
        case "text":
            return rng.choice(_WORDS).ljust(field.least, "a")[: field.most]
        case "list" if field.repeats:
            return rng.choices(list(offered), k=size) if offered else []
        case "list":
            return rng.sample(list(offered), min(size, len(offered)))
        case "counts":
            counts: dict[str, int] = {}
            for _ in range(size):
                room = [
                    item
                    for item, choice in offered.items()
                    if choice.most is None or counts.get(item, 0) < choice.most
                ]
                if room:
                    item = rng.choice(room)
                    counts[item] = counts.get(item, 0) + 1
            return counts
        case "group":
            return _values(field.fields, scope, rng, {})
        case "rows":
            return [_values(field.fields, scope, rng, {}) for _ in range(min(size, field.least + 2))]
    return []
