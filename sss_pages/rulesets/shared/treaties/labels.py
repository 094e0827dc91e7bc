"""Offers and treaties in words."""

from typing import Any

from sss_pages.api import Text, TreatyText, text

from .model import Customs, Offer, Treaty


def all_terms(treaty: TreatyText) -> list[str]:
    return [
        *treaty["terms"],
        *(term for term, has in (("tribute", treaty["payer"]), ("words", treaty["words"])) if has),
    ]


def terms_label(customs: Customs, treaty: TreatyText) -> Text:
    parts = [text(f"oath.term.{term}") for term in treaty["terms"]]
    if payer := treaty["payer"]:
        parts.append(
            text("oath.term.tribute", payer=payer, goods=customs.name_lot({"goods": treaty["tribute"]}))
        )
    if treaty["words"]:
        parts.append(text("oath.term.words", words=treaty["words"]))
    return text("oath.terms", parts=parts)


def offer_label(customs: Customs, offer: Offer, player: str) -> Text:
    """As one of its parties sees it."""
    others = offer.others(player)
    if treaty := offer.treaty:
        what = terms_label(customs, treaty)
        return text(
            "oath.offer.treaty", others=others, what=what, rounds=treaty["rounds"], secret=treaty["secret"]
        )
    give, get = (customs.name_lot(offer.lots[giver]) for giver in (player, *others))
    return text("oath.offer.exchange", others=others, give=give, get=get)


def treaty_label(customs: Customs, treaty: Treaty, player: str) -> Text:
    what = terms_label(customs, treaty.text)
    return text("oath.treaty", others=treaty.others(player), what=what, secret=treaty.secret)


def treaty_facts(customs: Customs, treaty: Treaty) -> dict[str, Any]:
    """What a `Bond`, and every event of a treaty, says of it."""
    return {
        "treaty": treaty.id,
        "parties": list(treaty.parties),
        "terms": all_terms(treaty.text),
        "what": terms_label(customs, treaty.text),
        "sworn": treaty.sworn,
        "until": treaty.until,
    }
