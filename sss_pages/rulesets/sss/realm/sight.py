"""Builds a lord's view. Everything is copied, so that playing on cannot change it."""

from copy import deepcopy
from dataclasses import replace

from ..core.world import World
from ..model.state import Betrothal, Person, Unit
from ..model.view import HouseFace, LandFace, Relative, Role, View


def lords_view(world: World, player: str) -> View:
    state, house = world.state, world.houses[player]
    own = world.lands_of(player)
    lord = state.people.get(house.lord)
    army: dict[str, dict[str, int]] = {}
    for unit in house.units:
        counts = army.setdefault(unit.home, {})
        counts[unit.kind] = counts.get(unit.kind, 0) + 1
    effects: dict[str, int] = {}
    for skill, level in world.skills(player).items():
        for effect, amount in world.tables.skills[skill].effects.items():
            effects[effect] = effects.get(effect, 0) + amount * level
    return View(
        player=player,
        round=state.round,
        initiative=list(state.initiative),
        event=world.event,
        last_event=world.rules.event_kind(state.last_event),
        world={
            land.id: LandFace(
                land.owner, land.terrain, list(land.traits), land.approval, land.closed, land.besieger
            )
            for land in world.lands.values()
        },
        houses={other.id: _face(world, other.id) for other in world.houses.values() if other.out is None},
        routes=list(state.routes),
        lands={
            land.id: replace(land, traits=list(land.traits), recruits=list(land.recruits)) for land in own
        },
        workforce={land.id: world.workforce(land) for land in own},
        # Numbered afresh: true ids would tell how many units the world has raised.
        units=[
            Unit(u.kind, n, u.owner, u.home, u.post, u.sea, list(u.marks))
            for n, u in enumerate(house.units, 1)
        ],
        army=army,
        purse={item: getattr(house, item) for item in ("gold", *world.tables.tokens)},
        policies={key: world.rules.policy(house.policies, key) for key in world.rules.policies},
        lord=house.lord,
        seat=house.seat,
        lord_post=house.lord_post,
        dying=bool(lord and lord.dying),
        healings=lord.healings if lord else 0,
        effects=effects,
        family={
            person.id: Relative(
                _role(person, house.lord), bool(person.spouse), dict(person.skills), person.guards
            )
            for person in world.court(player)
        },
        lady=bool(lord and lord.part == "lady"),
        next_names=deepcopy(house.next_names),
        foreseen=dict(house.foreseen),
        lot=state.lot,
        betrothals={
            daughter: _copied(offer)
            for daughter, offer in state.betrothals.items()
            if offer.house == player or not offer.suitors or player in offer.suitors
        },
        sales={
            key: replace(
                sale,
                units=[0] * len(sale.units),
                bids=[bid for bid in sale.bids if player in (bid.house, sale.house)],
            )
            for key, sale in state.sales.items()
        },
    )


def _copied(offer: Betrothal) -> Betrothal:
    return Betrothal(
        offer.house, offer.land, dict(offer.goods), dict(offer.troops), list(offer.suitors), offer.promise
    )


def _face(world: World, player: str) -> HouseFace:
    lord, court = world.houses[player].lord, world.court(player)
    sons = [person.id for person in court if person.can_rule and person.id != lord]
    return HouseFace(lord, sons, [person.id for person in court if person.is_maiden])


def _role(person: Person, lord: str) -> Role:
    if person.part == "companion":
        return "companion"
    if person.can_rule:
        return "lord" if person.id == lord else "son"
    if person.spouse:
        return "consort"
    return "dowager" if person.spouses else "daughter"
