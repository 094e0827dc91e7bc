"""A new map: a guarded capital, a ring of industry, and the same outlands about every base."""

import random
from typing import Any

from sss_pages.rulesets.shared.worlds.names import Namer
from sss_pages.rulesets.shared.worlds.wheel import far_apart_first, wheel

_TERRAINS = ("plains", "forest", "hills", "mountains", "swamp", "steppe", "desert", "ruins")
_RINGS = {2: (3, 5), 3: (2, 4), 4: (2, 3), 5: (1, 3)}
_CAPITAL = "1"


def generated_map(players: int, rng: random.Random) -> dict[str, Any]:
    """Without the factions and skills."""
    plots, namer = wheel(players, _RINGS.get(players, (1, 2)), rng, first=2), Namer(rng)
    worth: dict[tuple[int, int], dict[str, Any]] = {(1, 0): {"capacity": 2000, "resource": 2}}
    for plot in plots:
        rich = {"capacity": rng.choice((1500, 1750)), "resource": rng.choice((3, 4)), "grey": plot.slot == 1}
        poor = {"capacity": rng.choice((1000, 1250)), "resource": rng.choice((1, 2))}
        worth.setdefault((plot.ring, plot.slot), poor if plot.ring else rich)
    bases = [plot.id for plot in plots if (plot.ring, plot.slot) == (1, 0)]
    capital = {"terrain": "city", "capacity": 2500, "resource": 5, "neutral_army": True, "at": [0, 0]}
    inner = [plot.id for plot in plots if not plot.ring]
    provinces = {_CAPITAL: {**namer.name("city"), **capital, "borders": inner}}
    for plot in plots:
        terrain = "city" if plot.id in bases else rng.choice(_TERRAINS)
        place = {"terrain": terrain, "at": plot.at, "borders": plot.borders}
        provinces[plot.id] = {**namer.name(terrain), **worth[plot.ring, plot.slot], **place}
    share = len(provinces) // players
    # None names a province that lies nearer to one base than to another.
    missions = [
        {"hold": [_CAPITAL], "provinces": share + 3},
        {"enemy_base": True, "battles": 6},
        {"battles": 10},
        {"provinces": share + 5},
    ]
    return {"provinces": provinces, "bases": far_apart_first(bases), "missions": missions}
