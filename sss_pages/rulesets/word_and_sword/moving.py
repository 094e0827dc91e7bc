"""A running campaign as a position file."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, get_args

from sss_pages.api import Dice, Field, Names, PositionFault, Positions, Seat, shapes, text
from sss_pages.rulesets.shared.positions import filled, row_owner, unlike

from .hexmap import YIELDS, Grid, HexMap
from .position import bare_state, homes
from .showing import hex_names
from .state import NEUTRAL, Building, Platoon, State, World
from .tables import SKILLS, Buildable, Tables

_NOBODY = "neutral"
_TRAITS = ("officer", "wizard", "wounds", "hungry", "hostile")
Given = Mapping[str, Any]


class Moving(Positions[State]):
    def __init__(self, tables: Tables, chart: HexMap, grid: Grid, policies: Sequence[Field]) -> None:
        self.tables, self.chart, self.grid, self.policies = tables, chart, grid, policies
        self._hex = shapes.ids("hex", grid.around)

    def names(self) -> Names:
        return {"hex": hex_names(self.chart.capitals, list(self.grid.terrain))}

    def _platoon(self, players: shapes.Id) -> dict[str, shapes.Shape]:
        return {
            "player": players | shapes.ids("given", [_NOBODY]),
            "at": self._hex,
            "count": shapes.Number(1, 1000),
            "unit": shapes.ids("unit", self.tables.units),
            "officer": shapes.Flag(),
            "wizard": shapes.ids("skill", SKILLS),
            "wounds": shapes.Number(),
            "hungry": shapes.Flag(),
            "hostile": shapes.ListOf(players),
            "number": shapes.Number(1),
        }

    def shape(self, players: shapes.Id) -> shapes.Keys:
        kinds = shapes.ids("building", (*get_args(Buildable), "capital"))
        building = shapes.Keys(
            {"player": players, "kind": kinds, "ready": shapes.Flag(), "gate_damage": shapes.Number()},
            ("player", "kind"),
            in_a_line=True,
        )
        platoon = shapes.Keys(self._platoon(players), ("player", "at", "count", "unit"), in_a_line=True)
        policies = shapes.of_fields(self.policies)
        numbers = {"starve_first": shapes.ListOf(shapes.Words())}
        policies = replace(policies, members={**policies.members, **numbers})
        return shapes.Keys(
            {
                "round": shapes.Number(1, self.tables.round_limit),
                "players": shapes.ListOf(players),
                "capitals": shapes.Table(players, self._hex),
                "gold": shapes.Table(players, shapes.Number()),
                "initiative": shapes.Table(players, shapes.Number(0, 6)),
                "allies": shapes.ListOf(shapes.ListOf(players, 2, 2)),
                "buildings": shapes.Table(self._hex, building),
                "platoons": shapes.ListOf(platoon),
                "neutrals": shapes.Flag(),
                "policies": shapes.Table(players, policies),
            }
        )

    def columns(self, players: shapes.Id) -> shapes.Keys:
        return shapes.Keys({"gold": shapes.Number(), **self._platoon(players)})

    def place_row(self, row: Given, given: Given) -> Iterator[tuple[tuple[str, ...], Any]]:
        player = row_owner(row)
        if "gold" in row and player != _NOBODY:
            yield ("gold", player), row["gold"]
        if row.keys() - {"player", "gold"}:
            for key in ("at", "count", "unit"):
                row_owner(row, key)
            yield ("platoons",), [{key: value for key, value in row.items() if key != "gold"}]

    def build(self, given: Given, seats: Sequence[Seat], dice: Dice) -> State:
        players = [seat.id for seat in seats]
        capitals = self._capitals(given, players, dice)
        state = bare_state(self.tables, [(player, capitals[player]) for player in players])
        world = state.world
        world.round = given.get("round", 1)
        for player, faction in world.factions.items():
            faction.gold = given.get("gold", {}).get(player, faction.gold)
            initiative = given.get("initiative", {}).get(player)
            faction.initiative = dice.open.roll(f"initiative/{player}") if initiative is None else initiative
            for key, value in given.get("policies", {}).get(player, {}).items():
                setattr(state.policies[player], key, value)
        by_initiative = sorted(players, key=lambda player: -world.factions[player].initiative)
        world.queue = list(dict.fromkeys([*given.get("players", ()), *by_initiative]))
        for index, (one, other) in enumerate(given.get("allies", ())):
            if one == other or other in world.factions[one].allies:
                raise PositionFault(("allies", index), "repeated")
            world.factions[one].allies.append(other)
            world.factions[other].allies.append(one)
        for place, facts in given.get("buildings", {}).items():
            kind = facts["kind"]
            if kind in YIELDS.values() and YIELDS[self.grid.terrain[place]] != kind:
                raise PositionFault(("buildings", place), "wrong_ground", building=kind, hex=place)
            world.buildings[place] = Building(
                kind, facts["player"], facts.get("ready", True), facts.get("gate_damage", 0)
            )
        self._muster(world, given)
        return state

    def _capitals(self, given: Given, players: Sequence[str], dice: Dice) -> dict[str, str]:
        """As stated, or by the buildings; else the map's, in the order of `players` or by lot."""
        capitals = dict(given.get("capitals", {}))
        if len(set(capitals.values())) < len(capitals):
            raise PositionFault(("capitals",), "repeated")
        for place, facts in given.get("buildings", {}).items():
            if facts["kind"] == "capital" and place not in capitals.values():
                capitals.setdefault(facts["player"], place)
        free = [place for place in homes(self.chart, len(players)) if place not in capitals.values()]
        for player in dict.fromkeys([*given.get("players", ()), *players]):
            if player not in capitals:
                is_listed = player in given.get("players", ())
                capitals[player] = free[0] if is_listed else dice.open.pick(f"capital/{player}", free)
                free.remove(capitals[player])
        return capitals

    def _muster(self, world: World, given: Given) -> None:
        lines, tables = given.get("platoons", ()), self.tables
        world.serials["platoon"] = max((line.get("number", 0) for line in lines), default=0)
        for index, line in enumerate(lines):
            where, unit = ("platoons", index), line["unit"]
            owner = NEUTRAL if line["player"] == _NOBODY else line["player"]
            number = str(line.get("number") or world.new_id("platoon"))
            beside = [other for other in world.platoons.values() if other.at == line["at"]]
            if number in world.platoons:
                raise PositionFault(where, "repeated")
            if line["count"] > (most := tables.platoon_limit(unit)):
                raise PositionFault(where, "platoon_too_big", unit=unit, most=most)
            if len(beside) >= (most := tables.squads.platoons_per_hex) or any(
                one.owner != owner for one in beside
            ):
                raise PositionFault(where, "hex_full", hex=line["at"], most=most)
            if line.get("officer") and tables.units[unit].unruly:
                raise PositionFault(where, "no_officer", unit=text(f"unit.{unit}"))
            traits = {key: line[key] for key in _TRAITS if key in line}
            world.platoons[number] = Platoon(number, owner, line["at"], unit, line["count"], **traits)
        if "platoons" not in given:
            count = min(tables.start.units, tables.platoon_limit(tables.start.unit))
            for player, faction in world.factions.items():
                world.muster(player, faction.home, tables.start.unit, count).officer = True
        if given.get("neutrals", all(line["player"] != _NOBODY for line in lines)):
            taken = {*world.buildings, *(platoon.at for platoon in world.platoons.values())}
            for band in self.chart.neutrals:
                if band.at not in taken:
                    world.muster(NEUTRAL, band.at, band.unit, band.count)

    def export(self, state: State) -> dict[str, Any]:
        world, plain = state.world, Platoon("", "", "", self.tables.start.unit, 1)
        factions = world.factions
        return {
            "round": world.round,
            "players": list(dict.fromkeys([*world.queue, *factions])),
            "capitals": {player: faction.home for player, faction in factions.items()},
            "gold": {player: faction.gold for player, faction in factions.items()},
            "initiative": {player: faction.initiative for player, faction in factions.items()},
            **filled(
                allies=[[one, other] for one in factions for other in factions[one].allies if one < other]
            ),
            "buildings": {
                place: {
                    "player": one.owner,
                    "kind": one.kind,
                    **unlike(one, Building(one.kind, one.owner), ("ready", "gate_damage")),
                }
                for place, one in world.buildings.items()
            },
            "platoons": [
                {
                    "number": int(one.id),
                    "player": one.owner or _NOBODY,
                    "at": one.at,
                    "count": one.count,
                    "unit": one.unit,
                    **unlike(one, plain, _TRAITS),
                }
                for one in world.platoons.values()
            ],
            "neutrals": False,
        }
