"""Bots. They cannot play on a table, so they invent each battle's result and losses."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from sss_pages.api import Menu
from sss_pages.rulesets.shared.treaties.bots import Character, Envoy

from .bot_reports import invented_reports
from .ground import Ground
from .roster import STOCK_UNITS, free_hq, stock_roster
from .scenario import COLOURS, Rules
from .state import View, pair
from .treaties import CUSTOMS

# Temper -> how much an attack draws it, against a free province's worth of about 3.
AGGRESSION = {"steady": 2.0, "warlike": 4.0, "diplomat": 0.5}
_CHARACTERS = {
    "steady": Character(proposes=0, accepts=50, betrays=0),
    "warlike": Character(proposes=10, accepts=50, betrays=30),
    "diplomat": Character(proposes=25, accepts=80, betrays=5),
}
_TRIBUTE = 20
_ARMIES = ("Iron Lanterns", "Ash Wolves", "Ninth Expedition", "Pale Host", "Red Meridian", "Storm Wardens")
_HEROES = ("Vesna Korr", "Orlan Dray", "Ilya Stavr", "Mara Quill", "Tarn Voss", "Yeva Sokol")
_RANKS = ("Major", "Captain", "Lieutenant", "Marshal")
_SURNAMES = ("Adler", "Brandt", "Corvin", "Dace", "Esker", "Frost", "Grell", "Hale", "Irving", "Jory", "Kest")
_TRAITS = ("Night marcher", "Steadfast", "Master of ambush")
_SPEECHES = (
    "We did not cross the void to dig ditches. **Forward.**",
    "To whoever holds the next ridge: leave the stores, and you may keep your boots.",
    "Our guns are loaded and our door is open. Choose one.",
)
Plain = dict[str, Any]


@dataclass
class Bot:
    rules: Rules
    view: View
    menu: Menu
    temper: str
    rng: random.Random

    def orders(self) -> Plain:
        if self.menu.kind("army"):
            return {"orders": self._roster(), "policies": {"cancel_injuries": ["3", "4", "8"]}}
        if self.menu.kind("report"):
            return {"orders": list(invented_reports(self.rules, self.view, self.rng))}
        if self.menu.kind("fortify"):
            speech = self.rng.choice(_SPEECHES) if self._chance(0.12) else None
            return {"orders": [*self._actions(), *self._treaties(), *self._regrouping()], "speech": speech}
        return {"orders": list(self._raids() if self.menu.kind("raze") else self._purchases())}

    def _offered(self, order: str, field: int = 0) -> list[str]:
        kind = self.menu.kind(order)
        return [choice.id for choice in kind.fields[field].choices] if kind and not kind.closed else []

    def _chance(self, chance: float) -> bool:
        return self.rng.random() < chance

    def _roster(self) -> list[Plain]:
        seat = list(self.view.armies).index(self.view.player)
        faction = self.rng.choice(list(self.rules.map.factions))
        orders = stock_roster(self.rules, _ARMIES[seat % len(_ARMIES)], faction)
        orders[1]["hero"] |= {"name": _HEROES[seat % len(_HEROES)], "trait": self.rng.choice(_TRAITS)}
        # The stock line of nameless officers gives way to named ones; a warlike bot makes do with one.
        officers = [{"unit": self._officer()} for _ in range(1 if self.temper == "warlike" else 2)]
        for officer in officers:
            officer["unit"]["price"] = orders[2]["unit"]["price"]
        return [*orders[:2], *officers, *orders[3:]]

    def _officer(self) -> Plain:
        name = f"{self.rng.choice(_RANKS)} {self.rng.choice(_SURNAMES)}"
        return {**STOCK_UNITS[0], "name": name, "count": 1}

    def _actions(self) -> Iterator[Plain]:
        view = self.view
        ground = Ground(self.rules, view, view.player, view.stances)
        at, began_at, done = view.army.at, view.army.at, set()
        # An action left unspent allows razing.
        for _ in range(self.rules.tables.actions - self._chance(0.15)):
            options = {
                ("move", there): self._worth(ground, there) - len(way) / 10
                for there, way in ground.routes(at).items()
                if not ground.is_hostile(there)
            }
            for there in ground.fronts(at, began_at):
                if ground.is_hostile(there):
                    options["attack", there] = self._worth(ground, there) + AGGRESSION[self.temper] - 3
            options = {option: worth for option, worth in options.items() if option[1] not in done}
            if not options or not self._offered("move") or self._chance(0.1):
                yield {"fortify": {}}
                continue
            kind, there = max(options, key=options.__getitem__)
            at, began_at = there, at if kind == "attack" else there
            done.add(at)
            yield {kind: at}

    def _worth(self, ground: Ground, province: str) -> float:
        holding = self.view.provinces[province]
        frontier = any(ground.is_hostile(there) for there in self.rules.atlas.neighbours[province])
        if holding.owner and not ground.is_guarded(province):
            return frontier + self.rng.random()
        wanted = province in self.view.command.mission.hold
        return 2 + holding.resource / 2 + 2 * wanted + self.rng.random()

    def _treaties(self) -> Iterator[Plain]:
        view = self.view
        factions = [army.faction for army in view.armies.values()]
        character, rules = _CHARACTERS[self.temper], self.rules.tables.treaties
        envoy = Envoy(CUSTOMS, rules, view.diplomacy, view.player, character, self.rng)
        sworn = [other for one in view.diplomacy.in_force(view.player) if one.until for other in one.parties]
        rivals = list(view.stances) if len(view.stances) > 1 else []
        tribute = {"points": _TRIBUTE} if view.command.treasury >= 5 * _TRIBUTE else {}
        for kind, args in [*envoy.answers([], lambda give, get: False), *envoy.proposals(rivals, tribute)]:
            yield {kind: args}
        for other, stance in view.stances.items():
            # Seeded by the pair alone, so that both bots hold out a hand in the same round.
            talks = random.Random(f"{view.round}/{factions}/{pair(view.player, other)}")
            mood, secret = talks.random(), talks.random() < 0.3
            if other in view.upgradable:
                yield {"upgrade": other}
            elif stance not in COLOURS and mood < 0.14 and self.temper != "warlike":
                yield {"alliance" if mood < 0.1 else "neutrality": {"with": other, "secret": secret}}
            elif stance != "enemy" and (
                envoy.is_faithless if other in sworn else self._chance(AGGRESSION[self.temper] / 40)
            ):
                yield {"enmity": {"with": other, "secret": secret}}

    def _regrouping(self) -> Iterator[Plain]:
        view, roster = self.view, self.view.roster
        for key, unit in roster.items():
            missing = unit.minimum - unit.count
            if unit.squad and unit.count and 0 < missing < roster[unit.squad.source].count:
                yield {"transfer": {"from": unit.squad.source, "into": key, "count": missing}}
        allies = [other for other in self._offered("lend") if view.stances[other] in COLOURS]
        if allies and (units := self._spare_squad()) and self._chance(0.3):
            yield {"lend": {"to": self.rng.choice(allies), "units": units}}
        for player in self._offered("release"):
            if self._chance(0.25):
                yield {"release": player}

    def _spare_squad(self) -> dict[str, int]:
        roster = self.view.roster
        spare = [
            key for key, unit in roster.items() if unit.slot == "elite" and unit.count >= 2 * unit.minimum
        ]
        return {key: roster[key].minimum for key in spare[:1]}

    def _raids(self) -> Iterator[Plain]:
        view = self.view
        held = [key for key in self._offered("raze") if view.provinces[key].owner in ("", view.player)]
        if held and self._chance(0.6):
            province = max(held, key=lambda key: view.provinces[key].resource)
            yield {"raze": {"province": province, "demolish": self._chance(0.3)}}
        targets = self._offered("sabotage")
        captors = [
            unit.profile.captor for unit in view.roster.values() if unit.profile and unit.profile.captor
        ]
        if jails := [view.armies[captor].base for captor in captors if view.armies[captor].base in targets]:
            yield {"sabotage": {"province": jails[0], "aim": "rescue"}}
        elif targets and self._chance(AGGRESSION[self.temper] / 20):
            yield {
                "sabotage": {
                    "province": self.rng.choice(targets),
                    "aim": self.rng.choice(("depot", "hangar")),
                }
            }

    def _purchases(self) -> Iterator[Plain]:
        view, roster = self.view, self.view.roster
        left = view.command.treasury
        officer = self._officer()
        if view.army.succession == view.round:
            yield {"successor": {"name": "Sergeant Rook", "price": 0, "trait": self.rng.choice(_TRAITS)}}
        elif len(free_hq(roster)) == 1 and left >= officer["price"] and self.temper != "warlike":
            left -= officer["price"]
            yield {"recruit": officer}
        if (allies := self._offered("give")) and left >= 100 and self._chance(0.2):
            left -= 50
            yield {"give": {"to": self.rng.choice(allies), "points": 50}}
        if (greens := self._offered("hand_over")) and (units := self._spare_squad()) and self._chance(0.2):
            yield {"hand_over": {"to": self.rng.choice(greens), "units": units}}
        basket = {}
        for key in sorted(self._offered("buy"), key=lambda key: roster[key].slot != "troops"):
            unit = roster[key]
            wanted = (
                max(0, 50 - unit.count) if unit.slot == "troops" else self.rng.randint(1, 2 * unit.minimum)
            )
            if count := min(wanted, left // max(1, unit.price)):
                basket[key] = count
                left -= count * unit.price
        if basket:
            yield {"buy": basket}
        yield from self._training()
        if (battles := self._offered("tell")) and self._chance(0.2):
            story = (
                f"{view.army.name}, round {view.round}. *A bot wrote this; a player would tell of the game.*"
            )
            yield {"tell": {"battle": self.rng.choice(battles), "story": story}}

    def _training(self) -> Iterator[Plain]:
        for key in self._offered("train"):
            profile = self.view.units[key].profile
            stat = self.rng.choice(("ws", "t", "w", "a"))
            skills = [
                name
                for name, skill in self.rules.map.skills.items()
                if profile and skill.xp <= profile.xp and profile.skills.get(name, 0) < skill.top_rank
            ]
            if skills and self._chance(0.3):
                yield {"learn": {"character": key, "skill": self.rng.choice(skills)}}
            elif profile and profile.stats[stat] * self.rules.tables.stat_xp_factor <= profile.xp:
                yield {"train": {"character": key, "stat": stat}}
