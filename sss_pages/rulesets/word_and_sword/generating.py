"""A new map: capitals evenly round a circle, each with the same country within two steps.

The rest repeats from sector to sector: exactly for two, three and six players, and as nearly as hexes allow
for any other number.
"""

import random
from cmath import phase, rect
from math import pi, sin, sqrt, tau
from typing import Any

from sss_pages.rulesets.shared.worlds.names import Namer

from .hexmap import NO_HEX

# Axial (q, r).
Hex = tuple[int, int]
_BETWEEN_CAPITALS = 6
_HOME = ("...ffh", "......fffhhm")
_OPEN_COUNTRY = ".......fffhhm"
# The first stands two steps from each capital, the second between it and the middle.
_GUARDS = (("scout", 4), ("centaur", 2), ("minotaur", 2))
_NEAR = 1e-6


def _spot(cell: Hex) -> complex:
    return complex(cell[0] + cell[1] / 2, cell[1] * sqrt(3) / 2)


def _steps(cell: Hex) -> int:
    return max(abs(cell[0]), abs(cell[1]), abs(sum(cell)))


def _disc(radius: int) -> list[Hex]:
    span = range(-radius, radius + 1)
    return [(q, r) for r in span for q in span if _steps((q, r)) <= radius]


def _beside(capital: Hex, offset: Hex) -> Hex:
    """The offset is turned with the capital, so that each has the same on its way to the middle."""
    q, r = offset
    for _ in range(round(phase(_spot(capital)) / (tau / 6) + _NEAR) % 6):
        q, r = -r, q + r
    return capital[0] + q, capital[1] + r


def generated_map(players: int, rng: random.Random) -> dict[str, Any]:
    radius = max(4, round(_BETWEEN_CAPITALS / 2 / sin(pi / players)))
    cells = [cell for cell in _disc(radius * 2) if abs(_spot(cell)) < radius + 2.3]
    wanted = [rect(radius, tau * index / players) for index in range(players)]
    capitals = [min(cells, key=lambda cell: round(abs(_spot(cell) - spot), 6)) for spot in wanted]

    pattern: dict[tuple[int, int], str] = {}
    terrain = {}
    for cell in cells:
        seen = min((_spot(cell) / spot * radius for spot in wanted), key=lambda spot: abs(phase(spot)))
        key = (round(seen.real + _NEAR), round(abs(seen.imag) + _NEAR))
        is_rim = abs(seen) > radius + 1.5
        terrain[cell] = pattern.setdefault(key, "~" if is_rim else rng.choice(_OPEN_COUNTRY))
    home = {(0, 0): "."}
    for steps, symbols in enumerate(_HOME, 1):
        ring = [offset for offset in _disc(steps) if _steps(offset) == steps]
        home |= zip(ring, rng.sample(symbols, len(symbols)), strict=True)
    terrain |= {_beside(capital, offset): symbol for capital in capitals for offset, symbol in home.items()}
    terrain[0, 0] = "m"

    qs, rs = (range(min(axis), max(axis) + 1) for axis in zip(*terrain, strict=True))

    def number(cell: Hex) -> str:
        return str((cell[1] - rs.start + 1) * 100 + cell[0] - qs.start + 1)

    posts = [(rng.choice([(1, 1), (2, -1)]), _GUARDS[0]), ((-3, 0), rng.choice(_GUARDS[1:]))]
    neutrals = [
        {"at": number(_beside(capital, offset)), "unit": unit, "count": count}
        for capital in capitals
        for offset, (unit, count) in posts
    ]
    namer = Namer(rng)
    return {
        "rows": [
            " " * index + " ".join(terrain.get((q, r), NO_HEX) for q in qs).rstrip(f" {NO_HEX}")
            for index, r in enumerate(rs)
        ],
        "capitals": [{"at": number(capital), **namer.name("city")} for capital in capitals],
        "neutrals": [*neutrals, {"at": number((0, 0)), "unit": "titan", "count": 1}],
        "starts": [],
    }
