"""Diplomacy in a report, in the public view and in a forecast."""

from collections.abc import Iterable, Iterator
from typing import Any, cast

from sss_pages.api import (
    LANGUAGES,
    Bond,
    Briefing,
    Cell,
    Dealing,
    Event,
    Name,
    News,
    PublicView,
    Text,
    section,
    table,
    text,
)

from ..news import Stakes, at_stake
from .labels import offer_label, terms_label, treaty_facts, treaty_label
from .menus import ANSWERS, deals_for
from .model import Customs, Diplomacy, Offer, Treaty, TreatyRules

_STAKES: Stakes = {
    "treaty_broken": ("", "wronged"),
    "treaty_published": ("player", "breakers"),
    "tribute_sent": ("partner", ""),
    **dict.fromkeys(("treaty_sworn", "exchanged"), ("*", "")),
    **dict.fromkeys(("exchange_failed", "tribute_missed"), ("", "*")),
}


def treaty_news(event: Event, player: str) -> News:
    return at_stake(_STAKES, event, player)


def publish_bonds(
    customs: Customs, diplomacy: Diplomacy, view: PublicView, ties: Iterable[tuple[str, str, str]] = ()
) -> None:
    """`ties` are the game's own, as (one, other, term); those that no open treaty accounts for are added."""
    treaties = [treaty for treaty in diplomacy.in_force() if not treaty.secret]
    bonds = [cast("Bond", treaty_facts(customs, treaty)) for treaty in treaties]
    for one, other, term in ties:
        if not any({one, other} <= set(bond["parties"]) and term in bond["terms"] for bond in bonds):
            what = text(f"oath.term.{term}")
            bonds.append(Bond(treaty="", parties=[one, other], terms=[term], what=what, sworn=0, until=0))
    if bonds:
        view["bonds"] = bonds


def brief_dealings(
    customs: Customs, rules: TreatyRules, known: Diplomacy, player: str, briefing: Briefing
) -> None:
    """Adds the player's offers and treaties to a briefing, if there are any."""
    deals: list[Offer | Treaty] = [*known.offers, *(one for one in known.treaties if player in one.parties)]
    if not deals:
        return
    allowed = {kind: deals_for(kind, rules, known, player) for kind in ANSWERS}
    dealings, names = [], {}
    for deal in deals:
        if isinstance(deal, Offer):
            label = offer_label(customs, deal, player)
            dealing = _offered(deal, label, player)
        else:
            label = treaty_label(customs, deal, player)
            dealing = _sworn(deal, label)
        dealing["answers"] = [{kind: {"deal": deal.id}} for kind in ANSWERS if deal.id in allowed[kind]]
        dealings.append(dealing)
        names[deal.id] = _name(deal, label)
    briefing["dealings"] = dealings
    briefing["names"] = {**briefing["names"], "deal": names}
    rows: list[list[Cell]] = [[each["text"], each["id"]] for each in dealings]
    briefing["blocks"].append(
        section(text("oath.heading"), table([text("oath.deal"), text("oath.id")], rows))
    )
    for each in dealings:
        if each["answers"] and each["status"] in ("asked", "broken"):
            briefing.setdefault("alerts", []).append({"text": each["text"], "answers": each["answers"]})


def _name(deal: Offer | Treaty, label: Text) -> Name:
    """An offer also answers to its proposer's id, for those who type their orders."""
    also = deal.agreed[:1] if isinstance(deal, Offer) else list(deal.parties)
    return {"en": deal.id, "ru": deal.id, "also": also, "says": {"": dict.fromkeys(LANGUAGES, label)}}


def _offered(offer: Offer, label: Text, player: str) -> Dealing:
    status: Any = "offered" if player in offer.agreed else "asked"
    told = text(f"oath.status.{status}", deal=label, until=offer.until)
    dealing = Dealing(id=offer.id, status=status, parties=list(offer.parties), text=told, answers=[])
    if offer.treaty:
        dealing["treaty"] = offer.treaty
    return dealing


def _sworn(treaty: Treaty, label: Text) -> Dealing:
    status: Any = "broken" if treaty.breaches else "ended" if treaty.over else "in_force"
    breaches = [
        text("oath.breach", breaker=one.breaker, round=one.round, how=one.how) for one in treaty.breaches
    ]
    told = text(f"oath.status.{status}", deal=label, until=treaty.until, breaches=breaches)
    return Dealing(id=treaty.id, status=status, parties=list(treaty.parties), text=told, answers=[])


def treaty_loss(event: Event, player: str) -> Text | None:
    """For `Foresight.loss`."""
    kind, data = event["kind"], event["data"]
    if kind == "treaty_broken" and data["breaker"] == player:
        facts = {name: data[name] for name in ("wronged", "what", "how", "secret")}
        return text("oath.will_break", place=data["treaty"], **facts)
    if kind == "offer_spoiled" and data["player"] == player:
        return text("oath.will_spoil", deal=data["deal"], how=data["how"])
    return None


def breaches_ahead(customs: Customs, treaties: Iterable[Treaty], player: str, how: Text) -> Iterator[Text]:
    """For `Foresight.dangers`: what is under way will break these."""
    for treaty in treaties:
        what = terms_label(customs, treaty.text)
        yield text(
            "oath.will_break_later", place=treaty.id, wronged=treaty.others(player), what=what, how=how
        )
