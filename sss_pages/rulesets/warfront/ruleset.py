"""Warfront as the host sees it."""

import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import combinations
from pathlib import Path
from typing import Any, ClassVar

from sss_pages.api import (
    Briefing,
    Dice,
    Ending,
    Event,
    Foresight,
    Gauge,
    Lang,
    Lesson,
    Log,
    MasterPowers,
    Menu,
    Name,
    News,
    Node,
    Orders,
    Positions,
    Problem,
    PublicView,
    Ruleset,
    Seat,
    Sheet,
    Step,
    Storyteller,
    Vocabulary,
)
from sss_pages.rulesets.shared.offers import own_copy
from sss_pages.rulesets.shared.tabletop import WORDS
from sss_pages.rulesets.shared.tabletop.regions import MapFault, completed_regions
from sss_pages.rulesets.shared.tabletop.reports import battle_lessons
from sss_pages.rulesets.shared.treaties import WORDS as TREATY_WORDS
from sss_pages.rulesets.shared.treaties.showing import brief_dealings, publish_bonds, treaty_news

from . import invariants, migrations, rounds
from .bots import AGGRESSION, Bot
from .briefing import briefing
from .foresight import Staff
from .knowledge import view_of
from .manual import manual
from .menus import menu_for
from .news import alarms_of, judge_orders, news_of
from .position import position
from .powers import Powers
from .scenario import Map, Rules, Tables
from .sheets import public_view
from .spreadsheet import read_roster
from .state import Battle, Side, State, Turn, View
from .styles import EVENT_STYLES
from .treaties import CUSTOMS

HERE = Path(__file__).parent


class Warfront(Ruleset[State, View]):
    id = "warfront"
    version = 2
    changes: ClassVar[Mapping[int, Sequence[str]]] = {
        2: ("attack_from_where_he_stands", "way_to_an_attack", "raze_where_he_stands", "gifts_to_a_traitor")
    }
    players = range(2, 13)
    state_type = State
    view_type = View
    map_type = Map
    tables_type = Tables
    map_file = HERE / "map.yaml"
    table_files = (HERE / "tables.yaml",)
    word_folders = (WORDS, TREATY_WORDS, HERE / "words")
    alarms = ("attacked", "raided")
    event_styles = EVENT_STYLES
    tempers = tuple(AGGRESSION)
    failed_attempts = (
        # A refused roster is kept as a draft, and a report that does not stand has still been heard.
        *("roster_refused", "report_refused", "report_disputed", "report_void"),
        # A move or an attack that fails has still used up its action.
        *("no_way", "enemy_ahead", "demoralised", "no_hero", "no_force", "no_rear", "no_front", "no_enemy"),
    )
    quiet_dice: ClassVar[Mapping[str, int]] = {"grey": 6}

    def __init__(self, map: Map, tables: Tables) -> None:
        super().__init__(map, tables)
        self.rules = Rules(map, tables)

    @classmethod
    def completed_map(cls, map: Map) -> Map:
        return replace(map, provinces=completed_regions(map.provinces))

    def place_names(self) -> dict[str, Name]:
        return self.rules.names()["province"]

    def map_faults(self) -> Iterator[MapFault]:
        return self.rules.map_faults()

    def seats_allowed(self) -> range:
        return range(self.players.start, min(self.players.stop, len(self.rules.map.bases) + 1))

    def generated_map(self, players: int, rng: random.Random) -> Mapping[str, Any]:
        from .generating import generated_map

        return generated_map(players, rng)

    def setup(self, seats: Sequence[Seat], dice: Dice, log: Log) -> State:
        return rounds.deal(self.rules, seats, dice)

    def step(self, state: State) -> Step | Ending:
        return rounds.next_step(self.rules, state)

    def resolve(self, state: State, orders: Mapping[str, Orders], dice: Dice, log: Log) -> None:
        rounds.resolve(Turn(self.rules, state, dice, log), orders)
        judge_orders(log)

    def public(self, state: State) -> PublicView:
        view = public_view(self.rules, state)
        ties = [
            (one, other, "peace" if shown == "neutral" else "alliance")
            for one, other in combinations(state.living if state.relations else (), 2)
            if (shown := state.relation(one, other).shown) != "enemy"
        ]
        publish_bonds(CUSTOMS, state.diplomacy, view, ties)
        return view

    def view(self, state: State, player: str) -> View:
        return view_of(self.rules, state, player)

    def briefing(self, view: View) -> Briefing:
        told = briefing(self.rules, view)
        brief_dealings(CUSTOMS, self.rules.tables.treaties, view.diplomacy, view.player, told)
        return told

    def news(self, event: Event, player: str) -> News:
        return news_of(event, player) or treaty_news(event, player)

    def gauges(self, view: View) -> Mapping[str, Gauge]:
        return {
            "treasury": Gauge("tally.treasury", view.command.treasury, budget="points"),
            "provinces": Gauge("tally.provinces", len(view.held_by(view.player))),
            "troops": Gauge("gauge.troops", sum(unit.count for unit in view.roster.values())),
        }

    def alarms_of(self, event: Event, player: str) -> list[str]:
        return alarms_of(event, player)

    def menu(self, view: View, slot: str) -> Menu:
        return own_copy(menu_for(self.rules, view, slot))

    def bot(self, view: View, slot: str, menu: Menu, temper: str, rng: random.Random) -> Mapping[str, Any]:
        return Bot(self.rules, view, menu, temper, rng).orders()

    def manual(self) -> list[Sheet]:
        return manual(self.rules)

    def sample_menus(self) -> list[Menu]:
        state = self.position({"armies": {"anna": {}, "boris": {}}})
        sides = [Side(["anna"], attacking=True), Side(["boris"], attacking=False)]
        state.battles.append(
            Battle(1, state.armies["boris"].base, sides, {"anna": state.armies["anna"].base})
        )
        parts = [rounds.slot_of(1, part) for part in ("orders", "battles-1", "raids", "purchases")]
        return [self.menu(self.view(state, "anna"), slot) for slot in ("muster", *parts)]

    def rulings(self, lang: Lang) -> str:
        return (HERE / f"rulings.{lang}.md").read_text(encoding="utf-8")

    def lessons(self, view: View, slot: str) -> list[Lesson]:
        return battle_lessons(self.menu(view, slot))

    def master_powers(self) -> MasterPowers[State]:
        return Powers()

    def storyteller(self) -> Storyteller:
        from .story import Chronicler  # Only the chronicle needs it.

        return Chronicler()

    def foresight(self) -> Foresight[State, View]:
        return Staff(self.rules)

    def position(self, given: Mapping[str, Any]) -> State:
        return position(self.rules, given)

    def positions(self) -> Positions[State]:
        from .moving import Moving  # Most runs have no use for it.

        return Moving(self.rules)

    def faults(self, before: State, after: State, events: Sequence[Event]) -> Iterator[str]:
        return invariants.faults(self.rules, before, after, events)

    def traits(self, state: State, player: str) -> Mapping[str, str]:
        army = state.armies[player]
        return {"faction": army.faction, "province": army.base} if army.name else {}

    def migrate(self, state: dict[str, Any], version: int) -> dict[str, Any]:
        return migrations.to_version_2(state) if version < 2 else state

    def read_text(
        self, source: str, menu: Menu, vocabulary: Vocabulary, problems: list[Problem]
    ) -> Node | None:
        return read_roster(source, menu, vocabulary, problems)
