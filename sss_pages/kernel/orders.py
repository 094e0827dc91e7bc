"""Orders after reading: canonical ids and typed values, whatever language they were written in."""

from dataclasses import dataclass, field
from typing import Any

from .conditions import Condition, Decision
from .treaties import Signature


@dataclass(slots=True, eq=False)
class Order:
    """One order.

    `args` maps field ids to values, defaults filled in: an int, a bool, a choice's id, `{id: count}`
    (no zeros), a list of ids, a string, a dict for a group, a list of dicts for rows, a list of
    `Order` for nested orders. An optional field that was left out is absent.
    """

    kind: str
    args: dict[str, Any]
    player: str = ""
    line: int = 0
    repeat: bool = False
    # The fields that the player gave, as opposed to defaults.
    written: tuple[str, ...] = ()
    # Set by the host on an order that swears to a treaty.
    signature: Signature | None = None
    # The host deals with the rest: a ruleset gets only the orders that are due.
    condition: Condition | None = None
    # What to do if the condition is not met.
    otherwise: "Order | None" = None
    # The first and the last of the rounds for which it is planned.
    rounds: tuple[int, int] | None = None

    def __getitem__(self, name: str) -> Any:
        return self.args[name]

    def get(self, name: str, default: Any = None) -> Any:
        return self.args.get(name, default)

    def canonical(self, *, defaults: bool = False) -> dict[str, Any]:
        """The order as plain data, which reads back as the same order."""
        args = {
            name: _plain(value, defaults)
            for name, value in self.args.items()
            if defaults or name in self.written
        }
        if self.condition:
            args["if"] = str(self.condition)
        if self.otherwise:
            args["else"] = self.otherwise.canonical(defaults=defaults)
        if self.rounds:
            args["round"] = spelled_rounds(*self.rounds)
        return {self.kind: {**args, "repeat": True} if self.repeat else args}

    def branch(self, decision: Decision | None) -> "Order | None":
        """What is to be carried out."""
        return self if decision is None or decision.met else self.otherwise


def spelled_rounds(first: int, last: int) -> int | str:
    return first if first == last else f"{first}-{last}"


def planned_rounds(spelled: int | str) -> tuple[int, int]:
    first, _, last = str(spelled).partition("-")
    return int(first), int(last or first)


def _plain(value: Any, defaults: bool) -> Any:
    if isinstance(value, Order):
        return value.canonical(defaults=defaults)
    if isinstance(value, dict):
        return {key: _plain(item, defaults) for key, item in value.items()}
    if isinstance(value, list):
        return [_plain(item, defaults) for item in value]
    return value


@dataclass(slots=True)
class Letter:
    """A private letter: `text` while its author holds it, `sealed` to the recipient once it is sent."""

    to: str
    text: str = ""
    sealed: str = ""


@dataclass(frozen=True, slots=True)
class Absence:
    """Until the end of that round, a player who sends nothing misses nothing. 0 is "I am back"."""

    until: int
    # A bot plays the steps for which nothing is planned.
    bot: bool = False

    def canonical(self) -> dict[str, Any] | bool:
        return {"until": self.until, **({"bot": True} if self.bot else {})} if self.until else False


@dataclass(slots=True)
class Orders:
    """All that one player says in one slot. A ruleset gets only the orders that its menu allows."""

    orders: list[Order] = field(default_factory=list)
    # Standing orders to change, by field id; the ruleset keeps them in its state.
    policies: dict[str, Any] = field(default_factory=dict)
    speech: str = ""
    letters: list[Letter] = field(default_factory=list)
    # Numbers of repeating orders to stop, counted from 1.
    cancel: list[int] = field(default_factory=list)
    # False when the player sent nothing; repeating orders are still in `orders`.
    sent: bool = True
    # True when a bot wrote them.
    by_bot: bool = False
    # A petition: free text that only the master reads. No rule looks at it.
    to_master: str = ""
    # None leaves an earlier absence as it is.
    away: Absence | None = None
    # Of the treaties that the orders swear to. They are added when the orders are sealed.
    signatures: list[str] = field(default_factory=list)

    def of_kind(self, *kinds: str) -> list[Order]:
        return [order for order in self.orders if order.kind in kinds]


def order_file(orders: Orders) -> dict[str, Any]:
    """Orders as plain data in canonical form. A letter that is not sealed yet is left out."""
    parts = {
        "speech": orders.speech,
        "orders": [order.canonical() for order in orders.orders],
        "policies": orders.policies,
        "letters": [{"to": letter.to, "sealed": letter.sealed} for letter in orders.letters if letter.sealed],
        "cancel": orders.cancel,
        "to_master": orders.to_master,
        "signatures": orders.signatures,
        "by_bot": orders.by_bot,
    }
    file = {name: part for name, part in parts.items() if part or name == "orders"}
    return file | {"away": orders.away.canonical()} if orders.away else file
