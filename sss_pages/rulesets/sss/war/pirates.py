"""The Sea Brotherhood at war: raids to order in v1.2, and its roaming fleet in v2.1."""

from dataclasses import dataclass

from sss_pages.api import Order, OrderKind
from sss_pages.rulesets.shared.offers import unless

from ..core.ambushes import ambushers
from ..core.council import Council
from ..core.offers import LORD, Home, shared
from ..core.part import OrderRule, Part, choice_policy
from ..core.rules import strays
from ..core.turn import Turn
from ..core.world import World
from ..intrigue.api import (
    add_far_stock,
    level,
    order_die,
    own_level,
    present,
    purchase,
    scouted_this_round,
    spend_payoff,
)
from ..model.state import Land
from ..model.war_state import Mission
from .clash import PIRATES, Clash
from .fleets import fight_at_sea, fleet_in
from .force import Dispatches, Force, ships_of
from .raid import gets_through, land_prey, plunder, raid, tell_raid
from .relief import relieve

# By the face of a die.
FLEET_DEEDS = ("attack", "raid", "raid", "anticlockwise", "clockwise", "steered")
CLOCKWISE_UP_TO = 3
_STEPS = {"stay": 0, "clockwise": 1, "anticlockwise": -1, "opposite": 2}


def _refusal(turn: Turn, order: Order, land: Land) -> str | None:
    rule, standing = present(turn.tables.war.pirate_raid), level(turn, order.player, "sea")
    if standing < rule.unguarded_from:
        return "pirates_unwilling"
    if turn.omen.storm:
        return "storm"
    if order.player in (land.owner, land.besieger):
        return "own_target"
    if standing < rule.anywhere_from and not scouted_this_round(turn, order.player, land.id):
        return "pirates_need_scouting"
    if standing < rule.scouted_from and (not land.owner or ambushers(turn, land)):
        return "pirates_fear_ambush"
    return "pirates_spare_friends" if level(turn, land.owner, "sea") >= rule.immune_from else None


def _pirate_raid(turn: Turn, order: Order) -> None:
    rule, land = present(turn.tables.war.pirate_raid), turn.lands[order["target"]]
    if reason := _refusal(turn, order, land):
        turn.log.lapsed(order, reason, target=land.id)
        return
    victims_level = level(turn, land.owner, "sea")
    # A land with no lord gets the smallest band.
    band = strays(rule.bands.get(str(victims_level), rule.bands[max(rule.bands)]))
    seat = turn.lands[turn.houses[order.player].seat]
    may_join = order.get("lord") and turn.bonus(order.player, "joins_pirates") and not seat.besieger
    lord = bool(may_join) and turn.assign_lord(order.player, seat, order.kind)
    sea = turn.geo.coasts[land.id][0]
    mission = Mission("", "raid", sea, land.id, sea, wind=turn.omen.fair_wind)
    # Unless he sails with them, nobody learns who sent them.
    force = Force(order.player if lord else "", list(band), lord, mission, PIRATES)
    turn.notes(Dispatches).troubled.add(land.id)
    if land.besieger:
        relieve(turn, force, mission, land)
    elif gets_through(turn, force, mission, prey := land_prey(turn, land, mission)):
        if victims_level >= rule.bought_off_from:
            ransom = turn.take(land, "gold", rule.ransom, "why.raid")
            add_far_stock(turn, {"gold": ransom})
            turn.log.private(land.owner, "plundered", target=land.id, goods={"gold": ransom}, people=0)
            tell_raid(turn, force, mission, land.owner)
        else:
            plunder(turn, force, mission, prey)
    if len(force.units) < len(band):
        turn.reputation(order.player, "sea", -1, "why.pirates_lost")
    if order.get("lord") and not lord:
        turn.log.reduced(order, "lord_stayed")


def _offer_pirate_raid(council: Council) -> OrderKind:
    least = present(council.tables.war.pirate_raid).unguarded_from
    fields = [
        council.home.target(land for land in council.foreign_lands if council.geo.coasts[land]),
        LORD,
    ]
    closed = unless(own_level(council, "sea") >= least, "pirates_unwilling", level=least)
    return OrderKind("pirate_raid", fields, "sea", closed=closed, once_per=["target"])


PIRATE_RAIDS = Part(
    tables=["war.pirate_raid"],
    orders=[OrderRule("pirate_raid", _offer_pirate_raid, _pirate_raid, combat=True)],
)


def pirates_sea(world: World) -> str:
    """Where the Brotherhood fleet is; "" if there is none."""
    if world.tables.war.brotherhood is None or not world.geo.seas:
        return ""
    return world.state.war.pirates or world.geo.seas[0]


@dataclass(slots=True)
class _Landfall:
    """The land that the fleet has chosen at dawn. It lands once ambushes are laid."""

    land: str = ""


def _move_fleet(turn: Turn, steps: int) -> None:
    sea = pirates_sea(turn)
    goal = turn.state.war.pirates = turn.geo.next_sea(sea, steps)
    if goal != sea:
        turn.log.public("pirates_sailed", origin=sea, target=goal)


def move_fleet(turn: Turn) -> None:
    sea = pirates_sea(turn)
    if turn.round == 1 or not sea or turn.omen.storm:
        return
    deed = turn.dice.open.pick("brotherhood/deed", FLEET_DEEDS)
    if deed == "attack":
        _hunt(turn, sea)
    elif deed == "raid":
        if shores := [land for land in turn.geo.shores(sea) if turn.lands[land].owner]:
            turn.notes(_Landfall).land = turn.dice.open.pick("brotherhood/prey", shores)
    else:
        course = turn.policy(turn.state.initiative[0], "pirates_course") if deed == "steered" else deed
        _move_fleet(turn, _STEPS[course])


def _paid_off(turn: Turn, player: str) -> bool:
    paid = spend_payoff(turn, player)
    if paid:
        turn.log.public("pirates_paid_off", house=player)
    return paid


def _hunt(turn: Turn, sea: str) -> None:
    fleets = [fleet_in(turn, player, sea) for player in turn.state.initiative]
    fleets = [fleet for fleet in fleets if ships_of(turn, fleet.units)]
    if not fleets:
        return
    prey = turn.dice.open.pick("brotherhood/prey", fleets)
    if not _paid_off(turn, prey.owner):
        pirates = Force("", strays(present(turn.tables.war.brotherhood).attackers), band=PIRATES)
        ships = len(ships_of(turn, prey.units))
        fight_at_sea(Clash(turn, pirates, prey, sea, at_sea=True))
        add_far_stock(turn, {turn.rules.ships[0]: ships - len(ships_of(turn, prey.units))})


def make_landfall(turn: Turn) -> None:
    target, sea = turn.notes(_Landfall).land, pirates_sea(turn)
    if not target or _paid_off(turn, turn.lands[target].besieger or turn.lands[target].owner):
        return
    mission = Mission("", "raid", sea, target, sea, wind=turn.omen.fair_wind)
    units = strays(present(turn.tables.war.brotherhood).raiders)
    turn.notes(Dispatches).troubled.add(target)
    ships = _ships_afloat(turn)
    raid(turn, Force("", units, mission=mission, band=PIRATES), mission)
    add_far_stock(turn, {turn.rules.ships[0]: ships - _ships_afloat(turn)})


def _ships_afloat(turn: Turn) -> int:
    return sum(len(ships_of(turn, house.units)) for house in turn.houses.values())


def _steer(turn: Turn, order: Order) -> None:
    if turn.omen.storm:
        turn.log.lapsed(order, "storm")
    elif purchase(turn, order, "sea", {"gold": present(turn.tables.war.brotherhood).steer_gold}):
        _move_fleet(turn, 1 if order_die(turn, order, f"steer/{order.player}") <= CLOCKWISE_UP_TO else -1)
        turn.log.done(order, "steered", sea=pirates_sea(turn))


@shared
def _offer_steer(home: Home) -> OrderKind:
    price = {"gold": present(home.tables.war.brotherhood).steer_gold}
    return OrderKind("steer_fleet", [], "sea", price, closed=unless(home.geo.seas, "no_seas"))


BROTHERHOOD_FLEET = Part(
    tables=["war.brotherhood"],
    orders=[OrderRule("steer_fleet", lambda c: _offer_steer(c.home), _steer)],
    policies=[choice_policy("pirates_course", "course", *_STEPS)],
    # On a 6 the fleet stays where it is, unless the first lord's policy says otherwise.
    quiet_dice={"brotherhood/deed": 6},
)
