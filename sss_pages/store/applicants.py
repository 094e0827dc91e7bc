"""Cards that wait for the master's word. They are kept in the repository, so that the desk can show them."""

import json
from contextlib import suppress

from ..kernel.problems import Refused
from ..record.entries import sha256
from ..sealing.card import Card
from .campaign import Campaign
from .layout import APPLICANTS, PLAYERS, card_path

# Anyone can make cards. For the same reason no portrait is kept.
MOST_APPLICANTS = 40


def applicant_path(card: Card, suffix: str = ".yaml") -> str:
    return f"{APPLICANTS}/{card.id}-{sha256(card.message())[:12]}{suffix}"


def applicants(campaign: Campaign) -> list[Card]:
    """Without those who have got in meanwhile, by whatever way."""
    if campaign.numbers():
        taken = {seat["keys"]["age"] for seat in campaign.started()["seats"].values()}
    else:
        taken = {card.age for card in campaign.cards().values()}
    cards = []
    for path in sorted((campaign.root / APPLICANTS).glob("*.yaml")):
        with suppress(Refused):
            cards.append(campaign.card_at(f"{APPLICANTS}/{path.name}"))
    return [card for card in cards if card.age not in taken]


def was_refused(campaign: Campaign, card: Card) -> bool:
    return (campaign.root / applicant_path(card, ".json")).exists()


def refusal_files(card: Card) -> dict[str, bytes | None]:
    """The mark lets a later run answer and close the card's pull request or issue."""
    mark = json.dumps({"format": 1, "verdict": "refused"}).encode()
    return {applicant_path(card): None, applicant_path(card, ".json"): mark}


def enrolled_files(campaign: Campaign, card: Card) -> dict[str, bytes | None]:
    """To be deleted, when somebody who has enrolled is turned away before the start."""
    portrait = campaign.portrait(card.id, card.portrait)
    return dict.fromkeys([card_path(card.id), *([f"{PLAYERS}/{portrait.name}"] if portrait else [])])
