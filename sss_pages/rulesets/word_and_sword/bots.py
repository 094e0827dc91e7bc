"""Bots: officers with few men build, the capital musters armies, and armies take what they can beat."""

import random
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from sss_pages.api import Menu
from sss_pages.rulesets.shared.treaties.bots import Character, Envoy

from . import diplomacy, movement
from .hexmap import ORE, YIELDS, Grid, distance
from .labels import CUSTOMS
from .rehearsal import Rehearsal
from .state import NEUTRAL, Building, Goods, Offer, Platoon, View, goods_of
from .tables import SKILLS, Tables, UnitId
from .theatre import headcount


@dataclass(frozen=True, slots=True)
class Temper:
    builders: int
    # The size at which a platoon gets its officer and marches.
    army_size: int
    # The edge in might that it wants before it attacks.
    caution: float
    # The chance, each turn, of trying words where it could.
    talk: float
    arm: UnitId
    retreat_at: int
    character: Character


TEMPERS = {
    "steady": Temper(
        builders=2,
        army_size=14,
        caution=1.5,
        talk=0.3,
        arm="man_at_arms",
        retreat_at=25,
        character=Character(proposes=0, accepts=50, betrays=0),
    ),
    "warlord": Temper(
        builders=1,
        army_size=8,
        caution=1.1,
        talk=0.15,
        arm="cavalry",
        retreat_at=0,
        character=Character(proposes=15, accepts=60, betrays=35),
    ),
    "envoy": Temper(
        builders=3,
        army_size=16,
        caution=2.0,
        talk=0.8,
        arm="man_at_arms",
        retreat_at=40,
        character=Character(proposes=25, accepts=80, betrays=5),
    ),
}
_PRIZES = {"capital": 30, "fort": 6}
_HOME_RANGE = 5
_SPARE_RATIONS = 12
_RAID_CHANCE = 0.2
_TRIBUTE = 20
_SPARE_WORKS = 3


class Bot(Rehearsal):
    def __init__(
        self, tables: Tables, grid: Grid, view: View, menu: Menu, temper: Temper, rng: random.Random
    ) -> None:
        super().__init__(tables, grid, view, menu, rng)
        self.temper = temper
        capitals = self.capitals(self.player)
        self.home = capitals[0] if capitals and self.faction.home not in capitals else self.faction.home
        self.chosen_sites: set[str] = set()
        # Those gained only in rehearsal are not on the menu.
        self.captives = [key for key, each in view.world.prisoners.items() if each.holder == view.me]
        self.works = [place for place in self.holdings(view.me) if not view.world.buildings[place].trains]
        self.envoy = Envoy(CUSTOMS, tables.treaties, view.diplomacy, view.me, temper.character, rng)
        self.spared = self.envoy.spared()

    def write(self) -> Mapping[str, Any]:
        for claim in list(self.world.claims):
            if claim.player == self.player:
                self.give("reclaim", platoon=claim.platoons[0])
        diplomacy.settle_claims(self)
        for platoon in self._builders():
            self._build(platoon)
        movement.deal_points(self)
        builders = self._builders()
        for platoon in [*builders, *(each for each in self.army(self.player) if each not in builders)]:
            if platoon.id in self.world.platoons and not platoon.hungry:
                self._command(platoon, builder=platoon in builders)
        self._recruit()
        self._parley()
        self._bargain()
        self._treat()
        return {"orders": self.written, "policies": {"retreat_at": self.temper.retreat_at}}

    def _builders(self) -> list[Platoon]:
        small = self.tables.squads.recon_size
        return [
            each
            for each in self.army(self.player)
            if each.officer and each.count <= small and not each.wizard
        ]

    def _spare_rations(self) -> int:
        """Counting the farms that will be working by the next meal."""
        rising = sum(
            each.kind == "farm" and not each.ready and each.owner == self.player
            for each in self.world.buildings.values()
        )
        fed = self.estate(self.player).rations + rising * self.tables.economy.farm_feeds
        return fed - self.mouths(self.player)

    def _needs(self) -> dict[str, float]:
        """How much it wants another building on each terrain."""
        owned = [self.building_name(place) for place in self.holdings(self.player)]
        sawmills, mines = owned.count("sawmill"), owned.count("mine") + owned.count("iron_mine")
        wanted = len(self._builders())
        stone = 4 if mines < wanted and mines <= sawmills else 1
        return {
            "forest": 4 if sawmills < wanted and sawmills <= mines else 1,
            "hills": stone,
            ORE: stone + (1 if "iron_mine" in owned else 2),
            "plains": 3 if self._spare_rations() < _SPARE_RATIONS else 1,
        }

    def _build(self, platoon: Platoon) -> None:
        terrain, gold = self.grid.terrain[platoon.at], self.faction.gold
        owned = {self.world.buildings[place].kind for place in self.holdings(self.player)}
        kind: str = YIELDS[terrain]
        if platoon.at in self.world.buildings:
            kind = "fort"
        elif not owned & {"barracks", "fort"} and ("capital" not in owned or self._can_fortify()):
            kind = "barracks"
        if not self.give("build", building=kind, platoon=platoon.id) and kind != "fort":
            pays_back = self.tables.round_limit - self.world.round > self.tables.economy.no_materials_factor
            if pays_back or self._needs()[terrain] > 1 or gold > self.tables.officer.price:
                self.give("build", building=kind, platoon=platoon.id, buy_materials=True)

    def _can_fortify(self) -> bool:
        spare = self.faction.gold - self.tables.officer.price
        return self.estate(self.player).material_pairs > 0 and spare > self.tables.buildings["fort"]

    def _command(self, platoon: Platoon, *, builder: bool) -> None:
        if len(self.at(platoon.at)) > 1 and all(each.at != platoon.at for each in self._builders()):
            self.give("merge", platoon=platoon.id)
        self._strike(platoon)
        if platoon.id not in self.world.platoons or self._plunder(platoon):
            return
        if builder and (site := self._site(platoon)):
            self.chosen_sites.add(site)
            self.give("move", platoon=platoon.id, to=site, alone=True)
        elif self.garrisoned(platoon.at) and not platoon.officer:
            self._send_raiders(platoon)
            return
        elif goal := self._goal(platoon):
            self.give("move", platoon=platoon.id, to=goal, alone=self.garrisoned(platoon.at))
            self._strike(platoon)
        if platoon.id in self.world.platoons:
            self._plunder(platoon)

    def _plunder(self, platoon: Platoon) -> bool:
        building = self.world.buildings.get(platoon.at)
        if building is None or not self.is_foe(building.owner):
            return False
        return any(self.give(kind, platoon=platoon.id, at=platoon.at) for kind in ("capture", "destroy"))

    def _dangers(self, might: float) -> list[str]:
        places = {each.at: None for each in self.world.platoons.values() if self.threatens(each)}
        return [
            place for place in places if self.might(self.at(place)) > might and not self.garrisoned(place)
        ]

    def _site(self, platoon: Platoon) -> str | None:
        here = self.world.buildings.get(platoon.at)
        if here == Building("barracks", self.player, ready=False) and self._can_fortify():
            return platoon.at
        needs, dangers = self._needs(), self._dangers(self.might([platoon]))
        taken = {each.at for each in self.world.platoons.values() if each is not platoon} | self.chosen_sites
        scores = {
            place: needs[self.grid.terrain[place]] / (max(steps, 1) + distance(place, self.home) / 4 + 0.5)
            for place, steps in self.grid.steps_from(platoon.at, limit=_HOME_RANGE).items()
            if place not in self.world.buildings
            and place not in taken
            and all(distance(place, danger) > 2 for danger in dangers)
        }
        # Ties go by lot: by hex number, the southern capitals would always build towards the centre.
        return max(scores, key=lambda place: (scores[place], self.rng.random()), default=None)

    def _beats(self, group: list[Platoon], place: str) -> bool:
        return self.might(group) > self.temper.caution * self.might(self.at(place), defending=True)

    def _goal(self, platoon: Platoon) -> str | None:
        group = [platoon] if self.garrisoned(platoon.at) else self.at(platoon.at)
        at_home = self.home in self.capitals(self.player)
        if at_home:
            guards = [each for each in self.at(self.home) if each not in group]
            near = [
                each
                for each in self._dangers(self.might(guards, defending=True))
                if distance(each, self.home) <= 3
            ]
            if near and distance(platoon.at, self.home) <= _HOME_RANGE:
                return near[0] if self._beats(group, near[0]) else self.home
            if platoon.wounds > self.hp(platoon):
                return self.home
        led = any(each.officer for each in group)
        prizes: dict[str, float] = {
            each.at: 3 for each in self.world.platoons.values() if self.threatens(each)
        }
        for place, building in self.world.buildings.items():
            burnable = building.kind != "capital" and headcount(group) >= self.tables.squads.destroy_size
            if self.is_foe(building.owner) and (led or burnable or place in prizes):
                prizes[place] = _PRIZES.get(building.kind, 2)
        for place in sorted(prizes, key=lambda place: -prizes[place] / (distance(platoon.at, place) + 1)):
            there = self.at(place)
            if not there or (self.threatens(there[0]) and self._beats(group, place)):
                return place
        return self.home if at_home else None

    def _strike(self, platoon: Platoon) -> None:
        """Attacks a neighbour that it can beat, or harries one that it cannot."""
        group = self.at(platoon.at)
        targets = {each.at: None for each in self.beside(platoon.at) if self.threatens(each)}
        for target in sorted(targets, key=lambda place: not self.has_fort(place)):
            enemy = self.at(target)
            if self._beats(group, target):
                few = headcount(group) <= 2 * self.tables.combat.climbers
                tactics = (
                    ["wall", "gate"]
                    if few and self.gate(target)
                    else ["gate" if self.gate(target) else "melee"]
                )
            elif not any(self.unit(each).ranged for each in enemy):
                tactics = (
                    ["volley", "hit_and_run"] if self.might(group) > self.might(enemy) / 2 else ["volley"]
                )
            else:
                continue
            advance = not self.garrisoned(platoon.at)
            for tactic in tactics:
                if self.give("attack", platoon=platoon.id, target=target, tactic=tactic, advance=advance):
                    return

    def _send_raiders(self, platoon: Platoon) -> None:
        """A garrison that is rich in men but has no officer sends a party to burn what is near."""
        party = self.tables.squads.destroy_size
        if platoon.count < 2 * party or self.unit(platoon).shooter or self.rng.random() > _RAID_CHANCE:
            return
        for place in self.grid.steps_from(platoon.at, limit=_HOME_RANGE):
            building = self.world.buildings.get(place)
            if building and self.is_foe(building.owner) and not self.has_fort(place) and not self.at(place):
                self.give("split", platoon=platoon.id, count=party, to=place)
                return

    def _recruit(self) -> None:
        schools = [place for place in self.holdings(self.player) if self.world.buildings[place].trains]
        for place in sorted(schools, key=lambda place: (bool(self.at(place)), place != self.home)):
            if self.has_fort(place) or self.home not in schools:
                self._muster(place)

    def _muster(self, place: str) -> None:
        tables, temper, small = self.tables, self.temper, self.tables.squads.recon_size
        here = [each for each in self.at(place) if each.owner == self.player]
        line = next((each for each in here if not self.unit(each).shooter), None)
        archers = headcount(each for each in here if self.unit(each).shooter)
        threatened = any(
            self.threatens(each) and distance(each.at, place) <= 3 for each in self.world.platoons.values()
        )
        early = self.world.round < tables.round_limit / 2
        wants_builder = len(self._builders()) < (temper.builders if early else 1) and not threatened
        saving = not self.estate(self.player).material_pairs and self.faction.gold < tables.wizard.price
        if saving and self._builders() and not threatened:
            if not here:
                self._train(place, "levy", small - 1)
            return
        if (
            line
            and not line.officer
            and (line.count >= temper.army_size or (wants_builder and line.count < small))
        ):
            freed = (
                key for key, each in self.world.prisoners.items() if each.holder == each.owner == self.player
            )
            appointed = any(self.give("reinstate", prisoner=key, platoon=line.id) for key in list(freed))
            if not (appointed or self.give("hire_officer", platoon=line.id) or threatened):
                return
        if line and line.count >= temper.army_size:
            self.give("hire_wizard", platoon=line.id, skill=self.rng.choice(SKILLS))
        if line is None and wants_builder:
            self._train(place, "levy", small - 1)
        elif line is None or not (line.officer and line.count <= small):
            unit = line.unit if line else self._pick(temper.arm, shooter=False) or "levy"
            self._train(place, unit, tables.platoon_limit(unit) - 1 - (line.count if line else 0))
        rich = self.faction.gold > tables.wizard.price
        if bowmen := self._pick("archer", shooter=True):
            self._train(
                place, bowmen, (tables.platoon_limit(bowmen) if rich or threatened else small) - archers
            )

    def _pick(self, usual: UnitId, *, shooter: bool) -> UnitId | None:
        """The usual unit for a role, unless house rules have removed it or added a rival."""
        kinds = [
            name
            for name, unit in self.tables.units.items()
            if name == usual or ((unit.en or unit.ru) and unit.trainable and unit.shooter == shooter)
        ]
        return self.rng.choice(kinds) if kinds[1:] else next(iter(kinds), None)

    def _train(self, place: str, unit: UnitId, wanted: int) -> None:
        kind = self.tables.units[unit]
        count = min(
            wanted, self._spare_rations(), self.training_places(place) - self.places_used.get(place, 0)
        )
        iron = self.estate(self.player).iron - self.iron_used
        if kind.needs_iron and iron > 0 and self.faction.gold < self.tables.wizard.price:
            count = min(count, iron)
        if count > 0 and kind.trainable:
            self.give("train", units={unit: count}, at=place)

    def _parley(self) -> None:
        """Approaches a free band only if it can pay the list price, and stand up to it if talks fail."""
        for platoon in self.army(self.player):
            for target in {each.at: None for each in self.beside(platoon.at)}:
                band = self.at(target)
                if band[0].owner != NEUTRAL and not self.is_foe(band[0].owner):
                    continue
                stronger = self.might(self.at(platoon.at)) > self.might(band)
                safe = band[0].owner != NEUTRAL or (stronger and self.faction.gold >= self.list_price(band))
                if safe and headcount(band) <= self._spare_rations() and self.rng.random() < self.temper.talk:
                    price = min(self.faction.gold, self.list_price(band))
                    self.give("parley", platoon=platoon.id, target=target, max_price=price)

    def _bargain(self) -> None:
        world, me = self.world, self.player
        rivals = [each for each in world.factions if each != me and self.capitals(each)]
        for ally in list(self.faction.allies):
            has_term = any(each.until for each in self.envoy.known.in_force(me, ally, terms=["alliance"]))
            is_needless = all(each in self.faction.allies for each in rivals) or ally not in rivals
            if self.envoy.is_faithless if has_term else is_needless:
                self.give("end_alliance", player=ally)
        for number, made in list(world.offers.items()):
            if made.to == me and self._likes(made, rivals):
                self.give("accept", offer=number)
        for number, prisoner in world.prisoners.items():
            price = self.tables.officer.price // 3
            held = prisoner.holder == me != prisoner.owner and number in self.captives
            if held and self.rng.random() < self.temper.talk:
                self.give("offer", player=prisoner.owner, give={"prisoners": [number]}, ask={"gold": price})
        waiting = any(made.sender == me for made in world.offers.values())
        if (
            len(rivals) > 1
            and not (self.faction.allies or waiting)
            and self.rng.random() < self.temper.talk / 2
        ):
            self.give("offer", player=self.rng.choice(rivals), alliance=True)

    def _treat(self) -> None:
        """These orders are not rehearsed: what comes of them depends on the other side."""
        rivals = [each for each in self.world.factions if each != self.player and self.capitals(each)]
        foes = [event["data"]["enemy"] for event in self.log.events if event["data"].get("enemy")]
        tribute = {"gold": _TRIBUTE} if self.faction.gold >= 5 * _TRIBUTE else {}

        def likes(give: Mapping[str, Any], get: Mapping[str, Any]) -> bool:
            price = goods_of(give["goods"])
            return price.gold <= self.faction.gold and self._worth(goods_of(get["goods"])) >= self._worth(
                price
            )

        courted = [rival for rival in rivals if rival not in foes] if len(rivals) > 1 else []
        for kind, args in [*self.envoy.answers(foes, likes), *self.envoy.proposals(courted, tribute)]:
            self.written.append({kind: args})
        works = [place for place in self.works if place in self.holdings(self.player)]
        if courted and len(works) > _SPARE_WORKS and self.rng.random() < self.temper.talk / 8:
            sale = {"give": {"buildings": works[-1:]}, "get": {"gold": self.tables.buildings["fort"] // 4}}
            self.written.append({"exchange": {"with": self.rng.choice(courted), **sale}})

    def _likes(self, made: Offer, rivals: list[str]) -> bool:
        if made.alliance and (len(rivals) < 2 or self.faction.allies):
            return False
        return self._worth(made.give) >= self._worth(made.ask)

    def _worth(self, goods: Goods) -> int:
        world, tables = self.world, self.tables
        places = {world.platoons[each].at for each in goods.platoons if each in world.platoons}
        own = sum(
            each in world.prisoners and world.prisoners[each].owner == self.player for each in goods.prisoners
        )
        return (
            goods.gold
            + len(goods.buildings) * tables.buildings["fort"]
            + sum(self.list_price(self.at(place)) for place in places)
            + (2 * own + len(goods.prisoners)) * tables.officer.price // 4
        )
