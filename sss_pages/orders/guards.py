"""Slips that would give a secret away, or send the wrong file. The validator applies them to all orders."""

import re

from ..kernel.orders import Orders
from ..kernel.problems import Problem, excerpt
from ..words.vocabulary import Vocabulary
from .reading import keyword

_SECRET_KEY = re.compile(r"AGE[-‐-―−]SECRET[-‐-―−]KEY[-‐-―−]1[0-9A-Z]", re.IGNORECASE)
_ORDER_LINE = re.compile(r"(?:^| )[-‐-―−•] ([^:\n]{1,60}):(?: *$| +[0-9{\[])", re.MULTILINE)
_PART_LINE = re.compile(r"^ *+(\w[\w ]{0,20}):", re.MULTILINE)


def wrong_file(source: str) -> Problem | None:
    """Nothing of such a text is read, so that no message quotes it."""
    if found := _SECRET_KEY.search(source):
        return Problem("key_in_orders", line=source.count("\n", 0, found.start()) + 1)
    if source.lstrip().startswith("format:") and "\nsealed:" in source:
        return Problem("already_sealed")
    return None


def unfit_speech(orders: Orders, vocabulary: Vocabulary, source: str) -> Problem | None:
    """Why the speech must not be published. `source` is the text that it was read from, if any."""
    if _SECRET_KEY.search(orders.speech):
        return Problem("key_in_orders")
    # A forgotten `orders:` under `speech: |` leaves valid YAML, which would publish them.
    for name in _ORDER_LINE.findall(orders.speech):
        if vocabulary.find("order", name):
            at = source.find(f" {name}:")
            line = source.count("\n", 0, at) + 1 if at >= 0 else 0
            return Problem("order_in_speech", {"typed": excerpt(name)}, line)
    for name in _PART_LINE.findall(orders.speech):
        if keyword(name) == "to_master":
            at = source.find(f"{name}:")
            return Problem(
                "secret_in_speech", {"typed": name}, source.count("\n", 0, at) + 1 if at >= 0 else 0
            )
    return None
