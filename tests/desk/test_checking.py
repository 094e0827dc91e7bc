"""What the desk does without the engine agrees with it: checking a draft, and opening an envelope."""

import json
import random

from sss_pages.kernel.menu import menu_to_json
from sss_pages.kernel.nodes import dump
from sss_pages.kernel.orders import order_file
from sss_pages.orders.validator import check_orders
from sss_pages.play.random_bot import random_order
from sss_pages.words.vocabulary import Vocabulary
from tests.desk.every_field import MENU, WORDS
from tests.desk.test_form import ORDERS, POLICIES

REPEATING = [{"gather": {"workers": 2, "repeat": True}}]
_REVIEW = """
const [{ draftOf }, { review, hasErrors }] = await Promise.all(["canonical", "checking"].map(use));
const { campaign, menu, words, repeating, texts } = JSON.parse(given);
return JSON.stringify(texts.map((text) => {
  const { draft, partly } = draftOf(text, menu);
  const session = { campaign, player: "anna" };
  const checked = review({ session, report: { repeating }, menu, words, draft });
  const found = draft.orders.map((order) => checked.problems.get(order));
  return {
    draft,
    partly,
    verdicts: found.map((each) => (hasErrors(each) ? "error" : each.length ? "warning" : "fine")),
    costs: draft.orders.map((order) => checked.costs.get(order) ?? {}),
    skipped: (checked.problems.get(repeating[0]) ?? []).some(({ message }) => message.includes("skipped")),
  };
}));
"""


def in_browser(stage, texts):
    menu = menu_to_json(MENU)
    given = {"campaign": stage.campaign, "menu": menu, "words": WORDS, "repeating": REPEATING, "texts": texts}
    return json.loads(stage.run(_REVIEW, json.dumps(given)))


def in_kernel(text):
    return check_orders(text, MENU, Vocabulary(WORDS), "anna", REPEATING)


def test_an_envelope_of_sss_seal_opens_as_the_same_draft_and_one_made_by_hand_opens_in_part(stage):
    file = {"speech": "no", "orders": ORDERS, "policies": POLICIES, "cancel": [1]}
    sealed = dump({"campaign": "war", **order_file(in_kernel(file).read)}, block=True)
    by_hand = ["orders:\n- feast: {}\n- gather: 4", "orders: [feast: {}]\nречь: Мир", "orders: [", "- feast"]

    whole, *others = in_browser(stage, [sealed, *by_hand])

    assert (whole["draft"], whole["partly"]) == ({**file, "letters": [], "to_master": ""}, False)
    assert [other["partly"] for other in others] == [True] * 4
    assert [other["draft"]["orders"] for other in others] == [[{"feast": {}}]] * 2 + [[]] * 2


def test_costs_clashes_and_budgets_agree_with_the_kernel(stage):
    rng = random.Random(7)

    def order():
        (kind, values), *_ = random_order(rng.choice(MENU.orders), rng).items()
        if kind == "watch":
            values["instead"] = [
                random_order(rng.choice(MENU.orders[:5]), rng) for _ in range(rng.randint(0, 3))
            ]
        if kind == "raid" and rng.random() < 0.3:
            values["target"] = rng.choice("123")
        return f"- {json.dumps({kind: values})}"

    texts = ["orders:\n" + "\n".join(order() for _ in range(6)) for _ in range(300)]
    seen = set()
    for text, result in zip(texts, in_browser(stage, texts), strict=True):
        checked = in_kernel(text)
        warned = {problem.line for problem in checked.problems}
        verdicts = [
            "error" if order in checked.refused else "warning" if order.line in warned else "fine"
            for order in checked.read.orders
        ]
        assert result["verdicts"] == verdicts, text
        assert result["costs"] == [checked.costs.get(order, {}) for order in checked.read.orders], text
        codes = {problem.code for problem in checked.problems}
        assert result["skipped"] == ("repeat_skipped" in codes), text
        seen |= codes
    assert seen >= {
        *("order_closed", "order_limit", "order_twice", "orders_clash", "not_offered", "total_range"),
        *("overspent", "may_overspend", "underspent", "repeat_skipped"),
    }
