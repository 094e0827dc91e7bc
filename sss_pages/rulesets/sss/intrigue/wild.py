"""Life beside the Wild Lands in v1.2: tribute and the Ritual."""

from collections.abc import Iterable
from typing import Any

from sss_pages.api import Order, OrderKind
from sss_pages.rulesets.shared.offers import one_of, unless

from ..core.ambushes import ambushers
from ..core.council import Council
from ..core.geography import Geography
from ..core.offers import cost
from ..core.part import OrderRule, Part
from ..core.turn import Turn
from ..model.state import Land
from .api import foretell, present, ties_of

PEOPLE = "people"


def marches(geo: Geography, lands: Iterable[str]) -> list[str]:
    """Those of the lands that border the Wild Lands."""
    return [land for land in lands if any(place in geo.wilds for place in geo.borders[land])]


def take_tribute(turn: Turn) -> None:
    wild = present(turn.tables.intrigue.wild)
    for land in map(turn.lands.__getitem__, marches(turn.geo, turn.lands)):
        if not land.owner or land.besieger:
            continue
        guard = [turn.rules.units[unit.kind] for unit in ambushers(turn, land)]
        if sum(unit.strength + unit.strength_dice for unit in guard) < wild.ambush_strength:
            paid = {good: min(amount, turn.have(land, good)) for good, amount in wild.tribute.items()}
            turn.pay(land, paid, "why.tribute")
            turn.log.private(
                land.owner, "tribute_paid", land=land.id, goods={g: n for g, n in paid.items() if n}
            )


def _offer(council: Council) -> OrderKind:
    wild, lands = present(council.tables.intrigue.wild), marches(council.geo, council.view.lands)
    instead_of_people = cost({"{item}": 1, PEOPLE: -wild.victims})
    unit = one_of(
        "unit", "unit", council.rules.units, optional=True, cost=instead_of_people, label="sacrifice"
    )
    price = cost({**wild.offering, PEOPLE: wild.victims})
    return OrderKind(
        "ritual",
        [unit, council.home.land(lands or None)],
        "intrigue",
        price,
        unless(lands, "far_from_wild"),
        limit=1,
    )


def _victim(turn: Turn, order: Order) -> dict[str, int]:
    return {order["unit"]: 1} if "unit" in order.args else {}


def _perform(turn: Turn, order: Order) -> None:
    land, wild = turn.lands[order["land"]], present(turn.tables.intrigue.wild)
    victims = turn.pick(turn.free(land), _victim(turn, order))
    price: dict[Any, int] = {**wild.offering, PEOPLE: 0 if victims else wild.victims}
    if "unit" in order.args and not victims:
        turn.log.lapsed(order, "no_troops")
    elif turn.charge(order, land, price):
        turn.kill(victims, "order.ritual")
        if any(turn.rules.units[unit.kind].rank == "mercenary" for unit in victims):
            turn.reputation(order.player, "merc", -1, "order.ritual")
        _read_omen(turn, order, land)


def _read_omen(turn: Turn, order: Order, land: Land) -> None:
    player, wild = order.player, present(turn.tables.intrigue.wild)
    match turn.dice.closed.pick(f"ritual/{player}", wild.omens):
        case "wrath":
            lost = {good: min(amount, turn.have(land, good)) for good, amount in wild.wrath.items()}
            turn.pay(land, lost, "why.wrath")
            turn.log.done(order, "omen_wrath", goods=lost)
        case "lifespan":
            lord = turn.lord(player)
            last = ties_of(turn, player).foretold[lord.id] = turn.round + max(lord.life - 1, not lord.dying)
            turn.log.done(order, "omen_lifespan", person=lord.id, round=last)
        case "gold":
            gold = turn.dice.closed.roll(f"ritual_gold/{player}") + wild.gold_bonus
            turn.gain(land, {"gold": gold}, "order.ritual")
            turn.log.done(order, "omen_gold", gold=gold)
        case "event":
            foretell(turn, player, 1)
            turn.log.done(order, "omen_event")


WILD = Part(
    tables=["intrigue.wild"],
    orders=[OrderRule("ritual", _offer, _perform, needs=_victim)],
)
