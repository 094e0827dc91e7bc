"""Checked orders said back in plain words, for `sss check` and the desk alike."""

from dataclasses import dataclass, replace

from ..kernel.orders import Orders
from ..kernel.problems import excerpt
from ..orders.describing import Describer
from ..orders.validator import Checked


@dataclass(slots=True)
class Understood:
    text: str
    sound: bool
    # An order's place in the list, counted from 1, and its line in the source; 0 for anything else.
    number: int = 0
    line: int = 0
    cost: str = ""


def understood(checked: Checked, words: Describer) -> list[Understood]:
    say, read = words.say, checked.read
    items = []
    for number, order in enumerate([*read.orders, *checked.repeated], 1):
        sound = order not in checked.refused
        cost = words.cost(checked.costs.get(order, {})) if sound else ""
        items.append(Understood(words.order(order), sound, number, order.line, cost))
    for name, value in read.policies.items():
        sentence = say("cli.check.policy", policy=words.policy(name, value))
        items.append(Understood(sentence, name in checked.allowed.policies))
    if read.speech:
        sentence = say("cli.check.speech", start=excerpt(read.speech))
        items.append(Understood(sentence, bool(checked.allowed.speech)))
    if read.to_master:
        items.append(Understood(say("orders.petition.understood", start=excerpt(read.to_master)), True))
    for letter in read.letters:
        items.append(Understood(say("cli.check.letter", to=words.label(f"player.{letter.to}")), True))
    if read.cancel:
        items.append(Understood(say("cli.check.cancel", numbers=read.cancel), True))
    if read.away:
        items.append(Understood(words.absence(read.away), True))
    return items


def sound_part(checked: Checked) -> Orders:
    """What was written, less every line that would be refused."""
    doomed = {item.args.get("number") for item in checked.problems if item.code == "will_be_refused"}
    written = [
        order
        for number, order in enumerate(checked.read.orders, 1)
        if order not in checked.refused and number not in doomed
    ]
    return replace(checked.allowed, orders=written, by_bot=False)
