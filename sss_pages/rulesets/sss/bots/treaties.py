"""The bot's advisers on exchanges and treaties."""

from functools import partial

from sss_pages.rulesets.shared.treaties.bots import Character, Envoy
from sss_pages.rulesets.shared.treaties.model import Lot

from ..core.oaths import CUSTOMS
from ..model.state import HOUSE_ITEMS
from .plan import Plan

# The standard bot also stands in for absent players, so it starts nothing and betrays nobody.
_CHARACTERS = {
    "standard": Character(proposes=0, accepts=50, betrays=0),
    "raider": Character(proposes=20, accepts=60, betrays=40),
    "trader": Character(proposes=20, accepts=80, betrays=5),
    "dynast": Character(proposes=20, accepts=70, betrays=10),
}
_WORTH = {"food": 1, "raw": 1, "salted": 1, "gold": 2}
_RARITY = 4
_PLENTY = 5


def mind_oaths(plan: Plan) -> None:
    """Comes first, so that no later adviser strikes a partner or spends his tribute."""
    view, known = plan.view, plan.view.diplomacy
    envoy = Envoy(CUSTOMS, plan.rules.tables.treaties, known, view.player, _CHARACTERS[plan.temper], plan.rng)
    plan.envoy, plan.spared = envoy, envoy.spared()
    for place in view.war.sieges:
        if view.world[place].owner in plan.spared:
            plan.add("lift_siege", target=place)
    for treaty in known.in_force(view.player):
        if treaty.text["payer"] == view.player:
            _set_aside(plan, {"goods": treaty.text["tribute"]})
    for offer in known.offers:
        if offer.lots and view.player in offer.agreed:
            _set_aside(plan, offer.lots[view.player])


def bargain(plan: Plan) -> None:
    """Comes late, when it is known what is left to trade and whom the plan attacks."""
    view, envoy = plan.view, plan.envoy
    if envoy is None or plan.council.seat is None:
        return
    fought = [*view.war.sieges, *(march.target for march in view.war.marches.values())]
    foes = [view.world[place].owner for place in fought if place in view.world]
    foes += [victim for kind, args in plan.orders for victim in plan.victims(kind, args)]
    foes += plan.foes
    for kind, args in envoy.answers(foes, partial(_likes, plan)):
        plan.add(kind, **args)
    near = [rival for rival in _neighbours(plan) if rival not in foes]
    tribute = {"gold": 1} if plan.left("gold") >= _PLENTY else {}
    for kind, args in envoy.proposals(near, tribute):
        plan.add(kind, **args)
    if near and plan.chance(0, raider=5, trader=40, dynast=15):
        _offer_surplus(plan, plan.rng.choice(near), plan.council.seat)


def _neighbours(plan: Plan) -> list[str]:
    """Those whom a cargo from the lord's seat can reach."""
    reached = plan.supplied_from(plan.council.seat or "") if plan.council.rival_lands else ()
    lands = (land for land in plan.council.rival_lands if land in reached)
    return list(dict.fromkeys(plan.view.world[land].owner for land in lands))


def _offer_surplus(plan: Plan, partner: str, seat: str) -> None:
    scarce, spare = sorted(("food", "raw"), key=lambda good: plan.left(good, seat))
    if plan.left(spare, seat) >= _PLENTY:
        get = plan.rng.choice([{scarce: 2}, {"gold": 1}])
        plan.add("exchange", **{"with": partner, "give": {spare: 3}, "get": get, "land": seat})


def _place(plan: Plan, good: str) -> str:
    return "" if good in HOUSE_ITEMS else plan.council.seat or ""


def _set_aside(plan: Plan, lot: Lot) -> None:
    for good, amount in lot.get("goods", {}).items():
        plan.reserve(good, amount, _place(plan, good))


def _worth(lot: Lot) -> int:
    return sum(_WORTH.get(good, _RARITY) * n for good, n in lot.get("goods", {}).items() if good != "people")


def _likes(plan: Plan, give: Lot, get: Lot) -> bool:
    """It deals in goods alone, and pays only out of what is left over."""
    if "troops" in give or "people" in (*give["goods"], *get.get("goods", ())) or _worth(get) < _worth(give):
        return False
    if any(plan.left(good, _place(plan, good)) < amount for good, amount in give["goods"].items()):
        return False
    _set_aside(plan, give)
    return True
