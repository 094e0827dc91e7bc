"""The menu of siege options in v2.1."""

from collections.abc import Callable

from sss_pages.api import Field, OrderKind
from sss_pages.rulesets.shared.offers import plain_choices, unless

from ..core.council import MOST_UNITS, Council, cost
from ..core.part import OrderRule, Part, flag_policy
from .breakout import offer_breakout, offer_within, offer_without
from .plans import plan_fields
from .siege_options import (
    MOST_COLLAPSE,
    choose_within,
    choose_without,
    cut_rations,
    deploy,
    options_of,
)


def _besiegers_field(council: Council, field_id: str, label: str) -> Field:
    choices = plain_choices(*council.rules.soldiers)
    return Field(field_id, "counts", "unit", choices, most=MOST_UNITS, optional=True, label=label)


def _planned(council: Council, kind: OrderKind) -> OrderKind:
    kind.fields = [*kind.fields, *plan_fields(council.tables.war.battle, "plan")]
    return kind


def _offer_sea_sally(council: Council) -> OrderKind:
    troops = council.troops([*council.rules.soldiers, *council.rules.ships], optional=True, label="embarking")
    return _planned(council, offer_within(council, "sea_sally", troops))


def _offer_surrender(council: Council) -> OrderKind:
    lands = [land for land, face in council.view.world.items() if face.owner]
    return offer_within(council, "surrender", council.target(lands, optional=True, label="refuge"))


def _offer_collapse(council: Council) -> OrderKind:
    price = cost({"raw": options_of(council).collapse_raw})
    effort = Field("effort", "number", least=1, most=MOST_COLLAPSE, default=1, cost=price)
    return offer_within(council, "collapse_tunnel", effort)


def _offer_tunnel_assault(council: Council) -> OrderKind:
    kind = offer_without(council, "tunnel_assault", _besiegers_field(council, "troops", "sappers"))
    tunnel = any(siege.tunnel for siege in council.view.war.sieges.values())
    kind.closed = kind.closed or unless(tunnel, "no_tunnel")
    return _planned(council, kind)


def _offer_deploy(council: Council) -> OrderKind:
    kind = offer_without(council, "deploy", _besiegers_field(council, "aboard", ""))
    kind.claims = {"deploy@{target}": ""}
    return kind


def _offer_wait(council: Council) -> OrderKind:
    view = council.view
    sieges = [
        land
        for land, face in view.world.items()
        if council.player in (face.owner, face.besieger) and face.besieger
    ]
    return OrderKind("wait", [], "siege", closed=unless(sieges, "no_siege_at_all"), limit=1)


def _within(order_id: str, offer: Callable[[Council], OrderKind]) -> OrderRule:
    return OrderRule(order_id, offer, choose_within, combat=True)


def _without(order_id: str, offer: Callable[[Council], OrderKind]) -> OrderRule:
    return OrderRule(order_id, offer, choose_without, combat=True)


SIEGE_OPTIONS = Part(
    tables=["war.siege.options"],
    orders=[
        _within("breakout", offer_breakout),
        _within("sea_sally", _offer_sea_sally),
        _within("surrender", _offer_surrender),
        _within(
            "pitch",
            lambda council: offer_within(council, "pitch", price={"raw": options_of(council).pitch_raw}),
        ),
        OrderRule("rations", lambda council: offer_within(council, "rations"), cut_rations, combat=True),
        _within("collapse_tunnel", _offer_collapse),
        _without(
            "assault",
            lambda council: offer_without(
                council, "assault", _besiegers_field(council, "troops", "stormers")
            ),
        ),
        _without(
            "sap", lambda council: offer_without(council, "sap", price={"raw": options_of(council).sap_raw})
        ),
        _without("tunnel_assault", _offer_tunnel_assault),
        _without("lift_siege", lambda council: offer_without(council, "lift_siege")),
        OrderRule("deploy", _offer_deploy, deploy, combat=True),
        # Waiting is what happens anyway; the order is there so that it can be said.
        OrderRule("wait", _offer_wait, lambda turn, order: None, combat=True),
    ],
    policies=[flag_policy("accept_surrender", True), flag_policy("admit_garrisons", False)],
)
