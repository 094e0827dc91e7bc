"""Plays one step from its envelopes."""

import random
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from ..kernel.dice import Dice, step_dice, step_key
from ..kernel.events import Log
from ..kernel.menu import Menu
from ..kernel.nodes import Node
from ..kernel.orders import order_file
from ..kernel.problems import Refused
from ..kernel.ruleset import Step
from ..kernel.text import Names
from ..orders.validator import Checked
from ..play.game import Game, Played, ask_bot
from ..words.vocabulary import MenuVocabulary, Vocabulary
from .entries import Entry, EnvelopeUse
from .inputs import Arrival
from .signatures import attach_signatures

# For a player with no good envelope: a bot's temper, or the order file that a bot wrote before.
StandIn = str | Mapping[str, Any]
StandIns = Mapping[str, StandIn]


@dataclass(slots=True)
class Submission:
    """One awaited player's part in a step."""

    menu: Menu
    # The player's secret names before the step.
    names: Names
    vocabulary: Vocabulary
    checked: Checked
    by_stand_in: bool


@dataclass(slots=True)
class PlayedStep:
    played: Played
    dice: Dice
    open_key: str
    submissions: dict[str, Submission]
    envelopes: list[EnvelopeUse]

    def order_files(self) -> dict[str, dict[str, Any]]:
        return {
            player: order_file(item.checked.sound if item.by_stand_in else item.checked.read)
            for player, item in self.submissions.items()
            if item.checked.read.sent
        }

    def accepted_orders(self) -> dict[str, list[Any]]:
        return {
            player: [order.canonical() for order in item.checked.sound.orders if not order.rounds]
            for player, item in self.submissions.items()
            if item.checked.read.sent
        }


def play_step(
    game: Game, base: Entry, seed: bytes, arrivals: Iterable[Arrival], stand_ins: StandIns
) -> PlayedStep:
    """Plays the step that `base` opened, changing `game`."""
    step = game.step()
    assert isinstance(step, Step) and base["next"]
    number = base["next"]["step"]
    arrivals = list(arrivals)
    opened, uses = _open_envelopes(arrivals)
    used = {item.player: item for item, use in zip(arrivals, uses, strict=True) if use["status"] == "used"}
    submissions = {}
    away = [player for player in step.awaiting if player in game.away and player not in opened]
    for player, slot in step.awaiting.items():
        view = game.view(player)
        menu = game.menu(player, slot, view)
        briefing = game.ruleset.briefing(view)
        names = briefing["names"]
        vocabulary = MenuVocabulary(menu, game.narrators(base["view"]["names"], names))
        source: Any = opened.get(player)
        stand_in = stand_ins.get(player) if source is None else None
        if player in away:
            stand_in = _deputy(game, player, game.check_against(player, menu, vocabulary, None), stand_in)
        if isinstance(stand_in, str):
            rng = random.Random(step_key(seed, number, f"bot/{player}"))
            source = ask_bot(game.ruleset, view, slot, menu, stand_in, rng)
        elif stand_in is not None:
            source = stand_in
        checked = game.check_against(player, menu, vocabulary, source)
        checked.allowed.by_bot |= stand_in is not None
        attach_signatures(base, player, checked, briefing.get("dealings", ()), used.get(player))
        submissions[player] = Submission(menu, names, vocabulary, checked, stand_in is not None)
    dice, log = step_dice(seed, number), Log(step.round)
    if away:
        log.public("away", players=away)
    played = game.play(step, {player: item.checked for player, item in submissions.items()}, dice, log)
    return PlayedStep(played, dice, step_key(seed, number, "open").hex(), submissions, uses)


def _deputy(game: Game, player: str, silence: Checked, stand_in: StandIn | None) -> StandIn | None:
    """The bot of a player who is away, if they asked for one and have planned nothing for this step."""
    if not game.away[player].bot or any(order.rounds for order in silence.repeated):
        return None
    return game.ruleset.tempers[0] if stand_in is None else stand_in


def _open_envelopes(arrivals: Iterable[Arrival]) -> tuple[dict[str, Node], list[EnvelopeUse]]:
    """Each player's good envelope with the highest serial, and what became of every file."""
    opened: dict[str, Node] = {}
    uses: list[EnvelopeUse] = []
    for item in arrivals:
        status = item.fault or ("superseded" if item.player in opened else "used")
        if status == "used" and item.open:
            try:
                opened[item.player] = item.open()
            except Refused as failure:
                status = failure.problems[0].code
        uses.append({"path": item.path, "sha256": item.digest, "player": item.player, "status": status})
    return opened, uses
