"""A pytest plug-in that notes every text that the tests give the validator, in the file `PARITY_TEXTS`."""

import json
import os
from pathlib import Path

from sss_pages.kernel.menu import menu_to_json
from sss_pages.orders import validator

_check_orders = validator.check_orders
# An offer as JSON -> its texts.
_seen: dict[str, dict[str, None]] = {}


def _noting(source, menu, vocabulary, player, repeating=(), read_text=None, *more, **named):
    if isinstance(source, str):
        game = read_text.ruleset() if hasattr(read_text, "around") else None
        if game:
            read_text.around.last_orders = list(read_text.around.last_orders)
        offer = {
            "ruleset": game.id if game else "",
            "menu": menu_to_json(menu),
            "words": vocabulary.words,
            "player": player,
            "repeating": list(repeating),
            "public": read_text.around.public() if game else {},
            "last_orders": read_text.around.last_orders if game else [],
        }
        _seen.setdefault(json.dumps(offer), {})[source] = None
    return _check_orders(source, menu, vocabulary, player, repeating, read_text, *more, **named)


# Before any test imports it by name.
validator.check_orders = _noting


def pytest_sessionfinish():
    batches = [{"offer": json.loads(offer), "texts": list(texts)} for offer, texts in _seen.items()]
    Path(os.environ["PARITY_TEXTS"]).write_text(json.dumps(batches))
