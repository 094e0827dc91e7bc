"""When each military adviser speaks; see `Plan` for the numbers."""

from ...core.part import Part
from .campaign import wage_war
from .forays import burn, hunt_fleets, raid, use_pirates
from .sieges import hold_out, lay_ambushes, press_sieges, set_policies

ADVISERS = Part(
    advisers=[
        (12, set_policies),
        (12, hold_out),
        (30, press_sieges),
        (31, wage_war),
        (32, burn),
        (33, raid),
        (34, hunt_fleets),
        (35, lay_ambushes),
        (58, use_pirates),
    ]
)
