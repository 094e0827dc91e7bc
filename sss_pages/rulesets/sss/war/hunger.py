"""Life inside a besieged land, and the approval of every land."""

from ..core import hooks
from ..core.part import Part, choice_policy
from ..core.turn import Turn
from ..core.world import World
from ..model.state import Land, Unit
from .force import Dispatches, troops_of
from .siege import siege_post

# Ways for a unit to leave a besieged land that are no death.
_BLOODLESS = ("order.dismiss_militia", "order.guard", "order.open_route", "why.revolt", "why.master")


def spoilage(world: World, land: str) -> int:
    """The food that rots at this round's dawn."""
    first_death = world.state.war.sieges[land].first_death
    return (world.round - first_death) * world.tables.war.siege.spoilage_step if first_death else 0


def _besieged(turn: Turn) -> list[Land]:
    return [turn.lands[place] for place in turn.state.war.sieges]


def rot_food(turn: Turn) -> None:
    for land in _besieged(turn):
        if spoilt := turn.take(land, "food", spoilage(turn, land.id), "why.spoilage"):
            turn.log.private(land.owner, "spoilage", target=land.id, n=spoilt)


def _note_death(turn: Turn, unit: Unit, why: str) -> None:
    siege = turn.state.war.sieges.get(unit.home)
    inside = not unit.post and not unit.sea and unit.id not in turn.away
    if siege and inside and why not in _BLOODLESS and unit.owner == turn.lands[unit.home].owner:
        siege.first_death = siege.first_death or turn.round


def _bill(turn: Turn, land: Land) -> int:
    rule = turn.tables.war.siege
    divisor = rule.food_divisor + turn.bonus(land.owner, "siege_ration_divisor")
    if rule.options and land.id in turn.short_rations:
        divisor *= rule.options.rations_divisor
    return land.pm // divisor


def feed_besieged_first(turn: Turn) -> None:
    supplied = set()
    for land in _besieged(turn):
        if land.terrain in turn.tables.war.siege.barren:
            turn.double_rations |= {unit.id: True for unit in turn.posted(land.besieger, siege_post(land.id))}
        if land.owner not in supplied and _draw_supplies(turn, land):
            supplied.add(land.owner)
        if turn.policy(land.owner, "siege_feeding") == "people":
            _feed_people(turn, land)


def _draw_supplies(turn: Turn, land: Land) -> bool:
    """An Architect brings in what the land lacks for this round."""
    most = turn.bonus(land.owner, "siege_supply")
    if not most:
        return False
    troops = sum(turn.rules.units[u.kind].upkeep for u in turn.houses[land.owner].units if u.home == land.id)
    wanted = min(most, troops + _bill(turn, land) - turn.have(land, "food"))
    drawn = 0
    for other in turn.lands_of(land.owner):
        if not other.besieger and drawn < wanted:
            drawn += turn.take(other, "food", wanted - drawn, "why.common_stock")
    turn.gain(land, {"food": drawn}, "why.common_stock")
    return drawn > 0


def feed_besieged_last(turn: Turn) -> None:
    for land in _besieged(turn):
        if turn.policy(land.owner, "siege_feeding") == "troops":
            _feed_people(turn, land)


def _feed_people(turn: Turn, land: Land) -> None:
    bill = _bill(turn, land)
    paid = min(bill, turn.have(land, "food"))
    turn.pay(land, {"food": paid}, "why.siege_ration")
    if paid < bill:
        dead = turn.take(
            land, "people", (bill - paid) * turn.tables.war.siege.people_per_missing_food, "why.hunger"
        )
        siege = turn.state.war.sieges[land.id]
        if dead >= turn.tables.war.siege.spoilage_people:
            siege.first_death = siege.first_death or turn.round
        turn.log.private(land.owner, "people_starved", target=land.id, people=dead, bill=bill, paid=paid)
        if lose_approval(turn, land):
            turn.log.public("siege_hunger", against=land.owner, target=land.id, approval=land.approval)


def lose_approval(turn: Turn, land: Land) -> bool:
    """False if there was none to lose, or a Tyrant has kept it."""
    if not land.approval:
        return False
    policy = turn.policy(land.owner, "tyranny")
    wanted = policy == "always" or (policy == "last_resort" and land.approval == 1)
    if wanted and (_keep_approval(turn, land) or _buy_approval(turn, land)):
        return False
    land.approval -= 1
    return True


class _Tyrants(set[str]):
    """Those who have bought approval this round."""


def _buy_approval(turn: Turn, land: Land) -> bool:
    bought = turn.notes(_Tyrants)
    if (
        land.owner in bought
        or not turn.bonus(land.owner, "buys_approval")
        or not _terror(turn, land, {"apm": 1})
    ):
        return False
    bought.add(land.owner)
    return True


def _keep_approval(turn: Turn, land: Land) -> bool:
    price = {"people": turn.tables.war.siege.tyrant_people}
    return bool(turn.bonus(land.owner, "keeps_approval")) and _terror(turn, land, price)


def _terror(turn: Turn, land: Land, price: dict[str, int]) -> bool:
    units = turn.casualties(land.owner, troops_of(turn, turn.garrison(land)))[:1]
    prefers_units = units and turn.policy(land.owner, "tyrant_pays") == "troops"
    if not prefers_units and turn.pay(land, price, "why.terror"):
        turn.log.private(land.owner, "terror", target=land.id, goods=price, troops={})
        return True
    if not units:
        return False
    turn.log.private(land.owner, "terror", target=land.id, goods={}, troops=turn.kill(units, "why.terror"))
    if turn.rules.units[units[0].kind].rank == "mercenary" and turn.bonus(land.owner, "buys_approval"):
        turn.reputation(land.owner, "merc", -1, "why.terror")
    return True


def recover_approval(turn: Turn) -> None:
    troubled = turn.notes(Dispatches).troubled
    for land in turn.lands.values():
        if not land.owner:
            continue
        most = turn.max_approval(land)
        if land.approval < most and not land.besieger and land.id not in troubled:
            land.approval += 1
        if (
            land.approval < most
            and turn.policy(land.owner, "tyranny") == "always"
            and _buy_approval(turn, land)
        ):
            land.approval += 1
    for land in _besieged(turn):
        siege = turn.state.war.sieges[land.id]
        siege.people = max(siege.people, land.people)
        if siege.people - land.people >= turn.tables.war.siege.spoilage_people:
            siege.first_death = siege.first_death or turn.round


HUNGER = Part(
    policies=[
        choice_policy("siege_feeding", "first_share", "troops", "people"),
        choice_policy("tyranny", "tyranny", "last_resort", "always", "never"),
        choice_policy("tyrant_pays", "first_share", "people", "troops"),
    ],
    hooks=[hooks.UNIT_LOST(_note_death)],
)
