"""Battle for the Borders, after «Кампания DDM – Битва за границы» by Blackmort."""

from .ruleset import Borders

__all__ = ["Borders"]
