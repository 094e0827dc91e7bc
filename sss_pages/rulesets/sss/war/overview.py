"""A lord's forces as the desk's map shows them: where each stands, and what it can be told to do."""

from collections.abc import Iterator

from sss_pages.api import Aim, Piece, text

from ..core.council import Council
from ..core.rules import tally
from .fleets import FULL_SPEED
from .marches import BY_SEA, along_own_roads

_ARROWS = {
    "attack": ("attack", "sea_attack", "attack_fleet"),
    "raid": ("raid", "deep_raid", "sea_raid", "slave_hunt", "start_arson"),
    "move": ("support", "sail"),
    "trade": ("trade", "sea_trade", "open_route"),
}
AIMS: dict[str, Aim] = {
    kind: {"field": "target", "arrow": arrow} for arrow, kinds in _ARROWS.items() for kind in kinds
}
_AT_PEACE = ["gather_food", "gather_raw", "tax", "train", "ambush", "call_militia", "census", "build"]
UNDER_SIEGE = ["breakout", "rations", "pitch", "sea_sally", "collapse_tunnel", "surrender"]
BESIEGING = ["assault", "sap", "tunnel_assault", "deploy", "lift_siege"]


def pieces(council: Council) -> Iterator[Piece]:
    view = council.view
    for land in view.lands.values():
        yield {
            "place": land.id,
            "text": text("name.land", id=land.id),
            "given": {"land": land.id},
            "orders": UNDER_SIEGE if land.besieger else _AT_PEACE,
            "reach": {} if land.besieger else _reach(council, land.id),
        }
    for place in view.war.sieges:
        told = text("war_brief.camp", target=place)
        yield {"place": place, "text": told, "given": {"target": place}, "orders": BESIEGING, "reach": {}}
    for sea in council.geo.seas:
        if ships := tally(
            unit for unit in view.units if unit.sea == sea and unit.kind in council.rules.ships
        ):
            yield {
                "place": sea,
                "text": text("name.troops", troops=ships),
                "given": {"sea": sea},
                "orders": [],
                "reach": _fleet_reach(council, sea, min(council.rules.units[kind].speed for kind in ships)),
            }


def _reach(council: Council, land: str) -> dict[str, list[str]]:
    view, geo = council.view, council.geo
    foreign = [place for place in geo.borders[land] if place not in view.lands]
    own = [place for place in view.lands if place != land]
    reach = dict.fromkeys(("attack", "raid", "deep_raid", "slave_hunt"), foreign)
    joined = along_own_roads(geo, own, land)
    reach["support"] = [place for place in own if place in joined]
    if any(unit.kind in council.rules.ships for unit in council.at_home(land)):
        shores = {shore for sea in geo.coasts[land] for shore in geo.shores(sea)}
        reach |= _landings(council, shores)
        reach["support"] = [place for place in own if place in shores or place in reach["support"]]
    return reach


def _fleet_reach(council: Council, sea: str, speed: int) -> dict[str, list[str]]:
    geo, fleets = council.geo, council.view.war.fleets
    steps = {other: geo.sea_steps(sea, other) for other in geo.seas}
    if speed >= FULL_SPEED:
        speed = len(geo.seas)
    # A strike takes a point of speed of its own.
    struck = [other for other in geo.seas if steps[other] < speed]
    shores = {shore for other in struck for shore in geo.shores(other)}
    return {
        "sail": [other for other in geo.seas if 0 < steps[other] <= speed],
        "attack_fleet": [other for other in struck if set(fleets.get(other, ())) - {council.player}],
        **_landings(council, shores),
    }


def _landings(council: Council, shores: set[str]) -> dict[str, list[str]]:
    return {kind: [place for place in council.foreign_lands if place in shores] for kind in BY_SEA}
