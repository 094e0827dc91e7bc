"""Lord creation: the step before round 1."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from sss_pages.api import Field, Name, Order, OrderKind, Seat, choices

from ..core.council import Council
from ..core.offers import Home, Ids, choice, shared
from ..core.part import OrderRule, Part, Policy
from ..core.rules import Rules
from ..core.turn import Turn
from ..core.world import World
from ..model.state import LAND_GOODS, House, Land, State
from ..model.tables import LONGEST_NAME
from .kin import Sex, add_person, crown, endow, fresh_name, marry, spouse_sex
from .name_lists import listed_houses
from .names import cases_of, chosen_house_name, chosen_name, players_house_name

LONGEST_RUMOURS = 2000


def empty_realm(rules: Rules, seats: Sequence[Seat]) -> State:
    """Every land neutral, every house without a lord."""
    lands = {}
    for place, spec in rules.geo.lands.items():
        land = Land(place, spec.terrain, "", list(spec.traits), spec.people, spec.people // 100)
        land.approval = rules.size(place).approval
        for good, amount in spec.stock.items():
            if good in LAND_GOODS:
                setattr(land, good, amount)
        lands[place] = land
    houses = {seat.id: House(seat.id, players_house_name(seat.name)) for seat in seats}
    return State(lands, houses, list(houses))


def _name_field(field_id: str) -> Field:
    return Field(field_id, "text", least=1, most=LONGEST_NAME, optional=True)


def _retinue_field(home: Home) -> Field:
    kinds = list(home.tables.family.retinues)
    return choice("retinue", "unit", kinds, default=next(iter(kinds), None))


@shared
def _offer(home: Home, lands: Ids) -> OrderKind:
    skills = home.rules.starting_skills
    escorted = [skill for skill in skills if home.rules.effect({skill: 1}, "retinue")]
    retinue = replace(_retinue_field(home), when={"skill": escorted})
    fields = [
        _name_field("name"),
        choice("head", "head", ("lord", "lady"), default="lord"),
        _name_field("dynasty"),
        replace(_name_field("wife"), when={"head": ["lord"]}),
        replace(_name_field("husband"), when={"head": ["lady"]}),
        Field("lands", "list", "land", choices(*lands), most=len(lands), optional=True),
        choice("skill", "skill", skills, optional=True),
        retinue,
    ]
    return OrderKind("found_house", fields, "founding", limit=1)


def _starter(council: Council) -> list[Mapping[str, Any]]:
    """Each player's draft starts from another land, so that unchanged drafts do not clash."""
    if council.view.round:
        return []
    lands = council.open_lands
    start = council.view.initiative.index(council.player) % len(lands)
    skills = council.rules.starting_skills
    skill = "long_lived" if "long_lived" in skills else skills[0]
    return [{"found_house": {"lands": (lands[start:] + lands[:start])[:3], "skill": skill}}]


def free_lands(state: State) -> list[str]:
    granted = {late.land for late in state.latecomers.values()}
    return [
        land.id for land in state.lands.values() if not (land.owner or land.besieger or land.id in granted)
    ]


def share_lands(turn: Turn) -> None:
    """Wishes by initiative; then whoever got none of his draws from what is left."""
    wishes = {order.player: order.get("lands", ()) for order in turn.ordered("found_house")}
    for player, wished in wishes.items():
        land = next((land for land in wished if land in free_lands(turn.state)), None)
        if land and not turn.houses[player].seat:
            settle(turn, player, land)
    for player in turn.state.initiative:
        if not turn.houses[player].seat:
            # A latecomer takes any land.
            starts = turn.geo.lands if turn.round else turn.geo.starting_lands(len(turn.state.initiative))
            free = [land for land in free_lands(turn.state) if land in starts]
            settle(turn, player, turn.dice.open.pick(f"land/{player}", free))


def settle(turn: Turn, player: str, place: str) -> None:
    house, land, spec = turn.houses[player], turn.lands[place], turn.geo.lands[place]
    land.owner, house.seat, house.first_land = player, place, place
    turn.gain(house, {"gold": spec.stock.get("gold", 0)}, "why.founding")
    for kind, count in spec.units.items():
        turn.muster(land, kind, count, "why.founding")
    if not land.traits:
        land.traits.append(turn.dice.open.pick(f"trait/{place}", turn.tables.bonus_traits))


def found_house(turn: Turn, player: str) -> None:
    wish = next((order.args for order in turn.orders[player] if order.kind == "found_house"), {})
    house = turn.houses[player]
    if wish.get("dynasty"):
        house.name = chosen_house_name(wish["dynasty"])
    elif player in turn.bots:
        taken = {other.name["en"] for other in turn.houses.values()}
        free = [name for name in listed_houses(turn.tables) if name["en"] not in taken]
        house.name = turn.dice.closed.pick(f"name/{player}", free or [house.name])
    house.rumours = wish.get("rumours", "")

    def called(field: str, gender: Sex) -> Name:
        chosen = wish.get(field)
        return chosen_name(chosen, gender) if chosen else fresh_name(turn, player, gender)

    sex: Sex = "f" if wish.get("head") == "lady" else "m"
    lord = add_person(turn, player, sex, called("name", sex))
    lord.part = "lady" if sex == "f" else ""
    spouse = called("husband" if sex == "f" else "wife", spouse_sex(lord))
    marry(turn, lord, add_person(turn, player, spouse_sex(lord), spouse))
    endow(
        turn, lord, wish.get("skill") or turn.dice.closed.pick(f"skill/{player}", turn.rules.starting_skills)
    )
    crown(turn, lord, wish.get("retinue", ""))
    land = turn.lands[house.seat]
    land.approval = turn.max_approval(land)
    turn.log.public("founded", house=player, person=lord.id, land=land.id, trait=land.traits[0])


def _report(turn: Turn, order: Order) -> None:
    land = turn.houses[order.player].seat
    if order.get("lands") and land != order["lands"][0]:
        turn.log.reduced(order, "land_taken", wished=order["lands"][0], land=land)
    elif cases := cases_of(turn.lord(order.player).name):
        turn.log.done(order, "declined", cases=cases)


def _traits(world: World, player: str) -> dict[str, str]:
    house = world.houses[player]
    if not house.kin:
        return {}
    return {"land": house.first_land, "skill": next(iter(world.state.people[house.kin[0]].skills))}


FOUNDING = Part(
    orders=[OrderRule("found_house", lambda c: _offer(c.home, tuple(c.open_lands)), _report)],
    policies=[Policy("retinue", "knight", _retinue_field, lambda rules: list(rules.tables.family.retinues))],
    starter=_starter,
    traits=_traits,
)
RUMOURS = Part(
    extra_fields={
        "found_house": lambda council: [
            Field("rumours", "text", most=LONGEST_RUMOURS, optional=True, multiline=True)
        ]
    }
)
