"""The labelled names, in all their cases."""

import re
from pathlib import Path

import pytest

from sss_pages.kernel.declension import person_cases, place_cases
from sss_pages.kernel.nodes import parse, parse_trusted
from sss_pages.kernel.registry import load_ruleset, ruleset_ids
from sss_pages.rulesets.sss.realm.names import chosen_house_name
from sss_pages.words.narrator import narrator_for
from tests.guides.pages import ROOT, blocks


def labelled():
    for line in Path(__file__).with_name("labelled.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            kind = line.strip("[]")
        elif line and not line.startswith("#"):
            yield kind, line


def given_and_meant(kind, line):
    if kind == "houses":
        typed, meant = line.split(" = ")
        return chosen_house_name(typed)["ru"], meant
    name, *meant = (
        re.sub(r"\{(.*?)\}", lambda found, case=case: found[1].split(",")[case], line) for case in range(6)
    )
    if kind == "places":
        found = place_cases(name)
        return found and found.cases, meant
    return person_cases(name, "f" if kind == "women" else "m"), meant


def test_at_least_95_in_a_hundred_decline_rightly_in_every_case():
    results = [given_and_meant(kind, line) for kind, line in labelled()]
    wrong = [(given, meant) for given, meant in results if given != meant]
    assert len(results) == 200 and len(wrong) <= 10, "\n".join(map(str, [len(wrong), *wrong]))


def test_one_spelling_of_a_place_is_enough():
    typed = blocks(ROOT / "docs/ru/files.md", "yaml")[1].replace("Остров Буян:", "Greenholt:")
    game = load_ruleset("sss-2.1", map=parse(typed))
    assert game.map.lands["belozerye"].borders == game.map.crown[1:] == ["dikoe_pole"]
    russian, english = (narrator_for(game, lang, {"land": game.place_names()}) for lang in ("ru", "en"))
    assert [russian.noun("land", land, "gen") for land in game.place_names()] == [
        "Белозерья",
        "Дикого Поля",
        "земли «Greenholt»",
        "Студёного моря",
    ]
    assert english.noun("land", "belozerye") == "Belozerye"


@pytest.mark.parametrize("game", ruleset_ids())
def test_a_copy_of_the_books_map_is_the_books_map(game):
    book = load_ruleset(game)
    assert load_ruleset(game, map=parse_trusted(book.map_file)).map == book.map
