"""Offers, exchanges and treaties, for any game. See docs/diplomacy.md.

A game keeps a `Diplomacy` in its state, and says what it trades, how goods travel and what breaks a peace.
"""

from pathlib import Path

WORDS = Path(__file__).parent / "words"
