"""Every order and policy of every sample menu, put into words by the product, reads back as itself."""

import random
from dataclasses import replace
from typing import Any

import pytest

from sss_pages.kernel.dice import step_dice
from sss_pages.kernel.menu import Field, Menu
from sss_pages.kernel.registry import load_ruleset, ruleset_ids
from sss_pages.kernel.ruleset import Seat
from sss_pages.kernel.text import LANGUAGES, Lang
from sss_pages.orders.describing import Describer, LineWriter
from sss_pages.orders.plain.reader import TextReader
from sss_pages.orders.plain.surroundings import Surroundings
from sss_pages.orders.validator import check_orders
from sss_pages.play.game import begin
from sss_pages.words.vocabulary import Vocabulary, menu_words
from tests.typed.positions import game_at

TEXTS = ["Ян (из Леса); да: 3", "Rifles", "If so, then 2 - no", "Don't?"]
# `sss check` shortens a long text and quotes it plainly, so only a line to paste can hold these.
HARD_TEXTS = [*TEXTS, 'the "Iron" «Duke»']


class Inventor:
    """Makes up a value for every field that must have one, and for some of the others."""

    def __init__(self, menu: Menu, vocabulary: Vocabulary, seed: int, texts: list[str]) -> None:
        self.menu, self.vocabulary, self.rng, self.texts = menu, vocabulary, random.Random(seed), texts
        self.share = (1, 0.5, 0)[seed % 3]

    def order(self, kind_id: str) -> dict[str, Any]:
        return {kind_id: self.fields(self.menu.kind(kind_id).fields)}

    def fields(self, fields: list[Field]) -> dict[str, Any]:
        wanted = [
            one
            for one in fields
            if (one.default is None and not one.optional) or self.rng.random() < self.share
        ]
        return {field.id: value for field in wanted if (value := self.value(field)) is not None}

    def value(self, field: Field) -> Any:
        known = list(dict.fromkeys(one.id for one in field.choices)) or self.vocabulary.ids(field.domain)
        picked = self.rng.sample(known, min(len(known), self.rng.randint(1, 3)))
        number = self.rng.randint(1, 9)
        match field.type:
            case "number":
                return number
            case "flag":
                return bool(number % 2)
            case "text":
                return self.rng.choice(self.texts)
            case "group":
                return self.fields(field.fields) or None
            case "rows":
                return [row for _ in range(2) if (row := self.fields(field.fields))]
            case "orders":
                plain = [kind.id for kind in self.menu.orders if all(f.type != "orders" for f in kind.fields)]
                return [self.order(kind) for kind in self.rng.sample(plain, 2)]
        return (
            {"choice": picked[0], "list": picked, "counts": dict.fromkeys(picked, number)}[field.type]
            if picked
            else None
        )


def meaning(order):
    """An empty group says nothing."""

    def said(value):
        if isinstance(value, dict):
            return {key: said(item) for key, item in value.items() if said(item) or key not in FIELDS}
        return [said(item) for item in value] if isinstance(value, list) else value

    return said(order.canonical(defaults=True))


FIELDS = ("plan", "stats")


@pytest.mark.parametrize("ruleset_id", ruleset_ids())
@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize(("seed", "writer"), [(0, LineWriter), (1, Describer), (2, LineWriter)])
def test_it_reads_back_as_itself(ruleset_id: str, lang: Lang, seed: int, writer: type[Describer]) -> None:
    ruleset = load_ruleset(ruleset_id)
    players = ["anna", "boris", "clara", "dmitri"][: max(ruleset.seats_allowed()[0], 2)]
    game, _ = begin(ruleset, [Seat(player, player) for player in players], step_dice(b"words", 0))
    reader = TextReader(lambda: ruleset, Surroundings("anna"))
    for menu in ruleset.sample_menus():
        vocabulary = Vocabulary(menu_words([menu], game.narrators(ruleset.public(game.state)["names"])))
        invent = Inventor(menu, vocabulary, seed, HARD_TEXTS if writer is LineWriter else TEXTS)
        words = writer(menu, vocabulary, lang)
        data = {"orders": [invent.order(kind.id) for kind in menu.orders]}
        data["policies"] = {
            one.id: value for one in menu.policies if (value := invent.value(one)) is not None
        }
        meant = check_orders(data, menu, vocabulary, "anna").read
        assert len(meant.orders) == len(menu.orders)
        lines = [*map(words.order, meant.orders), *(words.policy(*one) for one in meant.policies.items())]

        post = check_orders("\n".join(lines), menu, vocabulary, "anna", read_text=reader)

        faults = [one for one in post.problems if one.code.startswith("forum") and one.severity == "error"]
        assert [(lines[one.line - 1], one.code, one.args) for one in faults] == []
        assert list(map(meaning, post.read.orders)) == list(map(meaning, meant.orders))
        assert post.read.policies == meant.policies


@pytest.mark.parametrize("lang", LANGUAGES)
def test_so_do_conditions_alternatives_and_rounds(lang: Lang) -> None:
    game = game_at("realm")
    view = game.view("anna")
    menu = game.menu("anna", game.step().awaiting["anna"], view)
    vocabulary, rng = game.vocabulary(view, menu), random.Random(1)
    invent = Inventor(
        replace(menu, orders=[kind for kind in menu.orders if not kind.closed]), vocabulary, 1, TEXTS
    )
    kinds = [
        kind.id
        for kind in invent.menu.orders
        if all(one.id not in ("round", "rounds") for one in kind.fields)
    ]
    orders = []
    for name, gauge in menu.gauges.items():
        clause = (
            rng.choice(("{}", "not {}")) if gauge.flag else "{} " + rng.choice((">= 3", "< 2", "= 0", "!= 1"))
        )
        riders = {"if": clause.format(name) + rng.choice(("", " and affordable", " or gold > 5"))}
        riders |= rng.choice(({}, {"else": invent.order(rng.choice(kinds))}))
        riders |= rng.choice(({}, {"round": 8}, {"round": "7-9"}, {"repeat": True}))
        ((kind, args),) = invent.order(rng.choice(kinds)).items()
        orders.append({kind: args | riders})
    meant = game.check_against("anna", menu, vocabulary, {"orders": orders}).read.orders
    assert sum(bool(order.condition) for order in meant) > 30
    # A text's limit of effort does not allow them all at once.
    for start in range(0, len(meant), 20):
        part = meant[start : start + 20]
        lines = list(map(LineWriter(menu, vocabulary, lang).order, part))
        post = game.check_against("anna", menu, vocabulary, "\n".join(lines))
        faults = [one for one in post.problems if one.code.startswith("forum") and one.severity == "error"]
        assert [(lines[one.line - 1], one.code) for one in faults] == []
        assert list(map(meaning, post.read.orders)) == list(map(meaning, part))
