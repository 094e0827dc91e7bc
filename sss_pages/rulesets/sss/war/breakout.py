"""Breaking out of a siege and lifting one, which both editions have."""

from functools import partial

from sss_pages.api import Choice, Field, Order, OrderKind
from sss_pages.rulesets.shared.offers import plain_choices, unless

from ..core.council import Council, cost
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
    council: Council, order_id: str, *fields: Field, price: dict[str, int] | None = None
) -> OrderKind:
    """An order of a besieged land; it has one a round."""
    besieged = [land.id for land in council.view.lands.values() if land.besieger]
    return OrderKind(
        order_id,
        [*fields, council.land(besieged or None)],
        "siege",
        cost(price or {}),
        closed=unless(besieged, "not_besieged"),
        claims={"defend@{land}": ""},
        repeatable=True,
    )


def offer_without(
    council: Council, order_id: str, *fields: Field, price: dict[str, int] | None = None
) -> OrderKind:
    """An order of a besieger; he has one a round for each siege. `price` is paid by the army's home."""
    sieges = council.view.war.sieges
    targets = [Choice(land, cost(price or {}, siege.mission.origin)) for land, siege in sieges.items()]
    listed = targets or plain_choices(*council.foreign_lands)
    target = Field("target", "choice", "land", listed, default=next(iter(sieges), None))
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


def offer_breakout(council: Council) -> OrderKind:
    kind = offer_within(council, "breakout")
    kind.fields = [*kind.fields, *plan_fields(council.tables.war.battle, "plan")]
    return kind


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
        OrderRule("breakout", offer_breakout, _breakout, combat=True),
        OrderRule(
            "lift_siege",
            lambda council: offer_without(council, "lift_siege"),
            _lift,
            combat=True,
        ),
    ],
)
