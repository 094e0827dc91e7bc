"""One seeded bot campaign with a meddling master. Each function raises at the first fault that it finds."""

import random
from collections import Counter
from contextlib import suppress
from functools import cache

from sss_pages.kernel.problems import Refused
from sss_pages.kernel.registry import load_ruleset
from sss_pages.kernel.ruleset import Seat
from sss_pages.play.game import RANDOM
from sss_pages.record import commands
from sss_pages.testing.playout import play_with_master, step_faults
from sss_pages.testing.simulate import playable_counts
from tests.acts.table import Table, keys
from tests.treaties.campaigns import Watch

GAMES = ("sss-1.2", "sss-2.1", "word-and-sword", "warfront", "borders")
# One campaign in so many is kept as a record, with its entries and reports, which costs ten times more.
RECORDED = 50
# And in one of so many every sentence is worded in both languages, which doubles its cost.
WORDED = 20
ACT_CHANCE = 0.25
# The size whose endings are counted. Such a campaign gets no latecomer, so that it keeps its size.
SIX = 6
TREATY_EVENTS = ("treaty_sworn", "treaty_broken", "exchanged")


def must_occur(game):
    """Without these a run of that game would prove nothing."""
    everywhere = [
        "give",
        "take",
        "tell",
        "secret",
        "roll",
        "reopen",
        "condition_met",
        "condition_unmet",
        "ended",
    ]
    # Borders has no diplomacy, and Warfront no exchanges.
    treaties = {"borders": (), "warfront": TREATY_EVENTS[:2]}.get(game, TREATY_EVENTS)
    return [*everywhere, *treaties, *(("event", "join-bot") if game.startswith("sss") else ())]


@cache
def rules_of(game):
    ruleset = load_ruleset(game)
    return ruleset, playable_counts(ruleset, range(2, 7))


def plan(seed):
    """The game, and whether the campaign is kept as a record."""
    lap, game = divmod(seed, len(GAMES))
    return GAMES[game], lap % RECORDED == RECORDED - 1


def play(seed, rounds=None, chance=ACT_CHANCE):
    """What came about, counted. The master acts before a step with that `chance`."""
    (game, is_recorded), rng = plan(seed), random.Random(seed)
    ruleset, counts = rules_of(game)
    # Only the random bot writes conditions.
    tempers = [RANDOM, *rng.choices(ruleset.tempers, k=rng.choice(counts) - 1)]
    rng.shuffle(tempers)
    seen = (_recorded if is_recorded else _in_memory)(ruleset, seed, tempers, rng, rounds, chance)
    if len(tempers) == SIX:
        seen.update(six=1, six_at_limit=seen["ending.round_limit"])
    return seen


def _tally(seen, events):
    seen.update(event["kind"] for event in events if event["kind"] in (*TREATY_EVENTS, "ended"))
    seen.update(event["data"]["how"]["key"] for event in events if event["kind"] == "ended")


def _total(game, player, asset):
    held = game.ruleset.master_powers().holdings(game.state, player)
    return sum(amount for (thing, _), amount in held.items() if thing == asset)


def _any_gift(game, rng):
    """A player, one of their assets or None, an amount, and a place or ""."""
    powers, player = game.ruleset.master_powers(), rng.choice(game.seats).id
    asset = rng.choice(powers.assets(game.state, player) or [None])
    places = powers.places(game.state, player) if asset and asset.placed else ()
    return player, asset, rng.choice([1, 2, 9]), rng.choice(["", *places])


def _meddle(game, rng, may_seat):
    """Uses one of the game's powers. Gives the act's name if it changed anything."""
    powers, state = game.ruleset.master_powers(), game.state
    free = powers.free_places(state) if may_seat else ()
    act = rng.choice([*["give", "take"] * 2, *["event"] * bool(powers.events()), *["join-bot"] * bool(free)])
    if act == "event":
        powers.name_event(state, event := rng.choice(powers.events()))
        assert powers.coming_event(state)[1] == event, "the named event is not the coming one"
        return act
    if act == "join-bot":
        seat = Seat(f"q{len(game.seats)}", f"Latecomer {len(game.seats)}")
        powers.seat(state, seat, rng.choice(["", *free]))
        game.seats = [*game.seats, seat]
        return act
    player, asset, amount, place = _any_gift(game, rng)
    if asset:
        before = _total(game, player, asset)
        getattr(powers, act)(state, player, asset, amount, place)
        moved = (_total(game, player, asset) - before) * (1 if act == "give" else -1)
        assert 0 <= moved <= amount, f"to {act} {amount} {asset.id} moved {moved}"
        return act if moved else None
    return None


def _in_memory(ruleset, seed, tempers, rng, rounds, chance):
    seen, treaties = Counter(), Watch(ruleset.id, house_rules=False, is_audited=True)

    def master(game):
        if rng.random() >= chance:
            return False
        with suppress(Refused):
            seen.update(filter(None, [_meddle(game, rng, len(tempers) != SIX)]))
        treaties.before = game.copy().state
        return True

    def watch(game, step, orders, played):
        decisions = [fate.decision for fate in played.fates.values() if fate.decision]
        seen.update("condition_met" if decision.met else "condition_unmet" for decision in decisions)
        _tally(seen, played.events)
        if ruleset.id != "borders":
            treaties(game, step, orders, played)

    is_worded = seed // len(GAMES) % WORDED == 0
    play_with_master(ruleset, len(tempers), seed, tempers, True, rounds, watch, master, is_worded)
    return seen


def _any_command(table, rng, may_seat):
    game, name = table.game, f"late{len(table.record)}"
    player, asset, amount, place = _any_gift(game, rng)
    gift = {"player": player, "what": f"{amount} {asset.id if asset else ''}", "place": place}
    latecomer = commands.JoinBot(player=name, newcomer=name, temper=game.ruleset.tempers[0], keys=keys(name))
    return rng.choice(
        [
            commands.Give(**gift),
            commands.Take(**gift),
            commands.Tell(text="A comet is seen."),
            commands.TellSecret(player=player, text="Your steward lies."),
            commands.Roll(dice="2d6+1"),
            commands.Reopen(),
            commands.NameEvent(event=rng.choice(game.ruleset.master_powers().events() or ["none"])),
            *[latecomer] * may_seat,
        ]
    )


def _recorded(ruleset, seed, tempers, rng, rounds, chance):
    players = [f"p{number}" for number in range(1, len(tempers) + 1)]
    table, seen = Table(ruleset.id, players, seed=rng.randbytes(32).hex()), Counter()
    for player, temper in zip(players, tempers, strict=True):
        table.do(commands.HandToBot(player=player, temper=temper, keys=keys(f"bot-{player}")))
    # The state before each step that still counts.
    earlier = []
    while (step := table.last.entry["next"]) and step["round"] <= (rounds or step["round"]):
        before = table.last.hidden["state"]
        if rng.random() < chance:
            with suppress(Refused):
                after = table.do(command := _any_command(table, rng, len(tempers) != SIX))
                seen[command.name] += 1
                _hold_to_its_word(command, after, earlier.pop() if command.name == "reopen" else before)
                continue
        earlier.append(before)
        state = table.state
        events = [*table.play().last.entry["events"], *table.last.hidden["events"]]
        faults = list(step_faults(table.game, state, events))
        assert not faults, f"round {step['round']}: {faults[:5]}"
        _tally(seen, events)
    return seen


def _hold_to_its_word(command, after, state):
    """`state` is the one that an act which does not touch the game must leave."""
    if command.name in ("tell", "secret", "roll", "reopen"):
        assert after.hidden["state"] == state, f"{command.name} left the wrong state"
    if command.name == "roll":
        faces = [face for _, _, face in after.entry["rolls"]]
        assert len(faces) == 2 and after.entry["amendment"]["total"] == sum(faces) + 1, "a wrong total"
    if command.name in ("tell", "secret"):
        assert (command.text in str(after.entry)) == (command.name == "tell"), "told to the wrong people"
