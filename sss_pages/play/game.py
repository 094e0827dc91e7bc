"""A game in play: a ruleset's state, with what every game shares (speeches, conditions, plans, the end)."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from ..kernel.dice import Dice, step_dice
from ..kernel.events import Event, EventStyle, Fate, Log
from ..kernel.house_rules import roster_items
from ..kernel.menu import Gauge, Menu
from ..kernel.orders import Absence, Order
from ..kernel.problems import Problem, Refused, excerpt
from ..kernel.ruleset import AnyRuleset, Ending, Seat, Step
from ..kernel.schema import load, save
from ..kernel.text import LANGUAGES, Names, merge_names, plain_name, text
from ..orders.plain.reader import TextReader
from ..orders.plain.surroundings import Surroundings
from ..orders.validator import Canonical, Checked, Source, check_orders
from ..words.narrator import narrator_for
from ..words.vocabulary import Narrators, Vocabulary, menu_words
from .conditions import Alarms, Forks, alarms_after, alarms_raised, round_of, with_gauges
from .random_bot import random_orders

RANDOM = "random"
# Events that the host adds to any ruleset's.
HOST_STYLES: Mapping[str, EventStyle] = {
    "ended": EventStyle("ending", 100, fields={"winners": "player[]", "how": "sentence"}),
    "speech": EventStyle("speeches", 0, fields={"player": "player", "text": "words"}),
    "amended": EventStyle("referee", 5, fields={"act": "sentence", "reason": "words"}),
    "moved_in": EventStyle("referee", 90, fields={"next": "number"}),
    "position": EventStyle("referee", 0, fields={}),
    "master_post": EventStyle("referee", 0, fields={"text": "words"}),
    "master_secret": EventStyle("referee", 0, fields={"player": "player", "text": "words"}),
    "master_gave": EventStyle("referee", 0, fields={"player": "player", "what": "sentence[]"}),
    "master_took": EventStyle("referee", 0, fields={"player": "player", "what": "sentence[]"}),
    "missed": EventStyle("referee", 0, fields={"players": "player[]"}),
    "away": EventStyle("referee", 0, fields={"players": "player[]"}),
    "bot_played": EventStyle("referee", 0, fields={"players": "player[]"}),
}


@dataclass(slots=True)
class Played:
    events: list[Event]
    fates: dict[Order, Fate]


@dataclass(slots=True)
class Game:
    ruleset: AnyRuleset
    seats: Sequence[Seat]
    state: Any
    # By player: the orders that repeat or are planned, the absence declared, and what conditions remember.
    repeating: dict[str, list[Canonical]] = field(default_factory=dict)
    away: dict[str, Absence] = field(default_factory=dict)
    alarms: dict[str, Alarms] = field(default_factory=dict)
    # What "the same as last round" means in a game that is played in memory. A record keeps its own.
    last_written: dict[str, list[Order]] = field(default_factory=dict)

    @classmethod
    def resumed(
        cls, ruleset: AnyRuleset, seats: Sequence[Seat], state: Any, saved: Mapping[str, Any]
    ) -> "Game":
        """`saved` has the keys that `standing` gives."""
        away = {player: Absence(**absence) for player, absence in saved.get("away", {}).items()}
        return cls(ruleset, seats, state, dict(saved["repeating"]), away, dict(saved.get("alarms", {})))

    def standing(self) -> dict[str, Any]:
        """What outlasts a step besides the state, as plain data."""
        more = {"away": {player: one.canonical() for player, one in self.away.items()}, "alarms": self.alarms}
        return {"repeating": self.repeating, **{key: value for key, value in more.items() if value}}

    def step(self) -> Step | Ending:
        return self.ruleset.step(self.state)

    def view(self, player: str) -> Any:
        return self.ruleset.view(self.state, player)

    def menu(self, player: str, slot: str, view: Any) -> Menu:
        """The ruleset's, with what conditions and plans need."""
        holdings, alarms, step = self.ruleset.gauges(view), self.alarms.get(player, {}), self.step()
        menu = with_gauges(self.ruleset.menu(view, slot), self.ruleset, holdings, alarms, slot)
        return replace(menu, round=round_of(slot, step) if isinstance(step, Step) else step.round)

    def save_state(self) -> dict[str, Any]:
        saved: dict[str, Any] = save(self.state, self.ruleset.state_type)
        return saved

    def copy(self) -> "Game":
        state = load(self.save_state(), self.ruleset.state_type)
        return Game.resumed(self.ruleset, self.seats, state, self.standing())

    def narrators(self, *names: Names) -> Narrators:
        """One for each language, knowing the seats and then `names`."""
        known = seat_names(self.seats, *names)
        return {lang: narrator_for(self.ruleset, lang, known) for lang in LANGUAGES}

    def vocabulary(self, view: Any, menu: Menu) -> Vocabulary:
        def names() -> tuple[Names, Names]:
            return self.ruleset.public(self.state)["names"], self.ruleset.briefing(view)["names"]

        return Vocabulary(lambda: menu_words([menu], self.narrators(*names())))

    def check(self, player: str, slot: str, source: Source) -> Checked:
        view = self.view(player)
        menu = self.menu(player, slot, view)
        return self.check_against(player, menu, self.vocabulary(view, menu), source)

    def check_against(self, player: str, menu: Menu, vocabulary: Vocabulary, source: Source) -> Checked:
        repeating = self.repeating.get(player, ())
        around = Surroundings(
            player,
            partial(self.ruleset.public, self.state),
            map(Order.canonical, self.last_written.get(player, ())),
        )
        return check_orders(
            source, menu, vocabulary, player, repeating, TextReader(lambda: self.ruleset, around)
        )

    def bot_orders(self, player: str, slot: str, temper: str, rng: random.Random) -> Checked:
        view = self.view(player)
        menu = self.menu(player, slot, view)
        written = ask_bot(self.ruleset, view, slot, menu, temper, rng)
        checked = self.check_against(player, menu, self.vocabulary(view, menu), written)
        checked.allowed.by_bot = True
        return checked

    def rehearse(self) -> None:
        """Shows every view and plays a step with no orders, on a copy: it raises if the state is unfit."""
        things = roster_items(self.ruleset.tables, self.ruleset.tables_type)
        held = dict.fromkeys(self.ruleset.in_play(self.state))
        if gone := [item for domain, item in held if item not in things[domain]]:
            raise Refused(Problem("still_in_play", {"item": excerpt(item)}) for item in gone)
        game = self.copy()
        game.ruleset.public(game.state)
        for seat in game.seats:
            game.ruleset.briefing(game.view(seat.id))
        if isinstance(step := game.step(), Step):
            orders = {player: game.check(player, slot, None) for player, slot in step.awaiting.items()}
            game.play(step, orders, step_dice(b"rehearsal", 0))

    def play(self, step: Step, orders: Mapping[str, Checked], dice: Dice, log: Log | None = None) -> Played:
        """Resolves the step in place. `orders` has every awaited player."""
        log = log or Log(step.round)
        for player in step.awaiting:
            if speech := orders[player].allowed.speech:
                log.public("speech", player=player, text=speech)
            self.repeating[player] = orders[player].repeating
            if orders[player].read.sent:
                self.last_written[player] = [one for one in orders[player].read.orders if not one.rounds]
            if away := orders[player].allowed.away:
                self.away[player] = away
        forks = [
            Forks(orders[player], partial(self._holdings, player), log)
            for player in step.awaiting
            if orders[player].forks or orders[player].later
        ]
        self.ruleset.resolve(
            self.state, {player: orders[player].allowed for player in step.awaiting}, dice, log
        )
        for players_forks in forks:
            players_forks.settle()
        self._keep_alarms(step, log.events)
        ending = self.step()
        self.away = {player: away for player, away in self.away.items() if away.until >= max(ending.round, 1)}
        if isinstance(ending, Ending):
            log.round = ending.round
            winners = list(ending.winners)
            log.public("ended", winners=winners, how=text(f"ending.{ending.reason}", winners=winners))
        return Played(log.events, log.fates)

    def _keep_alarms(self, step: Step, events: Sequence[Event]) -> None:
        players = [seat.id for seat in self.seats]
        raised = alarms_raised(self.ruleset, players, events)
        for player in players:
            before, slot = self.alarms.get(player, {}), step.awaiting.get(player)
            if alarms := alarms_after(self.ruleset, before, raised.get(player, ()), slot):
                self.alarms[player] = alarms

    def _holdings(self, player: str) -> Mapping[str, Gauge] | None:
        return self.ruleset.gauges(self.view(player))


def seat_names(seats: Sequence[Seat], *names: Names) -> Names:
    """Whatever the game calls a player, their own name still works in orders."""
    known = merge_names({"player": {seat.id: plain_name(seat.name) for seat in seats}}, *names)
    for seat in seats:
        name = known["player"][seat.id]
        if name["en"] != seat.name:
            known["player"][seat.id] = {**name, "also": [*name.get("also", ()), seat.name]}
    return known


def begin(ruleset: AnyRuleset, seats: Sequence[Seat], dice: Dice) -> tuple[Game, list[Event]]:
    log = Log(0)
    return Game(ruleset, seats, ruleset.setup(seats, dice, log)), log.events


def ask_bot(
    ruleset: AnyRuleset, view: Any, slot: str, menu: Menu, temper: str, rng: random.Random
) -> Mapping[str, Any]:
    return random_orders(menu, rng) if temper == RANDOM else ruleset.bot(view, slot, menu, temper, rng)
