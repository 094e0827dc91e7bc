"""What a chapter of the rules adds to an edition. When it happens is in the edition's list of phases."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Concatenate, Generic, ParamSpec, TypeVar

from sss_pages.api import Briefing, Budget, Field, Order, OrderKind, PublicView
from sss_pages.rulesets.shared.offers import one_of

if TYPE_CHECKING:
    from ..model.view import View
    from .council import Council
    from .offers import Home
    from .rules import Rules
    from .turn import Turn
    from .world import World

Args = ParamSpec("Args")
Answer = TypeVar("Answer")


def named_troops(turn: "Turn", order: Order) -> Mapping[str, int]:
    troops: Mapping[str, int] = order.get("troops", {})
    return troops


def no_troops(turn: "Turn", order: Order) -> Mapping[str, int]:
    """For an order whose `troops` are yet to come."""
    return {}


@dataclass(frozen=True, slots=True)
class OrderRule:
    """An order. If it has a field `land` that is not its lord's when its phase comes, it lapses unrun.

    `run` need set a fate only to say more than "done".
    """

    id: str
    offer: Callable[["Council"], OrderKind]
    run: Callable[["Turn", Order], None]
    # In the rulebook's list of combat orders.
    combat: bool = False
    # The units that it will take from its `land`, which an ambush that names none leaves to it.
    needs: Callable[["Turn", Order], Mapping[str, int]] = named_troops


@dataclass(frozen=True, slots=True)
class Policy:
    """A standing order. The menu fills in the field's `default` with the present value."""

    id: str
    default: Any
    offer: Callable[["Home"], Field]
    # The kinds of unit that it may name, if it names any. A `default` of None is then all of them.
    units: Callable[["Rules"], list[str]] | None = None


def flag_policy(policy_id: str, default: bool) -> Policy:
    offer = Field(policy_id, "flag", default=default)
    return Policy(policy_id, default, lambda home: offer)


def choice_policy(policy_id: str, domain: str, *options: str) -> Policy:
    """The first option is the default."""
    offer = one_of(policy_id, domain, options, default=options[0])
    return Policy(policy_id, options[0], lambda home: offer)


class Hook(Generic[Args, Answer]):
    """Something that happens, or a question, which any part may take up. See `Turn.fire`."""

    def __call__(self, handler: Callable[Concatenate["Turn", Args], Answer]) -> "Binding":
        return (self, handler)


Binding = tuple[Hook[..., Any], Callable[..., Any]]


@dataclass(frozen=True, slots=True)
class Part:
    # The tables that it cannot do without, of those that an edition may lack: "war.siege.options".
    tables: Sequence[str] = ()

    # Playing.
    orders: Sequence[OrderRule] = ()
    policies: Sequence[Policy] = ()
    hooks: Sequence[Binding] = ()

    # The menu: fields added to other parts' orders, further budgets, and orders for the draft.
    extra_fields: Mapping[str, Callable[["Council"], Sequence[Field]]] = field(default_factory=dict)
    budgets: Callable[["Council"], Mapping[str, Budget]] | None = None
    starter: Callable[["Council"], Sequence[Mapping[str, Any]]] | None = None

    # Showing: each adds to its last argument.
    show: Callable[["World", "View"], None] | None = None
    brief: Callable[["Council", Briefing], None] | None = None
    publish: Callable[["World", PublicView], None] | None = None
    traits: Callable[["World", str], Mapping[str, str]] | None = None

    # Testing: invariants, and further keys for a scenario's `given`, its houses and its lands.
    faults: Callable[["World"], Iterable[str]] | None = None
    # The same for what only a step may not bring about, given the world before and after.
    step_faults: Callable[["World", "World"], Iterable[str]] | None = None
    # Called for every house of a position before its keys are read, to set quiet defaults.
    given_default: Callable[["World", str], None] | None = None
    given: Mapping[str, Callable[["World", Any], None]] = field(default_factory=dict)
    given_house: Mapping[str, Callable[["World", str, Any], None]] = field(default_factory=dict)
    given_land: Mapping[str, Callable[["World", str, Any], None]] = field(default_factory=dict)
    quiet_dice: Mapping[str, int] = field(default_factory=dict)
