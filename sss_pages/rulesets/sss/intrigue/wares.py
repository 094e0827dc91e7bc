"""What the factions of v2.1 sell besides spies, poison and soldiers: tokens, traitors and examinations."""

from collections.abc import Mapping
from typing import Any, Literal

from sss_pages.api import Field, Order, OrderKind

from ..core.offers import Home, Ids, choice, shared
from ..core.part import OrderRule, Part, flag_policy
from ..core.turn import Turn
from ..core.world import World
from .api import purchase, ties_of, unless_burnt
from .assassins import CURED
from .pools import pools_of


def _token(token: Literal["payoff", "antidote"], faction: str) -> OrderRule:
    """Spent tokens are for sale again, so the stock is whatever no house holds."""

    @shared
    def offer(home: Home) -> OrderKind:
        price = {"gold": pools_of(home).token_gold[token], token: -1}
        return OrderKind(f"buy_{token}", (), "factions", price, limit=1)

    def run(turn: Turn, order: Order) -> None:
        pools = pools_of(turn)
        held = sum(turn.held(turn.houses[player], token) for player in turn.state.initiative)
        if held >= pools.token_stock[token]:
            turn.log.lapsed(order, "sold_out")
        elif purchase(turn, order, faction, {"gold": pools.token_gold[token]}):
            turn.gain(turn.houses[order.player], {token: 1}, f"order.{order.kind}")

    return OrderRule(f"buy_{token}", lambda c: offer(c.home), run)


def _take_antidote(turn: Turn, player: str) -> bool:
    return bool(turn.policy(player, "spend_antidote")) and turn.pay(
        turn.houses[player], {"antidote": 1}, "order.poison"
    )


@shared
def _offer_traitor(home: Home, rivals: Ids) -> OrderKind:
    prices = {rival: {"gold": pools_of(home).traitor} for rival in rivals}
    return OrderKind(
        "buy_traitor", [Field("house", "choice", "player", unless_burnt(home, prices))], "intrigue"
    )


def _buy_traitor(turn: Turn, order: Order) -> None:
    if purchase(turn, order, "shadow", {"gold": pools_of(turn).traitor}):
        traitors = ties_of(turn, order.player).traitors
        traitors[order["house"]] = traitors.get(order["house"], 0) + 1


@shared
def _offer_examination(home: Home, player: str, rivals: Ids) -> OrderKind:
    most = home.tables.family.life_dice + home.rules.effect(dict.fromkeys(home.tables.skills, 1), "life_dice")
    fee = {"gold": pools_of(home).examination}
    fields = [
        Field("dice", "number", least=1, most=most, default=1, cost=fee, when={"burn": [False]}),
        choice("house", "player", [player, *rivals], default=player),
    ]
    return OrderKind("examine", fields, "family")


def _examine(turn: Turn, order: Order) -> None:
    """A burnt die pays for all that is left to see."""
    house, lord, examined = (
        turn.houses[order.player],
        turn.lord(order["house"]),
        ties_of(turn, order.player).examined,
    )
    seen, fee = examined.get(lord.id, []), {"gold": pools_of(turn).examination}
    unseen = lord.life_dice[len(seen) :][: order.get("dice")]
    count = len(unseen) if order.get("burn") else max(1, turn.affordable(house, fee, len(unseen)))
    if lord.died is not None:
        turn.log.lapsed(order, "already_dead", person=lord.id)
    elif not unseen:
        turn.log.lapsed(order, "all_examined", person=lord.id)
    elif purchase(turn, order, "healer", {"gold": count * fee["gold"]}):
        examined[lord.id] = seen + unseen[:count]
        turn.log.private(house.id, "examined", person=lord.id, rolls=unseen[:count])
        if count < order.get("dice", count):
            reason = "short_of_gold" if count < len(unseen) else "all_examined"
            turn.log.reduced(order, reason, person=lord.id, count=count)


def _given_traitors(world: World, player: str, traitors: Mapping[str, Any]) -> None:
    ties_of(world, player).traitors = {house: int(count) for house, count in traitors.items()}


WARES = Part(
    tables=["intrigue.pools"],
    orders=[
        _token("payoff", "sea"),
        _token("antidote", "healer"),
        OrderRule("buy_traitor", lambda c: _offer_traitor(c.home, c.rivals), _buy_traitor),
        OrderRule("examine", lambda c: _offer_examination(c.home, c.player, c.rivals), _examine),
    ],
    policies=[flag_policy(f"spend_{token}", True) for token in ("traitor", "antidote", "payoff")],
    hooks=[CURED(_take_antidote)],
    given_house={"traitors": _given_traitors},
)
