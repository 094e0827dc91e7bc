"""Bot campaigns played in memory, for simulation and for testing a ruleset."""

import hashlib
import json
import random
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from ..kernel.dice import step_dice
from ..kernel.event_fields import field_faults, ids_in
from ..kernel.events import Event
from ..kernel.menu import Menu
from ..kernel.ruleset import AnyRuleset, Ending, Seat, Step
from ..kernel.schema import check_json, load, save
from ..kernel.text import Names, Text, merge_names
from ..orders.validator import Checked
from ..play.game import HOST_STYLES, Game, Played, begin
from ..words.narrator import Narrator, event_text
from ..words.vocabulary import all_fields
from .padding import PADDED, Padding

_MAX_STEPS = 100_000
_UNSTEADY = "the state changes when it is saved and loaded"


class BrokenRules(AssertionError):
    """A ruleset broke its contract or one of its own invariants."""


@dataclass(slots=True)
class Playout:
    game: Game
    tempers: dict[str, str]
    # None if it was stopped after `rounds`.
    ending: Ending | None = None
    rounds: int = 0
    steps: int = 0
    # Player -> domain -> id, as of the first round.
    traits: dict[str, dict[str, str]] = field(default_factory=dict)
    # By kind: orders that were on some menu, that were given, and that did not lapse; events.
    offered: set[str] = field(default_factory=set)
    given: Counter[str] = field(default_factory=Counter)
    succeeded: Counter[str] = field(default_factory=Counter)
    events: Counter[str] = field(default_factory=Counter)


Watcher = Callable[[Game, Step, Mapping[str, Checked], Played], None]


def bot_seats(players: int) -> list[Seat]:
    return [Seat(f"p{number}", f"Player {number}") for number in range(1, players + 1)]


def play_campaign(
    ruleset: AnyRuleset,
    players: int,
    seed: int | str,
    tempers: Sequence[str] | None = None,
    check: bool = True,
    rounds: int | None = None,
    watch: Watcher | None = None,
) -> Playout:
    """Plays to the end, or for `rounds`. Seats p1, p2… take `tempers` in turn.

    With `check`, raises `BrokenRules` at the first step that breaks the contract or needs words which a
    catalogue lacks. `watch` sees each step after it is played.
    """
    return play_with_master(ruleset, players, seed, tempers, check, rounds, watch, None, check_words=True)


def play_with_master(
    ruleset: AnyRuleset,
    players: int,
    seed: int | str,
    tempers: Sequence[str] | None,
    check: bool,
    rounds: int | None,
    watch: Watcher | None,
    master: Callable[[Game], bool] | None,
    check_words: bool,
) -> Playout:
    """No part of the public API. `master` may change the game between steps, and says whether it did."""
    secret = hashlib.sha256(f"playout/{seed}".encode()).digest()
    seats = bot_seats(players)
    kinds = tempers or ruleset.tempers
    game, events = begin(ruleset, seats, step_dice(secret, 0))
    result = Playout(game, {seat.id: kinds[index % len(kinds)] for index, seat in enumerate(seats)})
    result.offered = {kind.id for menu in ruleset.sample_menus() for kind in menu.orders}
    audit = _Audit(game, events, check_words) if check else None
    while isinstance(step := game.step(), Step):
        if not result.traits and step.round:
            result.traits = {seat.id: dict(ruleset.traits(game.state, seat.id)) for seat in seats}
        if rounds is not None and step.round > rounds:
            return result
        result.steps += 1
        result.rounds = step.round
        if result.steps > _MAX_STEPS:
            raise BrokenRules(f"seed {seed}: no end after {_MAX_STEPS} steps")
        dice = partial(step_dice, secret, result.steps)
        orders = {
            player: game.bot_orders(
                player,
                slot,
                ruleset.tempers[0] if result.tempers[player] == PADDED else result.tempers[player],
                random.Random(f"{seed}/{result.steps}/{player}"),
            )
            for player, slot in step.awaiting.items()
        }
        padders = [player for player in step.awaiting if result.tempers[player] == PADDED]
        padding = Padding(game, step, orders, dice, padders, random.Random(f"{seed}/{result.steps}"))
        orders, faults = padding.orders(), list(padding.faults()) if check else []
        played = game.play(step, orders, dice())
        if audit and (faults := [*faults, *audit.faults(step, orders, played)]):
            raise BrokenRules(f"seed {seed}, {players} players, round {step.round}: " + "; ".join(faults[:5]))
        result.given.update(order.kind for checked in orders.values() for order in checked.allowed.orders)
        result.succeeded.update(order.kind for order, fate in played.fates.items() if fate.status != "lapsed")
        result.events.update(event["kind"] for event in played.events)
        if watch:
            watch(game, step, orders, played)
        if master and isinstance(game.step(), Step) and master(game):
            result.tempers = {seat.id: result.tempers.get(seat.id, kinds[0]) for seat in game.seats}
            if audit:
                audit.look_again()
    result.ending = step
    return result


def texts_in(data: Any) -> Iterator[Text]:
    """Every sentence in plain data, except those that are values of another."""
    if isinstance(data, dict):
        if data.keys() == {"key", "args"}:
            yield {"key": data["key"], "args": data["args"]}
            return
        data = list(data.values())
    if isinstance(data, list | tuple):
        for item in data:
            if isinstance(item, dict | list | tuple):
                yield from texts_in(item)


def say_every_variant(say: Narrator, content: Text) -> None:
    """Leaves whatever has no words in `say.missing`."""
    entry = say.catalogue.get(content["key"])
    for variant in range(len(entry) if isinstance(entry, list) else 1):
        say.spans(content, variant)


def untold(game: Game, events: Sequence[Event], notes: Sequence[Text | None], *names: Names) -> set[str]:
    """What the events and fates need that a catalogue lacks."""
    sentences = [note for note in notes if note]
    missing = set()
    named: set[tuple[str, str]] = set()
    for event in events:
        sentences += [event_text(event["kind"], event["data"]), *texts_in(event.get("details"))]
        style = game.ruleset.event_styles.get(event["kind"]) or HOST_STYLES.get(event["kind"])
        if style:
            sentences.append({"key": f"theme.{style.theme}", "args": {}})
            named.update(ids_in(event, style.fields or {}))
        elif "to" not in event:
            missing.add(f"event_styles[{event['kind']}]")
    for lang, say in game.narrators(*names).items():
        headlines: list[Text] = [
            {"key": f"headline.{event['kind']}", "args": event["data"]} for event in events
        ]
        for sentence in [*sentences, *(line for line in headlines if say.has(line["key"]))]:
            say_every_variant(say, sentence)
        for domain, item in named:
            say.noun(domain, item)
        missing |= {f"{lang}: {key}" for key in say.missing}
    return missing


def secret_names(game: Game) -> list[Names]:
    return [game.ruleset.briefing(game.view(seat.id))["names"] for seat in game.seats]


def untold_seat(game: Game, player: str, slot: str | None, *names: Names) -> set[str]:
    """What a catalogue lacks for a player's briefing and menu. Raises if the view cannot be saved."""
    ruleset, view = game.ruleset, game.view(player)
    save(view, ruleset.view_type)
    briefing = ruleset.briefing(view)
    sentences, nouns = list(texts_in(briefing)), set()
    if slot is not None:
        menu = ruleset.menu(view, slot)
        sentences += [kind.closed for kind in menu.orders if kind.closed]
        sentences += [budget.label for budget in menu.budgets.values()]
        nouns = _nouns_of(menu)
    missing = set()
    for lang, say in game.narrators(*names, briefing["names"]).items():
        for sentence in sentences:
            say_every_variant(say, sentence)
        for domain, item in nouns:
            say.noun(domain, item)
        missing |= {f"{lang}: {key}" for key in say.missing}
    return missing


def _nouns_of(menu: Menu) -> set[tuple[str, str]]:
    nouns = {("order", kind.id) for kind in menu.orders}
    nouns |= {("section", kind.section) for kind in menu.orders if kind.section}
    for entry in all_fields([*(entry for kind in menu.orders for entry in kind.fields), *menu.policies]):
        nouns.add(("field", entry.label or entry.id))
        nouns.update((entry.domain, choice.id) for choice in entry.choices if entry.domain)
    return nouns


def storage_faults(game: Game, events: Sequence[Event]) -> Iterator[str]:
    try:
        check_json(events, list[Event])
    except ValueError as error:
        yield f"an event cannot be stored: {error}"
    if _reloaded(game) != game.state:
        yield _UNSTEADY


def _reloaded(game: Game) -> Any:
    return load(json.loads(json.dumps(game.save_state())), game.ruleset.state_type)


def step_faults(game: Game, before: Any, events: Sequence[Event]) -> Iterator[str]:
    """The invariants that a step broke, and its events that are not as declared."""
    yield from game.ruleset.faults(before, game.state, events)
    yield from _event_faults(game.ruleset, events)


def _event_faults(ruleset: AnyRuleset, events: Sequence[Event]) -> Iterator[str]:
    """A ruleset that gives fields for all its kinds must declare the private and hidden ones too."""
    styles = ruleset.event_styles
    declares_all = bool(styles) and all(style.fields is not None for style in styles.values())
    for event in events:
        style = styles.get(event["kind"]) or HOST_STYLES.get(event["kind"])
        if style and style.fields is not None:
            yield from field_faults(event, style.fields)
        elif declares_all:
            yield f"event {event['kind']} is not in event_styles"


class _Audit:
    def __init__(self, game: Game, events: list[Event], check_words: bool) -> None:
        self._game = game
        self._check_words = check_words
        self._before = game.copy().state
        self._names = game.ruleset.public(game.state)["names"]
        self._opening = events
        self._slots: set[tuple[str, str]] = set()
        self._steps = 0

    def look_again(self) -> None:
        """After a change that was no step."""
        self._before = self._game.copy().state
        self._names = merge_names(self._names, self._game.ruleset.public(self._game.state)["names"])

    def faults(self, step: Step, orders: Mapping[str, Checked], played: Played) -> Iterator[str]:
        game = self._game
        for player, checked in orders.items():
            if (player, step.awaiting[player]) in self._slots:
                yield f"{player} is awaited in {step.awaiting[player]} twice"
            self._slots.add((player, step.awaiting[player]))
            for problem in checked.problems:
                if problem.severity == "error":
                    yield f"the bot of {player} wrote a faulty order: {problem.code} {problem.args}"
            for order in checked.allowed.orders:
                if order not in played.fates:
                    yield f"{order.kind} of {player} has no fate"
        yield from _event_faults(game.ruleset, self._opening)
        yield from step_faults(game, self._before, played.events)
        self._before = _reloaded(game)
        if self._before != game.state:
            yield _UNSTEADY
        events, self._opening = [*self._opening, *played.events], []
        if self._check_words:
            yield from (f"no words for {key}" for key in sorted(self._untold(step, played, events)))

    def _untold(self, step: Step, played: Played, events: list[Event]) -> set[str]:
        game, ruleset = self._game, self._game.ruleset
        # Views and menus change slowly and are costly to word, so each step takes one seat's.
        self._steps += 1
        following = game.step()
        awaiting = following.awaiting if isinstance(following, Step) else {}
        seats = list(awaiting) or [seat.id for seat in game.seats]
        player = seats[self._steps % len(seats)]
        public = json.loads(json.dumps(ruleset.public(game.state)))
        names, self._names = (self._names, public["names"]), public["names"]
        events = json.loads(json.dumps(events))
        told = [event for event in events if "to" not in event]
        whispered = [event for event in events if "to" in event]
        notes = [fate.note for fate in played.fates.values()]
        missing = untold(game, told, [step.title, *texts_in(public)], *names)
        missing |= untold(game, whispered, notes, *names, *secret_names(game))
        return missing | untold_seat(game, player, awaiting.get(player), *names)
