"""Works out "all", "the rest" and "as many as possible" from what the menu says that things cost."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from ...kernel.menu import Field, OrderKind
from ..checking import FieldCheck, open_choice
from .search import Setting
from .slots import ALL, EVERY, MOST, OPEN_AMOUNTS, with_defaults
from .tokens import Unreadable

Args = dict[str, Any]


def cost_of(kind: OrderKind, args: Mapping[str, Any]) -> dict[str, int]:
    """Of the fields whose values are whole."""
    check = FieldCheck(0)
    check.pay(kind.cost, 1, args)
    for field in kind.fields:
        value = args.get(field.id)
        if field.type == "counts" and isinstance(value, dict):
            check.value(field, {item: count for item, count in value.items() if isinstance(count, int)}, args)
        elif isinstance(value, {"number": int, "flag": bool, "choice": str}.get(field.type, ())):
            check.value(field, value, args)
    return {budget: amount for budget, amount in check.cost.items() if amount}


def is_affordable(kind: OrderKind, args: Args, setting: Setting) -> bool:
    budgets = setting.menu.budgets
    cost = cost_of(kind, with_defaults(kind.fields, args))
    return all(amount <= budgets[name].amount for name, amount in cost.items() if name in budgets)


def open_fields(kind: OrderKind, args: Args) -> Iterator[tuple[Field, str]]:
    for field in kind.fields:
        value = args.get(field.id)
        amounts = value.values() if field.type == "counts" and isinstance(value, dict) else [value]
        if field.type in ("number", "counts") and (found := [one for one in amounts if one in OPEN_AMOUNTS]):
            yield field, found[0]


def settle(orders: list[tuple[OrderKind, Args]], setting: Setting) -> Iterator[tuple[int, Unreadable]]:
    """Puts numbers for open amounts, in the order written. Yields the orders that come to nothing."""
    if not any(next(open_fields(*order), None) for order in orders):
        return
    costs = [
        cost_of(kind, with_defaults(kind.fields, args)) if _is_now(args, setting) else {}
        for kind, args in orders
    ]
    spent: Counter[str] = Counter()
    last_user = {}
    for index, cost in enumerate(costs):
        spent.update(cost)
        last_user.update({budget: index for budget, amount in cost.items() if amount > 0})
    for index, (kind, args) in enumerate(orders):
        try:
            for field, amount in list(open_fields(kind, args)):
                setting.effort.spend(len(field.choices) + 1)
                is_default = f"{kind.id}.{field.id}" in setting.book.listed("unsaid_is_rest")
                is_default = is_default and (field.type == "number" or list(args[field.id]) == [EVERY])
                is_whole = (amount == ALL and not is_default) or not _is_now(args, setting)
                used = _fill(
                    kind, args, field, Counter() if is_whole else Counter(spent), setting, is_default
                )
                if _is_now(args, setting):
                    spent.update(used)
                # Left out, it is counted when its turn comes, and would take what later orders need.
                if is_default and all(last_user.get(budget, 0) <= index for budget in used):
                    del args[field.id]
        except Unreadable as fault:
            yield index, fault


def _is_now(args: Args, setting: Setting) -> bool:
    return int(str(args.get("round", 0)).partition("-")[0]) <= setting.menu.round


def _fill(
    kind: OrderKind, args: Args, field: Field, spent: Counter[str], setting: Setting, may_be_none: bool
) -> Counter[str]:
    """Returns what the amounts that it put in will cost."""
    scope, budgets = with_defaults(kind.fields, args), setting.menu.budgets
    base = cost_of(kind, scope | {field.id: None})
    written = args[field.id] if field.type == "counts" else {"": args[field.id]}
    counts = {item: count for item, count in written.items() if count not in OPEN_AMOUNTS}
    wanted = [item for item in written if item not in counts]
    if EVERY in wanted:
        outside = setting.book.listed("outside_all")
        wanted = [one.id for one in field.choices if one.id not in (*outside, *counts)]
    used: Counter[str] = Counter()
    for item in dict.fromkeys(wanted):
        each = Counter(cost_of(kind, scope | {field.id: {item: 1} if item else 1}))
        each.subtract(base)
        drawn = {name: amount for name, amount in each.items() if amount > 0 and name in budgets}
        choice = open_choice(field, item, scope)
        # Nothing says how many there are; or two kinds would share one purse, and nothing says how.
        if not may_be_none and (not drawn or any(name in used for name in drawn)) and (choice or not item):
            raise Unreadable("no_amount")
        limits = [(budgets[name].amount - spent[name]) // amount for name, amount in drawn.items()]
        limits += [field.most - sum(n for n in counts.values() if isinstance(n, int))] if field.most else []
        limits += [choice.most] if choice and choice.most is not None else []
        count = max(min(limits), 0) if drawn else 0
        used.update({name: amount * count for name, amount in drawn.items()})
        counts |= {item: count} if count else {}
    if not counts and not may_be_none:
        raise Unreadable("none_left" if MOST not in written.values() else "none_possible")
    args[field.id] = counts if field.type == "counts" else counts.get("", 0)
    return +used
