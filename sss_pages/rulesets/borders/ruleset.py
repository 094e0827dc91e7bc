"""Battle for the Borders as the host sees it."""

import random
from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from dataclasses import fields, replace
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
    Orders,
    Positions,
    PublicView,
    Ruleset,
    Seat,
    Sheet,
    Step,
    Storyteller,
    refusal,
    text,
)
from sss_pages.rulesets.shared.offers import own_copy
from sss_pages.rulesets.shared.positions import check_keys
from sss_pages.rulesets.shared.tabletop import WORDS
from sss_pages.rulesets.shared.tabletop.regions import Atlas, MapFault, completed_regions
from sss_pages.rulesets.shared.tabletop.reports import battle_lessons

from . import bots, days, invariants, menus, sheets, turns
from .foresight import Scout
from .model import FACTIONS, Commander, Front, Map, Rules, State, Tables, View
from .news import alarms_of, judge_orders, news_of
from .overview import add_overview
from .powers import Powers
from .styles import EVENT_STYLES

HERE = Path(__file__).parent


class Borders(Ruleset[State, View]):
    id = "borders"
    version = 2
    changes: ClassVar[Mapping[int, Sequence[str]]] = {2: ("rapid_advance_at_home", "no_pursuit")}
    players = range(2, 17)
    state_type = State
    view_type = View
    map_type = Map
    tables_type = Tables
    map_file = HERE / "map.yaml"
    table_files = (HERE / "tables.yaml",)
    word_folders = (WORDS, HERE / "words")
    alarms = ("attacked",)
    event_styles = EVENT_STYLES
    tempers = tuple(bots.APPETITE)
    # A report that does not stand has still contradicted the other.
    failed_attempts = ("report_disputed", "report_void")

    def __init__(self, map: Map, tables: Tables) -> None:
        super().__init__(map, tables)
        self.rules = Rules(map.homes, Atlas(map.plots), tables)

    @classmethod
    def completed_map(cls, map: Map) -> Map:
        return replace(map, plots=completed_regions(map.plots))

    def place_names(self) -> dict[str, Name]:
        return sheets.plot_names(self.rules)["plot"]

    def map_faults(self) -> Iterator[MapFault]:
        homes, atlas = self.rules.homes, self.rules.atlas
        yield from atlas.faults("plots")
        for faction, home in homes.items():
            yield from atlas.unknown(["homes", faction], [home])
            if faction not in FACTIONS:
                yield ["homes", faction], text("borders.no_faction", id=faction, known=", ".join(FACTIONS))
        if len(homes) < 2 or len(set(homes.values())) < len(homes):
            yield ["homes"], text("borders.bad_homes")
        if len(atlas.regions) <= len(homes):
            yield ["plots"], text("borders.few_plots")

    def seats_allowed(self) -> range:
        # A beaten player always needs a plot free of enemies.
        return range(self.players.start, min(self.players.stop, len(self.rules.atlas.regions) + 1))

    def generated_map(self, players: int, rng: random.Random) -> Mapping[str, Any]:
        from .generating import generated_map

        return generated_map(players, rng)

    def setup(self, seats: Sequence[Seat], dice: Dice, log: Log) -> State:
        if days.faction_count(self.rules, len(seats)) is None:
            raise refusal("unequal_teams", players=len(seats))
        return State(players={seat.id: Commander() for seat in seats})

    def step(self, state: State) -> Step | Ending:
        if state.phase == "over":
            return Ending(state.day, days.winners(state), "points")
        return menus.next_step(self.rules, state)

    def resolve(self, state: State, orders: Mapping[str, Orders], dice: Dice, log: Log) -> None:
        for player, given in orders.items():
            if "help" in given.policies:
                state.helps[player] = given.policies["help"]
        if state.phase == "muster":
            days.muster(self.rules, state, orders, dice.open, log)
            return
        if battle := state.awaited_battle():
            turns.hear_reports(self.rules, state, battle, orders, log)
        else:
            player = state.order[state.turn]
            turns.take_turn(self.rules, state, player, orders[player], log)
            judge_orders(log)
        if state.battle is None or state.battle.outcome:
            days.end_turn(self.rules, state, dice.open, log)

    def public(self, state: State) -> PublicView:
        return sheets.public_view(self.rules, state)

    def view(self, state: State, player: str) -> View:
        common = {member.name: copy(getattr(state, member.name)) for member in fields(Front)}
        return View(**common, player=player, helps=state.helps.get(player, True))

    def briefing(self, view: View) -> Briefing:
        briefing = sheets.briefing(self.rules, view)
        add_overview(self.rules, view, briefing)
        return briefing

    def news(self, event: Event, player: str) -> News:
        return news_of(event, player)

    def gauges(self, view: View) -> Mapping[str, Gauge]:
        commander = view.players[view.player]
        plots = sum(owner == view.player for owner in view.owners.values())
        counts = {"points": commander.points, "wins": commander.wins, "plots": plots}
        return {name: Gauge(f"tally.{name}", amount) for name, amount in counts.items()}

    def alarms_of(self, event: Event, player: str) -> list[str]:
        return alarms_of(event, player)

    def menu(self, view: View, slot: str) -> Menu:
        return own_copy(menus.menu_for(self.rules, view, slot))

    def bot(self, view: View, slot: str, menu: Menu, temper: str, rng: random.Random) -> Mapping[str, Any]:
        return bots.bot_orders(self.rules, view, menu, temper, rng)

    def manual(self) -> list[Sheet]:
        return sheets.manual(self.rules)

    def sample_menus(self) -> list[Menu]:
        plots = self.rules.atlas.neighbours[next(iter(self.rules.homes.values()))]
        return [
            menus.muster_menu(self.rules, True),
            menus.move_menu(plots, True),
            menus.report_menu(True, True),
        ]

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
        return Scout()

    def position(self, given: Mapping[str, Any]) -> State:
        """`players` come in order of initiative; a list of them is a campaign not yet mustered."""
        check_keys(given, ("players", "owners", "day", "turn"))
        if isinstance(given["players"], list):
            return State(players={player: Commander() for player in given["players"]})
        state = State(players={}, phase="move", day=int(given.get("day", 1)), turn=int(given.get("turn", 0)))
        for player, facts in given["players"].items():
            check_keys(facts, vars(Commander()))
            home = self.rules.homes[facts["faction"]]
            state.players[player] = Commander(**{**facts, "at": str(facts.get("at", home))})
            state.owners.setdefault(home, player)
        state.owners |= {str(plot): player for plot, player in given.get("owners", {}).items()}
        state.order = list(state.players)
        return state

    def positions(self) -> Positions[State]:
        from .moving import Moving  # Most runs have no use for it.

        return Moving(self.rules)

    def faults(self, before: State, after: State, events: Sequence[Event]) -> Iterator[str]:
        return invariants.faults(self.rules, before, after, events)

    def traits(self, state: State, player: str) -> Mapping[str, str]:
        faction = state.players[player].faction
        return {"team": faction} if faction else {}
