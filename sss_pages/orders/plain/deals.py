"""Who gives what in a deal. «3 еды Гильдии за сырьё» sells the food that «3 еды у Гильдии за сырьё» buys."""

from typing import Any

from ...kernel.menu import OrderKind
from .amounts import cost_of
from .placing import Placing
from .slots import GETS, GIVES, PRICED, with_defaults
from .tokens import Unreadable

# The field that names what a purchase is paid in, beside the counts of a mixed payment.
PAY, BOUGHT, PAID = "pay", "buy", "give"


def opening_side(phrase: Placing) -> str:
    """Whose goods are named first, by the verb or else by a preposition; "" if nothing says."""
    matches = [(at, match) for at in range(len(phrase.tokens)) if (match := phrase.match(at))]
    for at, match in matches:
        if match.has("@deal"):
            return match.ids("@deal")[0]
        if (
            phrase.tokens[at].text in ("trade", "trading")
            and phrase.number(match.end)
            and phrase.past(0, "@filler", "@modal", "@copula") == at
        ):
            return GIVES
    neither = 0
    for at, match in matches:
        toward = phrase.lexicon.match(phrase.tokens, at, ("@toward",))
        party = phrase.past(match.end, "@filler", "@mark")
        if match.has("@from", "@at") and phrase.has(party, "player", "term") and not phrase.number(party):
            return GETS
        if toward and at >= neither:
            if toward.ids("@toward") == [GIVES]:
                return GIVES
            neither = toward.end
    swaps = any(match.has("@against") and phrase.tokens[at].text == "на" for at, match in matches)
    return GIVES if swaps else ""


def priced(kind: OrderKind, args: dict[str, Any]) -> tuple[dict[str, Any], bool]:
    """A purchase with what its price implies filled in, and whether what is given is enough."""
    pay = next((field for field in kind.fields if field.id == PAY), None)
    bought, paid = args.get(BOUGHT, {}), args.get(PAID, {})
    if not (pay and len(bought) == len(paid) == 1 and PAY not in args):
        if PRICED in bought.values():
            raise Unreadable("no_amount")
        return args, True
    ((ware, count),), ((coin, amount),) = bought.items(), paid.items()
    plain = {name: value for name, value in args.items() if name != PAID} | {PAY: coin}
    one = cost_of(kind, with_defaults(kind.fields, plain | {BOUGHT: {ware: 1}}))
    price = sum(cost for budget, cost in one.items() if budget.partition("@")[0] == coin)
    if count == PRICED:
        if price <= 0 or not isinstance(amount, int) or amount % price:
            raise Unreadable("no_amount")
        return plain | {BOUGHT: {ware: amount // price}}, True
    if not (isinstance(amount, int) and isinstance(count, int)):
        return args, True
    is_same = cost_of(kind, with_defaults(kind.fields, args)) == cost_of(
        kind, with_defaults(kind.fields, plain)
    )
    return plain if amount == count * price and not is_same else args, 0 < count * price <= amount
