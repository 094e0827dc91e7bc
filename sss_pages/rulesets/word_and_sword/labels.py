"""Short descriptions that events, reports and pages share."""

from sss_pages.api import Cell, Text, text
from sss_pages.rulesets.shared.treaties.model import Customs

from .state import Goods, Offer, Platoon, Prisoner, goods_of
from .tables import Damage

NOTHING = "—"


def heads(*words: str) -> list[Cell]:
    return [text(f"sword.head.{word}") for word in words]


def dice_label(damage: Damage | None, warriors: int = 1, modifier: int = 0) -> Cell:
    if damage is None:
        return NOTHING
    plus = warriors * (damage.plus + modifier)
    return text("sword.dice", dice=warriors * damage.dice, sides=damage.sides, plus=plus)


def platoon_label(platoon: Platoon, **more: int) -> Text:
    """Leaves out what is not so, because the public view stores one of these for every platoon."""
    traits = {"officer": platoon.officer, "wizard": platoon.wizard, "hungry": platoon.hungry}
    shown = {name: value for name, value in traits.items() if value}
    return text("sword.platoon", id=platoon.id, troops={platoon.unit: platoon.count}, **shown, **more)


def prisoner_label(prisoner: Prisoner) -> Text:
    return text("sword.prisoner", player=prisoner.owner, wizard=prisoner.wizard)


def goods_label(goods: Goods) -> Text:
    parts = [text("sword.goods.gold", gold=goods.gold)] if goods.gold else []
    for kind, ids in (
        ("buildings", goods.buildings),
        ("platoons", goods.platoons),
        ("prisoners", goods.prisoners),
    ):
        if ids:
            parts.append(text(f"sword.goods.{kind}", ids=list(ids)))
    return text("sword.list", items=parts) if parts else text("sword.goods.nothing")


def terms_label(offer: Offer) -> Text:
    if offer.give == offer.ask == Goods():
        return text("sword.terms.pact", alliance=offer.alliance, promise=offer.promise)
    give, ask = goods_label(offer.give), goods_label(offer.ask)
    return text("sword.terms.trade", give=give, ask=ask, alliance=offer.alliance, promise=offer.promise)


# An offer stays open for two turns, so that a turn sent ahead does not waste it.
CUSTOMS = Customs(("peace", "alliance"), lambda lot: goods_label(goods_of(lot["goods"])), offer_rounds=2)
