"""Advice on finding the ships for an invasion. Pine is rare, so a bot that waits for it waits for ever."""

from ..intrigue.far import SHIP, far_reached
from ..war.marches import own_road
from .campaign import ships_lacking
from .plan import Plan
from .reckoning import likely_garrison, size
from .shopping import market_lands

# A route to the market uses ships up, so it must bring in more.
_WORTH_A_ROUTE = 3
_EARLY = 6


def plan_fleet(plan: Plan) -> None:
    """A fleet takes many rounds to find, so whoever can march to a part of the crown starts early."""
    view, geo = plan.view, plan.rules.geo
    held = [land for land in geo.crown if land in view.lands]
    if not held and view.round >= _EARLY:
        lands = list(geo.lands)
        held = [land for land in geo.crown if any(own_road(geo, lands, own, land) for own in view.lands)]
    for land in geo.crown if held else ():
        if not own_road(geo, list(geo.lands), held[0], land) and land not in view.lands:
            short = ships_lacking(plan, size(likely_garrison(plan, land)) + 5, list(view.lands))
            plan.ships_short = max(plan.ships_short, short)
    far = plan.rules.tables.intrigue.far
    on_sale = (view.intrigue.far_stock if far_reached(plan.council) else far.stock).get(SHIP, 0)
    if (
        held
        and on_sale >= _WORTH_A_ROUTE
        and plan.left("gold") >= 2 * far.ship_gold
        and not market_lands(plan)
    ):
        ports = [land.id for land in view.lands.values() if not land.besieger and plan.ships_short > 0]
        any(plan.add("open_route", target=geo.far, land=port) for port in ports if geo.far)


def find_ships(plan: Plan) -> None:
    if plan.ships_short <= 0:
        return
    # Where the Brotherhood has a ferry, its favour is cheaper than a fleet.
    plan.add("raise_reputation", faction="sea")
    stock, price = plan.view.intrigue.far_stock, plan.rules.tables.intrigue.far.ship_gold
    for port in [land.id for land in market_lands(plan) if plan.rules.geo.coasts[land.id]][:1]:
        count = min(plan.ships_short, stock.get(SHIP, 0), plan.left("gold") // max(price, 1))
        if count > 0:
            plan.add("buy_ship", ships=min(count, plan.left("hires")), land=port)
        if plan.ships_short > count and stock.get("pine"):
            plan.add("far_trade", buy={"pine": 1}, land=port)
