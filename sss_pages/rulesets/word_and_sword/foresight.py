"""The forecast. There is no fog of war, so only the dice and the others' standing orders are unknown."""

import random
from collections.abc import Iterator, Sequence

from sss_pages.api import Dice, Event, Fact, Fate, Foresight, Holding, Order, PublicView, Text, text
from sss_pages.rulesets.shared.treaties.showing import treaty_loss

from .state import Policies, State, View
from .theatre import troops

# The order of the next round's turns changes nobody's rations.
_ORDER_OF_TURNS = ("initiative", "tie")
_ENDINGS = {
    "battle_won": True,
    "battle_drawn": None,
    "battle_lost": False,
    "paid": True,
    "talks_failed": False,
}


class Augur(Foresight[State, View]):
    def imagine(self, view: View, public: PublicView, guesses: Sequence[Order], rng: random.Random) -> State:
        policies = {player: Policies() for player in view.world.factions}
        return State(view.world, policies | {view.me: view.policies}, view.diplomacy)

    def assumptions(self, view: View, orders: Sequence[Order]) -> Iterator[Text]:
        yield text("prospect.no_standing_orders")

    def holdings(self, view: View) -> Iterator[Holding]:
        world, estate = view.world, text("prospect.estate")
        yield Holding(estate, "tally", "gold", world.factions[view.me].gold)
        yield Holding(
            estate, "tally", "buildings", sum(one.owner == view.me for one in world.buildings.values())
        )
        for unit, count in troops(one for one in world.platoons.values() if one.owner == view.me).items():
            yield Holding(text("prospect.troops"), "unit", unit, count)

    def loss(self, view: View, event: Event) -> Text | None:
        kind, data = event["kind"], event["data"]
        if oath := treaty_loss(event, view.me):
            return oath
        if data.get("player") != view.me:
            return None
        if kind in ("starving", "deserted"):
            return text(f"prospect.loss.{kind}", place=data["at"], troops=data["troops"])
        if kind == "plundered":
            return text("prospect.loss.plundered", place=data["at"])
        return text(f"prospect.loss.{kind}") if kind in ("raiders", "eliminated") else None

    def outcome(
        self, order: Order, fate: Fate, events: Sequence[Event], state: State, dice: Dice
    ) -> tuple[Text, bool | None] | None:
        if order.kind not in ("attack", "parley") or fate.reason not in _ENDINGS:
            return None
        return text(f"prospect.ending.{fate.reason}"), _ENDINGS[fate.reason]

    def is_certain(self, view: View, fact: Fact) -> bool:
        return all(label.partition("/")[0] in _ORDER_OF_TURNS for label in fact.rolls)
