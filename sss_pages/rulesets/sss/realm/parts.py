"""What each edition takes from this area."""

from .founding import FOUNDING, RUMOURS
from .victory import VICTORY

V1_2 = (FOUNDING, VICTORY)
V2_1 = (FOUNDING, RUMOURS, VICTORY)
