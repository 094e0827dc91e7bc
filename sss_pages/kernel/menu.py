"""The orders open to a player. The validator, the draft, the browser form and the bots all read this.

Words come from the catalogue: `order.<id>`, `field.<id>` and `<domain>.<choice id>`.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields, is_dataclass
from functools import cache, lru_cache
from typing import Any, Literal

from .text import Text

# Budget id -> amount; a negative amount is a gain. An id may hold `{name}`, which stands for the value
# of the order's choice field of that name, and `{item}`, for the choice being paid for: "{item}@{land}".
Cost = Mapping[str, int]
# Field id -> the values it must have. The field is in the same group or row, or an enclosing one.
When = Mapping[str, Sequence[str | bool]]

FieldType = Literal[
    "number",  # A whole number from `least` to `most`.
    "flag",  # Yes or no.
    "choice",  # One of `choices`.
    "counts",  # How many of each of `choices`; the total is from `least` to `most`.
    "list",  # From `least` to `most` of `choices`, in order; each once unless `repeats`.
    "text",  # From `least` to `most` characters; one line unless `multiline`.
    "group",  # The `fields`, once.
    "rows",  # The `fields`, from `least` to `most` times.
    "orders",  # A set of this menu's orders, checked apart from the main list.
]
_PLAIN = frozenset((str, int, bool))


@dataclass(slots=True)
class Choice:
    id: str
    # In a `counts` field, for each one counted.
    cost: Cost = field(default_factory=dict)
    # In a `counts` field, the most of this choice.
    most: int | None = None
    when: When = field(default_factory=dict)


@dataclass(slots=True)
class Field:
    id: str
    type: FieldType
    # What the choices are ("unit", "land", "player"): it selects their names. Choices whose domain is
    # the board's `domain` can be picked on the map.
    domain: str = ""
    choices: Sequence[Choice] = ()
    fields: Sequence["Field"] = ()
    least: int = 0
    most: int | None = None
    # A field with no default must be given, unless it is optional. A policy's default is its present value.
    default: Any = None
    optional: bool = False
    # For each unit of a number, item of a list or counts, or row; once for a flag that is set or a choice.
    cost: Cost = field(default_factory=dict)
    # The field applies only then, and is dropped otherwise.
    when: When = field(default_factory=dict)
    repeats: bool = False
    multiline: bool = False
    # Takes its words from `field.<label>` instead, where one id means different things in two orders.
    label: str = ""
    # For a number: its cost is also multiplied by this neighbouring number, as a price is by a count.
    times: str = ""

    @property
    def word(self) -> str:
        return f"field.{self.label or self.id}"


@dataclass(slots=True)
class OrderKind:
    """One kind of order. A bare value goes to the first field: `gather_food: 4`, `train: {infantry: 2}`."""

    id: str
    fields: Sequence[Field] = ()
    # The heading it is listed under: `section.<id>`.
    section: str = ""
    cost: Cost = field(default_factory=dict)
    # Why it cannot be given now. List closed orders with their fields, so that they are still understood.
    closed: Text | None = None
    # The most orders of this kind.
    limit: int | None = None
    # No two orders of this kind may agree on all of these fields.
    once_per: Sequence[str] = ()
    # Key (with `{name}`, as in a cost) -> value. Orders that claim one key with different values clash,
    # as do any two that claim it with the value "". The first listed wins.
    claims: Mapping[str, str] = field(default_factory=dict)
    repeatable: bool = False


@dataclass(slots=True)
class Budget:
    """Something that orders share. A cost that names no budget is free."""

    label: Text
    amount: int
    # "soft": overspending is a warning, since more may arrive or the order may shrink.
    # "hard": the order that overspends is refused. "exact": hard, and an order that draws on it
    # is also refused if it leaves any over.
    kind: Literal["soft", "hard", "exact"] = "soft"
    # A device for a rule or a warning rather than something that the player has: never listed as a cost.
    internal: bool = False


@dataclass(slots=True)
class Gauge:
    """Something of the player's own that an order's condition may test."""

    # The noun that names it, such as `good.gold`, and that of the place where it is, such as `land.3`.
    word: str
    amount: int
    place: str = ""
    # Yes (1) or no (0). It is named by `gauge.<id>`, and its opposite by `gauge.not_<id>`.
    flag: bool = False
    # It stands for this budget, less what the orders listed above use of it.
    budget: str = ""
    # News of earlier steps, which this one cannot change.
    past: bool = False

    @property
    def denial(self) -> str:
        return self.word.replace(".", ".not_", 1)


@dataclass(slots=True)
class Menu:
    orders: Sequence[OrderKind] = ()
    budgets: Mapping[str, Budget] = field(default_factory=dict)
    # Standing orders, kept until changed.
    policies: Sequence[Field] = ()
    # Sensible orders in canonical form, valid as they stand. The draft and the form start from them.
    starter: Sequence[Mapping[str, Any]] = ()
    # The host fills in the rest: see `Ruleset.gauges`. A menu of sss-pages 1.0.0 has none, and takes no
    # conditions or plans.
    gauges: Mapping[str, Gauge] | None = None
    in_turn: Sequence[str] = ()
    round: int = 0

    def kind(self, order_id: str) -> OrderKind | None:
        return next((kind for kind in self.orders if kind.id == order_id), None)


def choices(*ids: str) -> list[Choice]:
    """Choices that cost nothing and are always open."""
    return [Choice(choice_id) for choice_id in ids]


def menu_to_json(value: Any, done: dict[int, tuple[Any, Any]] | None = None) -> Any:
    """A menu as plain data, with everything that is at its default left out.

    Menus share most of their parts. Those converted with one `done` share them too, so change none.
    """
    done = {} if done is None else done
    if id(value) not in done:
        # The value is kept, so that no other takes its id.
        done[id(value)] = value, _to_json(value, done)
    return done[id(value)][1]


def _to_json(value: Any, done: dict[int, tuple[Any, Any]]) -> Any:
    kind: type = type(value)
    if members := _members(kind):
        return {
            name: item if type(item) in _PLAIN else menu_to_json(item, done)
            for name, default in members
            if (item := getattr(value, name)) != default and (item or default != ())
        }
    if isinstance(value, (list, tuple)):
        return [menu_to_json(item, done) for item in value]
    if kind in _PLAIN or not isinstance(value, Mapping):
        return value
    return {key: item if type(item) in _PLAIN else menu_to_json(item, done) for key, item in value.items()}


@cache
def _members(kind: Any) -> list[tuple[str, Any]]:
    """A dataclass's fields with their defaults."""
    return [
        (member.name, member.default_factory() if callable(member.default_factory) else member.default)
        for member in (fields(kind) if is_dataclass(kind) else ())
    ]


def menu_from_json(data: Mapping[str, Any]) -> Menu:
    return Menu(
        orders=[
            OrderKind(**{**kind, "fields": _fields(kind.get("fields", ()))})
            for kind in data.get("orders", ())
        ],
        budgets={key: Budget(**budget) for key, budget in data.get("budgets", {}).items()},
        policies=_fields(data.get("policies", ())),
        starter=data.get("starter", ()),
        gauges={key: Gauge(**gauge) for key, gauge in data["gauges"].items()} if "gauges" in data else None,
        in_turn=data.get("in_turn", ()),
        round=data.get("round", 0),
    )


_plain_choice = lru_cache(maxsize=4096)(Choice)


def _fields(items: Sequence[Mapping[str, Any]]) -> list[Field]:
    return [
        Field(
            **{
                **item,
                "choices": [
                    _plain_choice(choice["id"]) if len(choice) == 1 else Choice(**choice)
                    for choice in item.get("choices", ())
                ],
                "fields": _fields(item.get("fields", ())),
            }
        )
        for item in items
    ]
