"""Reads what a campaign brings with it when it starts from the middle of a game."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ...kernel.dice import step_dice
from ...kernel.nodes import Node, node_of
from ...kernel.problems import Refused, refusal
from ...kernel.registry import load_ruleset
from ...kernel.ruleset import Seat
from ...kernel.source import clean
from ...play.game import Game
from ...play.positions.building import build
from ...play.positions.files import read_position
from ...play.positions.reading import Position
from ...record.applying import is_by_this_engine
from ...record.commands import Start
from ...record.entries import Entry
from ...record.secret_half import seats_of
from ...store.campaign import Campaign
from ...store.earlier_rounds import earlier_rounds_file


@dataclass(frozen=True, slots=True)
class Luggage:
    """Texts by file name, since they may have come in a parcel and not from a disk."""

    position: Mapping[str, str]
    # One text at most.
    earlier_rounds: Mapping[str, str]

    def as_request(self) -> dict[str, Any]:
        """The fields that it adds to a master's signed `start`."""
        return {"position": self.position, "earlier": self.earlier_rounds}


def luggage_in(command: Mapping[str, Any]) -> Luggage | None:
    """Of a master's signed `start`. Raises `Refused`."""
    position, earlier = command.get("position", {}), command.get("earlier", {})
    for texts in (position, earlier):
        if not isinstance(texts, dict) or not all(isinstance(source, str) for source in texts.values()):
            raise refusal("command_unreadable")
    if earlier and not position:
        raise refusal("needs_position")
    if not position:
        return None
    return Luggage(
        *({name: clean(source) for name, source in texts.items()} for texts in (position, earlier))
    )


def is_position_asked(command: Mapping[str, Any], done: Start, entry: Entry) -> bool:
    """Whether a campaign began from what its master signed. Only its own engine can read the text again."""
    luggage = luggage_in(command)
    if luggage is None or done.position is None or not is_by_this_engine(entry):
        return (luggage is None) == (done.position is None)
    ruleset = load_ruleset(done.ruleset, done.written.map, done.written.rules)
    return read_position(luggage.position, ruleset, seats_of(done.seats)).given == done.position


@dataclass(frozen=True, slots=True)
class Unpacked:
    position: Position
    # Built with dice that are not the campaign's.
    trial: Game
    # What the dice will settle: the first parts of the labels of their rolls.
    rolled: list[str]
    # Public files to commit.
    files: dict[str, bytes]
    # The names of the players of whom the position says nothing.
    left_out: list[str]


def enrolled(campaign: Campaign) -> list[Seat]:
    return [Seat(player, card.name) for player, card in sorted(campaign.cards().items())]


def unpack(campaign: Campaign, luggage: Luggage) -> Unpacked:
    """Raises `Refused`. Its problems quote the position, so they are for the organiser alone."""
    ruleset, seats = campaign.edited_ruleset(), enrolled(campaign)
    allowed = ruleset.seats_allowed()
    if len(seats) not in allowed:
        raise refusal("player_count", count=len(seats), least=allowed[0], most=allowed[-1])
    position, dice = read_position(luggage.position, ruleset, seats), step_dice(b"trial", 0)
    trial = build(ruleset, seats, position.given, dice)
    files: dict[str, bytes] = {}
    for name, source in luggage.earlier_rounds.items():
        try:
            files = earlier_rounds_file(source, trial.step().round)
        except Refused as failure:
            raise failure.in_file(name) from None
    labels = [label.partition("/")[0] for label, _, _ in [*dice.open.rolls, *dice.closed.rolls]]
    named = {word for node in node_of(position.given).walk() for word in _words(node)}
    left_out = [seat.name for seat in seats if seat.id not in named]
    return Unpacked(position, trial, list(dict.fromkeys(labels)), files, left_out)


def _words(node: Node) -> list[str]:
    return (
        [node.value]
        if isinstance(node.value, str)
        else list(node.value)
        if isinstance(node.value, dict)
        else []
    )
