"""What a lord may count on: whatever is settled before any die or any secret could bear on it."""

from sss_pages.api import Fact, Fate, Order

from ..core.rules import Rules
from ..model.view import View

# Orders that meet nothing hidden, and whose fate is written once.
_AT_HOME = frozenset(
    {"rename", "rations", "guild_gift", "call_militia", "dismiss_militia", "ambush", "close_borders"}
    | {"open_borders", "sea_trade", "open_route", "train", "rush_training", "guild_trade", "offer_daughter"}
    | {"withdraw_offer", "offer_units", "tax", "census", "salt", "upgrade", "heal", "raise_reputation"}
    | {"gather_food", "gather_raw", "name_children"}
)
# Lapses that follow from the map, the announced event or the order's own words.
_ALWAYS = frozenset(
    {"landlocked", "no_sea_way", "no_coast_for_ship", "nothing_to_move", "already_there", "own_kin"}
    | {"wrong_currency", "route_exists"}
)
# Lapses that stop any order before it leaves home.
_NEVER_LEFT = frozenset(
    {"no_troops", "shaken", "besieged", "storm", "feinting", "cannot_pay", "short_of_gold", "no_die"}
    | {"nothing_to_send", "no_trade_path", "no_free_ship", "no_free_ships", "no_ships_in_reach", "no_ferry"}
    | {"too_far", "support_not_yours", "own_target", "bogged", "no_groom", "far_unreached", "level_too_low"}
)
# These come with the dawn, before any army moves.
_EARLY_LOSSES = ("starved", "famine_deaths", "spoilage")


def is_certain(rules: Rules, view: View, fact: Fact) -> bool:
    # With a watch, alternative orders may take the place of any.
    if _lapse(fact.fate) in _ALWAYS and not view.intrigue.ties.watches:
        return True
    if not all(_stays_home(order, fate) for order, fate in (*fact.earlier, (fact.order, fact.fate))):
        return False
    if fact.event and fact.event["kind"] not in _EARLY_LOSSES:
        return False
    # What he has bid for is settled at dawn, against bids that he cannot see.
    if any(sale.bids and sale.house != view.player for sale in view.sales.values()):
        return False
    if fact.order and (_is_at_war(view) or _awaits_cargo(view)):
        return False
    return all(_is_harmless(rules, view, fact, label) for label in fact.rolls)


def _lapse(fate: Fate | None) -> str:
    return fate.reason if fate and fate.status == "lapsed" else ""


def _stays_home(order: Order | None, fate: Fate | None) -> bool:
    return order is None or order.kind in _AT_HOME or _lapse(fate) in _NEVER_LEFT | _ALWAYS


def _is_at_war(view: View) -> bool:
    """Sieges, marches and fires go on without orders, against troops that he cannot count."""
    is_besieged = any(land.besieger for land in view.lands.values())
    return is_besieged or bool(view.war.sieges or view.war.marches or view.war.fires)


def _awaits_cargo(view: View) -> bool:
    """Whether a tribute can travel depends on stocks and borders that are not his."""
    return any(treaty.text["payer"] for treaty in view.diplomacy.in_force(view.player))


def _is_harmless(rules: Rules, view: View, fact: Fact, label: str) -> bool:
    purpose, _, rest = label.partition("/")
    if purpose != "brotherhood":
        return purpose in ("elite", "storm") and rest.partition("/")[0] != view.player
    # The pirates choose at dawn. They fall on a fleet at once, and on a shore when the fighting begins.
    sea = view.war.pirates
    if view.player in view.war.fleets.get(sea, {}):
        return False
    phases = [phase.id for phase in rules.calendar.round]
    phase = rules.calendar.phase_of(fact.order.kind) if fact.order else "upkeep"
    is_early = phase is not None and phases.index(phase) < phases.index("combat")
    return is_early or not any(land in view.lands for land in rules.geo.shores(sea))
