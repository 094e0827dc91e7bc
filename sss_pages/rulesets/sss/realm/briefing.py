"""The standing part of a lord's report: treasury, lands, troops and family."""

from collections import Counter
from collections.abc import Iterator

from sss_pages.api import Alert, Block, Briefing, Cell, Text, paragraph, plain_name, section, table, text

from ..core.council import Council
from ..core.ledger import assets
from ..core.part import Part
from ..core.rules import Rules, tally
from ..model.state import LAND_GOODS, Betrothal, Bid, Land, Sale
from .stocks import stocks
from .upkeep import fauna


def food_bill(council: Council, land: Land) -> int:
    """What the stores must give in a round, at single rations."""
    units = council.rules.units
    home = council.at_home(land.id)
    inside = sum(units[unit.kind].upkeep for unit in home)
    outside = council.upkeep(land.id) - inside
    if council.bonus("free_militia"):
        inside -= sum(units[unit.kind].upkeep for unit in home if units[unit.kind].rank == "militia")
    return max(0, inside - fauna(council.rules, land)) + outside


def starting_lands(rules: Rules) -> Block:
    rows: list[list[Cell]] = [
        [
            text("brief.land", land=place, id=place),
            text(
                "manual.land_kind",
                size=text(f"size.{spec.size}"),
                terrain=text(f"terrain.{spec.terrain}"),
                traits=[*(["island"] if spec.island else []), *spec.traits],
            ),
            spec.people,
            assets({str(good): n for good, n in spec.stock.items()}, dict(spec.units)),
            text("name.land", id=[*rules.geo.borders[place], *spec.coasts]),
        ]
        for place, spec in rules.geo.lands.items()
    ]
    return table(
        [text(f"column.{column}") for column in ("land", "kind", "people", "start", "neighbours")], rows
    )


def _brief(council: Council, briefing: Briefing) -> None:
    view, blocks = council.view, briefing["blocks"]
    if not view.round:
        blocks += [paragraph(text("brief.creation")), starting_lands(council.rules)]
        briefing["alerts"].append(
            {"text": text("brief.creation"), "urgent": True, "answers": [{"found_house": {}}]}
        )
        return
    if view.lady:
        briefing["names"]["reader"] = {"lady": plain_name("lady")}
    if not view.lands:
        blocks.append(paragraph(text("brief.fallen")))
        return
    dangers = list(_dangers(council))
    blocks += [paragraph(alert["text"]) for alert in dangers]
    briefing["alerts"] += [*dangers, *_proposals(council)]
    briefing["stocks"] = stocks(council)
    blocks.append(table([], [[text("brief.purse"), text("name.goods", goods=dict(view.purse))]]))
    blocks += [_land(council, land) for land in view.lands.values()]
    blocks.append(_family(council))
    blocks += _prospects(council)
    for place in view.lands:
        if troops := tally(unit for unit in council.at_home(place) if not unit.sea):
            mark = text("mark.garrison", troops=troops)
            briefing["marks"].append(
                {
                    "place": place,
                    "icon": "army",
                    "text": mark,
                    "owner": view.player,
                    "count": sum(troops.values()),
                }
            )


def _dangers(council: Council) -> Iterator[Alert]:
    view = council.view
    if view.dying:
        price = council.tables.family.healing * (view.healings + 1)
        told = text("brief.dying", person=view.lord, gold=price)
        yield {"text": told, "urgent": True, "answers": [{"heal": {}}]}
    for land in view.lands.values() if view.round > 1 else ():
        bill, food = food_bill(council, land), land.food + land.salted
        answers = [{"gather_food": {"land": land.id}}]
        if food < bill:
            yield {
                "text": text("brief.hunger", land=land.id, food=bill - food),
                "urgent": True,
                "answers": answers,
            }
        elif food < 2 * bill and not land.besieger:
            yield {"text": text("brief.last_rations", land=land.id, food=2 * bill - food), "answers": answers}


def _proposals(council: Council) -> Iterator[Alert]:
    view = council.view
    can_marry = any(kin.role in ("lord", "son") and not kin.married for kin in view.family.values())
    for daughter, offer in view.betrothals.items():
        if can_marry and offer.house != view.player and view.player in (offer.suitors or [view.player]):
            yield {"text": _betrothal(daughter, offer), "answers": [{"wedding": {"bride": daughter}}]}
    for key, sale in view.sales.items():
        for bid in sale.bids:
            if bid.house != view.player:
                answer = {"sell_units": {"sale": key, "buyers": [bid.house]}}
                yield {"text": _bid(key, sale, bid), "answers": [answer]}


def _betrothal(daughter: str, offer: Betrothal) -> Text:
    dowry = assets(offer.goods, offer.troops) if offer.goods or offer.troops else ""
    return text("brief.betrothal", house=offer.house, person=daughter, dowry=dowry, promise=offer.promise)


def _bid(key: str, sale: Sale, bid: Bid) -> Text:
    return text("brief.bid", house=bid.house, sale=key, troops={sale.kind: bid.count}, price=bid.price)


def _land(council: Council, land: Land) -> Block:
    idle = land.apm - council.view.workforce[land.id]
    rows: list[list[Cell]] = [
        [text("good.people"), text("brief.people", people=land.people, pm=str(land.pm))],
        [text("good.apm"), text("brief.workers", apm=str(land.apm), idle=idle)],
        [text("fact.approval"), land.approval],
        [text("brief.stores"), text("name.goods", goods={good: getattr(land, good) for good in LAND_GOODS})],
        [text("brief.garrison"), text("name.troops", troops=tally(council.at_home(land.id)))],
        [text("brief.bill"), food_bill(council, land)],
    ]
    if land.traits:
        rows.insert(0, [text("fact.traits"), text("name.trait", id=list(land.traits))])
    for ready in sorted({new.ready for new in land.recruits}):
        troops = dict(Counter(new.kind for new in land.recruits if new.ready == ready))
        rows.append([text("brief.recruits", round=ready), text("name.troops", troops=troops)])
    return section(text("brief.land", land=land.id, id=land.id), table([], rows))


def _family(council: Council) -> Block:
    view = council.view
    rows: list[list[Cell]] = [
        [
            text("name.person", id=person),
            text(
                "role.lady" if view.lady and person == view.lord else f"role.{relative.role}",
                married=relative.married,
                person=person,
            ),
            text(
                "brief.skills",
                skills=[text("brief.skill", skill=s, level=n * (n > 1)) for s, n in relative.skills.items()],
            )
            if relative.skills
            else "",
            relative.guards or "",
        ]
        for person, relative in view.family.items()
    ]
    head = [text("brief.name"), text("brief.role"), text("brief.skills_head"), text("brief.guards")]
    where = text("brief.lord_away" if view.lord_post else "brief.lord_home", person=view.lord, land=view.seat)
    ahead = [
        paragraph(text(f"brief.next_names.{gender}", names=names))
        for gender, names in sorted(view.next_names.items(), reverse=True)
        if names
    ]
    return section(text("section.family"), paragraph(where), table(head, rows), *ahead)


def _prospects(council: Council) -> list[Block]:
    view = council.view
    lines = [
        text(
            "brief.foreseen",
            round=when,
            omens=[text(f"omen.{kind}") for kind in kinds],
            unsure=len(kinds) > 1,
        )
        for when, rolls in view.foreseen.items()
        if (kinds := list(dict.fromkeys(map(council.rules.event_kind, rolls))))
    ]
    lines += [_betrothal(daughter, offer) for daughter, offer in view.betrothals.items()]
    lines += [_bid(key, sale, bid) for key, sale in view.sales.items() for bid in sale.bids]
    return [section(text("brief.prospects"), *map(paragraph, lines))] if lines else []


BRIEFING = Part(brief=_brief)
