"""By Word and Sword («Словом и мечем»): a hex wargame in which the players move one after another."""

from .ruleset import WordAndSword

__all__ = ["WordAndSword"]
