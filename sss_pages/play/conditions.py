"""Conditions within a step: what they may test, when they are asked, and what a fate says of them."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache, partial

from ..kernel.conditions import Decision
from ..kernel.events import Event, Fate, Log
from ..kernel.menu import Gauge, Menu
from ..kernel.orders import Order
from ..kernel.ruleset import AnyRuleset, Step
from ..kernel.text import Text, text
from ..orders.validator import Checked

# Kind of slot -> the alarms since the player's last step of that kind; under "", since the game began.
Alarms = dict[str, list[str]]
Holdings = Callable[[], Mapping[str, Gauge] | None]
KEPT = text("plan.kept")
_NUMBER = re.compile(r"[0-9]+")


@lru_cache(maxsize=64)
def _kind_of(slot: str) -> str:
    return _NUMBER.sub("#", slot)


def with_gauges(
    menu: Menu, ruleset: AnyRuleset, holdings: Mapping[str, Gauge] | None, alarms: Alarms, slot: str
) -> Menu:
    if holdings is None:
        budgets = {name: budget for name, budget in menu.budgets.items() if not budget.internal}
        holdings = {name: Gauge(f"budget.{name}", one.amount, budget=name) for name, one in budgets.items()}
    raised = alarms.get(_kind_of(slot), alarms.get("", []))
    news = {
        name: Gauge(f"gauge.{name}", int(name in raised), flag=True, past=True) for name in ruleset.alarms
    }
    in_turn = [kind.id for kind in menu.orders if kind.id in ruleset.tested_in_turn]
    return replace(menu, gauges={**holdings, **news}, in_turn=in_turn)


def round_of(slot: str, step: Step) -> int:
    """A slot that is answered early belongs to the next round if its first number says so."""
    number = _NUMBER.search(slot)
    is_ahead = slot not in step.awaiting.values() and number and int(number[0]) == step.round + 1
    return step.round + bool(is_ahead)


def alarms_raised(
    ruleset: AnyRuleset, players: Sequence[str], events: Sequence[Event]
) -> dict[str, set[str]]:
    """For those who were told of something alarming."""
    raised: dict[str, set[str]] = {}
    for event in events if ruleset.alarms else ():
        for player in event.get("to", players):
            if names := ruleset.alarms_of(event, player):
                raised.setdefault(player, set()).update(names)
    return raised


def alarms_after(ruleset: AnyRuleset, before: Alarms, raised: Collection[str], slot: str | None) -> Alarms:
    """`slot` is the one that the player has just answered, if any."""
    if not raised and (not before or slot is None or before.get(_kind_of(slot)) == []):
        return before
    answered: Alarms = {} if slot is None else {_kind_of(slot): []}
    return {
        kind: [name for name in ruleset.alarms if name in raised or name in earlier]
        for kind, earlier in {"": [], **before, **answered}.items()
    }


class Forks:
    """One player's conditional and planned orders in one step."""

    def __init__(self, checked: Checked, holdings: Holdings, log: Log) -> None:
        self._checked, self._holdings, self._log = checked, holdings, log
        self._decisions: dict[Order, Decision] = {}
        for order, fork in checked.forks.items():
            if fork.decision:
                self._decisions[order] = fork.decision
                continue
            log.gates[order] = partial(self._goes, order, True)
            if order.otherwise:
                log.gates[order.otherwise] = partial(self._goes, order, False)

    def _goes(self, order: Order, when: bool) -> bool:
        if order not in self._decisions:
            self._decisions[order] = self._checked.forks[order].decide(self._holdings())
        return self._decisions[order].met == when

    def settle(self) -> None:
        """Gives each the fate of the branch that was taken."""
        fates = self._log.fates
        for order, decision in self._decisions.items():
            taken = order.branch(decision)
            fate = (
                fates.get(taken, Fate("lapsed", text("condition.barred"))) if taken else Fate("lapsed", None)
            )
            fates[order] = replace(fate, decision=decision)
        for order in self._checked.later:
            fates[order] = Fate("done", KEPT, "pending")


def fate_note(order: Order, fate: Fate, note: Text | None) -> Text | None:
    """`note`, after which way the condition went and why."""
    if not fate.decision:
        return note
    instead = None if fate.decision.met or not order.otherwise else text(f"order.{order.otherwise.kind}")
    return text("condition.fate", why=fate.decision.why, instead=instead, note=note)
