"""The half of `apply` that needs the hidden state: what a command does to the game."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from ..kernel.dice import Dice, step_dice, step_key
from ..kernel.events import Event
from ..kernel.problems import excerpt, refusal
from ..kernel.registry import load_ruleset
from ..kernel.ruleset import AnyRuleset, Seat
from ..kernel.schema import load
from ..kernel.text import Names
from ..play.game import RANDOM, Game, begin
from . import commands, gifts, petitions
from .amendments import require_room_for
from .corrections import correct, try_out
from .entries import Config, Entry, Particulars, SeatRecord, as_stored, is_blind
from .inputs import Occasion, Past, awaited, latest_good, replayable, standing_in
from .pinned import config_holder, pin, ruleset_in_force
from .playing import PlayedStep, play_step
from .private import Hidden, Petition
from .reopening import taken_back
from .rolling import roll_key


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
    petitions: list[Petition] = field(default_factory=list)
    # What everyone is told of an act upon the game.
    particulars: Particulars = field(default_factory=Particulars)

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
    after.petitions = hidden.get("petitions", [])
    match command:
        case commands.Play():
            usual = game.ruleset.tempers[0]
            bots = {
                player: latest["seats"][player]["bot"] or usual
                for player in standing_in(latest, occasion.bot_after_misses)
            }
            after.take(play_step(game, latest, seed, awaited(latest, occasion.inbox), bots))
            assert after.step
            texts = {player: one.checked.allowed.to_master for player, one in after.step.submissions.items()}
            after.petitions = petitions.with_new(after.petitions, latest, texts)
        case commands.Review():
            if not (new := petitions_for_review(past, occasion)):
                raise refusal("nothing_changed")
            after.petitions = new
        case commands.Reopen():
            base = past.timeline.played_from(taken_back(past.timeline)[0])
            earlier = past.hidden(base["number"])
            after.game, after.last_orders = game_at(game.ruleset, base, earlier), earlier["last_orders"]
            try_out(after.game)
        case commands.TellSecret():
            told = {"player": command.player, "text": commands.tidied(command.text)}
            round = (latest["next"] or latest)["round"]
            after.events = [{"kind": "master_secret", "round": round, "data": told, "to": [command.player]}]
            after.petitions = petitions.with_answer(after.petitions, command.player, told["text"])
        case commands.Gift():
            after.particulars, event = gifts.hand_over(game, latest, command)
            after.events = [event]
        case commands.Roll():
            after.open_key = roll_key(seed, past.timeline.length).hex()
        case commands.NameEvent():
            after.particulars = gifts.name_event(game, latest, command)
        case commands.Latecomer():
            require_room_for(latest, command)
            if command.bot or isinstance(command, commands.JoinBot):
                _require_temper(game, command.bot)
            after.particulars = gifts.seat_latecomer(game, latest, command)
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
            correct(game, latest, command)
        case commands.ChangeRules():
            ruleset = load_ruleset(latest["ruleset"], command.written.map, command.written.rules)
            after.game, after.config = game_at(ruleset, latest, hidden), pin(ruleset, command.written.rules)
            try_out(after.game)
        case commands.Upgrade():
            after.config = pin(game.ruleset, config_holder(past.timeline)["config"]["rules"])
            try_out(game)
        case commands.HandToBot():
            _require_temper(game, command.temper)
        case commands.HandToPlayer() if command.master_deputy:
            _require_temper(game, command.master_deputy)
        case commands.SetAside() if not latest_good(latest, occasion.inbox, command.player):
            if not game.repeating.pop(command.player, None) and not is_blind(latest):
                raise refusal("nothing_to_set_aside", player=command.player)
        case commands.ReplaceHostKey():
            after.seed, after.old_keys = bytes.fromhex(command.seed), [command.old_key, *after.old_keys]
    return after


def petitions_for_review(past: Past, occasion: Occasion) -> list[Petition]:
    """All that are kept, if the waiting orders add one; otherwise none."""
    latest = past.timeline.latest
    kept = past.hidden(latest["number"]).get("petitions", [])
    now = petitions.with_new(kept, latest, petitions.written(current_game(past), latest, occasion.inbox))
    return now if now != kept else []


def _require_temper(game: Game, temper: str) -> None:
    tempers = [*game.ruleset.tempers, RANDOM]
    if temper not in tempers:
        raise refusal("no_such_temper", typed=excerpt(temper), tempers=tempers)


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
