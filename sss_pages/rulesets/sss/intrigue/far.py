"""The Sea Brotherhood's market in the Far Lands, and its ships."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from sss_pages.api import Choice, Field, Order, OrderKind
from sss_pages.rulesets.shared.offers import unless

from ..core.council import Council
from ..core.offers import MOST_GOODS, Home, cost, shared
from ..core.part import OrderRule, Part
from ..core.paths import first_closed, trade_path
from ..core.turn import Turn
from ..core.world import World
from ..model.intrigue_tables import on_ladder
from ..model.state import UNIQUE_GOODS, Land
from .api import Dealings, add_far_stock, far_stock, level, own_level, present
from .guild import STAPLES, own_obstacle

SHIP = "ship"
MOST_LOTS = 100
Limit = tuple[int, str]


def is_reached(far: str, routes: Sequence[tuple[str, str]]) -> bool:
    return any(far in route for route in routes)


def far_reached(council: Council) -> bool:
    return is_reached(council.geo.far, council.view.routes)


def far_obstacle(turn: Turn, land: Land) -> str:
    """The `fate.<reason>` why a land cannot deal with the Far Lands now, or ""."""
    if obstacle := own_obstacle(land):
        return obstacle
    path = trade_path(turn, land.id, turn.geo.far) if turn.geo.far else None
    if path is None:
        return "far_unreached"
    if first_closed(turn, path):
        return "far_path_closed"
    return "sea_routes_closed" if turn.notes(Dealings).routes_closed_by else ""


def in_far_stock(world: World, item: str) -> int:
    return far_stock(world).get(item, MOST_GOODS)


def hires_left(turn: Turn, player: str) -> int:
    """Bought ships count against the same limit as hirelings."""
    return turn.tables.intrigue.mercenaries.hire_limit - turn.notes(Dealings).used[player, "hire"]


def _gold_for(turn: Turn, player: str, price: int) -> Limit:
    return turn.houses[player].gold // price if price else MOST_GOODS, "short_of_gold"


def _shrunk(turn: Turn, order: Order, wanted: int, *limits: Limit) -> int:
    """How much of an order can be done; its fate says why not more."""
    count, reason = min([(wanted, ""), *limits], key=lambda limit: limit[0])
    if count <= 0:
        turn.log.lapsed(order, reason)
    elif reason:
        turn.log.reduced(order, reason, count=count)
    return max(count, 0)


def _at_market(
    kind: str, fields: Callable[[Home], list[Field]], deal: Callable[[Turn, Order, Land], None]
) -> OrderRule:
    @shared
    def offer(home: Home, is_open: bool) -> OrderKind:
        return OrderKind(kind, [*fields(home), home.land()], "trade", closed=unless(is_open, "far_unreached"))

    def run(turn: Turn, order: Order) -> None:
        land = turn.lands[order["land"]]
        if obstacle := far_obstacle(turn, land):
            turn.log.lapsed(order, obstacle)
        else:
            deal(turn, order, land)

    return OrderRule(kind, lambda c: offer(c.home, far_reached(c)), run)


def _exchange(
    turn: Turn, order: Order, land: Land, given: Mapping[Any, int], taken: Mapping[Any, int]
) -> None:
    """Payments join the stock."""
    turn.pay(land, given, f"order.{order.kind}")
    turn.gain(land, taken, f"order.{order.kind}")
    add_far_stock(turn, given)
    add_far_stock(turn, {item: -amount for item, amount in taken.items()})


def _wares(home: Home, *, for_gold: bool) -> Field:
    wares = [
        Choice(good, cost({"gold": gold if for_gold else 0, good: -1}))
        for good, gold in home.tables.intrigue.far.gold.items()
    ]
    return Field("buy", "counts", "good", wares, least=1, most=MOST_GOODS)


def _conclude(turn: Turn, order: Order, bought: dict[str, int], reason: str) -> None:
    if not bought:
        turn.log.lapsed(order, reason)
        return
    turn.log.public("far_deal", house=order.player, goods=bought)
    if reason:
        turn.log.reduced(order, reason, goods=bought)


def _buy(turn: Turn, order: Order, land: Land) -> None:
    bought, reason = {}, ""
    for good, wanted in order["buy"].items():
        price = turn.tables.intrigue.far.gold[good]
        limits = [
            (wanted, reason),
            (in_far_stock(turn, good), "sold_out"),
            _gold_for(turn, order.player, price),
        ]
        count, reason = min(limits, key=lambda limit: limit[0])
        if count:
            bought[good] = count
            _exchange(turn, order, land, {"gold": count * price}, {good: count})
    _conclude(turn, order, bought, reason)


def _barter_fields(home: Home) -> list[Field]:
    return [_wares(home, for_gold=False), home.goods((*STAPLES, *UNIQUE_GOODS), "give")]


def _barter(turn: Turn, order: Order, land: Land) -> None:
    """Food goes for raw and raw for food; a unique good for others of its class."""
    rate = turn.tables.intrigue.far.barter_rate
    offered = Counter({good: min(amount, turn.have(land, good)) for good, amount in order["give"].items()})
    bought, reason = {}, ""
    for good, wanted in order["buy"].items():
        alike = STAPLES if good in STAPLES else UNIQUE_GOODS
        coin = Counter(
            {other: amount for other, amount in offered.items() if other in alike and other != good}
        )
        limits = [
            (wanted, reason),
            (in_far_stock(turn, good), "sold_out"),
            (coin.total() // rate, "short_of_goods"),
        ]
        count, reason = min(limits, key=lambda limit: limit[0])
        if count:
            bought[good] = count
            given = Counter(list(coin.elements())[: count * rate])
            offered -= given
            _exchange(turn, order, land, given, {good: count})
    _conclude(turn, order, bought, reason)


def _lots(home: Home, gold: int, people: int) -> list[Field]:
    price = cost({"gold": gold, "people": people * home.tables.intrigue.far.people_lot})
    return [Field("hundreds", "number", least=1, most=MOST_LOTS, default=1, cost=price)]


def _buy_people(turn: Turn, order: Order, land: Land) -> None:
    far = turn.tables.intrigue.far
    stock = (in_far_stock(turn, "people") // far.people_lot, "sold_out")
    if lots := _shrunk(turn, order, order["hundreds"], stock, _gold_for(turn, order.player, far.people_gold)):
        _exchange(turn, order, land, {"gold": lots * far.people_gold}, {"people": lots * far.people_lot})
        turn.log.public("people_bought", house=order.player, people=lots * far.people_lot)
        turn.grant_skill(order.player, "slaver")


def _far_gold_for(turn: Turn, price: int) -> Limit:
    return in_far_stock(turn, "gold") // price if price else MOST_GOODS, "far_out_of_gold"


def _sell_people(turn: Turn, order: Order, land: Land) -> None:
    far = turn.tables.intrigue.far
    people = (land.people // far.people_lot, "short_of_people")
    if lots := _shrunk(turn, order, order["hundreds"], people, _far_gold_for(turn, far.people_sale_gold)):
        _exchange(turn, order, land, {"people": lots * far.people_lot}, {"gold": lots * far.people_sale_gold})
        turn.log.public("people_sold", house=order.player, people=lots * far.people_lot)
        turn.grant_skill(order.player, "slaver")


def _ship_count(home: Home, price: dict[str, int]) -> Field:
    most = home.tables.intrigue.mercenaries.hire_limit
    return Field("ships", "number", least=1, most=most, default=1, cost=price, label="ship_count")


def _order_ships(turn: Turn, order: Order, land: Land, price: int, *limits: Limit) -> int:
    coast = (MOST_GOODS if turn.geo.coasts[land.id] else 0, "no_coast_for_ship")
    left = (hires_left(turn, order.player), "hire_limit")
    count = _shrunk(turn, order, order["ships"], coast, *limits, left, _gold_for(turn, order.player, price))
    turn.pay(land, {"gold": count * price}, "order.buy_ship")
    turn.notes(Dealings).used[order.player, "hire"] += count
    return count


def _buy_far_ships(turn: Turn, order: Order, land: Land) -> None:
    price = turn.tables.intrigue.far.ship_gold
    if count := _order_ships(turn, order, land, price, (in_far_stock(turn, SHIP), "sold_out")):
        turn.muster(land, SHIP, count, "order.buy_ship")
        add_far_stock(turn, {SHIP: -count, "gold": count * price})
        turn.log.public("ships_bought", house=order.player, count=count)


def _sale_fields(home: Home) -> list[Field]:
    price = {"gold": -home.tables.intrigue.far.ship_sale_gold, f"{SHIP}@{{land}}": 1}
    return [replace(_ship_count(home, price), most=MOST_LOTS)]


def _sell_ships(turn: Turn, order: Order, land: Land) -> None:
    price = turn.tables.intrigue.far.ship_sale_gold
    ships = turn.pick(turn.free(land), {SHIP: order["ships"]})
    if count := _shrunk(
        turn, order, order["ships"], (len(ships), "no_ship_free"), _far_gold_for(turn, price)
    ):
        turn.kill(ships[:count], "order.sell_ship")
        _exchange(turn, order, land, {}, {"gold": count * price})
        add_far_stock(turn, {SHIP: count})
        turn.log.public("ships_sold", house=order.player, count=count)


def _ship_price(world: World | Council, sea: int) -> int | None:
    return on_ladder(present(world.tables.intrigue.levels).ship, sea)


def _offer_friends_ship(council: Council) -> OrderKind:
    price = _ship_price(council, own_level(council, "sea"))
    # Round 1's ships sail at once.
    gain = cost({SHIP: -1}) if council.view.round == 1 else {}
    fields = [_ship_count(council.home, {"gold": price or 0, "hires": 1, **gain}), council.home.land()]
    return OrderKind(
        "buy_ship", fields, "troops", closed=unless(price is not None, "level_too_low", faction="sea")
    )


def _buy_friends_ships(turn: Turn, order: Order) -> None:
    land, price = turn.lands[order["land"]], _ship_price(turn, level(turn, order.player, "sea"))
    if price is None:
        turn.log.lapsed(order, "level_too_low", faction="sea")
    elif obstacle := own_obstacle(land):
        turn.log.lapsed(order, obstacle)
    elif count := _order_ships(turn, order, land, price):
        turn.enlist(land, SHIP, count, 0, "order.buy_ship", rushed=turn.round > 1)


def _faults(world: World) -> Iterator[str]:
    return (f"the Far Lands have {amount} {item}" for item, amount in far_stock(world).items() if amount < 0)


def _given(world: World, stock: Mapping[str, Any]) -> None:
    add_far_stock(world, {item: int(amount) - far_stock(world)[item] for item, amount in stock.items()})


MARKET = Part(
    orders=[
        _at_market("far_trade", lambda home: [_wares(home, for_gold=True)], _buy),
        _at_market("far_barter", _barter_fields, _barter),
        _at_market(
            "buy_people", lambda home: _lots(home, home.tables.intrigue.far.people_gold, -1), _buy_people
        ),
        _at_market(
            "sell_people",
            lambda home: _lots(home, -home.tables.intrigue.far.people_sale_gold, 1),
            _sell_people,
        ),
    ],
    faults=_faults,
    given={"far": _given},
)
SHIPS_BY_LEVEL = Part(
    tables=["intrigue.levels"], orders=[OrderRule("buy_ship", _offer_friends_ship, _buy_friends_ships)]
)
SHIPS_AT_MARKET = Part(
    orders=[
        _at_market(
            "buy_ship",
            lambda home: [_ship_count(home, {"gold": home.tables.intrigue.far.ship_gold, "hires": 1})],
            _buy_far_ships,
        ),
        _at_market("sell_ship", _sale_fields, _sell_ships),
    ],
)
