"""The answers that a forecast and a rehearsal need of Slash, Sell, Sail."""

import random
from collections.abc import Iterator, Mapping, Sequence

from sss_pages.api import (
    Dice,
    Event,
    Fact,
    Fate,
    Field,
    Foresight,
    Holding,
    Menu,
    Order,
    OrderKind,
    PublicView,
    Text,
    choices,
    text,
)
from sss_pages.rulesets.shared.treaties.model import PEACEFUL
from sss_pages.rulesets.shared.treaties.showing import breaches_ahead, treaty_loss

from ..core.council import Council
from ..core.oaths import CUSTOMS
from ..core.offers import MOST_GOODS, house_field
from ..core.rules import Rules, tally
from ..model.state import LAND_GOODS, LAND_ITEMS, State
from ..model.view import View
from ..realm.briefing import food_bill
from ..war.marches import AIMS
from .certainty import is_certain
from .endings import ending
from .imagining import army_range, imagine

MOST_GUESSED = 100
# Event -> the key of its data that says where.
_LOSSES = {
    "starved": "land",
    "famine_deaths": "land",
    "people_starved": "target",
    "spoilage": "target",
    "plundered": "target",
    "drowned": "sea",
    "shipwreck": "sea",
}


class Seer(Foresight[State, View]):
    needs_others = ("not_offered", "partner_failed", "people_refused", "not_seen", "no_dowry", "siege_over")

    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    def imagine(self, view: View, public: PublicView, guesses: Sequence[Order], rng: random.Random) -> State:
        return imagine(self.rules, view, public, guesses, rng)

    def guess_menu(self, view: View) -> Menu:
        council = Council(self.rules, view)
        lands = council.rival_lands
        besieged = [place for place, land in view.world.items() if land.besieger in council.rivals]
        kinds = [kind for kind in self.rules.units if kind not in self.rules.ships]

        def guess(name: str, places: Sequence[str], what: Field) -> list[OrderKind]:
            where = council.home.target(places, label="guessed_land")
            return [OrderKind(f"guess_{name}", [where, what], once_per=["target"])] if places else []

        garrison = Field("troops", "counts", "unit", choices(*kinds), most=MOST_GUESSED, optional=True)
        army = Field("troops", "counts", "unit", choices(*self.rules.soldiers), least=1, most=MOST_GUESSED)
        goods = Field("goods", "counts", "good", choices(*LAND_GOODS), most=MOST_GOODS, optional=True)
        gold = Field("gold", "number", most=MOST_GOODS, label="guessed_gold")
        return Menu(
            [
                *guess("garrison", lands, garrison),
                *guess("stocks", lands, goods),
                *guess("besiegers", besieged, army),
                *(
                    [OrderKind("guess_gold", [house_field(council.rivals), gold], once_per=["house"])]
                    if lands
                    else []
                ),
            ]
        )

    def precautions(self, state: State, player: str, rng: random.Random) -> Mapping[str, list[Order]]:
        ambushes: dict[str, list[Order]] = {}
        for land in state.lands.values():
            if land.owner not in ("", player) and rng.random() < 0.5:
                ambushes.setdefault(land.owner, []).append(Order("ambush", {"land": land.id}, land.owner))
        return ambushes

    def assumptions(self, view: View, orders: Sequence[Order]) -> Iterator[Text]:
        if not view.round:
            return
        yield text("prospect.assumes.no_march")
        aimed = [order["target"] for order in orders if order.kind in AIMS]
        aimed += [*view.war.sieges, *(march.target for march in view.war.marches.values())]
        yield from self._meetings(view, orders)
        for place, land in view.world.items():
            if land.owner not in ("", view.player) and place in aimed:
                sighting = view.war.garrisons_seen.get(place)
                least, most = army_range(view, sighting)
                seen = sighting.round if sighting else 0
                yield text("prospect.assumes.garrison", place=place, least=least, most=most, seen=seen)
            if land.besieger not in ("", view.player) and (place in aimed or place in view.lands):
                least, most = army_range(view, view.war.besiegers_seen.get(place))
                yield text("prospect.assumes.besiegers", place=place, least=max(1, least), most=most)

    def _meetings(self, view: View, orders: Sequence[Order]) -> Iterator[Text]:
        """A partner's orders are as secret as anyone's, so two friends may march on one land."""
        rules, partners = self.rules.tables.treaties, view.diplomacy.partners(view.player)
        if rules.allies_together:
            alliances = [
                one for one in view.diplomacy.in_force(view.player, terms=["alliance"]) if not one.secret
            ]
            partners = [other for other in partners if not any(other in one.parties for one in alliances)]
        targets = dict.fromkeys(order["target"] for order in orders if AIMS.get(order.kind) == "attack")
        for place in targets if partners and not rules.binding else ():
            if view.world[place].owner not in (view.player, *partners):
                yield text("oath.same_target", partners=partners, place=place)

    def holdings(self, view: View) -> Iterator[Holding]:
        for item, amount in view.purse.items():
            yield Holding(text("prospect.treasury"), "good", item, amount)
        for place, land in view.lands.items():
            name = text("name.land", id=place)
            for item in LAND_ITEMS:
                yield Holding(name, "good", item, getattr(land, item), place)
        for kind, count in tally(view.units).items():
            yield Holding(text("prospect.troops"), "unit", kind, count)

    def loss(self, view: View, event: Event) -> Text | None:
        kind, data = event["kind"], event["data"]
        if kind in _LOSSES:
            return text(f"prospect.loss.{kind}", place=data[_LOSSES[kind]], **data)
        if kind == "conquest" and data["against"] == view.player:
            return text("prospect.loss.conquest", place=data["target"])
        if kind in ("lord_died", "line_ended") and data["house"] == view.player:
            return text(f"prospect.loss.{kind}", person=view.lord)
        if kind == "fleet_wrecked" and data["house"] == view.player:
            return text("prospect.loss.shipwreck", place=data["sea"], lost=data["lost"])
        return treaty_loss(event, view.player)

    def dangers(self, after: View) -> Iterator[Text]:
        """Troops eat before any order can bring food."""
        council = Council(self.rules, after)
        for land in after.lands.values() if after.round > 1 else ():
            if (short := food_bill(council, land) - land.food - land.salted) > 0:
                yield text("prospect.hunger_next", place=land.id, food=short)
        for march in after.war.marches.values() if not self.rules.tables.treaties.binding else ():
            face = after.world.get(march.target)
            if face and face.owner not in ("", after.player) and march.aim != "support" and not face.besieger:
                arrival = after.round + march.sea_left + march.land_left - 1
                sworn = after.diplomacy.in_force(after.player, face.owner, terms=PEACEFUL)
                how = text("oath.how.attack" if march.aim == "attack" else "oath.how.raid", land=march.target)
                lasting = [treaty for treaty in sworn if treaty.until >= arrival]
                yield from breaches_ahead(CUSTOMS, lasting, after.player, how)

    def outcome(
        self, order: Order, fate: Fate, events: Sequence[Event], state: State, dice: Dice
    ) -> tuple[Text, bool] | None:
        return ending(self.rules, order, events, state, dice)

    def is_certain(self, view: View, fact: Fact) -> bool:
        return bool(view.round) and is_certain(self.rules, view, fact)
