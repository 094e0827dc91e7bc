"""Plays a player's orders in imagined worlds, from now until the player is next asked for orders."""

import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from ..kernel.dice import Dice, Stream
from ..kernel.events import Event, Fate, Log
from ..kernel.foresight import Fact, Foresight
from ..kernel.orders import Order, Orders, order_file
from ..kernel.ruleset import AnyRuleset, Seat, Step
from ..kernel.schema import load, save
from ..kernel.text import LANGUAGES, Lang
from ..kernel.views import Cell, PublicView
from ..orders.validator import Canonical, Checked
from ..words.narrator import capitalised, narrator_for
from ..words.vocabulary import Narrators
from .conditions import Alarms
from .game import Game, seat_names


@dataclass
class Standpoint:
    """All that one player knows."""

    ruleset: AnyRuleset
    foresight: Foresight[Any, Any]
    seats: Sequence[Seat]
    public: PublicView
    player: str
    saved_view: Mapping[str, Any]
    repeating: Sequence[Canonical]
    alarms: Alarms = field(default_factory=dict)

    @cached_property
    def view(self) -> Any:
        return load(self.saved_view, self.ruleset.view_type)

    @cached_property
    def narrators(self) -> Narrators:
        names = seat_names(self.seats, self.public["names"], self.ruleset.briefing(self.view)["names"])
        return {lang: narrator_for(self.ruleset, lang, names) for lang in LANGUAGES}

    def worded(self, content: Cell) -> dict[Lang, str]:
        return {lang: capitalised(say.say(content)) for lang, say in self.narrators.items()}

    def imagined_game(self, rng: random.Random, guesses: Sequence[Order] = ()) -> Game:
        view = load(self.saved_view, self.ruleset.view_type)
        state = self.foresight.imagine(view, self.public, guesses, rng)
        return Game(
            self.ruleset,
            self.seats,
            state,
            {self.player: list(self.repeating)},
            {},
            {self.player: self.alarms},
        )


def standpoint_in(game: Game, player: str, public: PublicView) -> Standpoint | None:
    """For the host, which takes from the true game only what the player's report holds."""
    ruleset, foresight = game.ruleset, game.ruleset.foresight()
    if foresight is None:
        return None
    view, repeating = save(game.view(player), ruleset.view_type), game.repeating.get(player, ())
    return Standpoint(
        ruleset, foresight, game.seats, public, player, view, repeating, game.alarms.get(player, {})
    )


@dataclass(slots=True)
class Trial:
    game: Game
    dice: Dice
    # By the orders as the player's own check has them. One that was never reached has none.
    fates: dict[Order, Fate] = field(default_factory=dict)
    # Those that the player would see.
    events: list[Event] = field(default_factory=list)
    # Whether other steps came before the one that took the orders.
    waited: bool = False
    rolls: list[str] = field(default_factory=list)
    # Each fate as it was set and each event, with the number of dice rolled by then.
    course: list[tuple[Order | Event, int]] = field(default_factory=list)

    def fact(self, subject: Order | Event) -> Fact:
        position = max(index for index, (item, _) in enumerate(self.course) if item is subject)
        rolled = self.course[position][1]
        before = (item for item, _ in self.course[:position] if isinstance(item, Order))
        earlier = [(order, self.fates[order]) for order in before if order is not subject]
        rolls = self.rolls[:rolled], self.rolls[rolled:]
        if isinstance(subject, Order):
            return Fact(subject, self.fates[subject], None, *rolls, earlier)
        return Fact(None, None, subject, *rolls, earlier)


def sound_orders(checked: Checked) -> list[Order]:
    return [order for order in (*checked.read.orders, *checked.repeated) if order not in checked.refused]


def no_orders(orders: Sequence[Order] = ()) -> Checked:
    """A rival's silence, or his precautions, without the cost of making his menu."""
    given = Orders(list(orders), sent=False)
    return Checked(given, given, [], {}, {})


def trials(standpoint: Standpoint, checked: Checked, slot: str, count: int) -> Iterator[Trial]:
    """The same every time. Between them, the trials give each die all its faces in fair shares."""
    shares = _Shares(count)
    entry = _Entry(standpoint.player, slot, checked)
    for number in range(count):
        rng = random.Random(number)
        game, rolls = standpoint.imagined_game(rng), list[str]()
        stream = _SharedStream(shares, number, rolls)
        trial = Trial(game, Dice(stream, stream), rolls=rolls)
        _play(trial, entry, standpoint.foresight.precautions(game.state, standpoint.player, rng))
        yield trial
        if not number and not rolls and rng.getstate() == random.Random(number).getstate():
            yield from [trial] * (count - 1)  # Nothing was left to chance.
            return


class _Entry:
    """The orders as the host would take them when their step comes."""

    def __init__(self, player: str, slot: str, checked: Checked) -> None:
        self.player, self.slot = player, slot
        self._own = checked
        self._written = [order for order in checked.read.orders if order not in checked.refused]
        self._file = order_file(replace(checked.read, orders=self._written, speech="", letters=[]))
        self._taken: tuple[Checked, dict[Order, Order]] | None = None

    def taken(self, game: Game, *, afresh: bool) -> tuple[Checked, dict[Order, Order]]:
        """Also gives, for each order of that check, the same order in the player's own."""
        if afresh or self._taken is None:
            checked = game.check(self.player, self.slot, self._file)
            twins = dict(zip(checked.read.orders, self._written, strict=False))
            repeated = {repr(order.canonical()): order for order in self._own.repeated}
            for order in checked.repeated:
                if twin := repeated.get(repr(order.canonical())):
                    twins[order] = twin
            for order, twin in list(twins.items()):
                if order.otherwise and twin.otherwise:
                    twins[order.otherwise] = twin.otherwise
            self._taken = checked, twins
        return self._taken


def _play(trial: Trial, entry: _Entry, precautions: Mapping[str, list[Order]]) -> None:
    game, player = trial.game, entry.player
    is_given, last_round = False, None
    while isinstance(step := game.step(), Step):
        # A player who is out is never awaited again.
        last_round = step.round + 1 + (not is_given) if last_round is None else last_round
        if (is_given and player in step.awaiting) or step.round > last_round:
            break
        orders = {other: no_orders(precautions.get(other, ())) for other in step.awaiting}
        twins: dict[Order, Order] = {}
        if step.awaiting.get(player) == entry.slot:
            orders[player], twins = entry.taken(game, afresh=trial.waited)
            is_given, last_round = True, step.round + 1
        elif player in step.awaiting:
            orders[player] = game.check(player, step.awaiting[player], None)
        trial.waited |= not is_given
        log = _WatchedLog(step.round, trial, twins)
        game.play(step, orders, trial.dice, log)
        trial.events += [event for event in log.events if player in event.get("to", [player])]
        precautions = {}


class _WatchedLog(Log):
    def __init__(self, round: int, trial: Trial, twins: Mapping[Order, Order]) -> None:
        super().__init__(round)
        self._trial = trial
        self.fates = _WatchedFates(trial, twins)

    def public(self, kind: str, /, **data: Any) -> Event:
        event = super().public(kind, **data)
        self._trial.course.append((event, len(self._trial.rolls)))
        return event


class _WatchedFates(dict[Order, Fate]):
    def __init__(self, trial: Trial, twins: Mapping[Order, Order]) -> None:
        self._trial, self._twins = trial, twins

    def __setitem__(self, order: Order, fate: Fate) -> None:
        before = self.get(order)
        super().__setitem__(order, fate)
        is_new = before is None or replace(before, outcome=fate.outcome) != fate
        if is_new and (own := self._twins.get(order)):
            self._trial.fates[own] = fate
            self._trial.course.append((own, len(self._trial.rolls)))


class _Shares(dict[tuple[str, int], list[int]]):
    """(label, which roll of it) -> the share of the die's faces that falls to each trial."""

    def __init__(self, count: int) -> None:
        self.count = count

    def __missing__(self, roll: tuple[str, int]) -> list[int]:
        self[roll] = random.Random(f"{roll[0]}#{roll[1]}").sample(range(self.count), self.count)
        return self[roll]


class _SharedStream(Stream):
    """A Latin hypercube: with plain sampling, one chance in six would read as anything from 8% to 27%."""

    def __init__(self, shares: _Shares, trial: int, labels: list[str]) -> None:
        super().__init__(b"")
        self._shares, self._trial, self._labels = shares, trial, labels

    def _draw(self, label: str, sides: int) -> int:
        counter = self._counters.get(label, 0)
        self._counters[label] = counter + 1
        self._labels.append(label)
        share = self._shares[label, counter][self._trial]
        return (2 * share + 1) * sides // (2 * self._shares.count) + 1
