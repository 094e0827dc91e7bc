"""The exact chances of a forecast."""

from collections import Counter
from fractions import Fraction
from itertools import product

from sss_pages.kernel.registry import load_ruleset
from sss_pages.rulesets.sss.intrigue.buildings import rounds_foreseen


def test_five_dice_show_each_number_of_rounds_as_often_as_they_should() -> None:
    tables = load_ruleset("sss-2.1").tables.intrigue.buildings
    shown = Counter(rounds_foreseen(tables, rolls) for rolls in product(range(1, 7), repeat=5))
    assert {rounds: Fraction(count, shown.total()) for rounds, count in shown.items()} == {
        0: Fraction(1, 7776),
        1: Fraction(515, 2592),
        2: Fraction(1825, 3888),
        3: Fraction(25, 162),
        6: Fraction(295, 1944),
        7: Fraction(25, 972),
    }
