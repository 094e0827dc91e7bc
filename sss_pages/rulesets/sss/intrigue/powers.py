"""The factions' special powers in v2.1, each of which costs a burnt die. Poaching is with the mercenaries."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from sss_pages.api import Order, OrderKind
from sss_pages.rulesets.shared.offers import unless

from ..core import hooks
from ..core.council import Council
from ..core.offers import Ids, choice, shared
from ..core.part import OrderRule, Part
from ..core.turn import Turn
from .api import Dealings, add_far_stock
from .pools import burn_die, has_die, pools_of
from .watches import Vigil


class _Aim(NamedTuple):
    """The one choice that a power takes."""

    field: str
    domain: str
    options: Callable[[Council], Ids]


def _power(
    kind: str,
    faction: str,
    effect: Callable[[Turn, Order], None],
    aim: _Aim | None = None,
    obstacle: Callable[[Turn, Order], str] = lambda turn, order: "",
) -> OrderRule:
    @shared
    def offer(options: Ids, is_open: bool) -> OrderKind:
        fields = [choice(aim.field, aim.domain, options)] if aim else []
        closed = unless(is_open, "no_die", faction=faction)
        return OrderKind(kind, fields, "factions", {f"die@{faction}": 1}, closed)

    def run(turn: Turn, order: Order) -> None:
        if reason := obstacle(turn, order):
            turn.log.lapsed(order, reason)
        elif burn_die(turn, order, faction):
            effect(turn, order)

    return OrderRule(kind, lambda c: offer(aim.options(c) if aim else (), has_die(c, faction)), run)


def _gift(turn: Turn, order: Order) -> None:
    turn.gain(turn.houses[order.player], {"gold": pools_of(turn).guild_gift}, "order.guild_gift")


def _watch(turn: Turn, order: Order) -> None:
    turn.notes(Vigil).granted.append((order.player, order["target"]))


def _close_routes(turn: Turn, order: Order) -> None:
    turn.notes(Dealings).routes_closed_by = order.player
    turn.log.public("sea_routes_closed")


def _closed_already(turn: Turn, order: Order) -> str:
    return "sea_routes_closed" if turn.notes(Dealings).routes_closed_by else ""


def _are_closed(turn: Turn) -> bool:
    return bool(turn.notes(Dealings).routes_closed_by)


def _plunder(turn: Turn, cargo: hooks.Cargo, one: str, other: str) -> str | None:
    """Half of each kind goes to whoever closed the routes, and the rest to the Far Lands."""
    closer = turn.notes(Dealings).routes_closed_by
    if not closer:
        return None
    why = "order.close_sea_routes"
    booty = Counter(
        {good: turn.take(cargo.origin, good, amount, why) for good, amount in cargo.goods.items()}
    )
    booty["people"] += pools_of(turn).people_per_upkeep * sum(
        turn.rules.units[u.kind].upkeep for u in cargo.units
    )
    turn.kill(cargo.units, why)
    share = Counter({good: amount // 2 for good, amount in booty.items() if amount > 1})
    if not turn.policy(closer, "accept_people"):
        del share["people"]
    arrived = turn.deliver(closer, share, why)
    if arrived and share["people"]:
        turn.grant_skill(closer, "slaver")
    add_far_stock(turn, booty - share)
    turn.log.private(closer, "cargo_shared", house=cargo.origin.owner, goods=dict(share))
    return "cargo_plundered"


def _slay(turn: Turn, order: Order) -> None:
    pools, victim = pools_of(turn), turn.houses[order["house"]]
    roll = turn.dice.closed.roll(f"slay/{order.player}")
    soldiers = [unit for unit in victim.units if unit.kind not in turn.rules.ships]
    ranks = {"special": pools.slays_special_from, "elite": pools.slays_elite_from}
    for rank, least in ranks.items():
        units = [unit for unit in soldiers if turn.rules.units[unit.kind].rank == rank]
        if roll >= least and units:
            slain = turn.dice.closed.pick(f"slain/{order.player}", units)
            turn.kill([slain], "order.slay_elite")
            turn.log.private(victim.id, "elite_slain", unit=slain.kind)
            turn.log.done(order, "elite_slain", unit=slain.kind)
            return
    turn.log.done(order, "nobody_slain")


def _lord_dead(turn: Turn, order: Order) -> str:
    return "too_late_to_heal" if turn.lord(order.player).died is not None else ""


def _prolong(turn: Turn, order: Order) -> None:
    lord = turn.lord(order.player)
    rounds = sum(turn.dice.closed.many(f"elixir/{order.player}", pools_of(turn).life_dice))
    lord.life, lord.dying = lord.life + rounds, lord.dying and not rounds
    turn.log.done(order, "life_prolonged", person=lord.id, rounds=rounds)


POWERS = Part(
    tables=["intrigue.pools"],
    orders=[
        _power("guild_gift", "trade", _gift),
        _power("shadow_watch", "shadow", _watch, _Aim("target", "land", lambda c: c.rival_lands)),
        _power("close_sea_routes", "sea", _close_routes, obstacle=_closed_already),
        _power("slay_elite", "assassin", _slay, _Aim("house", "player", lambda c: c.rivals)),
        _power("prolong_life", "healer", _prolong, obstacle=_lord_dead),
    ],
    hooks=[hooks.CARGO_AT_SEA(_plunder), hooks.ROUTES_CLOSED(_are_closed)],
)
