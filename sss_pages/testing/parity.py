"""Work whose results must be the same wherever Python runs. tests/parity does it here and in a browser."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from datetime import UTC, datetime, timedelta
from typing import Any

from ..kernel.menu import menu_from_json
from ..kernel.registry import book_of, ruleset_class
from ..kernel.text import LANGUAGES
from ..orders.describing import Describer
from ..orders.plain.reader import TextReader
from ..orders.plain.surroundings import Surroundings
from ..orders.validator import check_orders
from ..record.applying import Applied, apply
from ..record.commands import Command, Play, Start, WrittenRules
from ..record.entries import PublicKeys, SeatRecord, canonical_json, sha256
from ..record.inputs import Occasion, Past
from ..record.timeline import Timeline
from ..words.vocabulary import Vocabulary

_NO_KEYS: PublicKeys = {"age": "", "sign": ""}


def readings(offer: Mapping[str, Any], texts: Sequence[str]) -> list[dict[str, Any]]:
    """All that the validator makes of each text. `offer` has what it is given besides, as JSON."""
    menu, vocabulary = menu_from_json(offer["menu"]), Vocabulary(offer["words"])
    game = book_of(ruleset_class(offer["ruleset"])) if offer["ruleset"] else None
    folders = game.word_folders if game else ()
    describers = [Describer(menu, vocabulary, lang, lambda: folders) for lang in LANGUAGES]
    around = Surroundings(offer["player"], lambda: offer.get("public", {}), offer.get("last_orders", ()))
    reader = TextReader(lambda: game, around) if game else None
    results = []
    for source in texts:
        checked = check_orders(source, menu, vocabulary, offer["player"], offer["repeating"], reader)
        problems = [
            [item.line, item.severity, item.code, *(words.problem(item) for words in describers)]
            for item in checked.problems
        ]
        results.append(
            {"read": asdict(checked.read), "allowed": asdict(checked.allowed), "problems": problems}
        )
    return results


def bot_record(ruleset: str, seed: str, rounds: int) -> list[dict[str, str]]:
    """For each entry of a campaign that bots play, digests of it, its hidden state and its reports."""
    game = book_of(ruleset_class(ruleset))
    players = min(game.seats_allowed(), key=lambda count: abs(count - 4))
    seats = {f"p{index}": _seat(index, game.tempers[index % len(game.tempers)]) for index in range(players)}
    command: Command = Start(
        campaign="parity",
        ruleset=ruleset,
        seats=seats,
        host=_NO_KEYS,
        written=WrittenRules(map=None, rules={}),
        inputs={},
        seed=sha256(seed.encode()),
    )
    record: list[Applied] = []
    while not record or ((step := record[-1].entry["next"]) and step["round"] <= rounds):
        timeline = Timeline(lambda number: record[number].entry, len(record))
        past = Past(timeline, lambda number: record[number].hidden, lambda entry: ())
        now = datetime(2030, 1, 1, tzinfo=UTC) + timedelta(days=len(record))
        record.append(apply(past, command, Occasion(now, now + timedelta(days=1), str, 0, {})))
        command = Play()
    return [
        {
            "entry": sha256(canonical_json(item.entry)),
            "hidden": sha256(canonical_json(item.hidden)),
            "reports": sha256(canonical_json(item.reports)),
        }
        for item in record
    ]


def _seat(index: int, temper: str) -> SeatRecord:
    return {
        "name": f"Player {index}",
        "keys": _NO_KEYS,
        "login": "",
        "portrait": "",
        "bot": temper,
        "misses": 0,
        "streak": 0,
    }
