"""What every ruleset must do, whatever its game."""

import json
import os
import random
import re
import subprocess
import sys
from functools import cache, partial

import pytest

from sss_pages.kernel.dice import Dice, Stream, step_dice
from sss_pages.kernel.menu import menu_from_json, menu_to_json
from sss_pages.kernel.nodes import dump
from sss_pages.kernel.problems import has_errors
from sss_pages.kernel.registry import load_ruleset, ruleset_ids
from sss_pages.kernel.ruleset import Step
from sss_pages.kernel.schema import save
from sss_pages.kernel.text import LANGUAGES
from sss_pages.orders.describing import Describer
from sss_pages.play.game import begin
from sss_pages.play.random_bot import random_order, random_orders
from sss_pages.player.draft import draft
from sss_pages.testing.playout import bot_seats, play_campaign, say_every_variant, texts_in
from sss_pages.words.vocabulary import all_fields

pytestmark = pytest.mark.parametrize("ruleset_id", ruleset_ids())
PLAYERS = 4
# Faults of an order as a whole, which do not make its choice a false offer.
UNAFFORDABLE = {"overspent", "underspent", "may_overspend"}
# Games that roll every die in the open.
OPEN_DICE_ONLY = {"borders", "word-and-sword"}
# Closed dice whose result is meant for all, though an event names only the person: what a newcomer is called.
SHOWN_UNTOLD = {"name"}


@cache
def positions(ruleset_id):
    """The game as it stood at the start and at several later steps of a bot campaign."""
    ruleset = load_ruleset(ruleset_id)
    games = [begin(ruleset, bot_seats(PLAYERS), step_dice(b"conformance", 0))[0]]
    play_campaign(
        ruleset, PLAYERS, 1, check=False, rounds=9, watch=lambda game, *_: games.append(game.copy())
    )
    games = [game for game in games if isinstance(game.step(), Step)]
    kinds = {game.step().title["key"]: game for game in games}
    return [*games[:2], games[len(games) // 2], *kinds.values()]


def open_menus(ruleset_id):
    for game in positions(ruleset_id):
        step = game.step()
        seats = [
            *list(step.awaiting.items())[:2],
            *((player, slots[0]) for player, slots in list(step.early.items())[:1] if slots),
        ]
        for player, slot in seats:
            view = game.view(player)
            menu = game.ruleset.menu(view, slot)
            yield game, player, menu, game.vocabulary(view, menu)


@pytest.mark.parametrize("tempers", [None, ["random"]], ids=["bots", "random"])
def test_a_campaign_keeps_the_contract(ruleset_id, tempers):
    played = play_campaign(load_ruleset(ruleset_id), PLAYERS, "conformance", tempers, rounds=8)
    assert played.steps > 3 and played.succeeded


def test_the_same_seed_gives_the_same_events_under_any_hash_seed(ruleset_id):
    program = f"""
import json
from sss_pages.testing.playout import play_campaign
from sss_pages.kernel.registry import load_ruleset
def show(game, step, orders, played):
    print(json.dumps([played.events, game.save_state(), game.ruleset.public(game.state)]))
play_campaign(load_ruleset({ruleset_id!r}), {PLAYERS}, 5, check=False, rounds=15, watch=show)
"""
    first, second = (
        subprocess.run(
            [sys.executable, "-c", program],
            env={**os.environ, "PYTHONHASHSEED": seed},
            capture_output=True,
            check=True,
        ).stdout
        for seed in ("1", "2")
    )
    assert first == second and first.count(b"\n") > 5


def test_a_step_with_no_orders_resolves(ruleset_id):
    for game in [game.copy() for game in positions(ruleset_id)]:
        step = game.step()
        game.play(
            step,
            {player: game.check(player, slot, None) for player, slot in step.awaiting.items()},
            step_dice(b"x", 1),
        )
        assert game.step() != step


def test_altering_a_menu_but_for_its_choices_leaves_the_next_menu_alone(ruleset_id):
    for game in positions(ruleset_id):
        player, slot = next(iter(game.step().awaiting.items()))
        given = game.menu(player, slot, game.view(player))
        before = menu_to_json(given)
        fields = [*given.policies, *(field for kind in given.orders for field in kind.fields)]
        for field in list(all_fields(fields)):
            field.choices, field.most = [], -1
        for budget in given.budgets.values():
            budget.amount = -1
        for kind in given.orders:
            kind.closed, kind.fields = {"key": "altered", "args": {}}, []
        assert menu_to_json(game.menu(player, slot, game.view(player))) == before


def test_a_draft_is_valid_as_it_stands_and_says_the_starter(ruleset_id):
    for game, player, menu, vocabulary in open_menus(ruleset_id):
        starter = game.check_against(player, menu, vocabulary, {"orders": list(menu.starter)})
        for lang in LANGUAGES:
            checked = game.check_against(
                player, menu, vocabulary, draft(Describer(menu, vocabulary, lang), "Title")
            )
            assert not has_errors(checked.problems), checked.problems
            assert [order.args for order in checked.read.orders] == [
                order.args for order in starter.read.orders
            ]


def is_ruled_out(field, fixed):
    """A land with no foreign neighbour, say, leaves a raid no target."""
    return (field.type == "choice" and field.choices and not field.optional) and all(
        any(name in fixed and fixed[name] not in allowed for name, allowed in choice.when.items())
        for choice in field.choices
    )


def test_every_menu_choice_is_accepted_in_both_languages(ruleset_id):
    rng = random.Random(0)
    tried = 0
    for game, player, menu, vocabulary in open_menus(ruleset_id):
        russian = Describer(menu, vocabulary, "ru")
        stored = menu_from_json(json.loads(json.dumps(menu_to_json(menu))))
        for kind in (kind for kind in menu.orders if not kind.closed):
            offers = [
                {
                    field.id: choice.id,
                    **{name: values[0] for name, values in {**field.when, **choice.when}.items()},
                }
                for field in kind.fields
                if field.type == "choice"
                for choice in field.choices[:40]
            ]
            for fixed in offers or [{}]:
                if any(is_ruled_out(field, fixed) for field in kind.fields):
                    continue
                for _ in range(30):  # The other fields are filled by chance, and may not suit at once.
                    order = random_order(kind, rng, fixed)
                    checked = game.check_against(player, stored, vocabulary, {"orders": [order]})
                    codes = {item.code for item in checked.problems if item.severity == "error"}
                    if codes <= UNAFFORDABLE:
                        break
                assert codes <= UNAFFORDABLE, (order, checked.problems)
                again = game.check_against(
                    player, stored, vocabulary, dump({"приказы": [russian.spelled_order(order)]})
                )
                assert again.read.orders[0].args == checked.read.orders[0].args
                tried += 1
    assert tried > 5


class Rerolled(Stream):
    """The same rolls as its key gives, but each one higher for one purpose, such as `gather`."""

    def __init__(self, purpose):
        super().__init__(b"closed")
        self._purpose = purpose

    def _draw(self, label, sides):
        face = super()._draw(label, sides)
        return face % sides + 1 if label.partition("/")[0] == self._purpose else face


def opening(ruleset_id, dice):
    return begin(load_ruleset(ruleset_id), bot_seats(PLAYERS), dice)


def bots_step(game, dice):
    game, step = game.copy(), game.step()
    orders = {
        player: game.bot_orders(player, slot, game.ruleset.tempers[0], random.Random(player))
        for player, slot in step.awaiting.items()
    }
    return game, game.play(step, orders, dice).events


def test_the_public_view_hides_the_closed_dice(ruleset_id):
    """Whatever the closed dice decide, the public view may show only if an event tells everyone."""
    hidden = set()
    for play in [partial(opening, ruleset_id), *(partial(bots_step, game) for game in positions(ruleset_id))]:
        closed = Rerolled("")
        game, events = play(Dice(Stream(b"open"), closed))
        for purpose in {label.partition("/")[0] for label, _, _ in closed.rolls} - SHOWN_UNTOLD:
            other, other_events = play(Dice(Stream(b"open"), Rerolled(purpose)))
            told = [[event for event in each if "to" not in event] for each in (events, other_events)]
            if other.state != game.state and told[0] == told[1]:
                hidden.add(purpose)
                assert other.ruleset.public(other.state) == game.ruleset.public(game.state), purpose
        if ruleset_id in OPEN_DICE_ONLY:
            assert not closed.rolls
    assert hidden or ruleset_id in OPEN_DICE_ONLY


def test_views_hide_what_another_player_alone_was_told(ruleset_id):
    """Steps that differ in one player's policies, but in no event that others saw, look alike to them."""
    compared = 0
    for game, player, menu, vocabulary in open_menus(ruleset_id):
        step = game.step()
        # An awaited player may also have the menu of a later slot, whose orders this step cannot take.
        if player not in step.awaiting or menu != game.ruleset.menu(game.view(player), step.awaiting[player]):
            continue
        rng = random.Random(player)
        sheets = [
            {"orders": list(menu.starter)},
            *({**random_orders(menu, rng), "orders": list(menu.starter)} for _ in range(12)),
        ]
        sheets += [random_orders(menu, rng) for _ in range(4)]
        seen = {}
        for sheet in sheets:
            played = game.copy()
            orders = {other: played.check(other, slot, None) for other, slot in step.awaiting.items()}
            orders[player] = played.check_against(player, menu, vocabulary, sheet)
            events = played.play(step, orders, step_dice(b"x", 1)).events
            told = json.dumps([event for event in events if event.get("to") not in ([player], [])])
            views = {seat.id: save(played.view(seat.id), game.ruleset.view_type) for seat in game.seats}
            own, first = views.pop(player), seen.setdefault(told, {})
            first.setdefault("own", own)
            if (
                own != first["own"]
                and not sheet["orders"][len(menu.starter) :]
                and sheet["orders"] == list(menu.starter)
            ):
                compared += 1
                assert (views, game.ruleset.public(played.state)) == first["shown"]
            first.setdefault("shown", (views, game.ruleset.public(played.state)))
    assert compared


def test_the_rules_pages_have_their_words(ruleset_id):
    game = positions(ruleset_id)[-1]
    ruleset = game.ruleset
    for say in game.narrators(ruleset.public(game.state)["names"]).values():
        for sentence in texts_in(ruleset.manual()):
            say_every_variant(say, sentence)
        for key in (
            "ruleset.name",
            "ruleset.summary",
            "ruleset.credit",
            *(f"temper.{name}" for name in ruleset.tempers),
        ):
            say(key)
        assert not say.missing


def test_both_languages_have_the_same_rulings(ruleset_id):
    english, russian = (load_ruleset(ruleset_id).rulings(lang) for lang in ("en", "ru"))

    def outline(markdown):
        """The marks that open its headings and its items, with their numbers."""
        return re.findall(r"^(#+|\d+\.|[-*]) ", markdown, re.MULTILINE)

    def mostly_cyrillic(line):
        return len(re.findall("[а-яё]", line)) > len(re.findall("[a-z]", line))

    assert outline(english) == outline(russian) != []
    assert [line for line in english.splitlines() if mostly_cyrillic(line)] == []
    assert [line for line in russian.splitlines() if len(line) > 60 and not mostly_cyrillic(line)] == []
