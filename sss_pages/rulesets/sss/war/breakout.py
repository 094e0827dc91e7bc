"""Breaking out of a siege and lifting one, which both editions have."""

from dataclasses import replace
from functools import partial

from sss_pages.api import Choice, Field, Order, OrderKind
from sss_pages.rulesets.shared.offers import plain_choices, unless

from ..core.offers import Home, Ids, Sieges, cost, shared
from ..core.part import OrderRule, Part
from ..core.turn import Turn
from ..model.state import Land
from .chance import Term
from .clash import Clash
from .encounters import BREACHED, encounters_of
from .force import Force, soldiers_of
from .plans import plan_fields
from .siege import camp, end_siege, lift


def offer_within(
    home: Home, besieged: Ids, order_id: str, *fields: Field, price: dict[str, int] | None = None
) -> OrderKind:
    """An order of a besieged land; it has one a round."""
    return OrderKind(
        order_id,
        [*fields, home.land(besieged or None)],
        "siege",
        cost(price or {}),
        closed=unless(besieged, "not_besieged"),
        claims={"defend@{land}": ""},
        repeatable=True,
    )


def offer_without(
    home: Home, sieges: Sieges, order_id: str, *fields: Field, price: dict[str, int] | None = None
) -> OrderKind:
    """An order of a besieger; he has one a round for each siege. `price` is paid by the army's home."""
    targets = [Choice(land, cost(price or {}, origin)) for land, origin in sieges]
    listed = targets or plain_choices(*home.foreign_lands)
    target = Field("target", "choice", "land", listed, default=targets[0].id if targets else None)
    return OrderKind(
        order_id,
        [*fields, target],
        "siege",
        closed=unless(sieges, "no_siege"),
        claims={"besiege@{target}": ""},
        repeatable=True,
    )


def break_out(turn: Turn, order: Order, land: Land, bonuses: tuple[Term, ...] = ()) -> None:
    encounters = encounters_of(turn.rules)
    units = [unit for unit in soldiers_of(turn, turn.garrison(land)) if "listed" not in unit.marks]
    if not units:
        turn.log.lapsed(order, "no_troops")
        return
    turn.assign([unit for unit in units if unit.id not in turn.jobs], order.kind)
    force = Force(order.player, units, turn.lord_at(land), plan=order.get("plan", {}))
    clash = Clash(turn, force, camp(turn, land), land.id)
    setup = partial(encounters.attack, terrain="", fortified=False)
    outcome = clash.fight(setup, opening=(encounters.surprise(), *bonuses)).outcome
    broken = outcome in (*BREACHED, "evaded")
    clash.tell("breakout_won" if broken else "breakout_failed")
    if broken:
        end_siege(turn, land)


def with_plan(home: Home, kind: OrderKind) -> OrderKind:
    return replace(kind, fields=[*kind.fields, *plan_fields(home.tables.war.battle, "plan")])


@shared
def offer_breakout(home: Home, besieged: Ids) -> OrderKind:
    return with_plan(home, offer_within(home, besieged, "breakout"))


@shared
def offer_lifting(home: Home, sieges: Sieges) -> OrderKind:
    return offer_without(home, sieges, "lift_siege")


def _breakout(turn: Turn, order: Order) -> None:
    land = turn.lands[order["land"]]
    if land.besieger:
        break_out(turn, order, land)
    else:
        turn.log.lapsed(order, "siege_over")


def _lift(turn: Turn, order: Order) -> None:
    land = turn.lands[order["target"]]
    if land.besieger == order.player:
        lift(turn, land)
    else:
        turn.log.lapsed(order, "siege_over")


# In v1.2 each acts in his own turn.
PLAIN_SIEGES = Part(
    orders=[
        OrderRule("breakout", lambda c: offer_breakout(c.home, c.besieged), _breakout, combat=True),
        OrderRule("lift_siege", lambda c: offer_lifting(c.home, c.sieges), _lift, combat=True),
    ],
)
