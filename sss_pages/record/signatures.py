"""Finds each party's signature for the treaties that a step's orders swear to."""

from collections.abc import Iterable, Mapping
from typing import Any

from ..kernel.treaties import Signature, to_be_signed, treaty_message
from ..orders.validator import Checked
from .entries import Entry
from .inputs import Arrival


def attach_signatures(
    base: Entry,
    player: str,
    checked: Checked,
    dealings: Iterable[Mapping[str, Any]],
    envelope: Arrival | None,
) -> None:
    """Without an `envelope`, the orders are a bot's or were planned earlier.

    The host signs for a seat that was given to a bot, but a bot that only stands in cannot bind a player.
    """
    if envelope and envelope.is_signed is None:
        return
    for order, text in to_be_signed(checked.allowed.orders, dealings):
        assert base["next"]
        seat, slot = base["seats"][player], base["next"]["awaiting"][player]
        found = Signature(by="nobody", entry=base["number"], slot=slot, signature="")
        if envelope and envelope.is_signed:
            message = treaty_message(base["campaign"], slot, player, text)
            for signature in checked.read.signatures:
                if envelope.is_signed(seat["keys"]["sign"], signature, message):
                    found["by"], found["signature"] = "player", signature
                    break
        elif seat["bot"] and order not in checked.repeated:
            found["by"] = "host"
        order.signature = found
