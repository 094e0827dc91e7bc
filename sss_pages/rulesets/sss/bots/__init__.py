"""Bots. They see only a lord's view and menu, and no rule of play imports them."""

TEMPERS = ("standard", "raider", "trader", "dynast")
