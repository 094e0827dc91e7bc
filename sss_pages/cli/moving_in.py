"""What `sss start` does with the files of a game that moves in."""

from collections.abc import Sequence
from pathlib import Path

import click

from ..host.founding.moving_in import Luggage, Unpacked, enrolled, unpack
from ..host.syncing.run import refresh
from ..kernel.problems import Problem, refusal
from ..play.positions.lexicon import Lexicon
from ..play.positions.wording import in_words
from ..store import earlier_rounds
from ..store.files import read_text
from ..words.narrator import capitalised
from .common import Context


def read_luggage(
    context: Context, position_files: Sequence[str], story: str | None
) -> tuple[Luggage, Unpacked]:
    """Checks everything, and prints the warnings."""
    if context.in_ci:
        raise refusal("secret_in_ci")
    if not position_files:
        raise refusal("needs_position")
    context.campaign = refresh(context.campaign)
    if context.campaign.latest():
        raise refusal("already_started")
    luggage = Luggage(
        {file: read_text(Path(file)) for file in position_files},
        {story: read_text(Path(story), earlier_rounds.MAX_BYTES)} if story else {},
    )
    # Faults are told in the game's words, with its map's names.
    lexicon = Lexicon(context.campaign.edited_ruleset(), enrolled(context.campaign))
    context.say = lexicon.narrators[context.lang]
    unpacked, root = unpack(context.campaign, luggage), context.campaign.root.resolve()
    exposed = [file for file in position_files if Path(file).resolve().is_relative_to(root)]
    context.print_problems(unpacked.position.warnings)
    context.print_problems(
        Problem("position_in_repository", file=file, severity="warning") for file in exposed
    )
    if left_out := unpacked.left_out:
        context.print_problems([Problem("position_leaves_out", {"players": left_out}, severity="warning")])
    return luggage, unpacked


def print_understood(context: Context, luggage: Luggage, unpacked: Unpacked) -> None:
    game = unpacked.trial
    say, shape = context.say, Lexicon(game.ruleset, game.seats).shape
    context.tell("position.understood", round=game.step().round)
    for what, facts in in_words(shape, unpacked.position.given):
        click.echo(f"  {capitalised(say.say(what))}: {say.say(facts)}")
    if unpacked.rolled:
        context.tell("position.rolled", things=[say(f"rolled.{label}") for label in unpacked.rolled])
    for source in luggage.earlier_rounds.values():
        numbers = [one.number for one in earlier_rounds.split_rounds(source) if one.number]
        context.tell("position.earlier", rounds=numbers)
    context.tell("position.dry_run")
