"""The examples in the players' manual do what it says."""

import re
from pathlib import Path

from tests.forum.table import check, errors
from tests.typed import positions

DOCS = Path(__file__).parents[2] / "docs"
PAGES = [(DOCS / name).read_text(encoding="utf-8") for name in ("forum-form.md", "ru/forum-form.md")]


def examples(section: str) -> list[str]:
    return [
        line for row in section.split("\n") if row.startswith("|") for line in re.findall("`([^`]+)`", row)
    ]


def test_both_sample_posts_give_the_same_orders() -> None:
    english, russian = (check(page.split("```")[1].removeprefix("text\n")) for page in PAGES)
    assert errors(english) == errors(russian) == []
    assert len(english.allowed.orders) == 6
    assert [order.canonical() for order in english.read.orders] == [
        order.canonical() for order in russian.read.orders
    ]
    assert english.allowed.policies == russian.allowed.policies == {"losses": ["militia", "infantry"]}


def test_the_tables_tell_good_lines_from_bad_and_say_the_same_in_both_languages() -> None:
    meanings = []
    for page in PAGES:
        *_, free, fields, bad = map(examples, page.split("\n## "))
        assert (len(free), len(fields), len(bad)) == (21, 5, 8)
        good = {line: positions.check("after_a_round", line) for line in free + fields}
        assert [line for line, checked in good.items() if errors(checked)] == []
        refused = {line: positions.check("realm", line) for line in bad}
        assert [line for line, checked in refused.items() if checked.read.orders or not errors(checked)] == []
        meanings.append(
            [([one.canonical() for one in good[line].read.orders], good[line].read.away) for line in free]
        )
    assert meanings[0] == meanings[1]
