"""The public view and a player's briefing. The view is stored at every turn, so it says each thing once."""

from sss_pages.api import (
    Block,
    Board,
    Briefing,
    Cell,
    Mark,
    Name,
    Names,
    Place,
    PublicView,
    Sheet,
    Standing,
    Text,
    paragraph,
    plain_name,
    romanised,
    section,
    table,
    text,
)

from . import overview
from .hexmap import YIELDS, Capital, axial
from .labels import NOTHING, dice_label, heads, platoon_label, prisoner_label, terms_label
from .state import NEUTRAL, Building, Platoon
from .theatre import Theatre, troops

_ICONS = {"capital": "castle", "fort": "tower", "barracks": "barricade"}


def hex_names(capitals: list[Capital], places: list[str]) -> dict[str, Name]:
    names = {place: plain_name(place) for place in places}
    for capital in capitals:
        en, ru = capital.en or romanised(capital.ru), capital.ru or capital.en
        if en:
            names[capital.at] = {"en": f"{capital.at} {en}", "ru": f"{capital.at} {ru}", "also": [en, ru]}
    return names


def public_view(theatre: Theatre, hexes: dict[str, Name]) -> PublicView:
    world = theatre.world
    ranked = sorted(
        world.factions, key=lambda each: (not world.factions[each].out, theatre.rank(each)), reverse=True
    )
    notices = [text("sword.queue", round=world.round, players=list(world.queue))] if world.queue else []
    return {
        "names": {"hex": hexes},
        "standings": [_standing(theatre, player) for player in ranked],
        "score": text("sword.score"),
        "goal": text("sword.goal", rounds=theatre.tables.round_limit),
        "board": _board(theatre),
        "people": [],
        "sheets": [_holdings_sheet(theatre), _diplomacy_sheet(theatre)],
        "notices": notices,
    }


def _standing(theatre: Theatre, player: str) -> Standing:
    faction = theatre.world.factions[player]
    capitals, buildings, gold = theatre.rank(player)
    standing: Standing = {
        "player": player,
        "score": capitals + buildings,
        "progress": (capitals, len(theatre.world.factions)),
        "facts": [
            (text("sword.head.gold"), gold),
            (text("sword.head.troops"), text("sword.troops", troops=troops(theatre.army(player)))),
        ],
    }
    if faction.out:
        standing["out"] = True
    return standing


def _board(theatre: Theatre) -> Board:
    world = theatre.world
    places: list[Place] = []
    for place, terrain in theatre.grid.terrain.items():
        shown: Place = {
            "id": place,
            "kind": "land" if terrain in YIELDS else "sea",
            "terrain": terrain,
            "at": axial(place),
        }
        if place in world.buildings:
            shown["owner"] = world.buildings[place].owner
        places.append(shown)
    marks = [_building_mark(theatre, place, building) for place, building in world.buildings.items()]
    marks += [_platoon_mark(theatre, platoon) for platoon in world.platoons.values()]
    marks += [
        {"place": place, "icon": "siege", "text": text("sword.siege", gate=theatre.gate(place))}
        for place in world.buildings
        if theatre.besieged(place)
    ]
    return {"layout": "hexes", "domain": "hex", "places": places, "links": [], "marks": marks}


def _building_mark(theatre: Theatre, place: str, building: Building) -> Mark:
    kind = theatre.building_name(place)
    label = text(f"building.{kind}") if building.ready else text("sword.unfinished", building=kind)
    return {
        "place": place,
        "icon": _ICONS.get(building.kind, building.kind),
        "text": label,
        "owner": building.owner,
    }


def _platoon_mark(theatre: Theatre, platoon: Platoon) -> Mark:
    label = platoon_label(platoon, hp=theatre.hp(platoon))
    if platoon.hostile:
        label["args"]["hostile"] = list(platoon.hostile)
    icon = "hero" if platoon.officer else "army"
    mark: Mark = {"place": platoon.at, "icon": icon, "text": label, "count": platoon.count}
    if platoon.owner != NEUTRAL:
        mark["owner"] = platoon.owner
    return mark


def _player(player: str) -> Text:
    return text("sword.player", player=player)


def _buildings(theatre: Theatre, player: str) -> Text:
    counts: dict[str, int] = {}
    for place in theatre.holdings(player):
        kind = theatre.building_name(place)
        counts[kind] = counts.get(kind, 0) + 1
    return text("sword.buildings", buildings=counts)


def _holdings_sheet(theatre: Theatre) -> Sheet:
    rows: list[list[Cell]] = [
        [
            _player(player),
            faction.initiative,
            faction.next_initiative or NOTHING,
            faction.gold,
            f"{theatre.mouths(player)} / {theatre.estate(player).rations}",
            _buildings(theatre, player),
        ]
        for player, faction in sorted(theatre.world.factions.items(), key=lambda item: -item[1].initiative)
        if not faction.out
    ]
    head = heads("faction", "initiative", "next_initiative", "gold", "food", "buildings")
    return {
        "id": "holdings",
        "title": text("sword.holdings"),
        "blocks": [table(head, rows)],
        "featured": True,
    }


def _diplomacy_sheet(theatre: Theatre) -> Sheet:
    factions = theatre.world.factions
    edges = [
        (player, ally, text("sword.alliance"))
        for player in factions
        for ally in factions[player].allies
        if player < ally
    ]
    blocks = _dealings(theatre, set(factions))
    if edges:
        blocks.insert(0, {"type": "graph", "players": list(factions), "edges": edges})
    return {
        "id": "diplomacy",
        "title": text("sword.diplomacy"),
        "blocks": blocks or [paragraph(text("sword.no_dealings"))],
    }


def _dealings(theatre: Theatre, players: set[str]) -> list[Block]:
    """The open offers, prisoners and rights to buy back that concern those players."""
    world = theatre.world
    offers: list[list[Cell]] = [
        [number, _player(made.sender), _player(made.to), terms_label(made)]
        for number, made in world.offers.items()
        if players & {made.sender, made.to}
    ]
    prisoners: list[list[Cell]] = [
        [
            number,
            prisoner_label(each),
            text("sword.freed") if each.owner == each.holder else _player(each.holder),
        ]
        for number, each in world.prisoners.items()
        if players & {each.owner, each.holder}
    ]
    claims: list[list[Cell]] = [
        [_player(claim.player), ", ".join(claim.platoons), claim.price]
        for claim in world.claims
        if claim.player in players
    ]
    return [
        section(text(f"sword.{title}"), table(head, rows))
        for title, head, rows in (
            ("offers", heads("number", "sender", "recipient", "terms"), offers),
            ("prisoners", heads("number", "prisoner", "holder"), prisoners),
            ("claims", heads("faction", "platoon", "price"), claims),
        )
        if rows
    ]


def briefing(theatre: Theatre, me: str) -> Briefing:
    world, estate = theatre.world, theatre.estate(me)
    faction = world.factions[me]
    facts: list[tuple[str, Cell]] = [
        ("gold", faction.gold),
        ("food", f"{theatre.mouths(me)} / {estate.rations}"),
        ("material_pairs", estate.material_pairs),
        ("iron", estate.iron),
        ("bonus", faction.next_initiative or faction.initiative),
        ("buildings", _buildings(theatre, me)),
        ("allies", text("sword.players", players=list(faction.allies))),
    ]
    blocks: list[Block] = [table([], [[*heads(label), value] for label, value in facts])]
    if army := theatre.army(me):
        head = heads("platoon", "hex", "hp", "melee", "ranged", "speed", "around")
        blocks.append(
            section(text("sword.army"), table(head, [_platoon_row(theatre, each) for each in army]))
        )
    blocks += _dealings(theatre, {me})
    names: Names = {
        "platoon": {key: plain_name(f"{key} ({each.at})") for key, each in world.platoons.items()},
        "offer": {number: plain_name(number) for number in world.offers},
        "prisoner": {number: plain_name(number) for number in world.prisoners},
    }
    return {
        "blocks": blocks,
        "marks": [],
        "names": names,
        "stocks": list(overview.stocks(theatre, me)),
        "alerts": list(overview.alerts(theatre, me)),
        "pieces": list(overview.pieces(theatre, me)),
        "aims": overview.AIMS,
    }


def _platoon_row(theatre: Theatre, platoon: Platoon) -> list[Cell]:
    unit, modifier = theatre.unit(platoon), platoon.officer * theatre.tables.officer.damage
    label = platoon_label(platoon)
    label["args"]["disorder"] = not unit.unruly and theatre.disordered(platoon.at, defending=True)
    return [
        label,
        text("sword.site", at=platoon.at, terrain=theatre.grid.terrain[platoon.at]),
        f"{theatre.hp(platoon)} / {platoon.count * theatre.warrior_hp(platoon)}",
        dice_label(unit.melee, platoon.count, modifier),
        dice_label(unit.ranged, platoon.count, modifier),
        theatre.speed(platoon),
        ", ".join(theatre.grid.around[platoon.at]),
    ]
