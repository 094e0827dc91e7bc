"""A running campaign as a position file."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import combinations
from typing import Any, get_args

from sss_pages.api import Dice, Names, PositionFault, Positions, Seat, fold, shapes
from sss_pages.rulesets.shared.positions import filled, row_owner, unlike

from .diplomacy import open_relations
from .position import LINES
from .roster import MOST_LINES, enlist, stock_roster, unit_from
from .rounds import fresh_provinces
from .scenario import COLOURS, KINDS, SLOTS, STATS, Mission, Rules, Stance
from .state import Army, Command, Relation, Squad, State, Unit, pair

Given = Mapping[str, Any]
_LINE_ID = re.compile("[a-z0-9]{1,20}")
_HOLDING = ("resource", "building", "neutral_army")


class Moving(Positions[State]):
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._province = shapes.ids("province", rules.map.provinces)

    def names(self) -> Names:
        return self.rules.names()

    def _line(self) -> dict[str, shapes.Shape]:
        return {
            "name": shapes.Words(100),
            "slot": shapes.ids("slot", SLOTS),
            "kind": shapes.ids("kind", KINDS),
            "price": shapes.Number(),
            "count": shapes.Number(0, 10_000),
            "minimum": shapes.Number(1, 10_000),
            "xp": shapes.Number(),
            "trait": shapes.Words(500),
        }

    def shape(self, players: shapes.Id) -> shapes.Keys:
        number, name, provinces = shapes.Number(), shapes.Words(100), shapes.ListOf(self._province)
        line = {
            **self._line(),
            "stats": shapes.Table(
                shapes.ids("field", STATS), shapes.Number(1, self.rules.tables.highest_stat)
            ),
            "skills": shapes.Table(shapes.ids("skill", self.rules.map.skills), shapes.Number(1, 20)),
            "captor": players,
            "squad_of": name,
            "members": shapes.ListOf(name),
            "seen": shapes.Flag(),
        }
        army: dict[str, shapes.Shape] = {
            "name": name,
            "faction": shapes.ids("faction", self.rules.map.factions),
            "base": self._province,
            "at": self._province,
            "holds": provinces,
            "treasury": number,
            "wins": number,
            "losses": number,
            "out": shapes.Flag(),
            "mission": shapes.Keys({"hold": provinces, "provinces": number, "battles": number}),
            "hero": name,
            "units": shapes.Table(name, shapes.Keys(line)),
        }
        holding = shapes.Keys({"resource": number, "building": shapes.Flag(), "neutral_army": shapes.Flag()})
        return shapes.Keys(
            {
                "round": shapes.Number(1, self.rules.tables.round_limit),
                "phase": shapes.ids("given", ("orders", "raids", "purchases")),
                "armies": shapes.Table(players, shapes.Keys(army)),
                "relations": shapes.Table(shapes.Words(200), shapes.ids("stance", get_args(Stance))),
                "provinces": shapes.Table(self._province, holding),
            }
        )

    def columns(self, players: shapes.Id) -> shapes.Keys:
        return shapes.Keys({"player": players, "treasury": shapes.Number(), **self._line()})

    def place_row(self, row: Given, given: Given) -> Iterator[tuple[tuple[str, ...], Any]]:
        army = ("armies", row_owner(row))
        if "treasury" in row:
            yield (*army, "treasury"), row["treasury"]
        if row.keys() - {"player", "treasury"}:
            name = row_owner(row, "name")
            yield from (((*army, "units", name, key), row[key]) for key in self._line() if key in row)

    def build(self, given: Given, seats: Sequence[Seat], dice: Dice) -> State:
        rules, listed = self.rules, given.get("armies", {})
        state = State(armies={}, provinces=fresh_provinces(rules), commands={})
        state.round, state.phase = given.get("round", 1), given.get("phase", "orders")
        state.wave = 0 if state.phase == "orders" else rules.tables.actions
        for province, facts in given.get("provinces", {}).items():
            state.provinces[province] = replace(state.provinces[province], **facts)
        bases = self._share_provinces(state, listed, seats, dice)
        missions = (
            dice.closed.shuffled("mission", rules.map.missions)
            if any("mission" not in listed.get(seat.id, ()) for seat in seats)
            else []
        )
        for index, seat in enumerate(seats):
            player, facts = seat.id, listed.get(seat.id, {})
            at = facts.get("at", bases[player])
            army = state.armies[player] = Army(
                seat.name, bases[player], at, facts.get("name", seat.name), began_at=at
            )
            army.faction = facts.get("faction") or dice.open.pick(
                f"faction/{player}", list(rules.map.factions)
            )
            army.wins, army.losses, army.out = (
                facts.get("wins", 0),
                facts.get("losses", 0),
                facts.get("out", False),
            )
            mission = Mission(**facts["mission"]) if "mission" in facts else missions[index % len(missions)]
            if mission == Mission():
                raise PositionFault(("armies", player, "mission"), "empty_mission")
            if mission.enemy_base:
                rival = dice.closed.pick(f"mission/{player}", [bases[one] for one in bases if one != player])
                mission = replace(mission, hold=[*mission.hold, rival], enemy_base=False)
            state.commands[player] = Command(mission, facts.get("treasury", 0))
            self._enlist(state, player, facts)
        open_relations(rules, state)
        for both, stance in given.get("relations", {}).items():
            key = _pair_named(both, seats)
            colour = stance if stance in COLOURS else state.relations[key].colour
            state.relations[key] = Relation(stance, stance, colour)
        return state

    def _share_provinces(
        self, state: State, listed: Given, seats: Sequence[Seat], dice: Dice
    ) -> dict[str, str]:
        """Gives the bases: as stated, else one of the map's that the player holds, else a free one by lot."""

        def take(player: str, province: str, *where: str | int) -> None:
            holding = state.provinces[province]
            if holding.owner not in ("", player):
                raise PositionFault(
                    ("armies", player, *where), "taken", province=province, player=holding.owner
                )
            holding.owner, holding.neutral_army = player, False

        bases = {player: facts["base"] for player, facts in listed.items() if "base" in facts}
        for player, facts in listed.items():
            if player in bases and not facts.get("out"):
                take(player, bases[player], "base")
            for index, province in enumerate(facts.get("holds", ())):
                take(player, province, "holds", index)
                if province in self.rules.map.bases:
                    bases.setdefault(player, province)
        for seat in seats:
            if seat.id not in bases:
                free = [base for base in self.rules.map.bases if not state.provinces[base].owner]
                if not free:
                    raise PositionFault(("armies", seat.id), "no_base", player=seat.id)
                bases[seat.id] = dice.open.pick(f"base/{seat.id}", free[: len(seats) - len(bases)])
                if not listed.get(seat.id, {}).get("out"):
                    take(seat.id, bases[seat.id])
        return bases

    def _enlist(self, state: State, player: str, facts: Given) -> None:
        army, where = state.armies[player], ("armies", player)
        if not (lines := facts.get("units")):
            stock = (order.get("hero") or order.get("unit") for order in stock_roster(self.rules, "", ""))
            army.hero, *_ = [enlist(state, unit_from(player, line))[0] for line in stock if line]
            hero = state.units[army.hero]
            hero.name, hero.seen = facts.get("hero", hero.name), True
            return
        if len(lines) > MOST_LINES:
            raise PositionFault((*where, "units"), "roster_full", most=MOST_LINES)
        keys: dict[str, str] = {}
        numbers = (str(number) for number in range(1, 2 * MOST_LINES + 2) if str(number) not in lines)
        for name in lines:
            keys[fold(name)] = f"{player}-{name if _LINE_ID.fullmatch(name) else next(numbers)}"
        for name, written in lines.items():
            line, here = {"name": name, **LINES.get(name, {}), **written}, (*where, "units", name)
            if "price" not in line or ("slot" not in line and line.get("count", 1) > 1):
                raise PositionFault(here, "line_needs")
            unit = state.units[keys[fold(name)]] = unit_from(player, line)
            unit.seen = line.get("seen", "squad_of" in line)
            if unit.profile:
                if unit.count > 1:
                    raise PositionFault(here, "one_character")
                unit.profile.xp, unit.profile.captor = line.get("xp", 0), line.get("captor", "")
                unit.profile.skills = line.get("skills", {})
            elif "squad_of" in line:
                if fold(line["squad_of"]) not in keys:
                    raise PositionFault((*here, "squad_of"), "no_line", name=line["squad_of"])
                members = line.get("members") or [f"{unit.name}-{one + 1}" for one in range(unit.count)]
                unit.count = len(members)
                unit.squad = Squad(keys[fold(line["squad_of"])], members, line.get("xp", 0))
            elif line.get("xp"):
                raise PositionFault((*here, "xp"), "no_experience")
        characters = [key for key, unit in state.roster(player).items() if unit.profile]
        army.hero = keys.get(
            fold(facts.get("hero", "hero")), "" if "hero" in facts else "".join(characters[:1])
        )
        if army.hero not in characters:
            raise PositionFault((*where, "hero" if "hero" in facts else "units"), "no_hero")
        state.units[army.hero].seen = True

    def export(self, state: State) -> dict[str, Any]:
        fresh = fresh_provinces(self.rules)
        return {
            "round": state.round,
            **filled(phase=state.phase in ("raids", "purchases") and state.phase),
            "armies": {player: _army(state, player) for player in state.armies},
            "relations": {
                pair(*both): state.relation(*both).stance for both in combinations(state.armies, 2)
            },
            "provinces": filled(
                **{key: unlike(one, fresh[key], _HOLDING) for key, one in state.provinces.items()}
            ),
        }


def _pair_named(both: str, seats: Sequence[Seat]) -> str:
    """`anna+boris`, by ids or names."""
    known = {fold(word): seat.id for seat in seats for word in (seat.name, seat.id)}
    players = [known.get(fold(word.strip()), "") for word in both.split("+")]
    if len(players) != 2 or len(set(players) - {""}) != 2:
        raise PositionFault(("relations", both), "not_a_pair", example=pair(seats[0].id, seats[1].id))
    return pair(*players)


def _army(state: State, player: str) -> dict[str, Any]:
    army, command = state.armies[player], state.commands[player]
    return {
        **filled(
            name=army.name, faction=army.faction, base=army.base, at=army.at, holds=state.held_by(player)
        ),
        **filled(treasury=command.treasury, wins=army.wins, losses=army.losses, out=army.out),
        "mission": unlike(command.mission, Mission(), ("hold", "provinces", "battles")),
        "hero": army.hero.removeprefix(f"{player}-"),
        "units": {key.removeprefix(f"{player}-"): _line(unit) for key, unit in state.roster(player).items()},
    }


def _line(unit: Unit) -> dict[str, Any]:
    line = {"name": unit.name, "slot": unit.slot, "price": unit.price, "count": unit.count}
    line |= filled(kind=unit.kind in KINDS and unit.kind, minimum=unit.minimum > 1 and unit.minimum)
    if profile := unit.profile:
        line |= filled(
            stats=profile.stats,
            trait=profile.trait,
            xp=profile.xp,
            skills=profile.skills,
            captor=profile.captor,
        )
    if squad := unit.squad:
        line |= filled(
            squad_of=squad.source.removeprefix(f"{unit.owner}-"), members=squad.members, xp=squad.xp
        )
    return line | filled(seen=unit.seen)
