"""Compares what the product makes of a typed line with its label."""

import json
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from sss_pages.kernel.orders import Order
from sss_pages.kernel.problems import has_errors
from sss_pages.orders.validator import Checked

from .positions import check, game_at

NOT_AN_ORDER = "not an order"
_GATHERING = ("gather_food", "gather_raw")
# Two of these orders say the same as one with the troops of both.
_ADDITIVE = ("train", "rush_training", "hire")


@dataclass(frozen=True)
class Labelled:
    position: str
    line: str
    # None when the line is not an order.
    means: list[dict[str, Any]] | None


def labelled(part: str) -> list[Labelled]:
    rows = yaml.safe_load((Path(__file__).parent / f"{part}.yaml").read_text(encoding="utf-8"))
    return [
        Labelled(position, row["line"], None if row["means"] == NOT_AN_ORDER else row["means"])
        for position, lines in rows.items()
        for row in lines
    ]


def verdict(case: Labelled) -> str:
    """`misread` if anything is accepted that the label lacks; `refused` if something of the label is not."""
    checked = check(case.position, case.line)
    found = meaning(case.position, checked)
    wanted = meaning(case.position, check(case.position, {"orders": case.means or []}))
    if found - wanted or checked.allowed.policies:
        return "misread"
    if case.means is None:
        return "understood"
    return "understood" if found == wanted and not has_errors(checked.problems) else "refused"


def meaning(position: str, checked: Checked) -> Counter[str]:
    """The accepted orders, spelt so that two ways of saying one thing are equal."""
    said: Counter[str] = Counter()
    for order in checked.allowed.orders:
        args = _spelt_out(position, order, checked)
        if order.kind in _ADDITIVE and "troops" in args:
            for unit, count in args.pop("troops").items():
                said[json.dumps([order.kind, unit, args], sort_keys=True)] += count
        else:
            said[json.dumps([order.kind, args], sort_keys=True)] += 1
    return said


def _spelt_out(position: str, order: Order, checked: Checked) -> dict[str, Any]:
    game = game_at(position)
    menu = game.ruleset.menu(game.view("anna"), game.step().awaiting["anna"])
    args = {name: value for name, value in order.canonical(defaults=True)[order.kind].items() if value}

    def left(item: str) -> int:
        key = f"{item}@{args['land']}"
        spent = sum(
            checked.costs.get(one, {}).get(key, 0) for one in checked.allowed.orders if one is not order
        )
        return menu.budgets[key].amount - spent

    for field in menu.kind(order.kind).fields:
        if field.type == "choice" and field.optional and len(field.choices) == 1:
            args.pop(field.id, None)
    if order.kind in _GATHERING:
        args.setdefault("workers", left("apm"))
    elif order.kind == "ambush":
        everyone = {unit: left(unit) for unit in ("infantry", "cavalry") if left(unit)}
        if args.get("troops") in (everyone, {**everyone, "ship": left("ship")}):
            del args["troops"]
    elif order.kind == "trade" and args.get("target") == game.state.houses[args["house"]].seat:
        del args["target"]
    elif order.kind == "guild_trade":
        # The price may be named or left to the Guild: what counts is what it comes to.
        return {"buy": args["buy"], "cost": {key: n for key, n in checked.costs[order].items() if n}}
    return args
