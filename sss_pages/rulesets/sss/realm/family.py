"""Births, old age, healing and succession."""

import re
from dataclasses import dataclass, field

from sss_pages.api import CASES, Field, Order, OrderKind
from sss_pages.rulesets.shared.offers import unless

from ..core import hooks
from ..core.offers import Ids, choice, shared
from ..core.part import OrderRule, Part, choice_policy
from ..core.rules import Rules
from ..core.turn import Turn
from ..model.state import Person
from ..model.tables import LONGEST_NAME
from .kin import Sex, add_person, crown, endow, fresh_name, parents
from .names import cases_of, chosen_house_name, chosen_name

MOST_NAMED_AHEAD = 10
_CHILDREN = {"sons": "m", "daughters": "f"}


@dataclass(slots=True)
class _Sickroom:
    healed: set[str] = field(default_factory=set)


def _stayed_home(turn: Turn, player: str) -> bool:
    return not turn.houses[player].lord_post and player not in turn.lords_away


def bear_children(turn: Turn, player: str) -> None:
    lord, tables, dice = turn.lord(player), turn.tables.family, turn.dice.closed
    if not lord.spouse or not _stayed_home(turn, player):
        return
    die = dice.roll(f"birth/{player}")
    if die < tables.child_from:
        return
    spouse, is_lady = turn.state.people[lord.spouse], lord.part == "lady"
    count = max(1, dice.roll(f"brood/{player}") // 2) if die >= tables.brood_from else 1
    children = [_child(turn, lord).id for _ in range(count)]
    father, mother = parents(lord)
    if count > 1:
        turn.log.public("twins", house=player, father=father, mother=mother, children=children, lady=is_lady)
    else:
        first_son = turn.state.people[children[0]].gender == "m" and len(turn.sons(player)) == 1
        kind = "heir_born" if first_son else "born"
        turn.log.public(kind, house=player, father=father, mother=mother, person=children[0], lady=is_lady)
    # The book's risk never falls on the ruler.
    if spouse.births and dice.roll(f"childbirth/{player}") <= spouse.births:
        turn.die(spouse, "fever" if is_lady else "childbirth")
    spouse.births += 1


def _child(turn: Turn, lord: Person) -> Person:
    player, dice = lord.court, turn.dice.closed
    boy_from = turn.tables.family.boy_from - turn.bonus(player, "boy_faces")
    gender: Sex = "m" if dice.roll(f"sex/{player}") >= boy_from else "f"
    wished = turn.houses[player].next_names.get(gender)
    name = chosen_name(wished.pop(0), gender) if wished else fresh_name(turn, player, gender)
    child = add_person(turn, player, gender, name)
    (child.father, child.mother), child.born = parents(lord), turn.round
    if gender == "m":
        endow(turn, child, dice.pick(f"skill/{player}", turn.rules.starting_skills))
    return child


@shared
def _offer_healing(rules: Rules, healings: int, is_dying: bool) -> OrderKind:
    price = rules.tables.family.healing * (healings + 1)
    return OrderKind("heal", (), "family", {"gold": price}, unless(is_dying, "not_dying"), limit=1)


def _treat(turn: Turn, player: str) -> bool:
    lord = turn.lord(player)
    if not turn.pay(turn.houses[player], _healing_price(turn, lord), "order.heal"):
        return False
    lord.healings += 1
    turn.notes(_Sickroom).healed.add(player)
    return True


def _healing_price(turn: Turn, lord: Person) -> dict[str, int]:
    return {"gold": turn.tables.family.healing * (lord.healings + 1)}


def _heal(turn: Turn, order: Order) -> None:
    lord = turn.lord(order.player)
    if lord.died is not None or not lord.dying:
        turn.log.lapsed(order, "past_healing" if lord.died is not None else "recovered")
    elif not _stayed_home(turn, order.player):
        turn.log.lapsed(order, "lord_not_home")
    elif not _treat(turn, order.player):
        lacking = turn.lacking(turn.houses[order.player], _healing_price(turn, lord))
        turn.log.lapsed(order, "cannot_pay", lacking=lacking)


def _kept_alive(turn: Turn, player: str) -> bool:
    if player in turn.notes(_Sickroom).healed:
        return True
    policy = turn.policy(player, "healing")
    wanted = policy == "always" or (policy == "no_heir" and not turn.sons(player))
    return wanted and _stayed_home(turn, player) and _treat(turn, player)


def age_lord(turn: Turn, player: str) -> None:
    lord = turn.lord(player)
    if lord.died is None and not lord.dying:
        lord.life = max(1, lord.life - 1)
        lord.dying = lord.life == 1
        if lord.dying:
            turn.log.private(player, "lord_dying", person=lord.id)
    elif lord.died is None and _kept_alive(turn, player):
        turn.log.private(player, "lord_healed", person=lord.id, gold=_healing_price(turn, lord)["gold"])
    elif lord.died is None:
        turn.die(lord, "age")
    if lord.died is not None and (sons := turn.sons(player)):
        _succeed(turn, lord, next((son for son in sons if lord.id in (son.father, son.mother)), sons[0]))


def _succeed(turn: Turn, lord: Person, heir: Person) -> None:
    change = turn.rules.effect(heir.skills, "approval") - turn.rules.effect(lord.skills, "approval")
    for land in turn.lands_of(lord.court):
        if land.approval:
            land.approval = max(1, land.approval + change)
    is_son = lord.id in (heir.father, heir.mother)
    turn.log.public("succession", house=lord.court, person=heir.id, dead=lord.id, son=is_son)
    crown(turn, heir)


@shared
def _offer_naming(family: Ids) -> OrderKind:
    name = Field("name", "text", least=1, most=LONGEST_NAME, label="new_name")
    person = choice("person", "person", family, label="relative")
    cases = Field("cases", "text", least=1, most=len(CASES) * (LONGEST_NAME + 8), optional=True)
    dynasty = Field("dynasty", "text", least=1, most=LONGEST_NAME, optional=True)
    return OrderKind("rename", [person, name, cases, dynasty], "family", once_per=["person"])


def _rename(turn: Turn, order: Order) -> None:
    person = turn.state.people[order["person"]]
    cases = [form.strip() for form in order.get("cases", "").split(",") if form.strip()]
    if len(cases) not in (0, len(CASES)):
        turn.log.lapsed(order, "five_cases")
        return
    person.name, person.changed = chosen_name(order["name"], person.gender, cases), turn.round
    if dynasty := order.get("dynasty"):
        turn.houses[order.player].name = chosen_house_name(dynasty)
    if cases_of(person.name):
        turn.log.done(order, "declined", cases=cases_of(person.name))


@shared
def _offer_naming_ahead() -> OrderKind:
    most = MOST_NAMED_AHEAD * (LONGEST_NAME + 2)
    fields = [Field(key, "text", least=1, most=most, optional=True, label=f"next_{key}") for key in _CHILDREN]
    return OrderKind("name_children", fields, "family", limit=1)


def _name_ahead(turn: Turn, order: Order) -> None:
    """A list that is given replaces the earlier one, and a dash empties it."""
    wished = {
        gender: [name for part in re.split(r"[,;]| и | and ", order[key]) if (name := part.strip(" .-–—"))]
        for key, gender in _CHILDREN.items()
        if order.get(key)
    }
    if not wished:
        turn.log.lapsed(order, "no_names")
    elif any(
        len(names) > MOST_NAMED_AHEAD or any(len(name) > LONGEST_NAME for name in names)
        for names in wished.values()
    ):
        turn.log.lapsed(order, "too_many_names", most=MOST_NAMED_AHEAD, letters=LONGEST_NAME)
    else:
        turn.houses[order.player].next_names |= wished


class _Errands(dict[tuple[str, str], bool]):
    """(land, kind of order) -> whether the daughters spoil it, so that writing it twice is no second try."""


def _daughters_meddle(turn: Turn, order: Order) -> str | None:
    trouble = min(turn.tables.family.troublesome_daughters, turn.burden(order.player))
    spoilt, work = turn.notes(_Errands), (order["land"], order.kind)
    if trouble and work not in spoilt:
        spoilt[work] = turn.dice.closed.roll(f"daughters/{order.player}") <= trouble
    return "daughters_meddled" if spoilt.get(work) else None


def mark_unhappy_father(turn: Turn, player: str) -> None:
    if turn.burden(player):
        turn.grant_skill(player, "unhappy_father")
    else:
        turn.lord(player).skills.pop("unhappy_father", None)


FAMILY = Part(
    orders=[
        OrderRule("heal", lambda c: _offer_healing(c.rules, c.view.healings, c.view.dying), _heal),
        OrderRule("rename", lambda c: _offer_naming(tuple(c.view.family)), _rename),
        OrderRule("name_children", lambda c: _offer_naming_ahead(), _name_ahead),
    ],
    policies=[choice_policy("healing", "healing", "no_heir", "always", "never")],
    quiet_dice={"birth": 1, "childbirth": 6},
)
UNHAPPY_FATHER = Part(
    hooks=[hooks.WORKERS_REFUSE(_daughters_meddle)],
    quiet_dice={"daughters": 6},
)
