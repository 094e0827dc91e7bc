"""A new map: one continent about the Wild Lands, in a ring of seas.

Who wins depends much on the terrain of a land and of its neighbours. So lords begin only in `starts`, which
are all alike and have like neighbours.
"""

import random
from fractions import Fraction
from typing import Any

from sss_pages.rulesets.shared.worlds.names import Namer
from sss_pages.rulesets.shared.worlds.wheel import arcs_overlap, point, wheel

# (ring, slot)
_START = (1, 0)
# The book's figures.
_LARGE = {"size": "large", "people": 1400, "stock": {"food": 10, "raw": 3, "gold": 6}}
_MEDIUM = {"size": "medium", "people": 1200, "stock": {"food": 8, "raw": 4, "gold": 8}}
_SMALL = {"size": "small", "people": 1000, "stock": {"food": 6, "raw": 5, "gold": 10}}


def generated_map(players: int, rng: random.Random, *, crown: bool) -> dict[str, Any]:
    plots, namer = wheel(players, (2, 3) if players == 2 else (1, 2), rng), Namer(rng)
    shore, span = plots[-1], Fraction(1, 4 if players == 2 else players)
    seas = {}
    for index in range(span.denominator):
        name, start = namer.name("sea"), shore.start + span * index
        at = point(float(start + span / 2), shore.radius + 1.3)
        seas[start] = {"id": name["en"].split()[0].lower(), "name": name, "at": at}
    twins = sorted({(plot.ring, plot.slot) for plot in plots})
    # Ships are built of the forest's pine.
    kinds = ["forest", *rng.sample(("mountains", "swamp", "steppe", "desert"), len(twins) - 1)]
    terrains = dict(zip(twins, rng.sample(kinds, len(kinds)), strict=True))
    starts = [plot.id for plot in plots if (plot.ring, plot.slot) == _START]
    lands = {
        plot.id: {
            "name": namer.name(terrains[plot.ring, plot.slot]),
            "terrain": terrains[plot.ring, plot.slot],
            **(_MEDIUM if plot.id in starts else _SMALL if plot.ring else _LARGE),
            "borders": plot.borders,
            "coasts": [
                sea["id"]
                for start, sea in seas.items()
                if plot.ring == shore.ring and arcs_overlap(plot.start, plot.width, start, span)
            ],
            "at": plot.at,
        }
        for plot in plots
    }
    inner = [plot.id for plot in plots if not plot.ring]
    wild = {"kind": "mainland", "name": {"en": "Wild Lands", "ru": "Дикие Земли"}, "borders": inner}
    far = {
        "kind": "far",
        "name": {"en": "Far Lands", "ru": "Далёкие Земли"},
        "coasts": [sea["id"] for sea in seas.values()],
        "at": point(float(shore.start), shore.radius + 2.1),
    }
    return {
        "lands": lands,
        "seas": list(seas.values()),
        "outer": {"wild": {**wild, "at": [0, 0]}, "far": far},
        "crown": inner if crown else [],
        "starts": starts,
    }
