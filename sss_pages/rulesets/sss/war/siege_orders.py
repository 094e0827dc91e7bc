"""The menu of siege options in v2.1."""

from collections.abc import Callable

from sss_pages.api import Field, OrderKind
from sss_pages.rulesets.shared.offers import plain_choices, unless

from ..core.council import Council
from ..core.offers import MOST_UNITS, Army, Home, Ids, Sieges, cost, shared
from ..core.part import OrderRule, Part, flag_policy
from .breakout import offer_breakout, offer_lifting, offer_within, offer_without, with_plan
from .siege_options import (
    MOST_COLLAPSE,
    choose_within,
    choose_without,
    cut_rations,
    deploy,
    options_of,
)


def _besiegers_field(home: Home, field_id: str, label: str) -> Field:
    choices = plain_choices(*home.rules.soldiers)
    return Field(field_id, "counts", "unit", choices, most=MOST_UNITS, optional=True, label=label)


@shared
def _offer_sea_sally(home: Home, army: Army, besieged: Ids) -> OrderKind:
    troops = army.troops(home.rules.movable, optional=True, label="embarking")
    return with_plan(home, offer_within(home, besieged, "sea_sally", troops))


@shared
def _offer_surrender(home: Home, besieged: Ids, rival_lands: Ids) -> OrderKind:
    lands = [land for land in home.world if land in home.lands or land in rival_lands]
    return offer_within(home, besieged, "surrender", home.target(lands, optional=True, label="refuge"))


@shared
def _offer_pitch(home: Home, besieged: Ids) -> OrderKind:
    return offer_within(home, besieged, "pitch", price={"raw": options_of(home).pitch_raw})


@shared
def _offer_rations(home: Home, besieged: Ids) -> OrderKind:
    return offer_within(home, besieged, "rations")


@shared
def _offer_collapse(home: Home, besieged: Ids) -> OrderKind:
    price = cost({"raw": options_of(home).collapse_raw})
    effort = Field("effort", "number", least=1, most=MOST_COLLAPSE, default=1, cost=price)
    return offer_within(home, besieged, "collapse_tunnel", effort)


@shared
def _offer_assault(home: Home, sieges: Sieges) -> OrderKind:
    return offer_without(home, sieges, "assault", _besiegers_field(home, "troops", "stormers"))


@shared
def _offer_sap(home: Home, sieges: Sieges) -> OrderKind:
    return offer_without(home, sieges, "sap", price={"raw": options_of(home).sap_raw})


def _offer_tunnel_assault(council: Council) -> OrderKind:
    has_tunnel = any(siege.tunnel for siege in council.view.war.sieges.values())
    return _tunnel_assault(council.home, council.sieges, has_tunnel)


@shared
def _tunnel_assault(home: Home, sieges: Sieges, has_tunnel: bool) -> OrderKind:
    kind = offer_without(home, sieges, "tunnel_assault", _besiegers_field(home, "troops", "sappers"))
    kind.closed = kind.closed or unless(has_tunnel, "no_tunnel")
    return with_plan(home, kind)


@shared
def _offer_deploy(home: Home, sieges: Sieges) -> OrderKind:
    kind = offer_without(home, sieges, "deploy", _besiegers_field(home, "aboard", ""))
    kind.claims = {"deploy@{target}": ""}
    return kind


@shared
def _offer_wait(has_siege: bool) -> OrderKind:
    return OrderKind("wait", [], "siege", closed=unless(has_siege, "no_siege_at_all"), limit=1)


def _within(order_id: str, offer: Callable[[Council], OrderKind]) -> OrderRule:
    return OrderRule(order_id, offer, choose_within, combat=True)


def _without(order_id: str, offer: Callable[[Council], OrderKind]) -> OrderRule:
    return OrderRule(order_id, offer, choose_without, combat=True)


SIEGE_OPTIONS = Part(
    tables=["war.siege.options"],
    orders=[
        _within("breakout", lambda c: offer_breakout(c.home, c.besieged)),
        _within("sea_sally", lambda c: _offer_sea_sally(c.home, c.army, c.besieged)),
        _within("surrender", lambda c: _offer_surrender(c.home, c.besieged, c.rival_lands)),
        _within("pitch", lambda c: _offer_pitch(c.home, c.besieged)),
        OrderRule("rations", lambda c: _offer_rations(c.home, c.besieged), cut_rations, combat=True),
        _within("collapse_tunnel", lambda c: _offer_collapse(c.home, c.besieged)),
        _without("assault", lambda c: _offer_assault(c.home, c.sieges)),
        _without("sap", lambda c: _offer_sap(c.home, c.sieges)),
        _without("tunnel_assault", _offer_tunnel_assault),
        _without("lift_siege", lambda c: offer_lifting(c.home, c.sieges)),
        OrderRule("deploy", lambda c: _offer_deploy(c.home, c.sieges), deploy, combat=True),
        # Waiting is what happens anyway; the order is there so that it can be said.
        OrderRule(
            "wait", lambda c: _offer_wait(bool(c.besieged or c.sieges)), lambda turn, order: None, combat=True
        ),
    ],
    policies=[flag_policy("accept_surrender", True), flag_policy("admit_garrisons", False)],
)
