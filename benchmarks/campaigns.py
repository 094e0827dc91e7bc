"""The campaigns that are measured: ten bots play sss-2.1 through sealed orders, with receipts."""

import random
import shutil
import sys
from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from sss_pages.client.demo import Demo
from sss_pages.host.resolving.receipts import issue_receipts
from sss_pages.host.resolving.steps import resolve_due
from sss_pages.kernel.menu import Menu, OrderKind
from sss_pages.kernel.nodes import dump
from sss_pages.kernel.ruleset import AnyRuleset
from sss_pages.rulesets.sss.model.view import View
from sss_pages.store.files import read_versioned
from sss_pages.store.layout import MAP, RULES

PLAYERS = 10
SHORT, LONG = 40, 400
# Neither campaign has a crown or a near limit, so nobody wins early.
_ENDLESS: dict[str, Any] = {"round_limit": 1000, "family": {"child_from": 4}}
# By the book a land's people treble in twenty rounds, and by round 120 it raises militia by the thousand.
# Here growth only makes up for plagues.
_LASTING = {
    "round_limit": 1000,
    "family": {"healing": 0, "wedding_growth_percent": 0},
    "events": {
        "least_growth": 30,
        "kinds": {"growth": {"effects": {"growth": 0}}, "boom": {"effects": {"growth": 0}}},
    },
}
_SIDE = 10
_SEAS = ("north", "amber", "south", "bloody")


def campaign(folder: Path, rounds: int) -> Path:
    """The folder of a demo with that many rounds played and the next one's orders sent. It is made once.

    It is on the book's map, and houses fall as they will.
    """
    target = folder / f"round-{rounds}"
    if not target.exists():
        demo = _started(folder, lambda book: book, _ENDLESS)
        _play(demo, demo.campaign.ruleset(), {rounds: target}, 2)
    return target


def lasting(folder: Path, *lengths: int) -> list[Path]:
    """The same for one campaign at several lengths, on 100 lands, with all ten houses alive."""
    targets = {rounds: folder / f"lasting-{rounds}" for rounds in lengths}
    if not all(target.exists() for target in targets.values()):
        demo = _started(folder, _hundred_lands, _LASTING)
        merciful: Any = _Merciful(demo.campaign.ruleset())
        _play(demo, merciful, targets, PLAYERS)
    return list(targets.values())


class _Merciful:
    """The game's own bots, but for what would end a house.

    They murder nobody and besiege nobody's first land. Lords stay at home, where one with no son is healed.
    """

    def __init__(self, ruleset: AnyRuleset) -> None:
        self._ruleset = ruleset
        self.tempers, self.view_type = ruleset.tempers, ruleset.view_type
        self._first_lands: dict[str, str] = {}

    def bot(self, view: View, slot: str, menu: Menu, temper: str, rng: random.Random) -> Mapping[str, Any]:
        for land, face in view.world.items():
            if face.owner:
                self._first_lands.setdefault(face.owner, land)
        kinds = [self._sparing(kind) for kind in menu.orders if kind.id not in ("poison", "kill_son")]
        budgets = {key: replace(one, amount=0) if key == "lord" else one for key, one in menu.budgets.items()}
        return self._ruleset.bot(view, slot, replace(menu, orders=kinds, budgets=budgets), temper, rng)

    def _sparing(self, kind: OrderKind) -> OrderKind:
        if kind.id not in ("attack", "sea_attack"):
            return kind
        target, *others = kind.fields
        open_lands = [choice for choice in target.choices if choice.id not in self._first_lands.values()]
        return replace(kind, fields=[replace(target, choices=open_lands), *others])


def _hundred_lands(book: dict[str, Any]) -> dict[str, Any]:
    """The book's lands over and over, in a square with a sea on each side."""
    models, lands = list(book["lands"].values()), {}
    for index in range(_SIDE**2):
        (row, column), model = divmod(index, _SIDE), models[index % len(models)]
        shores = (row == 0, column == _SIDE - 1, row == _SIDE - 1, column == 0)
        lands[str(index + 1)] = {
            **{key: model[key] for key in ("size", "terrain", "people", "stock", "units") if key in model},
            "name": {lang: f"{model['name'][lang]} {index + 1}" for lang in ("en", "ru")},
            "borders": [index] * bool(column) + [index + 1 - _SIDE] * bool(row),
            "coasts": [sea for sea, is_on in zip(_SEAS, shores, strict=True) if is_on],
        }
    places = {key: {**place, "at": None} for key, place in book["outer"].items()}
    return {"lands": lands, "seas": [{**sea, "at": None} for sea in book["seas"]], "outer": places}


def _started(folder: Path, chart: Callable[[dict[str, Any]], dict[str, Any]], rules: dict[str, Any]) -> Demo:
    shutil.rmtree(folder / "playing", ignore_errors=True)
    demo = Demo.enrolled(folder / "playing", "sss-2.1", PLAYERS, "benchmark", "en", lambda: datetime.now(UTC))
    root = demo.campaign.root
    (root / MAP).write_text(dump({**chart(read_versioned(root / MAP).plain()), "crown": []}), "utf-8")
    (root / RULES).write_text(dump(rules), "utf-8")
    demo.start()
    return demo


def _play(demo: Demo, bots: AnyRuleset, targets: Mapping[int, Path], fewest_houses: int) -> None:
    work, last = demo.campaign.root.parent, max(targets)
    while step := (entry := demo.campaign.started())["next"]:
        if sum(not row.get("out") for row in entry["view"]["standings"]) < fewest_houses:
            raise SystemExit(f"\nA house fell before round {step['round']}.")
        print(f"\rPlaying round {step['round']} of {last}", end="", file=sys.stderr, flush=True)
        demo.send_orders(bots)
        issue_receipts(demo.campaign, demo.host)
        if (played := step["round"] - 1) in targets and not targets[played].exists():
            shutil.copytree(work, targets[played])
        if played == last:
            shutil.rmtree(work)
            print(file=sys.stderr)
            return
        if resolve_due(demo.campaign, demo.host, datetime.now(UTC), force=True).failed:
            break
    raise SystemExit(f"\nThe campaign stopped before round {last}.")
