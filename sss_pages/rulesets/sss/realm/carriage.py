"""Getting a cargo from one lord's land to another's, past closed borders."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from ..core import hooks
from ..core.hooks import Cargo
from ..core.ledger import assets
from ..core.paths import first_closed, trade_path
from ..core.rules import tally
from ..core.turn import Turn
from ..model.state import Land, Unit


@dataclass(slots=True)
class Traffic:
    # Pairs of lands, both ways round, that a ship serves this round.
    lanes: set[tuple[str, str]] = field(default_factory=set)
    # Those who have already paid in reputation for keeping a cargo.
    robbers: set[str] = field(default_factory=set)


def find_way(
    turn: Turn, origin: Land, targets: Sequence[Land], via: Sequence[str] = (), *, by_ship: bool = True
) -> tuple[Land, list[str]] | None:
    """The best target and the path there: a ship's lane (no path), then open ways, then short ones."""
    for target in targets if by_ship and not via else ():
        if (origin.id, target.id) in turn.notes(Traffic).lanes:
            return target, []
    ways = [(target, path) for target in targets if (path := trade_path(turn, origin.id, target.id, via))]
    return min(ways, key=lambda way: (first_closed(turn, way[1]) is not None, len(way[1])), default=None)


def shut_end(turn: Turn, origin: Land, target: Land, path: Sequence[str]) -> str | None:
    """The sender or receiver, if it does not trade overland this round."""
    return first_closed(turn, [origin.id, target.id]) if path else None


def carry(turn: Turn, cargo: Cargo, why: str) -> tuple[str, str] | None:
    """Delivers the cargo, or returns what stopped it: a `fate.<reason>` and the land where."""
    for start, end in pairwise(cargo.path):
        if end not in turn.geo.borders[start] and (
            reason := turn.fire(hooks.CARGO_AT_SEA, cargo, start, end)
        ):
            return reason, end
        land = turn.lands[end]
        if land is not cargo.target and turn.is_closed(land):
            return ("cargo_seized" if _seize(turn, cargo, land) else "cargo_returned"), end
    _unload(turn, cargo, cargo.target, why)
    return None


def _seize(turn: Turn, cargo: Cargo, land: Land) -> bool:
    robber = land.owner
    if not robber or land.besieger or robber == cargo.origin.owner or not turn.policy(robber, "keep_cargo"):
        return False
    _unload(turn, cargo, land, "why.seized")
    if not cargo.goods and not cargo.units:
        return False
    load = assets(dict(cargo.goods), tally(cargo.units))
    turn.log.public("cargo_seized", house=robber, land=land.id, sender=cargo.origin.owner, cargo=load)
    if robber not in turn.notes(Traffic).robbers:
        turn.notes(Traffic).robbers.add(robber)
        turn.reputation(robber, "trade", -1, "why.seized")
    return True


def _unload(turn: Turn, cargo: Cargo, land: Land, why: str) -> None:
    """People who are not wanted stay at home, and leave the cargo."""
    if not turn.policy(land.owner, "accept_people"):
        cargo.goods.pop("people", None)
    unload(turn, cargo.origin, land, cargo.goods, cargo.units, why)


def unload(turn: Turn, origin: Land, land: Land, goods: dict[str, int], units: list[Unit], why: str) -> None:
    # Workers go first, since losing people may take them too.
    for item in sorted(goods, key=lambda item: item != "apm"):
        turn.take(origin, item, goods[item], why)
    turn.gain(land, dict(sorted(goods.items(), key=lambda entry: entry[0] == "apm")), why)
    turn.hand_over(units, land, why)
    if goods.get("people"):
        turn.grant_skill(origin.owner, "slaver")
        turn.grant_skill(land.owner, "slaver")
