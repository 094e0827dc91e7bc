"""A stored report is its difference from the public sample, as docs/formats.md lays it out."""

import pytest

from sss_pages.record.abridging import abridged, in_full

LAND = {"id": "land", "type": "choice", "choices": [{"id": "1"}, {"id": "2", "cost": {"gold": 1}}]}
SAMPLE = {
    "format": 2,
    "words": {"order.tax": {"en": "tax"}, "order.raid": {"en": "raid"}, "land.1": {"en": "Dale"}},
    "menu": {"orders": [{"id": "tax", "fields": [LAND], "limit": 1}, {"id": "raid"}]},
}
WORDS = {"order.tax": {"en": "tax"}, "land.1": {"en": "New Dale"}}


def tax(choices):
    return {"id": "tax", "fields": [{**LAND, "choices": choices}], "limit": 1}


@pytest.mark.parametrize(
    ("menu", "stored"),
    [
        (SAMPLE["menu"], {}),
        ({"round": 3}, {"round": 3, "orders": None}),
        ({"orders": [{"id": "raid"}, tax(LAND["choices"])]}, {"orders": ["raid", "tax"]}),
        ({"orders": [{"id": "tax", "fields": [LAND]}]}, {"orders": [{"id": "tax", "limit": None}]}),
        ({"orders": [{"id": "new", "fields": [LAND]}]}, {"orders": [{"id": "new", "fields": [LAND]}]}),
        (
            {"orders": [tax([{"id": "2"}, {"id": "2", "cost": {"gold": 1}}, {"id": "3"}])]},
            {
                "orders": [
                    {
                        "id": "tax",
                        "fields": [{"id": "land", "choices": [{"id": "2", "cost": None}, "2", "3"]}],
                    }
                ]
            },
        ),
    ],
)
def test_only_the_difference_is_stored_and_nothing_is_lost(menu, stored):
    report = {"format": 1, "menus": {"round-003": menu}, "words": WORDS}
    short = abridged(report, SAMPLE)
    assert short == {
        "format": 2,
        "menus": {"round-003": stored},
        "words": {"land.1": {"en": "New Dale"}},
        "unused_words": ["order.raid"],
    }
    assert in_full(short, SAMPLE) == report


def test_a_report_of_the_first_release_names_its_shared_words():
    report = {"format": 1, "menus": {}, "words": {**WORDS, "order.tax": None}}
    assert in_full(report, {"format": 1, "words": SAMPLE["words"]})["words"] == WORDS
