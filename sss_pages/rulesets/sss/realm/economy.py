"""Gathering, taxes, the census and salting."""

from collections import Counter
from dataclasses import dataclass, field, replace
from functools import partial

from sss_pages.api import Budget, Choice, Field, Order, OrderKind

from ..core.council import Council
from ..core.offers import MOST_GOODS, Home, Ids, budget, cost, shared
from ..core.part import OrderRule, Part, choice_policy
from ..core.rules import Rules
from ..core.turn import Turn
from ..model.state import Land
from .upkeep import Larder

# Orders that claim one of these for different ends exclude each other in a land.
LABOUR = "labour@{land}"
CLERKS = "clerks@{land}"
_TRAIT = {"food": "fertile", "raw": "rich"}


@dataclass(slots=True)
class _Work:
    # Land -> workers who are out gathering.
    busy: Counter[str] = field(default_factory=Counter)
    # Player -> the one land where his extra gatherers work.
    helped: dict[str, str] = field(default_factory=dict)


def worker_yield(rules: Rules, land: Land, good: str, event: str) -> int:
    economy = rules.tables.economy
    amount = economy.good_yield if _TRAIT[good] in land.traits else economy.base_yield
    return amount * (rules.omen(event).yield_of(good) or 1)


def _offer_gathering(good: str, council: Council) -> OrderKind:
    # A neutral land that is being attacked may be set to work in advance.
    neutral = [place for place, face in council.view.world.items() if not face.owner]
    return _gathering(good, council.home, tuple(neutral if council.army.has_soldiers else ()))


@shared
def _gathering(good: str, home: Home, neutral: Ids) -> OrderKind:
    workers = Field("workers", "number", least=1, most=MOST_GOODS, optional=True, cost=cost({"apm": 1}))
    fields = [workers, home.land([*home.lands, *neutral], label="work_land")]
    return OrderKind(
        f"gather_{good}", fields, "economy", once_per=["land"], claims={LABOUR: "gather"}, repeatable=True
    )


def _gather(good: str, turn: Turn, order: Order) -> None:
    land, work = turn.lands[order["land"]], turn.notes(_Work)
    if land.besieger:
        return turn.log.lapsed(order, "besieged")
    own = turn.workforce(land)
    helpers = (
        turn.bonus(order.player, "gatherers") if work.helped.get(order.player, land.id) == land.id else 0
    )
    free = own + helpers - work.busy[land.id]
    workers = min(order.get("workers", free), free)
    if workers < 1:
        return turn.log.lapsed(order, "no_workers")
    if not turn.workers_obey(order):
        return None
    work.busy[land.id] += workers
    if work.busy[land.id] > own:
        work.helped[order.player] = land.id

    die = turn.dice.closed.roll(f"gather/{order.player}/{good}/{land.id}")
    good_year = turn.omen.yield_of(good) is not None
    if die == 1 and not good_year and not turn.bonus(order.player, f"sure_{good}"):
        return turn.log.reduced(order, f"{good}_failed")
    goods = {good: workers * worker_yield(turn.rules, land, good, turn.event)}
    if finds := (die == 6) + (good == "raw" and good_year):
        goods["salted" if good == "food" else turn.rules.unique_good(land.terrain)] = finds
    turn.gain(land, goods, f"order.{order.kind}")
    if workers < order.get("workers", workers):
        return turn.log.reduced(order, "few_workers", workers=workers, goods=goods)
    return turn.log.done(order, "gathered", workers=workers, goods=goods)


def _gatherers(council: Council) -> dict[str, Budget]:
    helpers, seat = council.bonus("gatherers"), council.seat
    if not helpers or seat is None:
        return {}
    workers, named = council.view.workforce[seat] + helpers, council.home.told_apart(seat)
    return {f"apm@{seat}": budget("budget.helped", workers, land=named, helpers=helpers)}


@shared
def _offer_tax(home: Home) -> OrderKind:
    claims = {LABOUR: "tax", CLERKS: "tax"}
    return OrderKind("tax", [home.land()], "economy", once_per=["land"], claims=claims, repeatable=True)


def _tax(turn: Turn, order: Order) -> None:
    land = turn.lands[order["land"]]
    count = max(1, land.people // turn.tables.economy.people_per_tax_die)
    dice = turn.dice.closed.many(f"tax/{order.player}/{land.id}", count)
    gold = sum(dice) + turn.rules.size(land.id).tax_bonus
    turn.gain(land, {"gold": gold}, "order.tax")
    turn.log.done(order, "taxed", gold=gold, dice=dice, bonus=gold - sum(dice))


@shared
def _offer_census(home: Home) -> OrderKind:
    fees = [Choice(place, {"gold": home.rules.size(place).census}) for place in home.lands]
    land = replace(home.land(), choices=fees)
    return OrderKind(
        "census", [land], "economy", once_per=["land"], claims={CLERKS: "census"}, repeatable=True
    )


def _census(turn: Turn, order: Order) -> None:
    land = turn.lands[order["land"]]
    if land.besieger:
        turn.log.lapsed(order, "besieged")
    elif land.apm >= land.pm:
        turn.log.lapsed(order, "all_counted")
    elif turn.charge(order, land, {"gold": turn.rules.size(land.id).census}):
        turn.gain(land, {"apm": land.pm - land.apm}, "order.census")
        turn.log.done(order, "counted", apm=land.apm)


@shared
def _offer_salt(home: Home) -> OrderKind:
    food = Field("amount", "number", least=1, most=MOST_GOODS, label="salt_amount")
    return OrderKind("salt", [food, home.land()], "economy", repeatable=True)


def _salt(turn: Turn, order: Order) -> None:
    land, spare = turn.lands[order["land"]], turn.notes(Larder).spare_fauna
    per_halite = turn.tables.economy.food_per_halite
    fauna = 0 if land.besieger else spare[land.id]
    amount = min(order["amount"], fauna + land.food, land.halite * per_halite)
    if not amount:
        return turn.log.lapsed(order, "cannot_pay", lacking={"food" if land.halite else "halite": 1})
    game = min(amount, fauna)
    spare[land.id] -= game
    turn.pay(land, {"food": amount - game, "halite": -(-amount // per_halite)}, "order.salt")
    turn.gain(land, {"salted": amount}, "order.salt")
    return turn.log.reduced(order, "salted_less", amount=amount) if amount < order["amount"] else None


def pay_stipend(turn: Turn, player: str) -> None:
    amount = turn.bonus(player, "stipend")
    if amount and (land := turn.delivery(player)):
        turn.gain(land, {turn.policy(player, "stipend"): amount}, "skill.economist")


ECONOMY = Part(
    orders=[
        OrderRule("gather_food", partial(_offer_gathering, "food"), partial(_gather, "food")),
        OrderRule("gather_raw", partial(_offer_gathering, "raw"), partial(_gather, "raw")),
        OrderRule("tax", lambda c: _offer_tax(c.home), _tax),
        OrderRule("census", lambda c: _offer_census(c.home), _census),
        OrderRule("salt", lambda c: _offer_salt(c.home), _salt),
    ],
    budgets=_gatherers,
    starter=lambda council: [
        order
        for land, workers in council.view.workforce.items()
        if workers > 1 and not council.view.lands[land].besieger
        for order in (
            {"gather_food": {"workers": workers - workers // 3 - 1 or 1, "land": land}},
            {"gather_raw": {"workers": workers // 3 + 1, "land": land}},
        )
    ],
    quiet_dice={"gather": 3, "tax": 3},
)
STIPEND = Part(
    policies=[choice_policy("stipend", "good", "food", "raw")],
)
