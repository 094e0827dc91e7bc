"""A position written out of a bot campaign starts again as the same game."""

import json
import os
import random

import pytest

from sss_pages.kernel.dice import step_dice
from sss_pages.kernel.registry import load_ruleset
from sss_pages.kernel.ruleset import Step
from sss_pages.play.positions.building import move_in
from sss_pages.play.positions.exporting import export_position
from sss_pages.play.positions.files import read_position
from sss_pages.testing.playout import play_campaign, step_faults

GAMES = ("sss-1.2", "sss-2.1", "word-and-sword", "warfront", "borders")
# So many whole campaigns of each game, exported after every step; by default, one export of each.
CAMPAIGNS = int(os.environ.get("EXPORTS", "0"))


def seen_by_all(game):
    """Marks and sheets are in no order that means anything. Treaties were signed for one campaign."""
    view = json.loads(json.dumps(game.ruleset.public(game.state)))
    view.pop("bonds", None)
    for listed in (view["board"]["marks"], view["sheets"]):
        listed.sort(key=lambda item: json.dumps(item, sort_keys=True))
    return view


def armies(game):
    houses = game.save_state().get("houses", {})
    return {
        player: sorted(json.dumps({**unit, "id": 0}) for unit in house["units"])
        for player, house in houses.items()
    }


def check_restart(game, lang):
    game = game.copy()
    source = export_position(game, lang)
    given = read_position({"position.yaml": source}, game.ruleset, game.seats).given
    again, _ = move_in(game.ruleset, game.seats, given, step_dice(b"another campaign", 0))
    for person in getattr(game.state, "people", {}).values():
        person.changed = game.state.round  # A new site has yet to be told of the long dead.
    assert seen_by_all(again) == seen_by_all(game)
    assert again.step() == game.step()
    assert armies(again) == armies(game)
    step, before = again.step(), again.copy().state
    orders = {
        player: again.bot_orders(player, slot, game.ruleset.tempers[0], random.Random(player))
        for player, slot in step.awaiting.items()
    }
    assert not list(step_faults(again, before, again.play(step, orders, step_dice(b"on", 1)).events))


@pytest.mark.parametrize("lang", ["en", "ru"])
@pytest.mark.parametrize("ruleset_id", GAMES)
def test_an_exported_position_starts_again_with_the_same_public_view(ruleset_id, lang):
    rounds = 11 if ruleset_id.startswith("sss") else 4
    game = play_campaign(load_ruleset(ruleset_id), 4, lang, check=False, rounds=rounds).game
    assert game.step().round == rounds + 1
    check_restart(game, lang)


@pytest.mark.parametrize("seed", range(CAMPAIGNS) or [0])
@pytest.mark.parametrize("ruleset_id", GAMES if CAMPAIGNS else ["borders"])
def test_every_step_of_a_campaign_can_be_exported(ruleset_id, seed):
    exported = []

    def watch(game, *_):
        if isinstance(step := game.step(), Step) and step.round:
            check_restart(game, ("en", "ru")[len(exported) % 2])
            exported.append(step)

    play_campaign(
        load_ruleset(ruleset_id), 4, seed, check=False, rounds=None if CAMPAIGNS else 3, watch=watch
    )
    print(f"{ruleset_id}: {len(exported)} positions")
    assert exported
