"""A campaign in memory, on the pure `apply`."""

from datetime import UTC, datetime, timedelta

from sss_pages.kernel.nodes import parse
from sss_pages.kernel.registry import load_ruleset
from sss_pages.record import commands
from sss_pages.record.applying import apply, command_when_due
from sss_pages.record.inputs import Arrival, Occasion, Past
from sss_pages.record.preview import before_and_after
from sss_pages.record.secret_half import current_game
from sss_pages.record.timeline import Timeline

NOW = datetime(2027, 1, 4, tzinfo=UTC)


def keys(name):
    return {"age": f"age-{name}", "sign": f"sign-{name}"}


class Table:
    """Every seat is a bot's, which plays unless orders are given."""

    def __init__(self, ruleset, players=("anna", "boris"), blind=False, seed="ab" * 32):
        self.record, self.review = [], None
        seat = {
            "login": "",
            "portrait": "",
            "bot": load_ruleset(ruleset).tempers[0],
            "misses": 0,
            "streak": 0,
        }
        self.do(
            commands.Start(
                campaign="table",
                ruleset=ruleset,
                seats={player: {"name": player.title(), "keys": keys(player), **seat} for player in players},
                host=keys("host"),
                master={**keys("master"), "blind": blind},
                written=commands.WrittenRules(map=None, rules={}),
                inputs={},
                seed=seed,
            )
        )

    @property
    def past(self):
        record = list(self.record)
        return Past(
            Timeline(lambda n: record[n].entry, len(record)), lambda n: record[n].hidden, lambda _: []
        )

    @property
    def game(self):
        return current_game(self.past)

    @property
    def state(self):
        return self.game.state

    @property
    def last(self):
        return self.record[-1]

    def occasion(self, orders):
        awaiting = self.last.entry["next"]["awaiting"] if orders else {}
        inbox = [
            Arrival(
                f"orders/{player}",
                awaiting[player],
                player,
                f"{player}: {text}",
                "",
                lambda text=text: parse(text),
            )
            for player, text in orders.items()
        ]
        return Occasion(NOW, NOW + timedelta(days=3), str, 0, {}, inbox, review=self.review)

    def do(self, command, **orders):
        self.record.append(apply(self.past, command, self.occasion(orders)))
        return self.last

    def play(self, steps=1, **orders):
        for _ in range(steps):
            self.do(command_when_due(self.past, self.occasion(orders), False), **orders)
        return self

    def shown(self, lang="en", **options):
        """Before and after of the last entry."""
        past = self.past
        before = Past(past.timeline.before(len(self.record) - 1), past.hidden, past.arrivals)
        options.setdefault("public_only", False)
        return before_and_after(before, self.last.entry, self.last.hidden, str, **options)[lang]

    def happened(self, player, lang="en"):
        return [
            item.get("markdown", item["text"])
            for item in self.last.reports[player]["pages"][lang]["happened"]
        ]
