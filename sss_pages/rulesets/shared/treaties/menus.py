"""The orders of diplomacy, as a menu offers them."""

from collections.abc import Sequence
from dataclasses import replace

from sss_pages.api import Field, OrderKind

from ..offers import one_of, plain_choices, unless
from .model import Customs, Diplomacy, TreatyRules

SECTION = "treaties"
# The orders that name an offer or a treaty.
ANSWERS = ("agree", "retract", "publish_treaty", "withhold_tribute")
LONGEST_TERM = 40
USUAL_TERM = 3
LONGEST_WORDS = 300
# Of one kind in one step.
MOST_DEALS = 5


def exchange_kind(others: Sequence[str], lots: Sequence[Field], *more: Field) -> OrderKind:
    """`lots` are the fields `give` and `get`, and any pairs `give_<name>` and `get_<name>`."""
    lots = [replace(field, optional=True, least=0, label=f"exchange_{field.id}") for field in lots]
    fields = [one_of("with", "player", others, label="deal_with"), *lots, *more]
    closed = unless(others, "nobody", prefix="oath.closed")
    return OrderKind("exchange", fields, SECTION, closed=closed, limit=MOST_DEALS)


def treaty_kind(customs: Customs, player: str, others: Sequence[str], tribute: Field) -> OrderKind:
    """`tribute` is a field of counts."""
    fields = [
        Field("with", "list", "player", plain_choices(*others), least=1, label="deal_with"),
        Field("terms", "list", "clause", plain_choices(*customs.terms), optional=True, label="treaty_terms"),
        Field("rounds", "number", least=1, most=LONGEST_TERM, default=USUAL_TERM, label="treaty_rounds"),
        Field("secret", "flag", default=False, label="treaty_secret"),
        Field("words", "text", most=LONGEST_WORDS, optional=True, label="treaty_words"),
        replace(tribute, id="tribute", optional=True, least=0, label="treaty_tribute"),
        one_of("payer", "player", [player, *others], optional=True, label="treaty_payer"),
    ]
    closed = unless(others, "nobody", prefix="oath.closed")
    return OrderKind("treaty", fields, SECTION, closed=closed, limit=MOST_DEALS)


def deals_for(kind: str, rules: TreatyRules, known: Diplomacy, player: str) -> list[str]:
    """The offers or treaties that an order of this kind may name."""
    if kind in ("agree", "retract"):
        return [offer.id for offer in known.offers if (player in offer.agreed) == (kind == "retract")]
    if kind == "publish_treaty":
        return [treaty.id for treaty in known.treaties if treaty.may_publish(player)]
    return [
        treaty.id for treaty in known.in_force(player) if treaty.text["payer"] == player and not rules.binding
    ]


def answer_kind(kind: str, rules: TreatyRules, known: Diplomacy, player: str) -> OrderKind:
    deals = deals_for(kind, rules, known, player)
    why = "binding" if kind == "withhold_tribute" and rules.binding else kind
    closed = unless(deals, why, prefix="oath.closed")
    field = one_of("deal", "deal", deals)
    return OrderKind(kind, [field], SECTION, closed=closed, limit=2 * MOST_DEALS, once_per=["deal"])


def answer_kinds(rules: TreatyRules, known: Diplomacy, player: str) -> list[OrderKind]:
    return [answer_kind(kind, rules, known, player) for kind in ANSWERS]
