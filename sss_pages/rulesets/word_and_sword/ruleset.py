"""By Word and Sword, as the host sees it."""

import random
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar

from sss_pages.api import (
    Block,
    Briefing,
    Dice,
    Ending,
    Event,
    Foresight,
    Gauge,
    Lang,
    Log,
    MasterPowers,
    Menu,
    News,
    Order,
    Orders,
    Positions,
    PublicView,
    Ruleset,
    Seat,
    Sheet,
    Step,
    Storyteller,
    Text,
    choices,
    house_names,
    text,
)
from sss_pages.rulesets.shared.news import judge_by_notes
from sss_pages.rulesets.shared.treaties import WORDS as TREATY_WORDS
from sss_pages.rulesets.shared.treaties.offers import FAILED_ATTEMPTS
from sss_pages.rulesets.shared.treaties.showing import brief_dealings, publish_bonds, treaty_news

from . import bots, hexmap, invariants, odds, position, rounds, showing, treaties
from .foresight import Augur
from .game import Game
from .hexmap import Grid, HexMap
from .labels import CUSTOMS
from .manual import manual
from .menus import MenuMaker, turn_slot
from .news import OUTCOMES_BY_NOTE, alarms_of, news_of
from .powers import Powers
from .state import State, View, World
from .styles import EVENT_STYLES, with_players
from .tables import Tables
from .theatre import Theatre, troops
from .turns import RULES, play_turn

_HERE = Path(__file__).parent


class WordAndSword(Ruleset[State, View]):
    id = "word-and-sword"
    version = 2
    changes: ClassVar[Mapping[int, Sequence[str]]] = {
        2: ("siege_shuts_in", "siege_stops_trade", "retreat_to_friends", "one_training_site")
    }
    players = range(2, 11)
    state_type = State
    view_type = View
    map_type = HexMap
    tables_type = Tables
    map_file = _HERE / "map.yaml"
    table_files = (_HERE / "tables.yaml",)
    word_folders = (TREATY_WORDS, _HERE / "words")
    alarms = ("attacked", "raided")
    # Players take turns, so nobody else's orders can change what a condition sees.
    tested_in_turn = tuple(RULES)
    event_styles = EVENT_STYLES
    tempers = tuple(bots.TEMPERS)
    failed_attempts = FAILED_ATTEMPTS
    quiet_dice: ClassVar[Mapping[str, int]] = {"initiative": 1, "tie": 1, "raiders": 1, "deaths": 1}

    map: HexMap
    tables: Tables

    def __init__(self, map: HexMap, tables: Tables) -> None:
        super().__init__(map, tables)
        self.grid = Grid(map)
        self._land = choices(*self.grid.around)
        self._starts = {
            frozenset(capital.at for capital in start): showing.hex_names(start, list(self.grid.terrain))
            for start in map.starts
        }
        self._hex_names = showing.hex_names(map.capitals, list(self.grid.terrain))

    def _theatre(self, world: World) -> Theatre:
        return Theatre(self.tables, self.grid, world)

    def map_faults(self) -> Iterable[tuple[Sequence[str | int], Text]]:
        return hexmap.map_faults(self.map, self.grid, self.tables)

    @classmethod
    def rule_faults(cls, tables: Tables, book: Tables) -> Iterable[tuple[Sequence[str | int], Text]]:
        first, printed = tables.units[tables.start.unit], book.units.get(tables.start.unit)
        if (first.giant or first.unruly) and not (printed and printed.trainable):
            yield ("start", "unit"), text("rule_fault.start_unit")

    def in_play(self, state: State) -> Iterable[tuple[str, str]]:
        return [("unit", platoon.unit) for platoon in state.world.platoons.values()]

    def seats_allowed(self) -> range:
        return range(self.players.start, min(self.players.stop, len(self.map.capitals) + 1))

    def generated_map(self, players: int, rng: random.Random) -> Mapping[str, Any]:
        from .generating import generated_map

        return generated_map(players, rng)

    def setup(self, seats: Sequence[Seat], dice: Dice, log: Log) -> State:
        homes = dice.open.shuffled("capitals", position.homes(self.map, len(seats)))
        state = position.opening_state(
            self.tables, self.map, list(zip((seat.id for seat in seats), homes, strict=True))
        )
        for player, faction in state.world.factions.items():
            log.public("founded", player=player, at=faction.home)
            faction.next_initiative = dice.open.roll(f"initiative/{player}")
        rounds.open_round(Game(self.tables, self.grid, state, dice.open, log))
        return state

    def step(self, state: State) -> Step | Ending:
        world = state.world
        if not world.queue:
            return rounds.ending(self._theatre(world))
        player, *later = world.queue
        early = {other: [turn_slot(world.round)] for other in later}
        if world.round < self.tables.round_limit:
            moved = [other for other in rounds.players_in(world) if other not in world.queue]
            early |= {other: [turn_slot(world.round + 1)] for other in moved}
        title = text("sword.turn", round=world.round, player=player)
        return Step(world.round, title, {player: turn_slot(world.round)}, early)

    def resolve(self, state: State, orders: Mapping[str, Orders], dice: Dice, log: Log) -> None:
        game, player = Game(self.tables, self.grid, state, dice.open, log), state.world.queue[0]
        play_turn(game, player, orders[player])
        rounds.end_turn(game)
        treaties.review(game)
        judge_by_notes(log, OUTCOMES_BY_NOTE)

    def public(self, state: State) -> PublicView:
        homes = frozenset(faction.home for faction in state.world.factions.values())
        view = showing.public_view(self._theatre(state.world), self._starts.get(homes, self._hex_names))
        view["names"] |= house_names(self)
        factions = state.world.factions
        allies = [(one, ally, "alliance") for one in factions for ally in factions[one].allies if one < ally]
        publish_bonds(CUSTOMS, state.diplomacy, view, allies)
        return view

    def view(self, state: State, player: str) -> View:
        return View(player, state.world, state.policies[player], state.diplomacy.known_to(player))

    def briefing(self, view: View) -> Briefing:
        briefing = showing.briefing(self._theatre(view.world), view.me)
        brief_dealings(CUSTOMS, self.tables.treaties, view.diplomacy, view.me, briefing)
        return briefing

    def news(self, event: Event, player: str) -> News:
        return news_of(event, player) or treaty_news(event, player)

    def gauges(self, view: View) -> Mapping[str, Gauge]:
        world, me = view.world, view.me
        units = troops(platoon for platoon in world.platoons.values() if platoon.owner == me)
        return {
            "gold": Gauge("tally.gold", world.factions[me].gold),
            "buildings": Gauge("tally.buildings", sum(one.owner == me for one in world.buildings.values())),
            "troops": Gauge("gauge.troops", sum(units.values())),
            **{kind: Gauge(f"unit.{kind}", units.get(kind, 0)) for kind in self.tables.units},
        }

    def alarms_of(self, event: Event, player: str) -> Iterable[str]:
        return alarms_of(event, player)

    def menu(self, view: View, slot: str) -> Menu:
        return MenuMaker(self.tables, self.grid, view, self._land).menu(slot)

    def bot(self, view: View, slot: str, menu: Menu, temper: str, rng: random.Random) -> Mapping[str, Any]:
        return bots.Bot(self.tables, self.grid, view, menu, bots.TEMPERS[temper], rng).write()

    def manual(self) -> list[Sheet]:
        return manual(self.tables)

    def sample_menus(self) -> list[Menu]:
        player = "anna"
        state = position.opening_state(self.tables, self.map, [(player, self.map.capitals[0].at)])
        state.world.round, state.world.queue = 1, [player]
        return [self.menu(self.view(state, player), turn_slot(1))]

    def rulings(self, lang: Lang) -> str:
        return (_HERE / f"rulings.{lang}.md").read_text(encoding="utf-8")

    def master_powers(self) -> MasterPowers[State]:
        return Powers(self.tables, self.grid)

    def storyteller(self) -> Storyteller:
        from .story import Chronicler  # Only the chronicle needs it.

        return Chronicler()

    def foresight(self) -> Foresight[State, View]:
        return Augur()

    def position(self, given: Mapping[str, Any]) -> State:
        return position.described_state(self.tables, self.map, self.grid, given)

    def positions(self) -> Positions[State]:
        from .moving import Moving  # Most runs have no use for it.

        return Moving(self.tables, self.map, self.grid, self.sample_menus()[0].policies)

    def faults(self, before: State, after: State, events: Sequence[Event]) -> Iterable[str]:
        return invariants.faults(self._theatre(before.world), self._theatre(after.world), events)

    def traits(self, state: State, player: str) -> Mapping[str, str]:
        return {"hex": state.world.factions[player].home}

    def odds_menu(self) -> Menu:
        return odds.odds_menu(self.tables)

    def odds(self, question: Order) -> list[Block]:
        return odds.answer(self.tables, question)

    @classmethod
    def migrate_tables(cls, tables: dict[str, Any], version: int) -> dict[str, Any]:
        if version < 2:
            tables["economy"].setdefault("training_sites", 1)
        return tables

    @classmethod
    def migrate_event(cls, event: Event, version: int) -> Event:
        return with_players(event) if version < 2 else event
