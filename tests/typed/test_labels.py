"""The labelled set is sound. A failure names a line by its number alone, since some must stay unseen."""

import pytest

from sss_pages.kernel.problems import errors_in

from .positions import check
from .scoring import Labelled, labelled, verdict


@pytest.mark.parametrize("part", ["seen", "unseen"])
def test_every_label_is_valid_orders_in_its_position(part):
    faults = {}
    for number, case in enumerate(labelled(part), 1):
        checked = check(case.position, {"orders": case.means or []})
        if len(checked.allowed.orders) != len(case.means or []) or errors_in(checked.problems):
            faults[number] = [problem.code for problem in checked.problems]
    assert not faults


def test_a_third_is_set_aside_and_no_line_is_in_both_parts():
    seen, unseen = (len(labelled(part)) for part in ("seen", "unseen"))
    distinct = len({(case.position, case.line) for case in labelled("seen") + labelled("unseen")})
    assert distinct == seen + unseen >= 300
    assert unseen == distinct // 3


@pytest.mark.parametrize(
    ("orders", "means", "expected"),
    [
        ("[gather_food: {}]", [{"gather_food": 13}], "understood"),
        ("[gather_raw: 4, gather_food: {}]", [{"gather_food": 9}, {"gather_raw": 4}], "understood"),
        ("[ambush: {infantry: 6, cavalry: 2}]", [{"ambush": {}}], "understood"),
        ("[tax: {land: 2}]", [{"tax": {}}], "understood"),
        ("[gather_food: 5]", [{"gather_food": 4}], "misread"),
        ("[ambush: {infantry: 6}]", [{"ambush": {}}], "misread"),
        ("[tax: {}]", None, "misread"),
        ("[tax: {}]", [{"tax": {}}, {"close_borders": {}}], "refused"),
        ("[dance: {}]", [], "refused"),
        ("[dance: {}]", None, "understood"),
    ],
)
def test_the_scorer(orders, means, expected):
    assert verdict(Labelled("realm", f"orders: {orders}", means)) == expected
