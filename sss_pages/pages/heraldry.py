"""Arms for every house that has not chosen its own. No two share a charge until there are more houses
than charges, so a house is never told by its colour alone.
"""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle

from ..kernel.views import Standing

# site.css has a class for each, .c0 to .c11.
TINCTURES = (
    "#b3262d", "#1f5aa6", "#2b7a3d", "#6d3a96", "#c8640f", "#0f7f86",
    "#2d2b33", "#b83d7f", "#7a4a21", "#74801a", "#4d93cf", "#701c3a",
)  # fmt: skip
# The first tinctures, as a ruleset asks for them.
_NAMED = ("red", "blue", "green", "purple")
METALS = ("#f3cd5b", "#f7f3e8")

# Drawn within 20 of the origin.
CHARGES = (
    # tower
    "M-13 19l3-7V-5l-4-4v-10h6v5h5v-5h6v5h5v-5h6v10l-4 4v17l3 7H4v-8a4 4 0 0 0-8 0v8zM-1.5-5v7h3v-7z",
    # mullet
    "M0-20 5-6h15L8 3l4 15L0 9l-12 9 4-15-12-9h15z",
    # crescent
    "M-8-16A18 18 0 1 0 8-16 13 13 0 1 1-8-16z",
    # fleur-de-lis
    "M0-21C8-12 6-6 2 3h-4C-6-6-8-12 0-21zM4 3C6-12 19-11 19-2c0 5-5 7-7 5 3-5-3-7-5 0z"
    "M-4 3C-6-12-19-11-19-2c0 5 5 7 7 5-3-5 3-7 5 0zM-9 4H9v3H-9z"
    "M-2 8h4l2 6-4 7-4-7zM4 8h3l5 6q-7 2-8-6zM-4 8h-3l-5 6q7 2 8-6z",
    # sword
    "M0-22l4 6V6h8v4H2v6l2 3-4 3-4-3 2-3v-6h-10V6h8v-22z",
    # key
    "M-2.5 3V-20h5v2H13v4H8v3h5v4H2.5V3a9 9 0 1 1-5 0zM0 7.5a4 4 0 1 0 .1 0z",
    # anchor
    "M-2-11a5 5 0 1 1 4 0v2h8v4H2v18q8-1 11-7l-4-1 9-6 1 10-3-1"
    "Q11 17 0 21-11 17-16 8l-3 1 1-10 9 6-4 1q3 6 11 7V-5h-8v-4h8z",
    # crown
    "M-15 8l-5-20 11 9 9-14 9 14 11-9-5 20zM-15 10h30v5h-30z",
    # sun
    "M0-21l4 11 11-5-5 11 11 4-11 4 5 11-11-5-4 11-4-11-11 5 5-11-11-4 11-4-5-11 11 5zM0-7a7 7 0 1 0 .1 0z"
    "M0-5a5 5 0 1 0 .1 0z",
    # cross pattée
    "M-9-19H9Q3-10 3-3q7 0 16-6V9Q10 3 3 3q0 7 6 16H-9q6-9 6-16-7 0-16 6V-9q9 6 16 6 0-7-6-16z",
    # fir
    "M0-21l9 12H5l9 11H8l10 11H3v7h-6v-7h-15L-8 2h-6l9-11h-4z",
    # fish
    "M-21 0q8-9 16-9l7-5 1 7q5 2 9 5l9-8-3 10 3 10-9-8Q7 6 2 7l-1 6-6-4q-8 0-16-9zM-13-4a2 2 0 1 0 .1 0z",
    # eagle
    "M-3-13l-6-1 4-5q7-3 8 3v8q6 0 9-11l8 2-3 5 4 1-4 5 3 2-5 3 2 3-6 1L4 2l7 9-3 2-5-5 4 10"
    "-4-1-3 5-3-5-4 1 4-10-5 5-3-2 7-9-7 1-6-1 2-3-5-3 3-2-4-5 4-1-3-5 8-2q3 11 9 11z",
    # axe
    "M-2-20h4v8q6 0 10-7 10 13 0 26Q8-3 2-3v24h-4V-3q-6 0-10 10-10-13 0-26 4 7 10 7z",
    # horseshoe
    "M-16 18v-5h4C-25-6-12-19 0-19S25-6 12 13h4v5H4v-5C16-3 8-11 0-11S-16-3-4 13v5z",
    # chalice
    "M-14-17h28Q14 1 2 4v8l9 4v3h-22v-3l9-4V4q-12-3-12-21z",
)  # fmt: skip

# What is laid on the field in metal, and where the charge then stands: (shape, y, scale).
ORDINARIES = (
    ("", 33, 1.0),
    ("M0 0h60v17H0z", 40, 0.85),
    ("M0 0h60v13l-7.5 7-7.5-7-7.5 7-7.5-7-7.5 7-7.5-7-7.5 7L0 13z", 42, 0.8),
    ("M0 51q7.5-6 15 0t15 0 15 0 15 0v20H0z", 26, 0.85),
    ("M0 0h60v70H0zM8 8v26c0 14 12 23 22 28 10-5 22-14 22-28V8z", 32, 0.82),
    ("M0 0h60v10h-8v7h-9v-7h-8.5v7h-9v-7H17v7H8v-7H0z", 41, 0.85),
    ("M0 66 30 47l30 19v4H0z", 25, 0.85),
)


@dataclass(frozen=True, slots=True)
class Arms:
    # An index into TINCTURES.
    colour: int
    metal: str
    charge: str
    ordinary: tuple[str, int, float]
    # A player's choice of field, where their lands cannot take that colour too.
    field: int | None = None
    # An uploaded picture that fills the shield, as a data: address.
    image: str = ""

    @property
    def tincture(self) -> str:
        return TINCTURES[self.colour]

    @property
    def field_tincture(self) -> str:
        return TINCTURES[self.blazon[0]]

    @property
    def blazon(self) -> tuple[int, int, int, int]:
        """Its field, metal, division and charge, by number."""
        field = self.colour if self.field is None else self.field
        return field, METALS.index(self.metal), ORDINARIES.index(self.ordinary), CHARGES.index(self.charge)

    def composed(self, blazon: Sequence[int], *, recolour: bool) -> "Arms":
        field, metal, division, charge = blazon
        colour = field if recolour else self.colour
        return Arms(colour, METALS[metal], CHARGES[charge], ORDINARIES[division], field)


def grant_arms(players: Sequence[str], standings: Sequence[Standing] = ()) -> dict[str, Arms]:
    """A player's arms depend only on those listed before, so a newcomer changes nobody's."""
    sides = {player: f"/{player}" for player in players}
    sides |= {row["player"]: row["team"] for row in standings if "team" in row}
    colours = {sides[row["player"]]: _NAMED.index(row["colour"]) for row in standings if "colour" in row}
    spare = cycle([index for index in range(len(TINCTURES)) if index not in colours.values()])
    free: list[str] = []
    arms = {}
    for index, player in enumerate(players):
        if sides[player] not in colours:
            colours[sides[player]] = next(spare)
        luck = zlib.crc32(player.encode())
        free = free or list(CHARGES)
        arms[player] = Arms(
            colour=colours[sides[player]],
            metal=METALS[luck >> 8 & 1],
            charge=free.pop(luck % len(free)),
            ordinary=ORDINARIES[index % len(ORDINARIES)],
        )
    return arms
