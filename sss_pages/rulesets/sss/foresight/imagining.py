"""A whole world that fits one lord's view."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import replace

from sss_pages.api import Order, PublicView, Seat, plain_name

from ..core.rules import Rules
from ..core.world import World
from ..model.state import HOUSE_ITEMS, LAND_GOODS, Land, Latecomer, State, Unit
from ..model.view import View
from ..model.war_state import Mission, Siege, Sighting
from ..realm.founding import empty_realm
from ..realm.omens import DRAWN_AHEAD
from ..war.siege import siege_post
from .court import imagine_people

# An army that nobody has seen grows by a unit a round, up to this many.
LARGEST_UNSEEN = 8
MOST_GOLD = 20


def army_range(view: View, sighting: Sighting | None) -> tuple[int, int]:
    """The fewest and the most units that a rival's army is taken to have. A sighting fades with time."""
    if sighting is None:
        return 0, min(LARGEST_UNSEEN, view.round + 1)
    seen, age = sum(sighting.troops.values()), view.round - sighting.round
    return max(0, seen - age), min(seen + age + 1, max(seen + 2, LARGEST_UNSEEN))


def imagine(
    rules: Rules, view: View, public: PublicView, guesses: Sequence[Order], rng: random.Random
) -> State:
    latecomers = {}
    if view.joining_in is not None:
        only_land = view.open_lands[0] if len(view.open_lands) == 1 else ""
        latecomers[view.player] = Latecomer(plain_name(view.player), only_land)
        others = {player: house for player, house in view.houses.items() if player != view.player}
        view = replace(view, round=view.joining_in, houses=others, initiative=view.initiative[:-1])
    players = dict.fromkeys([*view.houses, *(row["player"] for row in public["standings"])])
    state = empty_realm(rules, [Seat(player, player) for player in players])
    for player, house in state.houses.items():
        house.name = public["names"]["player"][player]
        house.out = None if player in view.houses else view.round - 1
    state.initiative, state.round, state.routes = view.initiative, view.round, view.routes
    state.latecomers = latecomers
    if view.round:
        world = World(rules, state)
        _what_all_know(world, view, rng)
        imagine_people(world, view, public, rng)
        if not latecomers:
            _own_house(world, view)
        _Rivals(world, view, guesses, rng).imagine()
        _promises(world, view)
    return state


def _what_all_know(world: World, view: View, rng: random.Random) -> None:
    state, war, rolls = world.state, world.state.war, world.tables.events.rolls
    for place, face in view.world.items():
        land = state.lands[place]
        land.owner, land.terrain, land.traits = face.owner, face.terrain, face.traits
        land.approval, land.closed, land.besieger = face.approval, face.closed, face.besieger
    state.lands.update(view.lands)
    for player, known in view.houses.items():
        house = state.houses[player]
        house.lord = known.lord
        house.seat = house.first_land = next(land.id for land in world.lands_of(player))
    state.event, state.last_event = (
        next((roll for roll, kind in enumerate(rolls, 2) if kind == event), 0)
        for event in (view.event, view.last_event)
    )
    dice = rng.choices(range(1, 7), k=2 * DRAWN_AHEAD)
    state.future = [one + other for one, other in zip(dice[::2], dice[1::2], strict=True)]
    for when, foreseen in view.foreseen.items():
        if 0 < int(when) - view.round <= DRAWN_AHEAD:
            state.future[int(when) - view.round - 1] = rng.choice(foreseen)
    state.lot, state.betrothals, state.sales = view.lot, view.betrothals, view.sales
    state.last_sale = max(map(int, view.sales), default=0)
    war.pirates, war.fires, war.bogged = view.war.pirates, view.war.fires, view.war.bogged
    war.garrisons_seen, war.besiegers_seen = view.war.garrisons_seen, view.war.besiegers_seen
    state.intrigue.buildings = view.intrigue.buildings
    stock = world.tables.intrigue.far.stock
    state.intrigue.far_change = {item: n - stock[item] for item, n in view.intrigue.far_stock.items()}


def _promises(world: World, view: View) -> None:
    """A rival is taken to have what he has offered, and the tribute that he owes."""
    known = world.state.diplomacy = view.diplomacy
    owed = [(giver, lot) for offer in known.offers for giver, lot in offer.lots.items()]
    owed += [(treaty.text["payer"], {"goods": treaty.text["tribute"]}) for treaty in known.in_force()]
    for giver, lot in owed:
        if giver in view.houses and giver != view.player:
            land = world.lands[world.houses[giver].seat]
            for good, amount in lot.get("goods", {}).items():
                holder = world.houses[giver] if good in HOUSE_ITEMS else land
                setattr(holder, good, getattr(holder, good) + amount)
            for kind, count in lot.get("troops", {}).items():
                land.food += count * world.rules.units[kind].upkeep
                for _ in range(count):
                    world.new_unit(land, kind)


def _own_house(world: World, view: View) -> None:
    state, house = world.state, world.houses[view.player]
    house.seat, house.lord_post, house.units = view.seat, view.lord_post, view.units
    house.policies, house.foreseen = view.policies, view.foreseen
    for item, amount in view.purse.items():
        setattr(house, item, amount)
    house.retinue = "serving" if any("retinue" in unit.marks for unit in view.units) else "none"
    state.last_unit = len(view.units)
    listed = [unit for unit in view.units if "listed" in unit.marks]
    for sale in (sale for sale in state.sales.values() if sale.house == view.player):
        units = [unit for unit in listed if unit.kind == sale.kind][: len(sale.units)]
        listed = [unit for unit in listed if unit not in units]
        sale.units[: len(units)] = [unit.id for unit in units]
    state.war.marches, state.war.sieges = view.war.marches, view.war.sieges
    state.war.last_march = max((int(post.partition(":")[2]) for post in view.war.marches), default=0)
    for place, siege in view.war.sieges.items():
        siege.people = state.lands[place].people
        ships = [
            unit for unit in world.posted(view.player, siege_post(place)) if unit.kind in world.rules.ships
        ]
        state.lands[place].blockade = bool(ships)
    ties = state.intrigue.ties[view.player] = view.intrigue.ties
    state.intrigue.spies = {place: {view.player: count} for place, count in ties.planted.items()}


class _Rivals:
    def __init__(self, world: World, view: View, guesses: Sequence[Order], rng: random.Random) -> None:
        self.world, self.view, self.rng = world, view, rng
        self.guesses = {(order.kind, order.get("target") or order["house"]): order for order in guesses}
        rules = world.rules
        self.usual = [kind for kind in rules.of_rank("regular") if kind in rules.soldiers] or rules.soldiers

    def imagine(self) -> None:
        world, view = self.world, self.view
        rivals = [player for player in view.houses if player != view.player]
        for player in rivals:
            guess = self.guesses.get(("guess_gold", player))
            gold = self.rng.randint(0, MOST_GOLD)
            world.houses[player].gold = guess["gold"] if guess else gold
            for part in world.rules.parts:
                if part.given_default:
                    part.given_default(world, player)
        world.state.lot = view.lot
        self._fleets()
        self._sales()
        for land in world.lands.values():
            if land.besieger in rivals:
                self._siege(land)
        for land in world.lands.values():
            if land.owner in rivals:
                self._garrison(land)
                self._stocks(land)

    def _raise(self, player: str, troops: Mapping[str, int], home: str = "") -> list[Unit]:
        land = self.world.lands[home or self.world.houses[player].seat]
        return [self.world.new_unit(land, kind) for kind, count in troops.items() for _ in range(count)]

    def _army(self, guess: str, place: str, sighting: Sighting | None, least: int = 0) -> Mapping[str, int]:
        """Those who were seen come first, and ordinary troops make up the number."""
        count = max(least, self.rng.randint(*army_range(self.view, sighting)))
        seen = [kind for kind, n in (sighting.troops if sighting else {}).items() for _ in range(n)]
        kinds = [*seen, *self.rng.choices(self.usual, k=count)][:count]
        if order := self.guesses.get((guess, place)):
            troops: Mapping[str, int] = order.get("troops", {})
            return troops
        return {kind: kinds.count(kind) for kind in kinds}

    def _fleets(self) -> None:
        for sea, fleets in self.view.war.fleets.items():
            for player, ships in fleets.items():
                ports = [
                    land.id for land in self.world.lands_of(player) if sea in self.world.geo.coasts[land.id]
                ]
                for unit in self._raise(player, ships, *ports[:1]) if player != self.view.player else ():
                    unit.sea = sea

    def _sales(self) -> None:
        for sale in self.world.state.sales.values():
            if sale.house != self.view.player:
                home = sale.land if self.world.lands[sale.land].owner == sale.house else ""
                units = self._raise(sale.house, {sale.kind: len(sale.units)}, home)
                sale.units = [unit.id for unit in units]
                for unit in units:
                    unit.marks.append("listed")

    def _siege(self, land: Land) -> None:
        world, view, player = self.world, self.view, land.besieger
        army = self._army("guess_besiegers", land.id, view.war.besiegers_seen.get(land.id), least=1)
        units = self._raise(player, army)
        mission = Mission(player, "attack", world.houses[player].seat, land.id)
        if land.blockade:
            coasts = world.geo.coasts[land.id]
            afloat = [unit for unit in world.houses[player].units if unit.sea in coasts and not unit.post]
            units += afloat[:1] or self._raise(player, {world.rules.ships[0]: 1})
            mission.sea = units[-1].sea or coasts[0]
        for unit in units:
            unit.post = siege_post(land.id)
        siege = world.state.war.sieges[land.id] = Siege(mission, view.round - 1, land.people)
        if rotting := view.war.spoilage.get(land.id):
            siege.first_death = view.round - rotting // world.tables.war.siege.spoilage_step

    def _garrison(self, land: Land) -> None:
        army = self._army("guess_garrison", land.id, self.view.war.garrisons_seen.get(land.id))
        self._raise(land.owner, army, land.id)

    def _stocks(self, land: Land) -> None:
        """Enough food for double rations, so that a guess at an army is not undone by a guess at a barn."""
        world = self.world
        units = [unit for unit in world.houses[land.owner].units if unit.home == land.id]
        rations = 2 * sum(world.rules.units[unit.kind].upkeep for unit in units)
        land.food, land.raw = rations + self.rng.randint(0, land.pm), self.rng.randint(0, land.pm)
        if guess := self.guesses.get(("guess_stocks", land.id)):
            for good in LAND_GOODS:
                setattr(land, good, guess.get("goods", {}).get(good, 0))
