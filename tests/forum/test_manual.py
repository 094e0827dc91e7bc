"""The examples in the players' manual do what it says."""

import re
from pathlib import Path

import pytest

from tests.forum.table import check, errors

DOCS = Path(__file__).parents[2] / "docs"
PAGES = [(DOCS / name).read_text(encoding="utf-8") for name in ("forum-form.md", "ru/forum-form.md")]
LANGUAGES = ["en", "ru"]


def table_orders(section: str) -> list[str]:
    return re.findall(r"\| `([^`]+ - [^`]+)`", section)


def test_both_sample_posts_give_the_same_orders() -> None:
    english, russian = (check(page.split("```")[1].removeprefix("text\n")) for page in PAGES)
    assert errors(english) == errors(russian) == []
    assert len(english.allowed.orders) == 6
    assert [order.canonical() for order in english.read.orders] == [
        order.canonical() for order in russian.read.orders
    ]
    assert english.allowed.policies == russian.allowed.policies == {"losses": ["militia", "infantry"]}


@pytest.mark.parametrize("page", PAGES, ids=LANGUAGES)
def test_the_tables_tell_good_lines_from_bad(page: str) -> None:
    *_, good, bad = map(table_orders, page.split("\n## "))
    assert (len(good), len(bad)) == (5, 4)
    assert [line for line in good if errors(check(f"Private:\n{line}", "sss-2.1"))] == []
    assert [line for line in bad if check(f"Private:\n{line}").read.orders] == []
