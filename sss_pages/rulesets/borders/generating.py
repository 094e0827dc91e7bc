"""A new map: two rings of plots about a ruin, with the factions' homes evenly round the rim."""

import random
from typing import Any

from sss_pages.rulesets.shared.worlds.names import Namer
from sss_pages.rulesets.shared.worlds.wheel import wheel

from .model import FACTIONS

_TERRAINS = ("plains", "forest", "hills", "mountains", "swamp", "steppe", "desert")
_RINGS = {2: (3, 6), 3: (2, 4), 4: (2, 4)}


def generated_map(players: int, rng: random.Random) -> dict[str, Any]:
    sides = next((count for count in (4, 3, 2) if players % count == 0), len(FACTIONS))
    ring, namer = wheel(sides, _RINGS[sides], rng, first=2), Namer(rng)
    homes = [plot.id for plot in ring if (plot.ring, plot.slot) == (1, 0)]
    inner = [plot.id for plot in ring if not plot.ring]
    plots = {"1": {**namer.name("ruins"), "terrain": "ruins", "at": [0, 0], "borders": inner}}
    for plot in ring:
        terrain = "city" if plot.id in homes else rng.choice(_TERRAINS)
        plots[plot.id] = {**namer.name(terrain), "terrain": terrain, "at": plot.at, "borders": plot.borders}
    return {"homes": dict(zip(rng.sample(list(FACTIONS), sides), homes, strict=True)), "plots": plots}
