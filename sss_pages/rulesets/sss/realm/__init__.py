"""Lands, their people and trade, random events, and the ruling families."""
