"""A player in a position, written as a scenario would write it."""

import json

import yaml

from sss_pages.kernel.paths import set_path
from sss_pages.kernel.registry import load_ruleset
from sss_pages.kernel.ruleset import Seat
from sss_pages.kernel.schema import load
from sss_pages.play.game import Game


class Player:
    def __init__(self, ruleset_id, given, changes="{}", slot=None, player="anna", **loading):
        ruleset = load_ruleset(ruleset_id, **loading)
        state = ruleset.position(json.loads(json.dumps(yaml.safe_load(given))))
        seats = [Seat(row["player"], row["player"]) for row in ruleset.public(state)["standings"]]
        self.id, self.game = player, Game(ruleset, seats, state)
        saved = self.game.save_state()
        for path, value in yaml.safe_load(changes).items():
            set_path(saved, path, value)
        self.game.state = load(saved, ruleset.state_type)
        self.look(slot)

    def look(self, slot=None):
        view = self.game.view(self.id)
        self.menu = self.game.ruleset.menu(view, slot or self.game.step().awaiting[self.id])
        self._vocabulary = self.game.vocabulary(view, self.menu)

    def check(self, *orders):
        source = {"orders": [yaml.safe_load(order) for order in orders]}
        return self.game.check_against(self.id, self.menu, self._vocabulary, source)

    def errors(self, *orders):
        return [problem.code for problem in self.check(*orders).problems if problem.severity == "error"]

    def cost(self, order):
        checked = self.check(order)
        assert checked.allowed.orders, checked.problems
        return {
            budget: amount for budget, amount in checked.costs[checked.allowed.orders[0]].items() if amount
        }

    def closed(self):
        """Order -> the last word of the reason's key. Those that want a deal to name are left out."""
        reasons = {kind.id: kind.closed["key"] for kind in self.menu.orders if kind.closed}
        return {kind: key.rpartition(".")[2] for kind, key in reasons.items() if key != f"oath.closed.{kind}"}

    def budgets(self, *ids):
        return [self.menu.budgets[budget].amount for budget in ids]

    def offered(self, order, field_id):
        (field,) = (field for field in self.menu.kind(order).fields if field.id == field_id)
        return {choice.id for choice in field.choices}

    def policies(self):
        return {field.id: field.default for field in self.menu.policies}


def rows(table):
    """The cells of a table with `|` between them."""
    return [tuple(cell.strip() for cell in line.split("|")) for line in table.strip().splitlines()]


def kind_of(order):
    return order.partition(":")[0]


def assert_range(player, order, least, most):
    """`order` has `_` for the number."""
    tried = {
        number: not player.errors(order.replace(": _", f": {number}"))
        for number in (least - 1, least, most, most + 1)
    }
    assert tried == {number: least <= number <= most for number in tried}, order
