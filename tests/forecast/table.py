"""A position, as one of its players would have it from the host."""

from functools import cache

from sss_pages.kernel.dice import step_dice
from sss_pages.kernel.menu import menu_to_json
from sss_pages.kernel.registry import load_ruleset
from sss_pages.kernel.ruleset import Seat
from sss_pages.kernel.schema import save
from sss_pages.play.game import Game
from sss_pages.player.briefed import Briefed
from sss_pages.player.forecast import forecast
from sss_pages.player.outlook import Outlook
from sss_pages.record.entries import as_stored
from sss_pages.words.vocabulary import menu_words

rules = cache(load_ruleset)


def game_at(ruleset_id, given):
    ruleset = rules(ruleset_id)
    state = ruleset.position(given)
    players = [row["player"] for row in ruleset.public(state)["standings"]]
    return Game(ruleset, [Seat(player, player.title()) for player in sorted(players)], state)


def play(game, **orders):
    step = game.step()
    checked = {one: game.check(one, slot, orders.get(one)) for one, slot in step.awaiting.items()}
    return game.play(step, checked, step_dice(b"a seed", 1))


class Desk:
    def __init__(self, game, player="anna"):
        ruleset, step, view = game.ruleset, game.step(), game.view(player)
        public = ruleset.public(game.state)
        self.slot = step.awaiting.get(player) or step.early[player][0]
        menu = game.menu(player, self.slot, view)
        narrators = game.narrators(public["names"], ruleset.briefing(view)["names"])
        report = {
            "campaign": "test",
            "number": 1,
            "player": player,
            "view": save(view, ruleset.view_type),
            "menus": {self.slot: menu_to_json(menu)},
            "words": menu_words([menu], narrators),
            "shared_words": "",
            "last_orders": [],
            "repeating": game.repeating.get(player, []),
            "alarms": game.alarms.get(player, {}),
        }
        seats = {seat.id: {"name": seat.name} for seat in game.seats}
        entry = {"rules_version": ruleset.version, "view": public, "seats": seats}
        self.outlook = Outlook(Briefed(as_stored(report), lambda: ruleset), as_stored(entry))

    def problems(self, source, lang="en"):
        """(code, line, message)"""
        words = self.outlook.briefed.describer(self.slot, lang)
        found = self.outlook.check(source, self.slot).problems
        return [(problem.code, problem.line, words.problem(problem)) for problem in found]

    def codes(self, source):
        return [code for code, _, _ in self.problems(source)]

    def forecast(self, source):
        checked = self.outlook.check(source, self.slot)
        assert not checked.refused
        result = forecast(self.outlook, checked, self.slot)
        assert not [key for say in self.outlook.standpoint.narrators.values() for key in say.missing]
        return result


def holding(result, key):
    row = next(row for row in result["holdings"] if row["id"] == key)
    return row["now"], row["low"], row["high"]
