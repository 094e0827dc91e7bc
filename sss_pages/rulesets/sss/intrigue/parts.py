"""What each edition takes from this area."""

from ..core.part import Part

V1_2: tuple[Part, ...] = ()
V2_1: tuple[Part, ...] = ()
