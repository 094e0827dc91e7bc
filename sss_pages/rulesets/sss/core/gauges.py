"""What a lord's conditions may test, and when. docs/orders.md gives the ruling."""

from sss_pages.api import Event, Gauge

from ..model.state import LAND_ITEMS
from ..model.view import View
from .rules import Rules, tally

# Orders that reach no other lord and ward off no blow. Only these are tested when their turn comes: by then
# a lord's stocks may show a raid or a gift, and any other order that waited for that would be a free spy,
# or a free guarantee of the Guild.
HOUSEKEEPING = frozenset(
    {"train", "rush_training", "hire", "guild_trade", "far_trade", "far_barter", "buy_people", "sell_people"}
    | {"buy_ship", "sell_ship", "tax", "census", "salt", "upgrade", "build", "heal", "prolong_life"}
    | {"raise_reputation", "buy_payoff", "buy_antidote", "gather_food", "gather_raw"}
)
_RAIDS = """raid sea_raid deep_raid slave_hunt pirate_raid wild_raid ambush_broken ambush_held raid_met_at_sea
    barbarians_broken barbarians_held ships_gave_way"""
_ATTACKS = """battle_won battle_fled battle_lost battle_drawn landing_forced landing_repelled siege_began
    conquest walls_stormed walls_held assault_won assault_failed tunnel_won tunnel_failed sea_battle_won
    sea_battle_lost sea_battle_broken_off"""
_ALARMS = dict.fromkeys(_RAIDS.split(), "raided") | dict.fromkeys(_ATTACKS.split(), "attacked")


def alarms_of(event: Event, player: str) -> list[str]:
    """A raid is an attack too."""
    alarm = _ALARMS.get(event["kind"])
    return ["attacked", alarm] if alarm and event["data"].get("against") == player else []


def gauges(rules: Rules, view: View) -> dict[str, Gauge]:
    """A land's stocks are counted as its budgets are, and have the same ids."""
    found = {item: Gauge(f"good.{item}", amount) for item, amount in view.purse.items()}
    stocks = {
        place: {item: getattr(land, item) for item in LAND_ITEMS}
        | {"food": land.food + land.salted, "apm": view.workforce[place]}
        for place, land in view.lands.items()
    }
    for item in LAND_ITEMS:
        found[item] = Gauge(f"good.{item}", sum(stock[item] for stock in stocks.values()))
    found["troops"] = Gauge("gauge.troops", sum(unit.kind not in rules.ships for unit in view.units))
    units = tally(view.units)
    found |= {kind: Gauge(f"unit.{kind}", units.get(kind, 0)) for kind in rules.units}
    found["lands"] = Gauge("gauge.lands", len(view.lands))
    for place, stock in stocks.items():
        found |= {f"{item}@{place}": Gauge(f"good.{item}", n, f"land.{place}") for item, n in stock.items()}
    is_besieged = any(land.besieger for land in view.lands.values())
    return found | {"besieged": Gauge("gauge.besieged", int(is_besieged), flag=True)}
