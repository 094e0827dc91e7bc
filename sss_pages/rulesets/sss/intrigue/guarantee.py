"""The Trade Guild's guarantee in v1.2: a guaranteed cargo waits until the partner's has come."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from sss_pages.api import Field, Order, choices

from ..core import hooks
from ..core.council import Council
from ..core.hooks import Cargo
from ..core.offers import MOST_GOODS
from ..core.part import Part
from ..core.paths import first_closed
from ..core.round import carry_out
from ..core.turn import Turn
from ..core.world import World
from ..model.intrigue_tables import on_ladder
from .api import level, own_level, present

# From whom, to whom.
Pair = tuple[str, str]


@dataclass(slots=True)
class _Escrow:
    # Who has ordered a transfer to whom.
    named: set[Pair] = field(default_factory=set)
    # What has set out, and what of it has arrived and not yet answered a guarantee.
    sent: dict[Pair, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    arrived: dict[Pair, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    # A guaranteed cargo that waits while its partner's, guaranteed too, is looked at.
    counterpart: Cargo | None = None


def _fee(world: World | Council, trade: int) -> dict[str, int]:
    return {"gold": on_ladder(present(world.tables.intrigue.levels).guarantee, trade) or 0}


def _fields(council: Council) -> list[Field]:
    def expected(field_id: str, domain: str, options: list[str]) -> Field:
        return Field(field_id, "counts", domain, choices(*options), most=MOST_GOODS, optional=True)

    return [
        Field("guarantee", "flag", default=False, cost=_fee(council, own_level(council, "trade"))),
        expected("expect", "good", council.rules.wares),
        expected("expect_troops", "unit", council.rules.movable),
    ]


def set_cargo_aside(turn: Turn) -> None:
    escrow = turn.notes(_Escrow)
    transfers = turn.ordered("trade")
    escrow.named = {(order.player, order["house"]) for order in transfers}
    turn.deferred = [order for order in transfers if order["guarantee"]]
    for order in turn.deferred:
        turn.orders[order.player].remove(order)


def release_cargo(turn: Turn) -> None:
    while turn.deferred:
        carry_out(turn, turn.deferred.pop(0))


def _expected(order: Order) -> Counter[str]:
    return Counter({**order.get("expect", {}), **order.get("expect_troops", {})})


def _load(cargo: Cargo) -> Counter[str]:
    return Counter(cargo.goods) + Counter(unit.kind for unit in cargo.units)


def _arriving(turn: Turn, cargo: Cargo) -> Counter[str]:
    return Counter() if first_closed(turn, cargo.path) else _load(cargo)


def _hold(turn: Turn, cargo: Cargo) -> str | None:
    order, escrow = cargo.order, turn.notes(_Escrow)
    pair = (order.player, order["house"])
    if order.get("guarantee"):
        fee = _fee(turn, level(turn, order.player, "trade"))
        if not turn.pay(cargo.origin, fee, "why.guarantee"):
            return "guarantee_unpaid"
    escrow.sent[pair] += _load(cargo)
    if order.get("guarantee") and not _is_answered(turn, cargo):
        back = pair[::-1]
        if back in escrow.named and not _expected(order) <= escrow.sent[back]:
            escrow.named.remove(back)
            turn.reputation(order["house"], "trade", -1, "why.cheating")
        return "partner_failed"
    escrow.arrived[pair] += _arriving(turn, cargo)
    return None


def _is_answered(turn: Turn, cargo: Cargo) -> bool:
    """Two guaranteed cargoes that answer each other go both or neither."""
    order, escrow = cargo.order, turn.notes(_Escrow)
    there, back = (order.player, order["house"]), (order["house"], order.player)
    credit = escrow.arrived[back]
    if other := escrow.counterpart:
        if _expected(other.order) <= escrow.arrived[there] + _arriving(turn, cargo):
            credit = credit + _arriving(turn, other)
    else:
        escrow.counterpart = cargo
        for answer in [o for o in turn.deferred if (o.player, o["house"]) == back]:
            if not _expected(order) <= escrow.arrived[back]:
                turn.deferred.remove(answer)
                carry_out(turn, answer)
        escrow.counterpart = None
        credit = escrow.arrived[back]
    if not _expected(order) <= credit:
        return False
    escrow.arrived[back] -= _expected(order)
    return True


GUARANTEE = Part(
    tables=["intrigue.levels"],
    hooks=[hooks.CARGO_HELD(_hold)],
    extra_fields={"trade": _fields},
)
