"""The half of `apply` that needs the hidden state: what a command does to the game."""

import copy
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from ..kernel.dice import Dice, step_dice, step_key
from ..kernel.events import Event
from ..kernel.nodes import Node
from ..kernel.paths import set_path
from ..kernel.problems import Refused, excerpt, refusal
from ..kernel.registry import load_ruleset
from ..kernel.ruleset import AnyRuleset, Seat
from ..kernel.schema import load, read_model
from ..kernel.text import Names
from ..play.game import RANDOM, Game, begin
from . import commands
from .entries import Config, Entry, SeatRecord, as_stored
from .inputs import Occasion, Past, awaited, latest_good, replayable, standing_in
from .pinned import config_holder, pin, ruleset_in_force
from .playing import PlayedStep, play_step
from .private import Hidden


@dataclass(slots=True)
class Advanced:
    """The game after a command, and what happened in it on the way."""

    game: Game
    seed: bytes
    old_keys: list[str] = field(default_factory=list)
    last_orders: dict[str, list[Any]] = field(default_factory=dict)
    # What the step did away with still needs its name in the story of that step.
    earlier_names: Names = field(default_factory=dict)
    # Only if the command pins the rules anew.
    config: Config | None = None
    events: list[Event] = field(default_factory=list)
    dice: Dice | None = None
    open_key: str = ""
    step: PlayedStep | None = None

    def take(self, step: PlayedStep) -> None:
        self.step, self.events, self.dice, self.open_key = step, step.played.events, step.dice, step.open_key
        self.last_orders = self.last_orders | step.accepted_orders()


def seats_of(seats: Mapping[str, SeatRecord]) -> list[Seat]:
    return [Seat(player, seat["name"]) for player, seat in sorted(seats.items())]


def game_at(ruleset: AnyRuleset, entry: Entry, hidden: Hidden) -> Game:
    """A fresh copy of the game as the entry left it, under that ruleset."""
    state = hidden["state"]
    if entry["rules_version"] < ruleset.version:
        state = ruleset.migrate(as_stored(state), entry["rules_version"])
    return Game.resumed(ruleset, seats_of(entry["seats"]), load(state, ruleset.state_type), hidden)


def current_game(past: Past) -> Game:
    latest = past.timeline.latest
    return game_at(ruleset_in_force(past.timeline), latest, past.hidden(latest["number"]))


def advance(past: Past, command: commands.Command, occasion: Occasion) -> Advanced:
    if isinstance(command, commands.Start):
        return _start(command, occasion.ruleset)
    latest = past.timeline.latest
    hidden, game = past.hidden(latest["number"]), current_game(past)
    seed, names = bytes.fromhex(hidden["seed"]), latest["view"]["names"]
    after = Advanced(game, seed, hidden["old_keys"], hidden["last_orders"], names)
    if isinstance(command, commands.HandToPlayer | commands.HandToBot):
        game.away.pop(command.player, None)
    match command:
        case commands.Play():
            usual = game.ruleset.tempers[0]
            bots = {
                player: latest["seats"][player]["bot"] or usual
                for player in standing_in(latest, occasion.bot_after_misses)
            }
            after.take(play_step(game, latest, seed, awaited(latest, occasion.inbox), bots))
        case commands.Replay():
            last = replayable(past.timeline)
            try:
                after.game, step = play_again(past, last, game.ruleset)
            except OSError:
                raise
            except Exception:
                raise refusal("replay_failed") from None
            after.take(step)
            after.earlier_names = past.timeline.played_from(last)["view"]["names"]
        case commands.Correct():
            before, game.state = game.state, _corrected(game, command.changes)
            if game.state == before:
                raise refusal("nothing_changed")
            _try_out(game)
        case commands.ChangeRules():
            ruleset = load_ruleset(latest["ruleset"], command.written.map, command.written.rules)
            after.game, after.config = game_at(ruleset, latest, hidden), pin(ruleset, command.written.rules)
            _try_out(after.game)
        case commands.Upgrade():
            after.config = pin(game.ruleset, config_holder(past.timeline)["config"]["rules"])
            _try_out(game)
        case commands.HandToBot():
            tempers = [*game.ruleset.tempers, RANDOM]
            if command.temper not in tempers:
                raise refusal("no_such_temper", typed=excerpt(command.temper), tempers=tempers)
        case commands.SetAside() if not latest_good(latest, occasion.inbox, command.player):
            if not game.repeating.pop(command.player, None):
                raise refusal("nothing_to_set_aside", player=command.player)
        case commands.ReplaceHostKey():
            after.seed, after.old_keys = bytes.fromhex(command.seed), [command.old_key, *after.old_keys]
    return after


def play_again(past: Past, entry: Entry, ruleset: AnyRuleset) -> tuple[Game, PlayedStep]:
    """The step that an entry played. Bots change between versions, so their orders are the recorded ones."""
    base = past.timeline.played_from(entry)
    hidden, written = past.hidden(base["number"]), past.hidden(entry["number"])["orders"]
    stand_ins = {
        player: written[player]
        for event in entry["events"]
        if event["kind"] in ("bot_played", "away")
        for player in event["data"]["players"]
        if player in written
    }
    game = game_at(ruleset, base, hidden)
    return game, play_step(game, base, bytes.fromhex(hidden["seed"]), past.arrivals(entry), stand_ins)


def _start(command: commands.Start, pinned: AnyRuleset | None) -> Advanced:
    ruleset = pinned or load_ruleset(command.ruleset, command.written.map, command.written.rules)
    allowed, seed = ruleset.seats_allowed(), bytes.fromhex(command.seed)
    if len(command.seats) not in allowed:
        raise refusal("player_count", count=len(command.seats), least=allowed[0], most=allowed[-1])
    dice = step_dice(seed, 0)
    if command.position is None:
        game, events = begin(ruleset, seats_of(command.seats), dice)
    else:
        from ..play.positions.building import move_in

        game, events = move_in(ruleset, seats_of(command.seats), command.position, dice)
    config, open_key = pin(ruleset, command.written.rules), step_key(seed, 0, "open").hex()
    return Advanced(game, seed, config=config, events=events, dice=dice, open_key=open_key)


def _corrected(game: Game, changes: Mapping[str, Any]) -> Any:
    """The state with values set by dotted path. Raises `Refused` if it is no longer a state of this game."""
    saved = game.save_state()
    for path, value in changes.items():
        try:
            set_path(saved, path, copy.deepcopy(value))
        except KeyError:
            raise refusal("no_such_path", path=excerpt(path)) from None
    return read_model(Node(None), game.ruleset.state_type, saved)


def _try_out(game: Game) -> None:
    """A state can have the right types and still name a land that does not exist; it must be playable."""
    try:
        game.rehearse()
    except Refused:
        raise
    except Exception:
        raise refusal("unplayable_state") from None
