"""Trade between lords: transfers, borders, routes and trading ships."""

from sss_pages.api import Choice, Field, Order, OrderKind, text
from sss_pages.rulesets.shared.offers import plain_choices, unless

from ..core import hooks
from ..core.council import Council
from ..core.geography import Geography
from ..core.hooks import Cargo
from ..core.ledger import assets
from ..core.oaths import oaths_of
from ..core.offers import Army, Home, Ids, cost, house_field, shared
from ..core.part import OrderRule, Part, flag_policy
from ..core.paths import Routes, has_route
from ..core.rules import tally
from ..core.turn import Turn
from ..model.state import Land, Unit
from .carriage import Traffic, carry, find_way, shut_end

BORDERS = "borders@{land}"
_BY_SEA = Field("by_sea", "flag", optional=True, label="trade_by_sea")


def _free_ships(turn: Turn, land: Land) -> list[Unit]:
    return turn.rules.weakest_first(unit for unit in turn.free(land) if unit.kind in turn.rules.ships)


def _offer_trade(council: Council) -> OrderKind:
    owners = tuple((land, council.view.world[land].owner) for land in council.rival_lands)
    return _trading(council.home, council.army, council.rivals, owners)


@shared
def _trading(home: Home, army: Army, rivals: Ids, owners: tuple[tuple[str, str], ...]) -> OrderKind:
    fields = [
        house_field(rivals),
        home.goods(optional=True),
        army.troops(home.rules.movable, optional=True),
        _BY_SEA,
        Field("target", "choice", "land", [_owned(*pair) for pair in owners], optional=True),
        Field("via", "list", "land", plain_choices(*home.world), most=len(home.world), optional=True),
        home.land(),
    ]
    return OrderKind("trade", fields, "trade", repeatable=True)


@shared
def _owned(land: str, house: str) -> Choice:
    return Choice(land, when={"house": [house]})


def _trade(turn: Turn, order: Order) -> None:
    origin, log = turn.lands[order["land"]], turn.log
    targets = [land for land in turn.lands_of(order["house"]) if order.get("target", land.id) == land.id]
    if not targets:
        return log.lapsed(order, "no_addressee", house=order["house"])
    goods = {item: min(n, turn.held(origin, item)) for item, n in order.get("goods", {}).items()}
    goods = {item: amount for item, amount in goods.items() if amount}
    units = turn.pick(turn.free(origin), order.get("troops", {}))
    if not goods and not units:
        return log.lapsed(order, "nothing_to_send")
    if order.get("by_sea") and (reason := _charter(turn, origin, targets, units)):
        return log.lapsed(order, reason)
    via = () if order.get("by_sea") else order.get("via", ())
    way = find_way(turn, origin, targets, via, by_ship=order.get("by_sea", True))
    if way is None:
        return log.lapsed(order, "no_trade_path")
    if shut := shut_end(turn, origin, *way):
        return log.lapsed(order, "end_closed", land=shut)
    cargo = Cargo(order, origin, way[0], goods, units, way[1])
    if reason := turn.fire(hooks.CARGO_HELD, cargo):
        return log.lapsed(order, reason)
    if stopped := carry(turn, cargo, "order.trade"):
        return log.lapsed(order, stopped[0], land=stopped[1])
    return _report_delivery(turn, cargo)


def _report_delivery(turn: Turn, cargo: Cargo) -> None:
    order, log = cargo.order, turn.log
    if not cargo.goods and not cargo.units:
        return log.lapsed(order, "people_refused")
    load = assets(dict(cargo.goods), tally(cargo.units))
    log.public(
        "traded",
        house=order.player,
        partner=order["house"],
        land=cargo.origin.id,
        target=cargo.target.id,
        cargo=load,
        path=list(cargo.path),
    )
    whole = cargo.goods == order.get("goods", {}) and len(cargo.units) == sum(
        order.get("troops", {}).values()
    )
    return log.done(order) if whole else log.reduced(order, "sent_less", cargo=load)


def _charter(turn: Turn, origin: Land, targets: list[Land], cargo: list[Unit]) -> str | None:
    """Makes sure that a ship serves one of the targets; returns the reason if none can."""
    lanes = turn.notes(Traffic).lanes
    if any((origin.id, target.id) in lanes for target in targets):
        return None
    if turn.omen.storm:
        return "storm"
    ports = [target for target in targets if turn.geo.seas_crossed(origin.id, target.id)]
    open_ports = [target for target in ports if not target.blockade]
    ships = [ship for ship in _free_ships(turn, origin) if ship not in cargo]
    if not ports:
        return "landlocked"
    if origin.blockade or not open_ports:
        return "port_blockaded"
    if not ships:
        return "no_free_ship"
    turn.assign(ships[:1], "sea_trade", away=True)
    lanes |= {(origin.id, open_ports[0].id), (open_ports[0].id, origin.id)}
    return None


@shared
def _offer_sea_trade(home: Home, rival_lands: Ids, has_ships: bool) -> OrderKind:
    ports = [land for land in rival_lands if home.geo.coasts[land]]
    closed = unless(has_ships, "no_ships")
    fields = [home.target(ports), home.land()]
    return OrderKind(
        "sea_trade", fields, "trade", cost({"ship": 1}), closed, None, ["land", "target"], repeatable=True
    )


def _sea_trade(turn: Turn, order: Order) -> None:
    if reason := _charter(turn, turn.lands[order["land"]], [turn.lands[order["target"]]], []):
        turn.log.lapsed(order, reason)


@shared
def _route_choices(geo: Geography, land: str) -> list[Choice]:
    return [
        Choice(place, cost({"ship": ships}), when={"land": [land]})
        for place in [*geo.lands, *([geo.far] if geo.far else [])]
        if place != land and (ships := geo.seas_crossed(land, place))
    ]


@shared
def _offer_route(home: Home, routes: Routes, has_ships: bool) -> OrderKind:
    targets = [
        choice
        for land in home.lands
        for choice in _route_choices(home.geo, land)
        if not has_route(routes, land, choice.id)
    ]
    closed = unless(has_ships, "no_ships")
    fields = [Field("target", "choice", "land", targets), home.land()]
    return OrderKind("open_route", fields, "trade", closed=closed, once_per=["land", "target"])


def _open_route(turn: Turn, order: Order) -> None:
    land, target = turn.lands[order["land"]], order["target"]
    needed = turn.geo.seas_crossed(land.id, target) or 0
    ships = _free_ships(turn, land)[:needed]
    if has_route(turn.state.routes, land.id, target):
        turn.log.lapsed(order, "route_exists")
    elif turn.omen.storm or land.blockade:
        turn.log.lapsed(order, "port_blockaded" if land.blockade else "storm")
    elif len(ships) < needed:
        turn.log.lapsed(order, "route_needs_ships", ships=needed)
    else:
        turn.kill(ships, "order.open_route")
        turn.state.routes.append((land.id, target))
        turn.log.public("route_opened", house=order.player, land=land.id, target=target)
        turn.reputation(order.player, "trade", 1, "order.open_route")


@shared
def _offer_borders(kind: str, home: Home) -> OrderKind:
    return OrderKind(kind, [home.land()], "trade", once_per=["land"], claims={BORDERS: kind}, repeatable=True)


def reopen_borders(turn: Turn) -> None:
    for land in turn.lands.values():
        land.closed = False


def _close(turn: Turn, order: Order) -> None:
    oaths, sworn = oaths_of(turn), ["open_borders"]
    if oaths.forbids(order.player, terms=sworn):
        turn.log.lapsed(order, "oath_binds")
        return
    turn.lands[order["land"]].closed = True
    turn.log.public("borders_closed", house=order.player, land=order["land"])
    oaths.offend(order.player, "", text("oath.how.borders", land=order["land"]), sworn)


TRADE = Part(
    orders=[
        OrderRule("trade", _offer_trade, _trade),
        OrderRule(
            "sea_trade", lambda c: _offer_sea_trade(c.home, c.rival_lands, c.army.has_ships), _sea_trade
        ),
        OrderRule(
            "open_route", lambda c: _offer_route(c.home, tuple(c.view.routes), c.army.has_ships), _open_route
        ),
        OrderRule("close_borders", lambda c: _offer_borders("close_borders", c.home), _close),
        # The default. Ordering it overrides a repeating closure for a round.
        OrderRule("open_borders", lambda c: _offer_borders("open_borders", c.home), lambda t, o: None),
    ],
    policies=[flag_policy("keep_cargo", False), flag_policy("accept_people", False)],
)
