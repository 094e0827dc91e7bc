"""Where one area's rules meet another's. A handler takes the `Turn` first, then the arguments shown."""

from dataclasses import dataclass

from sss_pages.api import Order

from ..model.state import Land, Person, Unit
from .part import Hook


@dataclass(slots=True)
class Cargo:
    """Goods and units that are still in `origin`, about to go to another lord's land."""

    order: Order
    origin: Land
    target: Land
    goods: dict[str, int]
    units: list[Unit]
    # Every place on the way, both ends included; empty when it goes by sea trade.
    path: list[str]


# (order) -> the reason why an order that spends or borrows APM fails. See `Turn.workers_obey`.
WORKERS_REFUSE: Hook[[Order], str | None] = Hook()
# (player, faction, change, why). Factions: trade, sea, shadow, merc, assassin, healer.
REPUTATION: Hook[[str, str, int, str], None] = Hook()
# (unit): new, or with a new owner or home.
UNIT_JOINED: Hook[[Unit], None] = Hook()
# (unit, why): out of the game. Starvation is "why.starved"; a fallen house's units go with "why.fall".
UNIT_LOST: Hook[[Unit, str], None] = Hook()
# (land, former owner), after the change.
LAND_CHANGED: Hook[[Land, str], None] = Hook()
# (player), when his lord sets out from home.
LORD_LEAVES: Hook[[str], None] = Hook()
# (person, skill), after an earned skill is gained or raised.
SKILL_GAINED: Hook[[Person, str], None] = Hook()
# (person), after a first lord is created or an heir succeeds.
CROWNED: Hook[[Person], None] = Hook()
# (player), before the fallen house's units and lands are taken from it.
HOUSE_FALLS: Hook[[str], None] = Hook()
# (cargo) -> the reason why it stays at home.
CARGO_HELD: Hook[[Cargo], str | None] = Hook()
# (cargo, from, to), for each leg along a trade route -> the reason, if the handler has taken the cargo.
CARGO_AT_SEA: Hook[[Cargo, str, str], str | None] = Hook()
# () -> True if no cargo can pass along a trade route in this round.
ROUTES_CLOSED: Hook[[], bool] = Hook()
