"""The manual's examples, and a game from any texts."""

import re
from functools import cache
from pathlib import Path

from sss_pages.kernel.dice import step_dice
from sss_pages.kernel.problems import Refused
from sss_pages.kernel.registry import load_ruleset
from sss_pages.kernel.ruleset import Seat
from sss_pages.play.positions.building import move_in
from sss_pages.play.positions.files import read_position
from sss_pages.play.positions.lexicon import Lexicon

DOCS = Path(__file__).parents[2] / "docs"
NAMES = {"anna": "Анна", "boris": "Борис", "clara": "Клара", "dmitri": "Дмитрий"}
SEATS = [Seat(*seat) for seat in NAMES.items()]
ruleset = cache(load_ruleset)


def manual(lang):
    """The position, the family tree and the spreadsheet."""
    page = (DOCS / ("ru" if lang == "ru" else "") / "moving-in.md").read_text(encoding="utf-8")
    return re.findall(r"```(?:yaml|csv)\n(.*?)```", page, re.DOTALL)


def texts(yaml, csv):
    return {name: source for name, source in (("p.yaml", yaml), ("t.csv", csv)) if source}


def game_from(yaml="", csv="", game="sss-2.1", seed=b"seed"):
    given = read_position(texts(yaml, csv), ruleset(game), SEATS).given
    return move_in(ruleset(game), SEATS, given, step_dice(seed, 0))[0]


def faults(yaml="", csv="", game="sss-2.1"):
    """(file, line, code) of each, which must have its words in both languages."""
    try:
        read_position(texts(yaml, csv), ruleset(game), SEATS)
    except Refused as refused:
        for say in Lexicon(ruleset(game), SEATS).narrators.values():
            say.missing.clear()
            assert all(say.say(problem.text) for problem in refused.problems) and not say.missing
        return [
            (
                one.file,
                one.line,
                one.args["cause"]["key"].partition(".")[2] if one.code == "position" else one.code,
            )
            for one in refused.problems
        ]
    return []
