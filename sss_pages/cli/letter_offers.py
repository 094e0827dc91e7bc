"""An offer attached to a letter, as `sss report` prints it: with the order that accepts it."""

import re
from typing import TYPE_CHECKING, Any

from ..kernel.nodes import dump_inline
from ..kernel.orders import Order
from ..kernel.treaties import treaty_text
from ..words.narrator import Narrator

if TYPE_CHECKING:
    from ..client.letterbox import Letter
    from ..client.player import Player

_OTHER_SIDE = {"give": "get", "get": "give"}


def describe_offer(letter: "Letter", player: "Player", say: Narrator) -> list[str]:
    """The attachment's `terms` are the fields of its sender's order."""
    assert letter.attachment
    kind, terms, briefed = letter.attachment["kind"], letter.attachment.get("terms"), player.briefed
    slot = next((slot for slot in player.report["menus"] if briefed.menu(slot).kind(kind)), None)
    if slot is None:
        return [say("report.offer.not_now")]
    is_own = letter.sender == player.id
    try:
        written = terms if is_own else _from_the_other_side(kind, terms, letter.sender, player.id)
        (order,) = briefed.check({"orders": [{kind: written}]}, slot).sound.orders
    except (AttributeError, LookupError, TypeError, ValueError):
        return [say("report.offer.unsound")]
    plain = Order(kind, order.args, written=order.written)
    spelled = briefed.describer(slot, say.lang).spelled_order(plain.canonical())
    return [say("report.offer.own" if is_own else "report.offer.accept"), f"- {dump_inline(spelled)}"]


def _from_the_other_side(kind: str, terms: Any, sender: str, reader: str) -> dict[str, Any]:
    if kind == "exchange":
        if terms["with"] != reader:
            raise ValueError
        sides = {name: re.match("give|get", name) for name in terms}
        lots = {
            _OTHER_SIDE[side[0]] + name[side.end() :]: terms[name] for name, side in sides.items() if side
        }
        return {"with": sender, **lots}
    text = treaty_text(Order(kind, {"rounds": 0, "secret": False, **terms}, sender))
    text["parties"].remove(reader)
    return {**terms, "with": text["parties"], **({"payer": text["payer"]} if text["payer"] else {})}
