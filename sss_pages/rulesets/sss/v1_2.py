"""Slash, Sell, Sail, version 1.2."""

from .game import SlashSellSail
from .intrigue import parts as intrigue
from .realm import parts as realm
from .war import parts as war


class SlashSellSail12(SlashSellSail):
    id = "sss-1.2"
    players = range(2, 10)
    edition = "v1_2"
    parts = (*realm.V1_2, *war.V1_2, *intrigue.V1_2)
