"""The reader against the labelled lines."""

import pytest

from .scoring import labelled, verdict


@pytest.mark.parametrize("part", ["seen", "unseen"])
def test_every_labelled_line_is_understood(part):
    assert [(case.line, found) for case in labelled(part) if (found := verdict(case)) != "understood"] == []


def test_no_remark_among_the_later_lines_is_taken_for_an_order():
    remarks = [case for case in labelled("more") if case.means is None]
    assert len(remarks) > 50
    assert [case.line for case in remarks if verdict(case) != "understood"] == []
