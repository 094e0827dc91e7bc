"""Hiring by parley, buying back, treaties and trade (§1.4)."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from sss_pages.api import Order, text

from .game import Lapse, Turn, force, turn_hostile
from .labels import terms_label
from .state import NEUTRAL, Claim, Goods, Offer, Platoon, goods_of
from .theatre import troops


def parley(turn: Turn, order: Order) -> None:
    origin, target = turn.commanded(order).at, order["target"]
    band = turn.foreigners(order, origin)
    units = [turn.unit(platoon) for platoon in band]
    if any(turn.player in platoon.hostile for platoon in band):
        raise Lapse("hostile", at=target)
    if turn.garrisoned(target):
        raise Lapse("garrison", at=target)
    if any(unit.talks_to_wizards for unit in units) and not any(each.wizard for each in turn.at(origin)):
        raise Lapse("needs_wizard")

    roll = turn.dice.roll(f"parley/{turn.player}") + max(unit.parley_bonus for unit in units)
    facts: dict[str, Any] = {"player": turn.player, "force": force(band), "origin": origin, "target": target}
    if band[0].owner != NEUTRAL:
        facts["enemy"] = band[0].owner
    factors = turn.tables.parley.price_factors
    price = turn.list_price(band) * factors[roll - 1] if roll <= len(factors) else None
    if price is None or price > min(order["max_price"], turn.faction.gold):
        turn_hostile(band, turn.player)
        turn.log.public("parley_failed", **facts, roll=roll, gold=price or 0)
        turn.log.done(order, "talks_failed")
        return
    turn.pay(price)
    if band[0].owner != NEUTRAL:
        ransom = price or turn.tables.parley.reclaim_price
        turn.world.claims.append(Claim(band[0].owner, [platoon.id for platoon in band], ransom))
    turn.log.public("hired" if band[0].owner == NEUTRAL else "lured", **facts, roll=roll, gold=price)
    _enlist(band, turn.player)
    turn.log.done(order, "paid", gold=price)


def _enlist(platoons: Sequence[Platoon], player: str) -> None:
    for platoon in platoons:
        platoon.owner, platoon.hungry, platoon.raiding = player, False, ""
        platoon.hostile = [enemy for enemy in platoon.hostile if enemy != player]


def reclaim(turn: Turn, order: Order) -> None:
    for claim in turn.world.claims:
        if claim.player == turn.player and order["platoon"] in claim.platoons:
            _buy_back(turn, claim)
            turn.log.done(order, "paid", gold=claim.price)
            return
    raise Lapse("no_claim", platoon=order["platoon"])


def settle_claims(turn: Turn) -> None:
    """Buys back what the standing order covers; the right to the rest is gone."""
    limit = turn.state.policies[turn.player].reclaim_up_to
    for claim in list(turn.world.claims):
        if claim.player == turn.player and claim.price <= limit:
            with suppress(Lapse):
                _buy_back(turn, claim)
    turn.world.claims = [claim for claim in turn.world.claims if claim.player != turn.player]


def _buy_back(turn: Turn, claim: Claim) -> None:
    everyone = turn.world.platoons
    lost = [
        everyone[each] for each in claim.platoons if each in everyone and everyone[each].owner != turn.player
    ]
    if not lost:
        raise Lapse("no_platoon", platoon=claim.platoons[0])
    # Those who now share a hex with strangers step aside, all to one hex.
    crowded = [platoon for platoon in lost if any(other not in lost for other in turn.at(platoon.at))]
    aside = (
        turn.refuge([replace(each, owner=turn.player) for each in crowded], crowded[0].at) if crowded else ""
    )
    if aside is None:
        raise Lapse("no_room", at=crowded[0].at)
    turn.pay(claim.price)
    for platoon in crowded:
        platoon.at = aside
    _enlist(lost, turn.player)
    turn.world.claims = [
        other for other in turn.world.claims if set(other.platoons).isdisjoint(claim.platoons)
    ]
    turn.log.public("reclaimed", player=turn.player, troops=troops(lost), at=lost[0].at, gold=claim.price)


def offer(turn: Turn, order: Order) -> None:
    give, ask = goods_of(order.get("give", {})), goods_of(order.get("ask", {}))
    made = Offer(turn.player, order["player"], give, ask, order["alliance"], order.get("promise", ""))
    empty = made == Offer(made.sender, made.to, Goods(), Goods())
    earlier = [
        key for key, old in turn.world.offers.items() if (old.sender, old.to) == (made.sender, made.to)
    ]
    if empty and not earlier:
        raise Lapse("empty_offer")
    if turn.world.factions[made.to].out:
        raise Lapse("no_offer")
    for number in earlier:
        del turn.world.offers[number]
        turn.log.public("offer_withdrawn", player=turn.player, partner=made.to, offer=number)
    turn.log.done(order)
    if empty:
        return
    number = turn.world.new_id("offer")
    turn.world.offers[number] = made
    turn.log.public("offered", player=turn.player, partner=made.to, terms=terms_label(made), offer=number)


def accept(turn: Turn, order: Order) -> None:
    made = turn.world.offers.get(order["offer"])
    if made is None or made.to != turn.player:
        raise Lapse("no_offer")
    hand_over(turn, [(made.sender, made.to, made.give), (made.to, made.sender, made.ask)])
    del turn.world.offers[order["offer"]]
    if made.promise or not made.give == made.ask == Goods():
        turn.log.public("agreed", player=turn.player, partner=made.sender, terms=terms_label(made))
    if made.promise:
        turn.oaths.witness(made.sender, made.to, words=made.promise)
    if made.alliance and not turn.oaths.without_term(made.to, made.sender):
        turn.oaths.witness(made.sender, made.to, ["alliance"])
    if made.alliance and not turn.allied(made.to, made.sender):
        turn.faction.allies.append(made.sender)
        turn.world.factions[made.sender].allies.append(made.to)
        turn.log.public("allied", player=turn.player, partner=made.sender)
    turn.log.done(order)


def hand_over(turn: Turn, deliveries: Sequence[tuple[str, str, Goods]]) -> None:
    """(giver, taker, goods): all of them, or none."""
    for giver, taker, goods in deliveries:
        if not _can_deliver(turn, giver, goods):
            raise Lapse("cannot_deliver", player=giver)
        for place in (*goods.buildings, *(platoon.at for platoon in _traded(turn, goods))):
            if turn.besieged(place) and taker not in turn.besiegers(place):
                raise Lapse("traded_under_siege", at=place)
    for giver, taker, goods in deliveries:
        _deliver(turn, giver, taker, goods)


def _can_deliver(turn: Turn, giver: str, goods: Goods) -> bool:
    world = turn.world
    loyal = {platoon.id for platoon in turn.army(giver) if not platoon.hungry}
    return (
        goods.gold <= world.factions[giver].gold
        and set(goods.buildings) <= set(turn.holdings(giver)) - set(turn.capitals(giver))
        and set(goods.platoons) <= loyal
        and not any(turn.contested(platoon) for platoon in _traded(turn, goods))
        and all(each in world.prisoners and world.prisoners[each].holder == giver for each in goods.prisoners)
    )


def _traded(turn: Turn, goods: Goods) -> list[Platoon]:
    """A platoon changes sides together with the rest of its detachment."""
    places = {turn.world.platoons[number].at for number in goods.platoons}
    return [platoon for platoon in turn.world.platoons.values() if platoon.at in places]


def _deliver(turn: Turn, giver: str, taker: str, goods: Goods) -> None:
    world = turn.world
    world.factions[giver].gold -= goods.gold
    world.factions[taker].gold += goods.gold
    for place in goods.buildings:
        world.buildings[place].owner = taker
    _enlist(_traded(turn, goods), taker)
    for number in goods.prisoners:
        world.prisoners[number].holder = taker


def end_alliance(turn: Turn, order: Order) -> None:
    other = order["player"]
    if not turn.allied(turn.player, other):
        raise Lapse("not_allied", player=other)
    oaths, sworn = turn.oaths, ["alliance"]
    if oaths.forbids(turn.player, other, sworn):
        raise Lapse("oath_binds")
    oaths.dissolve(oaths.without_term(turn.player, other))
    oaths.offend(turn.player, other, text("oath.how.end_alliance"), sworn)
    turn.faction.allies.remove(other)
    turn.world.factions[other].allies.remove(turn.player)
    turn.log.public("alliance_ended", player=turn.player, partner=other)
    turn.log.done(order)


def drop_offers(turn: Turn) -> None:
    for number, made in list(turn.world.offers.items()):
        made.age += made.to == turn.player
        if made.age >= turn.tables.parley.offer_turns:
            del turn.world.offers[number]
            turn.log.public("offer_lapsed", player=turn.player, partner=made.sender, offer=number)
