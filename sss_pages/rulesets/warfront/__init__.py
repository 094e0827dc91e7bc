"""Warfront: a map campaign for a tabletop miniatures game, after an untitled Russian rulebook."""

from .ruleset import Warfront

__all__ = ["Warfront"]
