"""What the rest of the rules, and this area's own chapters, ask about factions and spies."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, TypeVar

from sss_pages.api import Choice, Cost, Order

from ..core.council import Council
from ..core.offers import Home
from ..core.part import Hook
from ..core.turn import Holder, Turn
from ..core.world import World
from ..model.intrigue_state import COMBAT, Ties

T = TypeVar("T")
BEST_FACE = 6

# (order, faction) -> True if the faction asks no price this time; False if the order has lapsed.
WAIVER: Hook[[Order, str], bool | None] = Hook()


@dataclass(slots=True)
class Dealings:
    """What is remembered within one round."""

    # (player, what) -> how many times, for whatever is limited by the round.
    used: Counter[tuple[str, str]] = field(default_factory=Counter)
    # Scouting orders that succeeded.
    scouting: list[Order] = field(default_factory=list)
    # (watcher, land): the watch saw only a feint.
    fooled: set[tuple[str, str]] = field(default_factory=set)
    # Who has closed the sea routes.
    routes_closed_by: str = ""


def present(tables: T | None) -> T:
    """Tables that the edition in play is known to have."""
    assert tables is not None
    return tables


def ties_of(world: World, player: str) -> Ties:
    known = world.state.intrigue.ties
    if player not in known:
        known[player] = Ties()
    return known[player]


def level(world: World, player: str, faction: str) -> int:
    """A level in v1.2, a number of dice in v2.1."""
    ties = world.state.intrigue.ties.get(player)
    return ties.reputation.get(faction, 0) if ties else 0


def own_level(council: Council, faction: str) -> int:
    return council.view.intrigue.ties.reputation.get(faction, 0)


def keeper(world: World, building: str) -> str:
    """Who owns a building, or ""."""
    land = world.state.intrigue.buildings.get(building)
    return world.lands[land].owner if land else ""


def seen_keeper(council: Council, building: str) -> str:
    land = council.view.intrigue.buildings.get(building)
    return council.view.world[land].owner if land else ""


def is_slaver(world: World, player: str) -> bool:
    """The name sticks even while the lord's other skills do not work."""
    return bool(world.houses[player].lord and world.rules.effect(world.lord(player).skills, "slaver"))


def unless_burnt(home: Home, options: Mapping[str, Cost], gain: Cost | None = None) -> list[Choice]:
    """Choices by their prices, which a burnt die waives where the edition has dice. The `gain` stays."""
    gain = gain or {}
    if home.tables.intrigue.pools is None:
        return [Choice(option, {**price, **gain}) for option, price in options.items()]
    gained = tuple(gain.items())
    return [
        choice
        for option, price in options.items()
        for choice in _paid_or_burnt(option, tuple(price.items()), gained)
    ]


@lru_cache(maxsize=1024)
def _paid_or_burnt(
    option: str, price: tuple[tuple[str, int], ...], gain: tuple[tuple[str, int], ...]
) -> tuple[Choice, Choice]:
    paid = Choice(option, dict(price + gain), when={"burn": [False]})
    return paid, Choice(option, dict(gain), when={"burn": [True]})


def purchase(
    turn: Turn, order: Order, faction: str, price: Mapping[Any, int], holder: Holder | None = None
) -> bool:
    """Pays a faction for an order, unless reputation dice waive the price. False if the order has lapsed."""
    payer = holder or turn.houses[order.player]
    if order.get("burn") or (any(price.values()) and not turn.lacking(payer, price)):
        waived = turn.fire(WAIVER, order, faction)
        if waived is not None:
            return waived
    return turn.charge(order, payer, price)


def order_die(turn: Turn, order: Order, label: str) -> int:
    """A secret roll for an order, which a burnt die makes a six."""
    return BEST_FACE if order.get("burn") else turn.dice.closed.roll(label)


def foretell(turn: Turn, player: str, rounds: int) -> None:
    """Counts from beyond the next round, whose event everyone reads in the same report."""
    if rounds:
        turn.foresee(player, rounds + 1)


def lose_all_dice(turn: Turn, player: str, why: str) -> None:
    ties = ties_of(turn, player)
    ties.spare_dice = 0
    for faction, dice in list(ties.reputation.items()):
        turn.reputation(player, faction, -dice, why)


def watched(turn: Turn, defender: str, land: str) -> bool:
    """The defender truly saw this round's combat orders of the land that an army comes from."""
    ties = turn.state.intrigue.ties.get(defender)
    is_watching = ties is not None and COMBAT in ties.watches.get(land, ())
    return is_watching and (defender, land) not in turn.notes(Dealings).fooled


def terrain_scouted(world: World, player: str, land: str) -> bool:
    ties = world.state.intrigue.ties.get(player)
    return ties is not None and land in ties.scouted


def scouted_this_round(turn: Turn, player: str, land: str) -> bool:
    return any(order.player == player and order["target"] == land for order in turn.notes(Dealings).scouting)


def spend_traitor(turn: Turn, player: str, enemy: str) -> bool:
    """Uses up a traitor in the enemy's army, if there is one and the lord's policy allows."""
    ties = turn.state.intrigue.ties.get(player)
    if ties is None or not ties.traitors.get(enemy) or not turn.policy(player, "spend_traitor"):
        return False
    ties.traitors[enemy] -= 1
    if not ties.traitors[enemy]:
        del ties.traitors[enemy]
    turn.log.private(player, "traitor_spent", house=enemy)
    return True


def spend_payoff(turn: Turn, player: str) -> bool:
    house = turn.houses[player]
    return bool(house.payoff and turn.policy(player, "spend_payoff")) and turn.pay(
        house, {"payoff": 1}, "why.payoff"
    )


def far_stock(world: World) -> dict[str, int]:
    change = world.state.intrigue.far_change
    return {item: n + change.get(item, 0) for item, n in world.tables.intrigue.far.stock.items()}


def add_far_stock(world: World, goods: Mapping[Any, int]) -> None:
    """Goods, people or units by kind; negative amounts leave. What the Far Lands do not count is ignored."""
    change = world.state.intrigue.far_change
    for good, amount in goods.items():
        item = "food" if good == "salted" else good
        if amount and item in world.tables.intrigue.far.stock:
            change[item] = change.get(item, 0) + amount
