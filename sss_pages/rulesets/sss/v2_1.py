"""Slash, Sell, Sail, version 2.1."""

from .game import SlashSellSail
from .intrigue import parts as intrigue
from .realm import parts as realm
from .war import parts as war


class SlashSellSail21(SlashSellSail):
    id = "sss-2.1"
    players = range(2, 11)
    edition = "v2_1"
    parts = (*realm.V2_1, *war.V2_1, *intrigue.V2_1)
