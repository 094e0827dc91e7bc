"""Factions, spies, assassins, buildings and the outer lands."""
