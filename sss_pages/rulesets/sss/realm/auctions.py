"""Sealed bids: the events' auctions, and lords selling their units."""

from collections.abc import Mapping

from sss_pages.api import Field, Order, OrderKind, PublicView, text
from sss_pages.rulesets.shared.offers import plain_choices, unless

from ..core import hooks
from ..core.council import Council
from ..core.ledger import assets
from ..core.offers import MOST_UNITS, Army, Home, Ids, choice, shared
from ..core.part import OrderRule, Part
from ..core.rules import Rules, tally
from ..core.turn import Turn
from ..core.world import World
from ..model.state import LAND_GOODS, Bid, Sale, Unit


def _best_first(rules: Rules, price: Mapping[str, int]) -> tuple[int, int]:
    """A key that sorts bids. Goods must be worth more than gold to beat it, so gold wins a tie."""
    gold = price.get("gold", 0)
    return -(sum(price.values()) + gold * (rules.tables.economy.goods_per_gold - 1)), -gold


def _offer_bid(council: Council) -> OrderKind:
    view = council.view
    sales = [
        key for key, sale in view.sales.items() if sale.listed == view.round - 1 and sale.house != view.player
    ]
    currencies = view.lot.currencies if view.lot and not sales else ["gold", *LAND_GOODS]
    return _bidding(council.home, tuple(currencies), tuple(sales), bool(view.lot))


@shared
def _bidding(home: Home, currencies: Ids, sales: Ids, has_lot: bool) -> OrderKind:
    fields = [home.goods(currencies, label="bid_goods"), home.land()]
    if sales or not has_lot:
        fields[1:1] = [
            choice("sale", "sale", sales, optional=has_lot or not sales),
            Field("count", "number", least=1, most=MOST_UNITS, default=1, label="bid_count"),
        ]
    return OrderKind("bid", fields, "trade", closed=unless(has_lot or sales, "no_auction"), once_per=["sale"])


def hold_auction(turn: Turn) -> None:
    lot = turn.state.lot
    if lot is None:
        return
    bids = [order for order in turn.ordered("bid") if "sale" not in order.args]
    winner = ""
    for order in sorted(bids, key=lambda order: _best_first(turn.rules, order["goods"])):
        land, home = turn.lands[order["land"]], turn.delivery(order.player)
        if land.owner != order.player or home is None:
            turn.log.lapsed(order, "not_your_land", land=land.id)
        elif land.besieger:
            turn.log.lapsed(order, "besieged")
        elif any(item not in lot.currencies for item in order["goods"]):
            turn.log.lapsed(order, "wrong_currency", currencies=list(lot.currencies))
        elif winner:
            turn.log.lapsed(order, "outbid", house=winner)
        elif turn.charge(order, land, order["goods"]):
            winner = order.player
            turn.gain(home, lot.goods, "why.auction")
            for kind, count in lot.troops.items():
                turn.muster(home, kind, count, "why.auction")
            turn.log.done(order, "bid_won")
            turn.log.public(
                "auction_won", house=winner, lot=assets(lot.goods, lot.troops), price=dict(order["goods"])
            )
    if not winner:
        turn.log.public("auction_unsold", lot=assets(lot.goods, lot.troops))


def _bid(turn: Turn, order: Order) -> None:
    """A bid for units is paid in at once, so that the seller can rely on it."""
    if "sale" not in order.args:
        return
    land, sale = turn.lands[order["land"]], turn.state.sales.get(order["sale"])
    if sale is None:
        turn.log.lapsed(order, "sale_gone")
    elif land.besieger:
        turn.log.lapsed(order, "besieged")
    else:
        count = min(order["count"], len(sale.units))
        whole = {item: amount * count for item, amount in order["goods"].items()}
        # Exactly these goods, since they may have to be given back.
        if lacking := {
            item: n - turn.held(land, item) for item, n in whole.items() if n > turn.held(land, item)
        }:
            turn.log.lapsed(order, "cannot_pay", lacking=lacking)
        else:
            turn.pay(land, whole, "order.bid")
            sale.bids.append(Bid(order.player, land.id, count, dict(order["goods"])))
            turn.log.done(order, "bid_held")


@shared
def _offer_listing(home: Home, army: Army) -> OrderKind:
    kinds = home.rules.movable
    closed = unless(army.has_any(kinds), "no_troops")
    return OrderKind("offer_units", [army.troops(kinds), home.land()], "trade", closed=closed)


def _list_units(turn: Turn, order: Order) -> None:
    state, land = turn.state, turn.lands[order["land"]]
    units = turn.pick(turn.free(land), order["troops"])
    if land.besieger or not units:
        return turn.log.lapsed(order, "besieged" if land.besieger else "no_troops")
    for kind in tally(units):
        state.last_sale += 1
        ids = [unit.id for unit in units if unit.kind == kind]
        state.sales[str(state.last_sale)] = Sale(order.player, land.id, kind, ids, turn.round)
    for unit in units:
        unit.marks.append("listed")
    turn.log.public("units_listed", house=order.player, troops=tally(units))
    short = len(units) < sum(order["troops"].values())
    return turn.log.reduced(order, "only_troops", troops=tally(units)) if short else None


def _offer_settlement(council: Council) -> OrderKind:
    view = council.view
    sales = [key for key, sale in view.sales.items() if sale.house == view.player and sale.bids]
    return _settlement(tuple(sales), council.rivals)


@shared
def _settlement(sales: Ids, rivals: Ids) -> OrderKind:
    buyers = Field("buyers", "list", "player", plain_choices(*rivals), most=len(rivals), optional=True)
    fields = [choice("sale", "sale", sales), buyers]
    return OrderKind("sell_units", fields, "trade", closed=unless(sales, "no_bids"), once_per=["sale"])


def _unlist(turn: Turn, key: str) -> list[Unit]:
    """Ends a sale, and returns those of its units that are left."""
    sale = turn.state.sales.pop(key)
    units = [
        unit for unit in turn.houses[sale.house].units if unit.id in sale.units and "listed" in unit.marks
    ]
    for unit in units:
        unit.marks.remove("listed")
    return units


def _settle(turn: Turn, key: str, order: Order | None) -> None:
    sale = turn.state.sales[key]
    seller, units = turn.houses[sale.house], _unlist(turn, key)
    if any(turn.lands[unit.home].besieger for unit in units):
        told = [sale.house, *(bid.house for bid in sale.bids)]
        turn.log.private(told, "sale_besieged", house=sale.house, troops={sale.kind: len(sale.units)})
        _refund(turn, sale, {})
        if order:
            turn.log.lapsed(order, "besieged")
        return
    ranked = sorted(
        (bid for bid in sale.bids if turn.delivery(bid.house)),
        key=lambda bid: _best_first(turn.rules, bid.price),
    )
    if order:
        chosen = [bid for buyer in order.get("buyers", ()) for bid in ranked if bid.house == buyer]
        withheld = min(len(units), sum(bid.count for bid in ranked)) - sum(bid.count for bid in chosen)
        if withheld <= 0 or turn.charge(
            order, seller, {"gold": withheld * turn.tables.economy.withdrawal_fee}
        ):
            ranked = chosen
    sold = {}
    for bid in ranked:
        home, till = turn.delivery(bid.house), turn.delivery(sale.house)
        bought, units = units[: bid.count], units[bid.count :]
        if bought and home and till:
            sold[bid.house] = len(bought)
            price = {item: amount * len(bought) for item, amount in bid.price.items()}
            turn.hand_over(bought, home, "why.sale")
            for unit in bought:
                del turn.jobs[unit.id]
            turn.gain(till, price, "why.sale")
            turn.log.public(
                "units_sold", house=sale.house, buyer=bid.house, troops=tally(bought), price=price
            )
    _refund(turn, sale, sold)


def _refund(turn: Turn, sale: Sale, sold: Mapping[str, int]) -> None:
    for bid in sale.bids:
        left = bid.count - sold.get(bid.house, 0)
        turn.deliver(bid.house, {item: n * left for item, n in bid.price.items()}, "why.refund", bid.land)


def settle_sales(turn: Turn, player: str) -> None:
    orders = {order["sale"]: order for order in turn.orders[player] if order.kind == "sell_units"}
    for key, sale in list(turn.state.sales.items()):
        if sale.house == player and sale.bids:
            _settle(turn, key, orders.get(key))


def drop_unbid_sales(turn: Turn) -> None:
    for key, sale in list(turn.state.sales.items()):
        if sale.listed < turn.round and not sale.bids:
            turn.log.private(sale.house, "no_bids", troops={sale.kind: len(sale.units)})
            _unlist(turn, key)


def _cancel_sales(turn: Turn, player: str) -> None:
    for key, sale in list(turn.state.sales.items()):
        if sale.house == player:
            _unlist(turn, key)
            _refund(turn, sale, {})


def _publish(world: World, view: PublicView) -> None:
    view["notices"] += [
        text("notice.sale", sale=key, house=sale.house, troops={sale.kind: len(sale.units)})
        for key, sale in world.state.sales.items()
        if sale.listed == world.round - 1 and not world.state.outcome
    ]


AUCTIONS = Part(
    orders=[
        OrderRule("bid", _offer_bid, _bid),
        OrderRule("offer_units", lambda c: _offer_listing(c.home, c.army), _list_units),
        # Read by `settle_sales`, which also settles the sales that got no order.
        OrderRule("sell_units", _offer_settlement, lambda turn, order: None),
    ],
    hooks=[hooks.HOUSE_FALLS(_cancel_sales)],
    publish=_publish,
)
